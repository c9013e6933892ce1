package post

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// Sheet is the sheet as RPoL text, without what is private. For a GM's file that is the round.
func Sheet(s *sheet.Sheet) Post { return WholeSheet(s.Public()) }

// SheetLeftOut says what Sheet keeps back. It is empty if that is nothing.
func SheetLeftOut(s *sheet.Sheet) string {
	return LeftOut(s.PrivateNotes(), s.PrivateDescriptions(), 0)
}

// WholeSheet is Sheet with the private notes, and every description as it was typed.
func WholeSheet(s *sheet.Sheet) Post {
	if s.Kind == sheet.GM {
		p := Round(&s.Encounter)
		p.notes(s.Notes)
		return p
	}
	var p Post
	p.add(Plain, bold(s.Styled()), text(" · %s", s.State()))
	if s.Player != "" {
		p.add(Plain, text("Played by %s", s.Player))
	}
	p.add(Plain, text("Mind Gap %s · %s · %s", s.GapOfStart(), wakefulness(&s.Roan), exposure(s.Clock)))
	for _, remark := range Remarks(&s.Roan) {
		p.add(Orange, Span{Text: remark})
	}
	p.finePrint(&s.Roan)
	p.table(identities(s))
	if s.Lost {
		p.small(Span{Text: WhileLost(s)})
	}
	p.figures(s.NotLost())
	p.table(powersTable(&s.Roan))
	p.table(gearTable(s.Items))
	p.people(&s.Roan)
	p.notes(s.Notes)
	p.add(Plain)
	p.add(Plain, Span{Text: fromtext.EndMark})
	return p
}

func exposure(clock rules.Clock) string {
	place, left := clock.Place.In(), rules.Span(clock.HoursToTest())
	if clock.ShelterHours > 0 {
		place += " for " + rules.Span(clock.ShelterHours)
	}
	if clock.Place == rules.Vast {
		return fmt.Sprintf("%s · next Vast test T#%d in %s", place, clock.NextTN(), left)
	}
	return fmt.Sprintf("%s · next Vast test T#%d after %s outside", place, clock.NextTN(), left)
}

// finePrint is what the remarks leave out, and the sheet could not be read back without.
func (p *Post) finePrint(r *sheet.Roan) {
	label := r.Titles()[r.Active-1]
	if r.Lost || r.Standing(r.Active) != sheet.Active && label != r.Identity(r.Active).Title {
		p.small(text("Last in control: %s", label))
	}
	var queue []string
	for _, owed := range r.Owed {
		switch {
		case owed.Toll == rules.MindGapTest:
			queue = append(queue, fmt.Sprint("T#", owed.TN))
		case owed.On == sheet.NoSlot:
			queue = append(queue, "a point")
		default:
			queue = append(queue, fmt.Sprint("a point from Identity ", int(owed.On)))
		}
	}
	if !r.Dead() && (len(r.Owing(rules.SleepLoss)) > 0 || len(queue) > sheet.MostTestsNamed) {
		p.small(text("Oldest first: %s", strings.Join(queue, ", ")))
	}
}

// WhileLost gives a Lost Roan's numbers, which are no Identity's.
func WhileLost(s *sheet.Sheet) string {
	var numbers []string
	for _, figure := range sheet.CombatFigures {
		numbers = append(numbers, figure.String()+" "+figure.Format(s.Figure(sheet.NoSlot, figure)))
	}
	return "While Lost: " + strings.Join(numbers, ", ") + ". Those under each Identity do not count."
}

// figures says which weapons the table's numbers are for, and what each number is made of.
func (p *Post) figures(s *sheet.Sheet) {
	if weapon := s.InHand(false); weapon != sheet.BareHands {
		p.small(text("In melee: %s", s.Items[weapon].Label()))
	}
	if len(s.Weapons(true)) > 1 {
		p.small(text("For a shot: %s", s.Items[s.InHand(true)].Label()))
	}
	for _, slot := range s.Living() {
		var sums []sheet.Sum
		for _, figure := range sheet.Figures {
			sums = append(sums, s.Sum(slot, figure))
		}
		sums = slices.DeleteFunc(sums, func(sum sheet.Sum) bool { return !sum.NeedsTelling() })
		if shot := s.ShotDamage(slot); s.HasRangedWeapon() && shot.String() != s.Sum(slot, sheet.Damage).String() {
			shot.Name = "Shot damage"
			sums = append(sums, shot)
		}
		p.sums(s.Identity(slot).Title+" · ", sums)
	}
}

// LeftOut counts what an export keeps back, as in "2 private notes left out". It is empty if that is nothing.
func LeftOut(notes, passages, entries int) string {
	var counts []string
	if notes > 0 {
		counts = append(counts, rules.Count(notes, "private note"))
	}
	if passages > 0 {
		counts = append(counts, "the private lines of "+rules.Count(passages, "passage"))
	}
	if entries > 0 {
		counts = append(counts, rules.Count(entries, "private line")+" of the journal")
	}
	if counts == nil {
		return ""
	}
	return strings.Join(counts, " and ") + " left out"
}

// Remarks are sentences on whatever is out of the ordinary: the Roan's state, what it owes, the table's settings.
func Remarks(r *sheet.Roan) []string {
	var remarks []string
	switch {
	case r.MindGone():
		remarks = append(remarks, "Dead: Mind Gap is 0.")
	case r.Dead():
		remarks = append(remarks, "Dead: all three Identities have drawn their Last Breath.")
	case r.Lost:
		remarks = append(remarks, "Lost: every stat counts as 0, every test has DIS, and powers are gone.")
	case r.InControl() == sheet.NoSlot:
		remarks = append(remarks, r.Identity(r.Active).Title+" is dead, and no Identity has taken over yet.")
	}
	if r.Sleep.Asleep {
		swap := ""
		if r.Sleep.Into != sheet.NoSlot {
			swap = ", to wake as " + r.Identity(r.Sleep.Into).Title
		}
		remarks = append(remarks, fmt.Sprintf("Asleep: %d of %d hours%s.", r.Sleep.Hours, rules.DeepSleep, swap))
	}
	if len(r.Owed) > 0 && !r.Dead() {
		remarks = append(remarks, "Owed: "+sheet.DescribeOwed(r.Owed)+".")
	}
	if differences := r.Settings.Differences(); differences != nil {
		remarks = append(remarks, "At this table: "+strings.Join(differences, "; ")+".")
	}
	return remarks
}
