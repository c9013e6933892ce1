// Package manual reads a page of the docs, so that Help and the PDF's rules
// reference show the same words as the manual.
package manual

import (
	"io/fs"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// The pages that are built into Roan.
const (
	Rules     = "docs/rules.md"
	Rulings   = "docs/rulings.md"
	Shortcuts = "docs/shortcuts.md"
)

// Section is a heading with its paragraphs. A page's first section has its title.
type Section struct {
	Heading    string
	Paragraphs []Paragraph
}

// Paragraph is prose or an item of a list. Lead is the bold words that it begins with.
type Paragraph struct {
	Lead, Text string
	Listed     bool
}

// Read reads a page made of headings, paragraphs and flat lists.
func Read(docs fs.FS, page string) ([]Section, error) {
	source, err := fs.ReadFile(docs, page)
	if err != nil {
		return nil, err
	}
	var sections []Section
	err = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch kind := node.Kind(); {
		case !entering:
		case kind == ast.KindHeading:
			sections = append(sections, Section{Heading: words(node, source)})
		case (kind == ast.KindParagraph || kind == ast.KindTextBlock) && sections != nil:
			paragraph := Paragraph{Listed: node.Parent().Kind() == ast.KindListItem}
			if first := node.FirstChild(); first.Kind() == ast.KindEmphasis {
				paragraph.Lead = words(first, source)
			}
			paragraph.Text = strings.TrimPrefix(words(node, source), paragraph.Lead)
			last := &sections[len(sections)-1]
			last.Paragraphs = append(last.Paragraphs, paragraph)
		}
		return ast.WalkContinue, nil
	})
	return sections, err
}

func words(node ast.Node, source []byte) string {
	var all strings.Builder
	if leaf, ok := node.(*ast.Text); ok {
		all.Write(leaf.Value(source))
		if leaf.SoftLineBreak() {
			all.WriteByte(' ')
		}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(words(child, source))
	}
	return all.String()
}
