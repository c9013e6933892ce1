package rows

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet/paste"
	"roan/sheet/paste/claim"
)

// rollForm is a roll as the user types it in.
type rollForm struct {
	kind                   claim.Kind
	dice, modifier, defend string
	dis                    bool
}

var enteredKinds = []claim.Kind{claim.Melee, claim.Ranged, claim.Initiative}

func kindName(kind claim.Kind) string {
	return map[claim.Kind]string{claim.Melee: "Melee", claim.Ranged: "Ranged", claim.Initiative: "Initiative"}[kind]
}

// formOf begins with what was read, and with the roller line's dice over the post's.
func formOf(roll *claim.Roll) rollForm {
	form := rollForm{kind: claim.Melee, dice: rules.List(roll.Faces()), dis: roll.DIS}
	if roll.Kind == claim.Ranged || roll.Kind == claim.Initiative {
		form.kind = roll.Kind
	}
	if roll.Hit != nil && !roll.Hit.ShowsDice() {
		form.dice = "" // the React die alone would pass for a defence
	}
	if len(roll.Throws) > 0 && roll.Throws[0].Rolls[0].Faces != nil {
		form.dice = rules.List(roll.Throws[0].Rolls[0].Faces)
	}
	if sum := cmp.Or(roll.Hit, roll.Sum); sum != nil {
		form.modifier = strconv.Itoa(sum.Modifier)
	}
	if roll.Defend != nil {
		form.defend = strconv.Itoa(roll.Defend.Modifier)
	}
	return form
}

func (f *rollForm) roll() (claim.Roll, error) {
	if strings.TrimSpace(f.dice) == "" {
		return claim.Roll{}, errors.New("type the dice, or paste their roller line")
	}
	throws, err := roller.Read(f.dice)
	if err != nil {
		return claim.Roll{}, err
	}
	var numbers parts.Form
	modifier, defend := numbers.Box("Modifier", f.modifier), numbers.Box("To Defend", f.defend)
	roll, err := claim.Enter(f.kind, throws[0], modifier.Value, defend.Value)
	roll.DIS = f.dis && f.kind == claim.Ranged
	return roll, cmp.Or(err, numbers.Err)
}

// enterDialog asks for a message's roll. reading is what was made of it so far, if anything.
func (p *Panel) enterDialog(row *paste.Row, reading *paste.Reading) {
	form, said := rollForm{kind: claim.Melee}, row.Excerpt
	if reading != nil {
		form, said = formOf(reading.Roll), reading.Words
	}
	dialog := &desk.Dialog{Title: "The roll of " + kit.Short(cmp.Or(row.Author, "this post"), 40), Width: 460, OK: "Enter it", Focus: "Dice"}
	dialog.Body = func() kit.Node {
		melee := form.kind == claim.Melee
		modifier := "Modifier"
		if melee {
			modifier = "To Hit MOD"
		}
		return kit.Column(parts.Gap,
			kit.When(said != "", kit.Text(said).Size(12).Ink(kit.Muted).Lines(4)),
			kit.Segments(enteredKinds, form.kind, kindName, kit.Set(&form.kind)),
			parts.TextField("Dice", &form.dice, "as rolled, such as 3,2,6"),
			parts.Evenly(parts.NumberField(modifier, &form.modifier), kit.When(melee, parts.NumberField("To Defend MOD", &form.defend))),
			kit.When(form.kind == claim.Ranged, kit.Align(0, 0, kit.Check("With DIS", &form.dis))))
	}
	dialog.Check = func() error {
		_, err := form.roll()
		return err
	}
	dialog.Accept = p.answering(func() {
		roll, _ := form.roll()
		p.answers.Enter(row, roll.Of(row.Message.Message))
		p.desk.Close(dialog)
	})
	p.desk.Open(dialog)
}
