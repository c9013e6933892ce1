package paste

import (
	"slices"
	"strings"

	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/paste/claim"
)

// readers make the readings of a row, in this order. Each calls add for what it finds.
var readers = []func(*weigher, *Row){(*weigher).remarkOnRolls, (*weigher).readFight, (*weigher).readPoster, (*weigher).readParty}

// weigher goes down a page, taking what is ticked into a copy of the sheet, so that each message meets the fight as it then stood.
type weigher struct {
	sheet.Sheet

	page    *Page
	answers *Answers
	at      int // the message being weighed
	// open says that a stranger who posts joins the encounter: its Roans have not been listed by a GM.
	open    bool
	authors map[string]int // the place of each one's last message
	course
	// restated are the creatures whose Hit Points a block of this page has given.
	restated map[string]bool
	// untaken are the creatures of this page that are not in the fight, since their blocks are not ticked.
	untaken []string
	// unrevealed are those of them whose blocks were hidden. An attack is on one only if it names it.
	unrevealed []string
	rolled     rolled
}

// Review gives a row to each message that the sheet has not taken as it now reads.
func (p *Page) Review(s *sheet.Sheet, answers *Answers) *Review {
	w := &weigher{Sheet: *s, page: p, answers: answers, authors: map[string]int{}, restated: map[string]bool{}}
	w.open = s.Kind == sheet.Character || len(s.Encounter.Roans) == 0
	for i, m := range p.messages {
		w.authors[tidy.Fold(m.Author)] = i
	}
	w.course, w.rolled = w.plot(), rolledIn(&s.Encounter)
	keys, versions := map[string]bool{}, map[string]sheet.Seen{}
	for _, line := range s.Encounter.Seen {
		seen := sheet.ParseSeen(line)
		keys[seen.Key], versions[seen.Version] = true, seen
	}

	review := &Review{}
	for i, m := range p.messages {
		w.at = i
		row := Row{Message: m, Past: i < w.start || m.Origin.Before(w.Encounter.Start)}
		seen, same := versions[m.version]
		switch {
		case same && (!seen.Left || row.Past):
			review.Before++
			continue
		case same:
			row.Standing = Left
		case keys[m.Origin.Message]:
			row.Standing = Edited
		}
		w.weigh(&row)
		review.Rows = append(review.Rows, row)
	}
	review.After = w.Sheet
	return review
}

func (w *weigher) weigh(row *Row) {
	answer := w.answers.rows[row.Origin.Message]
	row.skipped, row.ignored = answer.skipped, answer.ignored
	if answer.entered != nil {
		entered := *row.Message
		entered.Rolls = []claim.Roll{*answer.entered}
		row.Message = &entered
	}
	row.Roan, row.Round = w.authorOf(row.Message), w.roundOf(row.Message)
	for _, read := range readers {
		read(w, row)
	}
	row.Summary, row.Excerpt = w.summary(row), excerpt(row.body)
	row.rolled = w.rolled.note(row)
}

// add decides whether a reading is ticked, and if so takes it into the weigher's sheet.
func (w *weigher) add(row *Row, reading Reading) {
	if slices.Contains(row.done, reading.Part) {
		row.Readings = append(row.Readings, Reading{Part: reading.Part, Weight: Quiet, Ticked: true})
		return
	}
	if row.cutOff && reading.Weight != Quiet {
		reading.warn("This is the end of a message whose beginning was not copied.")
	}
	answer := w.answers.Of(row, reading.Part)
	sound := reading.Warnings == nil && reading.Weight != Offer
	reading.Ticked = reading.Lacks == "" && !row.skipped && !answer.Unticked && (sound || answer.Ticked)
	if reading.Ticked && reading.Action != nil {
		outcome, err := w.Do(reading.Action)
		if err == nil {
			w.Sheet = outcome.Sheet
		} else {
			reading.Ticked, reading.Lacks = false, "It cannot be taken: "+err.Error()+"."
		}
	}
	reading.Words = excerpt(reading.Words)
	row.Readings = append(row.Readings, reading)
}

func (r *Reading) warn(warning string) {
	if warning != "" && !slices.Contains(r.Warnings, warning) {
		r.Warnings = append(r.Warnings, warning)
	}
}

// excerpt is the start of a text, on one line.
func excerpt(text string) string {
	const most = 400
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}

func (w *weigher) summary(row *Row) string {
	switch {
	case row.Past && (row.blocks != nil || row.rounds != nil || slices.ContainsFunc(row.Rolls, func(roll claim.Roll) bool { return roll.Fights() })):
		return "From an earlier fight."
	case row.Roan != "" && row.Past:
		return "Posted before this fight."
	case row.Roan != "":
		return "Posted, with no roll."
	case !row.ByGM() && !w.open:
		return "No roll, and not in this fight."
	}
	return "Nothing to take."
}

// authorOf is the author's name in the encounter, or the name that they would join it by.
func (w *weigher) authorOf(m *Message) string {
	if m.Fragment() {
		return ""
	}
	name, known := w.roan(m.Author)
	joins := w.open && !m.ByGM() && m.blocks == nil && (m.Rolls != nil || w.Kind == sheet.GM && m.ByPlayer())
	if known || joins {
		return name
	}
	return ""
}

// roan finds the Roan that a name can only mean: "Johann" for Johann Voss, or "Tam" for Old Tam.
func (w *weigher) roan(said string) (name string, known bool) {
	var names []string
	if w.Kind == sheet.Character {
		names = append(names, w.Name)
	}
	for _, fighter := range w.Encounter.Roans {
		if !slices.Contains(names, fighter.Name) {
			names = append(names, fighter.Name)
		}
	}
	return w.among(names, said)
}

// among finds the one of some names that another can only mean.
func (w *weigher) among(names []string, said string) (name string, known bool) {
	said = claim.Untitled(said)
	if at := slices.IndexFunc(names, func(name string) bool { return sheet.SameName(name, said) }); at >= 0 {
		return names[at], true
	}
	_, posts := w.authors[tidy.Fold(said)]
	alike := slices.DeleteFunc(names, func(name string) bool {
		_, postsToo := w.authors[tidy.Fold(name)]
		return !tidy.PartOf(said, name) && !tidy.PartOf(name, said) || posts && postsToo
	})
	if len(alike) == 1 {
		return alike[0], true
	}
	return said, false
}

// earlier finds what a part of the row's message gave when it was taken before.
func (w *weigher) earlier(row *Row, part string) (sheet.Taken, bool) {
	at := slices.IndexFunc(w.Encounter.Taken, func(taken sheet.Taken) bool { return taken.Message == row.Origin.Message && taken.Part == part })
	if at < 0 {
		return sheet.Taken{}, false
	}
	return w.Encounter.Taken[at], true
}

func (w *weigher) hasTaken(wanted func(sheet.Taken) bool) bool {
	return slices.ContainsFunc(w.Encounter.Taken, wanted)
}

const (
	notInFight  = " is not in this fight."
	takenBefore = "This was taken before."
	wasHidden   = "This was hidden, and the notice would show what it changes."
)
