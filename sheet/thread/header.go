package thread

import (
	"slices"
	"strconv"
	"strings"

	"roan/rules/lazy"
)

const (
	headerLines = 16  // the most from a title to a message's number, with Firefox's empty ones
	shortLine   = 400 // the most bytes in a line of a header
	buttons     = `(?:(?:PM|rMail|Profile|Info|Rolls|quote|reply|edit|delete)[ |]*)`
)

var (
	titlePattern   = lazy.Regexp(`(?i)^(?:(.{1,80}?), ?)??\d[\d,]* posts?$`)
	datePattern    = lazy.Regexp(`(?i)^((?:[a-z]{3,9},? )?\d{1,2}(?:st|nd|rd|th)? [a-z]{3,9} \d{4}|today|yesterday)?,? ?(?:at (\d{1,2}:\d\d(?: ?[ap]m)?))?$`)
	buttonsPattern = lazy.Regexp(`(?i)^` + buttons + `+$`)
	numberPattern  = lazy.Regexp(`(?i)^` + buttons + `*msg ?# ?(\d{1,12})(.*)$`)
)

// header is the lines from an author's name to a subject.
type header struct {
	Message

	start, end int
	digits     string // after "msg #"
}

func squeezed(line string) string { return strings.Join(strings.Fields(line), " ") }

func titleOf(line string) (string, bool) {
	line = strings.TrimSpace(line)
	if len(line) > shortLine || !strings.HasSuffix(strings.TrimSuffix(line, "s"), " post") {
		return "", false
	}
	match := titlePattern().FindStringSubmatch(squeezed(line))
	if match == nil {
		return "", false
	}
	return match[1], true
}

// findHeaders stops one past the limit.
func findHeaders(lines []string) []header {
	var headers []header
	name, free := -1, 0 // the last line with text in it, and the first that no header has
	for i := 0; i < len(lines) && len(headers) <= MaxMessages; i++ {
		if name >= free {
			next, whole := readHeader(lines, name, i)
			if whole {
				headers, free = append(headers, next), next.end
			}
		}
		if strings.TrimSpace(lines[i]) != "" {
			name = i
		}
	}
	return headers
}

// readHeader reports whether the lines at name and title begin a header.
func readHeader(lines []string, name, title int) (header, bool) {
	said, titled := titleOf(lines[title])
	if !titled || len(lines[name]) > shortLine {
		return header{}, false
	}
	h := header{Message: Message{Author: squeezed(lines[name]), Title: said}, start: name, end: title + 1}
	var bio []string
	for i := title + 1; i < min(title+headerLines, len(lines)) && len(lines[i]) <= shortLine; i++ {
		line := squeezed(lines[i])
		if line == "" {
			continue
		}
		date, number := datePattern().FindStringSubmatch(line), numberPattern().FindStringSubmatch(line)
		_, another := titleOf(line)
		switch {
		case number != nil:
			h.Bio, h.end = bio, i+1
			h.readSubject(number[1], number[2], lines)
			return h, true
		case date != nil && h.Time == "":
			h.Bio, h.end, h.Time = bio, i+1, date[2]
			if date[1] != "" {
				h.Date = date[1]
			}
		case buttonsPattern().MatchString(line) && h.Date != "":
			h.end = i + 1
		case h.Date == "" && !another:
			bio = append(bio, line)
		case h.Time == "" || another:
			return h, h.Date != "" || h.ByGM() || h.ByPlayer()
		}
	}
	return h, h.Date != "" || h.ByGM() || h.ByPlayer()
}

// readSubject takes the rest of the number's line, as Chromium copies it, or else the next line.
func (h *header) readSubject(digits, rest string, lines []string) {
	h.digits, h.Subject = digits, rest
	for ; h.Subject == "" && h.end < len(lines); h.end++ {
		h.Subject = squeezed(lines[h.end])
	}
}

// partNumbers tells the 12 of "msg #122nd Night" from its subject, by the page's heading or by a neighbour.
func partNumbers(headers []header, top []string) {
	headings := map[string]bool{}
	for _, line := range top {
		headings[strings.TrimSuffix(squeezed(line), ".")] = true
	}
	borrowed := make([]int, len(headers))
	for i, h := range headers {
		for n := 1; n < len(h.digits); n++ {
			tail := h.digits[len(h.digits)-n:]
			shares := func(j int) bool {
				return j >= 0 && j < len(headers) && headers[j].Subject == h.Subject &&
					headers[j].digits != h.digits && strings.HasSuffix(headers[j].digits[min(1, len(headers[j].digits)):], tail)
			}
			if headings[strings.TrimSuffix(tail+h.Subject, ".")] || !headings[strings.TrimSuffix(h.Subject, ".")] && (shares(i-1) || shares(i+1)) {
				borrowed[i] = n
			}
		}
	}
	for i := range headers {
		h := &headers[i]
		own := len(h.digits) - borrowed[i]
		h.Number, _ = strconv.Atoi(h.digits[:own])
		h.Subject = strings.TrimSpace(h.digits[own:] + h.Subject)
	}
}

// inOrder drops the headers that someone copied into a message: those that go back in the thread.
func inOrder(headers []header, lines []string) (kept []header, newestFirst bool) {
	rises, falls := 0, 0
	for i := 1; i < len(headers); i++ {
		if headers[i].Number < headers[i-1].Number && headers[i].Number > 0 {
			falls++
		} else {
			rises++
		}
	}
	if falls > rises+1 {
		return headers, true
	}
	for i, h := range headers {
		if i > 0 && h.Number > 0 {
			last, between := kept[len(kept)-1], lines[headers[i-1].end:h.start]
			if h.Number <= last.Number && h.Subject == last.Subject && !isPageTop(between) && !slices.ContainsFunc(between, isPageFoot) {
				continue
			}
		}
		kept = append(kept, h)
	}
	return kept, false
}
