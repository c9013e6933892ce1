package session

import (
	"errors"
	"slices"

	"roan/sheet"
)

// draftPatch says what a patch's draft leaves out: the parts that both sides share, and the shared text of the first other one.
type draftPatch struct {
	Parts ends `json:"parts"`
	Text  ends `json:"text"`
}

func diffDraft(from, to sheet.Draft) (draftPatch, sheet.Draft) {
	var p draftPatch
	p.Parts, to.Parts = shared(from.Parts, to.Parts)
	if first := p.Parts[0]; len(to.Parts) > 0 && first < len(from.Parts) {
		to.Parts = slices.Clone(to.Parts)
		p.Text, to.Parts[0].Text = sharedText(from.Parts[first].Text, to.Parts[0].Text)
	}
	return p, to
}

func (p draftPatch) apply(from sheet.Draft, to *sheet.Draft) error {
	var textErr, partsErr error
	if first := p.Parts[0]; len(to.Parts) > 0 && first >= 0 && first < len(from.Parts) {
		textErr = spliceText(from.Parts[first].Text, &to.Parts[0].Text, p.Text)
	}
	to.Parts, partsErr = splice(from.Parts, to.Parts, p.Parts)
	return errors.Join(textErr, partsErr)
}
