// Package header is the top of the window: who the Roan is, its clocks, and the buttons for what befalls it.
package header

import (
	"fyne.io/fyne/v2"

	"roan/export/post"
	"roan/export/typeset"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
)

// Links are the portrait, and the dialogs that the header's buttons open.
type Links struct {
	Portrait                          func() kit.Node
	TakeDamage, TimePasses, DeepSleep func()
	Party                             PartyLinks
}

// Header shows the desk's sheet.
type Header struct {
	desk  *desk.Desk
	links Links
}

// New makes the header for the desk's sheet.
func New(d *desk.Desk, links Links) Header { return Header{desk: d, links: links} }

// The least widths of the window at which each part shares the name's line.
const (
	buttonsBeside = 1220
	gaugesBeside  = 620
)

// Build is the header.
func (h *Header) Build() kit.Node {
	s := h.desk.Sheet()
	if s.Kind == sheet.GM {
		return h.forGM()
	}

	top := kit.Row(8, h.links.Portrait(), kit.Grow(kit.Column(-4, h.name(), h.stateAndPlayer())))
	whole := kit.Column(5, top)
	switch width := h.desk.Width(); {
	case width >= buttonsBeside:
		top.Add(kit.Pad(8, 0, kit.Width(432, h.gauges())), h.buttons())
	case width >= gaugesBeside:
		top.Add(kit.Width(min(432, width*0.55), h.gauges()))
		whole.Add(h.buttons())
	default:
		whole.Add(h.gauges(), h.buttons())
	}
	box := kit.Box{PadX: 12, PadY: 4, Child: whole}
	if s.Lost || s.Dead() {
		box.Fill = kit.HurtFill
	}
	return box
}

// FreeCorner is the empty room to the right of the tabs under the header, and of its buttons when they are over those.
func (h *Header) FreeCorner(tabs fyne.Size) fyne.Size {
	const margins = 30
	width, taken := h.desk.Width(), tabs
	if width < buttonsBeside && h.desk.Sheet().Kind == sheet.Character {
		buttons := kit.Measure(h.buttons(), width)
		taken = fyne.NewSize(max(tabs.Width, buttons.Width), tabs.Height+buttons.Height)
	}
	return fyne.NewSize(width-taken.Width-margins, taken.Height)
}

func (h *Header) name() kit.Node {
	rename := desk.TextEdit(func(text string) sheet.Action { return sheet.SetName{Name: text} })
	return kit.Field{
		Input: h.desk.InPlace("Name", h.desk.Sheet().Name, rename),
		Look:  parts.InPlaceLook,
		Font:  kit.Font{Face: typeset.Serif, Size: 24},
	}
}

func (h *Header) stateAndPlayer() kit.Node {
	s := h.desk.Sheet()
	rename := desk.TextEdit(func(text string) sheet.Action { return sheet.SetPlayer{Player: text} })
	player := kit.Field{Input: h.desk.InPlace("Player", s.Player, rename), Look: kit.Look{Ink: kit.Muted, PadX: 4}}
	player.Hint = "add player"

	return kit.ByWidth(func(width float32) kit.Node {
		const titleFits = 280
		state := parts.Pill(s.State().String(), kit.Hurt, kit.OnAccent)
		if !s.Dead() && s.InControl() != sheet.NoSlot {
			title := kit.AtMost(width-150, kit.Text("'"+s.Identity(s.Active).Title+"'").Ink(kit.Muted))
			state = kit.Row(4, kit.When(width >= titleFits, kit.Row(4, title, dot())), kit.Text(s.State().String()).Ink(kit.Muted))
		}
		return kit.Row(0, kit.Pad(4, 0, state), dot(), kit.Grow(player))
	})
}

func dot() kit.Node { return kit.Text("·").Ink(kit.Muted) }

func (h *Header) buttons() kit.Node {
	s := h.desk.Sheet()
	event := func(label string, open func()) kit.Node {
		return kit.Button{Label: label, OnTap: open, Forbidden: s.CanAct()}
	}
	sleep := "Deep Sleep"
	if s.Sleep.Asleep {
		sleep = "Wake up"
	}
	return kit.Flow(6,
		event("Take damage", h.links.TakeDamage),
		event("Time passes", h.links.TimePasses),
		event(sleep, h.links.DeepSleep),
		h.bioButton())
}

// bioButton carries a dot while the bio differs from the one last copied.
func (h *Header) bioButton() kit.Node {
	mark := kit.Span{Text: " ✓", Ink: kit.Muted}
	if post.Bio(&h.desk.Sheet().Roan) != h.desk.Session.Memory().Bio {
		mark = kit.Span{Text: " ●", Ink: kit.Gold}
	}
	return kit.Button{ID: "Copy bio", Content: kit.Rich(kit.Span{Text: "Copy bio"}, mark).Bold(), OnTap: h.desk.CopyBio}
}
