package campaign

import (
	"math/rand/v2"
	"strings"
	"unicode/utf8"
)

var vocabulary = strings.Fields(`the pink sand of a blue granite tower under black sky where something hums and waits for Johann,
	who sleeps badly. Zoë doesn’t answer — not yet; she counts 12 arrows & a rope (half-frayed) by the cistern's lip…`)

// author makes up text and dice.
type author struct{ *rand.Rand }

func (a author) words(count int) string {
	words := make([]string, count)
	for i := range words {
		words[i] = vocabulary[a.IntN(len(vocabulary))]
	}
	return strings.Join(words, " ")
}

// story is paragraphs of about length characters, with speech, thoughts and tags as players type them.
func (a author) story(length int) string {
	dressings := [][2]string{{"", ". "}, {"", ". "}, {"", ".\n\n"}, {`"I `, ` too." `}, {"“We ", " now?” "}, {"*No ", " here*. "}, {"<b>", "</b>. "}}
	var story strings.Builder
	for written := 0; written < length; {
		dressing := dressings[a.IntN(len(dressings))]
		sentence := dressing[0] + a.words(4+a.IntN(16)) + dressing[1]
		story.WriteString(sentence)
		written += utf8.RuneCountInString(sentence)
	}
	return story.String()
}
