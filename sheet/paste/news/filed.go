package news

import (
	"slices"
	"strings"
	"time"

	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/thread"
)

// span is the earliest and the latest that a message can have been posted. Both are empty if it has no date.
type span struct{ from, to string }

func spanOf(message thread.Message) span {
	if message.Posted.IsZero() {
		return span{}
	}
	doubt := 2 * time.Minute // between two computers' clocks
	if !message.Zoned {
		doubt = 14 * time.Hour
	}
	return span{sheet.PostedAt(message.Posted.Add(-doubt)), sheet.PostedAt(message.Posted.Add(doubt))}
}

// markOf names a line of Roan's in any browser's copy. A heading or a status line tells no post from another, and has none.
func markOf(text string) string {
	text = strings.TrimSpace(text)
	if strings.Contains(text, " · ") || readOwn(text, true) == nil {
		return ""
	}
	return thread.Digest(strings.Join(strings.Fields(text), ""))
}

func marksOf(draft *sheet.Draft) []string {
	var marks []string
	for _, part := range draft.Parts {
		if !part.Says() || part.Lines == nil {
			continue
		}
		for _, block := range part.Lines.Blocks {
			var text strings.Builder
			for _, span := range block.Line.Spans {
				text.WriteString(span.Text)
			}
			if mark := markOf(tidy.Text(text.String())); mark != "" {
				marks = append(marks, mark)
			}
		}
	}
	return marks
}

// after is a file as it stands to what has been heard so far.
func after(filed sheet.Filed, heard sheet.Provenance) *sheet.Filed {
	filed.Through = heard
	if heard.Posted != "" && heard.Posted >= filed.Copied {
		filed.Last = nil
	}
	return &filed
}

// overlap is how much of a post a file holds.
type overlap int

const (
	noneHeld overlap = iota
	allHeld
	mayBeHeld
)

// through gives the line of the last of some marks, if the statements have them all and in order, or else -1.
func through(statements []statement, marks []string) int {
	for _, s := range statements {
		if len(marks) > 0 && !s.byHand && markOf(s.text) == marks[0] {
			marks = marks[1:]
			if len(marks) == 0 {
				return s.line
			}
		}
	}
	return -1
}

func hasAnyMark(statements []statement, marks []string) bool {
	return marks != nil && slices.ContainsFunc(statements, func(s statement) bool { return slices.Contains(marks, markOf(s.text)) })
}

func isSameMessage(a, b sheet.Provenance) bool {
	return a.Pasted && b.Pasted && a.Number > 0 && a.Number == b.Number && a.Thread == b.Thread
}

// weighAgainstFile says how much of the post the member's file holds. Of a post that was a draft
// in the file, it holds the lines up to heldLine. The file's place is moved on to match.
func (p *Post) weighAgainstFile(m *sheet.Member, statements []statement) (held overlap, heldLine int) {
	if m.Filed == nil {
		return noneHeld, -1
	}
	filed := *m.Filed
	m.Filed = &filed
	isDated := p.posted.from != ""
	switch {
	case filed.Through.After(p.origin) || isSameMessage(filed.Through, p.origin):
		return allHeld, -1
	case isDated && p.posted.to < filed.Copied:
		return allHeld, -1
	}
	if line := through(statements, filed.Draft); line >= 0 {
		filed.Last, filed.Draft, filed.Later = nil, nil, p.origin
		return noneHeld, line
	}
	isSinceSaved := isDated && p.posted.from > filed.Saved
	if through(statements, filed.Last) >= 0 && !isSinceSaved {
		if isDated && p.origin.Posted >= filed.Copied { // or it may be an earlier post in the same words
			filed.Last, filed.Through = nil, p.origin
		}
		return allHeld, -1
	}
	// What Roan wrote for a player after the file's last post, and is not in its draft, it wrote since.
	isPastLast := filed.Copied != "" && filed.Last == nil && (p.posted.from > filed.Copied || filed.Through.Posted >= filed.Copied && p.origin.After(filed.Through))
	isPastLater := filed.Later != sheet.Provenance{} && (p.key == "" || p.origin.After(filed.Later) || isSameMessage(filed.Later, p.origin))
	isLater := isSinceSaved || isPastLater || isPastLast && p.byRoan
	if !isLater || hasAnyMark(statements, filed.Draft) || hasAnyMark(statements, filed.Last) {
		return mayBeHeld, -1
	}
	p.passFile(m)
	return noneHeld, -1
}

// passFile notes that the post is later than the file, and so is whatever follows it.
func (p *Post) passFile(m *sheet.Member) {
	filed := *m.Filed
	if !p.origin.After(filed.Later) || !filed.Later.Pasted {
		filed.Later = p.origin
	}
	if p.byRoan {
		filed.Last, filed.Draft = nil, nil
	}
	m.Filed = &filed
}

// onlyHeard is the news of a post that must change no number: that it was posted.
func (p *Post) onlyHeard(asking Asking, filed *sheet.Filed) News {
	news := News{Rolls: make([]Remark, len(asking.Rolls))}
	for i := range news.Rolls {
		news.Rolls[i].Heard = !slices.Contains(asking.Others, i)
	}
	news.Action = sheet.Hear{Name: asking.Name, Change: func(m *sheet.Member) {
		m.Filed = filed
		if p.key != "" && !m.Heard.After(p.origin) {
			m.Heard = p.origin
			if len(p.bio) <= sheet.MaxLine {
				m.Bio = p.bio
			}
		}
	}}
	return news
}
