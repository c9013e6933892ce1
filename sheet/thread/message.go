package thread

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"html"
	"iter"
	"strconv"
	"strings"
	"time"
	"unicode"

	"roan/rules/tidy"
)

// Message is one post of a thread.
type Message struct {
	Author string   // empty for a fragment
	Title  string   // "player", "GM", or any that the GM gave
	Bio    []string // as it stood on the day of posting
	Date   string   // "Fri 5 Jun 2026"
	Time   string   // "14:49", in the reader's time zone
	// Posted is zero if the page does not say. Zoned says that the page gave its time zone too.
	Posted  time.Time
	Zoned   bool
	Number  int // 0 if it was not copied
	Subject string
	Edited  bool // the page says so
	Parts   []Part

	code string
}

// Voice says whose words a part is, and who may read them.
type Voice int

// The voices, from the most open to the least.
const (
	Own Voice = iota
	// Unsure follows the heading of a quote whose end could not be found.
	Unsure
	Quoted
	// Hidden is a private or secret line, a language or a spoiler, without its heading.
	Hidden
)

// Part is a run of a body in one voice. The parts of a message, end to end, are its body.
type Part struct {
	Voice Voice
	// InQuote marks another's words, be they Quoted or Hidden.
	InQuote bool
	// Code has lost its tags and keeps its entities, so that an escaped pipe can be told from a table's.
	Code string
}

// Plain undoes the entities of a part's code.
func Plain(code string) string {
	if !strings.Contains(code, "&") {
		return code
	}
	return tidy.Text(html.UnescapeString(code))
}

// Fragment reports whether the message came without a header.
func (m Message) Fragment() bool { return m.Author == "" }

// ByGM reports whether the title is a GM's.
func (m Message) ByGM() bool {
	title := tidy.Fold(m.Title)
	return title == "gm" || title == "co-gm" || title == "game master"
}

// ByPlayer reports whether the title is a player's. One that the GM gave is neither.
func (m Message) ByPlayer() bool { return tidy.Same(m.Title, "player") }

// Body is what the author surely wrote for all to read.
func (m Message) Body() string { return strings.TrimSpace(strings.Join(m.texts(Own), "")) }

// HiddenParts are what only some readers see. None of it may reach a public post.
func (m Message) HiddenParts() []string { return m.texts(Hidden) }

func (m Message) texts(voice Voice) []string {
	var texts []string
	for _, part := range m.Parts {
		if part.Voice == voice {
			texts = append(texts, Plain(part.Code))
		}
	}
	return texts
}

// Lines yields each line of each part, with its line end, under the number of the body's line that it is on.
// All readers number lines by it, so that what one finds can be placed among what another does.
func (m Message) Lines() iter.Seq2[int, Part] {
	return func(yield func(int, Part) bool) {
		number := 0
		for _, part := range m.Parts {
			for code := range strings.Lines(part.Code) {
				if !yield(number, Part{Voice: part.Voice, InQuote: part.InQuote, Code: code}) {
					return
				}
				number += strings.Count(code, "\n")
			}
		}
	}
}

// Thread names the thread that the message is in, and is empty if its header does not say.
func (m Message) Thread() string {
	if m.Number == 0 {
		return ""
	}
	return Digest(strings.TrimPrefix(tidy.Fold(m.Subject), "re: "))
}

// Key names the message, edited or not, in any browser and time zone.
func (m Message) Key() string {
	if m.Number == 0 {
		return m.Version()
	}
	return Digest(m.Thread(), m.stamp())
}

// Version names the message as it now reads, even if its thread has been renamed.
func (m Message) Version() string { return Digest(m.stamp(), letters(m.code)) }

func (m Message) stamp() string {
	const zoneStep = 15 // time zones differ by whole quarters of an hour
	_, minutes, _ := strings.Cut(m.Time, ":")
	minute, _ := strconv.Atoi(strings.TrimRight(minutes, " apmAPM"))
	return fmt.Sprint(m.Number, tidy.Fold(m.Author), minute%zoneStep)
}

// Digest is a short name for some texts, to keep in their place.
func Digest(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:5])
}

// letters is what every browser's copy of a text has in common.
func letters(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsLetter(char) || unicode.IsDigit(char) || strings.ContainsRune("+-[", char) {
			return unicode.ToLower(char)
		}
		return -1
	}, text)
}
