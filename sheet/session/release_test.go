package session_test

import (
	"strings"
	"testing"

	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func TestTheLibraryOf030OpensWhole(t *testing.T) {
	d := release(t, "0.3.0")
	for name, atFirst := range map[string]string{"Johann": "hours_awake = 102", "Zoe": "zoom = 50", "Table": `name = "Old Tam"`} {
		one := d.at(name + ".toml")
		s := one.open()
		if s.Notices() != nil || tomlfile.HandEdited([]byte(one.file()), *s.Sheet()) || len(s.Journal().Entries()) == 0 {
			t.Errorf("%s lost a line or its journal:\n%s", name, text(s))
		}
		last, steps := text(s), 0
		for ; s.UndoTitle() != ""; steps++ {
			_, err := s.Undo()
			must(t, err)
		}
		if text(s) == last || !strings.Contains(text(s), atFirst) {
			t.Errorf("%s is undone to:\n%s", name, text(s))
		}
		for range steps {
			_, err := s.Redo()
			must(t, err)
		}
		if text(s) != last {
			t.Errorf("%s is redone to:\n%s", name, text(s))
		}
	}
}

func TestTheWritingOf030IsAllThere(t *testing.T) {
	s := release(t, "0.3.0").open()
	roll := sheettest.Dice("11:18, Today: Johann rolled 14 using 3d6 with rolls of 3,5,6.")
	if _, used := s.Archive().UsedNow(roll.Keys()); !used || s.Memory().Roll == nil {
		t.Errorf("used %v, with %+v", used, s.Memory())
	}
	posts, err := s.Archive().Story()()
	if err != nil || len(posts) != 2 || s.Sheet().Draft.Parts[0].Text != "He waits." {
		t.Errorf("%v: %+v", err, posts)
	}
	if versions := earlier(t, s); !strings.Contains(versions, "The third tower") || !strings.Contains(versions, "He counts the lamps.") {
		t.Error(versions)
	}
}
