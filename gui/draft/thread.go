package draft

import (
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/postpane"
	"roan/sheet"
)

// ThreadDialog asks for the address of the game's thread.
func (p *Page) ThreadDialog() {
	address := p.desk.Sheet().Thread
	dialog := &desk.Dialog{Title: "The game's thread", Width: 520, OK: "Keep it", Focus: "Address"}
	dialog.Body = func() kit.Node {
		return kit.Column(8,
			parts.TextField("Address", &address, "https://rpol.net/display.cgi?gi=…"),
			parts.Aside("A link beside the post then opens it in your browser. Roan itself never goes online."))
	}
	p.desk.OpenForm(dialog, func() (sheet.Action, error) { return sheet.SetThread{Address: address}, nil }, nil)
}

// OpenThread shows the thread in the browser, or asks where it is.
func (p *Page) OpenThread() {
	if p.desk.Sheet().Thread == "" {
		p.ThreadDialog()
	} else {
		postpane.OpenThread(p.desk)
	}
}
