package gui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"roan/gui/bench/campaign"
	"roan/rules"
	"roan/sheet/library"
)

// gesture gets a player ready, and returns the step to time. A step may begin with untimed work, before it calls start.
type gesture struct {
	name  string
	ready func(p *player) (step func(i int, start func()))
}

func rollerLine(i int) string {
	faces := []int{1 + rand.IntN(6), 1 + rand.IntN(6), 1 + rand.IntN(6)}
	return fmt.Sprintf("1:%02d, Today: Johann%d rolled %d using 3d6 with rolls of %s.", i%60, i, rules.Sum(faces), rules.List(faces))
}

func typing(p *player, id string) func(int, func()) {
	field := p.control(id).(fyne.Focusable)
	p.fyne.Canvas().Focus(field)
	return func(int, func()) { field.TypedRune(rune("abcdefghij  "[rand.IntN(12)])) }
}

var gestures = []gesture{
	{"paste a roll", func(p *player) func(int, func()) {
		p.setTarget("Colossus")
		return func(i int, _ func()) { p.pasteText(rollerLine(i)) }
	}},
	{"apply and copy", func(p *player) func(int, func()) {
		p.setTarget("Colossus")
		return func(i int, start func()) {
			p.pasteText(rollerLine(i))
			start()
			p.menu("Apply and copy")
		}
	}},
	{"take damage", func(p *player) func(int, func()) {
		return func(_ int, start func()) {
			p.menu("Take damage")
			p.fill("Damage", "2")
			p.tap("On ACC")
			start()
			p.enter()
		}
	}},
	{"undo and redo", func(p *player) func(int, func()) {
		return func(i int, _ func()) { p.menu([]string{"Undo", "Redo"}[i/100%2]) }
	}},
	{"change tab", func(p *player) func(int, func()) {
		return func(i int, _ func()) { p.tap(tabs[i%len(tabs)].String() + " tab") }
	}},
	{"type a name", func(p *player) func(int, func()) {
		key := typing(p, "Player")
		return func(i int, start func()) {
			if i%20 == 0 {
				p.fill("Player", "")
			}
			start()
			key(i, start)
		}
	}},
	{"type in the long note", func(p *player) func(int, func()) {
		p.tap("Notes tab")
		return typing(p, "Text of note 1")
	}},
	{"search the journal", func(p *player) func(int, func()) {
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
	{"switch character", func(p *player) func(int, func()) {
		p.openPath(p.library.Paths()[1])
		p.await()
		return func(_ int, start func()) {
			p.menu("Switch character")
			p.settle()
			start()
			p.enter()
		}
	}},
	{"open the switcher", func(p *player) func(int, func()) {
		return func(_ int, start func()) {
			p.press(fyne.KeyEscape)
			p.settle()
			start()
			p.menu("Switch character")
		}
	}},
	{"paste a stat block", func(p *player) func(int, func()) {
		p.tap("Encounter tab")
		return func(i int, start func()) {
			p.enter()
			start()
			p.pasteText(strings.Repeat(fmt.Sprintf("Hound\nTo-Hit: 3+\nTo-Defend: 4+\nHP: %d\nDamage: 3\n", i+1), 4))
		}
	}},
	{"copy the sheet", func(p *player) func(int, func()) {
		return func(_ int, start func()) {
			p.press(fyne.KeyEscape)
			start()
			p.menu("Copy sheet")
		}
	}},
}

// BenchmarkGesture times a gesture up to updated widgets, with the saver at work behind it. Painting is not in it.
func BenchmarkGesture(b *testing.B) {
	for _, g := range gestures {
		for _, scale := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", g.name, scale), func(b *testing.B) {
				lib := library.Library(b.TempDir())
				must(b, campaign.Fill(lib, scale, rand.Uint64()))
				p := launched(b, lib)
				step := g.ready(p)
				var took []time.Duration
				for b.Loop() {
					began := time.Now()
					step(len(took), func() { began = time.Now() })
					took = append(took, time.Since(began))
					p.drain()
					p.session.Sync()
				}
				slices.Sort(took)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
			})
		}
	}
}
