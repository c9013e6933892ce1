package paste

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/roller"
	"roan/sheet"
)

var (
	roundPattern = lazy.Regexp(`(?i)^round (\d{1,4})[.:]?$`)
	orderPattern = lazy.Regexp(`^\d{1,3}\. (.+?)(?: \((-?\d{1,4})\))?$`)
	// What RPoL shows beside a message: the poster's count, the date and the time.
	bylinePattern = lazy.Regexp(`(?i)^(?:[^.]{0,30}\b\d+ posts?|(?:\w{3} )?\d{1,2} \w{3} \d{4}(?: at \d\d:\d\d)?|at \d\d:\d\d|msg #\d+.*)$`)
)

// thread weighs what was found against the encounter, and against the order in which it was posted.
type thread struct {
	fight  *sheet.Encounter
	used   func(roller.Throw) bool
	blocks []Block
	posts  []Post
	rounds []roundStart
}

type roundStart struct{ line, number int }

// readRounds takes the lines of round posts, and empties them and the forum's own, so that none is taken for a name.
func (t *thread) readRounds(lines []string) {
	inOrder := false
	for i, raw := range lines {
		line, at := words(raw), finding{line: i, private: strings.Contains(raw, hush)}
		round, place := roundPattern().FindStringSubmatch(line), orderPattern().FindStringSubmatch(line)
		dead, listsDead := strings.CutPrefix(line, "Dead: ")
		inOrder = round != nil || inOrder && place != nil
		switch {
		case round != nil:
			t.rounds = append(t.rounds, roundStart{i, digits(round[1])})
		case inOrder:
			listed := Post{finding: at, Roan: place[1], listed: true}
			if place[2] != "" {
				listed.Initiative = &Sum{Dice: digits(place[2]), Total: digits(place[2])}
			}
			t.posts = append(t.posts, listed)
		case listsDead && t.rounds != nil:
			for name := range strings.SplitSeq(strings.TrimSuffix(dead, "."), ", ") {
				if creature, known := t.fight.Creature(name); known {
					creature.HP = 0
					t.blocks = append(t.blocks, Block{at, creature.Block(), true})
				}
			}
		case !bylinePattern().MatchString(line):
			continue
		}
		lines[i] = ""
	}
}

// roundAt is the round that a line was posted in: the encounter's, unless a round post above it says otherwise.
func (t *thread) roundAt(line int) int {
	for _, start := range slices.Backward(t.rounds) {
		if start.line < line {
			return start.number
		}
	}
	return t.fight.Round
}

func (t *thread) weighed() Found {
	var found Found
	round := t.fight.Round
	for _, start := range t.rounds {
		if start.number > round {
			round, found.Round = start.number, rules.Filled(start.number)
		}
	}
	slices.SortStableFunc(t.blocks, func(a, b Block) int { return a.line - b.line })
	slices.SortStableFunc(t.posts, func(a, b Post) int { return a.line - b.line })
	t.blocks = t.distinct()

	for i := range t.posts {
		post := &t.posts[i]
		t.place(post)
		post.earlier = t.roundAt(post.line) < round
		if post.Doubt = t.doubtOfPost(post, t.posts[:i]); !t.isOldNews(post) {
			found.Posts = append(found.Posts, *post)
		}
	}
	for _, block := range t.blocks {
		block.Doubt = t.doubtOfBlock(block)
		found.Blocks = append(found.Blocks, block)
	}
	for i, post := range found.Posts {
		found.Posts[i].Counted = slices.ContainsFunc(found.Blocks, func(b Block) bool {
			return b.line > post.line && b.Doubt == "" && b.saysHP && sheet.SameName(b.Name, post.Target)
		})
	}
	return found
}

// distinct numbers new creatures of one name that were posted together. Otherwise the last block of a name stands.
func (t *thread) distinct() []Block {
	together := func(a, b Block) bool {
		between := func(p Post) bool { return p.line > min(a.line, b.line) && p.line < max(a.line, b.line) }
		return t.roundAt(a.line) == t.roundAt(b.line) && !slices.ContainsFunc(t.posts, between)
	}
	blocks := slices.Clone(t.blocks)
	for i, block := range t.blocks {
		var twins []int
		for j, other := range t.blocks {
			if sheet.SameName(block.Name, other.Name) && together(block, other) {
				twins = append(twins, j)
			}
		}
		if _, known := t.fight.Creature(block.Name); !known && len(twins) > 1 && block.Name != "" {
			blocks[i].Name = fmt.Sprintf("%s %d", block.Name, slices.Index(twins, i)+1)
		}
	}
	var last []Block
	for i, block := range blocks {
		if block.Name == "" || !slices.ContainsFunc(blocks[i+1:], func(later Block) bool { return sheet.SameName(later.Name, block.Name) }) {
			last = append(last, block)
		}
	}
	return last
}

// place gives a post the Roan and the creature that it can only mean.
func (t *thread) place(post *Post) {
	if _, known := t.fight.Fighter(post.Roan); !known && !post.listed {
		alike := slices.DeleteFunc(slices.Clone(t.fight.Roans), func(f sheet.Fighter) bool {
			return !sheet.SameName(givenName(f.Name), post.Roan) && !sheet.SameName(f.Name, givenName(post.Roan))
		})
		if len(alike) == 1 {
			post.Roan = alike[0].Name
		}
	}
	living := slices.DeleteFunc(slices.Clone(t.fight.Creatures), sheet.Creature.Dead)
	if post.Target == "" && post.Fights() && len(living) == 1 {
		post.Target = living[0].Name
	}
}

func givenName(name string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(name), " ")
	return first
}

// isOldNews reports a line of a round's order that adds nothing, or that a later round post replaces.
func (t *thread) isOldNews(post *Post) bool {
	turn, known := t.fight.TurnOf(post.Roan)
	known = known || slices.ContainsFunc(t.blocks, func(b Block) bool { return sheet.SameName(b.Name, post.Roan) })
	return post.listed && (post.earlier || known && (post.Initiative == nil || turn.Initiative == rules.Filled(post.Initiative.Total)))
}

const wasPrivate = "This was private, and the round post would show what it changes."

func (t *thread) doubtOfPost(post *Post, before []Post) string {
	turn, _ := t.fight.TurnOf(post.Roan)
	reason := ""
	for _, throw := range post.Throws {
		reason = strings.ToLower(throw.Reason)
	}
	switch {
	case slices.ContainsFunc(post.Throws, t.used):
		post.taken = true
		return "This roll is in the journal already."
	case slices.ContainsFunc(before, post.repeats):
		return "This is in the pasted text twice."
	case t.roundAt(post.line) < t.fight.Round:
		return "This is from an earlier round."
	case post.attacks() && turn.Acted && t.roundAt(post.line) == t.fight.Round:
		post.taken = true
		return post.Roan + " has already acted this round."
	case post.private || roller.AnySecret(post.Throws):
		return wasPrivate
	case post.bare && !strings.Contains(reason, "init") && (reason != "" || turn.Initiative.Filled):
		return "This d6 may not be for initiative."
	}
	return ""
}

// repeats reports whether a post is another's double, as when it is quoted.
func (p *Post) repeats(other Post) bool {
	if p.Throws != nil && other.Throws != nil {
		return slices.Equal(p.Throws[0].Keys(), other.Throws[0].Keys())
	}
	return !p.listed && p.earlier == other.earlier && p.Roan == other.Roan && p.React == other.React &&
		reflect.DeepEqual([]*Sum{p.Hit, p.Defend, p.Shot, p.Initiative}, []*Sum{other.Hit, other.Defend, other.Shot, other.Initiative})
}

func (t *thread) doubtOfBlock(block Block) string {
	_, known := t.fight.Creature(block.Name)
	overtaken := slices.ContainsFunc(t.posts, func(p Post) bool { return p.taken && p.line > block.line && sheet.SameName(p.Target, block.Name) })
	switch {
	case block.private:
		return wasPrivate
	case known && (overtaken || t.roundAt(block.line) < t.fight.Round):
		return "This block is older than what the encounter has."
	case !known && t.posts != nil && !cmp.Or(block.ToHit, block.ToDefend).Filled:
		return "This may be part of a player's post, not a creature."
	}
	return ""
}
