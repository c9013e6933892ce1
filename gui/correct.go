package gui

import (
	"fmt"
	"strconv"
	"strings"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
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
		Correct: r.Correction(), mindGap: strconv.Itoa(r.MindGap), start: strconv.Itoa(r.MindGapStart),
		awake: strconv.Itoa(r.Clock.HoursAwake), vast: strconv.Itoa(r.Clock.VastHours), shelter: strconv.Itoa(r.Clock.ShelterHours),
		slept: strconv.Itoa(r.Sleep.Hours), losses: strconv.Itoa(len(r.Owing(rules.SleepLoss))),
	}
	var targets []int
	for _, place := range r.Owing(rules.MindGapTest) {
		targets = append(targets, r.Owed[place].TN)
	}
	c.tests = rules.List(targets)
	for i, identity := range r.Identities {
		for stat, score := range identity.Scores {
			c.base[i][stat], c.injured[i][stat] = rules.Signed(score.Base), score.Injured.Signed()
		}
	}
	return c
}

func (c *correction) action() (sheet.Action, error) {
	var f form
	correct := c.Correct
	for i := range correct.Scores {
		for _, stat := range rules.Stats {
			name := fmt.Sprintf("Identity %d's %s", i+1, stat)
			correct.Scores[i][stat] = rules.Score{Base: f.number(name, c.base[i][stat]), Injured: f.box(name, c.injured[i][stat])}
		}
	}
	hours := func(name, text string) int {
		n, err := rules.ParseInt(text)
		f.keep(name, err)
		return n
	}
	correct.MindGap, correct.MindGapStart = f.number("Mind Gap", c.mindGap), f.number("Starting Mind Gap", c.start)
	correct.Clock.HoursAwake, correct.Clock.VastHours = hours("Hours awake", c.awake), hours("Vast hours", c.vast)
	correct.Clock.ShelterHours, correct.Sleep.Hours = hours("Shelter hours", c.shelter), hours("Hours slept", c.slept)
	if !correct.Sleep.Asleep {
		correct.Sleep = sheet.Sleep{}
	}
	var targets []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(c.tests, ",", " ")) {
		targets = append(targets, f.number("T# of owed tests", word))
	}
	correct.SetOwed(targets, f.amount("Owed losses", c.losses))
	return correct, f.err
}

func (w *window) correctDialog() {
	c := newCorrection(&w.sheet().Roan)
	w.openEvent(&dialog{title: "Correct the sheet", width: 900, focus: "Reason", body: func() kit.Node {
		s := w.sheet()
		row := kit.Row(gap).Top()
		for _, slot := range sheet.Slots {
			row.Add(kit.Width(176, c.identity(s, slot)))
		}
		return kit.Column(gap, textField("Reason", &c.Reason, "optional: what the GM said"), row.Add(kit.Grow(c.condition(w))))
	}}, c.action)
}

func (c *correction) identity(s *sheet.Sheet, slot sheet.Slot) kit.Node {
	i := slot - 1
	column := kit.Column(3, kit.Height(kit.ControlHeight, kit.Fit(kit.Text(s.Identity(slot).Title).Serif().Size(14))), boxCaptions())
	injuries := 0
	for _, stat := range rules.Stats {
		id, injured := fmt.Sprint(stat, " ", slot), strings.TrimSpace(c.injured[i][stat]) != ""
		column.Add(kit.Row(5, kit.Width(statWidth, kit.Text(stat.String()).Bold()),
			statBox(draft("BASE "+id, &c.base[i][stat]), baseLook), statBox(draft("INJURED "+id, &c.injured[i][stat]), injuredLook(injured))))
		if injured {
			injuries++
		}
	}
	alive := named(fmt.Sprint("Alive ", slot), kit.Tick("Alive", !c.Slain[i] && injuries < 6, func() { c.Slain[i] = !c.Slain[i] }))
	if injuries == 6 {
		alive.Forbidden = fmt.Errorf("six injuries are a Last Breath: empty one of %s's INJURED boxes to bring it back", s.Identity(slot).Title)
	}
	return well(column.Add(kit.Row(8, named(fmt.Sprint("Active ", slot), kit.Tick("Active", c.Active == slot, func() { c.Active = slot })), alive)))
}

func (c *correction) condition(w *window) kit.Node {
	swap := kit.Select(w.view, "Swap", append([]sheet.Slot{sheet.NoSlot}, sheet.Slots[:]...), c.Sleep.Into, func(slot sheet.Slot) string {
		if slot == sheet.NoSlot {
			return "No swap"
		}
		return w.sheet().Identity(slot).Title
	}, kit.Set(&c.Sleep.Into))
	return kit.Column(7,
		evenly(numberField("Mind Gap", &c.mindGap), numberField("Its start", &c.start), numberField("Hours awake", &c.awake)),
		kit.Segments(rules.Places, c.Clock.Place, rules.Place.Name, kit.Set(&c.Clock.Place)),
		evenly(numberField("Vast hours", &c.vast), numberField("Shelter hours", &c.shelter), numberField("Owed losses", &c.losses)),
		textField("T# of owed tests", &c.tests, "such as 9, 10"),
		kit.Row(8, kit.Check("Lost", &c.Lost), kit.Check("Asleep", &c.Sleep.Asleep)),
		kit.When(c.Sleep.Asleep, kit.Row(8, kit.Grow(swap), inline("Slept", draft("Hours slept", &c.slept)))))
}
