package fromtext

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/thread"
)

// Find is Read for text that may be a whole page of a thread. It takes the latest sheet on the page,
// as long as only one person has posted any.
func Find(text string) (Found, error) {
	if strings.Contains(text, "\n[[identity]]") {
		return Found{}, ErrCharacterFile
	}
	if len(text) > MaxText || !namesStats(text) || !thread.IsPage(text) {
		return Read(text)
	}
	messages, err := thread.Cut(text)
	if err != nil {
		return Found{}, err
	}
	var (
		latest  Found
		authors []string
		sheets  int
	)
	for _, message := range messages {
		found, err := inMessage(message)
		if err != nil {
			continue
		}
		latest, sheets = found, sheets+1
		if !slices.Contains(authors, message.Author) {
			authors = append(authors, message.Author)
		}
	}
	switch {
	case sheets == 0:
		return Found{}, ErrNoSheet
	case len(authors) > 1:
		return Found{}, fmt.Errorf("the page has sheets by %.200s: select the one that you want, and copy only that", strings.Join(authors, ", "))
	}
	// A message has had its quotes and dashes made plain, and the page has them as they were typed.
	asTyped, isOwn := readOwn(plainLines.Replace(text))
	if sheets == 1 && isOwn && !asTyped.Standing.WholeDays && tidy.Same(asTyped.Name, latest.Name) {
		asTyped.Unread = asTyped.notAmongPassages(latest.Unread)
		return asTyped, nil
	}
	return latest, nil
}

// notAmongPassages drops the private lines that a message set apart, and the looks and backstory have in their places.
func (f *Found) notAmongPassages(unread string) string {
	passages := []string{f.Backstory}
	for _, identity := range f.Identities {
		passages = append(passages, identity.Look, identity.Personality)
	}
	placed := map[string]bool{}
	for _, span := range sheet.ReadPassage(strings.Join(passages, "\n")).Spans() {
		for line := range strings.Lines(span.Text) {
			placed[tidy.Line(line)] = span.Within.Hidden() || placed[tidy.Line(line)]
		}
	}
	lines := slices.DeleteFunc(strings.Split(unread, "\n"), func(line string) bool { return line != "" && placed[tidy.Line(line)] })
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// inMessage reads the sheet in a message's own words or, failing that, in one of its private lines.
func inMessage(message thread.Message) (Found, error) {
	texts := append([]string{message.Body()}, message.HiddenParts()...)
	for i, text := range texts {
		found, err := Read(text)
		if err != nil {
			continue
		}
		found.Name, found.Private = cmp.Or(found.Name, message.Author), found.Private || i > 0
		others := slices.Concat([]string{found.Unread}, texts[:i], texts[i+1:])
		found.Unread = strings.TrimSpace(strings.Join(others, "\n\n"))
		return found, nil
	}
	return Found{}, ErrNoSheet
}

// IsThread reports whether text is several messages, which are news of the game even if one has a sheet in it.
func IsThread(text string) bool { return strings.Count(text, "msg #") > 1 && thread.IsPage(text) }

// ErrCharacterFile is the answer for a character's own file, whose stats would pass for typed ones.
var ErrCharacterFile = errors.New("that is the text of a character's file: save it with the ending .toml, and open that")

// Load finds the sheet in a text file.
func Load(path string) (Found, error) {
	data, err := disk.Read(path, MaxText)
	if err != nil {
		return Found{}, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) {
		return Found{}, errors.New("the file is not UTF-8 text: save it as that, or copy its text and paste it")
	}
	return Find(string(data))
}
