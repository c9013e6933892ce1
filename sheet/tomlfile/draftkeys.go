package tomlfile

import (
	"slices"
	"strings"
	"time"

	"roan/sheet"
	"roan/sheet/styled"
)

var (
	partWords = []word[sheet.PartKind]{
		{sheet.Story, "story"}, {sheet.OutOfCharacter, "ooc"}, {sheet.Happened, "event"}, {sheet.RollPlace, "roll"},
	}
	colourWords = asSpelt(styled.Colours)
	speechWords = asSpelt(styled.Speeches())
)

// asSpelt is for values that are RPoL's own words. The empty one is "usual".
func asSpelt[T ~string](values []T) []word[T] {
	words := []word[T]{{"", "usual"}}
	for _, value := range values {
		words = append(words, word[T]{value, string(value)})
	}
	return words
}

func writingSections(t table, w *sheet.Writing) {
	t.section("draft", len(w.Draft.Parts) > 0 || !w.Draft.Begun.IsZero(), func(t table) { draftKeys(t, &w.Draft) })
	t.section("last_post", len(w.Last.Parts) > 0 || !w.Last.Copied.IsZero(), func(t table) { draftKeys(t, &w.Last) })
}

func draftKeys(t table, draft *sheet.Draft) {
	timeKey(t, "begun", &draft.Begun)
	timeKey(t, "copied", &draft.Copied)
	t.flag("revises", &draft.Revises)
	t.text("status", &draft.Status)
	list(t, "part", &draft.Parts, func(p *sheet.DraftPart) *sheet.Unknown { return &p.Unknown }, partKeys)
}

func timeKey(t table, key string, when *time.Time) {
	text := ""
	if !when.IsZero() {
		text = when.Format(time.RFC3339)
	}
	t.text(key, &text)
	if !t.reads() || text == "" {
		return
	}
	read, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t.fail(`%s must be a time such as "2026-06-05T14:49:00Z", not %.40q`, key, text)
	}
	*when = read.UTC()
}

func partKeys(t table, part *sheet.DraftPart) {
	choice(t, "kind", &part.Kind, partWords, sheet.Story)
	t.text("to", &part.To)
	slotKey(t, "identity", &part.Voice, sheet.NoSlot)
	t.text("title", &part.Title)
	t.text("text", &part.Text)
	t.flag("left_out", &part.LeftOut)
	var lines sheet.Lines
	if part.Lines != nil {
		lines = *part.Lines
	}
	list(t, "line", &lines.Blocks, nowhere, blockKeys)
	if t.reads() && lines.Blocks != nil {
		part.Lines = &lines
	}
}

// nowhere is for a table that has no field of its own for unknown keys.
func nowhere[T any](*T) *sheet.Unknown { return nil }

func blockKeys(t table, block *styled.Block) {
	lineKeys(t, &block.Line)
	var grid styled.Table
	if block.Table != nil {
		grid = *block.Table
	}
	list(t, "heading", &grid.Header, nowhere, lineKeys)
	list(t, "row", &grid.Rows, nowhere, func(t table, row *[]styled.Line) { list(t, "cell", row, nowhere, lineKeys) })
	if t.reads() && grid.Rows != nil {
		block.Table = &grid
	}
}

// lineKeys has a line's spans as two lists: their texts, and their styles if any has one.
func lineKeys(t table, line *styled.Line) {
	choice(t, "colour", &line.Colour, colourWords, styled.Plain)
	t.flag("small", &line.Small)
	var texts, styles []string
	for _, span := range line.Spans {
		texts, styles = append(texts, span.Text), append(styles, styleWords(span.Style))
	}
	if strings.Join(styles, "") == "" {
		styles = nil
	}
	t.texts("text", &texts)
	t.texts("style", &styles)
	if !t.reads() {
		return
	}
	for i, text := range texts {
		span := styled.Span{Text: text}
		if i < len(styles) {
			span.Style = readStyle(t, styles[i])
		}
		line.Spans = append(line.Spans, span)
	}
}

func styleWords(style styled.Style) string {
	words := string(style.Colour)
	if style.Bold {
		words += " bold"
	}
	if style.Struck {
		words += " struck"
	}
	if style.Proof {
		words += " proof"
	}
	return strings.TrimSpace(words)
}

func readStyle(t table, words string) styled.Style {
	var style styled.Style
	for word := range strings.FieldsSeq(strings.ToLower(words)) {
		colour := slices.IndexFunc(styled.Colours, func(colour styled.Colour) bool { return strings.EqualFold(string(colour), word) })
		switch {
		case word == "bold":
			style.Bold = true
		case word == "struck":
			style.Struck = true
		case word == "proof":
			style.Proof = true
		case colour >= 0:
			style.Colour = styled.Colours[colour]
		default:
			t.fail("a style is a colour, bold, struck or proof, not %.40q", word)
		}
	}
	return style
}

// EncodePost writes one post by itself, for the journal to keep.
func EncodePost(post sheet.Draft) string {
	w := &writer{}
	draftKeys(w, &post)
	return w.out.String()
}

// DecodePost reads what EncodePost wrote.
func DecodePost(text string) (sheet.Draft, error) {
	document, err := parse([]byte(text))
	if err != nil {
		return sheet.Draft{}, err
	}
	var post sheet.Draft
	if err := read(document, func(t table) { draftKeys(t, &post) }).err; err != nil {
		return sheet.Draft{}, err
	}
	return post, post.Validate()
}
