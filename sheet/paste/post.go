package paste

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/roller"
	"roan/sheet"
)

// Sum is a line of a post that adds a modifier to dice.
type Sum struct {
	Faces           []int // nil when the post gives only what they add up to
	Dice            int   // the value of the dice that count
	Modifier, Total int   // as the post states them
}

// Post is one roll from a player's post.
type Post struct {
	Roan, Target                  string
	Hit, Defend, Shot, Initiative *Sum
	React, Deals, MindGap         rules.Box
	Throws                        []roller.Throw

	claimsHit, claimsMiss bool
	unreadable            error // why its roller line could not be read
}

var (
	headerPattern     = lazy.Regexp(`^(.+?) (?:['‘].*['’]|\(Lost\))(?: (?:attacks|defends against|defends)(?: (.+))?)?$`)
	meleePattern      = lazy.Regexp(`(?i)\( ?to[ -]?(hit|defend) ?\) ?die ?(\d{1,4}) ?\+ ?mod ?\(?([+-]?\d{1,4})\)? ?= ?([+-]?\d{1,5})`)
	reactPattern      = lazy.Regexp(`(?i)\( ?react ?\) ?die ?=? ?(\d{1,4})`)
	initiativePattern = lazy.Regexp(`(?i)initiative: die (\d{1,4}) \+ mod ([+-]?\d{1,4}) = ([+-]?\d{1,5})`)
	shotPattern       = lazy.Regexp(`(?i)ranged attack on (.+?)( \(DIS\))?: dice ([\d, ]{1,12}?)(?: \(total\))? \+ mod ([+-]?\d{1,4}) = ([+-]?\d{1,5}) vs T#\d+: (\w+)`)
	verdictPattern    = lazy.Regexp(`(?i)^(hit|miss) \(\d+\+\)`)
	dealsPattern      = lazy.Regexp(`(?i)[:.] deals (\d{1,4})\b`)
	mindGapPattern    = lazy.Regexp(`· Mind Gap (\d{1,4})\b`)
)

func digits(text string) int {
	n, _ := rules.ParseInt(text) // the patterns admit only short numbers
	return n
}

func oneDie(match []string) *Sum {
	return &Sum{[]int{digits(match[0])}, digits(match[0]), digits(match[1]), digits(match[2])}
}

// reader gathers posts line by line.
type reader struct {
	posts  []Post
	header []string // of the last line that had text, if it could head a post
	open   bool     // more lines may belong to the last post
}

// post is the one that a line of dice belongs to: a new one after a header, or if the line repeats.
func (r *reader) post(repeats func(*Post) bool) *Post {
	if !r.open || r.header != nil || repeats(&r.posts[len(r.posts)-1]) {
		r.posts, r.open = append(r.posts, Post{}), true
		if r.header != nil {
			r.posts[len(r.posts)-1] = Post{Roan: r.header[1], Target: r.header[2]}
		}
	}
	r.header = nil
	return &r.posts[len(r.posts)-1]
}

func readPosts(lines []string) []Post {
	r := &reader{}
	for _, line := range lines {
		if line = strings.Join(strings.Fields(plain(line)), " "); line != "" {
			r.readDice(line)
			r.readRest(line)
			r.header = headerPattern().FindStringSubmatch(line)
		}
	}
	return r.posts
}

func (r *reader) readDice(line string) {
	always := func(*Post) bool { return true }
	for _, match := range meleePattern().FindAllStringSubmatch(line, -1) {
		if strings.EqualFold(match[1], "hit") {
			r.post(always).Hit = oneDie(match[2:])
		} else {
			r.post(func(p *Post) bool { return p.Hit == nil || p.Defend != nil }).Defend = oneDie(match[2:])
		}
	}
	if match := reactPattern().FindStringSubmatch(line); match != nil {
		r.post(func(p *Post) bool { return p.React.Filled }).React = rules.Filled(digits(match[1]))
	}
	if match := initiativePattern().FindStringSubmatch(line); match != nil {
		r.post(always).Initiative = oneDie(match[1:])
	}
	if match := shotPattern().FindStringSubmatch(line); match != nil {
		shot := &Sum{Modifier: digits(match[4]), Total: digits(match[5])}
		for face := range strings.SplitSeq(match[3], ",") {
			shot.Faces = append(shot.Faces, digits(face))
		}
		if shot.Dice = shot.Faces[0]; len(shot.Faces) == 1 {
			shot.Faces = nil
		} else {
			shot.Dice = rules.Test{DIS: match[2] != ""}.Resolve(rules.Roll{Faces: shot.Faces}).Sum
		}
		post := r.post(always)
		post.Target, post.Shot = match[1], shot
		post.claimsHit = strings.EqualFold(match[6], rules.Success.String())
		post.claimsMiss = !post.claimsHit
	}
}

// readRest takes what follows the dice: the verdict, the roller line and the status line.
func (r *reader) readRest(line string) {
	var post *Post
	if r.open {
		post = &r.posts[len(r.posts)-1]
		if match := verdictPattern().FindStringSubmatch(line); match != nil {
			post.claimsHit = strings.EqualFold(match[1], "hit")
			post.claimsMiss = !post.claimsHit
		}
		if match := dealsPattern().FindStringSubmatch(line); match != nil && !post.Deals.Filled {
			post.Deals = rules.Filled(digits(match[1]))
		}
		if match := mindGapPattern().FindStringSubmatch(line); match != nil {
			post.MindGap = rules.Filled(digits(match[1]))
		}
	}
	if !roller.Mentioned(line) {
		return
	}
	throws, err := roller.Read(strings.TrimSuffix(line, "]") + closer(line))
	if post != nil && post.Throws == nil && post.unreadable == nil && (err != nil || post.owns(throws[0])) {
		post.Throws, post.unreadable = throws, err
		if post.Roan == "" && err == nil {
			post.Roan = rollerName(throws[0])
		}
		return
	}
	r.open = false
	for _, throw := range roller.Apart(throws) {
		if faces, err := throw.Faces(rules.OneD6); err == nil {
			roll := throw.Rolls[0]
			r.posts = append(r.posts, Post{
				Roan: rollerName(throw), Throws: []roller.Throw{throw},
				Initiative: &Sum{faces, faces[0], roll.Modifier, roll.Total},
			})
		}
	}
}

// closer keeps the bracket that ends a proof, but not one that ends a private line.
func closer(line string) string {
	if strings.HasSuffix(line, "]") && strings.Count(line, "[") >= strings.Count(line, "]") {
		return "]"
	}
	return ""
}

// owns tells a post's own roller line from someone else's initiative that follows it.
func (p *Post) owns(throw roller.Throw) bool {
	if _, err := throw.Faces(rules.OneD6); err != nil {
		return true
	}
	return p.Hit == nil && p.Shot == nil && (p.Roan == "" || sheet.SameName(p.Roan, rollerName(throw)))
}

// rollerName drops the title from an RPoL character called Johann 'The Vicious'.
func rollerName(throw roller.Throw) string {
	if match := headerPattern().FindStringSubmatch(throw.Name); match != nil {
		return match[1]
	}
	return throw.Name
}

// Review is a post checked against the creature that it fought.
type Review struct {
	Summary string
	Faults  []string
	Hits    bool
	Report  sheet.Report
}

// Review redoes the post's sums. The zero Creature is one that is not known.
func (p *Post) Review(creature sheet.Creature) Review {
	review := Review{
		Faults: p.faults(),
		Report: sheet.Report{
			Roan: p.Roan, MindGap: p.MindGap, Target: creature.Name, Throws: p.Throws,
			Acted: p.Hit != nil || p.Shot != nil,
		},
	}
	var said []string
	check := func(name string, sum *Sum, target int, passes, fails string) bool {
		total, passed := sum.Dice+sum.Modifier, false
		text := fmt.Sprintf("%s %d", name, total)
		if creature.Name != "" {
			if passed = total >= target; !passed {
				passes = fails
			}
			text += fmt.Sprintf(" %s (%d+)", passes, target)
		}
		said = append(said, text)
		return passed
	}
	if p.Hit != nil {
		review.Hits = check("To Hit", p.Hit, creature.ToHit, "hits", "misses")
	}
	if p.Shot != nil {
		review.Hits = check("Ranged", p.Shot, rules.RangedTN(creature.ToHit), "hits", "misses")
	}
	if p.Defend != nil {
		check("To Defend", p.Defend, creature.ToDefend, "holds", "fails")
	}
	if p.React.Filled {
		if creature.Name != "" && rules.InRange(p.React.Value, 1, 6) == nil {
			review.Report.React = p.React
		}
		said = append(said, "React "+p.React.String())
	}
	if p.Initiative != nil {
		review.Report.Initiative = rules.Filled(p.Initiative.Dice + p.Initiative.Modifier)
		said = append(said, "Initiative "+review.Report.Initiative.String())
	}
	if creature.Name != "" && (p.claimsHit && !review.Hits || p.claimsMiss && review.Hits) {
		review.Faults = append(review.Faults, fmt.Sprintf("The post's verdict does not hold against %s's To-Hit of %d+.", creature.Name, creature.ToHit))
	}
	review.Summary = strings.Join(said, " · ")
	return review
}

// faults lists what is wrong with the post on its own terms.
func (p *Post) faults() []string {
	var (
		faults []string
		faces  []int
	)
	for i, sum := range []*Sum{p.Hit, p.Defend, p.Shot, p.Initiative} {
		if sum == nil {
			continue
		}
		faces = append(faces, sum.Faces...)
		if total := sum.Dice + sum.Modifier; total != sum.Total {
			name := [...]string{"To Hit", "To Defend", "Ranged", "Initiative"}[i]
			faults = append(faults, fmt.Sprintf("%s: %d + %d is %d, not %d.", name, sum.Dice, sum.Modifier, total, sum.Total))
		}
	}
	if p.React.Filled {
		faces = append(faces, p.React.Value)
	}
	for _, face := range faces {
		if rules.InRange(face, 1, 6) != nil {
			faults = append(faults, fmt.Sprintf("A d6 has no %d.", face))
		}
	}
	if p.unreadable != nil {
		faults = append(faults, fmt.Sprintf("Its roller line: %v.", p.unreadable))
	}
	rolls := roller.Apart(p.Throws)
	if len(rolls) > 0 && faces != nil && rolls[0].Rolls[0].Faces != nil &&
		!slices.ContainsFunc(rolls, func(t roller.Throw) bool { return slices.Equal(t.Rolls[0].Faces, faces) }) {
		faults = append(faults, fmt.Sprintf("The post uses %s, but its roller line shows %s.", rules.List(faces), rules.List(rolls[0].Rolls[0].Faces)))
	}
	return faults
}
