package encounter

import (
	"slices"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// FavouritesDialog lists the creatures kept for later fights.
func (p *Page) FavouritesDialog() {
	dialog := &desk.Dialog{Title: "Favourite creatures", Width: 560}
	dialog.Extras = func() []kit.Node {
		return []kit.Node{parts.Link("New favourite…", func() { p.favouriteDialog(sheet.Add) })}
	}
	dialog.Body = func() kit.Node {
		favourites := p.desk.Sheet().Encounter.Favourites
		list := kit.Column(6, kit.When(len(favourites) == 0, parts.Prose("None yet. Make one here, or press Favourite on a creature in a fight.")))
		for i, creature := range favourites {
			about := kit.Column(0, kit.Text(creature.Name).Bold(), parts.Aside(creature.Numbers()))
			buttons := kit.Row(2,
				parts.Named("Add "+creature.Name, parts.Small("Add to the fight", func() { p.addFavourite(creature) })),
				parts.Named("Edit favourite "+creature.Name, parts.Link("Edit", func() { p.favouriteDialog(i) })),
				parts.Link("Forget", p.desk.Doing(sheet.DeleteFavourite{Index: i})))
			list.Add(parts.Well(kit.Row(6, kit.Grow(about), buttons).FoldUnder(400)))
		}
		return list
	}
	p.desk.Open(dialog)
}

func (p *Page) addFavourite(creature sheet.Creature) {
	others := slices.ContainsFunc(p.desk.Sheet().Encounter.Creatures, creature.SameKind)
	if p.desk.Do(sheet.AddCreature{Creature: creature, Count: 1, Numbered: others}) {
		p.desk.Say(rules.Count(len(p.desk.Sheet().Encounter.Creatures), "creature") + " in the fight.")
	}
}

func (p *Page) favouriteDialog(index int) {
	var (
		was  sheet.Creature
		form blockForm
	)
	dialog := &desk.Dialog{Title: "New favourite", Width: 520, OK: "Keep", Focus: "Name"}
	if index != sheet.Add {
		was = p.desk.Sheet().Encounter.Favourites[index]
		form, dialog.Title = formOf(was), was.Name
	}
	dialog.Extras = func() []kit.Node { return []kit.Node{p.fillLink(&form)} }
	dialog.Body = func() kit.Node { return form.fields(nil, nil) }
	p.desk.OpenForm(dialog, func() (sheet.Action, error) {
		creature, err := form.creature(was)
		return sheet.PutFavourite{Index: index, Creature: creature}, err
	}, nil)
}
