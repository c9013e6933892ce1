package rows

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet/paste"
	"roan/sheet/paste/claim"
)

const (
	// idPrefix begins the ID of each control of a row.
	idPrefix = "Row "
	// atOnce is how many rows are built. A longer page is turned through.
	atOnce = 40
)

// Build is the panel.
func (p *Panel) Build() kit.Node {
	title := kit.Text("New on the page").Serif().Size(16)
	if p.review == nil {
		return parts.Card(kit.Column(8, title, kit.Grow(parts.Aside("Reading the page…")), kit.Row(0, kit.Space(), parts.Button("Cancel", p.Close))))
	}
	buttons := kit.Row(8, kit.Space(), parts.Button("Close", p.Close))
	if p.HasNews() {
		label := "Take"
		if count := ticked(p.review); count > 0 {
			label = fmt.Sprint("Take ", count)
		}
		buttons = kit.Row(8, kit.Grow(p.waiting()), parts.Button("Cancel", p.Close), parts.Named("Take", parts.Primary(label, p.Take)))
	} else {
		title = kit.Text("Not taken").Serif().Size(16)
	}
	head := kit.Apart(4, title, kit.Text(p.counts()).Size(11).Ink(kit.Muted))
	return parts.Card(kit.Column(8, head, kit.Grow(kit.Scroll{ID: fmt.Sprint("Rows from ", p.first), Child: p.list(), Height: 70}), buttons))
}

// waiting counts the rows that are not wholly ticked, which may be out of sight, and goes to each in turn.
func (p *Panel) waiting() kit.Node {
	shown := p.shown()
	var places []int
	for i, row := range shown {
		if row.Waits() {
			places = append(places, i)
		}
	}
	if places == nil {
		return kit.Text("")
	}
	next := func() {
		at := places[p.visits%len(places)]
		p.visits, p.first = p.visits+1, at-at%atOnce
		p.visited = shown[at].Origin.Message
		p.desk.View.Reveal(id(shown[min(at+1, len(shown)-1)], "tick"), id(shown[at], "tick"))
	}
	label := kit.Text(fmt.Sprint(len(places), " to look at")).Size(12).Bold().Ink(kit.Gold)
	return kit.Align(0, 0.5, kit.Button{ID: idPrefix + "to look at", Content: label, Look: kit.Link, OnTap: next})
}

func (p *Panel) counts() string {
	counts := map[paste.Standing]int{}
	for i := range p.review.Rows {
		counts[p.review.Rows[i].Standing]++
	}
	said := []string{fmt.Sprint(counts[paste.New], " new")}
	if counts[paste.New] == 0 {
		said[0] = "nothing new"
	}
	for i, count := range []int{counts[paste.Edited], counts[paste.Left], p.review.Before} {
		if count > 0 {
			said = append(said, fmt.Sprint(count, [...]string{" edited", " left", " taken before"}[i]))
		}
	}
	return strings.Join(said, ", ")
}

// folds reports a row of an earlier fight that needs no attention.
func folds(row *paste.Row) bool { return row.Past && !row.Waits() }

// shown are the rows, less those of an earlier fight if they are more than a few.
func (p *Panel) shown() []*paste.Row {
	const few = 3
	var all []*paste.Row
	for i := range p.review.Rows {
		all = append(all, &p.review.Rows[i])
	}
	present := slices.DeleteFunc(slices.Clone(all), folds)
	if p.showPast || len(all)-len(present) <= few {
		return all
	}
	return present
}

func (p *Panel) list() kit.Node {
	shown, list := p.shown(), kit.Column(6)
	if past := len(p.review.Rows) - len(shown); past > 0 {
		list.Add(kit.Align(0, 0, parts.Link("Show "+rules.Count(past, "message")+" from before this fight", func() { p.showPast = true })))
	}
	first := min(p.first, max(len(shown)-1, 0))
	end := min(first+atOnce, len(shown))
	list.Add(kit.When(first > 0, parts.Link(fmt.Sprint(first, " above"), func() { p.first = max(first-atOnce, 0) })))
	for _, row := range shown[first:end] {
		list.Add(parts.Well(p.row(row)))
	}
	return list.Add(kit.When(end < len(shown), parts.Link(fmt.Sprint(len(shown)-end, " more"), func() { p.first = end })))
}

// id names a control of a row: "Row #3 tick".
func id(row *paste.Row, control string) string {
	return fmt.Sprintf("%s#%d %s", idPrefix, row.Number, control)
}

func (p *Panel) row(row *paste.Row) kit.Node {
	var readings []*paste.Reading
	var asides []string
	for i := range row.Readings {
		switch reading := &row.Readings[i]; {
		case reading.Weight != paste.Quiet:
			readings = append(readings, reading)
		case reading.Says != "":
			asides = append(asides, reading.Says)
		}
	}
	body := kit.Column(2, p.rowHead(row))
	if isLeftOut(row) {
		return body.Add(parts.Aside("It counts as a post, and will not come back."))
	}
	for _, reading := range readings {
		body.Add(p.readingOf(row, reading, len(readings) > 1 || reading.Weight == paste.Offer))
	}
	mayEnter := !row.Past && row.Rolls == nil && !row.ByGM() && !row.Fragment() && !slices.ContainsFunc(readings, func(r *paste.Reading) bool { return r.Block != nil })
	enter := kit.When(mayEnter, parts.Named(id(row, "enter"), parts.Link("Enter one", func() { p.enterDialog(row, nil) })))
	if readings == nil {
		body.Add(kit.Flow(0, kit.Pad(0, 2, parts.Prose(row.Summary).Size(13)), enter), words(row.Excerpt))
	} else if enter != nil {
		body.Add(kit.Align(0, 0, parts.Named(id(row, "enter"), parts.Link("Enter a roll", func() { p.enterDialog(row, nil) }))))
	}
	return body.Add(kit.When(asides != nil, kit.Text(parts.Minus(strings.Join(asides, " · "))).Size(11).Ink(kit.Blue).Lines(4)))
}

// isLeftOut reports a row of which nothing is taken, now or later.
func isLeftOut(row *paste.Row) bool {
	return row.Ignored() && !slices.ContainsFunc(row.Readings, func(r paste.Reading) bool { return r.Weight != paste.Quiet && r.Ticked })
}

func (p *Panel) rowHead(row *paste.Row) kit.Node {
	var remarks []string
	if row.Number > 0 {
		remarks = append(remarks, fmt.Sprint("#", row.Number))
	}
	if row.Standing == paste.Edited {
		remarks = append(remarks, "edited")
	}
	on := row.Ticked() && !isLeftOut(row)
	tick := parts.Named(id(row, "tick"), kit.Tick("", on, p.answering(func() { p.answers.TickRow(row, !on) })))
	name := kit.Text(kit.Short(cmp.Or(row.Author, "Pasted text"), 40)).Bold()
	if row.Waits() && row.Origin.Message == p.visited {
		name = name.Ink(kit.Gold)
	}
	ignore := parts.Named(id(row, "ignore"), parts.Link("Leave out", p.answering(func() { p.answers.Ignore(row) })))
	if row.Ignored() {
		remarks = append(remarks, "left out")
	}
	number := kit.Text(strings.Join(remarks, ", ")).Size(11).Ink(kit.Muted)
	return kit.ByWidth(func(width float32) kit.Node {
		const others = 190
		return kit.Row(4, tick, kit.AtMost(max(width-others, 50), name), kit.Grow(number), kit.When(row.Waits() && !row.Fragment(), ignore))
	})
}

func words(text string) kit.Node {
	return kit.When(text != "", kit.Text(text).Size(11).Ink(kit.Muted).Lines(2))
}

// readingOf shows one reading, with a tick of its own if its row has others.
func (p *Panel) readingOf(row *paste.Row, reading *paste.Reading, apart bool) kit.Node {
	says := []kit.Span{{Text: reading.Says}}
	if reading.Replaces && reading.Action != nil {
		says = append(says, kit.Span{Text: " Replaces what was taken.", Ink: kit.Blue, Bold: true})
	}
	key := row.Origin.Message + reading.Part
	answer := p.answers.Of(row, reading.Part)
	open := p.opened[key] || reading.Lacks != "" || answer.Block != nil || answer.Damage+answer.Target+answer.Roan != ""
	// All that can be done with unexplained dice is to say what they are.
	open = open || reading.Roll != nil && reading.Roll.Kind == claim.Unexplained && reading.Warnings != nil
	mayChange := reading.Block != nil || reading.Roll != nil && !row.Past
	change := parts.Named(id(row, reading.Part+" change"), parts.Link("Change", func() { p.opened[key] = true }))

	body := kit.Column(2, kit.Rich(says...).Size(13).Lines(6))
	if len(reading.Warnings) > 0 && !row.Ignored() {
		body.Add(parts.Warning(strings.Join(reading.Warnings, " ")).Lines(8))
	}
	if reading.Lacks != "" && !row.Ignored() {
		body.Add(kit.Text(reading.Lacks).Size(12).Ink(kit.Gold).Lines(3))
	}
	if reading.Block != nil && reading.Block.Note != "" {
		body.Add(parts.HiddenNote(reading.Block.Note))
	}
	if mayChange && !open {
		body.Add(kit.Row(4, kit.Grow(kit.Column(0, words(reading.Words))), change).Top())
	} else {
		body.Add(words(reading.Words))
	}
	if mayChange && open && !row.Ignored() {
		body.Add(p.controls(row, reading))
	}
	if !apart {
		return body
	}
	flip := p.answering(func() { p.answers.Tick(row, reading.Part, !reading.Ticked) })
	return kit.Row(4, kit.Width(10, kit.Drawing{}), parts.Named(id(row, reading.Part+" tick"), kit.Tick("", reading.Ticked, flip)), kit.Grow(kit.Pad(0, 2, body))).Top()
}
