package roll

import (
	"errors"
	"fmt"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/chart"
	"roan/rules"
)

// CanChart says why the roll has no chart.
func (p *Panel) CanChart() error {
	r := p.readRoll()
	if r.PlanErr == nil && r.Plan.Tests == nil {
		return errors.New("the chart is for 3d6 tests: choose Skill, Ranged or Mind Gap in the roll panel")
	}
	return r.PlanErr
}

// OddsDialog charts the roll panel's test, with or without DIS.
func (p *Panel) OddsDialog() {
	test := p.readRoll().Plan.Tests[0]
	p.desk.Open(&desk.Dialog{Title: "The odds of 3d6 with MOD " + parts.Minus(rules.Signed(test.Modifier)), Width: 680, Body: func() kit.Node {
		name := func(dis bool) string {
			other, label := test, "Without DIS"
			other.DIS = dis
			if dis {
				label = "With DIS"
			}
			if test.TN.Filled {
				label += fmt.Sprintf(": %d in %d", other.Ways(), rules.Outcomes)
			}
			return label
		}
		return kit.Column(parts.Gap, kit.Segments([]bool{false, true}, test.DIS, name, kit.Set(&test.DIS)), kit.Height(340, chart.Of(test.Odds(), test.TN)))
	}})
}
