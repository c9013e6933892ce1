package header

import (
	"roan/gui/kit"
	"roan/gui/parts"
)

// PartyLinks are what a GM's buttons do.
type PartyLinks struct {
	TimePasses, MindGapCheck, AddRoan, SetDay func()
	// HasMembers says why there is no one to lead.
	HasMembers func() error
}

// forGM is the header of a GM's file: the game, its day, and the buttons that lead the party.
func (h *Header) forGM() kit.Node {
	const emblemFits = 800
	links := h.links.Party
	day := kit.Button{ID: "The day", Content: kit.Text(h.desk.Sheet().Party.When()).Size(12).Ink(kit.Muted), Look: kit.Look{PadX: 4, PadY: 2}, OnTap: links.SetDay}
	buttons := kit.Flow(6,
		kit.Button{Label: "Time passes", OnTap: links.TimePasses, Forbidden: links.HasMembers()},
		kit.Button{Label: "Mind Gap Check", OnTap: links.MindGapCheck, Forbidden: links.HasMembers()},
		parts.Button("Add a Roan", links.AddRoan))
	top := kit.Row(8, kit.When(h.desk.Width() >= emblemFits, h.links.Portrait()), kit.Grow(kit.Column(-2, h.name(), kit.Align(0, 0, day))))
	if h.desk.Width() >= gaugesBeside {
		return kit.Pad(12, 4, top.Add(kit.Width(kit.Measure(buttons, gaugesBeside).Width, buttons)))
	}
	return kit.Pad(12, 4, kit.Column(5, top, buttons))
}
