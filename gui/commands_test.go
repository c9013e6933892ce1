package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"roan/gui/parts"
	"roan/sheet"
	"roan/sheet/sheettest"
)

func keyName(shortcut fyne.Shortcut) string {
	keys := shortcut.(fyne.KeyboardShortcut)
	name := strings.Replace(string(keys.Key()), "Return", "Enter", 1)
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		return "Ctrl+Shift+" + name
	}
	return "Ctrl+" + name
}

func TestEveryShortcutIsItsOwnAndInTheManual(t *testing.T) {
	manual, taken := sheettest.Read(t, "../docs/shortcuts.md"), map[string]bool{}
	for _, group := range commands(newPlayer(t).window) {
		for _, c := range group.commands {
			if c.shortcut == nil {
				continue
			}
			name := keyName(c.shortcut)
			if taken[name] || !strings.Contains(manual, name+"**") && !strings.Contains(manual, name+",") {
				t.Errorf("%s (%s) is taken, or not in docs/shortcuts.md", name, c.label)
			}
			taken[name] = true
		}
	}
}

// No command may fail in any state, and Escape must close whatever it opens.
func TestEveryCommandInEveryState(t *testing.T) {
	slain := func(s *sheet.Sheet) sheet.Action {
		correct := s.Correction()
		correct.Slain[0] = true
		return correct
	}
	for state, enter := range map[string]func(*player){
		"awake":         func(p *player) { p.desk.Do(sheet.PassTime{Hours: 100}) },
		"asleep":        func(p *player) { p.desk.Do(sheet.BeginSleep{Into: 2}) },
		"Lost":          func(p *player) { p.desk.Do(sheet.BeginSleep{Into: 2}); p.desk.Do(sheet.Interrupt{}) },
		"between lives": func(p *player) { p.desk.Do(slain(p.desk.Sheet())) },
		"dead":          func(p *player) { p.desk.Do(sheet.SetMindGap{}) },
		"a GM":          func(p *player) { p.files.Create("Table", sheet.NewGM("Table")) },
	} {
		p := newPlayer(t)
		enter(p)
		p.fyne.Resize(fyne.NewSize(700, 500))
		p.fyne.Resize(fyne.NewSize(1280, 720))
		for _, group := range commands(p.window) {
			for _, c := range group.commands {
				// These end the window, change the state, or reach outside the test.
				if c.run == nil || c.needsRoan && p.desk.Sheet().Kind == sheet.GM || slices.Contains([]string{"Quit", "Undo", "Print", "Show in folder", "Zoom in", "Zoom out", "Actual size"}, c.label) {
					continue
				}
				p.invoke(c)
				p.await()
				p.press(fyne.KeyEscape)
				if p.desk.Covered() {
					t.Fatalf("%s, %s: Escape left %s", state, c.label, p.screen())
				}
			}
		}
		p.settle()
	}
}

func TestHelpComesFromTheManual(t *testing.T) {
	p := newPlayer(t)
	p.menu("Rules in brief")
	p.sees("ACC is Accuracy")
	p.tap("Rulings")
	p.sees("To Hit adds ACC, by default.")
	p.tap("Shortcuts")
	p.sees(parts.ShortcutKey + "+V")
}
