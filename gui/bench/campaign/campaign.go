// Package campaign makes a library as months of play leave it, for benchmarks.
package campaign

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"time"

	"roan/export/post"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/paste/news"
	"roan/sheet/portrait"
	"roan/sheet/session"
	"roan/sheet/styled"
)

// Table is the name of the GM's file, whose party is 7 at the usual size.
const Table = "Table"

// Fill makes scale times the usual: 20 characters, of which Johann, the last opened,
// has a portrait, 50 items and notes, a note of 5,000 characters, a draft of 5,120, 1,000 journal entries
// and 10 earlier versions. A scale of 0 makes only the built-in example.
func Fill(lib library.Library, scale int, seed uint64) error {
	if err := lib.Make(); err != nil {
		return err
	}
	if scale == 0 {
		_, err := lib.Create("Johann", library.Example())
		return err
	}
	a := author{rand.New(rand.NewPCG(seed, 0))}
	for i := range 20*scale - 2 {
		other := library.Example()
		other.Name = fmt.Sprint("Wanderer ", i)
		if _, err := lib.Create(other.Name, other); err != nil {
			return err
		}
	}
	johann, err := a.johann(scale)
	if err != nil {
		return err
	}
	path, err := lib.Create(johann.Name, johann)
	if err != nil {
		return err
	}
	table, err := party(7 * scale)
	if err != nil {
		return err
	}
	_, err = lib.Create(Table, table)
	return errors.Join(err, a.play(lib, path, scale), lib.SavePreferences(library.Preferences{Recent: []string{path}}))
}

// party is a GM's file with the whole sheet of each of its Roans.
func party(size int) (sheet.Sheet, error) {
	table, roan := sheet.NewGM(Table), library.Example()
	for i := range size {
		name := fmt.Sprint("Pilgrim ", i)
		if i < len(players) {
			name = players[i]
		}
		outcome, err := table.Do(news.OfFile(&roan, name, time.Unix(0, 0)))
		if err != nil {
			return table, err
		}
		table = outcome.Sheet
	}
	return table, nil
}

func (a author) johann(scale int) (sheet.Sheet, error) {
	s := library.Example()
	s.Notes[0].Text = ""
	for len(s.Notes[0].Text) < 5000*scale {
		s.Notes[0].Text += a.words(20+a.IntN(150)) + "\n\n"
	}
	for len(s.Items) < 25*scale {
		s.Items = append(s.Items, sheet.Item{Power: sheet.Power{Name: a.words(2), Text: a.words(8)}, Count: 1})
	}
	for len(s.Notes) < 25*scale {
		s.Notes = append(s.Notes, sheet.Note{Title: a.words(3), Text: a.words(60)})
	}
	s.Encounter.Creatures = []sheet.Creature{{Name: "Colossus", ToHit: 3, HP: rules.MaxNumber, FullHP: rules.MaxNumber}}
	face := image.NewRGBA(image.Rect(0, 0, portrait.Side, portrait.Side))
	for i := range face.Pix {
		face.Pix[i] = uint8(i/4%portrait.Side/2+a.IntN(50)) | uint8(i%4/3*0xff)
	}
	jpeg, err := portrait.JPEG(face)
	s.Portrait.Image = string(jpeg)
	return s, err
}

func (a author) play(lib library.Library, path string, scale int) error {
	s, err := session.Open(lib, path, func() {})
	if err != nil {
		return err
	}
	for i := range 1000 * scale {
		faces := roller.Fair(a.IntN, rules.ThreeD6).Rolls[0].Faces
		throws, err := roller.Read(fmt.Sprintf("%02d:%02d, Today: Johann rolled %d using 3d6 with rolls of %s.", i/60%24, i%60, rules.Sum(faces), rules.List(faces)))
		if err != nil {
			return err
		}
		var action sheet.Action = sheet.SkillTest{Stat: rules.Stats[a.IntN(6)], Terms: sheet.Terms{TN: rules.Filled(9 + a.IntN(6))}, Throw: throws[0]}
		if i%10 == 0 {
			action = sheet.MeleeAttack{Target: "Colossus", Throw: throws[0]}
		}
		if _, err := s.Commit(action, func(outcome *sheet.Outcome) string { return post.Of(outcome, post.Options{StatusLine: true}).Markup() }); err != nil {
			return err
		}
	}
	for _, action := range a.draft(post.Limit / 10 * scale) {
		if _, err := s.Commit(action, func(*sheet.Outcome) string { return "" }); err != nil {
			return err
		}
	}
	return errors.Join(s.Flush(), keepVersions(lib, *s.Sheet(), 10*scale))
}

func keepVersions(lib library.Library, s sheet.Sheet, count int) error {
	for i := range count {
		s.Player = fmt.Sprint("Player ", i)
		version := history.VersionOf(s, history.DayOfPlay)
		version.Time = version.Time.Add(-time.Duration(i+1) * 20 * time.Hour)
		if err := history.Of(lib, s.ID).Keep(version); err != nil {
			return err
		}
	}
	return nil
}

// draft writes a post of some length: story on each side of an event.
func (a author) draft(length int) []sheet.Action {
	now := time.Now()
	write := func(outcome *sheet.Outcome) ([]styled.Block, bool) {
		return post.Of(outcome, post.Options{}).Blocks, false
	}
	attack := sheet.MeleeAttack{Target: "Colossus", Throw: roller.Fair(a.IntN, rules.ThreeD6)}
	return []sheet.Action{
		sheet.WriteProse{New: true, Text: a.story(length / 2), Now: now},
		sheet.Drafted{Action: attack, Write: write, At: sheet.AtEnd, Now: now},
		sheet.WriteProse{Index: 2, New: true, Text: a.story(length / 2), Now: now},
	}
}
