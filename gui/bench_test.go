package gui

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"roan/gui/bench/campaign"
	"roan/sheet/library"
)

var campaigns = flag.String("campaigns", "", "a folder with the libraries usual and tenfold, to save filling them")

// gesture gets a player ready at some times the usual size, and returns the step to time.
type gesture struct {
	name  string
	ready func(p *player, scale int) step
}

// step may begin with untimed work, before it calls start.
type step func(i int, start func())

// sitting launches on a copy of a library, and times a gesture 100 times, or as often as fits in a second.
func (g gesture) sitting(b *testing.B, filled string, scale int) (took []time.Duration) {
	b.Helper()
	folder := b.TempDir()
	must(b, os.CopyFS(folder, os.DirFS(filled)))
	lib := library.Library(folder)
	must(b, lib.SavePreferences(library.Preferences{Recent: []string{filepath.Join(folder, "Johann.toml")}}))
	p := launched(b, lib)
	step := g.ready(p, scale)
	end := time.Now().Add(time.Second)
	for i := 0; i < 100 && time.Now().Before(end); i++ {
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
	}{{"usual", 1}, {"tenfold", 10}}
	folder := cmp.Or(*campaigns, b.TempDir())
	if *campaigns == "" {
		for _, size := range sizes {
			must(b, campaign.Fill(library.Library(filepath.Join(folder, size.name)), size.scale, rand.Uint64()))
		}
	}
	for _, g := range gestures {
		b.Run(g.name, func(b *testing.B) {
			took := make([][]time.Duration, len(sizes))
			for b.Loop() {
				for i, size := range sizes {
					took[i] = append(took[i], g.sitting(b, filepath.Join(folder, size.name), size.scale)...)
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
