// Package sheettest is what the tests of several packages share: a quick way
// to act on a sheet, and generators of awkward text and of any action.
package sheettest

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"roan/rules/roller"
	"roan/sheet"
)

// Line is a roller line of 3, 2, 6.
const Line = "11:18, Today: Johann rolled 11 using 3d6 with rolls of 3,2,6."

// MeleePost is what the example posts for Line against Hound, with the damage on INT.
const MeleePost = `<b>Johann 'The Vicious'</b> attacks Shadow Hound
<Pink>(To Hit) DIE 3 + MOD 1 = 4</Pink>
<Aqua>(To Defend) DIE 2 + MOD 1 = 3</Aqua>
<Green>(React) DIE = 6</Green>
<Orange>Hit (3+): deals 3. Defend fails (4+): takes 2 on INT, now -3.</Orange>
<small>Damage 3: POW +2, Bone Spurs +1</small>
<small>11:18, Today: Johann rolled 11 using 3d6 with rolls of 3,2,6.</small>`

// Hound adds the creature of the worked examples.
var Hound = sheet.AddCreature{Creature: sheet.Creature{Name: "Shadow Hound", ToHit: 3, ToDefend: 4, HP: 5, Damage: 3}, Count: 1}

// Strike is a Roan's posted attack of round 1, which hit.
func Strike(roan, creature string, damage, react int) sheet.Strike {
	return sheet.Strike{Taken: sheet.Taken{
		Origin: sheet.Origin{Message: roan + creature}, Round: 1, Roan: roan, Creature: creature, Attacked: true, Hit: true, Damage: damage, React: react,
	}}
}

// Do carries out actions that must succeed, and returns the last one's outcome.
func Do(t testing.TB, s sheet.Sheet, actions ...sheet.Action) *sheet.Outcome {
	t.Helper()
	outcome := sheet.Outcome{Sheet: s}
	for _, action := range actions {
		var err error
		outcome, err = outcome.Do(action)
		if err != nil {
			t.Fatalf("%T: %v", action, err)
		}
	}
	return &outcome
}

// Dice reads one roller line or list of faces, which must be readable.
func Dice(text string) roller.Throw {
	throws, err := roller.Read(text)
	if err != nil {
		panic(err)
	}
	return throws[0]
}

// Write makes a file in a folder, and returns its path.
func Write(t testing.TB, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	Must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// Read gives the text of a file that must be there.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	return string(data)
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Check tests a property from a fixed seed, unless -rapid.seed or RAPID_SEED gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		Must(t, seed.Set("3"))
	}
	rapid.Check(t, property)
}
