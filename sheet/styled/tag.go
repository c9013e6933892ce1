package styled

import "strings"

// Tag is one of RPoL's tags or bracket commands.
type Tag struct {
	// Name is in lower case, such as "b", "red" or "private".
	Name string
	// Begin and End are its code. A tag that stands alone, like a rule, has no End.
	Begin, End string
	Colour     Colour
}

// Bracketed reports whether the tag is a line such as "[Private to GM: …]", which the first "]" may end.
func (t *Tag) Bracketed() bool { return t.End == "]" }

// Hides reports whether the tag keeps its text from some readers.
func (t *Tag) Hides() bool { return t.Bracketed() || t.Name == "spoiler" }

// Cell reports whether the tag is a cell of a table, which holds its place even when empty.
func (t *Tag) Cell() bool { return t.Name == "td" || t.Name == "th" }

// angled is the tags that are written between < and >, by name.
var angled = func() map[string]*Tag {
	tags := map[string]*Tag{"hr": {Name: "hr", Begin: "<hr>"}}
	add := func(code string, colour Colour) {
		name := strings.ToLower(code)
		tags[name] = &Tag{Name: name, Begin: "<" + code + ">", End: "</" + code + ">", Colour: colour}
	}
	for name := range strings.FieldsSeq("b i u s sup sub small large smallcaps pre tt center quote spoiler table tr th td") {
		add(name, Plain)
	}
	for _, colour := range Colours {
		add(string(colour), colour)
	}
	return tags
}()

var boldTag, italicTag = angled["b"], angled["i"]

// squared is the tags that are written between [ and ], by name.
var squared = map[string]*Tag{
	"list": {Name: "list", Begin: "[list]", End: "[/list]"},
	"code": {Name: "code", Begin: "[code]", End: "[/code]"},
	"*":    {Name: "*", Begin: "[*]"},
}

// unmarked is the tag of speech that is set like the rest of the text.
var unmarked = &Tag{}

func (s Speech) tag() *Tag {
	if s == BoldSpeech {
		return boldTag
	}
	tag, known := angled[strings.ToLower(string(s))]
	if !known {
		return unmarked
	}
	return tag
}

// Nest is an open tag, inside those that were open before it. The nil Nest has none.
type Nest struct {
	*Tag

	Outer  *Nest
	depth  int
	opener mark
}

// Depth counts the open tags.
func (n *Nest) Depth() int {
	if n == nil {
		return 0
	}
	return n.depth
}

func (n *Nest) with(opener mark) *Nest {
	return &Nest{Tag: opener.tag, Outer: n, depth: n.Depth() + 1, opener: opener}
}

// without closes one tag. Those opened inside it stay open.
func (n *Nest) without(closed *Nest) *Nest {
	if n == closed {
		return n.Outer
	}
	return n.Outer.without(closed).with(n.opener)
}

func (n *Nest) find(wanted func(*Nest) bool) *Nest {
	for n != nil && !wanted(n) {
		n = n.Outer
	}
	return n
}

// Has reports whether a tag of that name is open.
func (n *Nest) Has(name string) bool {
	return n.find(func(open *Nest) bool { return open.Name == name }) != nil
}

// InBrackets reports whether a Bracketed tag is open.
func (n *Nest) InBrackets() bool {
	return n.find(func(open *Nest) bool { return open.Bracketed() }) != nil
}

// Hidden reports whether a tag that Hides is open.
func (n *Nest) Hidden() bool {
	return n.find(func(open *Nest) bool { return open.Hides() }) != nil
}

// Ink is the innermost colour.
func (n *Nest) Ink() Colour {
	coloured := n.find(func(open *Nest) bool { return open.Colour != Plain })
	if coloured == nil {
		return Plain
	}
	return coloured.Colour
}

// Cross goes from one nest to another: it ends the tags that only the first has, and then begins the others.
func Cross(from, to *Nest, end, begin func(*Nest)) {
	switch {
	case from == to:
	case from.Depth() >= to.Depth():
		end(from)
		Cross(from.Outer, to, end, begin)
	default:
		Cross(from, to.Outer, end, begin)
		begin(to)
	}
}
