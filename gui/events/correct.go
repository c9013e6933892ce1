package events

import (
	"fmt"
	"strconv"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/session"
)

// correction is the form of "Correct the sheet": the action, and the numbers being typed for it.
type correction struct {
	sheet.Correct

	base, injured                        [3][len(rules.Stats)]string
	mindGap, start, awake, vast, shelter string
	slept, tests, losses                 string
}

func newCorrection(r *sheet.Roan) *correction {
	c := &correction{
		Correct: r.Correction(), mindGap: r.KnownMindGap().String(), start: r.KnownMindGapStart().String(),
		awake: strconv.Itoa(r.Clock.HoursAwake), vast: strconv.Itoa(r.Clock.VastHours), shelter: strconv.Itoa(r.Clock.ShelterHours),
		slept: strconv.Itoa(r.Sleep.Hours), losses: strconv.Itoa(len(r.Owing(rules.SleepLoss))),
	}
	c.tests = rules.List(r.Targets())
	for i, identity := range r.Identities {
		for stat, score := range identity.Scores {
			c.base[i][stat], c.injured[i][stat] = rules.Signed(score.Base), score.Injured.Signed()
		}
	}
	return c
}

func (c *correction) action() (sheet.Action, error) {
	var f parts.Form
	correct := c.Correct
	for i := range correct.Scores {
		for _, stat := range rules.Stats {
			name := fmt.Sprintf("Identity %d's %s", i+1, stat)
			correct.Scores[i][stat] = rules.Score{Base: f.Number(name, c.base[i][stat]), Injured: f.Box(name, c.injured[i][stat])}
		}
	}
	hours := func(name, text string) int {
		n, err := rules.ParseInt(text)
		f.Keep(name, err)
		return n
	}
	correct.PutMindGap(f.Box("Mind Gap", c.mindGap), f.Box("Starting Mind Gap", c.start))
	correct.Clock.HoursAwake, correct.Clock.VastHours = hours("Hours awake", c.awake), hours("Vast hours", c.vast)
	correct.Clock.ShelterHours, correct.Sleep.Hours = hours("Shelter hours", c.shelter), hours("Hours slept", c.slept)
	if !correct.Sleep.Asleep {
		correct.Sleep = sheet.Sleep{}
	}
	correct.SetOwed(f.Numbers("T# of owed tests", c.tests), f.Amount("Owed losses", c.losses))
	return correct, f.Err
}

// CorrectDialog sets anything that the rules track, on the GM's word.
func (p *Page) CorrectDialog() { p.correct(nil, newCorrection(&p.desk.Sheet().Roan)) }

// CorrectBeside is CorrectDialog under a journal entry that could not be taken back, and the reason why.
func (p *Page) CorrectBeside(entry session.Entry, why error) {
	told := kit.Rich(parts.Strong(entry.Title), parts.Muted("  "+entry.When()+"  "), kit.Span{Text: entry.Effect}).Size(12).Lines(4)
	c := newCorrection(&p.desk.Sheet().Roan)
	c.Reason, c.Private = "taking back "+entry.Title, p.desk.Session.Journal().WasPrivate(entry.ID, p.desk.Sheet())
	p.correct(parts.Well(kit.Column(2, told, parts.Warning(parts.Sentence(why)))), c)
}

func (p *Page) correct(beside kit.Node, c *correction) {
	p.openEvent(&desk.Dialog{Title: "Correct the sheet", Width: 900, Focus: "Reason", Body: func() kit.Node {
		s := p.desk.Sheet()
		var identities []kit.Node
		for _, slot := range sheet.Slots {
			identities = append(identities, c.identity(s, slot))
		}
		all := kit.Row(parts.Gap, kit.Width(548, kit.Grid(parts.Gap, 176, identities...)), kit.Grow(c.condition(p))).Top().FoldUnder(840)
		return kit.Column(parts.Gap, beside, parts.TextField("Reason", &c.Reason, "optional: what the GM said"), all)
	}}, c.action)
}

func (c *correction) identity(s *sheet.Sheet, slot sheet.Slot) kit.Node {
	i := slot - 1
	column := kit.Column(3, kit.Height(kit.ControlHeight, kit.Fit(kit.Text(s.Identity(slot).Title).Serif().Size(14))), parts.BoxCaptions())
	injuries := 0
	for _, stat := range rules.Stats {
		id, injured := fmt.Sprint(stat, " ", slot), strings.TrimSpace(c.injured[i][stat]) != ""
		column.Add(parts.StatRow(stat,
			parts.StatBox(parts.Input("BASE "+id, &c.base[i][stat]), parts.BaseLook),
			parts.StatBox(parts.Input("INJURED "+id, &c.injured[i][stat]), parts.InjuredLook(injured))))
		if injured {
			injuries++
		}
	}
	alive := parts.Named(fmt.Sprint("Alive ", slot), kit.Tick("Alive", !c.Slain[i] && injuries < rules.FatalInjuries, func() { c.Slain[i] = !c.Slain[i] }))
	if injuries == rules.FatalInjuries {
		alive.Forbidden = fmt.Errorf("six injuries are a Last Breath: empty one of %s's INJURED boxes to bring it back", s.Identity(slot).Title)
	}
	active := parts.Named(fmt.Sprint("Active ", slot), kit.Tick("Active", c.Active == slot, func() { c.Active = slot }))
	return parts.Well(column.Add(kit.Row(8, active, alive)))
}

func (c *correction) condition(p *Page) kit.Node {
	swap := parts.SwapChoice(p.desk.View, &c.Sleep.Into, func(slot sheet.Slot) string { return p.desk.Sheet().Identity(slot).Title })
	return kit.Column(7,
		parts.Evenly(parts.NumberField("Mind Gap", &c.mindGap), parts.NumberField("Its start", &c.start), parts.NumberField("Hours awake", &c.awake)),
		kit.Segments(rules.Places, c.Clock.Place, rules.Place.Name, kit.Set(&c.Clock.Place)),
		parts.Evenly(parts.NumberField("Vast hours", &c.vast), parts.NumberField("Shelter hours", &c.shelter), parts.NumberField("Owed losses", &c.losses)),
		parts.TextField("T# of owed tests", &c.tests, "such as 9, 10"),
		kit.Row(8, kit.Check("Lost", &c.Lost), kit.Check("Asleep", &c.Sleep.Asleep)),
		kit.When(c.Sleep.Asleep, kit.Row(8, kit.Grow(swap), parts.Inline("Slept", parts.Input("Hours slept", &c.slept)))))
}
