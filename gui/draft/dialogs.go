package draft

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/postpane"
	"roan/sheet"
	"roan/sheet/styled"
)

// knownReaders are the GM, the other Roans in the fight, and whoever was written to lately.
func (p *Page) knownReaders() []string {
	s := p.desk.Sheet()
	names := []string{sheet.TheGM}
	add := func(name string) {
		known := slices.ContainsFunc(names, func(other string) bool { return sheet.SameName(name, other) })
		if name != "" && !known && !sheet.SameName(name, s.Name) && len(names) < 12 {
			names = append(names, name)
		}
	}
	for _, part := range slices.Concat(s.Draft.Parts, s.Last.Parts) {
		add(part.To)
	}
	for _, fighter := range s.Encounter.Roans {
		add(fighter.Name)
	}
	return names
}

func (p *Page) readerItems(choose func(reader string)) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, name := range p.knownReaders() {
		items = append(items, p.desk.View.Item("Private to "+readersName(name), func() { choose(name) }))
	}
	return append(items, p.desk.View.Item("Private to a player…", func() { p.readerDialog(choose) }))
}

func (p *Page) readerDialog(choose func(reader string)) {
	name := ""
	dialog := &desk.Dialog{Title: "Private to a player", Width: 440, OK: "Make it private", Focus: "Name"}
	dialog.Body = func() kit.Node {
		input := kit.Input{ID: "Name", Value: name, Hint: "Mara", Limit: sheet.MaxLine, OnChange: kit.Set(&name)}
		return kit.Column(8,
			parts.Labelled("Their character's name", kit.Field{Input: input}),
			parts.Aside("Spell it as RPoL does. Put commas between several names. The GM reads every private line."))
	}
	dialog.Check = func() error { return sheet.CheckReaders(name) }
	dialog.Accept = func() {
		p.desk.Close(dialog)
		choose(strings.TrimSpace(name))
	}
	p.desk.Open(dialog)
}

// SpeechDialog chooses the colour of each Identity's speech.
func (p *Page) SpeechDialog() {
	voice, chosen := p.desk.Sheet().Voice(), p.desk.Sheet().Speeches()
	dialog := &desk.Dialog{Title: "The colour of speech", Width: 700, OK: "Use these"}
	dialog.Body = func() kit.Node {
		var swatches []kit.Node
		for _, speech := range styled.Speeches() {
			swatches = append(swatches, swatch(speech, speech == chosen.Speech[voice], func() { chosen.Speech[voice] = speech }))
		}
		return kit.Column(parts.Gap,
			p.voices(voice, kit.Set(&voice)),
			kit.Grid(4, 90, swatches...),
			parts.Aside("Shades follow each reader's theme on RPoL. Most games keep orange for dice and out-of-character talk."))
	}
	p.desk.OpenForm(dialog, func() (sheet.Action, error) { return chosen, nil }, nil)
}

func (p *Page) voices(chosen sheet.Slot, choose func(sheet.Slot)) kit.Node {
	s := p.desk.Sheet()
	if s.Kind == sheet.GM {
		return nil
	}
	name := func(slot sheet.Slot) string {
		if slot == sheet.NoSlot {
			return "While Lost"
		}
		return kit.Short(s.Identity(slot).Title, 18)
	}
	return kit.Segments(append(sheet.Slots[:], sheet.NoSlot), chosen, name, choose)
}

func swatch(speech styled.Speech, chosen bool, choose func()) kit.Node {
	text := kit.Passage{Size: 13}
	style := speechStyle(speech)
	style.Bold, style.Centred = speech == styled.BoldSpeech, true
	text.Add(fmt.Sprintf("“%s%s”", strings.ToUpper(string(speech[:1])), speech[1:]), style)
	look := parts.Picked(chosen, 2, 5)
	look.Fill = kit.Well
	return kit.Button{ID: string(speech), Look: look, Content: text, Choice: true, OnTap: choose}
}

// ThreadDialog asks for the address of the game's thread.
func (p *Page) ThreadDialog() {
	address := p.desk.Sheet().Thread
	dialog := &desk.Dialog{Title: "The game's thread", Width: 520, OK: "Keep it", Focus: "Address"}
	dialog.Body = func() kit.Node {
		input := kit.Input{ID: "Address", Value: address, Hint: "https://rpol.net/display.cgi?gi=…", Limit: sheet.MaxLine, OnChange: kit.Set(&address)}
		return kit.Column(8,
			parts.Labelled("Address", kit.Field{Input: input}),
			parts.Aside("A link beside the post then opens it in your browser. Roan itself never goes online."))
	}
	p.desk.OpenForm(dialog, func() (sheet.Action, error) { return sheet.SetThread{Address: address}, nil }, nil)
}

// OpenThread shows the thread in the browser, or asks where it is.
func (p *Page) OpenThread() {
	if p.desk.Sheet().Thread == "" {
		p.ThreadDialog()
	} else {
		postpane.OpenThread(p.desk)
	}
}

// CanChangeLast says why the last post cannot be opened again.
func (p *Page) CanChangeLast() error {
	s := p.desk.Sheet()
	switch {
	case s.Draft.Revises:
		return errors.New("the last post is open already")
	case s.Last.Blank():
		return errors.New("no post has been copied yet")
	}
	return nil
}

// ChangeLast opens the last post again, with whatever has come since at its end.
func (p *Page) ChangeLast() { postpane.ChangeLast(p.desk) }
