package post

import (
	"cmp"
	"slices"
	"strings"

	"roan/sheet"
	"roan/sheet/styled"
)

// OfDraft is a post for each part of the draft that says anything.
func OfDraft(s *sheet.Sheet, statusLine bool) []Post {
	status := ""
	if statusLine && s.Kind == sheet.Character {
		status = Status(&s.Roan)
	}
	return ofParts(s, s.Draft.Parts, status)
}

// OfLast is the last post that was copied.
func OfLast(s *sheet.Sheet, statusLine bool) []Post {
	status := ""
	if statusLine {
		status = s.Last.Status
	}
	return ofParts(s, s.Last.Parts, status)
}

// OfPart is the post of one part by itself.
func OfPart(s *sheet.Sheet, part sheet.DraftPart) Post {
	p := Post{Private: part.To != "" || s.Private, To: part.To}
	switch {
	case part.IsProse():
		p.Blocks = []Block{{Line: proseLine(s, part)}}
	case part.Lines != nil:
		p.Blocks = slices.Clip(part.Lines.Blocks)
	}
	return p
}

// FirstFault is the first thing that the player should mend in the draft's prose, or is empty.
func FirstFault(s *sheet.Sheet) string {
	for _, part := range s.Draft.Parts {
		if !part.IsProse() || !strings.ContainsAny(part.Text, "<[") {
			continue
		}
		if faults := ReadProse(s, part).Faults; faults != nil {
			return faults[0]
		}
	}
	return ""
}

func ofParts(s *sheet.Sheet, parts []sheet.DraftPart, status string) []Post {
	var (
		posts        []Post
		last         sheet.DraftPart
		privateEvent bool
	)
	for _, part := range parts {
		if part.Says() {
			p := OfPart(s, part)
			privateEvent = privateEvent || p.Private && !part.IsProse()
			posts, last = append(posts, p), part
		}
	}
	if posts == nil || status == "" {
		return posts
	}
	// The status line would tell everyone what a private event did.
	private := privateEvent || !slices.ContainsFunc(posts, func(p Post) bool { return !p.Private })
	if final := posts[len(posts)-1]; last.IsProse() || final.Private != private || cmp.Or(final.To, sheet.TheGM) != sheet.TheGM {
		posts = append(posts, Post{Private: private})
	}
	posts[len(posts)-1].small(Span{Text: status})
	return posts
}

// ReadProse reads a part as its post will. Speech has no colour out of character.
func ReadProse(s *sheet.Sheet, part sheet.DraftPart) styled.Prose {
	speech := s.SpeechOf(part.Voice)
	if part.Kind == sheet.OutOfCharacter {
		speech = styled.PlainSpeech
	}
	return styled.Read(part.Text, speech, part.To != "" || s.Private)
}

func proseLine(s *sheet.Sheet, part sheet.DraftPart) Line {
	part.Text = strings.TrimSpace(part.Text)
	if part.Kind != sheet.OutOfCharacter {
		return Line{Spans: ReadProse(s, part).Spans()}
	}
	if !strings.HasPrefix(strings.ToUpper(part.Text), "OOC") {
		part.Text = "OOC: " + part.Text
	}
	return Line{Spans: ReadProse(s, part).Spans(), Colour: Orange}
}
