package encounter

import (
	"cmp"
	"errors"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/sheet"
	"roan/sheet/paste/news"
)

// fighterForm is a Roan of the fight as typed.
type fighterForm struct {
	name, mindGap, initiative string
	melee, ranged             string
	file                      *picker.Chosen // that it was filled from, if any
}

func (form *fighterForm) fill(file *picker.Chosen) {
	form.file, form.name, form.mindGap = file, file.Name, file.KnownMindGap().String()
}

// over is the form written over a fighter.
func (form *fighterForm) over(fighter sheet.Fighter) (sheet.Fighter, error) {
	var f parts.Form
	fighter.Name = strings.TrimSpace(form.name)
	fighter.MindGap = f.Box("Mind Gap", form.mindGap)
	fighter.Initiative = f.Box("Initiative", form.initiative)
	fighter.MeleeDamage = f.Box("Damage", form.melee)
	fighter.RangedDamage = f.Box("Damage", form.ranged)
	if fighter.Name == "" {
		return fighter, errors.New("the Roan needs a name")
	}
	return fighter, f.Err
}

func (form *fighterForm) fields(chooseFile func()) kit.Node {
	who := kit.Row(8,
		kit.GrowBy(2.5, parts.TextField("Name", &form.name, "")),
		kit.Grow(parts.NumberField("Mind Gap", &form.mindGap)),
		kit.Grow(parts.NumberField("Initiative", &form.initiative)))
	deals := parts.Evenly(parts.NumberField("Deals in melee", &form.melee), parts.NumberField("Deals with a shot", &form.ranged))
	return kit.Column(parts.Gap, who, deals, kit.Flow(4, parts.Link("From a character file…", chooseFile)))
}

// FighterDialog edits the named Roan, or adds one.
func (p *Page) FighterDialog(name string) {
	was, editing := p.desk.Sheet().Encounter.Fighter(name)
	form := fighterForm{
		name: was.Name, mindGap: was.MindGap.String(), initiative: was.Initiative.String(),
		melee: was.MeleeDamage.String(), ranged: was.RangedDamage.String(),
	}
	dialog := &desk.Dialog{Title: "Add a Roan", Width: 480, OK: "Add", Focus: "Name"}
	if editing {
		dialog.Title, dialog.OK = name, "Apply"
		dialog.Extras = func() []kit.Node {
			return []kit.Node{parts.Link("Remove from the encounter", func() {
				p.desk.Close(dialog)
				p.desk.Do(sheet.Dismiss{Name: name})
			})}
		}
	}
	dialog.Body = func() kit.Node { return form.fields(func() { picker.Character(p.desk, form.fill) }) }
	p.desk.OpenForm(dialog, func() (sheet.Action, error) {
		fighter, err := form.over(was)
		if form.file != nil && p.isGM() {
			seated := cmp.Or(name, fighter.Name)
			return sheet.Steps{news.OfFile(&form.file.Sheet, seated, form.file.Saved), sheet.PutFighter{Name: seated, Fighter: fighter}}, err
		}
		return sheet.PutFighter{Name: name, Fighter: fighter}, err
	}, nil)
}
