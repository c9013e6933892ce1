package gui

import (
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/session"
	"roan/sheet/sheettest"
)

func (p *player) addItem(ticks []string, pairs ...string) {
	p.t.Helper()
	p.menu("Add an item")
	p.fill(pairs...)
	p.tap(append(ticks, "Add")...)
}

// armed is a player with an axe, a knife, a sling that spends moss, and a power to call on.
func armed(t *testing.T) *player {
	t.Helper()
	p := newPlayer(t)
	p.addItem([]string{"Melee weapon"}, "Name", "Knife", "Damage", "1")
	p.addItem([]string{"Melee weapon"}, "Name", "Axe", "Damage", "2")
	p.tap("Item Gut sling")
	p.choose("Each shot spends", "Each shot spends: Glow moss")
	p.tap("Apply")
	p.menu("Add a power")
	p.fill("Name", "Red Mist", "To Hit", "+2", "INT tests", "2", "Uses", "1")
	p.tap("Add")
	p.desk.Do(sheet.AddCreature{Creature: sheet.Creature{Name: "Troll", ToHit: 4, ToDefend: 2, HP: 30, Damage: 3}, Count: 1})
	p.roll.SetTarget("Troll")
	p.redraw()
	return p
}

func TestTheWeaponIsTheBestUntilAnotherIsChosen(t *testing.T) {
	p := armed(t)
	p.pasteText("6,6,6")
	p.sees("deals 5", "Damage 5: POW +2, Bone Spurs +1, Axe +2")
	p.choose("Weapon", "Knife")
	p.sees("deals 4")
	p = p.restart()
	p.menu("Undo")
	p.sees("4 Damage")
	p.choose("Weapon", "Bare hands")
	p.sees("3 Damage")
}

func TestCallingOnAPowerAndShooting(t *testing.T) {
	p := armed(t)
	p.sees("Hits 67%")
	p.tap("Call on Red Mist")
	p.sees("Hits 100%")
	p.fitsEverySize("a weapon and a bonus")
	p.pasteText("1,6,6")
	p.tap("Apply and copy")
	p.copied("(To Hit) DIE 1 + MOD 3 = 4", "Uses Red Mist (0 of 1 left).", "To Hit +3: ACC +1, Red Mist +2")

	p.tap("Ranged", "One Area away", "Seen")
	p.fitsEverySize("a shot")
	p.pasteText("6,6,6")
	p.tap("Apply and copy")
	p.copied("Deals 3.", "Spends one of Glow moss (2 left).")
}

func TestAnOlderItemIsAskedAboutOnce(t *testing.T) {
	p := newPlayer(t)
	p.addItem(nil, "Name", "Knife", "Damage", "1")
	p.addItem(nil, "Name", "Ring", "To Hit", "1")
	p.sees("Knife (+1 Damage) counts in every attack")
	p.tap("Melee weapon", "Not a weapon")
	p = p.restart()
	if items := p.saved().Items; strings.Contains(p.screen(), "A weapon?") || !items[3].Melee || items[4].IsWeapon() {
		t.Errorf("%+v: %s", items, p.screen())
	}
}

func TestABonusInWordsIsMarkedUntilItCounts(t *testing.T) {
	p := newPlayer(t)
	p.addItem(nil, "Name", "Knife", "Description", "melee, +1 damage")
	p.sees("not counted: melee, +1 damage")
	p.tap("Item Knife")
	p.fitsEverySize("a bonus in words")
	p.tap("Fill in from the description", "Apply")
	p.lacks("not counted")
	if got := p.saved().Items[3].Detail(); got != "melee weapon · +1 Damage" {
		t.Error(got)
	}
}

func TestABonusWithUsesWaitsToBeCalledOnUnlessThePlayerSaysOtherwise(t *testing.T) {
	p := armed(t)
	p.tap("Power Red Mist", "Counts only when I call on it", "Apply")
	p.tap("Power Red Mist", "Apply")
	if power := p.saved().Identity(1).Powers[1]; power.Called {
		t.Errorf("%+v", power)
	}
}

func TestUsingAnOddityReadiesItsTest(t *testing.T) {
	p := newPlayer(t)
	p.tap("Use Humming cube")
	p.pasteText(sheettest.Line)
	p.tap("Apply and copy")
	p.copied("Uses Humming cube.", "INT test")
}

func TestCountsAndOrder(t *testing.T) {
	p := newPlayer(t)
	p.tap("More of item 2", "More of item 2", "More of item 2", "Fewer of item 2")
	p.sees("Glow moss 3 → 5")
	p.fill("Count of item 2", "12,500-35")
	p.enter()
	p.tap("Reorder 0", "Up 0.2")
	if item := p.saved().Items[0]; item.Name != "Glow moss" || item.Count != 12465 {
		t.Errorf("%+v", item)
	}
}

func TestNotesArePrivateUntilTheyArePartOfTheSheet(t *testing.T) {
	p := newPlayer(t)
	p.menu("Add a note")
	p.fill("Note title", "The Gréy Warden’s oath")
	p.tap("Part of the sheet", "Up note")
	p.menu("Copy sheet")
	p.sees("1 private note left out")
	if code := p.desk.Clipboard(); strings.Contains(code, "cistern") || !strings.Contains(code, "oath") {
		t.Error(code)
	}
	p.menu("Copy sheet with private notes")
	p.copied("cistern")

	p.fill("Search notes", "lamp")
	p.fill("Search notes", "warden's grey")
	if screen := p.screen(); strings.Contains(screen, "third tower") || !strings.Contains(screen, "NOTES · 1") {
		t.Error(screen)
	}
}

func TestTheNextSecretRollOfOtherDiceIsPrivateAgain(t *testing.T) {
	p := newPlayer(t)
	p.menu("Other dice")
	p.pasteText("10:01, Today: Secret Roll: Johann rolled 5 using 2d6 with rolls of 2,3.")
	p.tap("Private")
	p.pasteText("10:02, Today: Secret Roll: Wren rolled 7 using 2d6 with rolls of 4,3.")
	p.sees("rolled by Wren, not Johann")
	p.tap("Copy post")
	p.copied("[Private to GM:")
}

func TestTakingBackAnInjuryOfThreePostsAgo(t *testing.T) {
	p := newPlayer(t)
	p.desk.Do(sheettest.Hound)
	p.desk.Session.SetPrivate(true)
	p.desk.Do(sheet.MeleeAttack{Target: "Shadow Hound", Throw: sheettest.Dice(sheettest.Line), On: sheet.Spot{Slot: 1, Stat: rules.INT}})
	p.desk.Do(sheet.PassTime{Hours: 24})
	p.desk.Session.SetPrivate(false)
	p.desk.Do(sheet.MindGapTest{Throw: sheettest.Dice("1,1,1")})
	p.desk.Do(sheet.SetPlayer{Player: "Sam"})
	p = p.restart()
	p.menu("Search the journal")
	p.settle()
	p.tap("Play only")
	p.sees("3 of 5")

	p.fill("Search", "hound")
	p.sees("INT is no longer injured. Shadow Hound HP 2 to 5.")
	p.fitsEverySize("a take-back")
	p.tap("Take this back")
	p.sees("[Private to GM:")
	if s := p.saved(); s.Identity(1).Scores.Injuries() != 1 || s.Encounter.Creatures[0].HP != 5 || s.MindGap != 6 {
		t.Errorf("%+v", s)
	}
	p.fill("Search", "rolled 11")
	p.sees("taken back")
	if p.front().Control("Take this back") != nil {
		t.Error("it can be taken back twice")
	}

	p.fill("Search", "time passes")
	p.tap("Take this back")
	p.sees("Correct the sheet", "see Mind Gap test of")
	p.fitsEverySize("a correction beside its entry")
	p.fill("Mind Gap", "7")
	p.tap("Apply only")
	if entries := p.desk.Session.Journal().Entries(); !strings.HasPrefix(entries[len(entries)-1].Post, "[Private to GM:") {
		t.Error("the correction of a private event is public")
	}
}

func TestAnEventThatWentOutPrivatelyStaysOutOfAPrintedJournal(t *testing.T) {
	p := newPlayer(t)
	p.desk.Do(sheet.PassTime{Hours: 5})
	p.desk.CopyPost()
	p.desk.Do(sheet.UsePower{Source: sheet.Source{Slot: 1}})
	p.desk.Session.SetPrivate(true)
	p.desk.CopyPost()
	public := session.Public(p.desk.Session.Journal().Record(), p.desk.Sheet())
	if len(public) != 2 || public[0].Title != "Time passes" {
		t.Errorf("%+v", public)
	}
	p.menu("Export PDF")
	p.tap("Journal")
	p.sees("Include 1 private note and private entries")
	p.enter()
	p.settle()
	p.sees("1 private note and 2 private lines of the journal left out")
}
