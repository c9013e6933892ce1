package tomlfile_test

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

var ownKeys = regexp.MustCompile(`(?m)^my_.*\n`)

func withoutOwnKeys(s sheet.Sheet) string {
	return ownKeys.ReplaceAllString(string(tomlfile.Encode(s)), "")
}

func TestAPlayersOwnKeyOutlivesALaterFormat(t *testing.T) {
	whole := sheettest.Read(t, "testdata/format1.toml")
	plain, _, err := tomlfile.Decode([]byte(whole))
	sheettest.Must(t, err)
	for _, added := range []struct{ after, line string }{
		{"[[identity.power]]", `uses = "once a day"`},
		{"[[identity.power]]", `uses = 2`},
		{"[[identity.power]]", `tests = { INT = 2 }`},
		{"[[item]]", `melee = true`},
		{"[[item]]", `on_call = true`},
		{"[[identity]]", `look = 3`},
		{"[[note]]", `on_sheet = true`},
		{"[[encounter.creature]]", `overkill = 3`},
		{"[portrait]", `zoom = "close"`},
		{"format = 1", `draft = "second"`},
		{"format = 1", `thread = "The Sunken Road"`},
		{"format = 1", `portrait_1 = { file = "a.png" }`},
	} {
		text := strings.Replace(whole, added.after+"\n", added.after+"\n"+added.line+"\n", 1)
		s, warnings, err := tomlfile.Decode([]byte(text))
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], `renamed "my_`) {
			t.Errorf("%s: %v %v", added.line, err, warnings)
			continue
		}
		saved := tomlfile.Encode(s)
		if !strings.Contains(string(saved), "\nmy_"+added.line+"\n") || withoutOwnKeys(s) != withoutOwnKeys(plain) {
			t.Errorf("%s is lost, or has an effect:\n%s", added.line, saved)
		}
		again, _, err := tomlfile.Decode(saved)
		if err != nil || !alike(s, again) {
			t.Errorf("%s does not open again: %v", added.line, err)
		}
	}
}

// Played sheets have the keys that are added from now on, too.
func TestEveryLaterKeyIsThePlayersInFormat1(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		played := sheettest.Played(t, library.Example())
		text := strings.Replace(string(tomlfile.Encode(played)), "format = 2", "format = 1", 1)
		s, _, err := tomlfile.Decode([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		again, _, err := tomlfile.Decode(tomlfile.Encode(s))
		if err != nil || !alike(s, again) || !s.Draft.Blank() {
			t.Fatalf("%v\n%s", err, tomlfile.Encode(s))
		}
	})
}

func TestARenamedKeyTakesAFreeName(t *testing.T) {
	s, _, err := tomlfile.Decode([]byte("Backstory = 1\nMy-Backstory = 2\n" + example(t)))
	if saved := string(tomlfile.Encode(s)); err != nil || !strings.Contains(saved, "My-Backstory = 2\nmy_my_backstory = 1\n") {
		t.Error(err, saved)
	}
}

func TestAFileWithNoFormatKeepsTheKeysThatItUsesRightly(t *testing.T) {
	text := strings.NewReplacer(
		"format = 1", "private = true\nthread = \"The Sunken Road\"",
		"[[identity]]", "[[identity]]\nlook = \"Tall\"",
		"[[item]]", "[[item]]\nuses = 2\nuses_left = 1",
		"[[identity.power]]", "[[identity.power]]\nuses = \"once a day\"",
	).Replace(example(t))
	s, warnings, err := tomlfile.Decode([]byte(text))
	sheettest.Must(t, err)
	if !s.Private || s.Identities[2].Look != "Tall" || s.Items[0].Uses.Left != 1 || s.Thread != "" || warnings == nil {
		t.Errorf("%v\n%+v", warnings, s)
	}
	if saved := string(tomlfile.Encode(s)); !strings.Contains(saved, `my_uses = "once a day"`) || !strings.Contains(saved, `my_thread = "The Sunken Road"`) {
		t.Error(saved)
	}
	if _, _, err := tomlfile.Decode([]byte("format = 2\n" + text)); err == nil {
		t.Error("a wrong value in format 2 is not refused")
	}
}
