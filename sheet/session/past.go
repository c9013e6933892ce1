package session

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"roan/rules/lazy"
	"roan/sheet"
	"roan/sheet/tomlfile"
)

// describe fills in what the journal keeps of an outcome, besides its title, post and rolls.
func (e *Entry) describe(before *sheet.Sheet, outcome *sheet.Outcome) {
	e.Effect, e.Change = outcome.Effect, outcome.Change(before)
	e.Private = outcome.Confidential || e.Post == "" && outcome.IsPrivate(nil)
	if outcome.Posted {
		e.Story, e.Withheld = tomlfile.EncodePost(outcome.Last), withheld(before)
	}
	e.TakesBack = ID(outcome.TookBack)
}

func withheld(s *sheet.Sheet) string {
	events := slices.DeleteFunc(s.Draft.PrivateEvents(s.Private), sheet.DraftPart.Says)
	if len(events) == 0 {
		return ""
	}
	return tomlfile.EncodePost(sheet.Draft{Parts: events})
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

// hiddenEvents lists the private events of a copied post, whether they went out or not. A damaged post names none.
func (e Entry) hiddenEvents() []sheet.DraftPart {
	var events []sheet.DraftPart
	if e.Withheld != "" {
		leftOut, _ := tomlfile.DecodePost(e.Withheld)
		events = leftOut.Parts
	}
	if e.Story != "" && e.IsPrivate() {
		post, _ := tomlfile.DecodePost(e.Story)
		events = append(events, post.PrivateEvents(false)...)
	}
	return events
}

func (e Entry) tells(event sheet.DraftPart) bool {
	return e.Effect == event.Text && strings.HasPrefix(e.Title, event.Title)
}

// privateIDs marks the entries that are private, or whose event is private in a later post or is among the hidden.
func privateIDs(entries []Entry, hidden []sheet.DraftPart) map[ID]bool {
	private := map[ID]bool{}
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

// Public is the entries that anyone may read. A take-back, an Undo or a Redo repeats its step, so it is as private as that.
// Of a GM's journal that is only what made a post, since the rest tells of what is hidden or yet to come.
func Public(entries []Entry, s *sheet.Sheet) []Entry {
	private := privateIDs(entries, s.Draft.PrivateEvents(s.Private))
	var public []Entry
	for _, entry := range entries {
		repeated := cmp.Or(entry.Undoes, entry.Redoes)
		unposted := s.Kind == sheet.GM && entry.Post == "" && repeated == 0
		if private[entry.ID] || unposted || private[repeated] || private[entry.TakesBack] {
			private[entry.ID] = true
			continue
		}
		public = append(public, entry)
	}
	return public
}

// WasPrivate reports whether an entry is private, or its event is so in a post or in the draft.
func (j *Journal) WasPrivate(id ID, s *sheet.Sheet) bool {
	at, known := j.places[id]
	if !known {
		return false
	}
	since := j.entries[at:]
	posted := slices.IndexFunc(since, func(entry Entry) bool { return entry.Story != "" })
	if posted >= 0 {
		return privateIDs(since[:posted+1], nil)[id]
	}
	return privateIDs(since, s.Draft.PrivateEvents(s.Private))[id]
}

// TakenBack reports whether an entry has been taken back, and that was not undone.
func (j *Journal) TakenBack(id ID) bool {
	by, taken := j.takenBack[id]
	return taken && !j.undone(by)
}

// TakeBack gathers what is needed to reverse an entry. It needs the whole journal.
func (j *Journal) TakeBack(id ID, s *sheet.Sheet) (sheet.TakeBack, error) {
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
	back := sheet.TakeBack{Event: j.entries[at].past(), Private: j.WasPrivate(id, s)}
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
