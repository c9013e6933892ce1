package gui

import (
	"io/fs"
	"strings"

	"roan/export/manual"
	"roan/gui/kit"
)

var helpPages = map[string]string{manual.Rules: "Rules", manual.Rulings: "Rulings", manual.Shortcuts: "Shortcuts"}

func (w *window) helpDialog(page string) {
	pages := map[string][]manual.Section{}
	w.open(&dialog{title: "Help", width: 700, focus: helpPages[page], body: func() kit.Node {
		if pages[page] == nil {
			sections, err := manual.Read(w.docs, page)
			if err != nil {
				return warning(sentence(err))
			}
			pages[page] = sections
		}
		return kit.Column(gap,
			kit.Segments([]string{manual.Rules, manual.Rulings, manual.Shortcuts}, page, func(page string) string { return helpPages[page] }, kit.Set(&page)),
			kit.Grow(kit.Scroll{ID: page, Child: helpPage(pages[page]), Height: 470}))
	}})
}

func helpPage(sections []manual.Section) kit.Node {
	page := kit.Column(5)
	for i, section := range sections {
		page.Add(kit.When(i > 0, kit.Pad(0, 4, kit.Text(section.Heading).Serif().Size(16).Ink(kit.Accent))))
		for _, paragraph := range section.Paragraphs {
			text := kit.Rich(strong(strings.ReplaceAll(paragraph.Lead, "Ctrl", shortcutKey)), kit.Span{Text: paragraph.Text}).Wrap()
			page.Add(kit.Row(8, kit.When(paragraph.Listed, kit.Text("•").Ink(kit.Muted)), kit.Grow(text)).Top())
		}
	}
	return page
}

func (w *window) aboutDialog() {
	notices, err := fs.ReadFile(w.docs, "NOTICES.txt")
	if err != nil {
		w.refuse(err)
		return
	}
	lines := strings.Split(string(notices), "\n")
	w.open(&dialog{title: "Roan " + w.app.Metadata().Version, width: 680, body: func() kit.Node {
		return kit.Column(gap,
			prose("An unofficial character sheet for 3DIE6 as it is played on RPoL in Darkness: Evermore, which adapts Kristopher McClanahan's zine of 2021."),
			aside("Your characters are in "+string(w.library)+". Roan never connects to the network."),
			labelled("Fonts and libraries", well(kit.Scroll{ID: "Notices", Height: 240, Child: kit.List{Count: len(lines), RowHeight: 16, Row: func(i int) kit.Node {
				return kit.Text(lines[i]).Size(11).Ink(kit.Muted)
			}}})))
	}})
}
