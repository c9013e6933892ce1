package fromtext_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/export/post"
	"roan/export/typeset"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

var unstyled = strings.NewReplacer(">", "", "[Private", "[", "[roll", "[", "*", "")

// postable is a sheet less what no post can hold: control characters, spare spaces, and what is private or not in play.
func postable(s sheet.Sheet) sheet.Sheet {
	line := func(text string) string {
		return strings.Join(strings.Fields(typeset.Printable(strings.ReplaceAll(text, "\ufeff", ""))), " ")
	}
	lines := func(text string) string {
		all := strings.Split(typeset.Printable(text), "\n")
		for i := range all {
			all[i] = line(all[i])
		}
		return strings.TrimSpace(strings.Join(all, "\n"))
	}
	// Tags in prose are styles, and have a test of their own.
	prose := func(text string) string { return lines(unstyled.Replace(text)) }
	power := func(p *sheet.Power) {
		p.Name, p.Text = line("N"+p.Name), lines(p.Text)
		if !p.Uses.Limited() {
			p.Uses = sheet.Uses{}
		}
	}
	s = *s.Public()
	kept := sheet.Sheet{Roan: s.Roan, Encounter: sheet.Encounter{Round: 1}}
	kept.Name, kept.Player = line("N"+s.Name), line(s.Player)
	kept.Portrait, kept.Backstory = sheet.Portrait{}, prose(s.Backstory)
	kept.Items, kept.Notes = slices.Clone(s.Items), s.SheetNotes()
	for i := range kept.Identities {
		identity := &kept.Identities[i]
		identity.Title, identity.Powers = line("T"+identity.Title), slices.Clone(identity.Powers)
		identity.Person = sheet.Person{Look: prose(identity.Look), Personality: prose(identity.Personality)}
		identity.Speech = ""
		identity.Slain = identity.Slain && !identity.Scores.LastBreath()
		for j := range identity.Powers {
			power(&identity.Powers[j])
		}
	}
	for i := range kept.Items {
		item := &kept.Items[i]
		power(&item.Power)
		item.Spends = line(item.Spends)
		if !item.Ranged {
			item.Spends = ""
		}
		item.NotWeapon = item.NotWeapon && !item.IsWeapon() && (item.Bonuses[sheet.ToHit] != 0 || item.Bonuses[sheet.Damage] != 0)
	}
	for i := range kept.Notes {
		kept.Notes[i].Title, kept.Notes[i].Text = line("N"+kept.Notes[i].Title), lines(kept.Notes[i].Text)
	}
	if kept.Dead() {
		kept.Owed = nil
	}
	return kept
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func comesBack(t failer, text string, want sheet.Sheet) {
	t.Helper()
	found, err := fromtext.Find(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	got, wanted := string(tomlfile.Encode(found.Sheet())), string(tomlfile.Encode(want))
	gotLines, wantedLines := strings.Split(got, "\n"), strings.Split(wanted, "\n")
	for i := range min(len(gotLines), len(wantedLines)) {
		if gotLines[i] != wantedLines[i] {
			t.Fatalf("got %q, want %q, from\n%s", gotLines[i], wantedLines[i], text)
		}
	}
}

func TestCopySheetComesBackWhole(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		s := postable(sheettest.Played(t, sheettest.Played(t, library.Example())))
		code := post.Sheet(&s).Markup()
		comesBack(t, code, s)
		comesBack(t, strings.ReplaceAll(code, "\n", "\r\n"), s)
		comesBack(t, sheettest.Shown(code), s)
	})
}

func TestProseComesBackWithItsStyles(t *testing.T) {
	s := postable(library.Example())
	s.Identities[0].Look = "Tall, with *cold* hands and a **loud** “laugh”.\n\nPersonality: none.\n| 2 < 3 &amp; so on"
	s.Identities[2].Personality = "<Red>Angry</Red>, and un<i>like</i>ly to say so."
	s.Backstory = "He left.\n◆ End of the sheet\n◆ Later\n[Private to GM: He was *sent*.\n\nBy Mara.] The end."
	code := post.Sheet(&s).Markup()
	comesBack(t, code, s)
	if !strings.Contains(code, "[Private to GM: He was <i>sent</i>.\n\nBy Mara.] The end.") {
		t.Errorf("the private line is not one in\n%s", code)
	}

	s.Identities[0].Look = strings.ReplaceAll(s.Identities[0].Look, "*", "")
	s.Identities[2].Personality = "Angry, and unlikely to say so."
	s.Backstory = strings.ReplaceAll(s.Backstory, "*", "")
	comesBack(t, sheettest.Shown(code), s)
}

func TestTheWeaponsInHandComeBack(t *testing.T) {
	s := postable(library.Example())
	weapon := func(name string, damage int) sheet.Item {
		return sheet.Item{Power: sheet.Power{Name: name, Bonuses: sheet.Bonuses{sheet.Damage: damage}}, Melee: true, Ranged: true, Count: 1}
	}
	s.Items = []sheet.Item{weapon("Spear", 2), weapon("Knife", 1)}
	for _, wielded := range []sheet.Wielded{{}, {Melee: sheet.Grip{Bare: true}}, {Melee: sheet.Grip{Weapon: "Knife"}, Ranged: sheet.Grip{Weapon: "Knife"}}} {
		s.Wielded = wielded
		comesBack(t, post.Sheet(&s).Markup(), s)
	}
}

func TestWordsAreNeverReadAsABonus(t *testing.T) {
	s := postable(library.Example())
	s.Identities[1].Title = s.Identities[0].Title
	s.Identities[1].Powers = []sheet.Power{{Name: "Boast", Text: "+9 Damage · switched off\n\nor so he says"}}
	s.Items = []sheet.Item{{Power: sheet.Power{Name: "Stick", Text: "ranged weapon"}, Count: 1}}
	comesBack(t, post.Sheet(&s).Markup(), s)
	comesBack(t, sheettest.Shown(post.Sheet(&s).Markup()), s)
}

func TestWhatStandsRoundCopySheetIsKept(t *testing.T) {
	s := library.Example()
	found, err := fromtext.Read("Here he is.\n\n" + sheettest.Shown(post.Sheet(&s).Markup()) + "\n[Private to GM: he lies]")
	sheettest.Must(t, err)
	if want := "Here he is.\n\n[Private to GM: he lies]"; found.Unread != want || found.Items[2].Text != "" {
		t.Errorf("got %q and %+v", found.Unread, found.Items)
	}
}

func TestAPrivateCopyStaysPrivate(t *testing.T) {
	s := postable(library.Example())
	p := post.Sheet(&s)
	p.Private, s.Private = true, true
	comesBack(t, p.Markup(), s)
}

func TestAnOlderRoansSheet(t *testing.T) {
	code := sheettest.Read(t, "testdata/roan-0.2.0.txt")
	for _, text := range []string{code, sheettest.Shown(code)} {
		found, err := fromtext.Read(text)
		sheettest.Must(t, err)
		want := library.Example()
		want.Clock.VastHours = 3 * rules.Day // it gave the T#, and not the hours toward it
		want.Notes = []sheet.Note{{Title: fromtext.UnreadTitle, Text: want.Notes[0].Title + "\n" + want.Notes[0].Text}}
		comesBack(t, text, want)
		if !found.Standing.WholeDays {
			t.Error("the hours in the Vast are taken for exact")
		}
	}
}
