package paste

import (
	"cmp"
	"fmt"
	"slices"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/paste/news"
)

// member finds the member of the party that a name can only mean.
func (w *weigher) member(said string) (name string, known bool) {
	return w.among(w.Party.Names(), said)
}

// subjects are the Roans that a message tells a GM of: its author, or for a fragment or a GM's message whoever it names.
func (w *weigher) subjects(row *Row) []string {
	if w.Kind != sheet.GM {
		return nil
	}
	onSheet, hasSheet := row.news.SheetOf()
	author, known := w.member(cmp.Or(row.Roan, row.Author))
	var said []string
	switch {
	case row.Fragment():
		said = row.news.Speakers()
		for i := range row.Rolls {
			said = append(said, w.rollerOf(row, i))
		}
	case known || row.Roan != "" || hasSheet && !row.ByGM():
		return []string{author}
	case hasSheet:
		said = []string{onSheet}
	}
	var names []string
	for _, one := range said {
		name, known := w.member(one)
		joins := name != "" && (hasSheet || w.open && slices.Contains(row.news.Speakers(), one))
		if (known || joins) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// rollerOf is who a fragment's roll is taken to be by.
func (w *weigher) rollerOf(row *Row, place int) string {
	return cmp.Or(w.answers.Of(row, partOfRoll(row.Rolls, place)).Roan, row.Rolls[place].Name)
}

// hear applies a row to one of its subjects, without the rolls that are read and not ticked.
func (w *weigher) hear(row *Row, name string) news.News {
	asking := news.Asking{Name: name, Rolls: row.Rolls, Edited: row.Standing == Edited, Left: row.Standing == Left}
	asking.IsTheirs = func(said string) bool {
		meant, known := w.member(said)
		return meant == name || !known && !row.Fragment()
	}
	for i := range row.Rolls {
		at := slices.IndexFunc(row.Readings, func(r Reading) bool { return r.Roll == &row.Rolls[i] })
		if at >= 0 && !row.Readings[at].Ticked {
			asking.Held = append(asking.Held, i)
		}
		if row.Fragment() && !asking.IsTheirs(w.rollerOf(row, i)) {
			asking.Others = append(asking.Others, i)
		}
	}
	return row.news.Hear(&w.Sheet, asking)
}

// remarkOnRolls notes what the party makes of each roll, before any is weighed.
func (w *weigher) remarkOnRolls(row *Row) {
	if row.Rolls == nil {
		return
	}
	row.remarks = make([]news.Remark, len(row.Rolls))
	for _, name := range w.subjects(row) {
		for i, remark := range w.hear(row, name).Rolls {
			if remark.Heard {
				row.remarks[i] = remark
			}
		}
	}
}

// question adds the party's remark to the reading of a roll. A member's test needs no fight, and may be hidden:
// what it changes is then kept from every post.
func (r *Reading) question(remark news.Remark) {
	if remark.Heard && !r.Roll.Fights() && !isInitiative(*r.Roll) {
		r.Warnings = slices.DeleteFunc(r.Warnings, func(warning string) bool { return warning == wasHidden || warning == r.Taken.Roan+notInFight })
		if len(r.Warnings) == 0 {
			r.Warnings = nil
		}
		r.Says = cmp.Or(remark.Says, r.Says)
	}
	if r.Action == nil && (r.Roll.Fights() || isInitiative(*r.Roll)) && r.Lacks == "" {
		return // it was taken before
	}
	for _, question := range remark.Questions {
		r.warn(question)
	}
}

// readParty takes what a message says of the Roans themselves.
func (w *weigher) readParty(row *Row) {
	subjects := w.subjects(row)
	if row.hasSheet() && subjects == nil && row.Fragment() && w.Kind == sheet.GM {
		w.add(row, Reading{Part: "sheet", Says: "A sheet.", Lacks: "It has no name on it. Use Add a Roan, on the Party tab."})
	}
	if w.allUnticked(row) {
		return
	}
	hasRolls := slices.ContainsFunc(row.Readings, func(r Reading) bool { return r.Roll != nil })
	for _, name := range subjects {
		heard := w.hear(row, name)
		reading := Reading{Part: "news of " + name, Weight: Quiet, Says: heard.Says, Words: heard.Words, Action: heard.Action}
		if row.Fragment() && heard.Says != "" {
			reading.Says = name + ": " + heard.Says
		}
		_, known := w.Party.Member(name)
		if row.news.States() && heard.Says != "" && (!hasRolls || row.hasSheet()) {
			reading.Weight = Usual
		}
		if heard.Doubt != "" {
			reading.Weight = Usual
			reading.warn(heard.Doubt)
		}
		if !known && !row.Fragment() && !w.open {
			reading.warn(name + " is not in the party. Tick to add them.")
		}
		if reading.Action != nil {
			w.add(row, reading)
		}
		for i, dispute := range heard.Disputes {
			w.add(row, Reading{Part: fmt.Sprint("dispute ", i, " of ", name), Weight: Offer, Says: dispute.Question, Action: dispute.Action})
		}
	}
}

// allUnticked reports whether the user has turned down every roll of a message, and with them what they led to.
func (w *weigher) allUnticked(row *Row) bool {
	for i := range row.Rolls {
		if !w.answers.Of(row, partOfRoll(row.Rolls, i)).Unticked {
			return false
		}
	}
	return row.Rolls != nil
}

// partOfRoll names a roll by its place among those of its kind, which an edit of the others leaves alone.
func partOfRoll(rolls []claim.Roll, place int) string {
	count := 0
	for i := range rolls[:place+1] {
		if rolls[i].Fights() == rolls[place].Fights() {
			count++
		}
	}
	return fmt.Sprint(rules.Either(rolls[place].Fights(), "attack ", "roll "), count)
}
