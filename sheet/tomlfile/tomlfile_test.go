package tomlfile_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func example(t testing.TB) string { return sheettest.Read(t, "../library/example.toml") }

func edited(t *testing.T, old, replacement string) string {
	t.Helper()
	if !strings.Contains(example(t), old) {
		t.Fatalf("the example has no %q", old)
	}
	return strings.Replace(example(t), old, replacement, 1)
}

// The fixture holds every key of format 1. It must never be changed to suit the code.
func TestFormat1OpensWhole(t *testing.T) {
	s, warnings, err := tomlfile.Load("testdata/format1.toml")
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	want := sheet.Condition{
		Active: 2, MindGap: 4, MindGapStart: 9, Lost: true, Sleep: sheet.Sleep{Asleep: true, Into: 3, Hours: 5},
		Clock: rules.Clock{Place: rules.Shelter, HoursAwake: 171, VastHours: 50, ShelterHours: 7},
		Owed:  []sheet.Owed{{Due: rules.Due{TN: 7}}, {Due: rules.Due{Toll: rules.SleepLoss}, On: 2}},
	}
	if !reflect.DeepEqual(s.Condition, want) {
		t.Errorf("got %+v", s.Condition)
	}
	second, wasp := s.Identity(2), s.Encounter.Creatures[0]
	if second.Scores[rules.DUR].Injured != rules.Filled(0) || second.Powers[0].Bonuses != (sheet.Bonuses{1, 2, 3, 4, -5}) || s.Identity(1).Alive() {
		t.Errorf("got %+v", s.Identities)
	}
	if wasp.Numbers() != "Hit 5+ · Defend 3+ · HP 2 · Damage 1 · shoots" || !strings.HasPrefix(s.Portrait.Image, "\x89PNG") {
		t.Errorf("got %+v", wasp)
	}
	if tomlfile.HandEdited([]byte(sheettest.Read(t, "testdata/format1.toml")), s) {
		t.Errorf("a line is lost on saving:\n%s", tomlfile.Encode(s))
	}
}

func TestTheManualNamesEveryKey(t *testing.T) {
	manual := sheettest.Read(t, "../../docs/file-format.md")
	for _, key := range regexp.MustCompile(`(?m)^(\w+) =`).FindAllStringSubmatch(sheettest.Read(t, "testdata/format1.toml"), -1) {
		if !strings.Contains(manual, "`"+key[1]+"`") {
			t.Errorf("docs/file-format.md lacks %s", key[1])
		}
	}
}

// alike takes an empty list for a missing one.
func alike(a, b sheet.Sheet) bool { return spelt(a) == spelt(b) }

// spelt gives the posts as JSON, which follows their pointers.
func spelt(s sheet.Sheet) string {
	posts, _ := json.Marshal(s.Writing)
	s.Writing = sheet.Writing{}
	return fmt.Sprintf("%+v", s) + strings.ReplaceAll(string(posts), "[]", "null")
}

func TestSaveThenOpenIsTheIdentity(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		s := sheettest.Played(t, library.Example())
		data := tomlfile.Encode(s)
		for _, saved := range [][]byte{data, bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))} {
			if opened, warnings, err := tomlfile.Decode(saved); err != nil || warnings != nil || !alike(s, opened) {
				t.Fatalf("%v %v\n%s", err, warnings, saved)
			}
		}
	})
}

func TestEveryRunOfQuotesSurvives(t *testing.T) {
	s := sheet.NewGM("Table")
	texts := []string{"\n"}
	for range 6 {
		for _, text := range texts {
			s.Notes = append(s.Notes, sheet.Note{Text: text})
			texts = append(texts, text+`"`, text+`\`, `"`+text)
		}
	}
	if opened, _, err := tomlfile.Decode(tomlfile.Encode(s)); err != nil || !alike(s, opened) {
		t.Error("not the same:", err)
	}
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(example(t))
		sheettest.Must(t, err)
		return text
	}
	for name, text := range map[string]string{
		"BOM":                "\ufeff" + example(t),
		"CRLF":               strings.ReplaceAll(example(t), "\n", "\r\n"),
		"bare TRUE":          edited(t, "ranged = true", "ranged = True"),
		"one section's case": edited(t, "[[identity]]", "[[Identity]]"),
		"CR":                 strings.ReplaceAll(example(t), "\n", "\r"),
		"UTF-16":             utf16(unicode.LittleEndian),
		"UTF-16 BE":          utf16(unicode.BigEndian),
		"keys' case":         regexp.MustCompile(`(?m)^\w+ =|^\[.*`).ReplaceAllStringFunc(example(t), strings.ToUpper),
		"stats' case":        strings.NewReplacer("ACC", "acc", "SPD", "Spd").Replace(example(t)),
		"spaced keyword":     edited(t, `"oddity"`, `" Oddity "`),
		"quoted number":      edited(t, "DUR = 2", `DUR = "+2"`),
		"quoted flag":        edited(t, "ranged = true", `ranged = "TRUE"`),
		"no format":          edited(t, "format = 1", ""),
		"no-break space":     edited(t, "mind_gap = 7", "mind_gap\u00a0=\u00a07"),
		"no last newline":    strings.TrimSpace(example(t)),
	} {
		if s, warnings, err := tomlfile.Decode([]byte(text)); err != nil || warnings != nil || !alike(s, library.Example()) {
			t.Errorf("%s: %v %v", name, err, warnings)
		}
	}
}

func TestRefusalsNameThePlaceAndCause(t *testing.T) {
	whole, saved := example(t), string(tomlfile.Encode(library.Example()))
	third := whole[strings.LastIndex(whole, "[[identity]]"):strings.Index(whole, "[[item]]")]
	for want, text := range map[string]string{
		"the file is empty":                             " \n",
		"line 4: expected value":                        edited(t, "mind_gap = 7", "mind_gap = seven"),
		"(the file may be cut off)":                     whole[:len(whole)-9],
		"the file is cut off":                           strings.Split(saved, "[[note]]")[0],
		"format 3 is newer":                             edited(t, "format = 1", "format = 3"),
		"identity 1, base: CHA is missing":              edited(t, "CHA = 0, ", ""),
		`(is "mindgap" a misspelling of it?)`:           edited(t, "mind_gap =", "mindgap ="),
		"the file has 2 [[identity]]":                   edited(t, third, ""),
		"the file has 4 [[identity]]":                   whole + third,
		"identity 1: INJURED DUR (+2) must be below":    edited(t, "{ DUR = 0 }", "{ DUR = 2 }"),
		`"Name" and "name" are the same key`:            `Name = "J"` + "\n" + whole,
		"clock: place must be one of vast, covered":     edited(t, `"vast"`, `"tower"`),
		"mind_gap must be a whole number, not 7.5":      edited(t, "mind_gap = 7", "mind_gap = 7.5"),
		"identity 1: POW: 10000 is outside the range":   edited(t, "POW = 2", "POW = 10000"),
		"the active Identity: 4 is outside":             edited(t, "active = 1", "active = 4"),
		"each note must be a section that begins [[":    edited(t, "[[note]]", "[note]"),
		"a key is over the limit of 256":                strings.Repeat("k", 257) + " = 1\n" + whole,
		"nesting is over the limit of 16":               "a = " + strings.Repeat("[", 1_000_000),
		"line 1: nesting is over the limit":             strings.Repeat("a.", 100_000) + "a = 1",
		"the file has more than 500000 keys and values": "a = [" + strings.Repeat("1,", 600_000) + "]",
		"note 1: the text is over the limit of 512 KiB": edited(t, "Someone", strings.Repeat("x", sheet.MaxText)),
	} {
		if _, _, err := tomlfile.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with %q", err, want)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	path := sheettest.Write(t, t.TempDir(), "huge.toml", "")
	sheettest.Must(t, os.Truncate(path, tomlfile.MaxFile+1))
	if _, _, err := tomlfile.Load(path); err == nil || err.Error() != "huge.toml: the file is over the limit of 32 MiB" {
		t.Error(err)
	}
}

func TestUnknownKeysAreNamedAndKept(t *testing.T) {
	text := "born = 2021-03-04\n" + strings.NewReplacer("defense = 1", "defence = 1", "count = 3", "count = 3\ntags = [\"a\", { b = 1.5 }]", "POW = 2", "POW = 2, LUK = 4").Replace(example(t)) +
		"[house]\nrule = 'x'\n"
	s, warnings, err := tomlfile.Decode([]byte(text))
	sheettest.Must(t, err)
	if all := strings.Join(warnings, "\n"); len(warnings) != 5 || !strings.Contains(all, `identity 1: unknown key "defence" (the nearest known is "defense")`) {
		t.Error(all)
	}
	saved := tomlfile.Encode(sheettest.Do(t, s, sheet.DeleteItem{Index: 0}).Sheet)
	for _, kept := range []string{"born = 2021-03-04", "defence = 1", "LUK = 4", "count = 3\ntags = [\"a\", { b = 1.5 }]", `house = { rule = "x" }`} {
		if !bytes.Contains(saved, []byte(kept)) {
			t.Errorf("%q is lost from:\n%s", kept, saved)
		}
	}
}

func TestSettingsFile(t *testing.T) {
	want := rules.Settings{ToHit: rules.POW, ToDefend: rules.NoStat, Defense: rules.DUR, DamageGoesTo: rules.UninjuredStat}
	table := sheet.SetSettings{Settings: want, MindGapStart: rules.Filled(12)}
	if got, only := tomlfile.OnlySettings(sheettest.Write(t, t.TempDir(), "s.toml", string(tomlfile.EncodeSettings(table)))); got != table || !only {
		t.Errorf("got %+v, %v", got, only)
	}
	if got, only := tomlfile.OnlySettings("testdata/format1.toml"); got != (sheet.SetSettings{Settings: want}) || only {
		t.Errorf("from a character: %+v, %v", got, only)
	}
	if _, err := tomlfile.LoadSettings(sheettest.Write(t, t.TempDir(), "s.toml", "[rules]\nto_hti = 'POW'")); err == nil || !strings.Contains(err.Error(), `"to_hit"`) {
		t.Errorf("a misspelt setting: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(example(f)))
	f.Add([]byte(sheettest.Read(f, "testdata/format1.toml")))
	f.Add([]byte("kind = 'encounter'\nname = 'T'\nx.y = [1979-05-27T07:32:00Z, 07:32:00, nan, { 'a b' = -0.0 }]\n[[z]]\n[[z.w]]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, _, err := tomlfile.Decode(data)
		if err != nil {
			return
		}
		saved := tomlfile.Encode(s)
		if again, _, err := tomlfile.Decode(saved); err != nil || !alike(s, again) {
			t.Fatalf("%v\n%s", err, saved)
		}
	})
}
