package tidy

import "testing"

func TestText(t *testing.T) {
	for given, want := range map[string]string{
		"\ufeffTo\u2011Hit:\u00a03+\r\nHP\t5\u2028": "To-Hit: 3+\nHP\t5\n",
		"3d6–1, 3d6−1, 3d6—1":                       "3d6-1, 3d6-1, 3d6-1",
		"Dam\u00adage\u200b: \u200e1\u200d2\u2060":  "Damage: 12",
		"“Warden’s Hound”":                          `"Warden's Hound"`,
		"Gre\u0301y—waiting":                        "Gréy—waiting",
		"ＨＰ：５":                                      "HP:5",
		"👩\u200d🚀 می\u200cرود":                      "👩\u200d🚀 می\u200cرود",
		"a\xffb":                                    "a\ufffdb",
	} {
		if got := Text(given); got != want || Text(got) != got {
			t.Errorf("Text(%q) = %q, want %q", given, got, want)
		}
	}
}

func TestSame(t *testing.T) {
	for _, pair := range [][2]string{
		{"Warden’s Hound", " warden's\n hound"}, {"GRÉY", "grey"}, {"Søren Weiß", "soren weiss"}, {"Voss–Kade", "Voss-\u200bKade"}, {"ﬁend", "Fiend"},
	} {
		if !Same(pair[0], pair[1]) {
			t.Errorf("%q differs from %q", pair[0], pair[1])
		}
	}
	for _, pair := range [][2]string{{"Hound 1", "Hound 2"}, {"カラス", "ガラス"}, {"कल", "कुल"}} {
		if Same(pair[0], pair[1]) {
			t.Errorf("%q is taken for %q", pair[0], pair[1])
		}
	}
}

func TestFinds(t *testing.T) {
	const text = "The Gréy Warden’s tower"
	for search, want := range map[string]bool{"": true, "grey": true, "TOWER warden's": true, "grey hound": false} {
		if Finds(search, text) != want {
			t.Errorf("Finds(%q) = %v", search, !want)
		}
	}
}
