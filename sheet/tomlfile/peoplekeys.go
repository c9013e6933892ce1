package tomlfile

import "roan/sheet"

// mindGapKeys writes out a Mind Gap that is wanted, so that a forgotten one is still an error.
func mindGapKeys(t table, c *sheet.Condition) {
	t.require("mind_gap")
	t.phrase("mind_gap", sheet.NotYetGiven, &c.MindGapWanted)
	if c.MindGapWanted {
		t.number("mind_gap_start", &c.MindGapStart, 0)
		return
	}
	t.number("mind_gap", &c.MindGap, 0)
	t.always("mind_gap_start")
	t.number("mind_gap_start", &c.MindGapStart, max(c.MindGap, 1))
}

func (w *writer) phrase(key, phrase string, says *bool) {
	if *says {
		w.put(key, quote(phrase))
	}
}

func (r *reader) phrase(key, phrase string, says *bool) {
	text, _ := r.values[r.left[key]].(string)
	*says = fold(text) == fold(phrase)
	if *says {
		r.take(key)
	}
}

// portraitSections are last in the file, so that the pictures' data stands between no lines that people edit.
func portraitSections(t table, s *sheet.Sheet) {
	portraitSection(t, "portrait", &s.Portrait)
	if s.Kind == sheet.Character {
		portraitSection(t, "portrait_1", &s.Identities[0].Portrait)
		portraitSection(t, "portrait_2", &s.Identities[1].Portrait)
		portraitSection(t, "portrait_3", &s.Identities[2].Portrait)
	}
}

func portraitSection(t table, key string, portrait *sheet.Portrait) {
	t.section(key, *portrait != sheet.Portrait{}, func(t table) {
		t.number("zoom", &portrait.Crop.Zoom, 0)
		t.number("right", &portrait.Crop.Right, 0)
		t.number("down", &portrait.Crop.Down, 0)
		t.bytes("data", &portrait.Image)
	})
}
