// Package help shows pages of the manual, and About.
package help

import (
	"io/fs"
	"strings"

	"roan/export/manual"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
)

var helpPages = map[string]string{manual.Rules: "Rules", manual.Rulings: "Rulings", manual.Shortcuts: "Shortcuts"}

// Open shows a page of the manual.
func Open(d *desk.Desk, page string) {
	pages := map[string][]manual.Section{}
	for name := range helpPages {
		sections, err := manual.Read(d.Docs, name)
		if err != nil {
			d.Refuse(err)
			return
		}
		pages[name] = sections
	}
	d.Open(&desk.Dialog{Title: "Help", Width: 700, Focus: helpPages[page], Body: func() kit.Node {
		return kit.Column(parts.Gap,
			kit.Segments([]string{manual.Rules, manual.Rulings, manual.Shortcuts}, page, func(page string) string { return helpPages[page] }, kit.Set(&page)),
			kit.Grow(kit.Scroll{ID: page, Child: helpPage(pages[page]), Height: min(470, max(d.View.Size().Height-190, 80))}))
	}})
}

func helpPage(sections []manual.Section) kit.Node {
	page := kit.Column(5)
	for i, section := range sections {
		page.Add(kit.When(i > 0, kit.Pad(0, 4, kit.Text(section.Heading).Serif().Size(16).Ink(kit.Accent))))
		for _, paragraph := range section.Paragraphs {
			text := kit.Rich(parts.Strong(strings.ReplaceAll(paragraph.Lead, "Ctrl", parts.ShortcutKey)), kit.Span{Text: paragraph.Text}).Wrap()
			page.Add(kit.Row(8, kit.When(paragraph.Listed, kit.Text("•").Ink(kit.Muted)), kit.Grow(text)).Top())
		}
	}
	return page
}

// About shows the version and the credits.
func About(d *desk.Desk) {
	notices, err := fs.ReadFile(d.Docs, "NOTICES.txt")
	if err != nil {
		d.Refuse(err)
		return
	}
	lines := strings.Split(string(notices), "\n")
	list := kit.List{Count: len(lines), RowHeight: 16, Row: func(i int) kit.Node { return kit.Text(lines[i]).Size(11).Ink(kit.Muted) }}
	d.Open(&desk.Dialog{Title: "Roan " + d.App.Metadata().Version, Width: 680, Body: func() kit.Node {
		return kit.Column(parts.Gap,
			parts.Prose("An unofficial character sheet for 3DIE6 as it is played on RPoL in Darkness: Evermore, which adapts Kristopher McClanahan's zine of 2021."),
			parts.Aside("Your characters are in "+string(d.Library)+". Roan never connects to the network."),
			parts.Labelled("Fonts and libraries", parts.Well(kit.Scroll{ID: "Notices", Height: 240, Child: list})))
	}})
}
