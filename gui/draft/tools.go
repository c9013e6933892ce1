package draft

import (
	"fyne.io/fyne/v2"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/styled"
)

// Tools mark the prose at the cursor, and begin asides there.
type Tools struct {
	desk   *desk.Desk
	cursor *cursor
}

func tool(id, label string, style kit.Style, tap func()) kit.Button {
	text := kit.Passage{Size: 12}
	text.Add(label, style)
	return kit.Button{ID: id, Look: kit.Look{Fill: kit.Raised, PadX: 9, PadY: 4}, Content: kit.Snug(text), OnTap: tap}
}

func (t *Tools) buttons() []kit.Node {
	s := t.desk.Sheet()
	colour := tool("Speech colours", "▼", kit.Style{Ink: kit.Muted, Larger: -4}, t.SpeechDialog)
	colour.Look.PadX = 6
	others := tool("Private to", "▼", kit.Style{Ink: kit.Muted, Larger: -4}, nil)
	others.Look.PadX = 6
	others.Menu = readerChoice{t.desk, t.privateTo}.items
	private := tool("To the GM", "To the GM", kit.Style{Ink: kit.Gold, Bold: true}, t.ToTheGM)
	if s.Kind == sheet.GM {
		private = tool("To a player", "To a player", kit.Style{Ink: kit.Gold, Bold: true}, t.ToAPlayer)
	}
	return []kit.Node{
		kit.Row(1, tool("Speech", `"Speech"`, speechStyle(s.SpeechOf(s.Voice())), t.Speech), colour),
		tool("Thought", "Thought", kit.Style{Italic: true, Bold: true}, t.Thought),
		tool("Bold", "Bold", kit.Style{Bold: true}, t.Bold),
		tool("OOC", "OOC", kit.Style{Ink: kit.Orange, Bold: true}, t.OutOfCharacter),
		kit.Row(1, private, others),
	}
}

// menu is what the draft adds to its editors' right-click menu.
func (t *Tools) menu() []*fyne.MenuItem {
	item := t.desk.View.Item
	items := []*fyne.MenuItem{
		item("Speech", t.Speech), item("Thought", t.Thought), item("Bold", t.Bold),
		item("Out of character", t.OutOfCharacter), item("Private to the GM", t.ToTheGM),
	}
	r, _, _ := t.cursor.selected()
	s := t.desk.Sheet()
	if r.gap || r.Kind != sheet.Story || s.Kind == sheet.GM {
		return items
	}
	voices := fyne.NewMenuItem("Spoken by", nil)
	voices.ChildMenu = fyne.NewMenu("")
	for _, slot := range sheet.Slots {
		marks := t.desk.Sheet().Draft.Marks(r.index)
		marks.Voice = slot
		voice := item(s.Identity(slot).Title, t.desk.Doing(marks))
		voice.Checked = slot == r.Voice
		voices.ChildMenu.Items = append(voices.ChildMenu.Items, voice)
	}
	return append(items, voices)
}

// Speech puts quotes round the selection, or the cursor.
func (t *Tools) Speech() { t.mark(`"`) }

// Thought makes the selection, or what is typed next, italic.
func (t *Tools) Thought() { t.mark("*") }

// Bold makes the selection, or what is typed next, bold.
func (t *Tools) Bold() { t.mark("**") }

func (t *Tools) mark(sign string) {
	t.desk.Writer.Open()
	r, from, to := t.cursor.selected()
	text, from, to := styled.Marked(r.Text, from, to, sign)
	t.desk.Session.EndTyping()
	if text == r.Text || write(t.desk, r, text) {
		t.cursor.put(r, from, to)
	}
	t.desk.Session.EndTyping()
}

// OutOfCharacter begins a part for the table, or makes one of the selection.
func (t *Tools) OutOfCharacter() { t.addAside(sheet.OutOfCharacter, "") }

// ToTheGM begins a private part, or makes one of the selection.
func (t *Tools) ToTheGM() { t.privateTo(sheet.TheGM) }

// ToAPlayer asks who a private part is for, and begins it.
func (t *Tools) ToAPlayer() { readerChoice{t.desk, t.privateTo}.dialog() }

func (t *Tools) privateTo(reader string) { t.addAside(sheet.Story, reader) }

// addAside in an aside of the same sort steps out of it, as a second press of Bold does.
func (t *Tools) addAside(kind sheet.PartKind, reader string) {
	t.desk.Writer.Open()
	r, from, to := t.cursor.selected()
	if r.Kind == kind && r.To == reader && from == to {
		t.cursor.putAfter(r.index)
		return
	}
	action := sheet.AddAside{At: t.cursor.place(), Kind: kind, To: reader}
	if !r.Flows() && from < to && reader != "" { // words that are meant to be hidden must not stay in the open
		marks := t.desk.Sheet().Draft.Marks(r.index)
		marks.To = reader
		t.desk.Do(marks)
		return
	}
	outcome, _ := t.desk.Sheet().Do(action) // the desk meets the same error
	if t.desk.Do(action) {
		aside := row{DraftPart: t.desk.Sheet().Draft.Parts[outcome.Landed], index: outcome.Landed}
		t.cursor.putAtEnd(aside)
	}
}
