package files

import (
	"fmt"
	"path/filepath"
	"strings"

	"roan/export/manual"
	"roan/export/pdf"
	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// Printer makes PDFs of the open sheet, to keep or to print.
type Printer struct {
	desk      *desk.Desk
	printouts []string // temporary folders
}

// printing is what the player wants in a PDF.
type printing struct{ blank, reference, journal, private, partyOnly bool }

func (p *Printer) paper() pdf.Paper {
	if paper, err := pdf.ParsePaper(p.desk.Prefs.Paper); err == nil {
		return paper
	}
	return pdf.A4
}

// writePDF makes and saves a PDF without holding up the window.
func (p *Printer) writePDF(wanted printing, path string, done func()) {
	press, options := pdf.NewPress(p.paper()), pdf.Options{Private: wanted.private, PartyOnly: wanted.partyOnly}
	var printed *sheet.Sheet
	if !wanted.blank {
		printed = new(*p.desk.Sheet())
	}
	journal := p.desk.Session.Archive().Record()
	p.savePDF(path, done, func() (pdf.File, error) {
		var err error
		if wanted.journal && !wanted.blank {
			options.Journal, err = journal()
		}
		if wanted.reference && err == nil {
			options.Reference, err = manual.Read(p.desk.Docs, manual.Rules)
		}
		if err != nil {
			return pdf.File{}, err
		}
		return press.Render(printed, options)
	})
}

// savePDF calls render on another goroutine.
func (p *Printer) savePDF(path string, done func(), render func() (pdf.File, error)) {
	p.desk.OnDisk(func() func() {
		file, err := render()
		if err == nil {
			err = file.Save(path)
		}
		return func() {
			for _, warning := range file.Warnings {
				p.desk.Notices.Add("In the PDF, " + warning + ".")
			}
			if err != nil {
				p.desk.Refuse(tomlfile.Named(path, err))
				return
			}
			done()
			if file.LeftOut != "" {
				p.desk.Say("The PDF is ready, with " + file.LeftOut + ".")
			}
		}
	})
}

// Print prints the sheet as it usually is.
func (p *Printer) Print() { p.print(printing{}) }

// PrintParty prints a GM's party alone.
func (p *Printer) PrintParty() { p.print(printing{partyOnly: true}) }

// print opens the PDF in the system's viewer, which has the printer dialog.
func (p *Printer) print(wanted printing) {
	path, err := p.newPrintout(p.desk.Sheet().Name)
	if err != nil {
		p.desk.Refuse(fmt.Errorf("there is no room for a temporary file: %w", err))
		return
	}
	p.writePDF(wanted, path, func() {
		p.desk.Say("Opening the sheet in your PDF viewer. Print it from there.")
		launchFile(p.desk, path)
	})
}

// ExportDialog asks where to save a PDF.
func (p *Printer) ExportDialog() {
	var wanted printing
	names := map[bool]string{false: disk.Stem(p.desk.Session.Path()), true: "Blank sheet"}
	picker.Save(p.desk, picker.Saving{
		Title: "Export a PDF", Name: names[false], Ext: ".pdf", Folder: filepath.Dir(p.desk.Session.Path()),
		Options: func(suggest func(name string)) kit.Node {
			return kit.Column(8,
				p.paperChoice(),
				kit.Flow(12, kit.Check("Rules reference", &wanted.reference), kit.When(!wanted.blank, kit.Check("Journal", &wanted.journal)),
					kit.When(!wanted.blank, p.privateChoice(&wanted)),
					kit.Tick("A blank sheet, for pencil play", wanted.blank, func() {
						wanted.blank = !wanted.blank
						suggest(names[wanted.blank])
					})))
		},
		Extras: func() []kit.Node { return []kit.Node{parts.Link("Print instead", func() { p.print(wanted) })} },
		Write: func(path string, done func()) {
			p.ifPDFMayGo(path, func() { p.writePDF(wanted, path, done) })
		},
	})
}

// privateChoice is the tick for what a PDF leaves out, if there may be any such thing.
func (p *Printer) privateChoice(wanted *printing) kit.Node {
	var what []string
	if notes := p.desk.Sheet().PrivateNotes(); notes > 0 {
		what = append(what, rules.Count(notes, "private note"))
	}
	if p.desk.Sheet().PrivatePassages()+p.desk.Sheet().PrivateDescriptions() > 0 {
		what = append(what, "private lines")
	}
	if post.PartyLeftOut(&p.desk.Sheet().Party) != "" {
		what = append(what, "what is private of the party")
	}
	if wanted.journal {
		what = append(what, "private entries")
	}
	return kit.When(what != nil, parts.Named("Include what is private", kit.Check("Include "+strings.Join(what, " and "), &wanted.private)))
}

func (p *Printer) paperChoice() kit.Node {
	name := func(paper pdf.Paper) string { return string(paper) }
	return parts.Labelled("Paper", kit.Segments([]pdf.Paper{pdf.A4, pdf.Letter}, p.paper(), name, func(paper pdf.Paper) {
		p.desk.Prefs.Paper = string(paper)
		p.desk.SavePrefs()
	}))
}

// ifPDFMayGo calls write once the path is known to be free, or the player has agreed to replace the PDF there.
func (p *Printer) ifPDFMayGo(path string, write func()) {
	look := func() (bool, error) { return disk.Exists(path), tomlfile.Named(path, pdf.CanReplace(path)) }
	desk.Fetch(p.desk, look, func(taken bool) {
		if taken {
			p.desk.Confirm("Replace "+filepath.Base(path)+"?", "There is a PDF of that name in the folder already.", "Replace", write)
		} else {
			write()
		}
	})
}
