package gui

import (
	"roan/gui/kit"
	"roan/sheet/tomlfile"
)

// departure is a command that leaves the open sheet, and may have to wait for the disk.
// A later one calls it off, and so does opening or closing a dialog meanwhile.
type departure struct {
	anyway   string // the label for going without saving
	from     *dialog
	question *dialog
	waived   string // the sheet as it was when the player chose that
}

func (w *window) depart(anyway string) *departure {
	if w.departure != nil {
		w.close(w.departure.question)
	}
	w.departure = &departure{anyway: anyway, from: w.topDialog()}
	return w.departure
}

func (w *window) stands(going *departure) bool {
	return w.departure == going && w.topDialog() == going.from
}

// leaving saves the open sheet and goes on, unless that is called off. If it cannot be saved, it asks first.
func (w *window) leaving(going *departure, then func()) {
	w.session.Save(func(err error) {
		if !w.stands(going) {
			return
		}
		if err != nil {
			if now := string(tomlfile.Encode(*w.sheet())); now != w.copied && now != going.waived {
				w.askToLeave(going, err, then)
				return
			}
		}
		then()
	})
}

func (w *window) askToLeave(going *departure, trouble error, then func()) {
	d := &dialog{title: "Not saved", width: 520, ok: "Save a copy", body: func() kit.Node {
		return prose(w.unsavedText(trouble) + ". Your latest changes will be lost unless you save a copy somewhere else.")
	}}
	d.accept = func() {
		w.close(d)
		w.saveCopyDialog()
	}
	d.extras = func() []kit.Node {
		return []kit.Node{link(going.anyway, func() {
			going.waived = string(tomlfile.Encode(*w.sheet()))
			w.close(d)
			then()
		})}
	}
	going.question = d
	w.open(d)
}
