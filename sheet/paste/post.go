package paste

import (
	"cmp"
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
	finding

	Roan, Target                  string
	Hit, Defend, Shot, Initiative *Sum
	React, Deals, MindGap         rules.Box
	Throws                        []roller.Throw
	// Counted marks damage that a stat block further down has taken off already.
	Counted bool

	claimsHit, claimsMiss bool
	unreadable            error // why its roller line could not be read
	bare                  bool  // it is only a roller line of 1d6
	listed                bool  // it is only a place in a round post's order
	earlier               bool  // its round is over
	taken                 bool  // the encounter has had it before
}

func (p *Post) attacks() bool { return p.Hit != nil || p.Shot != nil }

// Fights reports whether the post is about a creature.
func (p *Post) Fights() bool { return p.attacks() || p.Defend != nil || p.React.Filled }

var (
	headerPattern     = lazy.Regexp(`^(.+?) (?:['‘].*['’]|\(Lost\))(?: (?:attacks|defends against|defends)(?: (.+))?)?$`)
	meleePattern      = lazy.Regexp(`(?i)\( ?to[ -]?(hit|defend) ?\):? ?(?:die ?)?(\d{1,4}) ?\+ ?(?:mod ?)?\(?([+-]?\d{1,4})\)? ?= ?([+-]?\d{1,5})`)
	reactPattern      = lazy.Regexp(`(?i)\( ?react ?\):? ?(?:die ?)?=? ?(\d{1,4})`)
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
	posts []Post
	here  finding
	next  *Post  // as a header on the last line would have it begin
	by    string // a Roan of the fight whose name stood alone, as a poster's does
	open  bool   // more lines may belong to the last post
}

// post is the one that a line of dice belongs to: a new one after a header, or if the line repeats.
func (r *reader) post(repeats func(*Post) bool) *Post {
	if !r.open || r.next != nil || repeats(&r.posts[len(r.posts)-1]) {
		r.posts, r.open = append(r.posts, *cmp.Or(r.next, &Post{finding: r.here, Roan: r.by})), true
	}
	r.next, r.by = nil, ""
	post := &r.posts[len(r.posts)-1]
	post.private = post.private || r.here.private
	return post
}

func readPosts(lines []string, fight *sheet.Encounter) []Post {
	r := &reader{}
	for i, raw := range lines {
		line := words(raw)
		if line == "" {
			continue
		}
		r.here = finding{line: i, private: strings.Contains(raw, hush)}
		r.readDice(line)
		r.readRest(line)
		r.next = nil
		if header := headerPattern().FindStringSubmatch(line); header != nil {
			r.next = &Post{finding: r.here, Roan: header[1], Target: header[2]}
		} else if fighter, known := fight.Fighter(line); known {
			r.by, r.open = fighter.Name, false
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
	throws, err := roller.Read(line)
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
				finding: r.here, bare: true, Roan: rollerName(throw), Throws: []roller.Throw{throw},
				Initiative: &Sum{faces, faces[0], roll.Modifier, roll.Total},
			})
		}
	}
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
