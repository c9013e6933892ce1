package draft

import (
	"fmt"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/sheet"
	"roan/sheet/styled"
)

// SpeechDialog chooses the colour of each Identity's speech.
func (t *Tools) SpeechDialog() {
	voice, chosen := t.desk.Sheet().Voice(), t.desk.Sheet().Speeches()
	dialog := &desk.Dialog{Title: "The colour of speech", Width: 700, OK: "Use these"}
	dialog.Body = func() kit.Node {
		var swatches []kit.Node
		for _, speech := range styled.Speeches() {
			swatches = append(swatches, swatch(speech, speech == chosen.Speech[voice], func() { chosen.Speech[voice] = speech }))
		}
		return kit.Column(parts.Gap,
			t.voices(voice, kit.Set(&voice)),
			kit.Grid(4, 90, swatches...),
			parts.Aside("Shades follow each reader's theme on RPoL. Most games keep orange for dice and out-of-character talk."))
	}
	t.desk.OpenForm(dialog, func() (sheet.Action, error) { return chosen, nil }, nil)
}

func (t *Tools) voices(chosen sheet.Slot, choose func(sheet.Slot)) kit.Node {
	s := t.desk.Sheet()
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

func speechStyle(speech styled.Speech) kit.Style {
	return kit.Style{Ink: preview.Inks[styled.Colour(speech)], Bold: speech != styled.PlainSpeech}
}
