package session

import (
	"errors"
	"slices"
	"strings"

	"roan/rules/lazy"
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

var noteTitle = lazy.Regexp(`^(Add|Edit|Delete) note\b`)

// IsPrivate reports whether others must not read the entry. Older journals show it only in the post and the title.
func (e Entry) IsPrivate() bool {
	return e.Private || strings.Contains(e.Post, "[Private to ") || noteTitle().MatchString(e.Title)
}

// IsPlay tells what happened in the game from an edit of the sheet.
func (e Entry) IsPlay() bool {
	return e.Post != "" || e.Rolls != nil || e.Change != nil && (e.Change.Tallies != nil || e.Change.MindGap != 0 || e.Change.Injures())
}

// hiddenEvents lists the events of a copied post that went out privately.
func (e Entry) hiddenEvents() []sheet.DraftPart {
	if e.Story == "" || !e.IsPrivate() {
		return nil
	}
	post, _ := tomlfile.DecodePost(e.Story) // a damaged one names none
	return slices.DeleteFunc(post.Parts, func(part sheet.DraftPart) bool { return part.IsProse() || part.To == "" })
}

func (e Entry) tells(event sheet.DraftPart) bool {
	return e.Effect == event.Text && strings.HasPrefix(e.Title, event.Title)
}

// privateIDs marks the entries that are private, or whose event later went out in a private post.
func privateIDs(entries []Entry) map[ID]bool {
	private := map[ID]bool{}
	var hidden []sheet.DraftPart
	for _, entry := range slices.Backward(entries) {
		hidden = append(hidden, entry.hiddenEvents()...)
		at := slices.IndexFunc(hidden, entry.tells)
		if at >= 0 {
			hidden = slices.Delete(hidden, at, at+1)
		}
		if at >= 0 || entry.IsPrivate() {
			private[entry.ID] = true
		}
	}
	return private
}

// Public is the entries that anyone may read. An Undo or Redo repeats its step, so it is as private as that.
func Public(entries []Entry) []Entry {
	private := privateIDs(entries)
	return slices.DeleteFunc(slices.Clone(entries), func(entry Entry) bool {
		return private[entry.ID] || private[entry.Undoes] || private[entry.Redoes]
	})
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
	untilPosted := j.entries[at:]
	if posted := slices.IndexFunc(untilPosted, func(entry Entry) bool { return entry.Story != "" }); posted >= 0 {
		untilPosted = untilPosted[:posted+1]
	}
	back := sheet.TakeBack{Event: j.entries[at].past(), Private: privateIDs(untilPosted)[id]}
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
