package setup

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// roanForm is what is typed in "New Roan".
type roanForm struct {
	name, player, mindGap, start string
	titles, defense              [3]string
	base, injured                [3][len(rules.Stats)]string
	active                       sheet.Slot
	settings                     rules.Settings

	// found is the sheet that was brought in, with all that the form has no box for. It is nil until one is.
	found *fromtext.Found
}

func newRoanForm() *roanForm {
	return &roanForm{active: sheet.Slots[0], settings: rules.DefaultSettings}
}

// take fills the form from a sheet. What was typed stays only where it is not about the Identities.
func (n *roanForm) take(found fromtext.Found) {
	if n.found != nil {
		*n = *newRoanForm()
	}
	n.found = &found
	n.name, n.player = cmp.Or(found.Name, n.name), cmp.Or(found.Player, n.player)
	n.mindGap, n.start = found.MindGap.String(), cmp.Or(found.MindGapStart.String(), n.start)
	n.active = cmp.Or(found.Active, sheet.Slots[0])
	if found.Standing != nil {
		n.settings = found.Standing.Settings
	}
	for i, identity := range found.Identities {
		n.titles[i], n.defense[i] = identity.Title, identity.Defense.String()
		for _, stat := range rules.Stats {
			n.base[i][stat], n.injured[i][stat] = identity.Base[stat].Signed(), identity.Injured[stat].Signed()
		}
	}
}

// wants reports a box that must be filled. By hand a blank stat is 0, but one that a sheet did not give is not.
func (n *roanForm) wants(text string) bool { return n.found != nil && strings.TrimSpace(text) == "" }

// firstWanted is the ID of the first field that must still be filled, or else of the name.
func (n *roanForm) firstWanted() string {
	for i, slot := range sheet.Slots {
		if n.wants(n.name) {
			break
		}
		if n.wants(n.titles[i]) {
			return fieldID("Title", slot)
		}
		for _, stat := range rules.Stats {
			if n.wants(n.base[i][stat]) {
				return fieldID(stat.String(), slot)
			}
		}
	}
	return "Name"
}

func fieldID(name string, slot sheet.Slot) string { return fmt.Sprint(name, " ", slot) }

func (n *roanForm) sheet() (sheet.Sheet, error) {
	var f parts.Form
	s := cmp.Or(n.found, &fromtext.Found{}).Sheet()
	s.Name, s.Player = strings.TrimSpace(n.name), strings.TrimSpace(n.player)
	s.Active, s.Settings = n.active, n.settings
	if s.Name == "" {
		return s, errors.New("the Roan needs a name")
	}
	for i := range s.Identities {
		identity := &s.Identities[i]
		identity.Title = strings.TrimSpace(n.titles[i])
		if identity.Title == "" {
			return s, fmt.Errorf("the %s Identity needs a title", [...]string{"first", "second", "third"}[i])
		}
		for _, stat := range rules.Stats {
			name := identity.Title + "'s " + stat.String()
			if n.wants(n.base[i][stat]) {
				return s, fmt.Errorf("%s was not read from the sheet: write it in", name)
			}
			identity.Scores[stat] = rules.Score{Base: f.Box(name, n.base[i][stat]).Value, Injured: f.Box(name, n.injured[i][stat])}
		}
		identity.Defense = f.Box(identity.Title+"'s Defense", n.defense[i]).Value
	}
	s.PutMindGap(f.Box("Mind Gap", n.mindGap), f.Box("Starting Mind Gap", n.start))
	if f.Err != nil {
		return s, f.Err
	}
	return s, s.Validate()
}
