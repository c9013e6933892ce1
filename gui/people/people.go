// Package people is who the Identities are: their portraits, looks and personalities, and the Roan's backstory.
package people

import (
	"fmt"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/sheet"
	"roan/sheet/styled"
)

// Page shows the people of the desk's sheet. The Sheet tab gives it a place.
type Page struct {
	desk *desk.Desk
	// takeRoll takes a pasted roller line, which is never meant for a look.
	takeRoll func(text string) bool

	faces  [1 + len(sheet.Slots)]Face // by slot
	folder string                     // that the last portrait came from
	styles map[passage]styledText
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk, takeRoll func(text string) bool) Page {
	return Page{desk: d, takeRoll: takeRoll, styles: map[passage]styledText{}}
}

// passage is one editor of the page.
type passage struct {
	slot  sheet.Slot
	topic sheet.Topic
}

func (at passage) id() string {
	if at.topic == sheet.Backstory {
		return at.topic.String()
	}
	return fmt.Sprint(at.topic, " ", at.slot)
}

var backstory = passage{topic: sheet.Backstory}

const (
	portraitSide = 96
	threeAbreast = 760 // the least width for it
)

// Build is the three people and the backstory. back leaves them.
func (p *Page) Build(back kit.Node) kit.Node {
	advice := kit.Text("*Stars* make italics. These go out with Copy sheet and the PDF.").Size(12).Ink(kit.Muted).Lines(2)
	heading := kit.Pad(4, 0, kit.Row(8, kit.Grow(advice), back))
	return kit.ByWidth(func(width float32) kit.Node {
		if width < threeAbreast {
			cards := kit.Column(8)
			for _, slot := range sheet.Slots {
				cards.Add(p.wideCard(slot))
			}
			cards.Add(kit.Grow(p.backstoryCard()))
			return kit.Column(8, heading, kit.Grow(kit.Scroll{ID: "People", Child: cards, Height: 200}))
		}
		return kit.Column(8, heading, p.tallCards(width), kit.Grow(p.backstoryCard()))
	})
}

// tallCards keeps the three personalities level, under the longest look.
func (p *Page) tallCards(width float32) kit.Node {
	const least, pad = 76, 12
	inner := (width-2*parts.Gap)/3 - 2*pad
	var lookHeight float32
	for _, slot := range sheet.Slots {
		lookHeight = max(lookHeight, kit.Measure(p.labelled(passage{slot, sheet.Look}, least), inner).Height)
	}
	cards := kit.Row(parts.Gap).Stretch()
	for _, slot := range sheet.Slots {
		shape, tag := parts.Dress(&p.desk.Sheet().Roan, slot)
		who := kit.Column(6, p.title(slot).Lines(4), kit.Row(0, tag))
		cards.Add(kit.Grow(kit.Box{Shape: shape, PadX: pad, PadY: pad, Child: kit.Column(10,
			kit.Row(12, p.PortraitButton(slot, portraitSide), kit.Grow(who)),
			kit.AtLeast(lookHeight, p.labelled(passage{slot, sheet.Look}, least)),
			kit.Grow(p.labelled(passage{slot, sheet.Personality}, least)))}))
	}
	return cards
}

func (p *Page) wideCard(slot sheet.Slot) kit.Node {
	const least = 38
	shape, tag := parts.Dress(&p.desk.Sheet().Roan, slot)
	words := kit.Row(8,
		kit.Grow(p.labelled(passage{slot, sheet.Look}, least)),
		kit.Grow(p.labelled(passage{slot, sheet.Personality}, least))).Stretch().FoldUnder(400)
	return p.besidePortrait(slot, shape, kit.Row(8, kit.Grow(p.title(slot).Lines(2)), tag), words)
}

func (p *Page) backstoryCard() kit.Node {
	heading := kit.Rich(kit.Span{Text: p.desk.Sheet().Name + "'s backstory"}).Serif().Size(17).Lines(2)
	return p.besidePortrait(sheet.NoSlot, parts.CardShape, heading, p.editor(backstory, 56))
}

// besidePortrait is a card of words. Where it is too narrow for that, the portrait goes beside the heading alone.
func (p *Page) besidePortrait(slot sheet.Slot, shape kit.Shape, heading, words kit.Node) kit.Node {
	return kit.Box{Shape: shape, PadX: 12, PadY: 10, Child: kit.ByWidth(func(width float32) kit.Node {
		if width < 400 {
			return kit.Column(8, kit.Row(8, p.PortraitButton(slot, portraitSide/2), kit.Grow(heading)), kit.Grow(words))
		}
		picture := kit.Align(0, 0, p.PortraitButton(slot, portraitSide))
		return kit.Row(12, picture, kit.Grow(kit.Column(5, heading, kit.Grow(words)))).Stretch()
	})}
}

func (p *Page) title(slot sheet.Slot) *kit.Label {
	identity := p.desk.Sheet().Identity(slot)
	title := kit.Text(identity.Title).Serif().Size(17)
	if !identity.Alive() {
		title.Ink(kit.Muted)
	}
	return title
}

func (p *Page) labelled(at passage, least float32) kit.Node {
	return kit.Column(3, parts.Caption(at.topic.String()), kit.Grow(p.editor(at, least)))
}

var hints = map[sheet.Topic]string{
	sheet.Look:        "What would a stranger see first?",
	sheet.Personality: "How do they speak? What do they want?",
	sheet.Backstory:   "Who were they before the Vast? Put what only the GM may read in [Private to GM: …].",
}

func (p *Page) editor(at passage, least float32) kit.Node {
	input := p.desk.InPlace(at.id(), p.text(at), desk.TextEdit(at.describe))
	input.Limit, input.Hint = sheet.MaxText, hints[at.topic]
	well := parts.Well(kit.Editor{Input: input, Height: least, Flowing: true, Runs: p.styler(at), OnPaste: p.takeRoll})
	if p.desk.View.Focused() == at.id() {
		well.Stroke = kit.Accent
	}
	return well
}

func (at passage) describe(text string) sheet.Action {
	return sheet.Describe{Slot: at.slot, Topic: at.topic, Text: text}
}

func (p *Page) text(at passage) string { return *p.desk.Sheet().Passage(at.slot, at.topic) }

type styledText struct {
	text string
	runs []kit.Run
}

// styler reads a passage only when it has changed, so that a key costs nothing in the other six.
func (p *Page) styler(at passage) func(string) []kit.Run {
	return func(text string) []kit.Run {
		if p.styles[at].text != text {
			p.styles[at] = styledText{text, preview.Runs(sheet.ReadPassage(text), kit.Strong)}
		}
		return p.styles[at].runs
	}
}

// Begin puts the cursor at the end of an Identity's look.
func (p *Page) Begin(slot sheet.Slot) {
	at := passage{slot, sheet.Look}
	p.desk.View.Select(at.id(), len(p.text(at)), len(p.text(at)))
}

func (p *Page) focused() (passage, bool) {
	id := p.desk.View.Focused()
	for _, slot := range sheet.Slots {
		for _, topic := range sheet.PersonTopics {
			if at := (passage{slot, topic}); at.id() == id {
				return at, true
			}
		}
	}
	return backstory, id == backstory.id()
}

// Typing reports whether the keyboard is in one of the page's editors.
func (p *Page) Typing() bool {
	_, typing := p.focused()
	return typing
}

// Mark puts a sign, such as the star of italics, round the selection or the cursor.
func (p *Page) Mark(sign string) {
	at, typing := p.focused()
	if !typing {
		return
	}
	from, to := p.desk.View.Selection(at.id())
	text, from, to := styled.Marked(p.text(at), from, to, sign)
	p.desk.Session.EndTyping()
	if text == p.text(at) || p.desk.Do(at.describe(text)) {
		p.desk.View.Select(at.id(), from, to)
	}
	p.desk.Session.EndTyping()
}
