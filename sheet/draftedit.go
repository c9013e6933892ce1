package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"roan/sheet/styled"
)

var errNoPart = errors.New("that is no longer in the post")

// drafting names a change to the draft. It can be undone, but the journal waits for the whole post.
func (o *Outcome) drafting(title string) {
	o.Title, o.Effect, o.Unrecorded = title, title+".", true
}

func (d *Draft) part(index int) (DraftPart, error) {
	if index < 0 || index >= len(d.Parts) {
		return DraftPart{}, errNoPart
	}
	return d.Parts[index], nil
}

// WriteProse sets the text of a part. With New it begins story before the part at Index, or at the end.
type WriteProse struct {
	Index int
	New   bool
	Text  string
	Now   time.Time
}

func (a WriteProse) apply(o *Outcome) error {
	o.drafting("Write the post")
	o.Typing = fmt.Sprint("part ", a.Index)
	o.Draft.begin(a.Now)
	if a.New && a.Index >= 0 && a.Index <= len(o.Draft.Parts) {
		o.Draft.Parts = slices.Insert(slices.Clone(o.Draft.Parts), a.Index, DraftPart{})
	}
	part, err := o.Draft.part(a.Index)
	if err != nil {
		return err
	}
	if !part.IsProse() {
		return errors.New("an event's numbers cannot be edited: undo it, or correct the sheet")
	}
	if part.Text == "" {
		part.Voice = o.Voice()
	}
	part.Text = a.Text
	o.Draft.Parts = put(o.Draft.Parts, a.Index, part)
	return nil
}

// AddAside begins a part that is out of character, private or both. It takes in the story that is selected.
type AddAside struct {
	At   Place
	Kind PartKind
	To   string
}

func (a AddAside) apply(o *Outcome) error {
	aside := DraftPart{Kind: a.Kind, To: a.To, Voice: o.Voice()}
	if !aside.IsProse() || aside.Flows() {
		return errors.New("such a part must be out of character or private")
	}
	o.drafting("Add to the post")
	before, selected, after := cut(o.Draft.Parts, a.At)
	if selected != "" {
		aside.Text, aside.Voice = selected, o.Draft.Parts[a.At.Part].Voice
	}
	o.setBetween(before, aside, after)
	return nil
}

// KeepRollPlace marks where the next roll will go, so that prose can be written after it.
type KeepRollPlace struct{ At Place }

func (a KeepRollPlace) apply(o *Outcome) error {
	if o.Draft.RollPlace() >= 0 {
		return errors.New("the post already has a place for the roll")
	}
	o.drafting("Place the roll")
	o.insert(a.At, DraftPart{Kind: RollPlace})
	return nil
}

// insert puts a part at the cursor, or after what is selected.
func (o *Outcome) insert(at Place, part DraftPart) {
	at.From = at.To
	before, _, after := cut(o.Draft.Parts, at)
	o.setBetween(before, part, after)
}

// MovePart takes a part up or down past its neighbour, or past one paragraph of the story.
type MovePart struct {
	Index int
	Up    bool
}

func (a MovePart) apply(o *Outcome) error {
	part, err := o.Draft.part(a.Index)
	if err != nil {
		return err
	}
	o.drafting("Move a part of the post")
	before, after := joined(o.Draft.Parts[:a.Index]), joined(o.Draft.Parts[a.Index+1:])
	switch {
	case part.Flows():
		return errors.New("the story is moved by cutting and pasting")
	case a.Up && len(before) > 0:
		rest, passed := lastParagraph(before)
		o.setBetween(rest, part, slices.Concat(passed, after))
	case !a.Up && len(after) > 0:
		end := strings.IndexByte(after[0].Text+"\n", '\n')
		passed, _, rest := cut(after, Place{From: end, To: end})
		o.setBetween(slices.Concat(before, passed), part, rest)
	default:
		return errors.New("it can go no further")
	}
	return nil
}

func lastParagraph(parts []DraftPart) (rest, last []DraftPart) {
	index := len(parts) - 1
	if !parts[index].Flows() {
		return parts[:index], parts[index:]
	}
	text := strings.TrimRight(parts[index].Text, " \n")
	start, _ := styled.Read(text, styled.PlainSpeech, false).Uncut(strings.LastIndexByte(text, '\n') + 1)
	rest, _, last = cut(parts, Place{Part: index, From: start, To: start})
	return rest, last
}

// MarkPart sets who may read a part, whose voice it has, and whether an event is left out.
type MarkPart struct {
	Index   int
	To      string
	Voice   Slot
	LeftOut bool
}

// Marks is the action that leaves a part as it is, for one field to be changed.
func (d *Draft) Marks(index int) MarkPart {
	part := d.Parts[index]
	return MarkPart{index, part.To, part.Voice, part.LeftOut}
}

func (a MarkPart) apply(o *Outcome) error {
	part, err := o.Draft.part(a.Index)
	if err != nil {
		return err
	}
	o.drafting("Change a part of the post")
	part.To, part.Voice, part.LeftOut = a.To, a.Voice, a.LeftOut && part.Kind == Happened
	o.Draft.Parts = put(o.Draft.Parts, a.Index, part)
	return nil
}

// DeletePart removes a part.
type DeletePart struct{ Index int }

func (a DeletePart) apply(o *Outcome) error {
	if _, err := o.Draft.part(a.Index); err != nil {
		return err
	}
	o.drafting("Delete a part of the post")
	o.Draft.Parts = joined(remove(o.Draft.Parts, a.Index))
	return nil
}

// SetSpeech chooses how the speech of each voice is set.
type SetSpeech struct {
	Speech [len(usualSpeech)]styled.Speech
}

// Speeches is the action that leaves each voice's speech as it is, for one to be changed.
func (s *Sheet) Speeches() SetSpeech {
	var all SetSpeech
	for voice := range all.Speech {
		all.Speech[voice] = s.SpeechOf(Slot(voice))
	}
	return all
}

func (a SetSpeech) apply(o *Outcome) error {
	o.drafting("Change the colour of speech")
	for voice, speech := range a.Speech {
		switch slot := Slot(voice); {
		case !slices.Contains(styled.Speeches(), speech):
			return fmt.Errorf("RPoL has no colour %q", speech)
		case speech == o.SpeechOf(slot):
		case slot == NoSlot:
			o.Speech = speech
		case o.Kind == Character:
			o.Identity(slot).Speech = speech
		}
	}
	return nil
}

// Rewrite sets all that writing can change.
type Rewrite struct {
	writing Writing
	speech  SetSpeech
}

// Rewriting is the action that gives any version of the sheet the posts of this one.
func (s *Sheet) Rewriting() Rewrite { return Rewrite{s.Writing, s.Speeches()} }

func (a Rewrite) apply(o *Outcome) error {
	err := a.speech.apply(o)
	o.drafting("Write the post")
	o.Writing = a.writing
	return err
}

// SetThread gives the address of the game's thread, or with none forgets it.
type SetThread struct{ Address string }

func (a SetThread) apply(o *Outcome) error {
	o.drafting("Change the thread's address")
	o.Thread = strings.TrimSpace(a.Address)
	if o.Thread != "" && !strings.Contains(o.Thread, ":") {
		o.Thread = "https://" + o.Thread
	}
	return nil
}
