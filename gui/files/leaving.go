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

func (s *Saver) depart(anyway string) *departure {
	if s.departure != nil {
		s.desk.Close(s.departure.question)
	}
	s.departure = &departure{anyway: anyway, from: s.desk.TopDialog()}
	return s.departure
}

func (s *Saver) stillWanted(going *departure) bool {
	return s.departure == going && s.desk.TopDialog() == going.from
}

// leaving saves the open sheet and goes on, unless that is called off. If it cannot be saved, it asks first.
func (s *Saver) leaving(going *departure, then func()) {
	s.desk.View.FinishTyping()
	s.desk.Session.Save(func(err error) {
		if !s.stillWanted(going) {
			return
		}
		if err != nil && !s.accountedFor(going) {
			s.askToLeave(going, err, then)
			return
		}
		then()
	})
}

// accountedFor reports whether the player has saved a copy of the sheet as it stands, or chosen to do without.
func (s *Saver) accountedFor(going *departure) bool {
	if going.savesIfGone && s.desk.Session.File().Gone() != nil {
		return true
	}
	now := string(tomlfile.Encode(*s.desk.Sheet()))
	return now == s.copied || now == going.waived
}

func (s *Saver) askToLeave(going *departure, trouble error, then func()) {
	advice := "Your latest changes will be lost unless you save a copy somewhere else."
	if s.desk.Session.File().Gone() != nil {
		advice = "Save a copy to be sure of keeping " + s.desk.Sheet().Name + "."
	}
	d := &desk.Dialog{Title: "Not saved", Width: 520, OK: "Save a copy", Body: func() kit.Node {
		return parts.Prose(s.unsavedText(trouble) + ". " + advice)
	}}
	d.Accept = func() {
		s.desk.Close(d)
		s.saveCopy(func() { s.leaving(going, then) })
	}
	d.Extras = func() []kit.Node {
		return []kit.Node{parts.Link(going.anyway, func() {
			going.waived = string(tomlfile.Encode(*s.desk.Sheet()))
			s.desk.Close(d)
			then()
		})}
	}
	going.question = d
	s.desk.Open(d)
}
