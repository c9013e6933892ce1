package post

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/sheet"
)

// Sheet is the sheet as RPoL text, without its private notes. For a GM's file that is the round.
func Sheet(s *sheet.Sheet) Post {
	if s.Kind == sheet.GM {
		p := Round(&s.Encounter)
		p.notes(s.SheetNotes())
		return p
	}
	var p Post
	p.add(Plain, bold(s.Styled()), text(" · %s", s.State()))
	if s.Player != "" {
		p.add(Plain, text("Played by %s", s.Player))
	}
	p.add(Plain, text("Mind Gap %d of %d · %s · %s · next Vast test T#%d",
		s.MindGap, s.MindGapStart, wakefulness(&s.Roan), s.Clock.Place.In(), s.Clock.NextTN()))
	for _, remark := range Remarks(&s.Roan) {
		p.add(Orange, Span{Text: remark})
	}
	p.table(identities(s))
	p.figures(s)

	powers := Table{Header: []Line{cell("Identity"), cell("Power"), cell("What it does")}}
	for _, identity := range s.Identities {
		for _, power := range identity.Powers {
			powers.Rows = append(powers.Rows, []Line{cell(identity.Title), line(bold(power.Name)), cell(power.Detail())})
		}
	}
	p.table(powers)
	gear := Table{Header: []Line{cell("Gear"), cell("Details")}}
	for _, item := range s.Items {
		gear.Rows = append(gear.Rows, []Line{line(bold(item.Name)), cell(item.Detail())})
	}
	p.table(gear)
	p.notes(s.SheetNotes())
	return p
}

// figures says which weapons the table's numbers are for, and what each number is made of.
func (p *Post) figures(s *sheet.Sheet) {
	if weapon := s.InHand(false); weapon != sheet.BareHands {
		p.small(text("In melee: %s", s.Items[weapon].Label()))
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

func (p *Post) notes(notes []sheet.Note) {
	for _, note := range notes {
		p.add(Plain)
		text := note.Text
		if note.Title != "" && text != "" {
			text = "\n" + text // as one block, so that a part never ends on a title
		}
		if note.Title != "" || text != "" {
			p.add(Plain, bold(Shown(note.Title, false)), Span{Text: text})
		}
	}
}

// LeftOut counts what an export keeps back, as in "2 private notes left out". It is empty if that is nothing.
func LeftOut(notes, entries int) string {
	var counts []string
	if notes > 0 {
		counts = append(counts, rules.Count(notes, "private note"))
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
	case r.MindGap == 0:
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

func identities(r *sheet.Sheet) Table {
	table := Table{Header: []Line{cell("Stat")}}
	row := func(name string, value func(sheet.Slot) Line) {
		cells := []Line{line(bold(name))}
		for _, slot := range sheet.Slots {
			cells = append(cells, value(slot))
		}
		table.Rows = append(table.Rows, cells)
	}
	for _, slot := range sheet.Slots {
		title := r.Identity(slot).Title
		if standing := r.Standing(slot); standing != sheet.Dormant {
			title += " (" + standing.String() + ")"
		}
		table.Header = append(table.Header, cell(title))
	}
	for _, stat := range rules.Stats {
		row(stat.String(), func(slot sheet.Slot) Line {
			score := r.Identity(slot).Scores[stat]
			if !score.Injured.Filled {
				return cell(rules.Signed(score.Base))
			}
			return line(Span{Text: score.Injured.Signed() + " DIS", Style: Style{Colour: Red}}, text(" (base %s)", rules.Signed(score.Base)))
		})
	}
	row("Injured", func(slot sheet.Slot) Line { return cell(r.Identity(slot).Scores.Tally()) })
	for _, figure := range sheet.CombatFigures {
		row(figure.String(), func(slot sheet.Slot) Line { return cell(figure.Format(r.Figure(slot, figure))) })
	}
	return table
}
