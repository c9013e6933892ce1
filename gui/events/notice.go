package events

import (
	"fmt"
	"slices"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste/news"
)

// NoticeDialog offers the time of a GM's notices. What is unticked, like what is taken, is not offered again.
func (p *Page) NoticeDialog(notices news.Notices) {
	take := notices.Take()
	take.Heal = p.onlyInjury()
	rolled := map[int]*bool{} // whether the extra test at a T# was for this time
	for _, tn := range p.desk.Sheet().Following.Extra {
		counts := !slices.Contains(notices.Apart, tn)
		rolled[tn] = &counts
	}
	ticked := make([]bool, len(notices.Passages))
	for i := range ticked {
		ticked[i] = i >= notices.Fresh
	}
	chosen := func() sheet.TakeTime {
		action := take
		action.Apart = nil
		for tn, counts := range rolled {
			if !*counts {
				action.Apart = append(action.Apart, tn)
			}
		}
		for i, passage := range notices.Passages {
			if ticked[i] {
				action.Passages = append(action.Passages, passage)
			} else {
				action.Declined = append(action.Declined, passage)
			}
		}
		return action
	}
	dialog := &desk.Dialog{Title: "Time has passed", Width: 640, Body: func() kit.Node {
		list := kit.Column(0)
		for i, passage := range notices.Passages {
			passage.For = nil
			tick := parts.Named(fmt.Sprint("Passage ", i+1), kit.Check("", &ticked[i]))
			list.Add(kit.Row(2, tick, kit.Grow(parts.Prose(passage.String()))))
		}
		return kit.Column(parts.Gap, parts.Well(list), parts.Aside("From the GM's notice. Untick what you have counted already: either way it is offered only once."),
			p.ownTime(chosen(), &take.InFull), p.ownTests(chosen(), rolled), p.healingOnTheWay(chosen(), &take.Heal))
	}}
	p.openEvent(dialog, func() (sheet.Action, error) { return chosen(), nil })
}

func (p *Page) ownTests(take sheet.TakeTime, rolled map[int]*bool) kit.Node {
	early := take.Early(p.desk.Sheet())
	list := kit.Column(2, parts.Aside("You have rolled a Mind Gap test that this time calls for. Untick it if it was for something else."))
	for _, tn := range early {
		if rolled[tn] != nil {
			list.Add(kit.Align(0, 0, kit.Check(fmt.Sprintf("T#%d is rolled already", tn), rolled[tn])))
		}
	}
	return kit.When(early != nil, list)
}

func (p *Page) ownTime(take sheet.TakeTime, inFull *bool) kit.Node {
	lead := take.Counted(p.desk.Sheet())
	counted := "You have counted " + rules.LongSpan(lead) + " yourself, and that does not pass twice."
	return kit.When(lead > 0, parts.CountedAlready(counted, inFull))
}

func (p *Page) healingOnTheWay(take sheet.TakeTime, heal *sheet.Spot) kit.Node {
	s := p.desk.Sheet()
	if !take.EndsSleep(s) || s.Injuries() == nil {
		return nil
	}
	return parts.Labelled("Your Deep Sleep ends. Heal one point of", p.healingChoice(heal))
}
