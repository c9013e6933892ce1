package encounter

import (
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

const (
	initiativeWidth = 42
	tickWidth       = 44
	arrowsWidth     = 50
	// oneLine is the least width at which a GM's row of the order has its controls beside its name.
	oneLine = 380
)

func (p *Page) order(fight *sheet.Encounter) kit.Node {
	return kit.ByWidth(func(width float32) kit.Node {
		lineup := fight.Lineup()
		sort := parts.Link("Sort by initiative", p.desk.Doing(sheet.SortByInitiative{}))
		height := float32(40)
		if p.isGM() && width < oneLine {
			height = 72
		}
		list := kit.List{Count: len(p.seats), RowHeight: height, Row: func(i int) kit.Node {
			place := kit.Width(20, kit.Text(strconv.Itoa(slices.Index(lineup, p.seats[i])+1)).Ink(kit.Muted).Centre())
			switch {
			case !p.isGM():
				return p.playerRow(fight, place, p.seats[i])
			case width < oneLine:
				return kit.Column(2, kit.Row(2, place, kit.Grow(p.nameButton(fight, p.seats[i]))), kit.Row(2, kit.Space()).Add(p.turnControls(fight, p.seats[i])...))
			}
			return kit.Row(2, place, kit.Grow(p.nameButton(fight, p.seats[i]))).Add(p.turnControls(fight, p.seats[i])...)
		}}
		return kit.Column(4,
			kit.Height(20, p.orderHead(width)),
			list,
			kit.When(len(fight.Roans) > 0, parts.Aside(awaited(fight)).Lines(3)),
			kit.When(len(fight.Order) > 0 && p.isGM(), kit.Align(0, 0, sort)))
	})
}

func (p *Page) orderHead(width float32) kit.Node {
	head := kit.Row(2, kit.When(width >= oneLine || !p.isGM(), parts.Caption("Order")), kit.Space(), kit.Width(initiativeWidth, parts.Caption("Init").Centre()))
	if !p.isGM() {
		return head
	}
	for _, name := range []string{"Move", "Action", "Posted"} {
		head.Add(kit.Width(tickWidth, parts.Caption(name).Centre()))
	}
	return head.Add(kit.Width(arrowsWidth, kit.Drawing{}))
}

func awaited(fight *sheet.Encounter) string {
	names := fight.Awaited()
	if names == nil {
		return "Everyone has posted."
	}
	return "Yet to post: " + strings.Join(names, ", ") + "."
}

// nameLabel is a combatant's name over what most matters about it.
func nameLabel(fight *sheet.Encounter, seat sheet.Seat, more ...string) kit.Node {
	name, _ := fight.At(seat)
	ink, details := kit.Strong, more
	if seat.Enemy {
		creature := fight.Creatures[seat.Index]
		ink, details = kit.Hurt, append(details, fmt.Sprint("HP ", creature.HP))
		if creature.Hidden {
			details = append(details, "hidden")
		}
	}
	return kit.Column(-1, kit.Fit(kit.Text(parts.Numbered(name, 28)).Bold().Ink(ink)),
		kit.When(details != nil, kit.Text(strings.Join(details, " · ")).Size(11).Ink(kit.Muted)))
}

func (p *Page) playerRow(fight *sheet.Encounter, place kit.Node, seat sheet.Seat) kit.Node {
	name, turn := fight.At(seat)
	var said []string
	own := sheet.SameName(name, p.desk.Sheet().Name)
	if own {
		said = append(said, "you")
	}
	if !seat.Enemy && fight.Roans[seat.Index].Posted {
		said = append(said, "has posted")
	}
	row := kit.Row(6, place, kit.Grow(nameLabel(fight, seat, said...)), kit.Width(initiativeWidth, kit.Text(parts.Minus(turn.Initiative.String())).Centre()))
	if own {
		return kit.Box{Shape: kit.Shape{Fill: kit.Chosen, Radius: 6}, Child: row}
	}
	return row
}

func (p *Page) nameButton(fight *sheet.Encounter, seat sheet.Seat) kit.Node {
	name, _ := fight.At(seat)
	edit := func() { p.FighterDialog(name) }
	if seat.Enemy {
		edit = func() { p.CreatureDialog(name, nil) }
	}
	var said []string
	if !seat.Enemy && fight.Roans[seat.Index].MindGap.Filled {
		said = append(said, "Mind Gap "+fight.Roans[seat.Index].MindGap.String())
	}
	return kit.Button{ID: "Edit " + name, Look: kit.Bare, OnTap: edit, Content: nameLabel(fight, seat, said...)}
}

func (p *Page) turnControls(fight *sheet.Encounter, seat sheet.Seat) []kit.Node {
	name, turn := fight.At(seat)
	mark := sheet.MarkTurn{Name: name, Moved: turn.Moved, Acted: turn.Acted}
	tick := func(what string, used *bool) kit.Node {
		flip := func() {
			*used = !*used
			p.desk.Do(mark)
		}
		return kit.Width(tickWidth, kit.Align(0.5, 0.5, parts.Named(name+" "+what, kit.Tick("", *used, flip))))
	}
	posted := kit.Width(tickWidth, kit.Drawing{})
	if !seat.Enemy {
		mark.Posted = fight.Roans[seat.Index].Posted
		posted = tick("posted", &mark.Posted)
	}
	set := desk.ParsedEdit(rules.ParseBox, func(box rules.Box) sheet.Action { return sheet.SetInitiative{Name: name, Initiative: box} })
	initiative := p.desk.NumberInPlace(name+" initiative", turn.Initiative.String(), set)
	initiative.Hint = "?"
	arrows := kit.Row(0,
		parts.Named(name+" up", parts.Link("↑", p.desk.Doing(sheet.Reorder{Name: name, By: -1}))),
		parts.Named(name+" down", parts.Link("↓", p.desk.Doing(sheet.Reorder{Name: name, By: 1}))))
	return []kit.Node{
		kit.Width(initiativeWidth, parts.NumberBox(initiative)), tick("moved", &mark.Moved), tick("acted", &mark.Acted), posted,
		kit.Width(arrowsWidth, kit.Align(1, 0.5, arrows)),
	}
}

// brief is the fight as it will stand once the ticked rows are taken.
func (p *Page) brief() kit.Node {
	fight := p.pasted.After().Fight()
	caption := "The fight"
	if p.pasted.HasNews() {
		caption = "Once taken"
	}
	list := kit.Column(8, parts.Caption(fmt.Sprint(caption, " · round ", fight.Round)))
	for _, creature := range fight.Creatures {
		name := kit.Rich(kit.Span{Text: parts.Numbered(creature.Name, 40), Struck: creature.Dead()}).Bold().Lines(3)
		hp := kit.Text(fmt.Sprint(creature.HP, " of ", creature.FullHP)).Size(12).Ink(kit.Muted)
		list.Add(kit.Column(3, kit.Row(4, kit.Grow(name), hp), kit.Gauge(creature.HP, creature.FullHP, kit.Hurt)))
	}
	list.Add(kit.When(len(fight.Creatures) == 0, parts.Aside("No creatures.")), kit.When(len(fight.Roans) > 0, kit.Rule()))
	for _, fighter := range fight.Roans {
		state := kit.Text("awaited").Size(11).Ink(kit.Gold)
		if fighter.Posted {
			state = kit.Text("posted").Size(11).Ink(kit.Green)
		}
		list.Add(kit.Row(4, kit.Grow(kit.Text(kit.Short(fighter.Name, 40))), state))
	}
	return parts.Card(kit.Scroll{ID: "Fight in brief", Child: list, Height: 40})
}
