package gui

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"roan/gui/bench/campaign"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"

	"fyne.io/fyne/v2"
)

func rollerLine(i int) string {
	faces := []int{1 + rand.IntN(6), 1 + rand.IntN(6), 1 + rand.IntN(6)}
	return fmt.Sprintf("1:%02d, Today: Johann%d rolled %d using 3d6 with rolls of %s.", i%60, i, rules.Sum(faces), rules.List(faces))
}

func typing(p *player, id string) step {
	field := p.control(id).(fyne.Focusable)
	p.fyne.Canvas().Focus(field)
	return func(int, func()) { field.TypedRune(rune("abcdefghij  "[rand.IntN(12)])) }
}

var gestures = []gesture{
	{"paste a roll", func(p *player, _ int) step {
		p.roll.SetTarget("Colossus")
		return func(i int, _ func()) { p.pasteText(rollerLine(i)) }
	}},
	{"apply and copy", func(p *player, _ int) step {
		p.roll.SetTarget("Colossus")
		return func(i int, start func()) {
			if i > 0 {
				p.desk.Close(p.desk.TopDialog()) // of the parts of a long post
				p.menu("Undo")                   // brings the long draft back
			}
			p.pasteText(rollerLine(i))
			start()
			p.menu("Apply and copy")
		}
	}},
	{"take damage", func(p *player, _ int) step {
		return func(_ int, start func()) {
			p.desk.Close(p.desk.TopDialog())
			p.menu("Take damage")
			p.fill("Damage", "2")
			p.tap("On ACC")
			start()
			p.enter()
		}
	}},
	{"undo and redo", func(p *player, _ int) step {
		return func(i int, _ func()) { p.menu([]string{"Undo", "Redo"}[i/25%2]) }
	}},
	{"change tab", func(p *player, _ int) step {
		return func(i int, _ func()) { p.tap(p.tabs()[i%len(p.tabs())].String() + " tab") }
	}},
	{"type a name", func(p *player, _ int) step {
		key := typing(p, "Player")
		return func(i int, start func()) {
			if i%20 == 0 {
				p.fill("Player", "")
			}
			start()
			key(i, start)
		}
	}},
	{"type in the long note", func(p *player, _ int) step {
		p.tap("Notes tab")
		return typing(p, "Text of note 1")
	}},
	{"type in one long paragraph", func(p *player, _ int) step {
		p.menu("Write")
		p.desk.Do(sheet.WriteProse{Text: strings.Join(strings.Fields(p.desk.Sheet().Draft.Parts[0].Text), " ")})
		return typing(p, "Story 1")
	}},
	{"search the journal", func(p *player, _ int) step {
		p.menu("Search the journal")
		return func(i int, start func()) {
			const query = "colossus takes 3 hp"
			if i%len(query) == 0 {
				p.fill("Search", "")
			}
			start()
			p.fyne.Canvas().Focused().TypedRune(rune(query[i%len(query)]))
		}
	}},
	{"switch character", func(p *player, _ int) step {
		return func(_ int, start func()) {
			p.files.OpenPath(p.desk.Library.Paths()[2])
			p.await()
			p.menu("Switch character")
			p.settle()
			start()
			p.enter()
		}
	}},
	{"open a file", func(p *player, _ int) step {
		johann := p.desk.Session.Path()
		return func(_ int, start func()) {
			p.files.OpenPath(p.desk.Library.Paths()[2])
			p.settle()
			start()
			p.files.OpenPath(johann)
			p.await()
		}
	}},
	{"open the switcher", func(p *player, _ int) step {
		return func(_ int, start func()) {
			p.press(fyne.KeyEscape)
			p.settle()
			start()
			p.menu("Switch character")
		}
	}},
	{"copy the sheet", func(p *player, _ int) step {
		return func(_ int, start func()) {
			p.press(fyne.KeyEscape)
			start()
			p.menu("Copy sheet")
		}
	}},
	{"type in the draft", func(p *player, _ int) step {
		p.menu("Write")
		return typing(p, "Story 3")
	}},
	{"type beside a roll", func(p *player, _ int) step {
		p.pasteText(rollerLine(0))
		p.menu("Write")
		return typing(p, "Story 3")
	}},
	{"scroll the draft", func(p *player, _ int) step {
		p.menu("Write")
		scroller := p.control("scroll Draft").(fyne.Scrollable)
		return func(i int, _ func()) {
			scroller.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: float32(40 - i/20%2*80)}})
		}
	}},
	{"resize while writing", func(p *player, _ int) step {
		p.menu("Write")
		return func(i int, _ func()) { p.fyne.Resize(fyne.NewSize(float32(1279-5*i), 720)) }
	}},
	{"open earlier versions", func(p *player, _ int) step {
		return func(_ int, start func()) {
			p.press(fyne.KeyEscape)
			start()
			p.menu("Earlier versions")
			p.await()
		}
	}},
	{"look at a version", func(p *player, _ int) step {
		p.menu("Earlier versions")
		p.await()
		return func(i int, _ func()) {
			p.tap(fmt.Sprint("Version ", 2+i%5))
			p.await()
		}
	}},
	{"paste a page", func(p *player, scale int) step { return pasting(p, pageLength*scale) }},
	{"paste 1000 messages", func(p *player, _ int) step { return pasting(p, 1000) }},
	{"tick a row", func(p *player, scale int) step {
		pasting(p, pageLength*scale)(0, func() {})
		return func(int, func()) { p.tap("Row #3 tick") }
	}},
	{"take a page", func(p *player, scale int) step {
		paste := pasting(p, pageLength*scale)
		return func(i int, start func()) {
			if i > 0 {
				p.menu("Undo")
			}
			paste(i, start)
			start()
			p.pasted.Take()
			p.redraw()
		}
	}},
	{"turn to the party", func(p *player, _ int) step {
		openTable(p)
		return func(_ int, start func()) {
			p.tap("Notes tab")
			start()
			p.tap("Party tab")
		}
	}},
	{"pass a day for the party", func(p *player, _ int) step {
		openTable(p)
		return func(i int, start func()) {
			if i > 0 {
				p.menu("Undo")
			}
			p.menu("Time passes")
			p.fill("Days", "1")
			start()
			p.enter()
		}
	}},
}

func openTable(p *player) {
	p.files.OpenPath(filepath.Join(string(p.desk.Library), campaign.Table+library.Ext))
	p.settle()
}

// pageLength is how many messages RPoL puts on a page.
const pageLength = 25

// pasting opens the GM's file, and pastes a new page at each step.
func pasting(p *player, messages int) step {
	openTable(p)
	return func(_ int, start func()) {
		page := campaign.Page(messages, rand.Uint64())
		start()
		p.pasteText(page)
		p.await()
		if !p.pasted.HasNews() {
			p.t.Fatal("nothing was read:", p.screen())
		}
	}
}
