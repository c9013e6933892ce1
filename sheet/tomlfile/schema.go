package tomlfile

import "roan/sheet"

// formatKey writes the given format, and reads any that this Roan knows.
func formatKey(t table, format int) {
	t.always("format")
	t.number("format", &format, Format)
	switch {
	case format > Format:
		t.fail("format %d is newer than this Roan reads (%d): update Roan to open it", format, Format)
	case format < 1:
		t.fail("there is no format %d", format)
	}
}

func sheetKeys(t table, s *sheet.Sheet) {
	formatKey(t, Format)
	choice(t, "kind", &s.Kind, kindWords, sheet.Character)
	t.require("name")
	t.text("name", &s.Name)
	t.text("player", &s.Player)
	t.text("thread", &s.Thread)
	choice(t, "speech", &s.Speech, speechWords, "")
	lastingKeys(t, &s.Lasting)
	if s.Kind == sheet.Character {
		roanKeys(t, &s.Roan)
		followingSection(t, &s.Following)
	} else {
		gmKeys(t, s)
	}
	list(t, "note", &s.Notes, func(n *sheet.Note) *sheet.Unknown { return &n.Unknown }, func(t table, note *sheet.Note) {
		t.text("title", &note.Title)
		t.text("text", &note.Text)
		t.flag("on_sheet", &note.OnSheet)
	})
	encounterSection(t, &s.Encounter)
	writingSections(t, &s.Writing)
	portraitSections(t, s)
}

func lastingKeys(t table, lasting *sheet.Lasting) {
	t.text("roan_id", (*string)(&lasting.ID))
	t.flag("private", &lasting.Private)
	t.number("times_unticked", &lasting.Unticked, 0)
	wieldedKeys(t, &lasting.Wielded)
}
