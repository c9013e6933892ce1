package gui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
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
		p.roll.SetTarget("Colossus")
		return func(i int, _ func()) { p.pasteText(rollerLine(i)) }
	}},
	{"apply and copy", func(p *player) func(int, func()) {
		p.roll.SetTarget("Colossus")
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
		return func(i int, _ func()) { p.menu([]string{"Undo", "Redo"}[i/25%2]) }
	}},
	{"change tab", func(p *player) func(int, func()) {
		return func(i int, _ func()) { p.tap(p.tabs()[i%len(p.tabs())].String() + " tab") }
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
	{"type in a full post", func(p *player) func(int, func()) {
		longDraft(p, 8)
		return typing(p, "Story 1")
	}},
	{"type in a full post of one paragraph", func(p *player) func(int, func()) {
		longDraft(p, 750)
		return typing(p, "Story 1")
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
		return func(_ int, start func()) {
			p.files.OpenPath(p.desk.Library.Paths()[1])
			p.await()
			p.menu("Switch character")
			p.settle()
			start()
			p.enter()
		}
	}},
	{"open a file", func(p *player) func(int, func()) {
		johann := p.desk.Session.Path()
		return func(_ int, start func()) {
			p.files.OpenPath(p.desk.Library.Paths()[1])
			p.settle()
			start()
			p.files.OpenPath(johann)
			p.await()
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

// sitting launches on a library, and times a run of one gesture.
func (g gesture) sitting(b *testing.B, lib library.Library) (took []time.Duration) {
	b.Helper()
	p := launched(b, lib)
	step := g.ready(p)
	for i := range 100 {
		began := time.Now()
		step(i, func() { began = time.Now() })
		took = append(took, time.Since(began))
		p.drain()
		p.desk.Session.Sync()
	}
	p.desk.Close(p.desk.TopDialog())
	p.menu("Quit")
	must(b, p.program.finish())
	return took
}

// BenchmarkGesture times a gesture up to updated widgets, with the saver at work behind it. Painting is not in it.
// The two sizes take turns, so that a change in the machine's speed falls on both.
func BenchmarkGesture(b *testing.B) {
	sizes := []struct {
		name  string
		scale int
		lib   library.Library
	}{{"usual", 1, library.Library(b.TempDir())}, {"tenfold", 10, library.Library(b.TempDir())}}
	for _, size := range sizes {
		must(b, campaign.Fill(size.lib, size.scale, rand.Uint64()))
	}
	for _, g := range gestures {
		b.Run(g.name, func(b *testing.B) {
			took := make([][]time.Duration, len(sizes))
			for b.Loop() {
				for i, size := range sizes {
					lib := b.TempDir()
					must(b, os.CopyFS(lib, os.DirFS(string(size.lib))))
					must(b, library.Library(lib).SavePreferences(library.Preferences{Recent: []string{filepath.Join(lib, "Johann.toml")}}))
					took[i] = append(took[i], g.sitting(b, library.Library(lib))...)
				}
			}
			b.ReportMetric(0, "ns/op")
			for i, size := range sizes {
				slices.Sort(took[i])
				b.ReportMetric(took[i][len(took[i])/2].Seconds()*1000, size.name+"-median-ms")
				b.ReportMetric(took[i][len(took[i])*99/100].Seconds()*1000, size.name+"-p99-ms")
			}
		})
	}
}
