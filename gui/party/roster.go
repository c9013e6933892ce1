package party

import (
	"fmt"
	"strings"
	"time"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// The least widths of the roster's shapes.
const (
	sixColumns  = 730
	fiveColumns = 540
)

var (
	headings = [...]string{"Roan", "Injuries", "Mind Gap", "Awake", "Owes", "Last heard"}
	shares   = [len(headings)]float32{1.75, 1.5, 0.8, 0.75, 1.55, 0.9}
)

const rowPad = 6

func (p *Page) roster(s *sheet.Sheet) kit.Node {
	members := s.Party.Shown(true)
	return parts.Card(kit.ByWidth(func(width float32) kit.Node {
		list := kit.Column(0)
		if width >= fiveColumns {
			var captions [len(headings)]kit.Node
			for i, heading := range headings {
				captions[i] = parts.Caption(heading)
			}
			list.Add(kit.Pad(rowPad, 5, across(captions, width)))
		}
		for i := range members {
			list.Add(kit.When(i > 0 || width >= fiveColumns, kit.Rule()), p.row(&members[i], s, width))
		}
		return list
	}))
}

func across(cells [len(headings)]kit.Node, width float32) kit.Node {
	row := kit.Row(12)
	for i, cell := range cells {
		if i < len(cells)-1 || width >= sixColumns {
			row.Add(kit.GrowBy(shares[i], cell))
		}
	}
	return row
}

func (p *Page) row(m *sheet.Member, s *sheet.Sheet, width float32) kit.Node {
	summary, heard := m.Summary(), lastHeard(m.Heard, time.Now())
	cells := [...]kit.Node{who(m, summary), injuries(summary), mindGap(m, s), awake(m), owes(m, summary), small(heard).Lines(2)}
	if width < sixColumns {
		cells[4] = kit.Column(1, cells[4], kit.When(m.Heard.Pasted, small("heard "+heard)))
	}
	content := across(cells, width)
	if width < fiveColumns {
		content = kit.Column(6,
			kit.Row(12, kit.Grow(cells[0]), kit.Grow(cells[1])),
			kit.Row(12, kit.Grow(parts.Labelled(headings[2], cells[2])), kit.Grow(parts.Labelled(headings[3], cells[3])), kit.GrowBy(2, parts.Labelled(headings[4], cells[4]))).Top())
	}
	name := m.Name()
	return kit.Button{ID: "Party: " + name, Content: kit.Width(width-2*rowPad, content), Look: kit.Look{PadX: rowPad, PadY: 7}, OnTap: func() { p.MemberDialog(name) }}
}

func small(text string) *kit.Label { return kit.Text(text).Size(11).Ink(kit.Muted) }

func who(m *sheet.Member, summary sheet.Summary) kit.Node {
	standing := small(summary.Standing).Lines(2)
	switch {
	case m.Dead() || m.Roan.Lost:
		standing.Ink(kit.Hurt)
	case m.Roan.Sleep.Asleep:
		standing.Ink(kit.Purple)
	}
	private := kit.When(m.HasPrivate(), kit.Text("some of this is private").Size(10).Ink(kit.Gold))
	return kit.Column(1, kit.Fit(kit.Text(summary.Name).Bold()), standing, private)
}

// injuries has a ring for each stat that is known to be whole, and only a dot where that is not known.
func injuries(summary sheet.Summary) kit.Node {
	const step, radius = 13, 4.5
	pips := kit.Drawing{Width: step * float32(rules.FatalInjuries), Height: 17, Paint: func(pen *kit.Pen, box kit.Rect) {
		for i := range rules.FatalInjuries {
			x, y := box.X+radius+1+step*float32(i), box.Y+box.H/2
			switch {
			case i < summary.Hurt:
				pen.Disc(x, y, radius, kit.Hurt, kit.Hurt)
			case summary.Whole:
				pen.Disc(x, y, radius, kit.Clear, kit.Muted)
			default:
				pen.Disc(x, y, 1.5, kit.Outline, kit.Outline)
			}
		}
	}}
	return kit.Column(1, kit.Align(0, 0, pips), small(parts.Minus(summary.Injuries)).Lines(2))
}

// mindGap is out of the Roan's start or the table's. With neither known its bar only compares it with the others.
func mindGap(m *sheet.Member, s *sheet.Sheet) kit.Node {
	const low = 3
	score := m.MindGap()
	if !score.Filled {
		return small(sheet.NotKnown).Lines(2)
	}
	start, ink := s.MindGapStart, kit.Blue
	if m.Knows(sheet.AboutStart.Fact()) {
		start = m.Roan.MindGapStart
	}
	number := parts.Strong(score.String())
	if score.Value <= low {
		ink, number.Ink = kit.Hurt, kit.Hurt
	}
	reading := kit.Rich(number, parts.Muted(fmt.Sprint(" of ", start)))
	if start == 0 {
		reading = kit.Rich(number)
		for i := range s.Party.Members {
			start = max(start, s.Party.Members[i].MindGap().Value, 1)
		}
	}
	return kit.Column(3, kit.Fit(reading), kit.Gauge(score.Value, start, ink))
}

func awake(m *sheet.Member) kit.Node {
	clock := m.Roan.Clock
	hours := kit.Text(rules.Span(clock.HoursAwake))
	if clock.AwakeTooLong() {
		hours.Ink(kit.Hurt)
	}
	switch {
	case m.Dead():
		return small("–")
	case m.Roan.Sleep.Asleep:
		return kit.Column(1, kit.Fit(kit.Text("asleep").Ink(kit.Purple)), kit.Fit(small(fmt.Sprintf("%d of %dh", m.Roan.Sleep.Hours, rules.DeepSleep))))
	case m.Knows(sheet.AboutAwake.Fact()):
		return kit.Fit(hours)
	case clock.HoursAwake > 0:
		return kit.Column(1, kit.Fit(hours), kit.Fit(small("or more")))
	}
	return small(sheet.NotKnown).Lines(2)
}

func owes(m *sheet.Member, summary sheet.Summary) kit.Node {
	switch {
	case m.Roan.Owed != nil && !m.Dead():
		return kit.Text(summary.Owes).Ink(kit.Gold).Lines(3)
	case !m.Knows(sheet.AboutTest.Fact()):
		return small(summary.Owes)
	case m.Tested.Passed:
		return kit.Text("✓ " + m.Tested.String()).Ink(kit.Green).Lines(2)
	}
	return kit.Text(m.Tested.String()).Ink(kit.Hurt).Lines(2)
}

// lastHeard is "#41, today".
func lastHeard(heard sheet.Provenance, now time.Time) string {
	const week = 7
	var said []string
	if !heard.Pasted {
		return "not yet"
	}
	if heard.Number > 0 {
		said = append(said, fmt.Sprint("#", heard.Number))
	}
	posted, err := time.Parse(sheet.PostedLayout, heard.Posted)
	posted = posted.In(now.Location())
	date := func(t time.Time) time.Time { return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC) }
	switch days := int(date(now).Sub(date(posted)).Hours()) / rules.Day; {
	case err != nil:
	case days == 0:
		said = append(said, "today")
	case days > 0 && days < week:
		said = append(said, posted.Weekday().String())
	case posted.Year() == now.Year():
		said = append(said, posted.Format("2 Jan"))
	default:
		said = append(said, posted.Format("2 Jan 2006"))
	}
	return strings.Join(said, ", ")
}
