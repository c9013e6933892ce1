package fromtext

import (
	"cmp"
	"slices"
	"strings"

	"roan/rules/lazy"
	"roan/rules/tidy"
	"roan/sheet"
)

// typist reads the lines round the stats of a typed sheet, from the top.
type typist struct {
	*scanner
	Found

	unread unread
	// about is the Identity that the text has turned to, or nil.
	about *Identity
	// under is the label whose lines go on, and begun says that it has had one.
	under label
	begun bool
	// passages gathers the lines of each look, personality and backstory.
	passages map[*string][]string
}

func readTyped(lines []line) Found {
	t := typist{scanner: findBlocks(lines), passages: map[*string][]string{}}
	t.findTitles()
	for i, b := range t.blocks {
		h := readHeading(b.heading)
		t.Identities[i] = b.Identity
		t.Identities[i].Title, t.Identities[i].Slain = h.title, h.dead
		t.Name = cmp.Or(t.Name, h.name)
		if h.active && t.Active == sheet.NoSlot {
			t.Active = sheet.Slots[i]
		}
	}
	for at := range lines {
		t.take(at)
		t.unread.keep(at, lines[at].hidden)
	}
	for passage, lines := range t.passages {
		*passage = strings.TrimSpace(strings.Join(lines, "\n"))
	}
	t.Unread = t.unread.String()
	return t.Found
}

func (t *typist) take(at int) {
	l := &t.lines[at]
	t.turnAt(at)
	switch {
	case l.isBlank():
		t.blank()
	case l.taken:
		t.under = noLabel
		if t.partly[at] || t.hasStrayWord(l.plain) {
			t.unread.keep(at, l.words)
		}
	case !t.understand(at):
		t.unread.keep(at, l.words)
	}
}

func (t *typist) turnAt(at int) {
	for i, b := range t.blocks {
		switch {
		case b.from != at:
		case b.beside:
			t.about = nil
		default:
			t.about = &t.Identities[i]
		}
	}
}

// blank ends a list or a look. A backstory has paragraphs, and goes on.
func (t *typist) blank() {
	switch {
	case t.under == backstoryLabel:
		t.write(&t.Backstory, "")
	case t.begun && t.under != notesLabel:
		t.under = noLabel
	}
}

// understand reports whether all of a line has a place on the sheet.
func (t *typist) understand(at int) bool {
	l := &t.lines[at]
	if whole, isGap := t.mindGap(l.plain); isGap {
		return whole
	}
	if which, value := readLabel(l.words); which != noLabel {
		t.under, t.begun = which, false
		return t.labelled(which, value)
	}
	if slot := t.slotTitled(l.plain); slot != sheet.NoSlot {
		t.about, t.under = &t.Identities[slot-1], noLabel
		return !t.hasStrayWord(l.plain)
	}
	if t.under != noLabel && t.under != notesLabel && isOtherHeading(l.plain) {
		t.under = noLabel
	}
	if t.under != noLabel {
		return t.add(t.about, l.words)
	}
	return t.nameAtTop(at)
}

var otherHeading = lazy.Regexp(`^(?:[\p{L} ']{1,30}:|[=#~]+ *[\p{L} ']{1,30} *[=#~]*)$`)

// isOtherHeading reports a heading that Roan does not know, such as "For the GM:". It ends the lines of the one before.
func isOtherHeading(text string) bool { return otherHeading().MatchString(strings.TrimSpace(text)) }

var mindGapPattern = lazy.Regexp(`(?i)^[\s*•-]*(starting |start |max |current )?(?:mind ?-?gap|MG)(?: score)?[\s:=]*(?:- +)?(\d{1,4})(?: *(?:/|of|out of) *(\d{1,4}))?\b(.*)$`)

func (t *typist) mindGap(text string) (whole, isGap bool) {
	match := mindGapPattern().FindStringSubmatch(text)
	if match == nil || t.under == backstoryLabel && !isSpare(match[4]) {
		return false, false
	}
	t.under = noLabel
	if strings.ContainsAny(match[4], "0123456789") { // "8 to 7"
		return false, true
	}
	score := &t.MindGap
	if word := tidy.Fold(match[1]); word != "" && word != "current" {
		score = &t.MindGapStart
	}
	if score.Filled {
		return *score == boxOf(match[2]) && isSpare(match[4]), true
	}
	*score = boxOf(match[2])
	t.MindGapStart = cmp.Or(t.MindGapStart, boxOf(match[3]))
	return isSpare(match[4]), true
}

func (t *typist) slotTitled(text string) sheet.Slot {
	const longest = 120
	if len(text) > longest {
		return sheet.NoSlot
	}
	title := readHeading(text).title
	for i, identity := range t.Identities {
		if title != "" && withoutThe(title) == withoutThe(identity.Title) {
			return sheet.Slots[i]
		}
	}
	return sheet.NoSlot
}

func withoutThe(title string) string { return strings.TrimPrefix(tidy.Fold(title), "the ") }

// labelled takes the value on a label's own line. Under a table, that is a cell for each Identity.
func (t *typist) labelled(which label, value string) bool {
	if value == "" {
		return which != notesLabel && (!which.ofIdentity() || t.about != nil || which == powersLabel)
	}
	if which.ofIdentity() && t.about == nil {
		return t.addAcross(value)
	}
	if which != gearLabel && which != powersLabel {
		return t.add(t.about, value)
	}
	for _, entry := range listed(value) {
		t.add(t.about, entry)
	}
	return true
}

func (t *typist) addAcross(row string) bool {
	defer func() { t.under = noLabel }()
	values := cells(row)
	if t.under == defenseLabel && len(values) == 1 {
		values = strings.Fields(row)
	}
	if len(values) != len(t.blocks) && (len(values) > len(t.blocks) || len(values) < 2 || !strings.Contains(row, "\t")) {
		return false
	}
	which, whole := t.under, true
	for i, value := range values {
		t.under = which
		whole = (isSpare(value) || t.add(&t.Identities[i], value)) && whole
	}
	return whole
}

// add takes one more line under the label.
func (t *typist) add(about *Identity, text string) bool {
	t.begun = true
	text = strings.TrimSpace(text)
	if about == nil && t.under == powersLabel { // "The Grey: Second sight"
		title, rest, _ := strings.Cut(strings.Replace(text, "\t", ":", 1), ":")
		if slot := t.slotTitled(title); slot != sheet.NoSlot {
			about, text = &t.Identities[slot-1], rest
		}
	}
	if about == nil && t.under.ofIdentity() {
		return false
	}
	switch t.under {
	case lookLabel:
		t.write(&about.Look, text)
	case personalityLabel:
		t.write(&about.Personality, text)
	case backstoryLabel:
		t.write(&t.Backstory, text)
	case powersLabel:
		if !isNothing(text) {
			about.Powers = append(about.Powers, typedPower(text))
		}
	case gearLabel:
		if !isNothing(text) {
			t.Items = append(t.Items, typedItem(text))
		}
	case notesLabel:
		return false
	default:
		defer func() { t.under = noLabel }()
		return t.setOnce(about, strings.Trim(text, "*"))
	}
	return true
}

func (t *typist) write(passage *string, text string) {
	t.passages[passage] = append(t.passages[passage], text)
}

// setOnce takes a value that a sheet has only one of.
func (t *typist) setOnce(about *Identity, text string) bool {
	switch {
	case t.under == defenseLabel && !about.Defense.Filled:
		about.Defense = boxOf(text)
		return about.Defense.Filled
	case strings.Contains(text, "\t"):
		return false
	case t.under == nameLabel:
		h := readHeading(text)
		if h.name == "" || t.slotTitled(h.title) == sheet.NoSlot {
			h.name = text
		}
		t.Name = cmp.Or(t.Name, h.name)
		return tidy.Same(t.Name, h.name)
	case t.under == playerLabel && t.Player == "":
		t.Player = text
		return true
	case t.under == activeLabel && t.Active == sheet.NoSlot:
		t.Active = t.slotTitled(text)
		return t.Active != sheet.NoSlot
	}
	return false
}

// nameAtTop takes a first line that is only a name.
func (t *typist) nameAtTop(at int) bool {
	if t.previous(at) >= 0 {
		return false
	}
	text := strings.Trim(t.lines[at].plain, ornaments)
	words := strings.Fields(text)
	notOfName := func(word string) bool {
		return word == strings.ToLower(word) || slices.Contains([]string{"the", "sheet", "character", "roan", "stats", "3die6", "ooc"}, tidy.Fold(word))
	}
	hasLabel := slices.ContainsFunc(t.lines, func(l line) bool {
		which, _ := readLabel(l.plain)
		return which == nameLabel
	})
	if len(words) > 3 || !looksLikeTitle(text) || slices.ContainsFunc(words, notOfName) || hasLabel {
		return false
	}
	t.Name = cmp.Or(t.Name, text)
	return tidy.Same(t.Name, text)
}
