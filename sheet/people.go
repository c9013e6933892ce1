package sheet

import (
	"fmt"
	"slices"
	"strings"

	"roan/sheet/styled"
)

// TitlesApart is the three titles, with its number after any that another Identity has too.
func TitlesApart(titles [3]string) [3]string {
	apart := titles
	for i, title := range titles {
		if title == titles[(i+1)%3] || title == titles[(i+2)%3] {
			apart[i] = fmt.Sprintf("%s (%d)", title, i+1)
		}
	}
	return apart
}

// Titles are the Identities' titles, told apart.
func (r *Roan) Titles() [3]string {
	return TitlesApart([3]string{r.Identities[0].Title, r.Identities[1].Title, r.Identities[2].Title})
}

// Person is who an Identity is, apart from its numbers. The words are prose, as in a draft.
type Person struct {
	Look, Personality string
	Portrait          Portrait
}

// Portrait is a picture, and the square of it that is shown.
type Portrait struct {
	Image string // the bytes of a JPEG or PNG
	Crop  Crop
}

// Crop places the frame on a picture. The zero Crop is the largest square, at the top and in the middle.
type Crop struct {
	Zoom int // percent larger
	// Right and Down are thousandths of the room that the frame has to move in.
	Right, Down int
}

// The limits of a Crop.
const (
	MaxZoom  = 300
	CropSpan = 1000
)

// PortraitOf is an Identity's own portrait or, for NoSlot, the Roan's.
func (r *Roan) PortraitOf(slot Slot) *Portrait {
	if slot == NoSlot {
		return &r.Portrait
	}
	return &r.Identity(slot).Portrait
}

// Face is whose portrait stands for the Roan now: the active Identity's if it has one, or else NoSlot.
func (r *Roan) Face() Slot {
	if r.Lost || !r.Active.Valid() || r.Identity(r.Active).Portrait.Image == "" {
		return NoSlot
	}
	return r.Active
}

// SetPortrait replaces or reframes a portrait. The zero Portrait removes it.
type SetPortrait struct {
	Slot     Slot // NoSlot for the Roan's own
	Portrait Portrait
}

func (a SetPortrait) apply(o *Outcome) error {
	if o.Kind == GM {
		return o.CanAct()
	}
	whose := o.Name
	if a.Slot != NoSlot {
		whose = o.Identity(a.Slot).Title
	}
	switch kept := o.PortraitOf(a.Slot); a.Portrait.Image {
	case "":
		o.Title, *kept = "Remove portrait", Portrait{}
		o.note("%s's portrait is removed.", whose)
	case kept.Image:
		o.Title, *kept = "Move portrait", a.Portrait
		o.note("%s's portrait is framed anew.", whose)
	default:
		o.Title, *kept = "Change portrait", a.Portrait
		o.note("%s has a new portrait.", whose)
	}
	return nil
}

// Topic is one of the passages that describe a Roan.
type Topic int

// The topics. The backstory is the whole Roan's, and the others are an Identity's.
const (
	Look Topic = iota
	Personality
	Backstory
)

// PersonTopics are those of an Identity.
var PersonTopics = []Topic{Look, Personality}

func (t Topic) String() string { return [...]string{"Look", "Personality", "Backstory"}[t] }

// Passage is the words on a topic. The backstory takes any slot.
func (r *Roan) Passage(slot Slot, topic Topic) *string {
	switch topic {
	case Look:
		return &r.Identity(slot).Look
	case Personality:
		return &r.Identity(slot).Personality
	default:
		return &r.Backstory
	}
}

// PrivatePassages counts those with a private line or a spoiler in them.
func (r *Roan) PrivatePassages() int {
	count := 0
	look := func(text string) {
		hides := func(piece styled.Piece) bool { return piece.Within.Hidden() }
		if slices.ContainsFunc(ReadPassage(text).Pieces, hides) {
			count++
		}
	}
	look(r.Backstory)
	for _, identity := range r.Identities {
		look(identity.Look)
		look(identity.Personality)
	}
	return count
}

// ReadPassage reads a look, a personality or the backstory. They are nobody's speech, so quotes have no colour.
func ReadPassage(text string) styled.Prose { return styled.Read(text, styled.PlainSpeech, false) }

// Describe writes a passage.
type Describe struct {
	Slot  Slot
	Topic Topic
	Text  string
}

func (a Describe) apply(o *Outcome) error {
	if o.Kind == GM {
		return o.CanAct()
	}
	topic, whose := strings.ToLower(a.Topic.String()), o.Name
	if a.Topic != Backstory {
		whose = o.Identity(a.Slot).Title
	}
	o.typed(topic, int(a.Slot))
	o.note("Wrote %s's %s.", whose, topic)
	*o.Passage(a.Slot, a.Topic) = a.Text
	return nil
}

// people passes over the words that a valid sheet had already.
func (c *checker) people(r, valid *Roan) {
	passage := func(slot Slot, topic Topic) {
		text := *r.Passage(slot, topic)
		if text == *valid.Passage(slot, topic) {
			c.text += len(text)
			return
		}
		c.prose(strings.ToLower(topic.String()), text, MaxText)
	}
	for i, slot := range Slots {
		c.at("identity", i)
		passage(slot, Look)
		passage(slot, Personality)
		c.portrait(r.PortraitOf(slot))
	}
	c.at("", 0)
	passage(NoSlot, Backstory)
	c.portrait(&r.Portrait)
}

func (c *checker) portrait(portrait *Portrait) {
	if len(portrait.Image) > MaxPortrait {
		c.fail("the portrait is over the limit of %d MiB", MaxPortrait>>20)
	}
	c.number("the portrait's zoom", portrait.Crop.Zoom, 0, MaxZoom)
	c.number("the portrait's right", portrait.Crop.Right, -CropSpan/2, CropSpan/2)
	c.number("the portrait's down", portrait.Crop.Down, 0, CropSpan)
}
