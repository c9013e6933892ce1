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
	"roan/sheet/library"
	"roan/sheet/paste/news"
	"roan/sheet/tomlfile"
)

// FighterDialog edits the named Roan, or adds one.
func (p *Page) FighterDialog(name string) {
	fighter, editing := p.desk.Sheet().Encounter.Fighter(name)
	typed, mindGap, initiative := fighter.Name, fighter.MindGap.String(), fighter.Initiative.String()
	melee, ranged := fighter.MeleeDamage.String(), fighter.RangedDamage.String()
	var file *sheet.Sheet
	take := func(s *sheet.Sheet) {
		if s.Kind == sheet.GM {
			p.desk.Refuse(s.CanAct())
			return
		}
		file, typed, mindGap = s, s.Name, s.KnownMindGap().String()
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
			parts.Evenly(parts.NumberField("Deals in melee", &melee), parts.NumberField("Deals with a shot", &ranged)),
			kit.Flow(4,
				parts.Link("From a character file…", func() {
					picker.File(p.desk, "Choose a character", []string{library.Ext}, func(path string) {
						desk.Fetch(p.desk, func() (*sheet.Sheet, error) {
							s, _, err := tomlfile.Load(path)
							return &s, err
						}, take)
					})
				})))
	}
	p.desk.OpenForm(d, func() (sheet.Action, error) {
		var f parts.Form
		fighter.Name, fighter.MindGap, fighter.Initiative = strings.TrimSpace(typed), f.Box("Mind Gap", mindGap), f.Box("Initiative", initiative)
		fighter.MeleeDamage, fighter.RangedDamage = f.Box("Damage", melee), f.Box("Damage", ranged)
		if fighter.Name == "" {
			return nil, errors.New("the Roan needs a name")
		}
		if file != nil && p.isGM() {
			seated := cmp.Or(name, fighter.Name)
			return sheet.Steps{news.OfFile(file, seated), sheet.PutFighter{Name: seated, Fighter: fighter}}, f.Err
		}
		return sheet.PutFighter{Name: name, Fighter: fighter}, f.Err
	}, nil)
}
