package fromtext

import (
	"cmp"
	"slices"

	"roan/rules"
	"roan/sheet"
)

// UnreadTitle is the title of the private note that keeps what was not understood.
const UnreadTitle = "From the pasted sheet"

// Sheet is the character that was found. It has 0 or blank text for whatever the text did not say, so
// fill in each Identity's title and BASE boxes first, or look in Found to learn which are known.
func (f *Found) Sheet() sheet.Sheet {
	s := sheet.Sheet{Encounter: sheet.Encounter{Round: 1}}
	s.Name, s.Player = f.Name, f.Player
	s.Items, s.Notes, s.Backstory = f.Items, f.Notes, f.Backstory
	s.Private = f.Private
	s.Active = cmp.Or(f.Active, sheet.Slots[0])
	s.PutMindGap(f.MindGap, f.MindGapStart)
	for i := range f.Identities {
		s.Identities[i] = f.Identities[i].onSheet()
	}
	if f.Unread != "" {
		s.Notes = append(slices.Clip(s.Notes), sheet.Note{Title: UnreadTitle, Text: f.Unread})
	}
	s.Settings = rules.DefaultSettings
	if f.Standing != nil {
		f.Standing.putOn(&s)
	}
	return s
}

func (i *Identity) onSheet() sheet.Identity {
	identity := sheet.Identity{Title: i.Title, Defense: i.Defense.Value, Slain: i.Slain, Powers: i.Powers}
	identity.Look, identity.Personality = i.Look, i.Personality
	for _, stat := range rules.Stats {
		identity.Scores[stat] = rules.Score{Base: i.Base[stat].Value, Injured: i.Injured[stat]}
	}
	return identity
}

func (st *Standing) putOn(s *sheet.Sheet) {
	s.Clock, s.Sleep, s.Lost, s.Owed, s.Settings = st.Clock, st.Sleep, st.Lost, st.Owed, st.Settings
	// A weapon is named as the player's choice only where Roan would take another.
	if nameInHand(s, false) != st.MeleeWeapon {
		s.Wielded.Melee = sheet.Grip{Weapon: st.MeleeWeapon, Bare: st.MeleeWeapon == ""}
	}
	if nameInHand(s, true) != st.RangedWeapon {
		s.Wielded.Ranged = sheet.Grip{Weapon: st.RangedWeapon}
	}
}

func nameInHand(s *sheet.Sheet, ranged bool) string {
	weapon := s.InHand(ranged)
	if weapon == sheet.BareHands {
		return ""
	}
	return s.Items[weapon].Label()
}
