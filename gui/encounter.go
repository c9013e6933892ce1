package gui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/export/post"
	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

func (w *window) encounterPage() kit.Node {
	fight := &w.sheet().Encounter
	toolbar := kit.Row(6,
		kit.Pad(4, 0, kit.Text(fmt.Sprint("Round ", fight.Round)).Serif().Size(19)),
		button("Next round", w.doing(sheet.NextRound{})), kit.Space(),
		button("Paste", w.pasteEncounter),
		button("Add creature", w.newCreature),
		button("Add Roan", func() { w.fighterDialog("") }),
		button("Favourites", w.favouritesDialog),
		button("End fight", w.endFight))

	notes := w.inPlace("GM's notes", fight.Notes, textEdit(func(text string) sheet.Action { return sheet.SetGMNotes{Notes: text} }))
	notes.Hint, notes.Limit = "Never posted.", sheet.MaxText
	var posts []post.Post
	if len(fight.Lineup()) > 0 {
		posts = append(posts, post.Round(fight))
	}
	side := card(kit.Column(8,
		kit.GrowBy(4, postPane(posts, w.roll.code, "The round's post will appear here: the order, each living creature, and who is awaited.")),
		kit.Row(0, kit.Check("Code", &w.roll.code), kit.Space(), primary("Copy round post", w.copyRound)),
		caption("GM's notes"), kit.Grow(kit.Editor{Input: notes, Height: 40})))

	var board kit.Node = kit.Row(gap, kit.GrowBy(1.45, w.orderCard(fight)), kit.Grow(w.creaturesCard(fight))).Stretch()
	if len(fight.Roans)+len(fight.Creatures) == 0 {
		board = card(empty("No one is fighting", "Copy a GM's stat block, a player's post or an initiative roll from the forum, and press "+shortcutKey+"+V here.",
			named("Paste a block", primary("Paste", w.pasteEncounter))))
	}
	return kit.Row(gap+2, kit.Grow(kit.Column(gap, toolbar, kit.Grow(board))), kit.Width(340, side)).Stretch()
}

func (w *window) copyRound() {
	round := post.Round(&w.sheet().Encounter)
	if _, err := w.commit(sheet.PostRound{}, func(*sheet.Outcome) post.Post { return round }); err != nil {
		w.refuse(err)
		return
	}
	w.copyParts("Round post", round)
}

func (w *window) endFight() {
	if w.do(sheet.EndFight{}) {
		w.say("The creatures are cleared; the Roans stay. Undo brings the fight back.")
	}
}

const (
	initiativeWidth = 46
	tickWidth       = 46
)

func (w *window) orderCard(fight *sheet.Encounter) kit.Node {
	// The rows keep their places while initiative is typed, so that the next click lands where it was aimed.
	lineup := fight.Lineup()
	gone := func(seat sheet.Seat) bool { return !slices.Contains(lineup, seat) }
	if !strings.HasSuffix(w.view.Focused(), " initiative") || len(lineup) != len(w.rows) || slices.ContainsFunc(w.rows, gone) {
		w.rows = lineup
	}
	head := kit.Row(4, kit.Pad(4, 0, caption("Order")), kit.When(len(fight.Order) > 0, link("Sort by initiative", w.doing(sheet.SortByInitiative{}))), kit.Space(),
		kit.Width(initiativeWidth, caption("Init").Centre()))
	for _, name := range []string{"Move", "Action", "Posted"} {
		head.Add(kit.Width(tickWidth, caption(name).Centre()))
	}
	rows := kit.List{Count: len(lineup), RowHeight: 42, Row: func(i int) kit.Node { return w.orderRow(fight, slices.Index(lineup, w.rows[i]), w.rows[i]) }}
	awaited := "Everyone has posted."
	if names := fight.Awaited(); names != nil {
		awaited = "Yet to post: " + strings.Join(names, ", ") + "."
	}
	return card(kit.Column(4, kit.Height(20, head.Add(kit.Width(56, kit.Drawing{}))), kit.Grow(kit.Scroll{ID: "Order", Child: rows, Height: 84}),
		kit.When(len(fight.Roans) > 0, aside(awaited).Lines(2))))
}

func (w *window) orderRow(fight *sheet.Encounter, place int, seat sheet.Seat) kit.Node {
	name, turn := fight.At(seat)
	mark := sheet.MarkTurn{Name: name, Moved: turn.Moved, Acted: turn.Acted}
	kind, ink, edit := "Roan", kit.Strong, func() { w.fighterDialog(name) }
	if seat.Enemy {
		kind, ink, edit = fmt.Sprint("Creature · HP ", fight.Creatures[seat.Index].HP), kit.Hurt, func() { w.creatureDialog(name, nil) }
	} else {
		fighter := fight.Roans[seat.Index]
		if mark.Posted = fighter.Posted; fighter.MindGap.Filled {
			kind += " · Mind Gap " + fighter.MindGap.String()
		}
	}
	tick := func(what string, used *bool) kit.Node {
		return kit.Width(tickWidth, kit.Align(0.5, 0.5, named(name+" "+what, kit.Tick("", *used, func() {
			*used = !*used
			w.do(mark)
		}))))
	}
	posted := tick("posted", &mark.Posted)
	if seat.Enemy {
		posted = kit.Width(tickWidth, kit.Drawing{})
	}
	initiative := w.inPlace(name+" initiative", turn.Initiative.String(),
		parsedEdit(rules.ParseBox, func(box rules.Box) sheet.Action { return sheet.SetInitiative{Name: name, Initiative: box} }))
	initiative.Hint = "?"
	return kit.Row(4,
		kit.Width(22, kit.Text(strconv.Itoa(place+1)).Ink(kit.Muted).Centre()),
		kit.Grow(kit.Button{ID: "Edit " + name, Look: kit.Bare, OnTap: edit, Content: kit.Column(-1, kit.Fit(kit.Text(numbered(name, 28)).Bold().Ink(ink)), kit.Text(kind).Size(11).Ink(kit.Muted))}),
		kit.Width(initiativeWidth, numberBox(initiative)), tick("moved", &mark.Moved), tick("acted", &mark.Acted), posted,
		kit.Width(56, kit.Align(1, 0.5, kit.Row(0,
			named(name+" up", link("↑", w.doing(sheet.Reorder{Name: name, By: -1}))),
			named(name+" down", link("↓", w.doing(sheet.Reorder{Name: name, By: 1})))))))
}

func (w *window) creaturesCard(fight *sheet.Encounter) kit.Node {
	list := kit.Column(8, kit.When(len(fight.Creatures) == 0, aside("None yet. Paste a stat block, or add one.")))
	for _, creature := range fight.Creatures {
		list.Add(w.creatureCard(creature))
	}
	return card(kit.Column(4, kit.Height(20, kit.Row(0, caption("Creatures"))), kit.Grow(kit.Scroll{ID: "Creatures", Child: list, Height: 84})))
}

// numbered shortens the name of one of several of a kind before its number, which tells it from the others.
func numbered(name string, most int) string {
	if kind := sheet.KindOf(name); kind != name {
		return kit.Short(kind, most) + name[len(kind):]
	}
	return name
}

func gmOnly(note string) kit.Node {
	return kit.When(note != "", kit.Rich(kit.Span{Text: "GM only  ", Ink: kit.Gold, Bold: true}, muted(note)).Size(12).Lines(3))
}

func (w *window) creatureCard(creature sheet.Creature) kit.Node {
	hp := w.inPlace(creature.Name+" HP", strconv.Itoa(creature.HP), parsedEdit(rules.ParseNumber, func(n int) sheet.Action {
		edited := creature
		edited.HP = n
		return sheet.EditCreature{Name: creature.Name, Creature: edited}
	}))
	name := kit.Rich(kit.Span{Text: numbered(creature.Name, 72), Struck: creature.Dead()}).Serif().Size(15).Lines(5)
	star := "☆"
	if slices.ContainsFunc(w.sheet().Encounter.Favourites, creature.SameKind) {
		star = "★"
	}
	reacts := make([]kit.Node, len(creature.Reacts))
	for i, react := range creature.Reacts {
		reacts[i] = kit.Rich(kit.Span{Text: fmt.Sprint("React ", react.Die), Ink: kit.Green, Bold: true}, muted(" "+kit.Short(react.By, 20))).Size(12)
	}
	return well(kit.Column(4,
		kit.Row(6, kit.Grow(name), kit.When(creature.Dead(), pill("dead", kit.HurtFill, kit.Hurt)), inline("HP", hp), kit.Text(fmt.Sprint("of ", creature.FullHP)).Size(12).Ink(kit.Muted)),
		kit.Gauge(creature.HP, creature.FullHP, kit.Hurt),
		prose(creature.Numbers()).Size(12),
		kit.When(creature.Description != "", aside(creature.Description).Lines(3)),
		gmOnly(creature.Note),
		kit.When(len(reacts) > 0, kit.Flow(10, reacts...)),
		kit.Row(0,
			named("Edit creature "+creature.Name, link("Edit", func() { w.creatureDialog(creature.Name, nil) })),
			named("Keep "+creature.Name, link(star+" Favourite", func() {
				if w.do(sheet.KeepFavourite{Name: creature.Name}) {
					w.say("Kept in Favourites.")
				}
			})),
			kit.Space(), named("Remove "+creature.Name, link("Remove", w.doing(sheet.Dismiss{Name: creature.Name}))))))
}
