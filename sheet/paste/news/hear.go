package news

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/thread"
)

// Asking says whose post it is taken to be.
type Asking struct {
	Name string
	// IsTheirs reports whether a name in a heading, on a sheet or on a roll is this Roan's.
	IsTheirs func(name string) bool
	Rolls    []claim.Roll
	// Held are the places in Rolls of those that the GM has not taken.
	Held []int
	// Others are the places of those that are someone else's.
	Others []int
	// Edited says that the message was taken before, in other words.
	Edited bool
	// Left says that it was taken before as it stands, but for some of its rolls.
	Left bool
}

// News is what a post tells the GM of one Roan.
type News struct {
	Says, Words string
	Action      sheet.Action // nil if there is nothing to keep
	// Doubt is why it is taken only on the GM's word, if it is.
	Doubt string
	// Rolls has a remark for each of the Asking's.
	Rolls    []Remark
	Disputes []Dispute
}

// Remark is what the party makes of one roll.
type Remark struct {
	Heard     bool   // it is this Roan's
	Says      string // of a Mind Gap test
	Questions []string
}

// Dispute is something that goes against what the GM knows. It is taken only on the GM's word.
type Dispute struct {
	Question string
	Action   sheet.Action // nil if there is nothing to take
}

// hearing is a post being applied to a member.
type hearing struct {
	News
	Asking
	scribe

	table *sheet.Sheet
	post  *Post
	// wasActive and wasMindGap are from before the message.
	wasActive  sheet.Slot
	wasMindGap rules.Box
	// heldLine is the last line that their file has already, or -1.
	heldLine int
	scoring
}

// Hear applies a post to what a GM's sheet knows of a Roan.
func (p *Post) Hear(s *sheet.Sheet, asking Asking) News {
	member, isMember := s.Party.Member(asking.Name)
	was := member.Now()
	h := &hearing{Asking: asking, scribe: scribe{m: &member, from: p.origin}, table: s, post: p}
	h.News.Rolls = make([]Remark, len(asking.Rolls))
	if p.key == "" {
		h.from = member.From(sheet.ByPost)
	}
	statements := slices.DeleteFunc(slices.Clone(p.statements), func(s statement) bool { return s.speaker != "" && !asking.IsTheirs(s.speaker) })
	earlier := h.startOver(digestOf(statements, asking.Rolls))
	inFile, heldLine := p.weighAgainstFile(&member, statements)
	filed := member.Filed
	if inFile == allHeld {
		news := p.onlyHeard(asking, filed)
		news.Says = "Their file or sheet has this already."
		return news
	}
	h.heldLine = heldLine
	if inFile == mayBeHeld {
		h.older = filed.Later.After(p.origin) // the messages between changed nothing
	}
	if h.older && asking.Left && inFile != mayBeHeld {
		statements = nil
	}
	h.wasActive, h.wasMindGap = member.Acting(), member.MindGap()

	h.hearBio()
	h.hearInOrder(statements)
	h.settleScore()
	name, hasSheet := p.SheetOf()
	hasSheet = hasSheet && (name == "" || asking.IsTheirs(name))
	if hasSheet {
		h.hearSheet(p.sheet, sheet.BySheet)
	}

	stored, _ := s.Party.Member(asking.Name)
	if inFile == mayBeHeld {
		if h.older && statements != nil {
			h.dispute("Later posts have been taken, so no time in this one can count. If their file lacked it, click "+asking.Name+" to correct the clocks.", nil)
		}
		if h.Disputes == nil && reflect.DeepEqual(stored.Roan, member.Roan) && slices.Equal(stored.Early, member.Early) {
			news := p.onlyHeard(asking, filed)
			news.Rolls = h.News.Rolls
			return news
		}
		h.Doubt = "Their file or sheet may have this already. Tick it if it is newer."
		p.passFile(&member)
	}

	now := member.Now()
	h.Says = strings.TrimSpace(h.spent + " " + now.ChangesFrom(&was, sheet.AboutTest, sheet.AboutOwed, sheet.AboutVast))
	if hasSheet {
		h.Says = Summary(&now)
	}
	if hasSheet || len(statements)+len(asking.Rolls) > 0 || h.Says != "" {
		member.Before = cmp.Or(earlier, member.Before)
	}
	if stored.Heard.After(p.origin) {
		member.Bio = stored.Bio
	} else if p.key != "" {
		member.Heard = p.origin
	}
	if isMember && !reflect.DeepEqual(stored, member) || !isMember && (hasSheet || statements != nil) {
		h.Action = sheet.Hear{Name: asking.Name, Change: func(m *sheet.Member) { *m = member.Clone() }, Said: h.Says}
	}
	return h.News
}

// digestOf names what was read, so that a post that was pasted alone is known again on its page.
func digestOf(statements []statement, rolls []claim.Roll) string {
	var read []string
	for _, s := range statements {
		read = append(read, strings.Join(strings.Fields(s.text), ""))
	}
	for i := range rolls {
		read = append(read, rolls[i].Dice())
	}
	if read == nil {
		return ""
	}
	return thread.Digest(read...)
}

// startOver takes back what the same message gave before, and returns what to keep for the next edit of it.
func (h *hearing) startOver(digest string) *sheet.Earlier {
	m, before, key := h.m, h.m.Before, h.post.key
	isSame := before != nil && (key != "" && before.Message == key || (key == "" || before.Message == "") && digest != "" && before.Digest == digest)
	h.older = !isSame && m.Heard.After(h.from)
	switch {
	case isSame:
		now := *m
		*m = before.Clone()
		m.Roan.Name, m.Note, m.Unknown, m.Heard, m.Hour = now.Roan.Name, now.Note, now.Unknown, now.Heard, now.Hour
		m.Roan.CopyGear(&now.Roan)
		h.Edited = false
		return &sheet.Earlier{Member: before.Member, Message: cmp.Or(key, before.Message), Digest: digest}
	case h.older:
		h.forgetInjuries()
		return nil
	}
	earlier := &sheet.Earlier{Member: m.Clone(), Message: key, Digest: digest}
	earlier.Strip()
	return earlier
}

// forgetInjuries drops those that rest on an older message alone, since its edit may have moved them.
func (h *hearing) forgetInjuries() {
	for _, fact := range sheet.Facts() {
		if h.Edited && fact.Matter == sheet.AboutInjury && h.gave(fact) {
			h.m.Forget(fact)
		}
	}
}

// hearInOrder meets each roll with the Roan as the lines above it leave them.
func (h *hearing) hearInOrder(statements []statement) {
	next := 0
	rollsUpTo := func(line int) {
		for ; next < len(h.Asking.Rolls) && h.Asking.Rolls[next].Last <= line; next++ {
			if h.Asking.Rolls[next].Last <= h.heldLine {
				h.News.Rolls[next].Heard = !slices.Contains(h.Others, next)
				continue
			}
			h.hearRoll(next)
		}
	}
	for _, s := range statements {
		rollsUpTo(s.line)
		if s.line <= h.heldLine {
			h.headed = true
			continue
		}
		h.from.By, h.from.Private = sheet.ByPost, s.private
		s.hear(h)
		if len(h.Words) < longestLine {
			h.Words += " " + s.text
		}
	}
	rollsUpTo(thread.MaxPage)
}

// dispute leaves a change to the GM. With none it is only a remark.
func (h *hearing) dispute(question string, change func(*sheet.Member)) {
	dispute := Dispute{Question: question}
	if change != nil {
		dispute.Action = sheet.Hear{Name: h.Name, Change: change, Said: "taken as posted."}
	}
	h.Disputes = append(h.Disputes, dispute)
}

// spot is a stat of the Identity with a title, or of the active one. It is not chosen if that could be any.
func (h *hearing) spot(title, stat string) sheet.Spot {
	spot := sheet.Spot{Slot: h.meet(title)}
	spot.Stat, _ = rules.ParseStat(stat)
	switch {
	case title != "":
	case h.named != sheet.NoSlot:
		spot.Slot = h.named
	case !h.m.Roan.Lost:
		spot.Slot = h.m.Acting()
	}
	if !spot.Chosen() {
		h.dispute(fmt.Sprintf("It changes %s, but does not say of which Identity. Click %s to enter it.", spot.Stat, h.Name), nil)
	}
	return spot
}
