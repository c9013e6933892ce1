package session

import (
	"errors"
	"slices"
	"strings"

	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/tomlfile"
)

// describe fills in what the journal keeps of an outcome, besides its title, post and rolls.
func (e *Entry) describe(before *sheet.Sheet, outcome *sheet.Outcome) {
	e.Effect, e.Change = outcome.Effect, outcome.Change(before)
	e.Private = outcome.Confidential || e.Post == "" && roller.AnySecret(outcome.Throws)
	if outcome.Posted {
		e.Story = tomlfile.EncodePost(outcome.Last)
	}
	e.TakesBack = ID(outcome.TookBack)
}

// IsPrivate reports whether others must not read the entry. Older journals show it only in the post and the title.
func (e Entry) IsPrivate() bool {
	isOfNote := slices.ContainsFunc([]string{"Add note", "Edit note", "Delete note"}, func(title string) bool { return strings.HasPrefix(e.Title, title) })
	return e.Private || strings.Contains(e.Post, "[Private to ") || isOfNote
}

// IsPlay tells what happened in the game from an edit of the sheet.
func (e Entry) IsPlay() bool {
	return e.Post != "" || e.Rolls != nil || e.Change != nil && (e.Change.Tallies != nil || e.Change.MindGap != 0 || e.Change.Injures())
}

// Public is the entries that anyone may read. An Undo or Redo repeats its step, so it is as private as that.
func Public(entries []Entry) []Entry {
	private := map[ID]bool{}
	var public []Entry
	for _, entry := range entries {
		if entry.IsPrivate() || private[entry.Undoes] || private[entry.Redoes] {
			private[entry.ID] = true
		} else {
			public = append(public, entry)
		}
	}
	return public
}

// TakenBack reports whether an entry has been taken back, and that was not undone.
func (j *Journal) TakenBack(id ID) bool {
	by, taken := j.takenBack[id]
	return taken && !j.undone(by)
}

// TakeBack gathers what is needed to reverse an entry. It needs the whole journal.
func (j *Journal) TakeBack(id ID) (sheet.TakeBack, error) {
	at, known := j.places[id]
	switch {
	case !known || j.partial:
		return sheet.TakeBack{}, errors.New("the journal is still being read")
	case j.undone(id):
		return sheet.TakeBack{}, errors.New("this has been undone")
	case j.TakenBack(id):
		return sheet.TakeBack{}, errors.New("this has been taken back already")
	case j.entries[at].TakesBack != 0:
		return sheet.TakeBack{}, errors.New("this took another entry back, and only Undo reverses that")
	}
	back := sheet.TakeBack{Event: j.entries[at].past(), Private: j.entries[at].IsPrivate()}
	for _, entry := range j.entries[at+1:] {
		cancelsOut := j.TakenBack(entry.ID) || entry.TakesBack > id
		if entry.Change != nil && !j.undone(entry.ID) && !cancelsOut {
			back.Later = append(back.Later, entry.past())
		}
	}
	return back, nil
}

func (e Entry) past() sheet.Past {
	return sheet.Past{ID: int64(e.ID), Title: e.Title, When: e.When(), Change: e.Change}
}
