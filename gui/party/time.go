package party

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// HasMembers says why there is no one to lead.
func (p *Page) HasMembers() error {
	if len(p.party().ByMindGap()) == 0 {
		return errors.New("no living Roan is in the party: paste a page or add a Roan first")
	}
	return nil
}

// passing is the form of "Time passes".
type passing struct {
	sheet.PassPartyTime

	span    parts.TypedSpan
	firstTN string
	members []sheet.Member // the living, as they are now
}

func (f *passing) action() (sheet.Action, error) {
	var form parts.Form
	pass := f.PassPartyTime
	pass.Hours = f.span.Hours(&form)
	pass.FirstTN = form.Number("Next T#", f.firstTN)
	return pass, form.Err
}

// TimeDialog lets time pass for the party, or for some of it.
func (p *Page) TimeDialog() {
	party := p.party()
	f := &passing{firstTN: strconv.Itoa(party.UsualTN())}
	f.Place = party.Place
	f.members = slices.DeleteFunc(party.Shown(true), func(m sheet.Member) bool { return m.Dead() })
	for i := range f.members {
		f.Names = append(f.Names, f.members[i].Name())
	}
	dialog := &desk.Dialog{Title: "Time passes", Width: 620, Focus: "Days", OK: "Pass the time"}
	dialog.Body = func() kit.Node {
		_, after, _ := p.desk.Preview(f.action)
		when := party.When()
		if after != nil {
			when = "Then: " + after.Party.When()
		}
		list := kit.Column(0)
		for i := range f.members {
			list.Add(f.row(&f.members[i], after))
		}
		return kit.Column(parts.Gap,
			kit.Apart(8, f.span.Fields(), parts.Aside(when)),
			parts.PlaceChoice(&f.Place),
			parts.Labelled("For", parts.Well(list)),
			f.unknownClocks(),
			f.leads())
	}
	p.desk.OpenForm(dialog, f.action, func() {
		p.desk.Session.EndTyping()
		p.links.TurnHere()
		p.desk.Say("Now copy the notice.")
	})
}

// tick is a tick box for whether a name is in a list, which it keeps in the order of all.
func tick(id, label, name string, list *[]string, all []string) kit.Node {
	on := slices.Contains(*list, name)
	return parts.Named(id, kit.Tick(label, on, func() {
		*list = slices.DeleteFunc(slices.Clone(all), func(one string) bool { return slices.Contains(*list, one) == (one == name) })
	}))
}

func (f *passing) names() []string {
	party := sheet.Party{Members: f.members}
	return party.Names()
}

func (f *passing) row(m *sheet.Member, after *sheet.Outcome) kit.Node {
	name := m.Name()
	goes := slices.Contains(f.Names, name)
	var sleep, result kit.Node = small("asleep").Ink(kit.Purple), kit.Space()
	if !m.Roan.Sleep.Asleep {
		sleep = tick(name+" sleeps", "Sleeps", name, &f.Sleepers, f.names())
	}
	if after != nil && goes {
		then, _ := after.Party.Member(name)
		then = then.Now()
		owes := small("owes " + then.Summary().Owes).Lines(2)
		if then.Roan.Owed != nil {
			owes.Ink(kit.Gold)
		}
		result = owes
	}
	return kit.Row(6, kit.Grow(kit.Align(0, 0.5, tick("For "+name, kit.Short(name, 18), name, &f.Names, f.names()))),
		kit.GrowBy(1.3, result), kit.When(goes, kit.Width(84, sleep))).FoldUnder(380)
}

// ticked are the members that the time passes for.
func (f *passing) ticked() []sheet.Member {
	return slices.DeleteFunc(slices.Clone(f.members), func(m sheet.Member) bool { return !slices.Contains(f.Names, m.Name()) })
}

func (f *passing) unknownClocks() kit.Node {
	var names []string
	for _, m := range f.ticked() {
		if !m.Knows(sheet.AboutVast.Fact()) {
			names = append(names, m.Name())
		}
	}
	question := parts.Aside("Roan does not know the Vast's clock of " + kit.Short(strings.Join(names, ", "), 120) + ". Their next test is at")
	return kit.When(names != nil, kit.Row(8, kit.Grow(question), parts.Inline("T#", parts.Input("Next T#", &f.firstTN))))
}

func (f *passing) leads() kit.Node {
	var said []string
	for _, m := range f.ticked() {
		if m.Lead > 0 {
			said = append(said, fmt.Sprint(m.Name(), " ", rules.Span(m.Lead)))
		}
	}
	counted := "Their own posts have counted some of this time already, and it does not pass twice: " + strings.Join(said, ", ") + "."
	return kit.When(said != nil, parts.CountedAlready(counted, &f.InFull))
}

// DayDialog sets the day of the story.
func (p *Page) DayDialog() {
	day := strconv.Itoa(p.party().Day())
	dialog := &desk.Dialog{Title: "The day of the story", Width: 420, Focus: "Day", OK: "Apply", Body: func() kit.Node {
		return kit.Column(parts.Gap,
			kit.Width(90, parts.NumberField("Day", &day)),
			parts.Aside("This only renumbers the days. No one's clocks move, and nothing falls due."))
	}}
	p.desk.OpenForm(dialog, func() (sheet.Action, error) {
		var form parts.Form
		return sheet.SetDay{Day: form.Number("Day", day)}, form.Err
	}, nil)
}
