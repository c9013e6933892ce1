package session_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"roan/sheet"
	"roan/sheet/history"
	"roan/sheet/session"
	"roan/sheet/sheettest"
)

func TestAnIdleWindowKeepsOneVersionOfAPostWrittenElsewhere(t *testing.T) {
	d := newDesk(t)
	writer, idle := d.open(), d.open()
	text := "Pink sand."
	d.save(writer, sheet.WriteProse{New: true, Text: text})
	for i := range 20 {
		d.save(idle)
		text += fmt.Sprint(" Word ", i)
		d.save(writer, sheet.WriteProse{Text: text})
	}
	d.save(idle)
	if versions, entries := idle.File().Versions()(), idle.Journal().Entries(); len(versions) != 1 || len(entries) != 1 || idle.Sheet().Draft.Parts[0].Text != text {
		t.Fatalf("%d versions and %d entries", len(versions), len(entries))
	}

	d.save(writer, sheet.WriteProse{Text: "Pink sand."})
	d.save(idle)
	if !strings.Contains(earlier(t, idle), text) {
		t.Error("what was then taken out is in no version")
	}
	d.undo(idle, "Change made outside Roan")
	d.undo(idle, "Change made outside Roan")
	d.save(idle)
	if !idle.Sheet().Draft.Blank() {
		t.Errorf("undone to %+v", idle.Sheet().Draft)
	}
}

func TestTypingALongTextDoesNotSwellTheJournal(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	text := strings.Repeat("Born in the sand. ", 1000)
	const saves = 10
	for i := range saves {
		d.save(s, sheet.Describe{Topic: sheet.Backstory, Text: text + fmt.Sprint(i)})
	}
	if size := history.Of(d.lib, s.Sheet().ID).JournalFiles()[0].Size; size > saves*500 {
		t.Errorf("%d bytes", size)
	}
}

func TestARollIsHeardOfFromAWindowThatOpenedManySittingsAgo(t *testing.T) {
	d := newDesk(t)
	old := d.open()
	d.save(old, sheettest.Hound)
	folder := history.Of(d.lib, old.Sheet().ID)
	for range 30 {
		must(t, os.WriteFile(folder.NewJournalFile(), nil, 0o600))
	}
	s := d.open()
	d.save(s)
	d.save(old, melee)
	later := time.Now().Add(time.Second) // however coarse the clock
	must(t, os.Chtimes(string(folder), later, later))
	if _, used := s.Archive().UsedNow(melee.Throw.Keys()); !used {
		t.Error("it could be applied twice")
	}
}

// BenchmarkTwoYearsOfSittings has three sittings a day, each with a journal file of five entries.
func BenchmarkTwoYearsOfSittings(b *testing.B) {
	d := newDesk(b)
	s := d.open()
	d.save(s, sheet.NextRound{})
	folder := history.Of(d.lib, s.Sheet().ID)
	for sitting := range 3 * 730 {
		var lines string
		for i := range 5 {
			lines += fmt.Sprintf("{\"id\":%d,\"title\":\"Melee\",\"post\":%q}\n", 1+5*sitting+i, strings.Repeat("x", 600))
		}
		must(b, os.WriteFile(folder.NewJournalFile(), []byte(lines), 0o600))
	}
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			_, err := session.Open(d.lib, d.path, func() {})
			must(b, err)
		}
	})
	s = d.open()
	d.save(s)
	b.Run("used now", func(b *testing.B) {
		for b.Loop() {
			s.Archive().UsedNow(melee.Throw.Keys())
		}
	})
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			d.save(s, sheet.NextRound{}, sheet.SetPlayer{Player: fmt.Sprint(s.Sheet().Encounter.Round)})
		}
	})
}
