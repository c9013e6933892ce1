package sheet_test

import (
	"testing"

	"roan/sheet"
)

func TestNamesThatLookAlike(t *testing.T) {
	old := sheet.NewGM("Fight")
	old.Encounter.Creatures = []sheet.Creature{{Name: "Grey", HP: 1, FullHP: 1}, {Name: "Gréy", HP: 2, FullHP: 2}, {Name: "Warden’s Hound"}}
	if _, err := old.Do(sheet.SetName{Name: "Ambush"}); err != nil || old.Validate() != nil {
		t.Fatalf("a file that has both spellings is refused: %v", err)
	}
	for name, want := range map[string]string{"Grey": "Grey", "Gréy": "Gréy", "warden's hound": "Warden’s Hound"} {
		if found, _ := old.Encounter.Creature(name); found.Name != want {
			t.Errorf("%s finds %q", name, found.Name)
		}
	}
}
