package encounter

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// blockForm is a creature's name and four numbers, as typed.
type blockForm struct {
	name, description, note     string
	toHit, toDefend, hp, damage string
	ranged                      bool
}

func formOfBlock(block sheet.Block) blockForm {
	return blockForm{block.Name, block.Description, block.Note, block.ToHit.String(), block.ToDefend.String(), block.HP.String(), block.Damage.String(), block.Ranged}
}

func (b *blockForm) creature(creature sheet.Creature) (sheet.Creature, error) {
	var f parts.Form
	creature.Name, creature.Description, creature.Note, creature.Ranged = strings.TrimSpace(b.name), b.description, b.note, b.ranged
	if creature.Name == "" {
		return creature, errors.New("the creature needs a name")
	}
	of := creature.Name + "'s "
	creature.ToHit, creature.ToDefend = f.Number(of+"To-Hit", b.toHit), f.Number(of+"To-Defend", b.toDefend)
	creature.HP, creature.Damage = f.Number(of+"Hit Points", b.hp), f.Number(of+"Damage", b.damage)
	return creature, f.Err
}

func (b *blockForm) numbers() []kit.Node {
	return []kit.Node{parts.NumberField("To-Hit", &b.toHit), parts.NumberField("To-Defend", &b.toDefend), parts.NumberField("Hit Points", &b.hp), parts.NumberField("Damage", &b.damage)}
}

// NewCreature asks for a creature to add.
func (p *Page) NewCreature() { p.CreatureDialog("", nil) }

// CreatureDialog edits the named creature, or adds one. chosen, if given, gets its name afterwards.
func (p *Page) CreatureDialog(name string, chosen func(name string)) {
	was, editing := p.desk.Sheet().Encounter.Creature(name)
	var b blockForm
	count, first := "1", len(p.desk.Sheet().Encounter.Creatures)
	d := &desk.Dialog{Title: "New creature", Width: 520, OK: "Add", Focus: "Name"}
	if editing {
		b, d.Title, d.OK = formOfBlock(was.Block()), was.Name, "Apply"
	}
	d.Extras = func() []kit.Node {
		return []kit.Node{parts.Link("Fill from a copied stat block", func() {
			found, err := p.readPaste()
			if len(found.Blocks) == 0 {
				p.desk.Refuse(cmp.Or(err, errors.New("there is no stat block on the clipboard")))
				return
			}
			b = formOfBlock(found.Blocks[0].Block)
		})}
	}
	d.Body = func() kit.Node {
		description := parts.Input("Description", &b.description)
		description.Limit = sheet.MaxText
		return kit.Column(parts.Gap,
			parts.TextField("Name", &b.name, "Shadow Hound"), parts.Evenly(b.numbers()...),
			kit.Apart(parts.Gap, kit.Check("Has a ranged attack", &b.ranged), kit.When(!editing, parts.Inline("How many", parts.Input("How many", &count)))),
			parts.Labelled("Description", kit.Editor{Input: description, Height: 64}), parts.TextField("GM's note", &b.note, "never posted"))
	}
	p.desk.OpenForm(d, func() (sheet.Action, error) {
		creature, err := b.creature(was)
		if editing {
			return sheet.EditCreature{Name: name, Creature: creature}, err
		}
		f := parts.Form{Err: err}
		return sheet.AddCreature{Creature: creature, Count: f.Number("How many", count)}, f.Err
	}, func() {
		switch {
		case chosen == nil:
		case editing:
			chosen(strings.TrimSpace(b.name))
		default:
			chosen(p.desk.Sheet().Encounter.Creatures[first].Name)
		}
	})
}

// FighterDialog edits the named Roan, or adds one.
func (p *Page) FighterDialog(name string) {
	fighter, editing := p.desk.Sheet().Encounter.Fighter(name)
	typed, mindGap, initiative := fighter.Name, fighter.MindGap.String(), fighter.Initiative.String()
	take := func(s *sheet.Sheet) {
		if s.Kind == sheet.GM {
			p.desk.Refuse(s.CanAct())
			return
		}
		typed, mindGap = s.Name, s.KnownMindGap().String()
	}
	d := &desk.Dialog{Title: "Add a Roan", Width: 480, OK: "Add", Focus: "Name"}
	if editing {
		d.Title, d.OK = name, "Apply"
		d.Extras = func() []kit.Node {
			return []kit.Node{parts.Link("Remove from the encounter", func() {
				p.desk.Close(d)
				p.desk.Do(sheet.Dismiss{Name: name})
			})}
		}
	}
	d.Body = func() kit.Node {
		return kit.Column(parts.Gap,
			kit.Row(8, kit.GrowBy(2.5, parts.TextField("Name", &typed, "")), kit.Grow(parts.NumberField("Mind Gap", &mindGap)), kit.Grow(parts.NumberField("Initiative", &initiative))),
			kit.Flow(4,
				parts.Link("From a character file…", func() {
					picker.File(p.desk, "Choose a character", []string{library.Ext}, func(path string) {
						desk.Fetch(p.desk, func() (*sheet.Sheet, error) {
							s, _, err := tomlfile.Load(path)
							return &s, err
						}, take)
					})
				}),
				kit.When(p.desk.Sheet().Kind == sheet.Character, parts.Link("My own Roan", func() { take(p.desk.Sheet()) }))))
	}
	p.desk.OpenForm(d, func() (sheet.Action, error) {
		var f parts.Form
		fighter.Name, fighter.MindGap, fighter.Initiative = strings.TrimSpace(typed), f.Box("Mind Gap", mindGap), f.Box("Initiative", initiative)
		if fighter.Name == "" {
			return nil, errors.New("the Roan needs a name")
		}
		return sheet.PutFighter{Name: name, Fighter: fighter}, f.Err
	}, nil)
}

// FavouritesDialog lists the creatures kept for later fights.
func (p *Page) FavouritesDialog() {
	p.desk.Open(&desk.Dialog{Title: "Favourite creatures", Width: 560, Body: func() kit.Node {
		favourites := p.desk.Sheet().Encounter.Favourites
		list := kit.Column(6, kit.When(len(favourites) == 0, parts.Prose("None yet. Press Favourite on a creature to keep it here for later fights.")))
		for i, creature := range favourites {
			add := parts.Small("Add to the fight", func() {
				others := slices.ContainsFunc(p.desk.Sheet().Encounter.Creatures, creature.SameKind)
				if p.desk.Do(sheet.AddCreature{Creature: creature, Count: 1, Numbered: others}) {
					p.desk.Say(rules.Count(len(p.desk.Sheet().Encounter.Creatures), "creature") + " in the fight.")
				}
			})
			list.Add(parts.Well(kit.Row(6,
				kit.Grow(kit.Column(0, kit.Text(creature.Name).Bold(), parts.Aside(creature.Numbers()))),
				parts.Named("Add "+creature.Name, add), parts.Link("Forget", p.desk.Doing(sheet.DeleteFavourite{Index: i})))))
		}
		return list
	}})
}
