// Package encounter is the Encounter tab: a GM's fight and its notice, or the fight as a player sees it.
package encounter

import (
	"fmt"
	"slices"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/rows"
	"roan/sheet"
)

// Page is the fight: its order, its creatures and the round's notice.
type Page struct {
	desk   *desk.Desk
	pasted *rows.Panel
	// fight takes a player to the roll panel, against a creature.
	fight func(creature string)

	seats    []sheet.Seat // of the order, as shown
	showDead bool
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk, pasted *rows.Panel, fight func(creature string)) Page {
	return Page{desk: d, pasted: pasted, fight: fight}
}

func (p *Page) isGM() bool { return p.desk.Sheet().Kind == sheet.GM }

// Update sorts the order, unless initiative is being typed: then the next click must land where it was aimed.
// The window calls it after each gesture while the tab is in front.
func (p *Page) Update() {
	lineup := p.desk.Sheet().Fight().Lineup()
	gone := func(seat sheet.Seat) bool { return !slices.Contains(lineup, seat) }
	typing := strings.HasSuffix(p.desk.View.Focused(), " initiative")
	if !typing || len(lineup) != len(p.seats) || slices.ContainsFunc(p.seats, gone) {
		p.seats = lineup
	}
}

// The least widths of the tab's shapes.
const (
	threeAcross = 1150 // the order, the creatures and a panel
	twoAcross   = 860  // the fight and a panel
	besideRows  = 560  // the fight in brief and the rows of a page
)

// Build is the tab.
func (p *Page) Build() kit.Node {
	return kit.ByWidth(func(width float32) kit.Node {
		fight := p.desk.Sheet().Fight()
		side := p.side()
		roomy := width >= twoAcross && (len(fight.Creatures) > 0 || !p.pasted.IsOpen())
		switch {
		case roomy && side != nil:
			board := kit.Column(parts.Gap, p.toolbar(fight), kit.Grow(p.board(fight, width >= threeAcross)))
			return kit.Row(parts.Gap, kit.Grow(board), kit.Width(min(width*0.42, 450), side)).Stretch()
		case p.pasted.IsOpen() && width >= besideRows:
			beside := kit.Row(parts.Gap, kit.Width(width*0.32, p.brief()), kit.Grow(p.pasted.Build())).Stretch()
			return kit.Column(parts.Gap, p.toolbar(fight), kit.Grow(beside))
		case p.pasted.IsOpen():
			return kit.Column(parts.Gap, kit.GrowBy(3, p.pasted.Build()), kit.Grow(p.brief()))
		case side != nil:
			return kit.Column(parts.Gap, p.toolbar(fight), kit.Grow(p.scroller(fight, side)))
		}
		return kit.Column(parts.Gap, p.toolbar(fight), kit.Grow(p.board(fight, width >= besideRows)))
	})
}

// side is the panel beside the fight, if there is one.
func (p *Page) side() kit.Node {
	switch {
	case p.pasted.IsOpen() && (p.pasted.HasNews() || !p.isGM()):
		return p.pasted.Build()
	case p.pasted.IsOpen():
		return kit.Column(parts.Gap, kit.GrowBy(3, p.pasted.Build()), kit.Grow(p.noticeCard()))
	case p.isGM():
		return p.noticeCard()
	case p.desk.Sheet().Encounter.Notes != "" || p.desk.View.Focused() == "GM's notes":
		return parts.Card(p.notes())
	}
	return nil
}

func (p *Page) board(fight *sheet.Encounter, wide bool) kit.Node {
	if !wide || isEmpty(fight) {
		return p.scroller(fight, nil)
	}
	order := parts.Card(kit.Scroll{ID: "Order", Child: p.order(fight), Height: 84})
	creatures := parts.Card(kit.Scroll{ID: "Creatures", Child: kit.Column(parts.Gap, p.creatures(fight), kit.When(!p.isGM(), lately(fight))), Height: 84})
	if p.isGM() {
		return kit.Row(parts.Gap, kit.GrowBy(1.1, order), kit.Grow(creatures)).Stretch()
	}
	return kit.Row(parts.Gap, kit.Grow(order), kit.GrowBy(2, creatures)).Stretch()
}

func isEmpty(fight *sheet.Encounter) bool { return len(fight.Roans)+len(fight.Creatures) == 0 }

// scroller has the fight's cards one under another.
func (p *Page) scroller(fight *sheet.Encounter, last kit.Node) kit.Node {
	if isEmpty(fight) {
		advice := fmt.Sprintf("On the forum, press %[1]s+A and %[1]s+C on the thread's page. Then press %[1]s+V here.", parts.ShortcutKey)
		empty := parts.Card(parts.Empty("No one is fighting", advice, parts.Named("Paste a block", parts.Primary("Paste", p.pasted.Paste))))
		return kit.Column(parts.Gap, kit.Grow(empty), last)
	}
	cards := kit.Column(parts.Gap, parts.Card(p.order(fight)), kit.Grow(parts.Card(p.creatures(fight))), last)
	return kit.Scroll{ID: "Fight", Child: cards, Height: 120}
}

func (p *Page) toolbar(fight *sheet.Encounter) kit.Node {
	round := kit.Pad(4, 0, kit.Text(fmt.Sprint("Round ", fight.Round)).Serif().Size(19))
	paste, add := parts.Button("Paste", p.pasted.Paste), parts.Button("Add creature", p.NewCreature)
	if !p.isGM() {
		title := kit.AtMost(200, kit.Text(kit.Short(fight.Title, 60)).Ink(kit.Muted))
		over := kit.When(len(fight.Creatures) > 0, parts.Button("Clear", p.EndFight))
		return kit.Apart(6, kit.Row(6, round, title), kit.Flow(6, paste, add, parts.Button("Favourites", p.FavouritesDialog), over))
	}
	name := p.desk.InPlace("Fight's name", fight.Title, desk.TextEdit(func(text string) sheet.Action { return sheet.SetFightTitle{Title: text} }))
	name.Hint = fight.Name()
	next := parts.Button("Next round", p.desk.Doing(sheet.NextRound{}))
	title := kit.Row(6, round, kit.Grow(kit.Field{Input: name, Look: parts.InPlaceLook}), next)
	buttons := kit.Flow(6, paste, add,
		parts.Button("Add Roan", func() { p.FighterDialog("") }),
		parts.Button("Favourites", p.FavouritesDialog),
		parts.Button("End fight", p.EndFight))
	return kit.ByWidth(func(width float32) kit.Node {
		const titleWidth = 290
		if width >= titleWidth+kit.Measure(buttons, width).Width {
			return kit.Row(6, kit.Grow(title), kit.Width(kit.Measure(buttons, width).Width, buttons))
		}
		copyNotice := kit.When(p.desk.Width() < twoAcross && !p.pasted.IsOpen(), parts.Named("Copy the notice", parts.Primary("Copy round post", p.CopyRound)))
		return kit.Column(6, title, kit.Apart(6, buttons, copyNotice))
	})
}

// EndFight clears the creatures.
func (p *Page) EndFight() {
	if p.desk.Do(sheet.EndFight{}) {
		p.desk.Say("The creatures are cleared; the Roans stay. Undo brings the fight back.")
	}
}
