package files

import (
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet/tomlfile"
)

// departure is a command that leaves the open sheet, and may have to wait for the disk.
// A later one calls it off, and so does opening or closing a dialog meanwhile.
type departure struct {
	anyway   string // the label for going without saving
	from     *desk.Dialog
	question *desk.Dialog
	waived   string // the sheet as it was when the player chose that
}

func (p *Page) depart(anyway string) *departure {
	if p.departure != nil {
		p.desk.Close(p.departure.question)
	}
	p.departure = &departure{anyway: anyway, from: p.desk.TopDialog()}
	return p.departure
}

func (p *Page) stillWanted(going *departure) bool {
	return p.departure == going && p.desk.TopDialog() == going.from
}

// leaving saves the open sheet and goes on, unless that is called off. If it cannot be saved, it asks first.
func (p *Page) leaving(going *departure, then func()) {
	p.desk.View.FinishTyping()
	p.desk.Session.Save(func(err error) {
		if !p.stillWanted(going) {
			return
		}
		if err != nil {
			if now := string(tomlfile.Encode(*p.desk.Sheet())); now != p.copied && now != going.waived {
				p.askToLeave(going, err, then)
				return
			}
		}
		then()
	})
}

func (p *Page) askToLeave(going *departure, trouble error, then func()) {
	d := &desk.Dialog{Title: "Not saved", Width: 520, OK: "Save a copy", Body: func() kit.Node {
		return parts.Prose(p.unsavedText(trouble) + ". Your latest changes will be lost unless you save a copy somewhere else.")
	}}
	d.Accept = func() {
		p.desk.Close(d)
		p.SaveCopyDialog()
	}
	d.Extras = func() []kit.Node {
		return []kit.Node{parts.Link(going.anyway, func() {
			going.waived = string(tomlfile.Encode(*p.desk.Sheet()))
			p.desk.Close(d)
			then()
		})}
	}
	going.question = d
	p.desk.Open(d)
}
