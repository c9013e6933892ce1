package session

import (
	"roan/sheet"
)

// draftPatch says what a patch's draft leaves out: the parts that both sides share, and the shared text of the first other one.
type draftPatch struct {
	Parts ends `json:"parts"`
	Text  ends `json:"text"`
}

func textOfPart(part *sheet.DraftPart) *string { return &part.Text }

func diffDraft(from, to sheet.Draft) (draftPatch, sheet.Draft) {
	var p draftPatch
	p.Parts, p.Text, to.Parts = sharedTexts(from.Parts, to.Parts, textOfPart)
	return p, to
}

func (p draftPatch) apply(from sheet.Draft, to *sheet.Draft) error {
	return spliceTexts(from.Parts, &to.Parts, p.Parts, p.Text, textOfPart)
}
