// Package rows is the panel "New on the page": a row for each message of a pasted page, to tick and take.
// The window has one, and any tab may show it.
package rows

import (
	"reflect"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste"
)

// Panel holds a pasted page until it is closed.
type Panel struct {
	desk *desk.Desk
	// taken is called after rows are taken.
	taken func()
	// divert may take pasted text in place of the panel, and reports whether it did.
	divert func(text string) bool

	page    *paste.Page
	answers paste.Answers
	review  *paste.Review
	weighed sheet.Sheet // that the review is of
	stale   bool

	reading   int  // counts pastes, so that a slow one gives way to a later
	busy      bool // a page is being read
	takeAtEnd bool // Enter was pressed meanwhile

	opened   map[string]bool // the readings whose controls are shown
	showPast bool
	visits   int    // to the rows that wait
	visited  string // the message that the last visit went to
	first    int    // of the rows in sight
}

// New makes the panel, closed.
func New(d *desk.Desk, taken func(), divert func(text string) bool) Panel {
	return Panel{desk: d, taken: taken, divert: divert}
}

// IsOpen reports whether there is a page to show.
func (p *Panel) IsOpen() bool { return p.review != nil || p.busy }

// IsBusy reports whether a page is still being read.
func (p *Panel) IsBusy() bool { return p.busy }

// HasNews reports whether Enter would take anything.
func (p *Panel) HasNews() bool {
	if p.review == nil {
		return p.busy
	}
	return p.review.Changes()
}

// After is the sheet as it will be once the ticked rows are taken.
func (p *Panel) After() *sheet.Sheet {
	if p.review == nil {
		return p.desk.Sheet()
	}
	return &p.review.After
}

// Paste reads the clipboard.
func (p *Panel) Paste() {
	if text := p.desk.Clipboard(); !p.divert(text) {
		p.Read(text)
	}
}

// Read reads a page, off the window's goroutine.
func (p *Panel) Read(text string) {
	p.Close()
	p.busy = true
	s, session, reading := *p.desk.Sheet(), p.desk.Session, p.reading
	p.desk.OnDisk(func() func() {
		var review *paste.Review
		page, err := paste.Read(text, &s)
		if err == nil {
			review = page.Review(&s, &paste.Answers{})
		}
		return func() {
			if p.desk.Session != session || p.reading != reading {
				return
			}
			p.busy, p.page, p.review, p.weighed = false, page, review, s
			p.show(err)
		}
	})
}

func (p *Panel) show(err error) {
	switch {
	case err != nil:
		p.desk.Refuse(err)
	case len(p.review.Rows) == 0:
		p.desk.Say("Nothing is new: " + rules.Count(p.review.Before, "message") + " taken before.")
		p.Close()
	case p.takeAtEnd:
		p.Take()
	default:
		p.desk.Unfocus()
		p.desk.View.Focus(p.firstGap())
	}
}

// Close puts the page away.
func (p *Panel) Close() {
	*p = Panel{desk: p.desk, taken: p.taken, divert: p.divert, reading: p.reading + 1, opened: map[string]bool{}}
}

// Update weighs the page again if an answer or the sheet has changed. The window calls it after each gesture.
func (p *Panel) Update() {
	if p.page == nil || !p.stale && reflect.DeepEqual(&p.weighed, p.desk.Sheet()) {
		return
	}
	p.weighed, p.stale = *p.desk.Sheet(), false
	p.review = p.page.Review(&p.weighed, &p.answers)
	if len(p.review.Rows) == 0 {
		p.Close()
	}
}

// Enter takes the rows, unless the keyboard is in a field of the tab beside them.
func (p *Panel) Enter() {
	focused := p.desk.View.Focused()
	if focused != "" && !strings.HasPrefix(focused, idPrefix) {
		p.desk.Unfocus()
		return
	}
	p.Take()
}

// Take takes all that is ticked, as one step. Rows that still wait stay in sight.
func (p *Panel) Take() {
	if p.busy {
		p.takeAtEnd = true
		return
	}
	p.desk.Unfocus()
	p.Update()
	if !p.HasNews() {
		p.Close()
		return
	}
	before, review := p.desk.Sheet().Encounter, p.review
	p.desk.Session.EndTyping()
	if !p.desk.Do(review.Action()) {
		return
	}
	p.answers, p.opened, p.first, p.stale = paste.Answers{}, map[string]bool{}, 0, true
	p.page = p.page.Without(review)
	p.Update()
	p.desk.Say(p.report(review, &before))
	p.taken()
}

// report names every number of a known creature that changed.
func (p *Panel) report(review *paste.Review, before *sheet.Encounter) string {
	said := []string{"Took " + rules.Count(ticked(review), "message") + "."}
	if ticked(review) == 0 {
		said[0] = "Noted."
	}
	now := &p.desk.Sheet().Encounter
	for _, creature := range now.Creatures {
		was, known := before.Creature(creature.Name)
		changes := paste.Changes(was, creature)
		if known && changes != "" && now.PastFights == before.PastFights {
			said = append(said, kit.Short(creature.Name, 40)+": "+changes+".")
		}
	}
	return strings.Join(said, " ")
}

func ticked(review *paste.Review) int {
	count := 0
	for i := range review.Rows {
		if review.Rows[i].Ticked() && !isLeftOut(&review.Rows[i]) {
			count++
		}
	}
	return count
}

// answering is a handler that changes the answers.
func (p *Panel) answering(change func()) func() {
	return func() {
		change()
		p.stale = true
	}
}
