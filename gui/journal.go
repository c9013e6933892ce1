package gui

import (
	"errors"
	"fmt"
	"slices"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet/session"
)

type journalPage struct {
	query string
	open  session.ID // the newest found if none
}

func (w *window) showEntry(id session.ID) {
	w.show(journalTab)
	w.journal.query, w.journal.open = "", id
}

func (w *window) searchJournal() {
	w.show(journalTab)
	w.view.Focus("Search")
}

// foundEntries gives the places of the entries that the search finds, and which of them is open.
func (w *window) foundEntries() (found []int, open int) {
	journal := w.session.Journal()
	found, entries := journal.Search(w.journal.query), journal.Entries()
	if w.journal.open == 0 {
		return found, 0
	}
	return found, max(slices.IndexFunc(found, func(at int) bool { return entries[at].ID == w.journal.open }), 0)
}

func (w *window) stepThroughJournal(by int) {
	if found, open := w.foundEntries(); open+by >= 0 && open+by < len(found) {
		w.journal.open = w.session.Journal().Entries()[found[open+by]].ID
	}
}

func (w *window) copyAgain() {
	found, open := w.foundEntries()
	if entries := w.session.Journal().Entries(); len(found) > 0 && entries[found[open]].Post != "" {
		w.copy("Post", entries[found[open]].Post)
	} else {
		w.refuse(errors.New("choose an entry that has a post"))
	}
}

func (w *window) journalPage() kit.Node {
	w.session.Recall()
	page, journal := &w.journal, w.session.Journal()
	entries := journal.Entries()
	if len(entries) == 0 && !journal.Partial() {
		return card(empty("The journal is empty", "Every roll, injury and edit will be kept here with its post, ready to copy again.",
			primary("Go to the sheet", func() { w.show(sheetTab) })))
	}
	found, open := w.foundEntries()
	query := kit.Input{ID: "Search", Value: page.query, Hint: "Search the journal: a creature, a stat, a date", Limit: 1 << 10, OnChange: func(text string) {
		page.query, page.open = text, 0
	}}
	count := fmt.Sprintf("%d of %d", len(found), len(entries))
	if journal.Partial() {
		count = "Reading…"
	} else if journal.Damaged > 0 {
		count += " · " + rules.Count(journal.Damaged, "damaged line") + " skipped"
	}
	var list, detail kit.Node = empty("Nothing found", "No entry holds all of those words. Try fewer."), kit.Drawing{}
	if len(found) > 0 {
		detail = w.entryDetail(entries[found[open]])
		list = kit.Scroll{ID: "Journal " + page.query, Height: 100, Child: kit.List{Count: len(found), RowHeight: 28, Selected: open, Row: func(i int) kit.Node {
			entry := entries[found[i]]
			return w.entryRow(entry, i == open, func() { page.open = entry.ID })
		}}}
	}
	search := kit.Field{Input: query, OnStep: w.stepThroughJournal, OnEnter: w.copyAgain}
	return kit.Row(gap+2,
		kit.Grow(card(kit.Column(8, kit.Row(gap, kit.Grow(search), kit.Text(count).Size(12).Ink(kit.Muted), w.historyButtons()), kit.Grow(list)))),
		kit.Width(rollPanelWidth, card(detail))).Stretch()
}

func (w *window) historyButtons() kit.Node {
	return kit.Row(6, small("Undo", w.undo), small("Redo", w.redo))
}

func (w *window) entryRow(entry session.Entry, open bool, choose func()) kit.Node {
	title := kit.Span{Text: entry.Title, Bold: true, Struck: w.session.Undone(entry.ID)}
	return kit.Button{ID: fmt.Sprint("Entry ", entry.ID), Look: picked(open, 8, 0), OnTap: choose, Content: kit.Row(gap,
		kit.Width(140, kit.Text(entry.When()).Size(12).Ink(kit.Muted)), kit.Width(136, kit.Rich(title).Size(12)), kit.Grow(kit.Text(entry.Effect).Size(12)),
		kit.When(entry.Post != "", pill("post", kit.Raised, kit.Muted)))}
}

func (w *window) entryDetail(entry session.Entry) kit.Node {
	when := entry.When()
	if w.session.Undone(entry.ID) {
		when += " · undone"
	}
	content := kit.Column(8, prose(entry.Effect), kit.When(entry.Post != "", labelled("Post", well(prose(entry.Post).Size(12)))))
	return kit.Column(8,
		kit.Column(0, kit.Text(entry.Title).Serif().Size(17), aside(when)),
		kit.Grow(kit.Scroll{ID: "Entry", Child: content, Height: 60}),
		kit.When(entry.Post != "", kit.Row(0, kit.Space(), primary("Copy post again", w.copyAgain))))
}
