package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"roan/export/post"
	"roan/sheet"
	"roan/sheet/paste"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

// failer is what a test and a property have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// table is a sheet that pages are pasted into.
type table struct {
	sheet.Sheet

	t       failer
	answers paste.Answers
	page    *paste.Page
	review  *paste.Review
}

func party(t failer, actions ...sheet.Action) *table {
	at := &table{Sheet: sheet.NewGM("The Long Dark"), t: t}
	for _, name := range []string{"Johann", "Kestrel", "Mara", "Old Tam", "Sefa"} {
		at.do(sheet.Heard{Roan: name})
	}
	return at.do(actions...)
}

func (at *table) do(actions ...sheet.Action) *table {
	at.t.Helper()
	for _, action := range actions {
		outcome, err := at.Do(action)
		if err != nil {
			at.t.Fatalf("%T: %v", action, err)
		}
		at.Sheet = outcome.Sheet
	}
	return at
}

func (at *table) read(text string) *table {
	at.t.Helper()
	var err error
	at.page, err = paste.Read(text, &at.Sheet)
	if err != nil {
		at.t.Fatalf("%v in:\n%s", err, text)
	}
	at.answers = paste.Answers{}
	return at.weigh()
}

func (at *table) weigh() *table {
	at.review = at.page.Review(&at.Sheet, &at.answers)
	return at
}

// take takes what is ticked, by way of the save file.
func (at *table) take() *table {
	at.t.Helper()
	if !at.weigh().review.Changes() {
		return at
	}
	saved, _, err := tomlfile.Decode(tomlfile.Encode(at.do(at.review.Action()).Sheet))
	if err != nil {
		at.t.Fatalf("%v", err)
	}
	at.Sheet = saved
	return at
}

func (at *table) paste(text string) *table {
	at.t.Helper()
	return at.read(text).take()
}

// rows is the review as text.
func (at *table) rows() string {
	var said strings.Builder
	for _, row := range at.review.Rows {
		fmt.Fprintf(&said, "%s #%d:", row.Author, row.Number)
		shown := false
		for _, reading := range row.Readings {
			if reading.Weight != paste.Quiet {
				shown = true
				fmt.Fprintf(&said, " %s %s %s%s", map[bool]string{true: "[x]", false: "[ ]"}[reading.Ticked], reading.Says, strings.Join(reading.Warnings, " "), reading.Lacks)
			}
		}
		if !shown {
			said.WriteString(" " + row.Summary)
		}
		said.WriteString("\n")
	}
	return said.String()
}

func (at *table) says(wanted ...string) *table {
	at.t.Helper()
	for _, want := range wanted {
		if !strings.Contains(at.rows(), want) {
			at.t.Fatalf("no %q in:\n%s", want, at.rows())
		}
	}
	return at
}

func (at *table) hp() string {
	var all []string
	for _, creature := range at.Encounter.Creatures {
		all = append(all, fmt.Sprint(creature.Name, "=", creature.HP))
	}
	return strings.Join(all, ", ")
}

func (at *table) has(hp string) *table {
	at.t.Helper()
	if at.hp() != hp {
		at.t.Fatalf("got %s, want %s, after:\n%s", at.hp(), hp, at.rows())
	}
	return at
}

func (at *table) awaits(names string) *table {
	at.t.Helper()
	if got := strings.Join(at.Encounter.Awaited(), ", "); got != names {
		at.t.Fatalf("awaiting %q, want %q", got, names)
	}
	return at
}

func (at *table) notice() string { return post.Round(&at.Encounter).Markup() }

func example(t *testing.T, name string) string { return sheettest.Read(t, "testdata/"+name+".txt") }

// message is one message as Chromium copies it.
func message(number int, author, body string) string {
	title := "player"
	if author == "Narrator" {
		title = "GM"
	}
	return fmt.Sprintf("%s\n%s, %d posts\nMon 4 Jan 2027\nat 09:%02d\nmsg #%dThe Cistern\n%s\n", author, title, number+9, number%60, number, body)
}

// page is messages, given as author and body by turns.
func page(said ...string) string {
	var text strings.Builder
	for i := 0; i < len(said); i += 2 {
		text.WriteString(message(i/2+1, said[i], said[i+1]))
	}
	return text.String()
}

const (
	stats  = "To-Hit: 3+\nTo-Defend: 4+\nHit Points: 5\nDamage: 3"
	hound  = "Shadow Hound\n" + stats
	swing  = "(To Hit) DIE 4 + MOD 1 = 5\n(To Defend) DIE 2 + MOD 0 = 2\n(React) DIE = 6\n"
	swing2 = "(To Hit) DIE 5 + MOD 1 = 6\n(To Defend) DIE 6 + MOD 0 = 6\n(React) DIE = 1\n"
	edited = "\nThis message was last edited by the player at 17:55, Today."
)
