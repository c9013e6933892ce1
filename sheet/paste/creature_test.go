package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/paste"
	"roan/sheet/sheettest"
)

func TestCreaturesAndInitiativeMayComeBeforeRoundOne(t *testing.T) {
	said := []string{
		"Narrator", "Round 2\n" + hound, "Mara", swing + "Deals 1.", "Narrator", "It flees. Then:\nWasp\n" + stats + "\nRoll initiative!",
		"Mara", "init 4+2=6", "Narrator", "Round 1", "Mara", swing2 + "Deals 2.",
	}
	for cut := 2; cut <= len(said); cut += 2 {
		at := party(t).paste(page(said[:cut]...)).paste(page(said...)).has("Wasp=3").awaits("Johann, Kestrel, Old Tam, Sefa")
		if mara, _ := at.Encounter.Fighter("Mara"); mara.Initiative != rules.Filled(6) || at.Encounter.Round != 1 {
			t.Errorf("after %d: %+v", cut/2, at.Encounter)
		}
	}
}

func TestAFightThatWasEndedStaysEnded(t *testing.T) {
	at := party(t).paste(page("Narrator", "Round 1\n"+hound, "Mara", swing)).do(sheet.EndFight{})
	at.paste(page("Narrator", "Round 1\n"+hound+"\nIt howls."+edited, "Mara", swing)).has("")
}

func TestPacks(t *testing.T) {
	block := func(name string, hp int) string {
		return fmt.Sprintf("%s\nTo-Hit: 3+\nTo-Defend: 4+\nHP: %d\nDamage: 3\n", name, hp)
	}
	for _, c := range []struct{ before, text, want string }{
		{"", block("Rat", 5) + block("Rat", 5), "Rat 1=5, Rat 2=5"},
		{"", block("Rat x3", 2), "Rat 1=2, Rat 2=2, Rat 3=2"},
		{block("Rat", 5), block("Rat", 2) + block("Rat", 5), "Rat=2, Rat 2=5"},
		{block("Rat", 5) + block("Rat", 5), block("Rat", 4) + block("Rat", 1), "Rat 1=4, Rat 2=1"},
		{block("Rat", 0), block("Rat", 5) + block("Rat", 5), "Rat=0, Rat 2=5, Rat 3=5"},
		{block("Rat", 0), block("Rat", 5), "Rat=0, Rat 2=5"},
		{block("Rat", 0) + block("Rat", 5), block("Rat", 2), "Rat 1=0, Rat 2=2"},
		{block("Rat", 5), "It Limps\nrat (wounded)\nHP: 2", "Rat=2"},
		{block("Rat", 5), "Rat\nHP: 5 -> 2", "Rat=5"},
		{block("Rat", 5), "Round 2\n1. Johann\n\nDead: Rat.", "Rat=0"},
	} {
		party(t).paste(page("Narrator", c.before+"Go.")).paste(page("Narrator", c.before+"Go.", "Narrator", c.text)).has(c.want)
	}
}

func TestAPlayersSheetOrAttackIsNeverACreature(t *testing.T) {
	johann := library.Example()
	for _, text := range []string{post.Sheet(&johann).Markup(), "Wren\nACC +1 INT 0 CHA 0 DUR 2 POW 1 SPD 0\n" + stats, swing + "Damage: 4\nHP: 8"} {
		party(t).paste(page("Mara", text)).has("")
		if read, err := paste.Read(text, &johann); err == nil && read.Review(&johann, &paste.Answers{}).After.Encounter.Creatures != nil {
			t.Errorf("a creature in %s", text)
		}
	}
	party(t).paste(page("Mara", hound)).has("")
}

func TestPostsRunTogetherAsCode(t *testing.T) {
	const block = "\n\nShadow Hound\nHP: 1\n\n"
	party(t, sheettest.Hound).paste(sheettest.MeleePost + block).has("Shadow Hound=1")
	party(t, sheettest.Hound).paste("Shadow Hound\nHP: 4\n\n" + sheettest.MeleePost).has("Shadow Hound=1")
	party(t, sheettest.Hound).paste(sheettest.MeleePost + "\nMara says:\n<quote Johann>" + sheettest.MeleePost + "</quote>").has("Shadow Hound=2")

	at := &table{Sheet: sheet.NewGM("T"), t: t}
	at.do(sheettest.Hound).paste(sheettest.MeleePost + "\n09:02, Today: Mara rolled 6 using 1d6+2 with rolls of 4.\nWren rolled 5 using 1d6.\n\n<b>Round 2</b>\n1. <b>Zed</b> (7)\n2. Shadow Hound")
	at.has("Shadow Hound=2").awaits("Zed, Mara, Wren, Johann")
}

func TestNamesWithTitles(t *testing.T) {
	const boss = "Grask 'The Red'\n" + stats
	for _, said := range []string{
		"She says 'hello'\n" + swing, "Mara 'The Bold' attacks Grask. To Hit 4+1=5, To Defend 2+0=2, React 6. ", "Mara 'The Bold' attacks with her axe\n" + swing,
	} {
		party(t).paste(page("Narrator", boss, "Mara", said+"Deals 2.")).has("Grask 'The Red'=3")
	}
	party(t).paste(boss).paste("Mara\n" + swing + "Deals 2.").has("Grask 'The Red'=3").awaits("Johann, Kestrel, Old Tam, Sefa")
}

func TestRefusals(t *testing.T) {
	s := sheet.NewGM("T")
	for want, text := range map[string]string{
		"no message, stat block": "Just a story.",
		"limit of 200000 lines":  strings.Repeat("x\n", 200_001),
		"limit of 512 KiB":       strings.Repeat("1 ", 300_000),
		"limit of 8 MiB":         strings.Repeat("x", 8<<20+1),
		"over 2000 messages":     strings.Repeat(message(1, "Mara", "Hi."), 2001),
		"over the limit of 200":  strings.Repeat("Rat\nHP: 1\n", 201),
	} {
		if _, err := paste.Read(text, &s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatIsForTheEncounter(t *testing.T) {
	for text, want := range map[string]bool{
		hound: true, swing: true, page("Mara", "Hi."): true, sheettest.MeleePost: true, "Rat - To-Hit 3+, HP 2": true, "Round 2": true,
		sheettest.Line: false, sheettest.Line + " to hit: hound": false, "3,2,6": false, "Mara rolled 4 using 1d6. Initiative: round 1": false, "A story.": false,
	} {
		if paste.ForEncounter(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
