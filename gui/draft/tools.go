package draft

import (
	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/gui/parts/preview"
	"roan/sheet"
	"roan/sheet/styled"
)

func tool(id, label string, style kit.Style, tap func()) kit.Button {
	text := kit.Passage{Size: 12}
	text.Add(label, style)
	return kit.Button{ID: id, Look: kit.Look{Fill: kit.Raised, PadX: 9, PadY: 4}, Content: kit.Snug(text), OnTap: tap}
}

func speechStyle(speech styled.Speech) kit.Style {
	return kit.Style{Ink: preview.Inks[styled.Colour(speech)], Bold: speech != styled.PlainSpeech}
}

func (p *Page) tools() []kit.Node {
	s := p.desk.Sheet()
	colour := tool("Speech colours", "▼", kit.Style{Ink: kit.Muted, Larger: -4}, p.SpeechDialog)
	colour.Look.PadX = 6
	others := tool("Private to", "▼", kit.Style{Ink: kit.Muted, Larger: -4}, nil)
	others.Look.PadX = 6
	others.Menu = func() []*fyne.MenuItem { return p.readerItems(p.privateTo) }
	private := tool("To the GM", "To the GM", kit.Style{Ink: kit.Gold, Bold: true}, p.ToTheGM)
	if s.Kind == sheet.GM {
		private = tool("To a player", "To a player", kit.Style{Ink: kit.Gold, Bold: true}, p.ToAPlayer)
	}
	return []kit.Node{
		kit.Row(1, tool("Speech", `"Speech"`, speechStyle(s.SpeechOf(s.Voice())), p.Speech), colour),
		tool("Thought", "Thought", kit.Style{Italic: true, Bold: true}, p.Thought),
		tool("Bold", "Bold", kit.Style{Bold: true}, p.Bold),
		tool("OOC", "OOC", kit.Style{Ink: kit.Orange, Bold: true}, p.OutOfCharacter),
		kit.Row(1, private, others),
	}
}

// menu is what the draft adds to its editors' right-click menu.
func (p *Page) menu() []*fyne.MenuItem {
	item := p.desk.View.Item
	items := []*fyne.MenuItem{
		item("Speech", p.Speech), item("Thought", p.Thought), item("Bold", p.Bold),
		item("Out of character", p.OutOfCharacter), item("Private to the GM", p.ToTheGM),
	}
	r, _, _ := p.selected()
	s := p.desk.Sheet()
	if r.gap || r.Kind != sheet.Story || s.Kind == sheet.GM {
		return items
	}
	voices := fyne.NewMenuItem("Spoken by", nil)
	voices.ChildMenu = fyne.NewMenu("")
	for _, slot := range sheet.Slots {
		marks := p.draft().Marks(r.index)
		marks.Voice = slot
		voice := item(s.Identity(slot).Title, p.desk.Doing(marks))
		voice.Checked = slot == r.Voice
		voices.ChildMenu.Items = append(voices.ChildMenu.Items, voice)
	}
	return append(items, voices)
}

// Speech puts quotes round the selection, or the cursor.
func (p *Page) Speech() { p.mark(`"`) }

// Thought makes the selection, or what is typed next, italic.
func (p *Page) Thought() { p.mark("*") }

// Bold makes the selection, or what is typed next, bold.
func (p *Page) Bold() { p.mark("**") }

func (p *Page) mark(sign string) {
	p.Open()
	r, from, to := p.selected()
	text, from, to := styled.Marked(r.Text, from, to, sign)
	p.desk.Session.EndTyping()
	if text == r.Text || p.write(r, text) {
		p.putCursor(r, from, to)
	}
	p.desk.Session.EndTyping()
}

// OutOfCharacter begins a part for the table, or makes one of the selection.
func (p *Page) OutOfCharacter() { p.addAside(sheet.OutOfCharacter, "") }

// ToTheGM begins a private part, or makes one of the selection.
func (p *Page) ToTheGM() { p.privateTo(sheet.TheGM) }

// ToAPlayer asks who a private part is for, and begins it.
func (p *Page) ToAPlayer() { p.readerDialog(p.privateTo) }

func (p *Page) privateTo(reader string) { p.addAside(sheet.Story, reader) }

// addAside in an aside of the same sort steps out of it, as a second press of Bold does.
func (p *Page) addAside(kind sheet.PartKind, reader string) {
	p.Open()
	r, from, to := p.selected()
	if r.Kind == kind && r.To == reader && from == to {
		p.cursorAfter(r.index)
		return
	}
	action := sheet.AddAside{At: p.Cursor(), Kind: kind, To: reader}
	if !r.Flows() && from < to && reader != "" { // words that are meant to be hidden must not stay in the open
		marks := p.draft().Marks(r.index)
		marks.To = reader
		p.desk.Do(marks)
		return
	}
	outcome, _ := p.desk.Sheet().Do(action) // the desk meets the same error
	if p.desk.Do(action) {
		aside := row{DraftPart: p.draft().Parts[outcome.Landed], index: outcome.Landed}
		p.putCursor(aside, len(aside.Text), len(aside.Text))
	}
}
