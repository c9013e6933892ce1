package gui

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"roan/gui/kit"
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
	var f form
	creature.Name, creature.Description, creature.Note, creature.Ranged = strings.TrimSpace(b.name), b.description, b.note, b.ranged
	if creature.Name == "" {
		return creature, errors.New("the creature needs a name")
	}
	of := creature.Name + "'s "
	creature.ToHit, creature.ToDefend = f.number(of+"To-Hit", b.toHit), f.number(of+"To-Defend", b.toDefend)
	creature.HP, creature.Damage = f.number(of+"Hit Points", b.hp), f.number(of+"Damage", b.damage)
	return creature, f.err
}

func (b *blockForm) numbers() []kit.Node {
	return []kit.Node{numberField("To-Hit", &b.toHit), numberField("To-Defend", &b.toDefend), numberField("Hit Points", &b.hp), numberField("Damage", &b.damage)}
}

func (w *window) newCreature() { w.creatureDialog("", nil) }

// creatureDialog edits the named creature, or adds one. chosen, if given, gets its name afterwards.
func (w *window) creatureDialog(name string, chosen func(name string)) {
	was, editing := w.sheet().Encounter.Creature(name)
	var b blockForm
	count, first := "1", len(w.sheet().Encounter.Creatures)
	d := &dialog{title: "New creature", width: 520, ok: "Add", focus: "Name"}
	if editing {
		b, d.title, d.ok = formOfBlock(was.Block()), was.Name, "Apply"
	}
	d.extras = func() []kit.Node {
		return []kit.Node{link("Fill from a copied stat block", func() {
			found, err := w.readPaste()
			if len(found.Blocks) == 0 {
				w.refuse(cmp.Or(err, errors.New("there is no stat block on the clipboard")))
				return
			}
			b = formOfBlock(found.Blocks[0].Block)
		})}
	}
	d.body = func() kit.Node {
		description := draft("Description", &b.description)
		description.Limit = sheet.MaxText
		return kit.Column(gap,
			textField("Name", &b.name, "Shadow Hound"), evenly(b.numbers()...),
			kit.Row(gap, kit.Check("Has a ranged attack", &b.ranged), kit.Space(), kit.When(!editing, inline("How many", draft("How many", &count)))),
			labelled("Description", kit.Editor{Input: description, Height: 64}), textField("GM's note", &b.note, "never posted"))
	}
	w.openForm(d, func() (sheet.Action, error) {
		creature, err := b.creature(was)
		if editing {
			return sheet.EditCreature{Name: name, Creature: creature}, err
		}
		f := form{err}
		return sheet.AddCreature{Creature: creature, Count: f.number("How many", count)}, f.err
	}, func() {
		switch {
		case chosen == nil:
		case editing:
			chosen(strings.TrimSpace(b.name))
		default:
			chosen(w.sheet().Encounter.Creatures[first].Name)
		}
	})
}

func (w *window) fighterDialog(name string) {
	fighter, editing := w.sheet().Encounter.Fighter(name)
	typed, mindGap, initiative := fighter.Name, fighter.MindGap.String(), fighter.Initiative.String()
	take := func(s *sheet.Sheet) {
		if s.Kind == sheet.GM {
			w.refuse(s.CanAct())
			return
		}
		typed, mindGap = s.Name, strconv.Itoa(s.MindGap)
	}
	d := &dialog{title: "Add a Roan", width: 480, ok: "Add", focus: "Name"}
	if editing {
		d.title, d.ok = name, "Apply"
		d.extras = func() []kit.Node {
			return []kit.Node{link("Remove from the encounter", func() {
				w.close(d)
				w.do(sheet.Dismiss{Name: name})
			})}
		}
	}
	d.body = func() kit.Node {
		return kit.Column(gap,
			kit.Row(8, kit.GrowBy(2.5, textField("Name", &typed, "")), kit.Grow(numberField("Mind Gap", &mindGap)), kit.Grow(numberField("Initiative", &initiative))),
			kit.Row(4,
				link("From a character file…", func() {
					w.pickFile("Choose a character", []string{library.Ext}, func(path string) {
						fetch(w, func() (*sheet.Sheet, error) {
							s, _, err := tomlfile.Load(path)
							return &s, err
						}, take)
					})
				}),
				kit.When(w.sheet().Kind == sheet.Character, link("My own Roan", func() { take(w.sheet()) }))))
	}
	w.openForm(d, func() (sheet.Action, error) {
		var f form
		fighter.Name, fighter.MindGap, fighter.Initiative = strings.TrimSpace(typed), f.box("Mind Gap", mindGap), f.box("Initiative", initiative)
		if fighter.Name == "" {
			return nil, errors.New("the Roan needs a name")
		}
		return sheet.PutFighter{Name: name, Fighter: fighter}, f.err
	}, nil)
}

func (w *window) favouritesDialog() {
	w.open(&dialog{title: "Favourite creatures", width: 560, body: func() kit.Node {
		favourites := w.sheet().Encounter.Favourites
		list := kit.Column(6, kit.When(len(favourites) == 0, prose("None yet. Press Favourite on a creature to keep it here for later fights.")))
		for i, creature := range favourites {
			add := small("Add to the fight", func() {
				others := slices.ContainsFunc(w.sheet().Encounter.Creatures, creature.SameKind)
				if w.do(sheet.AddCreature{Creature: creature, Count: 1, Numbered: others}) {
					w.say(rules.Count(len(w.sheet().Encounter.Creatures), "creature") + " in the fight.")
				}
			})
			list.Add(well(kit.Row(6,
				kit.Grow(kit.Column(0, kit.Text(creature.Name).Bold(), aside(creature.Numbers()))),
				named("Add "+creature.Name, add), link("Forget", w.doing(sheet.DeleteFavourite{Index: i})))))
		}
		return list
	}})
}
