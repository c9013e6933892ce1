package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet/paste"
	"roan/sheet/paste/claim"
)

// The posts in testdata/posts-*.txt and their truths are model-written and model-labelled. Each begins "== AUTHOR | TRUTH".
// A truth of "ask" has no right reading. One that ends in "?" may be left unticked with a reason.
func TestHandWrittenPostsAreRightOrAskedAbout(t *testing.T) {
	for file, fight := range map[string]string{
		"posts-hounds": "Shadow Hound x3\nTo-Hit: 3+\nTo-Defend: 4+\nHit Points: 9\nDamage: 3\n\n" +
			"Glass Spitter\nTo-Hit: 4+\nTo-Defend: 3+\nHit Points: 9\nDamage: 2 (ranged)",
		"posts-crawlers": "Salt Crawler x3\nTo-Hit: 4+\nTo-Defend: 3+\nHit Points: 9\nDamage: 2\n\n" +
			"Bell Warden\nTo-Hit: 5+\nTo-Defend: 4+\nHit Points: 9\nDamage: 3",
	} {
		for _, entry := range strings.Split("\n"+example(t, file), "\n== ")[1:] {
			head, body, _ := strings.Cut(entry, "\n")
			author, truth, _ := strings.Cut(head, " | ")
			truth, mayAsk := strings.CutSuffix(truth, "?")
			at := inRoundOne(t, fight).read(withBio(message(2, author, body), "Mind Gap 8"))
			got, asks := at.effect(author), at.review.Rows[0].Waits()
			switch {
			case asks && got == "none" && (mayAsk || truth == "ask"):
				t.Logf("ASKED %s: %s", truth, at.rows())
			case got != truth || asks:
				t.Errorf("got %s, want %s, from:\n%s\n%s", got, truth, body, at.rows())
			}
		}
	}
}

// inRoundOne is a fight in which everyone last dealt 5, which no post does, so that damage that is not read shows.
func inRoundOne(t *testing.T, fight string) *table {
	at := party(t).paste(page("Narrator", fight+"\n\nRound 1"))
	for i := range at.Encounter.Roans {
		fighter := &at.Encounter.Roans[i]
		fighter.MeleeDamage, fighter.RangedDamage = rules.Filled(5), rules.Filled(5)
	}
	return at
}

// effect is what the ticked readings of the only row do, in the words of a truth.
func (at *table) effect(author string) string {
	var said []string
	for _, reading := range at.review.Rows[0].Readings {
		if reading.Ticked && (reading.Roll != nil || reading.Block != nil) {
			said = append(said, at.effectOf(reading))
		}
	}
	fighter, _ := at.review.After.Encounter.Fighter(author)
	if fighter.MindGap.Filled && fighter.MindGap.Value != 8 {
		said = append(said, "gap "+fighter.MindGap.String())
	}
	if said == nil {
		return "none"
	}
	return strings.Join(said, " ")
}

func (at *table) effectOf(reading paste.Reading) string {
	roll, after := reading.Roll, at.review.After.Encounter
	switch {
	case roll == nil:
		c, _ := after.Creature(reading.Block.Name)
		return fmt.Sprintf("block %s %d/%d/%d/%d%s", c.Name, c.ToHit, c.ToDefend, c.HP, c.Damage, map[bool]string{true: " ranged"}[c.Ranged])
	case roll.Fights():
		c, _ := after.Creature(reading.Taken.Creature)
		return strings.TrimSuffix(fmt.Sprintf("%s -%d react %d", c.Name, c.FullHP-c.HP, reading.Taken.React), " react 0")
	case roll.Kind == claim.Initiative:
		turn, _ := after.TurnOf(reading.Taken.Roan)
		return fmt.Sprint("initiative ", turn.Initiative.Value)
	}
	return fmt.Sprint("test ", roll.Total(roll.Sum))
}
