package party

import (
	"errors"
	"slices"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// CheckDialog is a Mind Gap Check: everyone by score, and a private line to those at or under a number.
func (p *Page) CheckDialog() {
	members, typed := p.party().ByMindGap(), ""
	picked := func() ([]string, error) {
		limit, err := rules.ParseBox(typed)
		if err != nil {
			return nil, err
		}
		if !limit.Filled {
			return nil, errors.New("give a number to pick out those at or under it")
		}
		var names []string
		for i := range members {
			if score := members[i].MindGap(); score.Filled && score.Value <= limit.Value {
				names = append(names, members[i].Name())
			}
		}
		if names == nil {
			return nil, errors.New("no one is known to be at or under " + limit.String())
		}
		return names, nil
	}
	dialog := &desk.Dialog{Title: "Mind Gap Check", Width: 520, Focus: "At or under", OK: "Start a private line"}
	dialog.Body = func() kit.Node {
		names, _ := picked()
		list := kit.Column(2)
		for i := range members {
			list.Add(p.scoreRow(&members[i], i < len(names)))
		}
		return kit.Column(parts.Gap, kit.Row(0, parts.Inline("Pick out those at or under", parts.Input("At or under", &typed))), list)
	}
	dialog.Check = func() error {
		_, err := picked()
		return err
	}
	begin := func(readers ...string) {
		p.desk.Close(dialog)
		p.whisper(readers)
	}
	dialog.Accept = func() {
		names, _ := picked()
		// A line shows its readers each other's names, which must give away neither their order nor a private score.
		isPrivate := func(m sheet.Member) bool { return m.Known[sheet.AboutMindGap.Fact()].Private }
		if !slices.ContainsFunc(members[:len(names)], isPrivate) {
			names = []string{strings.Join(slices.Sorted(slices.Values(names)), ", ")}
		}
		begin(names...)
	}
	dialog.Extras = func() []kit.Node {
		names, _ := picked()
		return []kit.Node{kit.When(len(names) > 1, parts.Link("A line to each, apart", func() { begin(names...) }))}
	}
	p.desk.Open(dialog)
}

func (p *Page) scoreRow(m *sheet.Member, picked bool) kit.Node {
	from := ""
	if origin, known := m.Known[sheet.AboutMindGap.Fact()]; known {
		from = origin.String()
	}
	box := kit.Box{Shape: kit.Shape{Fill: kit.Well, Radius: 8}, PadX: 10, PadY: 6}
	if picked {
		box.Fill, box.Stroke = kit.Chosen, kit.Accent
	}
	box.Child = kit.Row(12, kit.GrowBy(1.3, kit.Text(m.Name()).Bold()), kit.Grow(mindGap(m, p.desk.Sheet())), kit.GrowBy(1.5, small(from).Lines(2)))
	return box
}

// whisper begins a private part of the draft for each of some readers, with the cursor in the first.
func (p *Page) whisper(readers []string) {
	var steps sheet.Steps
	for _, to := range readers {
		steps = append(steps, sheet.AddAside{At: sheet.AtEnd, Kind: sheet.Story, To: to})
	}
	if p.desk.Do(steps) {
		p.desk.Writer.Open()
	}
}
