package claim

import (
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet/thread"
)

// Enter makes the roll of dice that the user gives for a post. Melee with one die is a defence.
func Enter(kind Kind, throw roller.Throw, modifier, defend int) (Roll, error) {
	roll := Roll{Kind: kind, Stat: rules.NoStat, Entered: true}
	faces, err := throw.Faces(rules.OneD6)
	if kind == Ranged || kind == Melee && err != nil {
		faces, err = throw.Faces(rules.ThreeD6)
	}
	switch {
	case err != nil:
		return Roll{}, err
	case kind != Melee:
		roll.Sum = &Sum{Faces: faces, Modifier: modifier}
	case len(faces) == 1:
		roll.Defend = &Sum{Faces: faces, Modifier: defend}
	default:
		roll.Hit, roll.Defend = &Sum{Faces: faces[:1], Modifier: modifier}, &Sum{Faces: faces[1:2], Modifier: defend}
		roll.React = rules.Filled(faces[2])
	}
	roll.Words = "Entered by you: " + rules.List(faces)
	return roll, nil
}

// Of gives an entered roll the target and the damage that its message names.
func (r Roll) Of(message thread.Message) Roll {
	r.First = endless // the post's verdicts are not about these dice
	r.readAbout(linesOf(message))
	r.First = 0
	return r
}

const endless = 1 << 30
