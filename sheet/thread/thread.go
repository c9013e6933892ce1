// Package thread cuts a page of RPoL, as a browser copies it, into its messages,
// and each message into its author's own words, its quotes and its hidden text.
// It knows nothing of the game.
package thread

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules/tidy"
)

// The most that is read at once.
const (
	MaxPage     = 8 << 20 // bytes
	MaxMessages = 2000
	maxLines    = 200_000
	maxMessage  = 512 << 10 // bytes: ten times what RPoL lets a post hold
)

// ErrTooLong refuses text past MaxPage.
var ErrTooLong = fmt.Errorf("the pasted text is over the limit of %d MiB: copy one page of the thread", MaxPage>>20)

// Cut gives the messages of a page, oldest first. Text with no header, which may
// be RPoL code, is one message with no author; so is the tail of one whose header
// was not copied. names are people who may be quoted without having posted.
func Cut(text string, names ...string) ([]Message, error) {
	if len(text) > MaxPage {
		return nil, ErrTooLong
	}
	text = tidy.Text(text)
	if strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("the pasted text is over the limit of %d lines: copy one page of the thread", maxLines)
	}
	lines := strings.Split(text, "\n")
	headers := findHeaders(lines)
	if len(headers) > MaxMessages {
		return nil, fmt.Errorf("the page has over %d messages, which is the limit: copy one page of the thread", MaxMessages)
	}
	top := lines
	if len(headers) > 0 {
		top = lines[:headers[0].start]
	}
	partNumbers(headers, top)
	dateAll(headers, top)
	headers, newestFirst := inOrder(headers, lines)

	var messages []Message
	if !isPageTop(top) {
		messages = append(messages, Message{}.withBody(top))
	}
	for i, header := range headers {
		end := len(lines)
		if i+1 < len(headers) {
			end = headers[i+1].start
		}
		messages = append(messages, header.withBody(lines[header.end:end]))
	}
	messages = slices.DeleteFunc(messages, func(m Message) bool { return m.Fragment() && m.code == "" })
	if slices.ContainsFunc(messages, func(m Message) bool { return len(m.code) > maxMessage }) {
		return nil, fmt.Errorf("one message is over the limit of %d KiB, far more than a post holds", maxMessage>>10)
	}
	if newestFirst {
		slices.Reverse(messages)
	}
	readBodies(messages, names)
	return messages, nil
}

// IsPage reports whether text has the header of a message in it.
func IsPage(text string) bool {
	return strings.Contains(text, " post") && len(findHeaders(strings.Split(tidy.Text(text), "\n"))) > 0
}

func readBodies(messages []Message, names []string) {
	earlier := newSources(messages, names)
	for i := range messages {
		message := &messages[i]
		body := markUp(message.code)
		earlier.markQuotes(body, message.Author)
		message.Parts = body.parts()
		earlier.add(message.Author, body.text)
	}
}

// withBody gives the message what lies between its header and whatever RPoL prints below it.
func (m Message) withBody(lines []string) Message {
	for i, line := range lines {
		// A note with more after it was copied along with a quote.
		m.Edited = isEditNote(line) && isOver(lines[i+1:])
		if m.Edited || isPageFoot(line) && isOver(lines[i:]) {
			lines = lines[:i]
			break
		}
	}
	m.code = strings.TrimRight(strings.TrimLeft(strings.Join(lines, "\n"), "\n"), " \t\n")
	return m
}

func isEditNote(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "This message was last ") || strings.HasPrefix(line, "This message had ")
}

// isOver reports whether nothing more of a message is in lines.
func isOver(lines []string) bool {
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			return isPageFoot(line) || isEditNote(line)
		}
	}
	return true
}

func isPageFoot(line string) bool {
	line = strings.TrimSpace(line)
	return strings.EqualFold(line, "Post a Reply") || strings.HasPrefix(line, "RuBB update") ||
		strings.HasPrefix(line, "Generated/rendered in") || isPager(line)
}

func isPager(line string) bool {
	return strings.HasPrefix(line, "Page:") && strings.Contains(line, "[all]")
}

func isPageTop(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool {
		line = strings.TrimSpace(line)
		return isPager(line) || strings.HasPrefix(line, "Posted by ") && strings.Contains(line, "group") ||
			strings.HasSuffix(line, ")") && strings.Contains(line, " (GMT")
	})
}
