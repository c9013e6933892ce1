// Package paste turns what a GM or player copies from the forum into rows to
// take: one for each message that is new, with what was read in it.
//
// Read does the work that depends only on the text. Review weighs the messages
// against a sheet, in order, and is called again whenever an answer or the sheet changes.
package paste

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/paste/news"
	"roan/sheet/paste/statblock"
	"roan/sheet/thread"
)

// Page is a pasted text, cut into messages and read.
type Page struct{ messages []*Message }

// Message is a message with what it holds.
type Message struct {
	thread.Message

	Origin sheet.Origin
	Rolls  []claim.Roll

	version string
	news    *news.Post
	body    string   // the author's own public words
	cutOff  bool     // it is the end of a message whose header was not copied
	done    []string // the parts of a fragment that have been taken
	notice
	blocks []statblock.Block
}

var errNothing = errors.New(`there is no message, stat block ("To-Hit: 3+") or roll in the pasted text`)

// Read cuts text into messages and reads each. It uses the sheet only to know names, and takes time linear in the text.
func Read(text string, s *sheet.Sheet) (*Page, error) {
	names := append(s.Party.Names(), s.Name)
	for _, fighter := range s.Encounter.Roans {
		names = append(names, fighter.Name)
	}
	cut, err := thread.Cut(text, names...)
	if err != nil {
		return nil, err
	}
	creatures := map[string]bool{}
	for _, creature := range s.Encounter.Creatures {
		creatures[tidy.Fold(creature.Name)] = true
	}
	page, met := &Page{}, map[string]bool{}
	for _, one := range cut {
		m, err := readMessage(one, creatures)
		if err != nil {
			return nil, err
		}
		m.cutOff = m.Fragment() && len(cut) > 1
		if !met[m.version] && (!m.Fragment() || m.holdsAnything()) {
			page.messages = append(page.messages, m)
		}
		met[m.version] = true
	}
	if page.messages == nil {
		return nil, errNothing
	}
	return page, nil
}

// readMessage adds the creatures that it finds to those that are known.
func readMessage(cut thread.Message, creatures map[string]bool) (*Message, error) {
	m := &Message{Message: cut, version: cut.Version(), body: cut.Body(), Rolls: claim.Read(cut)}
	m.Origin = sheet.Origin{Message: cut.Key(), Thread: cut.Thread(), Number: cut.Number}
	m.news = news.Read(cut)
	m.Rolls = m.news.TrueRolls(m.Rolls)
	if !m.ByPlayer() {
		m.notice = readNotice(cut)
		for _, roll := range m.Rolls {
			m.lines[roll.First], m.lines[roll.Last] = true, true
		}
		known := func(name string) bool { return creatures[tidy.Fold(unremarked(name))] }
		m.blocks = statblock.Read(cut, func(line int) bool { return m.lines[line] }, known)
		if len(m.blocks) > sheet.MaxCombatants {
			return nil, errTooMany
		}
		m.blocks = slices.DeleteFunc(m.blocks, func(b statblock.Block) bool { return !known(b.Name) && !m.isCreature(b) })
	}
	if len(m.Rolls) > claim.MaxRolls {
		return nil, errTooMany
	}
	for _, block := range m.blocks {
		creatures[tidy.Fold(block.Name)] = block.Name != ""
	}
	return m, nil
}

var errTooMany = fmt.Errorf("one message holds too many blocks and rolls, over the limit of %d", sheet.MaxCombatants)

func (m *Message) hasSheet() bool {
	_, has := m.news.SheetOf()
	return has
}

func (m *Message) holdsAnything() bool {
	return len(m.Rolls)+len(m.blocks)+len(m.rounds)+len(m.dead) > 0 || m.news.Speakers() != nil || m.hasSheet()
}

// isCreature tells a new creature's block from the numbers of a player's sheet or attack.
func (m *Message) isCreature(block statblock.Block) bool {
	targets := block.ToHit.Filled && block.ToDefend.Filled
	mayBePlayers := claim.Untitled(block.Name) != block.Name || m.isSheet || m.Rolls != nil || !m.Fragment() && !m.ByGM()
	if mayBePlayers {
		return targets && block.HP.Filled && (!m.isSheet || m.ByGM())
	}
	return targets || block.HP.Filled || block.ToHit.Filled && block.Damage.Filled
}

// unremarked is a name without a remark after it: "Hound (wounded)".
func unremarked(name string) string {
	name, _, _ = strings.Cut(name, " (")
	return strings.TrimSuffix(name, ":")
}

// FirstBlock finds the first stat block of a text.
func FirstBlock(text string, s *sheet.Sheet) (statblock.Block, error) {
	page, err := Read(text, s)
	if err != nil {
		return statblock.Block{}, err
	}
	for _, m := range page.messages {
		if len(m.blocks) > 0 {
			return m.blocks[0], nil
		}
	}
	return statblock.Block{}, errors.New("there is no stat block on the clipboard")
}

// Without is the page once a review of it has been taken. A fragment has no
// header to remember it by, so it stays only if something in it still waits.
func (p *Page) Without(taken *Review) *Page {
	rest := &Page{messages: slices.Clone(p.messages)}
	if first := &taken.Rows[0]; first.Fragment() {
		left := *rest.messages[0]
		left.done = slices.Clone(left.done)
		for _, reading := range first.Readings {
			if reading.Ticked || reading.Weight != Usual {
				left.done = append(left.done, reading.Part)
			}
		}
		rest.messages[0] = &left
		if !first.Waits() {
			rest.messages = rest.messages[1:]
		}
	}
	return rest
}
