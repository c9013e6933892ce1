package party

import (
	"errors"
	"fmt"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// MemberDialog shows all that is known of a Roan and where each fact came from, for the GM to correct.
func (p *Page) MemberDialog(name string) {
	member, known := p.party().Member(name)
	if !known {
		p.desk.Refuse(errors.New(name + " joins the party when the page is taken"))
		return
	}
	f := newFacts(member.Now())
	dialog := &desk.Dialog{Title: kit.Short(name, 60), Width: 980, OK: "Apply"}
	dialog.Body = func() kit.Node {
		var identities []kit.Node
		for _, slot := range sheet.Slots {
			identities = append(identities, f.identity(slot))
		}
		who := kit.Row(8, kit.Grow(parts.TextField("Name", &f.name, "")), kit.GrowBy(3, parts.TextField("Your note", &f.note, "never posted"))).FoldUnder(440)
		return kit.Column(parts.Gap, f.condition(p.desk.View), kit.Grid(parts.Gap, 250, identities...), f.gear(), who,
			kit.When(member.HasPrivate(), kit.Align(0, 0, kit.Check("What came in private may be posted", &f.reveal))))
	}
	dialog.Extras = func() []kit.Node {
		links := p.sourceLinks(func(read source) {
			if p.desk.Do(read.action(name)) {
				p.desk.Close(dialog)
				p.MemberDialog(name)
			}
		})
		return append(links, parts.Link("Remove from the party", func() {
			p.desk.Close(dialog)
			p.desk.Do(sheet.RemoveMember{Name: name})
		}))
	}
	p.desk.OpenForm(dialog, f.action, nil)
	commit := dialog.Accept
	dialog.Accept = func() {
		if f.entries == f.was {
			p.desk.Close(dialog)
		} else {
			commit()
		}
	}
}

// from says where a fact came from, or that it is not known.
func (f *facts) from(fact sheet.Fact) kit.Node {
	origin, known := f.member.Known[fact]
	label := kit.Text(sheet.NotKnown).Size(10).Ink(kit.Muted)
	if known {
		label = kit.Text(origin.String()).Size(10).Ink(kit.Blue)
	}
	if origin.Private {
		label.Ink(kit.Gold)
	}
	return label.Lines(2)
}

func unknownBox(id string, text *string) kit.Input {
	input := parts.Input(id, text)
	input.Hint = "?"
	return input
}

func (f *facts) field(label string, text *string, matter sheet.Matter) kit.Node {
	input := unknownBox(label, text)
	switch {
	case f.member.Knows(matter.Fact()):
		input.Hint = "none"
	case matter == sheet.AboutAwake && f.member.Roan.Clock.HoursAwake > 0:
		input.Hint = fmt.Sprint(f.member.Roan.Clock.HoursAwake, " or more")
	}
	return kit.Column(2, parts.Labelled(label, parts.NumberBox(input)), f.from(matter.Fact()))
}

func (f *facts) condition(view *kit.View) kit.Node {
	numbers := kit.Grid(8, 118,
		f.field("Mind Gap", &f.mindGap, sheet.AboutMindGap), f.field("Its start", &f.start, sheet.AboutStart),
		f.field("Hours awake", &f.awake, sheet.AboutAwake),
		f.field("Next Vast T#", &f.nextTN, sheet.AboutVast), f.field("Hours until it", &f.hoursToTest, sheet.AboutVast),
		f.field("T# of owed tests", &f.tests, sheet.AboutOwed), f.field("Owed losses", &f.losses, sheet.AboutOwed))
	swap := parts.SwapChoice(view, &f.into, func(slot sheet.Slot) string { return "To " + f.member.Title(slot) })
	state := kit.Flow(8,
		kit.Row(2, kit.Check("Lost", &f.lost), f.from(sheet.AboutLost.Fact())),
		kit.Row(2, kit.Check("Asleep", &f.asleep), f.from(sheet.AboutSleep.Fact())),
		kit.When(f.asleep, kit.Row(8, kit.Width(150, swap), parts.Inline("Slept", parts.Input("Hours slept", &f.slept)))))
	return kit.Column(6, numbers, state)
}

func (f *facts) identity(slot sheet.Slot) kit.Node {
	own := &f.identities[slot-1]
	title := parts.Input(fmt.Sprint("Title ", slot), &own.title)
	title.Hint = "Identity " + sheet.NotKnown
	column := kit.Column(3, kit.Field{Input: title}, kit.Row(5, kit.Width(statsWidth, parts.BoxCaptions()), kit.Grow(parts.Caption("From"))))
	for _, stat := range rules.Stats {
		spot, id := sheet.Spot{Slot: slot, Stat: stat}, fmt.Sprint(stat, " ", slot)
		injured := unknownBox("INJURED "+id, &own.injured[stat])
		if f.member.Knows(sheet.AboutInjury.At(spot)) {
			injured.Hint = ""
		}
		boxes := parts.StatRow(stat,
			parts.StatBox(unknownBox("BASE "+id, &own.base[stat]), parts.BaseLook),
			parts.StatBox(injured, parts.InjuredLook(own.injured[stat] != "")))
		column.Add(kit.Row(5, kit.Width(statsWidth, boxes), kit.Grow(f.statFrom(spot))))
	}
	active := parts.Named(fmt.Sprint("Active ", slot), kit.Tick("Active", f.active == slot, func() { f.active = slot }))
	dead := parts.Named(fmt.Sprint("Dead ", slot), kit.Check("Dead", &own.dead))
	origin := kit.Space()
	switch {
	case f.was.active == slot:
		origin = f.from(sheet.AboutActive.Fact())
	case f.member.Knows(sheet.AboutTitle.Of(slot)):
		origin = f.from(sheet.AboutTitle.Of(slot))
	}
	column.Add(kit.Row(2, active, dead, kit.Grow(origin)))
	for _, power := range f.member.Roan.Identity(slot).Powers {
		column.Add(parts.EntryLabel(power.Label(), power.Detail(), !power.Off).Size(11).Lines(3))
	}
	return parts.Well(column)
}

// statsWidth is the room for a stat's name and its two boxes.
const statsWidth = 152

// statFrom gives the origin of a stat's BASE, and of its injury if that has another.
func (f *facts) statFrom(spot sheet.Spot) kit.Node {
	base, injury := sheet.AboutBase.At(spot), sheet.AboutInjury.At(spot)
	isHurt := f.member.Roan.Score(spot).Injured.Filled
	switch {
	case !f.member.Knows(base) && f.member.Knows(injury):
		return f.from(injury)
	case !isHurt || f.member.Known[base] == f.member.Known[injury]:
		return f.from(base)
	}
	return kit.Column(0, f.from(base), f.from(injury))
}

func (f *facts) gear() kit.Node {
	var items []string
	for _, item := range f.member.Roan.Items {
		if detail := item.Detail(); detail != "" {
			items = append(items, fmt.Sprintf("%s (%s)", item.Label(), kit.Short(detail, 60)))
		} else {
			items = append(items, item.Label())
		}
	}
	head := kit.Row(8, parts.Caption("Powers and gear"), kit.Grow(f.from(sheet.AboutGear.Fact())))
	return kit.Column(2, head, kit.When(items != nil, kit.Text(strings.Join(items, " · ")).Size(12).Lines(12)))
}
