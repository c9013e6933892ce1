package gui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"roan/export/post"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/paste/news"
	"roan/sheet/session"
)

// secret is a private place, and the words that only it holds.
type secret struct {
	place string
	words []string
	hide  func(p *player, word string)
	// allowed are the outputs that are meant to have the words.
	allowed []string
}

func one(word string) []string { return []string{word} }

func privately(word string) string { return "Plain [Private to GM: " + word + "] words." }

func spoiler(word string) string { return "Plain <spoiler>" + word + "</spoiler> words." }

func (p *player) does(actions ...sheet.Action) {
	p.t.Helper()
	for _, action := range actions {
		if !p.desk.Do(action) {
			p.t.Fatalf("%T: %s", action, p.screen())
		}
	}
}

func (p *player) prose(text string) {
	p.does(sheet.WriteProse{Index: len(p.desk.Sheet().Draft.Parts), New: true, Text: text, Now: time.Now()})
}

func (p *player) corrects(reason string) {
	correct := p.desk.Sheet().Correction()
	correct.MindGap, correct.Reason = 3, reason
	p.does(correct)
}

func (p *player) hidesNewestPart() {
	draft := p.desk.Sheet().Draft
	mark := draft.Marks(len(draft.Parts) - 1)
	mark.To = sheet.TheGM
	p.does(mark)
}

func (p *player) takesBack(title string) {
	p.t.Helper()
	p.settle()
	journal := p.desk.Session.Journal()
	at := slices.IndexFunc(journal.Entries(), func(entry session.Entry) bool { return entry.Title == title })
	if at < 0 {
		p.t.Fatal("no entry is", title, journal.Entries())
	}
	back, err := journal.TakeBack(journal.Entries()[at].ID, p.desk.Sheet())
	must(p.t, err)
	p.does(back)
}

func (p *player) rollsSecretly(reason string) {
	p.meetHound()
	p.pasteText("Secret Roll: Johann rolled 11 using 3d6 with rolls of 3,2,6. " + reason + ".")
	p.tap("On INT")
}

var playersSecrets = []secret{
	{place: "a note", words: one("Aardvark"), hide: func(p *player, word string) {
		p.does(sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Title: word, Text: word}})
		p.menu("Undo")
		p.menu("Redo")
	}},
	{place: "a private line in a note on the sheet", words: one("Badger"), hide: func(p *player, word string) {
		p.does(sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Title: "Kin", Text: privately(word), OnSheet: true}})
	}},
	{place: "the draft and the last post", words: one("Civet"), allowed: []string{theCopiedPost, copyAgain, theStory}, hide: func(p *player, word string) {
		p.prose(word)
		p.desk.CopyPost()
		p.prose(word)
	}},
	{place: "a private part", words: one("Dingo"), hide: func(p *player, word string) {
		p.menu("Write")
		p.writes("Open.")
		p.menu("Private to the GM")
		p.writes("] " + word)
	}},
	{place: "an OOC part", words: one("Eland"), allowed: []string{theCopiedPost, copyAgain}, hide: func(p *player, word string) {
		p.menu("Write")
		p.menu("Out of character")
		p.writes(word)
	}},
	{place: "hidden prose", words: one("Ferret"), hide: func(p *player, word string) {
		p.prose(privately(word) + spoiler(word) + "[Secret to Mara: left open\n\n" + word)
	}},
	{place: "a backstory and a look", words: one("Gecko"), hide: func(p *player, word string) {
		p.does(sheet.Describe{Topic: sheet.Backstory, Text: privately(word)}, sheet.Describe{Slot: 1, Topic: sheet.Look, Text: spoiler(word)})
	}},
	{place: "a power's text", words: one("Heron"), hide: func(p *player, word string) {
		p.does(sheet.PutPower{Slot: 1, Index: 0, Power: sheet.Power{Name: "Mist", Text: privately(word)}}, sheet.UsePower{Source: sheet.Source{Slot: 1}})
	}},
	{place: "an item's text", words: one("Ibex"), hide: func(p *player, word string) {
		p.does(sheet.PutItem{Index: sheet.Add, Item: sheet.Item{Power: sheet.Power{Name: "Locket", Text: spoiler(word)}, Count: 1}})
	}},
	{place: "a Secret Roll, undone, redone and taken back", words: []string{"Jackal", "Melee", "Taken back"}, hide: func(p *player, word string) {
		p.rollsSecretly(word)
		p.menu("Apply and copy")
		p.menu("Undo")
		p.menu("Redo")
		p.takesBack("Melee")
		p.menu("Undo")
		p.menu("Redo")
	}},
	{place: "a Secret Roll added to the last post", words: []string{"Koala", "Melee"}, hide: func(p *player, word string) {
		p.prose("Open.")
		p.desk.CopyPost()
		p.rollsSecretly(word)
		p.tap("Add to the last post", "Apply and copy")
	}},
	{place: "an event made private on its card, and taken back", words: []string{"Lemur", "Taken back", "7 to 3"}, hide: func(p *player, word string) {
		p.corrects(word)
		p.hidesNewestPart()
		p.takesBack("Correct the sheet")
	}},
	{place: "an event made private and then left out", words: one("Llama"), hide: func(p *player, word string) {
		p.prose("Open.")
		p.corrects(word)
		p.hidesNewestPart()
		mark := p.desk.Sheet().Draft.Marks(1)
		mark.LeftOut = true
		p.does(mark)
	}},
	{place: "what was posted under the Private tick", words: []string{"Marmot", "Taken back"}, hide: func(p *player, word string) {
		p.desk.Session.SetPrivate(true)
		p.prose(word)
		p.corrects(word)
		p.desk.CopyPost()
		p.desk.Session.SetPrivate(false)
		p.takesBack("Correct the sheet")
		p.does(sheet.ReopenPost{})
	}},
	{place: "an event from before the Private tick", words: one("Mole"), hide: func(p *player, word string) {
		p.corrects(word)
		p.desk.Session.SetPrivate(true)
	}},
	{place: "what was edited under the Private tick", words: one("Newt"), hide: func(p *player, word string) {
		p.desk.Session.SetPrivate(true)
		p.does(sheet.PutItem{Index: sheet.Add, Item: sheet.Item{Power: sheet.Power{Name: word}, Count: 1}})
		p.menu("Undo")
		p.desk.Session.SetPrivate(false)
	}},
	{place: "a correction's reason", words: one("Ocelot"), hide: func(p *player, word string) { p.corrects(privately(word)) }},
	{place: "hidden text in a pasted stat block", words: one("Puffin"), hide: func(p *player, word string) {
		p.menu("Paste a stat block")
		p.pasteText(statBlock("Hound", privately(word)))
		p.enter()
	}},
}

func statBlock(name, description string) string {
	return name + "\n" + description + "\nTo-Hit: 3+\nTo-Defend: 4+\nHit Points: 9\nDamage: 2"
}

func (p *player) brings(creature sheet.Creature) {
	creature.ToHit, creature.ToDefend, creature.Damage, creature.HP, creature.FullHP = 3, 4, 2, 9, 9
	p.does(sheet.AddCreature{Creature: creature, Count: 1})
}

func (p *player) strikes(creature string, damage int, hidden bool) {
	p.does(sheet.Strike{Taken: sheet.Taken{
		Origin: sheet.Origin{Message: creature}, Kind: sheet.TookAttack, Round: 1, Roan: "Mara", Creature: creature,
		Attacked: true, Hit: true, Damage: damage, React: 5, Secret: hidden,
	}})
}

func (p *player) recaps() {
	p.does(sheet.SetRecap{Recap: true})
	p.menu("Next round")
}

var gmsSecrets = []secret{
	{place: "the GM's notes", words: one("Quail"), hide: func(p *player, word string) {
		p.does(sheet.SetGMNotes{Notes: word}, sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Title: word, Text: word}})
	}},
	{place: "a creature's note and description", words: one("Raven"), hide: func(p *player, word string) {
		p.brings(sheet.Creature{Name: "Hound", Note: word, Description: privately(word), Condition: spoiler(word)})
	}},
	{place: "a hidden creature, killed", words: one("Stoat"), hide: func(p *player, word string) {
		p.brings(sheet.Creature{Name: word, Hidden: true})
		p.strikes(word, 9, false)
		p.recaps()
	}},
	{place: "a creature hidden later, and a blow to it taken back", words: one("Tapir"), hide: func(p *player, word string) {
		p.brings(sheet.Creature{Name: word})
		p.strikes(word, 2, false)
		creature, _ := p.desk.Sheet().Encounter.Creature(word)
		creature.Hidden = true
		p.does(sheet.EditCreature{Name: word, Creature: creature})
		p.takesBack("Attack")
	}},
	{place: "a hidden attack, taken back", words: []string{"Mara fights", "Taken back"}, hide: func(p *player, _ string) {
		p.brings(sheet.Creature{Name: "Hound"})
		p.strikes("Hound", 2, true)
		p.takesBack("Attack")
		p.recaps()
	}},
	{place: "a favourite", words: one("Urchin"), hide: func(p *player, word string) {
		p.does(sheet.PutFavourite{Index: sheet.Add, Creature: sheet.Creature{Name: word, ToHit: 3, ToDefend: 3, HP: 3, FullHP: 3}})
	}},
	{place: "a pasted stat block", words: []string{"Vole", "Wombat"}, hide: func(p *player, word string) {
		p.tap("Encounter tab")
		p.pasteText(statBlock("Hound", spoiler(word)) + "\n\n[Private to GM: " + statBlock("Wombat", "Lurks.") + "]")
		p.enter()
	}},
	{place: "a member's note, and after a split", words: one("Xerus"), hide: func(p *player, word string) {
		p.tap("Party: Mara")
		p.fill("Your note", word)
		p.enter()
		p.does(sheet.AddMember{Name: "Sefa"})
		p.menu("Split the party")
		p.fill("Name of the second file", "The Towers")
		p.tap("Mara goes")
		p.enter()
	}},
	{place: "a player's file", words: one("Yak"), hide: func(p *player, word string) {
		johann := library.Example()
		johann.Notes = []sheet.Note{{Title: word, Text: word}}
		johann.Draft.Parts = []sheet.DraftPart{{Text: word}}
		johann.Backstory, johann.Items[0].Text = word, privately(word)
		p.does(news.OfFile(&johann, "Johann", time.Now()))
	}},
	{place: "a sheet posted in private", words: one("Zebu"), hide: func(p *player, word string) {
		johann := library.Example()
		johann.Identities[0].Title = word
		p.pasteText("[Private to GM: " + post.Sheet(&johann).Markup() + "]")
		p.enter()
		p.passTime("1", "")
	}},
}

func TestNoSecretReachesAnyOutput(t *testing.T) {
	for _, secret := range playersSecrets {
		t.Run(secret.place, func(t *testing.T) { secret.isKeptBy(t, watched(t, newPlayer(t))) })
	}
	for _, secret := range gmsSecrets {
		t.Run(secret.place, func(t *testing.T) { secret.isKeptBy(t, watched(t, leading(t, "Mara"))) })
	}
}

func (s secret) isKeptBy(t *testing.T, p *player) {
	s.hide(p, s.words[0])
	p.holds("what its owner reads", p.ownEyes(), s.words)
	p.desk.App.Clipboard().SetContent("") // a paste is no output
	seen := audience{}
	p.publish(seen)
	for output, text := range seen {
		for _, word := range s.words {
			if strings.Contains(text, word) && !slices.Contains(s.allowed, output) {
				t.Errorf("%q is in %s", word, output)
			}
		}
	}
}
