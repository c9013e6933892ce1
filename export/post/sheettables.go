package post

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"roan/rules"
	"roan/sheet"
)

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
	own := r.NotLost()
	for _, figure := range sheet.CombatFigures {
		row(figure.String(), func(slot sheet.Slot) Line { return cell(figure.Format(own.Figure(slot, figure))) })
	}
	differs := func(slot sheet.Slot) bool { return r.Identity(slot).Defense != r.Figure(slot, sheet.Defense) }
	if r.Lost || slices.ContainsFunc(sheet.Slots[:], differs) {
		row("Own Defense", func(slot sheet.Slot) Line { return cell(strconv.Itoa(r.Identity(slot).Defense)) })
	}
	return table
}

// What a power does in play has a column apart from the player's words, which are never read back as a bonus.

func powersTable(r *sheet.Roan) Table {
	table := Table{Header: []Line{cell("Identity"), cell("Power"), cell("Effect")}}
	var descriptions []string
	for i, label := range r.Titles() {
		for _, power := range r.Identities[i].Powers {
			descriptions = append(descriptions, power.Text)
			power.Text = ""
			table.Rows = append(table.Rows, []Line{cell(label), line(bold(power.Label())), effectCell(power.Detail())})
		}
	}
	return described(table, descriptions)
}

func gearTable(items []sheet.Item) Table {
	table := Table{Header: []Line{cell("Gear"), cell("Effect")}}
	var descriptions []string
	for _, item := range items {
		descriptions = append(descriptions, item.Text)
		item.Text = ""
		addsToAttacks := item.Bonuses[sheet.ToHit] != 0 || item.Bonuses[sheet.Damage] != 0
		if item.NotWeapon && !item.IsWeapon() && addsToAttacks {
			item.Text = "in every attack"
		}
		table.Rows = append(table.Rows, []Line{line(bold(item.Label())), effectCell(item.Detail())})
	}
	return described(table, descriptions)
}

// effectCell is never empty, so that a browser's copy of the row keeps its columns.
func effectCell(effect string) Line { return cell(cmp.Or(effect, "–")) }

func described(table Table, descriptions []string) Table {
	if strings.TrimSpace(strings.Join(descriptions, "")) == "" {
		return table
	}
	table.Header = append(table.Header, cell("Description"))
	for i, description := range descriptions {
		table.Rows[i] = append(table.Rows[i], cell(description))
	}
	return table
}
