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
	anyway      string // the label for going without saving
	from        *desk.Dialog
	question    *desk.Dialog
	savesIfGone bool   // the command itself keeps a sheet whose file has gone
	waived      string // the sheet as it was when the player chose that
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
		if err != nil && !p.accountedFor(going) {
			p.askToLeave(going, err, then)
			return
		}
		then()
	})
}

// accountedFor reports whether the player has saved a copy of the sheet as it stands, or chosen to do without.
func (p *Page) accountedFor(going *departure) bool {
	if going.savesIfGone && p.desk.Session.File().Gone() != nil {
		return true
	}
	now := string(tomlfile.Encode(*p.desk.Sheet()))
	return now == p.copied || now == going.waived
}

func (p *Page) askToLeave(going *departure, trouble error, then func()) {
	advice := "Your latest changes will be lost unless you save a copy somewhere else."
	if p.desk.Session.File().Gone() != nil {
		advice = "Save a copy to be sure of keeping " + p.desk.Sheet().Name + "."
	}
	d := &desk.Dialog{Title: "Not saved", Width: 520, OK: "Save a copy", Body: func() kit.Node {
		return parts.Prose(p.unsavedText(trouble) + ". " + advice)
	}}
	d.Accept = func() {
		p.desk.Close(d)
		p.saveCopy(func() { p.leaving(going, then) })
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
