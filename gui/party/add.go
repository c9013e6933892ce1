package party

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/sheet"
	"roan/sheet/fromtext"
	"roan/sheet/paste/news"
)

// source is a file or a sheet that has been read, and is waiting for a name.
type source struct {
	name   string
	action func(name string) sheet.Action
}

func (p *Page) readFile(then func(source)) {
	picker.Character(p.desk, func(file *picker.Chosen) {
		then(source{file.Name, func(name string) sheet.Action { return news.OfFile(&file.Sheet, name, file.Saved) }})
	})
}

func (p *Page) readClipboard(then func(source)) {
	text, pasted := p.desk.Clipboard(), time.Now()
	desk.Fetch(p.desk, func() (source, error) {
		found, err := fromtext.Read(text)
		return source{found.Name, func(name string) sheet.Action { return news.OfSheet(&found, name, pasted) }}, err
	}, then)
}

func (p *Page) sourceLinks(then func(source)) []kit.Node {
	return []kit.Node{
		parts.Link("From their file…", func() { p.readFile(then) }),
		parts.Link("From a copied sheet", func() { p.readClipboard(then) }),
	}
}

// AddDialog adds a Roan by name, with whatever a file or a sheet says. One who is in the party already is brought up to date.
func (p *Page) AddDialog() {
	var (
		name string
		read source
	)
	action := func() (sheet.Action, error) {
		if read.action == nil || strings.TrimSpace(name) == "" {
			return sheet.AddMember{Name: name}, nil
		}
		return read.action(name), nil
	}
	dialog := &desk.Dialog{Title: "Add a Roan", Width: 500, Focus: "Name", OK: "Add"}
	dialog.Body = func() kit.Node {
		about := "A name is enough: the rest fills in from the thread. Of a file, only the numbers, powers and gear are read."
		_, after, _ := p.desk.Preview(action)
		if after != nil && read.action != nil {
			member, _ := after.Party.Member(name)
			about = news.Summary(&member)
			if _, known := p.party().Member(name); known {
				about += " It replaces what is known of " + member.Name() + "."
			}
		}
		links := p.sourceLinks(func(next source) { read, name = next, cmp.Or(strings.TrimSpace(name), next.name) })
		return kit.Column(parts.Gap, parts.TextField("Name", &name, "as it stands on their posts"), kit.Flow(4, links...), kit.AtLeast(34, parts.Aside(about)))
	}
	p.desk.OpenForm(dialog, action, p.links.TurnHere)
}

// SplitDialog makes a second file for some of the party.
func (p *Page) SplitDialog() {
	s := p.desk.Sheet()
	name, all, leave := "", s.Party.Names(), true
	var going []string
	second := func() (sheet.Sheet, error) {
		if strings.TrimSpace(name) == "" {
			return sheet.Sheet{}, errors.New("name the second file")
		}
		return p.desk.Sheet().Split(name, going)
	}
	dialog := &desk.Dialog{Title: "Split the party", Width: 500, Focus: "Name of the second file", OK: "Make the file"}
	dialog.Body = func() kit.Node {
		var ticks []kit.Node
		for _, member := range all {
			ticks = append(ticks, tick(member+" goes", kit.Short(member, 24), member, &going, all))
		}
		return kit.Column(parts.Gap,
			parts.Prose("The second file starts with all that is known of these Roans, and with this one's day, settings and favourites."),
			parts.TextField("Name of the second file", &name, ""), parts.Labelled("Who goes", kit.Flow(6, ticks...)),
			kit.Align(0, 0, kit.Check("Take them out of this file", &leave)))
	}
	dialog.Check = func() error {
		_, err := second()
		return err
	}
	dialog.Accept = func() {
		made, _ := second()
		p.createApart(made, dialog, leave)
	}
	p.desk.Open(dialog)
}

// createApart takes no one out of this file until the second is safely written.
func (p *Page) createApart(second sheet.Sheet, dialog *desk.Dialog, leave bool) {
	lib := p.desk.Library
	desk.Fetch(p.desk, func() (string, error) { return lib.Create(second.Name, second) }, func(path string) {
		var steps sheet.Steps
		for _, name := range second.Party.Names() {
			steps = append(steps, sheet.RemoveMember{Name: name})
		}
		p.desk.Close(dialog)
		if leave {
			p.desk.Do(steps)
		}
		p.links.Open(path)
	})
}
