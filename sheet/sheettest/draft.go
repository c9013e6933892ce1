package sheettest

import (
	"strings"
	"time"

	"pgregory.net/rapid"

	"roan/sheet"
	"roan/sheet/styled"
)

// Noon is a time for the draft's actions.
var Noon = time.Date(2026, time.June, 5, 12, 0, 0, 0, time.UTC)

var marks = []string{
	`"`, ` "`, `" `, "“", "”", "*", " *", "* ", "**", " ", " ", "\n", "\n\n", "sand", "6", "'",
	"<b>", "</b>", "<I>", "</i>", "<Pink>", "</Pink>", "</Orange>", "<small>", "</small>", "<spoiler>", "</spoiler>", "<hr>", "<td>", "</td>",
	"[Private to GM: ", "[Secret to Mara & Wren: ", "[Language <b>: ", "[", "]", "[roll=1.2]", "[list]", "[/list]", "[*]",
}

// Prose is Text that leans to quotes, stars and tags, paired or not.
var Prose = rapid.Map(rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(marks), rapid.SampledFrom(marks), rapid.SampledFrom(marks), Text), 0, 14),
	func(pieces []string) string { return strings.Join(pieces, "") })

// Place draws a cursor or a selection in a draft.
func Place(t *rapid.T, draft *sheet.Draft) sheet.Place {
	d := drawer{t: t}
	at := sheet.Place{Part: d.n(-1, len(draft.Parts)), Before: d.n(0, 4) == 0}
	if at.Part < 0 || at.Part == len(draft.Parts) {
		return at
	}
	text := []rune(draft.Parts[at.Part].Text)
	from := d.n(0, len(text))
	at.From, at.To = len(string(text[:from])), len(string(text[:one(d, from, d.n(from, len(text)))]))
	return at
}

// DraftAction draws a change to the draft. The sheet may well refuse it.
func DraftAction(t *rapid.T, s *sheet.Sheet) sheet.Action {
	d := drawer{t, s}
	index, reader := d.n(0, len(s.Draft.Parts)), one(d, "", sheet.TheGM, "Mara", d.name())
	write := sheet.WriteProse{Index: index, New: d.flag(), Text: Prose.Draw(t, "prose"), Now: Noon}
	var speech sheet.SetSpeech
	for voice := range speech.Speech {
		speech.Speech[voice] = one(d, styled.Speeches()...)
	}
	rare := one[sheet.Action](d,
		sheet.CopyPost{Status: func(r *sheet.Roan) string { return r.Name }, Now: Noon}, sheet.ReopenPost{}, sheet.SplitOffLast{Now: Noon},
		sheet.DeletePart{Index: index}, speech, sheet.SetThread{Address: one(d, "", "rpol.net/display.cgi?gi=1", d.text())})
	return one[sheet.Action](d, write, write, write, rare,
		sheet.AddAside{At: Place(t, &s.Draft), Kind: one(d, sheet.Story, sheet.OutOfCharacter), To: reader},
		sheet.KeepRollPlace{At: Place(t, &s.Draft)},
		sheet.MovePart{Index: index, Up: d.flag()},
		sheet.MarkPart{Index: index, To: reader, Voice: d.slot(), LeftOut: d.n(0, 3) == 0})
}

// drafted is an action on the draft, or one that lands in it.
func (d drawer) drafted() sheet.Action {
	if d.flag() {
		return DraftAction(d.t, d.s)
	}
	private := d.flag()
	span := styled.Span{Text: d.text(), Style: styled.Style{Colour: one(d, styled.Plain, styled.Red), Bold: d.flag(), Struck: d.flag()}}
	line := styled.Line{Spans: []styled.Span{span, {Text: d.text()}}, Colour: one(d, styled.Plain, styled.Orange), Small: d.flag()}
	blocks := []styled.Block{{Line: line}, {}, {Table: &styled.Table{Header: []styled.Line{line}, Rows: [][]styled.Line{{line, line}}}}}[:d.n(1, 3)]
	write := func(*sheet.Outcome) ([]styled.Block, bool) { return blocks, private }
	return sheet.Drafted{Action: d.roll(), Write: write, At: Place(d.t, &d.s.Draft), Roll: d.flag(), Now: Noon}
}
