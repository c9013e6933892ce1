package gui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

var must = sheettest.Must

// player drives a window through Fyne's test driver, by what is on screen.
type player struct {
	*window

	t     testing.TB
	queue chan func()
}

func newPlayer(t testing.TB) *player { return launched(t, library.Library(t.TempDir())) }

func launched(t testing.TB, lib library.Library) *player { return launchedKnowing(t, lib, "") }

func launchedKnowing(t testing.TB, lib library.Library, known library.Known) *player {
	t.Helper()
	p, program := launching(t, lib, known)
	p.sitAt(program)
	return p
}

// launching starts the program, and leaves the player at no window yet.
func launching(t testing.TB, lib library.Library, known library.Known, files ...string) (*player, *program) {
	t.Helper()
	p := &player{t: t, queue: make(chan func(), 1<<16)}
	program := &program{Program: desk.Program{App: test.NewApp(), Docs: os.DirFS(".."), Library: lib, Later: func(f func()) { p.queue <- f }}, known: known}
	program.launch(files, program.applyTheme)
	if _, timed := t.(*testing.B); !timed { // a benchmark quits by itself, and must not keep its windows in memory
		t.Cleanup(func() { _ = program.finish() }) // some tests leave a file that cannot be saved
	}
	return p, program
}

func (p *player) sitAt(program *program) {
	p.window = program.windows[0]
	p.settle()
}

// restart quits and launches again.
func (p *player) restart() *player {
	p.t.Helper()
	p.menu("Quit")
	if len(p.program.windows) > 0 {
		p.t.Fatal("it did not quit:", p.screen())
	}
	must(p.t, p.program.finish())
	return launched(p.t, p.desk.Library)
}

// settle lets all work in the background finish.
func (p *player) settle() {
	for range 2 { // what finishes may start more
		p.drain()
		p.desk.AwaitBackground()
		p.drain()
		_ = p.desk.Session.Flush() // a failure shows in the window
	}
	p.redraw()
}

func (p *player) drain() {
	for len(p.queue) > 0 || p.desk.Waiting() {
		(<-p.queue)()
	}
}

// await lets a command that needs the disk finish.
func (p *player) await() {
	for p.desk.Waiting() {
		(<-p.queue)()
	}
}

func (p *player) front() *kit.View {
	if d := p.desk.TopDialog(); d != nil {
		return d.View
	}
	return p.desk.View
}

func (p *player) control(id string) fyne.CanvasObject {
	p.t.Helper()
	control := p.front().Control(id)
	if control == nil {
		p.t.Fatalf("there is no %q in: %s", id, p.screen())
	}
	return control
}

func (p *player) tap(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.control(id).(fyne.Tappable).Tapped(&fyne.PointEvent{})
		p.await()
	}
}

// fill types into each field named, as pairs of an ID and a text.
func (p *player) fill(pairs ...string) {
	p.t.Helper()
	for ; len(pairs) > 0; pairs = pairs[2:] {
		field := p.control(pairs[0]).(fyne.Focusable)
		p.fyne.Canvas().Focus(field)
		field.(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
		p.press(fyne.KeyBackspace)
		for _, r := range pairs[1] {
			field.TypedRune(r)
		}
		p.await()
	}
}

func (p *player) press(key fyne.KeyName) {
	if focused := p.fyne.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	} else {
		p.fyne.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
	p.await()
}

func (p *player) enter() { p.press(fyne.KeyReturn) }

// menu runs the first entry that begins with label.
func (p *player) menu(label string) {
	p.t.Helper()
	for _, menu := range p.fyne.MainMenu().Items {
		for _, item := range menu.Items {
			if strings.HasPrefix(item.Label, label) {
				item.Action()
				p.await()
				return
			}
		}
	}
	p.t.Fatalf("no menu has %q", label)
}

// choose picks from a dropdown.
func (p *player) choose(id, label string) {
	p.t.Helper()
	p.tap(id)
	for _, item := range p.fyne.Canvas().Focused().(*widget.PopUpMenu).Items {
		if strings.HasPrefix(p.textOf(item), label) {
			item.(fyne.Tappable).Tapped(&fyne.PointEvent{})
			return
		}
	}
	p.t.Fatalf("%s has no %q", id, label)
}

func (p *player) pasteText(text string) {
	p.desk.App.Clipboard().SetContent(text)
	p.menu("Paste a roller line")
}

func (p *player) screen() string { return p.textOf(p.front()) }

// textOf is all the text in an object, with single spaces.
func (p *player) textOf(whole fyne.CanvasObject) string {
	var words []string
	for _, object := range test.LaidOutObjects(whole) {
		words = append(words, strings.Fields(p.front().Reads(object))...)
	}
	return strings.Join(words, " ")
}

func (p *player) holds(what, text string, wanted []string) {
	p.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			p.t.Fatalf("%s lacks %q:\n%s", what, want, text)
		}
	}
}

func (p *player) sees(wanted ...string) {
	p.t.Helper()
	p.holds("the window", p.screen(), wanted)
}

func (p *player) copied(wanted ...string) {
	p.t.Helper()
	p.holds("the clipboard", p.desk.App.Clipboard().Content(), wanted)
}

// saved is the sheet as its file has it.
func (p *player) saved() *sheet.Sheet {
	p.t.Helper()
	p.settle()
	s, _, err := tomlfile.Load(p.desk.Session.Path())
	must(p.t, err)
	return &s
}

func (p *player) meetHound() {
	p.t.Helper()
	p.menu("Fight a new creature")
	p.fill("Name", "Shadow Hound", "To-Hit", "3+", "To-Defend", "4+", "Hit Points", "5", "Damage", "3")
	p.enter()
}

func (p *player) takeDamage(amount string, choices ...string) {
	p.t.Helper()
	p.menu("Take damage")
	p.fill("Damage", amount)
	p.tap(append(choices, "Apply and copy post")...)
}
