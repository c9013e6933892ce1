package session

import (
	"errors"

	"roan/sheet"
)

// peoplePatch is what two sheets share of the backstory, and of each Identity's words and picture.
type peoplePatch struct {
	Backstory  ends           `json:"backstory,omitzero"`
	Identities [3]personPatch `json:"identities,omitzero"`
}

type personPatch struct {
	Look         ends `json:"look,omitzero"`
	Personality  ends `json:"personality,omitzero"`
	SamePortrait bool `json:"same_portrait,omitempty"`
}

// diffPeople takes what is shared out of to.
func diffPeople(from, to *sheet.Roan) peoplePatch {
	var p peoplePatch
	p.Backstory, to.Backstory = sharedText(from.Backstory, to.Backstory)
	for i := range p.Identities {
		same, was, now := &p.Identities[i], &from.Identities[i], &to.Identities[i]
		same.Look, now.Look = sharedText(was.Look, now.Look)
		same.Personality, now.Personality = sharedText(was.Personality, now.Personality)
		if now.Portrait.Image != "" && now.Portrait.Image == was.Portrait.Image {
			same.SamePortrait, now.Portrait.Image = true, ""
		}
	}
	return p
}

func (p peoplePatch) apply(from, to *sheet.Roan) error {
	err := spliceText(from.Backstory, &to.Backstory, p.Backstory)
	for i, same := range p.Identities {
		was, now := &from.Identities[i], &to.Identities[i]
		err = errors.Join(err, spliceText(was.Look, &now.Look, same.Look), spliceText(was.Personality, &now.Personality, same.Personality))
		if same.SamePortrait {
			now.Portrait.Image = was.Portrait.Image
		}
	}
	return err
}
