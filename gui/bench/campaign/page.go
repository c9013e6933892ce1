package campaign

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"roan/rules"
)

var players = []string{"Johann", "Sefa", "Mara", "Kestrel", "Old Tam", "Zoë Voss", "Brother Ash"}

// Page is a thread as a browser copies it: one long fight, with a GM's message before each round of the players'.
func Page(messages int, seed uint64) string {
	a := author{rand.New(rand.NewPCG(seed, 1))}
	var page strings.Builder
	page.WriteString("Ch 2 - The Dry Cistern.\nPosted by NarratorFor group 0\nPage: 1 of 1 [all] [bottom]\n")
	posted := time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)
	for i := range messages {
		posted = posted.Add(time.Duration(20+a.IntN(200)) * time.Minute)
		round, turn := 1+i/(len(players)+1), i%(len(players)+1)
		header := fmt.Sprintf("%s\nPM rMail Profile Info Rolls\nquote reply edit delete msg #%dCh 2 - The Dry Cistern\n", posted.Format("Mon 2 Jan 2006\nat 15:04"), i+1)
		if turn == 0 {
			fmt.Fprintf(&page, "Narrator\nGM, %d posts\n%s%s\n%s", round, header, a.words(150), notice(round))
			continue
		}
		name := players[turn-1]
		fmt.Fprintf(&page, "%s\nplayer, %d posts\nMind Gap %d\n%s%s\n\n%s", name, round, 4+turn, header, a.words(60+a.IntN(150)), a.attack(name, posted))
	}
	page.WriteString("Post a Reply\n")
	return page.String()
}

func notice(round int) string {
	blocks := ""
	if round == 1 {
		blocks = "Dune Worm\nLong and blind.\tTo-Hit:\t3+\nTo-Defend:\t4+\nHit Points:\t9000\nDamage:\t1\n\n"
	}
	return fmt.Sprintf("%sRound %d. You all go before it does.\n", blocks, round)
}

// attack always defends, so that nobody dies in a thousand messages.
func (a author) attack(name string, rolled time.Time) string {
	hit, defend, react := 1+a.IntN(6), 4+a.IntN(3), 1+a.IntN(6)
	faces := []int{hit, defend, react}
	return fmt.Sprintf("%s attacks Dune Worm\n(To Hit) DIE %d + MOD 1 = %d\n(To Defend) DIE %d + MOD 1 = %d\n(React) DIE = %d\nOOC: 3 damage if that hits.\n",
		name, hit, hit+1, defend, defend+1, react) +
		fmt.Sprintf("%s: %s rolled %d using 3d6 with rolls of %s.\n", rolled.Format("15:04, Mon 02 Jan 2006"), name, rules.Sum(faces), rules.List(faces))
}
