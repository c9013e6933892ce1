package sheet

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"roan/sheet/styled"
)

// Writing is the posts of a sheet.
type Writing struct {
	// Draft is the post being written, and Last the one copied before it.
	Draft, Last Draft
	// Thread is the address of the game's thread.
	Thread string
	// Speech is for words that are no Identity's: a GM's, or a Lost Roan's.
	Speech styled.Speech
}

// Draft is a post as the player's prose and the events of play, in order.
type Draft struct {
	Parts         []DraftPart
	Begun, Copied time.Time
	// Revises says that it began as the last post, and takes that one's place in the story.
	Revises bool
	// Status is the status line as it stood on copying.
	Status string
}

// PartKind says what a part of a draft holds.
type PartKind int

// The kinds of part.
const (
	Story PartKind = iota
	OutOfCharacter
	Happened  // an event, whose lines cannot be edited
	RollPlace // where the roll that is not yet applied will go
)

// TheGM is the reader of a private part, unless it names a player.
const TheGM = "GM"

// DraftPart is a stretch of prose, or an event.
type DraftPart struct {
	Kind PartKind
	// Text is the prose. For an event it is what happened, in short.
	Text string
	// To is who may read the part. With none it is public.
	To string
	// Voice is the Identity whose colour its speech takes.
	Voice Slot

	Title   string // of an event
	Lines   *Lines
	LeftOut bool
	Unknown Unknown
}

// Lines are what an event says in a post. They are never changed, and are behind a pointer so that parts compare quickly.
type Lines struct{ Blocks []styled.Block }

// IsProse reports whether the player types in the part.
func (p DraftPart) IsProse() bool { return p.Kind == Story || p.Kind == OutOfCharacter }

// Flows reports whether the part is the public story, which runs on round the others.
func (p DraftPart) Flows() bool { return p.Kind == Story && p.To == "" }

// Says reports whether the part adds anything to the post.
func (p DraftPart) Says() bool {
	if p.IsProse() {
		return strings.TrimSpace(p.Text) != ""
	}
	return p.Kind == Happened && !p.LeftOut
}

// Blank reports whether there is nothing to post.
func (d *Draft) Blank() bool { return !slices.ContainsFunc(d.Parts, DraftPart.Says) }

// RollPlace is the index of the place kept for a roll, or -1.
func (d *Draft) RollPlace() int {
	return slices.IndexFunc(d.Parts, func(part DraftPart) bool { return part.Kind == RollPlace })
}

// Words counts the words of the prose.
func (d *Draft) Words() int {
	count := 0
	for _, part := range d.Parts {
		if part.IsProse() {
			for range strings.FieldsSeq(part.Text) {
				count++
			}
		}
	}
	return count
}

// CanSplitOffLast reports whether the draft still begins with the last post, just as that was copied.
func (w *Writing) CanSplitOffLast() bool {
	count := len(w.Last.Parts)
	return w.Draft.Revises && len(w.Draft.Parts) >= count && reflect.DeepEqual(w.Draft.Parts[:count], w.Last.Parts)
}

// usualSpeech differs from slot to slot, from orange, and from the melee lines.
var usualSpeech = [...]styled.Speech{styled.PlainSpeech, styled.Speech(styled.Red), styled.Speech(styled.Blue), styled.Speech(styled.Purple)}

// SpeechOf is how the speech of a voice is set.
func (s *Sheet) SpeechOf(voice Slot) styled.Speech {
	if s.Kind == GM || voice == NoSlot {
		return cmp.Or(s.Speech, usualSpeech[NoSlot])
	}
	return cmp.Or(s.Identity(voice).Speech, usualSpeech[voice])
}

// Voice is who speaks in prose that is written now. An Identity keeps it for its Last Breath.
func (s *Sheet) Voice() Slot {
	if s.Kind == GM || s.Lost {
		return NoSlot
	}
	return s.Active
}

// Place is a cursor or a selection in a draft: a part, and offsets into its text.
type Place struct {
	Part, From, To int
	Before         bool // the part, not in it
}

// AtEnd is the place after the last part.
var AtEnd = Place{Part: -1}

// cut parts a list at a place, and takes out the story that is selected. Only the public story is
// ever split, and never inside speech or a tag, which might leave hidden words in the open.
// A place in any other part means after it.
func cut(parts []DraftPart, at Place) (before []DraftPart, selected string, after []DraftPart) {
	if at.Part < 0 || at.Part >= len(parts) {
		return slices.Clip(parts), "", nil
	}
	if at.Before {
		return slices.Clip(parts[:at.Part]), "", parts[at.Part:]
	}
	part := parts[at.Part]
	if !part.Flows() {
		return slices.Clip(parts[:at.Part+1]), "", parts[at.Part+1:]
	}
	prose := styled.Read(part.Text, styled.PlainSpeech, false)
	from, _ := prose.Uncut(min(at.From, len(part.Text)))
	_, to := prose.Uncut(min(at.To, len(part.Text)))
	if at.From >= at.To {
		from = to
	}
	head, tail := part, part
	head.Text, tail.Text = strings.TrimRight(part.Text[:from], " \n"), strings.TrimLeft(part.Text[to:], " \n")
	before = slices.Concat(parts[:at.Part], []DraftPart{head})
	after = slices.Concat([]DraftPart{tail}, parts[at.Part+1:])
	return before, strings.TrimSpace(part.Text[from:to]), after
}

// joined drops story that is blank, and runs together neighbours in one voice.
func joined(parts []DraftPart) []DraftPart {
	var kept []DraftPart
	for _, part := range parts {
		last := len(kept) - 1
		switch {
		case part.Flows() && !part.Says():
		case part.Flows() && last >= 0 && kept[last].Flows() && kept[last].Voice == part.Voice:
			kept[last].Text = strings.TrimRight(kept[last].Text, " \n") + "\n\n" + strings.TrimLeft(part.Text, "\n")
		default:
			kept = append(kept, part)
		}
	}
	return kept
}

// setBetween makes the draft a part with others on each side.
func (o *Outcome) setBetween(before []DraftPart, part DraftPart, after []DraftPart) {
	before = joined(before)
	o.Draft.Parts = slices.Concat(before, []DraftPart{part}, joined(after))
	o.Landed = len(before)
}

// begin dates a draft by its first words or event.
func (d *Draft) begin(now time.Time) {
	if d.Blank() {
		d.Begun = stamp(now)
	}
}

// stamp is a time as the save file keeps it.
func stamp(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }
