package paste_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"roan/sheet"
)

// story writes a thread from known truth, in many hands.
type story struct {
	*rand.Rand

	firefox   bool
	messages  []posted
	creatures []sheet.Creature // as they truly stand
	secrets   int
}

// posted is a message, with the attack that is truly in it.
type posted struct {
	author, body string
	attack       *sheet.Taken
	faulty       bool // something in it is wrong or doubtful, so that it must not be ticked
}

const secretWord = "Xyzzy"

var players = []string{"Johann", "Kestrel", "Mara", "Old Tam", "Sefa"}

func (s *story) one(of ...string) string { return of[s.IntN(len(of))] }
func (s *story) chance(n int) bool       { return s.IntN(n) == 0 }
func (s *story) die() int                { return s.IntN(6) + 1 }

func (s *story) secret() string {
	s.secrets++
	word := fmt.Sprint(secretWord, s.secrets)
	text := s.one(word, word+" Lord", "it takes 9 damage, "+word+".\n\n"+word+" again", "HP: 44 "+word, word+" [sic] "+word, word+" | "+word, "Round 7. "+word)
	return fmt.Sprintf(s.one("[Private to GM: %s]", "[secret to Mara, Sefa: %s]", "[Language Old Tongue: %s]", "<spoiler>%s</spoiler>"), text)
}

func (s *story) perhapsSecret() string {
	if s.chance(5) {
		return s.secret()
	}
	return ""
}

func (s *story) prose() string {
	return s.one("", "The sand hisses.\n", "\"Three of us, and 2 torches,\" she says.\n\n", "It is secret to all but one: the keeper.\n",
		"They have been awake for 30 hours, since day 4 - or 5.\n", "A blow comes round 2 corners, and hits the wall.\n", "Nobody can react in time…\n")
}

func (s *story) block(c sheet.Creature) string {
	shoots := ""
	if c.Ranged {
		shoots = s.one(" (ranged)", " ranged", ", ranged")
	}
	gap := s.one(" ", "\t", "")
	stats := []string{
		fmt.Sprint(s.one("To-Hit:", "To Hit:", "TO-HIT:"), gap, c.ToHit, "+"), fmt.Sprint(s.one("To-Defend:", "to defend:"), gap, c.ToDefend, "+"),
		fmt.Sprint(s.one("Hit Points:", "HP:"), gap, c.HP), fmt.Sprint(s.one("Damage:", "Dmg:"), gap, c.Damage, shoots),
	}
	s.Shuffle(len(stats), func(i, j int) { stats[i], stats[j] = stats[j], stats[i] })
	for i := range stats {
		stats[i] += s.perhapsSecret()
	}
	description := s.one("", "All teeth.", "Lean, black and\nall but silent on\nthe sand.", "It does damage 9 times in 10.")
	return s.perhapsSecret() + c.Name + s.perhapsSecret() + s.one("\n", "\t") + description + s.perhapsSecret() + s.one("\n", "\t") +
		strings.Join(stats, s.one("\n", "\t", " | ", "; ")) + s.one("\n", "\n\n")
}

func (s *story) notice(round int) {
	var blocks string
	for _, creature := range s.creatures {
		if round == 1 || !creature.Dead() && s.chance(2) {
			blocks += s.block(creature)
		}
	}
	heading := fmt.Sprintf(s.one("Round %d", "ROUND %d!", "--- Round %d ---", "OOC: Round %d. Go.", "They come on. Round %d begins."), round) + "\n"
	body := s.prose() + heading + blocks
	if s.chance(2) {
		body = s.prose() + blocks + "\n" + heading
	}
	if s.chance(4) {
		body += fmt.Sprintf("Private to Mara: %s\n\nMore %[1]s.", secretWord)
	}
	s.messages = append(s.messages, posted{author: "Narrator", body: body})
}

func (s *story) fight() {
	s.creatures = nil
	for _, name := range []string{"Shadow Hound 1", "Shadow Hound 2", "Glass Spitter", "Warden of the Tower"} {
		s.creatures = append(s.creatures, sheet.Creature{Name: name, ToHit: s.IntN(4) + 2, ToDefend: s.IntN(4) + 2, HP: s.IntN(20) + 2, Damage: s.die(), Ranged: s.chance(3)})
	}
	for round := range s.IntN(2) + 2 {
		s.notice(round + 1)
		for _, i := range s.Perm(len(players))[:4] {
			s.turn(players[i], round+1)
		}
	}
}

// hand is one player's way of writing a sum.
type hand struct{ label, sum, minus, react, apart string }

var hands = []hand{
	{"(%s) ", "DIE %d + MOD %d = %d", "DIE %d + MOD -%d = %d", "DIE = %d", "\n"},
	{"(%s) ", "die %d + mod %d = %d", "die %d - mod %d = %d", "die=%d", " "},
	{"%s: ", "%d+%d = %d", "%d - %d = %d", "%d", ", "},
	{"%s ", "%d+%d=%d", "%d–%d=%d", "%d", " / "},
	{"[%s] ", "%d (+%d) = %d", "%d (−%d) = %d", "%d", " | "},
	{"%s - ", "%[3]d (%[1]d + %[2]d)", "%[3]d (%[1]d - %[2]d)", "%d", "\n"},
	{"My %s is ", "a %d plus %d, so a total of %d", "a %d minus %d makes %d", "a %d", ". "},
	{"%s:\u00a0", "%d + %d ACC -> %d", "%d + -%d SPD -> %d", "rolled %d", "\n\n"},
}

func (h hand) write(label string, die, modifier, slip int) string {
	form := h.sum
	if modifier < 0 {
		form = h.minus
	}
	return fmt.Sprintf(h.label, label) + fmt.Sprintf(form, die, max(modifier, -modifier), die+modifier+slip)
}

func (s *story) nameOf(c sheet.Creature) string {
	return s.one(c.Name, strings.ToLower(c.Name), map[string]string{
		"Shadow Hound 1": s.one("hound 1", "the first hound"), "Shadow Hound 2": s.one("Hound #2", "hound two"), "Glass Spitter": "the spitter", "Warden of the Tower": "the Warden",
	}[c.Name])
}

// The ways in which a post goes wrong.
const (
	wrongSum = iota
	wrongRoller
	wrongVerdict
	hiddenRoll
	sound
)

func (s *story) turn(author string, round int) {
	target := &s.creatures[s.IntN(len(s.creatures))]
	if s.chance(6) {
		s.messages = append(s.messages, posted{author: author, body: s.quote(author) + s.prose() + "Waiting." + s.perhapsSecret()})
		return
	}
	fault, dice, modifier := min(s.IntN(20), sound), [3]int{s.die(), s.die(), s.die()}, s.IntN(5)-1
	slip := 0
	if fault == wrongSum {
		slip = 1
	}
	attack := &sheet.Taken{Roan: author, Creature: target.Name, Round: round}
	var body string
	if s.chance(4) {
		total := dice[0] + dice[1] + dice[2] + modifier
		attack.Hit = total >= 9+target.ToHit
		attack.Struck = !attack.Hit && target.Ranged
		form := s.one("Ranged: %d, %d, %d %+d = %d", "Shooting! %d+%d+%d%+d=%d", "ranged attack: DICE %d,%d,%d MOD %+d = %d")
		body = fmt.Sprintf(form, dice[0], dice[1], dice[2], modifier, total+slip)
	} else {
		h, defend := hands[s.IntN(len(hands))], s.IntN(4)-1
		attack.Hit, attack.Struck, attack.React = dice[0]+modifier >= target.ToHit, dice[1]+defend < target.ToDefend, dice[2]
		lines := []string{
			h.write(s.one("To Hit", "to hit", "TO-HIT"), dice[0], modifier, slip), h.write(s.one("To Defend", "to defend"), dice[1], defend, 0),
			fmt.Sprintf(h.label+h.react, s.one("React", "react"), dice[2]),
		}
		if s.chance(4) {
			s.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		}
		body = strings.Join(lines, h.apart)
	}
	body += s.one("\n", ". ") + s.verdict(attack, fault == wrongVerdict) + s.rollerLine(author, dice, fault == wrongRoller)
	if fault == hiddenRoll {
		body = "[Private to GM: " + body + "]"
	}
	aim := fmt.Sprintf(s.one("%s goes for %s.\n", "%s attacks %s\n", "%s leaps at %s, yelling. "), author, s.nameOf(*target))
	next := posted{author, s.quote(author) + s.prose() + aim + body + "\n" + s.perhapsSecret(), attack, fault != sound || target.Dead()}
	if !next.faulty {
		target.HP = max(target.HP-attack.Damage, 0)
	}
	s.messages = append(s.messages, next)
}

func (s *story) verdict(attack *sheet.Taken, wrong bool) string {
	said := s.one("", "A miss. ", "OOC: missed! ")
	if attack.Hit {
		attack.Damage = s.IntN(4) + 1
		said = fmt.Sprintf(s.one("Deals %d. ", "%d dmg. ", "Hit, for %d damage. ", "Damage: %d. ", "That's %d damage, I think? "), attack.Damage)
	}
	if wrong {
		said = map[bool]string{true: "Miss. ", false: "Hit! "}[attack.Hit] + said
	}
	if attack.Struck {
		said += s.one("", "I take 3 to INT.", "Takes 2 damage.", "It hits me for 4.")
	}
	return said
}

func (s *story) rollerLine(author string, dice [3]int, wrong bool) string {
	if wrong {
		dice[0] = dice[0]%6 + 1
	} else if s.chance(2) {
		return ""
	}
	return fmt.Sprintf("\n10:%02d, Today: %s rolled %d using 3d6 with rolls of %d,%d,%d%s",
		len(s.messages)%60, author, dice[0]+dice[1]+dice[2], dice[0], dice[1], dice[2], s.one(".", "", ".  Attack", ". – 11"))
}

// quote repeats the whole of the last message, now and then.
func (s *story) quote(author string) string {
	last := s.messages[len(s.messages)-1]
	if !s.chance(4) || last.author == author || strings.Contains(last.body, "\nPrivate to") {
		return ""
	}
	quote := last.author + s.one(":", " wrote:") + "\n" + strings.TrimSpace(last.body)
	if s.firefox {
		return "\n    " + strings.ReplaceAll(quote, "\n", "\n    ") + "\n\n"
	}
	return quote + "\n"
}

// page is the first so many messages, as the story's browser copies them.
func (s *story) page(count int) string {
	var text strings.Builder
	text.WriteString("Welcome\n18:40, 4th January 2027 (GMT+0)\n2 Cisterns.\nPage: 1 of 1 [all] [bottom]\n")
	for i, m := range s.messages[:count] {
		title := cmp.Or(map[string]string{"Narrator": "GM", "Sefa": "Lamp Keeper, retired"}[m.author], "player")
		form := "%s\n%s, %d posts\nHP: lots\nMon 4 Jan 2027\nat 09:%02d\nPM rMail Profile\nquote reply msg #%d2 Cisterns\n%s\n"
		if s.firefox {
			form = "%s\r\n%s, %d posts\r\nMon 4 Jan 2027\r\nat 11:%02d\r\n\r\n    quote reply msg #%d\r\n\r\n2 Cisterns\r\n%s\r\n"
		}
		fmt.Fprintf(&text, form, m.author, title, i+1, i%60, i+1, m.body)
	}
	return text.String() + "Post a Reply\nRuBB update 68\n"
}

func newStory(seed uint64, fights int) *story {
	s := &story{Rand: rand.New(rand.NewPCG(seed, 14))}
	s.firefox = s.chance(2)
	for range fights {
		s.fight()
	}
	return s
}
