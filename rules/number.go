package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"roan/rules/lazy"
	"roan/rules/tidy"
)

// MaxNumber bounds every stat, bonus, count and target, either side of zero.
const MaxNumber = 9999

// Box is a number that may be left empty. A box holding 0 is not empty.
type Box struct {
	Value  int
	Filled bool
}

// Filled is a box holding value.
func Filled(value int) Box { return Box{value, true} }

// Or is the box's value, or otherwise when it is empty.
func (b Box) Or(otherwise int) int {
	if b.Filled {
		return b.Value
	}
	return otherwise
}

func (b Box) String() string {
	if !b.Filled {
		return ""
	}
	return strconv.Itoa(b.Value)
}

// Signed writes the box as a modifier, or nothing when it is empty.
func (b Box) Signed() string {
	if !b.Filled {
		return ""
	}
	return Signed(b.Value)
}

// Signed writes a modifier as the sheet does: +2, 0, -1.
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// ParseInt reads a whole number as people type it: "+2", " 3 ", "−1", or a target such as "4+".
func ParseInt(text string) (int, error) {
	text = tidy.Line(text)
	if text == "" {
		return 0, errors.New("a number is needed")
	}
	n, err := strconv.Atoi(strings.TrimSuffix(text, "+"))
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a whole number", text)
	}
	return n, nil
}

// ParseNumber is ParseInt within MaxNumber.
func ParseNumber(text string) (int, error) {
	n, err := ParseInt(text)
	if err != nil {
		return 0, err
	}
	return n, InRange(n, -MaxNumber, MaxNumber)
}

// ParseBox is ParseNumber where blank text is an empty box.
func ParseBox(text string) (Box, error) {
	if tidy.Line(text) == "" {
		return Box{}, nil
	}
	n, err := ParseNumber(text)
	return Filled(n), err
}

var (
	sumPattern  = lazy.Regexp(`^(?: ?[+-]? ?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12}))(?: ?[+-] ?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12}))*$`)
	termPattern = lazy.Regexp(`[+-]?\d+`)
)

// ParseSum reads whole numbers to add and take away, such as "1,250 - 35". One that begins with a sign goes on from the given number.
func ParseSum(text string, from int) (int, error) {
	text = tidy.Line(text)
	if !sumPattern().MatchString(text) {
		return 0, fmt.Errorf("%.20q is not a whole number, or a sum such as 1250-35", text)
	}
	if text[0] != '+' && text[0] != '-' {
		from = 0
	}
	for _, term := range termPattern().FindAllString(strings.NewReplacer(" ", "", ",", "").Replace(text), -1) {
		n, _ := strconv.Atoi(term) // the pattern admits only short numbers
		from += n
	}
	return from, nil
}

// InRange refuses a number outside low to high.
func InRange(n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%d is outside the range %d to %d", n, low, high)
	}
	return nil
}

// Count writes "1 day" or "3 days".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Either is the words for a yes, or for a no.
func Either(is bool, yes, no string) string {
	if is {
		return yes
	}
	return no
}

// List writes faces as "3, 2, 6".
func List(faces []int) string {
	words := make([]string, len(faces))
	for i, face := range faces {
		words[i] = strconv.Itoa(face)
	}
	return strings.Join(words, ", ")
}
