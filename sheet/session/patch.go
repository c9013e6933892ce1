package session

import (
	"errors"
	"reflect"
	"slices"
	"unicode/utf8"

	"roan/sheet"
	"roan/sheet/tomlfile"
)

// patch turns one sheet into another. It is the other sheet in the save format,
// less the lists, long text and portraits that the two share, so a step
// stays small and opens in every release that opens the sheet.
type patch struct {
	Sheet        string      `json:"sheet"`
	Items        ends        `json:"items"`
	Notes        ends        `json:"notes"`
	SamePortrait bool        `json:"same_portrait"`
	NoteText     ends        `json:"note_text,omitzero"` // of the first note that differs
	GMNotes      ends        `json:"gm_notes,omitzero"`
	People       peoplePatch `json:"people,omitzero"`
	Table        tablePatch  `json:"table,omitzero"`
	Draft        draftPatch  `json:"draft,omitzero"`
	LastPost     draftPatch  `json:"last_post,omitzero"`
}

var errMisfit = errors.New("it does not fit the sheet")

// ends counts the elements shared at the start and at the end of a list, or the bytes of a text.
type ends [2]int

func shared[T comparable](from, to []T) (ends, []T) {
	most := min(len(from), len(to))
	if len(from) == len(to) && (most == 0 || &from[0] == &to[0]) {
		return ends{most, 0}, nil
	}
	var same ends
	for same[0] < most && from[same[0]] == to[same[0]] {
		same[0]++
	}
	for same[0]+same[1] < most && from[len(from)-1-same[1]] == to[len(to)-1-same[1]] {
		same[1]++
	}
	return same, to[same[0] : len(to)-same[1]]
}

func splice[T any](from, middle []T, same ends) ([]T, error) {
	if min(same[0], same[1]) < 0 || same[0] > len(from) || same[1] > len(from)-same[0] {
		return nil, errMisfit
	}
	if same[0] == len(from) && len(middle) == 0 {
		return from, nil
	}
	return slices.Concat(from[:same[0]], middle, from[len(from)-same[1]:]), nil
}

// sharedText cuts only between characters, so that what is left is text.
func sharedText(from, to string) (ends, string) {
	if from == to {
		return ends{len(to), 0}, ""
	}
	var same ends
	most := min(len(from), len(to))
	for _, step := range []int{512, 1} { // whole blocks compare many times faster than bytes
		for same[0]+step <= most && from[same[0]:][:step] == to[same[0]:][:step] {
			same[0] += step
		}
	}
	for _, step := range []int{512, 1} {
		for same[0]+same[1]+step <= most && from[len(from)-same[1]-step:][:step] == to[len(to)-same[1]-step:][:step] {
			same[1] += step
		}
	}
	for same[0] > 0 && same[0] < len(to) && !utf8.RuneStart(to[same[0]]) {
		same[0]--
	}
	for same[1] > 0 && !utf8.RuneStart(to[len(to)-same[1]]) {
		same[1]--
	}
	return same, to[same[0] : len(to)-same[1]]
}

func spliceText(from string, middle *string, same ends) error {
	text, err := splice([]byte(from), []byte(*middle), same)
	*middle = string(text)
	return err
}

// sharedTexts is shared for a list of long texts. It also leaves out what the first that differs has kept of its text.
func sharedTexts[T comparable](from, to []T, textOf func(*T) *string) (list, text ends, rest []T) {
	list, rest = shared(from, to)
	if first := list[0]; len(rest) > 0 && first < len(from) {
		rest = slices.Clone(rest)
		text, *textOf(&rest[0]) = sharedText(*textOf(&from[first]), *textOf(&rest[0]))
	}
	return list, text, rest
}

// spliceTexts puts back what sharedTexts left out.
func spliceTexts[T any](from []T, rest *[]T, list, text ends, textOf func(*T) *string) error {
	var textErr, listErr error
	if first := list[0]; len(*rest) > 0 && first >= 0 && first < len(from) {
		textErr = spliceText(*textOf(&from[first]), textOf(&(*rest)[0]), text)
	}
	*rest, listErr = splice(from, *rest, list)
	return errors.Join(textErr, listErr)
}

func textOfNote(note *sheet.Note) *string { return &note.Text }

func diff(from, to sheet.Sheet) patch {
	var p patch
	to.Lasting = sheet.Lasting{}
	p.Items, to.Items = shared(from.Items, to.Items)
	p.Notes, p.NoteText, to.Notes = sharedTexts(from.Notes, to.Notes, textOfNote)
	p.GMNotes, to.Encounter.Notes = sharedText(from.Encounter.Notes, to.Encounter.Notes)
	p.SamePortrait = from.Portrait.Image == to.Portrait.Image
	if p.SamePortrait {
		to.Portrait.Image = ""
	}
	p.People = diffPeople(&from.Roan, &to.Roan)
	p.Table = diffTable(&from, &to)
	p.Draft, to.Draft = diffDraft(from.Draft, to.Draft)
	p.LastPost, to.Last = diffDraft(from.Last, to.Last)
	p.Sheet = string(tomlfile.Encode(to))
	return p
}

func same(a, b sheet.Sheet) bool {
	return slices.Equal(a.Notes, b.Notes) && reflect.DeepEqual(diff(a, b), diff(b, a)) // a long note is quicker compared than written
}

// decode keeps Decode from making a new member for each Roan in the fight whose own is shared.
func (p patch) decode() (sheet.Sheet, error) {
	if p.Table.Members != nil {
		return tomlfile.DecodePart([]byte(p.Sheet))
	}
	s, _, err := tomlfile.Decode([]byte(p.Sheet))
	return s, err
}

func (p patch) apply(from sheet.Sheet) (sheet.Sheet, error) {
	to, err := p.decode()
	if err != nil {
		return sheet.Sheet{}, err
	}
	to.Lasting = from.Lasting
	if p.SamePortrait {
		to.Portrait.Image = from.Portrait.Image
	}
	var itemsErr error
	to.Items, itemsErr = splice(from.Items, to.Items, p.Items)
	notesErr := spliceTexts(from.Notes, &to.Notes, p.Notes, p.NoteText, textOfNote)
	gmErr := spliceText(from.Encounter.Notes, &to.Encounter.Notes, p.GMNotes)
	draftErr, lastErr := p.Draft.apply(from.Draft, &to.Draft), p.LastPost.apply(from.Last, &to.Last)
	peopleErr := p.People.apply(&from.Roan, &to.Roan)
	tableErr := p.Table.apply(&from, &to)
	if err := errors.Join(peopleErr, tableErr, itemsErr, notesErr, gmErr, draftErr, lastErr); err != nil {
		return sheet.Sheet{}, err
	}
	return to, to.Validate()
}
