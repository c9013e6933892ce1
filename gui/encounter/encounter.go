// Package encounter is the Encounter tab.
package encounter

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/rules"
	"roan/sheet"
)

// Page is the fight: its order, its creatures and the round's post.
type Page struct {
	desk *desk.Desk
	rows []sheet.Seat // of the order, as shown
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk) Page { return Page{desk: d} }

// Update sorts the rows, unless initiative is being typed: then the next click must land where it was aimed.
// The window calls it after each gesture while the tab is in front.
func (p *Page) Update() {
	lineup := p.desk.Sheet().Encounter.Lineup()
	gone := func(seat sheet.Seat) bool { return !slices.Contains(lineup, seat) }
	if !strings.HasSuffix(p.desk.View.Focused(), " initiative") || len(lineup) != len(p.rows) || slices.ContainsFunc(p.rows, gone) {
		p.rows = lineup
	}
}

// Build is the tab.
func (p *Page) Build() kit.Node {
	fight := &p.desk.Sheet().Encounter
	toolbar := kit.Apart(6, kit.Row(6,
		kit.Pad(4, 0, kit.Text(fmt.Sprint("Round ", fight.Round)).Serif().Size(19)),
		parts.Button("Next round", p.desk.Doing(sheet.NextRound{}))), kit.Flow(6,
		parts.Button("Paste", p.Paste),
		parts.Button("Add creature", p.NewCreature),
		parts.Button("Add Roan", func() { p.FighterDialog("") }),
		parts.Button("Favourites", p.FavouritesDialog),
		parts.Button("End fight", p.EndFight)))

	notes := p.desk.InPlace("GM's notes", fight.Notes, desk.TextEdit(func(text string) sheet.Action { return sheet.SetGMNotes{Notes: text} }))
	notes.Hint, notes.Limit = "Never posted.", sheet.MaxText
	var posts []post.Post
	if len(fight.Lineup()) > 0 {
		posts = append(posts, post.Round(fight))
	}
	side := parts.Card(kit.Column(8,
		kit.GrowBy(4, preview.Pane(posts, p.desk.ShowCode, "The round's post will appear here: the order, each living creature, and who is awaited.")),
		kit.Row(0, kit.Check("Code", &p.desk.ShowCode), kit.Space(), parts.Primary("Copy round post", p.CopyRound)),
		parts.Caption("GM's notes"), kit.Grow(kit.Editor{Input: notes, Height: 40})))

	board := kit.Row(parts.Gap, kit.GrowBy(1.45, p.orderCard(fight)), kit.Grow(p.creaturesCard(fight))).Stretch().FoldUnder(760)
	if len(fight.Roans)+len(fight.Creatures) == 0 {
		board = parts.Card(parts.Empty("No one is fighting", "Copy a GM's stat block, a player's post or an initiative roll from the forum, and press "+parts.ShortcutKey+"+V here.",
			parts.Named("Paste a block", parts.Primary("Paste", p.Paste))))
	}
	return kit.Row(parts.Gap+2, kit.Grow(kit.Column(parts.Gap, toolbar, kit.Grow(board))), kit.Width(340, side)).Stretch().FoldUnder(880)
}

// CopyRound copies the round's post.
func (p *Page) CopyRound() {
	round := post.Round(&p.desk.Sheet().Encounter)
	if _, err := p.desk.Post(desk.Posting{Action: sheet.PostRound{}, Write: func(*sheet.Outcome) post.Post { return round }}); err != nil {
		p.desk.Refuse(err)
		return
	}
	p.desk.CopyParts("Round post", round)
}

// EndFight clears the creatures.
func (p *Page) EndFight() {
	if p.desk.Do(sheet.EndFight{}) {
		p.desk.Say("The creatures are cleared; the Roans stay. Undo brings the fight back.")
	}
}

const (
	initiativeWidth = 46
	tickWidth       = 46
)

func (p *Page) orderCard(fight *sheet.Encounter) kit.Node {
	lineup := fight.Lineup()
	head := kit.Row(4, kit.Pad(4, 0, parts.Caption("Order")), kit.When(len(fight.Order) > 0, parts.Link("Sort by initiative", p.desk.Doing(sheet.SortByInitiative{}))), kit.Space(),
		kit.Width(initiativeWidth, parts.Caption("Init").Centre()))
	for _, name := range []string{"Move", "Action", "Posted"} {
		head.Add(kit.Width(tickWidth, parts.Caption(name).Centre()))
	}
	rows := kit.List{Count: len(lineup), RowHeight: 42, Row: func(i int) kit.Node { return p.orderRow(fight, slices.Index(lineup, p.rows[i]), p.rows[i]) }}
	awaited := "Everyone has posted."
	if names := fight.Awaited(); names != nil {
		awaited = "Yet to post: " + strings.Join(names, ", ") + "."
	}
	return parts.Card(kit.Column(4, kit.Height(20, head.Add(kit.Width(56, kit.Drawing{}))), kit.Grow(kit.Scroll{ID: "Order", Child: rows, Height: 84}),
		kit.When(len(fight.Roans) > 0, parts.Aside(awaited).Lines(2))))
}

func (p *Page) orderRow(fight *sheet.Encounter, place int, seat sheet.Seat) kit.Node {
	name, turn := fight.At(seat)
	mark := sheet.MarkTurn{Name: name, Moved: turn.Moved, Acted: turn.Acted}
	kind, ink, edit := "Roan", kit.Strong, func() { p.FighterDialog(name) }
	if seat.Enemy {
		kind, ink, edit = fmt.Sprint("Creature · HP ", fight.Creatures[seat.Index].HP), kit.Hurt, func() { p.CreatureDialog(name, nil) }
	} else {
		fighter := fight.Roans[seat.Index]
		mark.Posted = fighter.Posted
		if fighter.MindGap.Filled {
			kind += " · Mind Gap " + fighter.MindGap.String()
		}
	}
	tick := func(what string, used *bool) kit.Node {
		return kit.Width(tickWidth, kit.Align(0.5, 0.5, parts.Named(name+" "+what, kit.Tick("", *used, func() {
			*used = !*used
			p.desk.Do(mark)
		}))))
	}
	posted := tick("posted", &mark.Posted)
	if seat.Enemy {
		posted = kit.Width(tickWidth, kit.Drawing{})
	}
	initiative := p.desk.NumberInPlace(name+" initiative", turn.Initiative.String(), desk.ParsedEdit(rules.ParseBox, func(box rules.Box) sheet.Action { return sheet.SetInitiative{Name: name, Initiative: box} }))
	initiative.Hint = "?"
	return kit.Row(4,
		kit.Width(22, kit.Text(strconv.Itoa(place+1)).Ink(kit.Muted).Centre()),
		kit.Grow(kit.Button{ID: "Edit " + name, Look: kit.Bare, OnTap: edit, Content: kit.Column(-1, kit.Fit(kit.Text(parts.Numbered(name, 28)).Bold().Ink(ink)), kit.Text(kind).Size(11).Ink(kit.Muted))}),
		kit.Width(initiativeWidth, parts.NumberBox(initiative)), tick("moved", &mark.Moved), tick("acted", &mark.Acted), posted,
		kit.Width(56, kit.Align(1, 0.5, kit.Row(0,
			parts.Named(name+" up", parts.Link("↑", p.desk.Doing(sheet.Reorder{Name: name, By: -1}))),
			parts.Named(name+" down", parts.Link("↓", p.desk.Doing(sheet.Reorder{Name: name, By: 1})))))))
}

func (p *Page) creaturesCard(fight *sheet.Encounter) kit.Node {
	list := kit.Column(8, kit.When(len(fight.Creatures) == 0, parts.Aside("None yet. Paste a stat block, or add one.")))
	for _, creature := range fight.Creatures {
		list.Add(p.creatureCard(creature))
	}
	return parts.Card(kit.Column(4, kit.Height(20, kit.Row(0, parts.Caption("Creatures"))), kit.Grow(kit.Scroll{ID: "Creatures", Child: list, Height: 84})))
}

func gmOnly(note string) kit.Node {
	return kit.When(note != "", kit.Rich(kit.Span{Text: "GM only  ", Ink: kit.Gold, Bold: true}, parts.Muted(note)).Size(12).Lines(3))
}

func (p *Page) creatureCard(creature sheet.Creature) kit.Node {
	hp := p.desk.NumberInPlace(creature.Name+" HP", strconv.Itoa(creature.HP), desk.ParsedEdit(rules.ParseNumber, func(n int) sheet.Action {
		edited := creature
		edited.HP = n
		return sheet.EditCreature{Name: creature.Name, Creature: edited}
	}))
	name := kit.Rich(kit.Span{Text: parts.Numbered(creature.Name, 72), Struck: creature.Dead()}).Serif().Size(15).Lines(5)
	star := "☆"
	if slices.ContainsFunc(p.desk.Sheet().Encounter.Favourites, creature.SameKind) {
		star = "★"
	}
	reacts := make([]kit.Node, len(creature.Reacts))
	for i, react := range creature.Reacts {
		reacts[i] = kit.Rich(kit.Span{Text: fmt.Sprint("React ", react.Die), Ink: kit.Green, Bold: true}, parts.Muted(" "+kit.Short(react.By, 20))).Size(12)
	}
	return parts.Well(kit.Column(4,
		kit.Row(6, kit.Grow(name), kit.When(creature.Dead(), parts.Pill("dead", kit.HurtFill, kit.Hurt)), parts.Inline("HP", hp), kit.Text(fmt.Sprint("of ", creature.FullHP)).Size(12).Ink(kit.Muted)),
		kit.Gauge(creature.HP, creature.FullHP, kit.Hurt),
		parts.Prose(creature.Numbers()).Size(12),
		kit.When(creature.Description != "", parts.Aside(creature.Description).Lines(3)),
		gmOnly(creature.Note),
		kit.When(len(reacts) > 0, kit.Flow(10, reacts...)),
		kit.Row(0,
			parts.Named("Edit creature "+creature.Name, parts.Link("Edit", func() { p.CreatureDialog(creature.Name, nil) })),
			parts.Named("Keep "+creature.Name, parts.Link(star+" Favourite", func() {
				if p.desk.Do(sheet.KeepFavourite{Name: creature.Name}) {
					p.desk.Say("Kept in Favourites.")
				}
			})),
			kit.Space(), parts.Named("Remove "+creature.Name, parts.Link("Remove", p.desk.Doing(sheet.Dismiss{Name: creature.Name}))))))
}
