package gui

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

var wanderers = flag.Int("wanderers", 2, "how many seeded runs of random gestures to make")

var (
	randomPastes = []string{
		sheettest.Line, sheettest.Line + "\n" + sheettest.Line, sheettest.MeleePost, "Secret Roll: Johann rolled 4 using 1d6.", "1,1,1", "6", "6,2", "",
		"Johann rolled 3,18 using 3d6,3d6 with rolls of 1,1,1,6,6,6.", "Round 2\n1. Mara (3)\n\nShadow Hound\nTo-Hit: 3+\nTo-Defend: 6+\nHP: 9\nDamage: 4",
	}
	randomTyping = []string{"0", "1", "3", "-2", "30", "9999", "x", "3,2,6", "Mara", "日本 🎲"}
	// These end the run, or reach outside its folder.
	avoided = []string{"Quit", "Print", "Show in folder", "Export PDF…", "Save a copy…", "Table settings…", "Zoom in", "Zoom out", "Actual size"}
)

func anyOf[T any](random *rand.Rand, of []T) T { return of[random.IntN(len(of))] }

func (p *player) wander(random *rand.Rand) {
	var controls []fyne.Focusable
	for _, object := range test.LaidOutObjects(p.front()) {
		if control, ok := object.(fyne.Focusable); ok {
			controls = append(controls, control)
		}
	}
	switch choice := random.IntN(20); {
	case p.desk.Covered() && p.fyne.Canvas().Overlays().Top() != fyne.CanvasObject(p.front()): // a dropdown
		for _, key := range append(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, 1+random.IntN(3)), fyne.KeyReturn) {
			p.press(key)
		}
	case choice < 3:
		if c := anyOf(random, p.menus.commands); c.run != nil && !slices.Contains(avoided, c.label) {
			p.invoke(c)
		}
	case choice < 5:
		p.pasteText(anyOf(random, randomPastes))
	case choice < 8:
		p.menu("Apply and copy")
	case choice < 9:
		p.press(fyne.KeyEscape)
	default:
		control := anyOf(random, controls)
		p.fyne.Canvas().Focus(control)
		if _, typed := control.(fyne.Shortcutable); !typed {
			p.press(fyne.KeySpace)
			return
		}
		for _, r := range anyOf(random, randomTyping) {
			control.TypedRune(r)
		}
	}
}

func TestRandomGesturesLeaveTheSheetSaved(t *testing.T) {
	for seed := range *wanderers {
		p, random := newPlayer(t), rand.New(rand.NewPCG(uint64(seed), 0))
		for range 500 {
			p.wander(random)
			p.drain()
		}
		saved := p.saved()
		saved.ID = p.desk.Sheet().ID // a copy's file keeps the original's until its first edit
		if string(tomlfile.Encode(*saved)) != string(tomlfile.Encode(*p.desk.Sheet())) {
			t.Fatalf("seed %d: the file differs from the window", seed)
		}
	}
}
