package parts

import (
	"roan/export/typeset"
	"roan/gui/kit"
	"roan/rules"
)

// statWidth is the room for a stat's name beside its boxes.
const statWidth = 36

const boxWidth = 54

var statFont = kit.Font{Face: typeset.Bold, Size: 14}

// StatRow is a stat's name and its two StatBoxes, to go under BoxCaptions.
func StatRow(stat rules.Stat, base, injured kit.Node) *kit.Flex {
	return kit.Row(5, kit.Width(statWidth, kit.Text(stat.String()).Bold()), base, injured)
}

// StatBox is a BASE or INJURED box.
func StatBox(input kit.Input, look kit.Look) kit.Node {
	return kit.Width(boxWidth, kit.Field{Input: input, Look: look, Font: statFont, Number: true})
}

// InjuredLook is the look of an INJURED box.
func InjuredLook(injured bool) kit.Look {
	if injured {
		return kit.Look{Fill: kit.HurtFill, Stroke: kit.Hurt, Ink: kit.Hurt}
	}
	return kit.Look{Stroke: kit.Outline, Ink: kit.Strong}
}

// BaseLook is the look of a BASE box.
var BaseLook = kit.Look{Fill: kit.Raised, Ink: kit.Strong}

// BoxCaptions heads the columns of StatBoxes.
func BoxCaptions() kit.Node {
	return kit.Row(5, kit.Width(statWidth, kit.Drawing{}), kit.Width(boxWidth, Caption("Base").Centre()), kit.Width(boxWidth, Caption("Injured").Centre()))
}
