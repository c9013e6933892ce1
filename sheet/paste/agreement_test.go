package paste_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/paste"
	"roan/sheet/paste/news"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

// numbers is all that the rules track of a Roan, with its Identities by title.
func numbers(r *sheet.Roan, dead bool) string {
	lines := map[string]string{"": fmt.Sprintf("Mind Gap %d", r.MindGap)}
	if !dead {
		into := ""
		if r.Sleep.Into != sheet.NoSlot {
			into = r.Identity(r.Sleep.Into).Title
		}
		lines[""] += fmt.Sprintf(" of %d, %s, Lost %t, %+v, asleep %t %d %s, owes %v and %d", r.MindGapStart, r.Identity(r.Active).Title,
			r.Lost, r.Clock, r.Sleep.Asleep, r.Sleep.Hours, into, r.Targets(), len(r.Owing(rules.SleepLoss)))
	}
	for _, identity := range r.Identities {
		lines[identity.Title] = fmt.Sprint(identity.Scores, identity.Alive())
	}
	return fmt.Sprint(lines)
}

// game is a player and a GM who share nothing but the thread.
type game struct {
	t      *rapid.T
	player sheet.Sheet
	gm     *table
	past   []sheet.Past
	number int
	// unread is the GM's notices that the player has yet to paste.
	unread string
}

func (g *game) flag(label string) bool { return rapid.Bool().Draw(g.t, label) }

// post puts a post on the thread, in any of the ways that one can be, and the GM takes all of it.
func (g *game) post(p post.Post) {
	p.Private = rapid.IntRange(0, 7).Draw(g.t, "private") == 7
	text := p.Markup()
	if g.flag("shown") {
		text = sheettest.Shown(text)
	}
	if g.flag("prose") {
		text = "\"Three days in the Vast,\" he says. He takes 2 steps.\n\n" + text + "\nOOC: is that 'The Tower'"
	}
	g.number++
	g.t.Log(text)
	g.gm.read(message(g.number, "Johann", text))
	for _, reading := range g.gm.review.Rows[0].Readings {
		if reading.Weight == paste.Offer {
			g.t.Fatalf("the GM disputes it: %s", reading.Says)
		}
		for _, warning := range reading.Warnings {
			unread := strings.Contains(warning, "cannot tell") || strings.Contains(warning, "also names") || strings.Contains(warning, "attack another")
			if unread || strings.Contains(warning, "their sheet") && !strings.Contains(text, "the GM ") || strings.Contains(warning, "has DIS") {
				g.t.Fatalf("the GM questions it: %s", warning)
			}
		}
	}
	g.gm.answers.TickRow(&g.gm.review.Rows[0], true)
	g.t.Log(g.gm.take().rows())
}

func (g *game) play(action sheet.Action) {
	before := g.player
	outcome, err := before.Do(action)
	if err != nil || outcome.Incomplete() != nil {
		return
	}
	g.player = outcome.Sheet
	g.past = append(g.past, sheet.Past{Title: outcome.Title, Change: outcome.Change(&before)})
	switch {
	case outcome.Events != nil:
		g.post(post.Of(&outcome, post.Options{StatusLine: g.flag("status")}))
	case !reflect.DeepEqual(before.Roan, outcome.Roan): // an edit in place makes no post, so the player posts the sheet
		g.gm.do(sheet.SetSettings{Settings: g.player.Settings})
		plain := g.player // without the prose, which may hold private lines of its own
		plain.Backstory = ""
		for i := range plain.Identities {
			plain.Identities[i].Person = sheet.Person{}
		}
		g.post(post.Sheet(&plain))
	}
}

var awkwardTitles = []string{"The Vicious", "St. Agnes", "Hope to Come", "The Wolf's Own", "Żółć 日本語", "Salt & <Bone>", "A · B"}

func (g *game) act() {
	switch action := sheettest.Action(g.t, &g.player).(type) {
	case sheet.SetName, sheet.SetPlayer, sheet.PutNote:
	case sheet.SetTitle:
		action.Title = rapid.SampledFrom(awkwardTitles).Draw(g.t, "title") + fmt.Sprint(" ", action.Slot)
		g.play(action)
	case sheet.Correct:
		action.Reason = rapid.SampledFrom([]string{"", "my mistake (sorry): see #4; thanks"}).Draw(g.t, "reason")
		g.play(action)
	case sheet.AddCreature:
		action.Creature.Name = "Hound"
		g.play(action)
	case sheet.EditCreature:
	case sheet.PutItem:
		action.Item.Name, action.Item.Text = fmt.Sprint("Item ", g.number), ""
		g.play(action)
	case sheet.PutPower:
		action.Power.Name, action.Power.Text = fmt.Sprint("Power ", g.number), ""
		g.play(action)
	default:
		g.play(action)
	}
}

func (g *game) takeBack() {
	if len(g.past) > 0 {
		at := max(len(g.past)-rapid.IntRange(1, 3).Draw(g.t, "back"), 0)
		g.play(sheet.TakeBack{Event: g.past[at], Later: g.past[at+1:]})
	}
}

func (g *game) calledTest() {
	tn := rules.Filled(rapid.IntRange(6, 12).Draw(g.t, "T#"))
	if g.unread == "" {
		g.play(sheet.MindGapTest{Terms: sheet.Terms{TN: tn}, Throw: sheettest.Dice("1,2,4")})
	}
}

// rollsFirst rolls the last test that the GM asks for as an extra one, without the notice.
func (g *game) rollsFirst() {
	member := g.gm.member("Johann")
	if targets := member.Roan.Targets(); targets != nil {
		tn := rules.Filled(targets[len(targets)-1])
		g.play(sheet.MindGapTest{Terms: sheet.Terms{TN: tn}, Throw: sheettest.Dice("3,4,5")})
	}
}

// meanwhile is what a player may do before they take a notice.
var meanwhile = []sheet.Action{
	sheet.PassTime{Hours: 7, Place: rules.Vast}, sheet.PassTime{Hours: 30, Place: rules.Covered}, sheet.BeginSleep{Into: 2}, sheet.Interrupt{Hours: 2},
	sheet.FinishSleep{Heal: sheet.Spot{Slot: 1, Stat: rules.DUR}}, sheet.MindGapCheck{},
}

// lead passes time for the party. The player takes it from the notice, now or after a later one.
func (g *game) lead() {
	place := rapid.SampledFrom(rules.Places).Draw(g.t, "place")
	pass := sheet.PassPartyTime{Hours: rapid.IntRange(1, 60).Draw(g.t, "hours"), Place: place, Names: []string{"Johann"}, FirstTN: rules.FirstVastTN}
	notice, _ := g.gm.do(pass).Do(sheet.GiveNotice{})
	g.gm.Party.Untold = nil
	g.number++
	g.unread += message(g.number, "Narrator", sheettest.Shown(post.Of(&notice, post.Options{}).Markup()))
	if g.player.Following.Taken != nil && g.flag("later") {
		g.lead()
		return
	}
	if g.player.Following.Taken != nil && g.flag("plays on first") {
		g.play(rapid.SampledFrom(meanwhile).Draw(g.t, "meanwhile"))
	}
	switch rapid.IntRange(0, 4).Draw(g.t, "before pasting") {
	case 1:
		g.rollsFirst()
	case 2:
		if g.player.Following.Taken != nil {
			g.play(sheet.PassTime{Hours: pass.Hours, Place: pass.Place})
		}
	case 3:
		g.rollsFirst()
		if g.player.Following.Taken != nil {
			g.play(sheet.PassTime{Hours: pass.Hours, Place: pass.Place})
		}
	}
	notices, err := news.ReadNotices(g.unread, &g.player)
	if err != nil || len(notices.Passages) == 0 || notices.Fresh != 0 {
		g.t.Fatalf("%v: %+v in\n%s", err, notices, g.unread)
	}
	take := notices.Take()
	take.Passages = notices.Passages
	if g.player.Following.Taken == nil { // the player's own time was all before the GM's, and they know it
		take.InFull = true
	}
	if injuries := g.player.Injuries(); injuries != nil {
		take.Heal = injuries[0]
	}
	g.play(take)
	again, _ := news.ReadNotices(g.unread, &g.player)
	if again.Passages != nil {
		g.t.Fatalf("the time is offered again: %+v", again)
	}
	g.unread = ""
}

func TestAGMWhoReadsAPlayersPostsHasTheSameNumbers(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		g := &game{t: t, player: library.Example(), gm: party(t)}
		if g.flag("from the file") {
			file := news.OfFile(&g.player, "Johann", longAgo)
			g.gm.do(file)
		} else {
			g.post(post.Sheet(&g.player))
		}
		g.play(sheettest.Hound)
		for range 25 {
			rapid.SampledFrom([]func(){g.act, g.act, g.act, g.act, g.act, g.lead, g.takeBack, g.calledTest}).Draw(t, "step")()
			member, _ := g.gm.Party.Member("Johann")
			now := member.Now()
			if got, want := numbers(&now.Roan, now.Dead()), numbers(&g.player.Roan, g.player.Dead()); got != want {
				t.Fatalf("the GM has\n%s\nand the player\n%s", got, want)
			}
			if fighter, _ := g.gm.Encounter.Fighter("Johann"); fighter.MindGap != now.MindGap() {
				t.Fatalf("the fight has Mind Gap %s, and the party %s", fighter.MindGap, now.MindGap())
			}
			if g.player.Dead() {
				break
			}
		}
		saved, _, err := tomlfile.Decode(tomlfile.Encode(g.gm.Sheet))
		if err != nil || !reflect.DeepEqual(saved.Party.Members[0].Known, g.gm.Party.Members[0].Known) {
			t.Fatalf("the file gives back something else: %v", err)
		}
	})
}
