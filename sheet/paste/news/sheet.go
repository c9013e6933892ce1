package news

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// OfFile takes a player's own file into the party under a name. Only the numbers of play come: no note, story or picture.
// saved is the latest that it can have been written.
func OfFile(file *sheet.Sheet, name string, saved time.Time) sheet.Action {
	found := fromtext.Found{
		Player: file.Player, Active: file.Active, MindGap: file.KnownMindGap(), Items: file.Items, Private: file.Private,
		Standing: &fromtext.Standing{Clock: file.Clock, Sleep: file.Sleep, Lost: file.Lost, Owed: file.Owed},
	}
	found.MindGapStart = file.KnownMindGapStart()
	for i, identity := range file.Identities {
		known := &found.Identities[i]
		known.Title, known.Defense, known.Slain, known.Powers = identity.Title, rules.Filled(identity.Defense), identity.Slain, identity.Powers
		for stat, score := range identity.Scores {
			known.Base[stat], known.Injured[stat] = rules.Filled(score.Base), score.Injured
		}
	}
	filed := sheet.Filed{Saved: sheet.PostedAt(saved), Copied: sheet.PostedAt(file.Last.Copied), Last: marksOf(&file.Last), Draft: marksOf(&file.Draft)}
	return hearWhole(name, &found, sheet.ByFile, filed)
}

// OfSheet takes a sheet that was pasted as text into the party under a name.
func OfSheet(found *fromtext.Found, name string, pasted time.Time) sheet.Action {
	return hearWhole(name, found, sheet.BySheet, sheet.Filed{Saved: sheet.PostedAt(pasted)})
}

func hearWhole(name string, found *fromtext.Found, by sheet.Channel, filed sheet.Filed) sheet.Action {
	return sheet.Hear{Name: name, Said: "read from " + sheet.Provenance{By: by}.String() + ".", Change: func(m *sheet.Member) {
		h := &hearing{scribe: scribe{m: m, from: m.From(by)}}
		h.hearSheet(found, by)
		m.Filed = after(filed, m.Heard)
		m.Before = nil // no edit of a post takes a whole sheet back
	}}
}

func (h *hearing) hearSheet(found *fromtext.Found, by sheet.Channel) {
	m := h.m
	h.from.By, h.from.Private = by, found.Private
	slots := h.slotsFor(found)
	for i, slot := range slots {
		h.hearIdentity(slot, &found.Identities[i], found.Standing != nil)
	}
	slotOf := func(theirs sheet.Slot) sheet.Slot {
		if !theirs.Valid() {
			return sheet.NoSlot
		}
		return slots[theirs-1]
	}
	if found.Active.Valid() {
		h.learn(sheet.AboutActive, func(r *sheet.Roan) { r.Active = slotOf(found.Active) })
	}
	if found.Player != "" && !found.Private {
		m.Roan.Player = found.Player
	}
	if found.MindGap.Filled && !h.stated {
		m.SetMindGap(h.from, found.MindGap)
	}
	if !found.MindGap.Filled && found.Standing != nil {
		h.unscore()
	}
	if found.MindGapStart.Filled {
		h.learn(sheet.AboutStart, func(r *sheet.Roan) { r.MindGapStart = found.MindGapStart.Value })
	}
	h.hearGear(found, slots)
	if found.Standing != nil {
		h.hearStanding(*found.Standing, slotOf)
	}
}

// slotsFor gives each Identity of a sheet the slot that it has here: by its title, or else one that is left.
func (h *hearing) slotsFor(found *fromtext.Found) [3]sheet.Slot {
	var slots [3]sheet.Slot
	give := func(i int, slot sheet.Slot) {
		if slots[i] == sheet.NoSlot && !slices.Contains(slots[:], slot) {
			slots[i] = slot
		}
	}
	for i, identity := range found.Identities {
		give(i, h.m.SlotOf(identity.Title))
	}
	if found.Active.Valid() && h.m.Known != nil && h.wasActive != sheet.NoSlot && h.m.Roan.Identity(h.wasActive).Scores.Injuries() > 0 {
		give(int(found.Active)-1, h.wasActive)
	}
	for i := range slots {
		for _, slot := range sheet.Slots {
			give(i, slot)
		}
	}
	return slots
}

// hearIdentity leaves alone the injuries that a typed sheet is silent on. Roan's own lists them all.
func (w *scribe) hearIdentity(slot sheet.Slot, identity *fromtext.Identity, whole bool) {
	if identity.Title != "" {
		w.entitle(slot, identity.Title)
	}
	for _, stat := range rules.Stats {
		spot, base, injured := sheet.Spot{Slot: slot, Stat: stat}, identity.Base[stat], identity.Injured[stat]
		if base.Filled {
			w.m.LearnBase(w.from, spot, base.Value)
		}
		known := w.m.Roan.Score(spot).Injured
		isNoInjury := base.Filled && known.Filled && !w.m.IsUnsized(spot) && known.Value >= base.Value
		if injured.Filled || whole || isNoInjury {
			w.m.LearnInjury(w.from, spot, injured)
		}
	}
	if whole || identity.Slain {
		w.m.Learn(w.from, func() { w.m.Roan.Identity(slot).Slain = identity.Slain }, sheet.AboutLife.Of(slot))
	}
}

// hearGear takes a typed sheet's lists only in place of none, since they give no bonuses that Roan can count.
func (h *hearing) hearGear(found *fromtext.Found, slots [3]sheet.Slot) {
	gear, listed := sheet.Roan{Items: found.Items}, found.Items != nil
	for i, slot := range slots {
		gear.Identity(slot).Powers, gear.Identity(slot).Defense = found.Identities[i].Powers, found.Identities[i].Defense.Value
		listed = listed || found.Identities[i].Powers != nil
	}
	if found.Standing != nil || listed && !h.m.Knows(sheet.AboutGear.Fact()) {
		h.learn(sheet.AboutGear, func(r *sheet.Roan) { r.CopyGear(&gear) })
	}
}

func (h *hearing) hearStanding(standing fromtext.Standing, slotOf func(sheet.Slot) sheet.Slot) {
	standing.Sleep.Into = slotOf(standing.Sleep.Into)
	standing.Owed = slices.Clone(standing.Owed)
	for i, owed := range standing.Owed {
		standing.Owed[i] = sheet.Owed{Due: owed.Due, On: slotOf(owed.On)}
	}
	if !h.older && !align(h.m, standing.Clock.HoursAwake, standing.Clock.NextTN()) {
		h.catchUp()
	}
	h.setLost(standing.Lost)
	h.setSleep(standing.Sleep)
	h.m.Learn(h.from, func() { h.m.Roan.Clock, h.m.Roan.Owed = standing.Clock, standing.Owed },
		sheet.AboutAwake.Fact(), sheet.AboutVast.Fact(), sheet.AboutOwed.Fact())
}

// Summary says in a line what a sheet gave.
func Summary(m *sheet.Member) string {
	var titles []string
	for _, slot := range sheet.Slots {
		title := m.Roan.Identity(slot).Title
		if title != "" {
			titles = append(titles, title+rules.Either(slot == m.Acting(), " (active)", ""))
		}
	}
	said := "A sheet."
	if titles != nil {
		said = "A sheet: " + strings.Join(titles, ", ") + "."
	}
	if m.MindGap().Filled {
		said += fmt.Sprintf(" Mind Gap %s.", m.MindGap())
	}
	return said
}
