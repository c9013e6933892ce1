package parts

import (
	"roan/gui/kit"
	"roan/sheet"
)

// Dress is the frame of an Identity, and the tag that says how it stands.
func Dress(r *sheet.Roan, slot sheet.Slot) (kit.Shape, kit.Node) {
	shape := CardShape
	switch standing := r.Standing(slot); {
	case standing == sheet.Active:
		shape.Fill, shape.Stroke = kit.Lit, kit.Accent
		return shape, Pill(standing.String(), kit.Accent, kit.OnAccent)
	case standing == sheet.Next:
		shape.Stroke = kit.Purple
		return shape, Pill(standing.String(), kit.Purple, kit.OnAccent)
	case standing == sheet.Fallen:
		shape.Fill = kit.Background
		return shape, Pill(standing.String(), kit.HurtFill, kit.Hurt)
	case r.Lost:
		shape.Stroke = kit.Hurt
		return shape, Pill("lost", kit.HurtFill, kit.Hurt)
	}
	return shape, nil
}
