package roller

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"roan/rules"
)

type sample struct {
	Text, Proof, Refuse string
	Totals              []int
	Faces               [][]int
	Modifier            int
	Secret              bool
}

func samples(tb testing.TB) []sample {
	tb.Helper()
	var file struct{ Line []sample }
	if _, err := toml.DecodeFile("testdata/roller-lines.toml", &file); err != nil {
		tb.Fatal(err)
	}
	return file.Line
}

func read(t *testing.T, text string) Throw {
	t.Helper()
	throws, err := Read(text)
	if err != nil || len(throws) != 1 {
		t.Fatalf("%q gave %d throws, %v", text, len(throws), err)
	}
	return throws[0]
}

func TestSampleLines(t *testing.T) {
	spellings := []func(string) string{
		strings.Clone, strings.ToUpper,
		func(s string) string { return "\ufeff  " + strings.ReplaceAll(s, " ", "\u00a0 ") + "\r\n" },
		strings.NewReplacer("-", "–", "rolled", "rol\u00adled", ",", ",\u200b").Replace,
		func(s string) string { return "Dice Roller\n" + s + "\nBack to the game" },
	}
	for _, want := range samples(t) {
		for _, spell := range spellings {
			text := spell(want.Text)
			if want.Refuse != "" {
				if _, err := Read(text); err == nil || !strings.Contains(err.Error(), want.Refuse) {
					t.Errorf("%q: got %v, want %q", text, err, want.Refuse)
				}
				continue
			}
			throw := read(t, text)
			got := sample{Text: want.Text, Proof: strings.ToLower(throw.Proof), Secret: throw.Secret, Modifier: throw.Rolls[0].Modifier}
			for _, roll := range throw.Rolls {
				got.Totals = append(got.Totals, roll.Total)
				if roll.Faces != nil {
					got.Faces = append(got.Faces, roll.Faces)
				}
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%q:\n got %+v\nwant %+v", text, got, want)
			}
		}
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{
		"11:18, Today: (Fudged 1 roll) Wren rolled 3 using 1d6.":              "Wren",
		"11:18, Today: Secret Roll: (Fudged 1 roll) Wren rolled 3 using 1d6.": "Wren",
		"11:18, Today: Unit 7: The Lost rolled 3 using 1d6.":                  "Unit 7: The Lost",
		"Dr. Vo rolled 3 using 1d6. Meet at 12:30, maybe: or not":             "Dr. Vo",
	} {
		if got := read(t, text).Name; got != want {
			t.Errorf("%q was rolled by %q", text, got)
		}
	}
}

func TestSeveralLinesAreAllOffered(t *testing.T) {
	for _, between := range []string{"\n", "\r\n\r\n", " "} {
		throws, err := Read("11:19, Today: A rolled 6,9 using 3d6,3d6. Hide." + between + "11:18, Today: B rolled 7 using 3d6.")
		if err != nil || len(throws) != 2 || throws[1].Name != "B" || len(Apart(throws)) != 3 {
			t.Errorf("joined by %q: %+v, %v", between, throws, err)
		}
	}
}

func TestWhatALineCanServe(t *testing.T) {
	test := func(dis bool) func(Throw) error {
		return func(throw Throw) error { _, err := throw.Test(dis); return err }
	}
	melee := func(throw Throw) error { _, err := throw.Faces(rules.ThreeD6); return err }
	for _, c := range []struct {
		text    string
		use     func(Throw) error
		refusal string
	}{
		{"A rolled 6 using 3d6.", test(false), ""},
		{"A rolled 6 using 3d6.", test(true), "has DIS"},
		{"A rolled 6 using 3d6.", melee, "Record each die"},
		{"A rolled 6 using 3d6, without the top die.", test(true), ""},
		{"A rolled 6 using 3d6, dropping the lowest dice only.", test(true), "has DIS"},
		{"A rolled 6 using 3d6, dropping the highest dice only.", test(false), "all three dice"},
		{"Wren rolled 11 using 3d6, rerolling all ones.", test(true), "has DIS"},
		{"Wren rolled 11 using 3d6, rerolling all ones.", test(false), ""},
		{"A rolled 6 using 3d6, unique dice.", test(true), "has DIS"},
		{"A rolled 6 using 3d6, dropping the highest dice only.", test(true), ""},
		{"A rolled 6 using 3d6, dropping the 2 highest dice.", test(true), "has DIS"},
		{"A rolled 6 using 3d6, keeping the lowest two dice.", test(true), ""},
		{"A rolled 6 using 3d6, keeping the lowest dice only.", test(true), "has DIS"},
		{"A rolled 6 using 3d6, keeping the 2 highest dice.", test(true), "has DIS"},
		{"A rolled 6 using 1d20.", test(false), "1d20, but this needs 3d6"},
		{"3 2 6", melee, ""},
		{"326", melee, ""},
		{"3,2", melee, "needs 3 faces"},
		{"3,2,9", melee, "a d6 has no 9"},
		{"1,2,3,4,5,6", melee, "one roll"},
	} {
		err := c.use(read(t, c.text))
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.refusal)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"A rolled 19 using 3d6.":                                                      "cannot make 19",
		"A rolled 9 using 3d6 with rolls":                                             "cut short",
		"A rolled 9 using 3d6 with rolls of":                                          "cut short",
		"A rolled 9 using 3d":                                                         "cut short",
		"A rolled 9 using 3d6+":                                                       "cut short",
		"A rolled 6 using 3d6 with rolls of 1,2,3,4.":                                 "more faces",
		"A rolled 9 using 99999999999999999999d6.":                                    "limit",
		"A rolled 9,9,9 using 3d6,3d6.":                                               "3 totals for 2 rolls",
		"Wren rolled 5 using 3d6 with rolls of 3,2,6.":                                "does not match the faces",
		"A rolled 5 using 3d6, rerolling all ones with rolls of 3,2,6.":               "does not match the faces",
		"A rolled 9 using 3d6, dropping the highest with rolls of 3,2,6.":             "make 5, not 9",
		"A rolled 13 using 3d6, dropping the highest.":                                "cannot make 13",
		"A rolled 3,3,3,3,3,3,3 using 3d6 with rolls of 1" + strings.Repeat(",1", 19): "only 20 dice",
		"hello": "not a roller line",
		strings.Repeat("A rolled 9 using 3d6.\n", 20_000): "limit",
	} {
		if _, err := Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50q: got %v, want %q", text, err, want)
		}
	}
}

func TestKeysOutliveTheDay(t *testing.T) {
	today := read(t, "11:18, Today: A rolled 6 using 3d6 with rolls of 1,2,3. – [roll=1.2.3]").Keys()
	later := read(t, "11:18, Yesterday: A rolled 6 using 3d6 with rolls of 1,2,3. – 6").Keys()
	other := read(t, "11:19, Today: A rolled 6 using 3d6 with rolls of 1,2,3.").Keys()
	if !slices.Equal(today, later) || slices.Equal(today, other) {
		t.Errorf("keys %q, %q, %q", today, later, other)
	}
}

func TestOneRollFromTwoTimeZones(t *testing.T) {
	const roll = ", Today: Warden’s Ward rolled 6 using 3d6 with rolls of 1,2,3."
	first := read(t, "22:36"+roll+" Climb.")
	for text, want := range map[string]bool{
		"23:36" + roll + " Climb": true, "04:06" + roll: true, "22:36" + roll + " Edited.": true,
		"23:37" + roll + " Climb.": false, "23:36" + roll + " Swim.": false,
	} {
		if first.Same(read(t, text)) != want {
			t.Errorf("%s: the same roll is %v", text, !want)
		}
	}
	if old := "22:36 warden’s ward #1 3d6=6 [1 2 3]"; ReadKey(old).Exact != ReadKey(first.Keys()[0]).Exact {
		t.Errorf("the key of an older journal does not match %q", first.Keys())
	}
}

func TestALineWrappedAtAnySpace(t *testing.T) {
	for _, line := range []string{
		"11:18, Fri 10 July: Secret Roll: Mira Voss rolled 6 using 3d6 +1, dropping the highest dice only with rolls of 3, 2, 6. Up it. – [roll=1.2.3]",
		"Wren rolled 12, 10 using 3d6, 3d6, rerolling all ones with rolls of 3,3,6, 6,2,2.",
	} {
		want := read(t, line)
		for at, char := range line {
			if char != ' ' {
				continue
			}
			if got := read(t, line[:at]+"\r\n"+line[at+1:]); !reflect.DeepEqual(got, want) {
				t.Errorf("wrapped after %q: %+v", line[:at], got)
			}
		}
	}
}

func TestNotices(t *testing.T) {
	for options, warns := range map[string][2]bool{ // without and with DIS
		"": {}, ", dropping the highest dice only": {true, false}, ", rerolling all ones": {true, true}, ", dropping the highest, unique dice": {true, true},
	} {
		throw := read(t, "A rolled 8 using 3d6"+options+".")
		if got := [2]bool{throw.OptionNotice(false) != "", throw.OptionNotice(true) != ""}; got != warns {
			t.Errorf("%q warns %v", options, got)
		}
	}
	for name, warns := range map[string]bool{"old tam": false, "Tam": false, "Old Tam ‘The Grey’": false, "The Gréy": false, "Old Bess": true, "Tamsin": true} {
		if got := read(t, name+" rolled 8 using 3d6.").NameNotice("Old Tam", "The Grey"); (got != "") != warns {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestFairRollsEveryFace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var seen [7]int
	for range 2000 {
		for _, face := range Fair(random.IntN, rules.ThreeD6).Rolls[0].Faces {
			seen[face]++
		}
	}
	if seen[0] > 0 || slices.Min(seen[1:]) < 900 || slices.Max(seen[1:]) > 1100 {
		t.Errorf("faces came up %v times", seen)
	}
}

func FuzzRead(f *testing.F) {
	for _, line := range samples(f) {
		f.Add(line.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		throws, err := Read(text)
		if err != nil {
			return
		}
		for _, throw := range Apart(throws) {
			if faces, err := throw.Faces(rules.ThreeD6); err == nil && (len(faces) != 3 || checkFaces(faces, 6) != nil) {
				t.Fatalf("faces %v", faces)
			}
			if roll, err := throw.Test(false); err == nil && roll.Faces == nil && rules.InRange(roll.Sum, 3, 18) != nil {
				t.Fatalf("3d6 made %d", roll.Sum)
			}
			if cup, err := NewCup([]Throw{throw}); err == nil && cup.Left() == 0 {
				t.Fatal("an empty throw")
			}
		}
	})
}
