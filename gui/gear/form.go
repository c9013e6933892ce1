package gear

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// powerForm is a power, or the part of an item that is like one, as typed.
type powerForm struct {
	sheet.Power

	bonuses    [len(sheet.Figures)]string
	tests      [len(rules.Stats)]string
	uses, left string
	// callSettled is set once the player has had a say on whether it must be called on.
	callSettled bool
}

// called is true by default of a bonus with few uses, or the next roll would spend one unasked.
func (form *powerForm) called() bool {
	isTyped := func(text string) bool { return strings.TrimSpace(text) != "" }
	hasBonus := slices.ContainsFunc(form.bonuses[:], isTyped) || slices.ContainsFunc(form.tests[:], isTyped)
	return form.Called || !form.callSettled && hasBonus && isTyped(form.uses)
}

// promise offers to fill the form in from a description that names a bonus.
func (form *powerForm) promise(fillIn func()) kit.Node {
	if !fromtext.Promises(form.read(&parts.Form{})) {
		return nil
	}
	remark := kit.Text("A bonus counts only once it is in a box below.").Size(12).Ink(kit.Gold).Wrap()
	return kit.Row(4, kit.Grow(remark), parts.Link("Fill in from the description", fillIn)).FoldUnder(420)
}

func blankIfZero(n int) rules.Box { return rules.Box{Value: n, Filled: n != 0} }

func formOf(power sheet.Power) *powerForm {
	form := &powerForm{Power: power, uses: blankIfZero(power.Uses.Full).String()}
	form.callSettled = power.Uses.Limited() && power.Adds() != ""
	for figure, bonus := range power.Bonuses {
		form.bonuses[figure] = blankIfZero(bonus).Signed()
	}
	for stat, bonus := range power.Tests {
		form.tests[stat] = blankIfZero(bonus).Signed()
	}
	if power.Uses.Left < power.Uses.Full {
		form.left = strconv.Itoa(power.Uses.Left)
	}
	return form
}

func (form *powerForm) read(f *parts.Form) sheet.Power {
	power := form.Power
	power.Called = form.called()
	for _, figure := range sheet.Figures {
		power.Bonuses[figure] = f.Box(figure.String(), form.bonuses[figure]).Value
	}
	for _, stat := range rules.Stats {
		power.Tests[stat] = f.Box(stat.String(), form.tests[stat]).Value
	}
	power.Uses.Full = f.Amount("Uses", form.uses)
	if power.Uses.Limited() {
		power.Uses.Left = f.Box("Left", form.left).Or(power.Uses.Full)
		f.Keep("Left", rules.InRange(power.Uses.Left, 0, power.Uses.Full))
	} else {
		power.Uses = sheet.Uses{}
	}
	if f.Err == nil && strings.TrimSpace(power.Name+power.Text) == "" {
		f.Err = errors.New("it needs a name")
	}
	return power
}

// fields is the form, with an item's own controls under the description.
func (form *powerForm) fields(view *kit.View, fillIn func(), ofItem ...kit.Node) kit.Node {
	description := parts.Input("Description", &form.Text)
	description.Limit = sheet.MaxText
	var bonuses, tests []kit.Node
	for _, figure := range sheet.Figures {
		bonuses = append(bonuses, parts.NumberField(figure.String(), &form.bonuses[figure]))
	}
	for _, stat := range rules.Stats {
		tests = append(tests, parts.NumberField(stat.String()+" tests", &form.tests[stat]))
	}
	ticks := kit.Flow(12,
		kit.Tick("Counts only when I call on it", form.called(), func() { form.Called, form.callSettled = !form.called(), true }),
		kit.Tick("Switched on", !form.Off, func() { form.Off = !form.Off }))
	return kit.Column(7,
		parts.TextField("Name", &form.Name, ""),
		parts.Labelled("Description", kit.Editor{Input: description, Height: 58}),
		form.promise(fillIn)).
		Add(ofItem...).
		Add(kit.Rule(), parts.Evenly(bonuses...), parts.Evenly(tests...), ticks, form.usesFields(view))
}

func (form *powerForm) usesFields(view *kit.View) kit.Node {
	uses, left := parts.Input("Uses", &form.uses), parts.Input("Left", &form.left)
	uses.Hint, left.Hint = "any", "all"
	if strings.TrimSpace(form.uses) == "" {
		return kit.Row(12, parts.Inline("Uses", uses), kit.Grow(parts.Aside("Give a number to limit it, as for once a Deep Sleep.")))
	}
	comeBack := func(how sheet.Return) string { return "They come " + how.String() }
	return kit.Row(12,
		kit.Row(12, parts.Inline("Uses", uses), parts.Inline("Left", left)),
		kit.Grow(kit.Select(view, "They come back", sheet.Returns, form.Uses.Return, comeBack, kit.Set(&form.Uses.Return)))).FoldUnder(420)
}

// dialogFor is the frame round the entry at index, with a way to remove it.
func (p *Page) dialogFor(title string, index int, remove sheet.Action) *desk.Dialog {
	dialog := &desk.Dialog{Title: title, Width: 540, OK: "Add", Focus: "Name"}
	if index == sheet.Add {
		return dialog
	}
	deleteEntry := func() {
		p.desk.Close(dialog)
		if p.desk.Do(remove) {
			p.desk.Say("Deleted. Undo brings it back.")
		}
	}
	dialog.OK = "Apply"
	dialog.Extras = func() []kit.Node { return []kit.Node{parts.Link("Delete", deleteEntry)} }
	return dialog
}

// PowerDialog edits one of an Identity's powers, or adds one.
func (p *Page) PowerDialog(slot sheet.Slot, index int) {
	identity := p.desk.Sheet().Identity(slot)
	var power sheet.Power
	if index != sheet.Add {
		power = identity.Powers[index]
	}
	form := formOf(power)
	dialog := p.dialogFor("A power of "+identity.Title, index, sheet.DeletePower{Slot: slot, Index: index})
	fillIn := func() { form = formOf(fromtext.PromisedPower(form.read(&parts.Form{}))) }
	dialog.Body = func() kit.Node { return form.fields(p.desk.View, fillIn) }
	p.desk.OpenForm(dialog, func() (sheet.Action, error) {
		var f parts.Form
		put := sheet.PutPower{Slot: slot, Index: index, Power: form.read(&f)}
		return put, f.Err
	}, nil)
}
