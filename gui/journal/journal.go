// Package journal is the Journal tab, and the Lately card of the Sheet tab.
package journal

import (
	"fmt"
	"slices"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet/session"
)

// Links are what the page calls on other pages for.
type Links struct {
	// SaveStory makes a PDF of the posts so far.
	SaveStory func()
	// TurnHere brings the tab to the front.
	TurnHere func()
	// Correct opens Correct the sheet beside an entry that could not be taken back.
	Correct func(entry session.Entry, why error)
}

// Page is the journal's entries, searched, beside the one that is open.
type Page struct {
	desk     *desk.Desk
	links    Links
	query    string
	playOnly bool
	opened   session.ID // the newest found if none
	drawn    drawnPost
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk, links Links) Page { return Page{desk: d, links: links} }

// Update asks for the whole journal. The window calls it after each gesture while the tab is in front.
func (p *Page) Update() {
	p.desk.Session.Archive().Recall()
	entry, _ := p.openEntry()
	p.readPost(entry)
}

func (p *Page) showEntry(id session.ID) {
	p.links.TurnHere()
	p.query, p.opened = "", id
}

// Search gives the keyboard to the search box.
func (p *Page) Search() {
	p.desk.Unfocus() // so that a search begun again replaces the last
	p.desk.View.Focus("Search")
}

// foundEntries gives the places of the entries that the search finds, and which of them is open.
func (p *Page) foundEntries() (found []int, open int) {
	journal := p.desk.Session.Journal()
	found, entries := journal.Search(p.query), journal.Entries()
	if p.playOnly {
		found = slices.DeleteFunc(slices.Clone(found), func(at int) bool { return !entries[at].IsPlay() })
	}
	if p.opened == 0 {
		return found, 0
	}
	return found, max(slices.IndexFunc(found, func(at int) bool { return entries[at].ID == p.opened }), 0)
}

func (p *Page) openEntry() (session.Entry, bool) {
	found, open := p.foundEntries()
	if len(found) == 0 {
		return session.Entry{}, false
	}
	return p.asPosted(p.desk.Session.Journal().Entries()[found[open]]), true
}

func (p *Page) stepThroughJournal(by int) {
	found, open := p.foundEntries()
	if next := open + by; next >= 0 && next < len(found) {
		p.opened = p.desk.Session.Journal().Entries()[found[next]].ID
	}
}

// Build is the tab.
func (p *Page) Build() kit.Node {
	journal := p.desk.Session.Journal()
	entries := journal.Entries()
	if len(entries) == 0 && !journal.Partial() {
		return parts.Card(parts.Empty("The journal is empty", "Every roll, injury and edit will be kept here with its post, ready to copy again."))
	}
	found, open := p.foundEntries()
	query := kit.Input{ID: "Search", Value: p.query, Hint: "Search the journal: words of a post, a creature, a date", Limit: 1 << 10, OnChange: func(text string) {
		p.query, p.opened = text, 0
	}}
	count := fmt.Sprintf("%d of %d", len(found), len(entries))
	if journal.Partial() {
		count = "Reading…"
	} else if journal.Damaged > 0 {
		count += " · " + rules.Count(journal.Damaged, "damaged line") + " skipped"
	}
	var list, detail kit.Node = parts.Empty("Nothing found", "No entry holds all of those words. Try fewer."), kit.Drawing{}
	if len(found) > 0 {
		detail = p.entryDetail(p.asPosted(entries[found[open]]))
		list = kit.Scroll{ID: "Journal " + p.query, Height: 100, Child: kit.List{Count: len(found), RowHeight: 28, Selected: open, Row: func(i int) kit.Node {
			entry := entries[found[i]]
			return p.entryRow(entry, i == open, func() { p.opened = entry.ID })
		}}}
	}
	search := kit.Field{Input: query, OnStep: p.stepThroughJournal, OnEnter: p.CopyAgain}
	filter := kit.Flow(parts.Gap, kit.Check("Play only", &p.playOnly), kit.Text(count).Size(12).Ink(kit.Muted), parts.Link("Save the story", p.links.SaveStory))
	head := kit.Row(parts.Gap, kit.Grow(search), filter).FoldUnder(500)
	return kit.Row(parts.Gap+2,
		kit.Grow(parts.Card(kit.Column(8, head, kit.Grow(list)))),
		kit.Width(parts.SideWidth, parts.Card(kit.AtLeast(min(250, p.desk.View.Size().Height*0.38), detail)))).Stretch().FoldUnder(880)
}

func (p *Page) entryRow(entry session.Entry, open bool, choose func()) kit.Node {
	title := kit.Span{Text: entry.Title, Bold: true, Struck: p.fateOf(entry) != stands}
	content := kit.ByWidth(func(width float32) kit.Node {
		when := kit.Width(140, kit.Text(entry.When()).Size(12).Ink(kit.Muted))
		if width < 700 {
			when = kit.Width(44, kit.Text(ago(entry.Time)).Size(12).Ink(kit.Muted))
		}
		return kit.Row(parts.Gap, when,
			kit.Width(min(136, width/4), kit.Rich(title).Size(12)),
			kit.Grow(kit.Text(entry.Effect).Size(12)),
			kit.When(entry.Post != "", parts.Pill("post", kit.Raised, kit.Muted)))
	})
	return kit.Button{ID: fmt.Sprint("Entry ", entry.ID), Look: parts.Picked(open, 8, 0), OnTap: choose, Content: content}
}

func (p *Page) entryDetail(entry session.Entry) kit.Node {
	when := entry.When()
	if fate := p.fateOf(entry); fate != stands {
		when += " · " + fate.String()
	}
	var code, copyAgain kit.Node
	if entry.Post != "" {
		code = p.postView(entry)
		copyAgain = parts.Primary("Copy post again", p.CopyAgain)
	}
	return kit.Column(8,
		kit.Column(0, kit.Text(entry.Title).Serif().Size(17), parts.Aside(when)),
		kit.Grow(kit.Scroll{ID: "Entry", Child: kit.Column(8, parts.Prose(entry.Effect), code), Height: 60}),
		p.takingBack(entry),
		kit.Apart(4, p.takeBackButton(entry), copyAgain))
}
