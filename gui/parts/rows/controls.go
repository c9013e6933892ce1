package rows

import (
	"cmp"
	"slices"
	"strconv"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste"
)

// controls let the user give what a reading lacks, or correct it.
func (p *Panel) controls(row *paste.Row, reading *paste.Reading) kit.Node {
	if reading.Block != nil {
		return p.blockControls(row, reading)
	}
	answer := p.answers.Of(row, reading.Part)
	typing := func(what, value, hint string, field func(*paste.Answer) *string) kit.Input {
		return kit.Input{ID: id(row, reading.Part+" "+what), Value: value, Hint: hint, Limit: sheet.MaxLine, OnChange: func(text string) {
			p.change(row, reading, func(answer *paste.Answer) { *field(answer) = text })
		}}
	}
	var controls []kit.Node
	if row.Roan == "" {
		who := typing("Roan", answer.Roan, cmp.Or(reading.Taken.Roan, "whose roll?"), func(a *paste.Answer) *string { return &a.Roan })
		controls = append(controls, kit.Width(120, kit.Field{Input: who}))
	}
	if reading.Roll.Fights() {
		controls = append(controls, kit.Width(170, p.targetChoice(row, reading)))
	}
	if reading.Taken.Hit {
		hint := "?"
		if reading.Lacks == "" {
			hint = strconv.Itoa(reading.Taken.Damage)
		}
		controls = append(controls, parts.Inline("Deals", typing("deals", answer.Damage, hint, func(a *paste.Answer) *string { return &a.Damage })))
	}
	if len(row.Rolls) == 1 {
		controls = append(controls, kit.Pad(0, 3, parts.Named(id(row, "enter"), parts.Link("Enter the roll…", func() { p.enterDialog(row, reading) }))))
	}
	return kit.Pad(0, 2, kit.Flow(6, controls...))
}

func (p *Panel) change(row *paste.Row, reading *paste.Reading, change func(*paste.Answer)) {
	p.answers.Change(row, reading.Part, change)
	p.opened[row.Origin.Message+reading.Part], p.stale = true, true
}

func (p *Panel) targetChoice(row *paste.Row, reading *paste.Reading) kit.Node {
	names := []string{""}
	for _, creature := range p.review.After.Encounter.Creatures {
		names = append(names, creature.Name)
	}
	label := func(name string) string { return cmp.Or(parts.Numbered(name, 16), "Choose a creature") }
	return kit.Select(p.desk.View, id(row, reading.Part+" target"), names, reading.Taken.Creature, label, func(name string) {
		p.change(row, reading, func(answer *paste.Answer) { answer.Target = name })
	})
}

func (p *Panel) blockControls(row *paste.Row, reading *paste.Reading) kit.Node {
	block := *cmp.Or(p.answers.Of(row, reading.Part).Block, reading.Block)
	edit := func(change func(*sheet.Block)) {
		change(&block)
		p.change(row, reading, func(answer *paste.Answer) { answer.Block = &block })
	}
	name := kit.Input{ID: id(row, reading.Part+" name"), Value: block.Name, Hint: "its name", Limit: sheet.MaxLine, OnChange: func(text string) {
		edit(func(b *sheet.Block) { b.Name = text })
	}}
	var numbers []kit.Node
	for i, label := range sheet.BlockNumbers {
		input := kit.Input{ID: id(row, reading.Part+" "+label), Value: block.Numbers()[i].String(), Hint: "?", Limit: sheet.MaxLine, OnChange: func(text string) {
			number, err := rules.ParseBox(text)
			number.Filled = number.Filled && err == nil
			edit(func(b *sheet.Block) { *b.Numbers()[i] = number })
		}}
		numbers = append(numbers, parts.Labelled(label, parts.NumberBox(input)))
	}
	ranged := kit.Tick("Ranged", block.Ranged, func() { edit(func(b *sheet.Block) { b.Ranged = !b.Ranged }) })
	return kit.Pad(0, 2, kit.Column(4,
		kit.Row(6, kit.Grow(kit.Field{Input: name}), parts.Named(id(row, reading.Part+" ranged"), ranged)),
		kit.Grid(6, 66, numbers...)))
}

// firstGap is the first thing that a stat block lacks, which gets the keyboard.
func (p *Panel) firstGap() string {
	for i := range p.review.Rows[:min(len(p.review.Rows), atOnce)] {
		row := &p.review.Rows[i]
		for _, reading := range row.Readings {
			if reading.Block == nil || reading.Lacks == "" {
				continue
			}
			numbers := reading.Block.Numbers()
			at := slices.IndexFunc(numbers[:], func(number *rules.Box) bool { return !number.Filled })
			if reading.Block.Name == "" || at < 0 {
				return id(row, reading.Part+" name")
			}
			return id(row, reading.Part+" "+sheet.BlockNumbers[at])
		}
	}
	return ""
}
