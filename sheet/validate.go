package sheet

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"roan/rules"
)

// Limits of a sheet. A file or an action that passes one is refused.
const (
	MaxLine       = 2 << 10   // bytes of a name or title
	MaxText       = 512 << 10 // bytes of one note or description
	MaxAllText    = 4 << 20   // bytes of all text together
	MaxPortrait   = 2 << 20
	MaxList       = 5000 // items, notes, owed tolls, or one Identity's powers
	MaxCombatants = 200  // Roans, creatures or favourites
	MaxHours      = 200_000
)

// checker keeps the first fault, and where it was found.
type checker struct {
	err    error
	parent string
	noun   string
	index  int
	text   int
}

func (c *checker) at(noun string, index int) { c.noun, c.index = noun, index }

func (c *checker) fail(format string, args ...any) {
	if c.err != nil {
		return
	}
	place := c.parent
	if c.noun != "" {
		place += fmt.Sprintf("%s %d: ", c.noun, c.index+1)
	}
	c.err = fmt.Errorf("%s%s", place, fmt.Sprintf(format, args...))
}

func (c *checker) number(name string, n, low, high int) {
	if n < low || n > high {
		c.fail("%s: %v", name, rules.InRange(n, low, high))
	}
}

func (c *checker) signed(name string, n int) { c.number(name, n, -rules.MaxNumber, rules.MaxNumber) }
func (c *checker) amount(name string, n int) { c.number(name, n, 0, rules.MaxNumber) }

func (c *checker) count(name string, n, limit int) {
	if n > limit {
		c.fail("there are %d %s, over the limit of %d", n, name, limit)
	}
}

func (c *checker) prose(name, text string, limit int) {
	c.text += len(text)
	if len(text) > limit {
		c.fail("the %s is over the limit of %d KiB", name, limit>>10)
	}
	if !utf8.ValidString(text) {
		c.fail("the %s is not valid Unicode text", name)
	}
}

func (c *checker) name(name, text string) {
	c.prose(name, text, MaxLine)
	if strings.TrimSpace(text) == "" {
		c.fail("the %s cannot be blank", name)
	}
}

// Validate says what is wrong with a sheet, and where.
func (s *Sheet) Validate() error { return s.validateAfter(&Sheet{Encounter: s.Encounter}) }

// validateAfter passes over the items and notes that a valid sheet had already, so that a key costs the same in a long one.
func (s *Sheet) validateAfter(valid *Sheet) error { return s.check(valid).err }

// TextRoom is how many more bytes of text a valid sheet can take.
func (s *Sheet) TextRoom() int { return MaxAllText - s.check(s).text }

func (s *Sheet) check(valid *Sheet) *checker {
	c := &checker{}
	c.name("name", s.Name)
	c.prose("player", s.Player, MaxLine)
	c.people(&s.Roan, &valid.Roan)
	c.count("items", len(s.Items), MaxList)
	c.count("notes", len(s.Notes), MaxList)
	if s.Kind == Character {
		c.identities(&s.Roan)
		c.condition(&s.Roan)
	}
	for i := range s.Items {
		if item := &s.Items[i]; i < len(valid.Items) && (item == &valid.Items[i] || *item == valid.Items[i]) {
			c.text += len(item.Name) + len(item.Text)
			continue
		}
		c.at("item", i)
		c.power(&s.Items[i].Power)
		c.number("count", s.Items[i].Count, 0, MaxCount)
		c.prose("item that it spends", s.Items[i].Spends, MaxLine)
	}
	for i := range s.Notes {
		note := &s.Notes[i]
		if i < len(valid.Notes) && (note == &valid.Notes[i] || *note == valid.Notes[i]) {
			c.text += len(note.Title) + len(note.Text)
			continue
		}
		c.at("note", i)
		c.prose("title", note.Title, MaxLine)
		c.prose("text", note.Text, MaxText)
	}
	c.encounter(&s.Encounter, &valid.Encounter)
	c.writing(&s.Writing)
	c.party(s, &valid.Party)
	c.at("", 0)
	if c.text > MaxAllText {
		c.fail("the sheet's text is over the limit of %d MiB", MaxAllText>>20)
	}
	return c
}

func (c *checker) power(power *Power) {
	c.prose("name", power.Name, MaxLine)
	c.prose("text", power.Text, MaxText)
	if power.Bonuses != (Bonuses{}) {
		for _, figure := range Figures {
			c.signed(figure.String(), power.Bonuses[figure])
		}
	}
	for _, stat := range rules.Stats {
		c.signed(stat.String(), power.Tests[stat])
	}
	c.amount("uses", power.Uses.Full)
	c.number("uses left", power.Uses.Left, 0, power.Uses.Full)
}

func (c *checker) identities(r *Roan) {
	for i, identity := range r.Identities {
		c.at("identity", i)
		c.name("title", identity.Title)
		c.signed("Defense", identity.Defense)
		c.count("powers", len(identity.Powers), MaxList)
		for _, stat := range rules.Stats {
			score := identity.Scores[stat]
			c.signed(stat.String(), score.Base)
			c.signed(stat.String(), score.Injured.Value)
			if score.Injured.Filled && score.Injured.Value >= score.Base {
				c.fail("INJURED %s (%s) must be below its BASE (%s) for %.60s", stat, score.Injured.Signed(), rules.Signed(score.Base), identity.Title)
			}
		}
		c.parent = [...]string{"identity 1, ", "identity 2, ", "identity 3, "}[i]
		for j := range identity.Powers {
			c.at("power", j)
			c.power(&identity.Powers[j])
		}
		c.parent = ""
	}
}

func (c *checker) clocks(r *Condition) {
	c.number("the active Identity", int(r.Active), 1, 3)
	c.number("hours awake", r.Clock.HoursAwake, 0, MaxHours)
	c.number("hours in the Vast", r.Clock.VastHours, 0, MaxHours)
	c.number("hours in True Shelter", r.Clock.ShelterHours, 0, rules.Day)
	c.number("hours slept", r.Sleep.Hours, 0, rules.DeepSleep)
	c.number("the Identity to wake as", int(r.Sleep.Into), 0, 3)
	c.count("owed tests and losses", len(r.Owed), MaxList)
}

func (c *checker) condition(r *Roan) {
	c.at("", 0)
	c.clocks(&r.Condition)
	c.mindGap(&r.Condition)
	switch {
	case c.err != nil:
	case !r.Sleep.Asleep && r.Sleep != Sleep{}:
		c.fail("a swap or hours slept are given, but the Roan is not asleep")
	case r.Sleep.Into != NoSlot && !r.Identity(r.Sleep.Into).Alive():
		c.fail("the sleep swaps to %s, who is dead", r.Identity(r.Sleep.Into).Title)
	case r.Sleep.Asleep && r.Sleep.Into == NoSlot && r.Lost:
		c.fail("a Lost Roan's sleep must name the Identity to wake as")
	}
	for i, owed := range r.Owed {
		c.at("owed", i)
		c.amount("T#", owed.TN)
		c.number("identity", int(owed.On), 0, 3)
	}
}
