package sheet

import (
	"slices"

	"roan/sheet/styled"
)

// Public is a copy for others to read: without the private notes, or what is hidden in the text of a power, an item or a note.
// Looks and the backstory are prose, whose private lines a post can carry.
func (s Sheet) Public() *Sheet {
	for _, text := range s.ownDescriptions() {
		*text = styled.Unhidden(*text)
	}
	return &s
}

// PrivateDescriptions counts the texts that Public cuts something from.
func (r *Roan) PrivateDescriptions() int {
	count, copied := 0, *r
	for _, text := range copied.ownDescriptions() {
		if styled.Hides(*text) {
			count++
		}
	}
	return count
}

// ownDescriptions gives a copied Roan lists of its own, with only the sheet's notes, and points at their texts.
func (r *Roan) ownDescriptions() []*string {
	var texts []*string
	for i := range r.Identities {
		powers := slices.Clone(r.Identities[i].Powers)
		r.Identities[i].Powers = powers
		for at := range powers {
			texts = append(texts, &powers[at].Text)
		}
	}
	r.Items, r.Notes = slices.Clone(r.Items), r.SheetNotes()
	for at := range r.Items {
		texts = append(texts, &r.Items[at].Text)
	}
	for at := range r.Notes {
		texts = append(texts, &r.Notes[at].Text)
	}
	return texts
}

// PrivateEvents are the events that not everyone may read. Under the Private tick that is all of them.
func (d *Draft) PrivateEvents(ticked bool) []DraftPart {
	return slices.DeleteFunc(slices.Clone(d.Parts), func(part DraftPart) bool { return part.Kind != Happened || part.To == "" && !ticked })
}

// touchesHidden reports whether a GM's fight has changed in a way that the players must not learn of:
// by a hidden creature's Hit Points, or by a hidden attack.
func (e *Encounter) touchesHidden(before *Encounter) bool {
	for _, creature := range e.Creatures {
		if !creature.Hidden {
			continue
		}
		was, known := before.Creature(creature.Name)
		if known && was.HP != creature.HP {
			return true
		}
	}
	return e.secretAttacks() > before.secretAttacks()
}

func (e *Encounter) secretAttacks() int {
	count := 0
	for i := range e.Taken {
		if e.Taken[i].Secret && e.Taken[i].Kind == TookAttack {
			count++
		}
	}
	return count
}
