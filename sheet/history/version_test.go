package history_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

var must = sheettest.Must

func TestVersionsThinWithAge(t *testing.T) {
	folder := history.Folder(t.TempDir())
	for day := 730; day >= 0; day -= 2 {
		version := history.VersionOf(library.Example(), history.DayOfPlay)
		if day == 500 || day == 502 {
			version.Reason = history.OtherSide
		}
		version.Time = time.Now().AddDate(0, 0, -day)
		must(t, folder.Keep(version))
	}
	var recent, older, otherSides int
	for _, version := range folder.Versions("") {
		switch {
		case version.Reason == history.OtherSide:
			otherSides++
		case time.Since(version.Time) < 89*24*time.Hour:
			recent++
		default:
			older++
		}
	}
	if recent != 45 || otherSides != 2 || older < 48 || older > 56 { // some 40 weeks and 12 months
		t.Errorf("%d recent, %d older, %d other sides", recent, older, otherSides)
	}
}

func TestEachDayOfPlayLeavesAVersion(t *testing.T) {
	folder, s := history.Folder(t.TempDir()), library.Example()
	save := func(player, after string) {
		s.Player = player
		head := history.Head{Sum: history.Sum(player), After: []history.Sum{history.Sum(after)}}
		must(t, folder.Advance(head, map[string]string{"sheet": string(tomlfile.Encode(s))}))
	}
	save("morning", "")
	save("evening", "morning")

	head := folder.Heads()[0]
	head.Time = head.Time.AddDate(0, 0, -1)
	yesterday, err := json.Marshal(head)
	must(t, err)
	_, body, _ := strings.Cut(sheettest.Read(t, head.Path), "\n")
	must(t, os.WriteFile(head.Path, append(yesterday, body...), 0o600))

	save("today", "evening")
	versions := folder.Versions("today")
	if len(versions) != 1 || len(folder.Heads()) != 1 {
		t.Fatalf("%d versions, %d heads", len(versions), len(folder.Heads()))
	}
	if kept, err := versions[0].Sheet(); err != nil || kept.Player != "evening" {
		t.Error(kept.Player, err)
	}
}
