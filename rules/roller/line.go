package roller

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/tidy"
)

const (
	stampPattern = `(\d{1,2}:\d\d)(?: ?[ap]m)?, ?[^:]{1,40}: ?`
	diePattern   = `\d*d\d+`
	dicePattern  = diePattern + `(?: ?\+ ?` + diePattern + `| ?[+-] ?\d+)*`
	rolledUsing  = ` rolled (-?\d+(?: ?, ?-?\d+)*) using `
)

var (
	linePattern = lazy.Regexp(`(?i)^(?:` + stampPattern + `)?(Secret Roll: ?)?(?:\(Fudged[^)]*\) ?)?(.+?)` + rolledUsing +
		`(` + dicePattern + `(?: ?, ?` + dicePattern + `)*)(.*)$`)
	// What follows the dice: options, faces in either spelling, then the reason.
	restPattern  = lazy.Regexp(`(?i)^(?:,([^.]*?))??(?:,? with rolls of([^.]*)| ?\(\(([^.]*?)\)\))? ?(?:\.(.*))?$`)
	proofPattern = lazy.Regexp(`(?i)(?: ?[—-])? ?(\[roll=[\d.]+\])$`)
	// A page shows a proof as the roll's totals, after a dash.
	shownProof    = lazy.Regexp(`(\.?) [—-] ?(-?\d+(?:, ?-?\d+)*)$`)
	stampOnly     = lazy.Regexp(`(?i)` + stampPattern)
	termPattern   = lazy.Regexp(`(?i)([+-]?)(\d*)(?:d(\d+))?`)
	rolledPattern = lazy.Regexp(`(?i) rolled -?\d[\d, -]* using`)
)

var errCutShort = errors.New("the line is cut short: copy all of it from the roller")

// Mentioned reports whether text has the words of a roller line in it, readable or not.
func Mentioned(text string) bool { return rolledPattern().MatchString(tidy.Line(text)) }

// readLines skips text that is no roller line, since a browser's selection often takes some along.
func readLines(text string) ([]Throw, error) {
	var throws []Throw
	for _, line := range Unwrap(text) {
		for _, part := range unjoin(line) {
			throw, err := readLine(part)
			if err != nil {
				return nil, err
			}
			throws = append(throws, throw)
		}
	}
	return throws, nil
}

// unjoin finds the roller lines in a line of text: several, if they lost their line breaks.
func unjoin(line string) []string {
	var parts []string
	start := 0
	stamps := stampOnly().FindAllStringIndex(line, -1)
	for i, stamp := range stamps {
		end := len(line)
		if i+1 < len(stamps) {
			end = stamps[i+1][0]
		}
		if Mentioned(line[stamp[0]:end]) {
			parts = append(parts, strings.TrimSpace(line[start:stamp[0]]))
			start = stamp[0]
		}
	}
	parts = append(parts, line[start:])
	return slices.DeleteFunc(parts, func(part string) bool { return !Mentioned(part) })
}

func cutProof(line string) (text, proof string) {
	if match := proofPattern().FindStringSubmatch(line); match != nil {
		return strings.TrimSuffix(line, match[0]), match[1]
	}
	shown := shownProof().FindStringSubmatch(line)
	if shown != nil && (shown[1] != "" || strings.Contains(strings.ToLower(line), " rolled "+shown[2]+" using")) {
		return strings.TrimSuffix(line, shown[0]) + shown[1], ""
	}
	return line, ""
}

func readLine(line string) (Throw, error) {
	throw := Throw{Source: Pasted}
	throw.Text, throw.Proof = cutProof(line)
	head := linePattern().FindStringSubmatch(throw.Text)
	if head == nil {
		return Throw{}, errCutShort
	}
	rest := restPattern().FindStringSubmatch(head[6])
	if rest == nil {
		return Throw{}, fmt.Errorf("the line is cut short or altered at %.30q", strings.TrimSpace(head[6]))
	}
	throw.Clock, throw.Secret, throw.Name = head[1], head[2] != "", strings.TrimSpace(head[3])
	throw.Options, throw.Reason = strings.TrimSpace(rest[1]), strings.TrimSpace(rest[4])

	var err error
	throw.Rolls, err = readRolls(head[4], head[5])
	if err != nil {
		return Throw{}, err
	}
	faces, err := readFaces(rest[2] + rest[3])
	if err != nil {
		return Throw{}, err
	}
	if len(faces) > 0 {
		return throw, dealFaces(throw.Rolls, faces, throw.Options)
	}
	if strings.Contains(strings.ToLower(strings.TrimSuffix(head[6], rest[4])), "with roll") {
		return Throw{}, errCutShort
	}
	return throw, checkTotals(throw.Rolls, throw.Options)
}

func readRolls(totalsText, diceText string) ([]Roll, error) {
	totals := strings.Split(totalsText, ",")
	notations := strings.Split(strings.ReplaceAll(diceText, " ", ""), ",")
	if len(notations) == 1 {
		notations = slices.Repeat(notations, len(totals))
	}
	if len(notations) != len(totals) {
		return nil, fmt.Errorf("the line has %s for %s", rules.Count(len(totals), "total"), rules.Count(len(notations), "roll"))
	}
	rolls := make([]Roll, len(totals))
	for i := range rolls {
		var err error
		rolls[i], err = readNotation(notations[i])
		if err != nil {
			return nil, err
		}
		rolls[i].Total, err = rules.ParseInt(totals[i])
		if err != nil {
			return nil, err
		}
	}
	return rolls, nil
}

func readNotation(notation string) (Roll, error) {
	var roll Roll
	for _, term := range termPattern().FindAllStringSubmatch(notation, -1) {
		if term[3] == "" {
			modifier, err := rules.ParseNumber(term[0])
			if err != nil {
				return Roll{}, fmt.Errorf("the line's modifier: %w", err)
			}
			roll.Modifier += modifier
			continue
		}
		// Numbers too large for an int come back clamped, and fail the limits below.
		dice := rules.Dice{Count: 1}
		if term[2] != "" {
			dice.Count, _ = strconv.Atoi(term[2])
		}
		dice.Sides, _ = strconv.Atoi(term[3])
		if rules.InRange(dice.Count, 1, rules.MaxDice) != nil || rules.InRange(dice.Sides, 2, rules.MaxSides) != nil {
			return Roll{}, fmt.Errorf("%.20s is outside the limit of 1d2 to %dd%d", term[0], rules.MaxDice, rules.MaxSides)
		}
		roll.Dice = append(roll.Dice, dice)
	}
	return roll, nil
}

// dealFaces shares one list of faces among the rolls, and checks each total.
func dealFaces(rolls []Roll, faces []int, options string) error {
	recorded := len(faces)
	for i := range rolls {
		roll := &rolls[i]
		for _, dice := range roll.Dice {
			if len(faces) < dice.Count && recorded == MaxRecorded {
				return fmt.Errorf("RPoL records only %d dice of a roll: roll fewer at once", MaxRecorded)
			}
			if len(faces) < dice.Count {
				return errCutShort
			}
			if err := checkFaces(faces[:dice.Count], dice.Sides); err != nil {
				return err
			}
			roll.Faces, faces = append(roll.Faces, faces[:dice.Count]...), faces[dice.Count:]
		}
		dropped, _ := readOptions(options, roll.count())
		if made := rules.Sum(dropped.kept(roll.Faces)) + roll.Modifier; made != roll.Total {
			return fmt.Errorf("the total does not match the faces: %s make %d, not %d", rules.List(roll.Faces), made, roll.Total)
		}
	}
	if len(faces) > 0 {
		return errors.New("the line has more faces than dice")
	}
	return nil
}

func checkFaces(faces []int, sides int) error {
	for _, face := range faces {
		if face < 1 || face > sides {
			return fmt.Errorf("a d%d has no %d", sides, face)
		}
	}
	return nil
}

// checkTotals refuses totals that the dice cannot make, and gives a lone die its face.
func checkTotals(rolls []Roll, options string) error {
	for i := range rolls {
		roll := &rolls[i]
		var topFaces []int
		for _, dice := range roll.Dice {
			topFaces = append(topFaces, slices.Repeat([]int{dice.Sides}, dice.Count)...)
		}
		dropped, _ := readOptions(options, len(topFaces))
		best := drop{lowest: dropped.count()}.kept(topFaces)
		sum := roll.Total - roll.Modifier
		if sum < len(best) || sum > rules.Sum(best) {
			return fmt.Errorf("the total does not match the dice: %s cannot make %d", strings.TrimSpace(roll.notation()+" "+options), sum)
		}
		if len(topFaces) == 1 {
			roll.Faces = []int{sum}
		}
	}
	return nil
}
