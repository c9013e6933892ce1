package gui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/sheettest"
)

// sizes are a whole screen, halves of one, the least at a zoom of 1, and what zooms of 2 and 3 leave of those.
var sizes = []fyne.Size{
	{Width: 1280, Height: 694}, {Width: 1100, Height: 694}, {Width: 960, Height: 694}, {Width: 680, Height: 694},
	{Width: 640, Height: 574}, {Width: 640, Height: 334}, {Width: 426, Height: 214}, {Width: 320, Height: 274},
}

func (p *player) resize(size fyne.Size) {
	p.fyne.Resize(size)
	if top := p.desk.TopDialog(); top != nil {
		top.View.Resize(size) // the test driver leaves overlays as they were
	}
	p.redraw()
}

func overlap(a, b fyne.CanvasObject, slack float32) bool {
	from := fyne.NewPos(max(a.Position().X, b.Position().X), max(a.Position().Y, b.Position().Y))
	endA, endB := a.Position().Add(a.Size()), b.Position().Add(b.Size())
	return min(endA.X, endB.X)-from.X > slack && min(endA.Y, endB.Y)-from.Y > slack
}

// misfits lists what in a widget sticks out sideways, is cut to nothing, or lies on something else.
func misfits(view *kit.View, whole fyne.Widget) []string {
	const overhang = 9 // a line of text has room round it for ink outside its letters
	var (
		found           []string
		texts, controls []fyne.CanvasObject
	)
	for _, object := range test.WidgetRenderer(whole).Objects() {
		if strings.HasPrefix(fmt.Sprintf("%T", object), "*widget.") { // Fyne's own scroll bars and shadows
			continue
		}
		text := view.Reads(object)
		name := fmt.Sprintf("%T %q at %v", object, text, object.Position())
		if left := object.Position().X; object.Visible() && (left < -overhang || left+object.Size().Width > whole.Size().Width+overhang) {
			found = append(found, name+" sticks out")
		}
		_, isControl := object.(fyne.Focusable)
		inner, isWidget := object.(fyne.Widget)
		switch {
		case text != "":
			if strings.HasSuffix(text, "…") && utf8.RuneCountInString(text) < 5 {
				found = append(found, name+" is cut")
			}
			if slices.ContainsFunc(texts, func(other fyne.CanvasObject) bool { return overlap(object, other, overhang+3) }) {
				found = append(found, name+" is on other text")
			}
			texts = append(texts, object)
		case isControl:
			if object.Size().Width < 12 || slices.ContainsFunc(controls, func(other fyne.CanvasObject) bool { return overlap(object, other, 4) }) {
				found = append(found, name+" is squeezed, or on another control")
			}
			controls = append(controls, object)
		case isWidget:
			found = append(found, misfits(view, inner)...)
		}
	}
	return found
}

func (p *player) fitsEverySize(what string) {
	p.t.Helper()
	p.quiet()
	for _, size := range sizes {
		// What is scrolled out of sight is not drawn, so each width is tried tall as well.
		for _, height := range []float32{size.Height, 3000} {
			p.resize(fyne.NewSize(size.Width, height))
			if found := misfits(p.front(), p.front()); found != nil {
				p.t.Errorf("%s at %.0f×%.0f:\n%s", what, size.Width, height, strings.Join(found[:min(len(found), 4)], "\n"))
				break
			}
		}
	}
	p.resize(sizes[0])
}

// quiet takes away any toast, which lies on the header on purpose.
func (p *player) quiet() {
	p.desk.Say("")
	p.redraw()
}

// inAFight is a player with an injury, a debt, a creature and a roll whose damage must be placed.
func inAFight(t *testing.T) *player {
	t.Helper()
	p := newPlayer(t)
	p.desk.Do(sheet.PassTime{Hours: 72})
	p.desk.Do(sheet.PutFighter{Fighter: sheet.Fighter{Name: "Mara"}})
	p.meetHound()
	p.pasteText(sheettest.Line)
	p.settle()
	return p
}

func TestEveryTabAndDialogReflows(t *testing.T) {
	p := inAFight(t)
	// These end the window, change the state, or reach outside the test.
	avoided := []string{"Quit", "Undo", "Print", "Show in folder", "Zoom in", "Zoom out", "Actual size", "Duplicate", "End the fight"}
	seen := map[string]bool{}
	for _, c := range p.menus.commands {
		if c.run == nil || slices.Contains(avoided, c.label) {
			continue
		}
		p.desk.App.Clipboard().SetContent("")
		p.invoke(c)
		p.settle()
		if screen := p.screen(); !seen[screen] {
			seen[screen] = true
			p.fitsEverySize(c.label)
		}
		p.desk.CloseAll()
	}
}

func TestTheWholeSheetReflowsInEveryState(t *testing.T) {
	p := inAFight(t)
	p.desk.Do(sheet.SetName{Name: "Johann Wolfgang of the Third Tower"})
	p.desk.Do(sheet.SetTitle{Slot: 1, Title: "The Unreasonably Vicious and Long-Winded"})
	slain := p.desk.Sheet().Correction()
	slain.Slain[2] = true
	for _, action := range []sheet.Action{slain, sheet.BeginSleep{Into: 2}, sheet.Interrupt{}} {
		p.desk.Do(action)
		p.fitsEverySize(fmt.Sprintf("%T", action))
	}
	p.resize(sizes[3])
	p.tap("Powers and gear")
	p.fitsEverySize("powers and gear")
}

func (p *player) inSight(id string) bool {
	p.t.Helper()
	control := p.control(id)
	at := p.desk.App.Driver().AbsolutePositionForObject(control)
	return at.Y >= 0 && at.Y+control.Size().Height <= p.fyne.Canvas().Size().Height
}

func TestHalfAScreenShowsTheWholeJob(t *testing.T) {
	for _, size := range sizes[3:5] {
		p := newPlayer(t)
		p.resize(size)
		p.meetHound()
		p.pasteText(sheettest.Line)
		p.tap("On INT")
		if hasStrip := p.front().Control("Test DUR") != nil; hasStrip != (size.Height > 600) {
			t.Errorf("at %v the strip is shown: %v", size, hasStrip)
		}
		if p.front().Control("scroll Roll") != nil {
			t.Errorf("at %v the roll panel scrolls", size)
		}
		for _, id := range []string{"Take damage", "Melee", "Dice", "On SPD", "Apply and copy"} {
			if !p.inSight(id) {
				t.Errorf("at %v %s is out of sight", size, id)
			}
		}
		p.sees("(To Hit) DIE 3")
		p.tap("Apply and copy", "Identity 3")
		p.sees("ACC · DIS −1", "Copy again")
		p.tap("Identity 1", "Test DUR")
		p.sees("MOD 0 with DIS")
	}
}

func TestAToastCoversNoButton(t *testing.T) {
	p := newPlayer(t)
	driver := p.desk.App.Driver()
	for _, size := range sizes[:5] {
		for _, words := range []int{2, 12, 30} {
			p.desk.Say(strings.Repeat("toast ", words))
			p.resize(size)
			for _, object := range test.LaidOutObjects(p.front()) {
				for _, id := range []string{"Take damage", "Copy bio", "Other dice tab", "Apply and copy"} {
					button := p.control(id)
					if strings.Contains(p.front().Reads(object), "toast") && driver.AbsolutePositionForObject(button) == button.Position() && overlap(object, button, 0) {
						t.Errorf("at %v, %d words cover %s", size, words, id)
					}
				}
			}
		}
	}
}

func TestApplyStaysPutAsAFaultIsMended(t *testing.T) {
	for command, field := range map[string]string{"Take damage": "Damage", "Time passes": "Days"} {
		p := newPlayer(t)
		p.resize(sizes[3])
		p.menu(command)
		applyAt := func() fyne.Position { return p.control(p.desk.TopDialog().OK).Position() }
		before := applyAt()
		for _, typed := range []string{"x", "3", "1"} {
			p.fill(field, typed)
			if applyAt() != before {
				t.Errorf("%s: with %q it moved from %v to %v", command, typed, before, applyAt())
			}
		}
	}
}
