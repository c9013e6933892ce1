package gui

import (
	"errors"
	"os"
	"path/filepath"

	"roan/export/manual"
	"roan/export/pdf"
	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// printing is what the player wants in a PDF.
type printing struct{ blank, reference, journal bool }

func (w *window) paper() pdf.Paper {
	if paper, err := pdf.ParsePaper(w.prefs.Paper); err == nil {
		return paper
	}
	return pdf.A4
}

// writePDF makes and saves a PDF without holding up the window.
func (w *window) writePDF(wanted printing, path string, done func()) {
	press, options := pdf.NewPress(w.paper()), pdf.Options{}
	var printed *sheet.Sheet
	if !wanted.blank {
		printed = new(*w.sheet())
	}
	journal := w.session.Record()
	w.file(func() func() {
		var (
			file pdf.File
			err  error
		)
		if wanted.journal && !wanted.blank {
			options.Journal, err = journal()
		}
		if wanted.reference && err == nil {
			options.Reference, err = manual.Read(w.docs, manual.Rules)
		}
		if err == nil {
			file, err = press.Render(printed, options)
		}
		if err == nil {
			err = file.Save(path)
		}
		return func() {
			for _, warning := range file.Warnings {
				w.notify("In the PDF, " + warning + ".")
			}
			if err != nil {
				w.refuse(tomlfile.Named(path, err))
			} else {
				done()
			}
		}
	})
}

// print opens the PDF in the system's viewer, which has the printer dialog.
func (w *window) print(wanted printing) {
	folder, err := os.MkdirTemp("", "roan-")
	if err != nil {
		w.refuse(errors.New("there is no room for a temporary file: " + disk.Cause(err).Error()))
		return
	}
	path := filepath.Join(folder, disk.SafeName(w.sheet().Name)+".pdf")
	w.writePDF(wanted, path, func() {
		w.say("Opening the sheet in your PDF viewer. Print it from there.")
		w.launchFile(path)
	})
}

func (w *window) exportDialog() {
	var wanted printing
	w.saveDialog(saving{
		title: "Export a PDF", name: disk.Stem(w.session.Path()), ext: ".pdf", folder: filepath.Dir(w.session.Path()),
		options: func() kit.Node {
			return kit.Column(8,
				labelled("Paper", kit.Segments([]pdf.Paper{pdf.A4, pdf.Letter}, w.paper(), func(paper pdf.Paper) string { return string(paper) }, func(paper pdf.Paper) {
					w.prefs.Paper = string(paper)
					w.savePrefs()
				})),
				kit.Row(12, kit.Check("Rules reference", &wanted.reference), kit.When(!wanted.blank, kit.Check("Journal", &wanted.journal)),
					kit.Check("A blank sheet, for pencil play", &wanted.blank)))
		},
		extras: func() []kit.Node { return []kit.Node{link("Print instead", func() { w.print(wanted) })} },
		write: func(w *window, path string, done func()) {
			write := func() { w.writePDF(wanted, path, done) }
			fetch(w, func() (bool, error) { return disk.Exists(path), tomlfile.Named(path, pdf.CanReplace(path)) }, func(taken bool) {
				if taken {
					w.confirm("Replace "+filepath.Base(path)+"?", "There is a PDF of that name in the folder already.", "Replace", write)
				} else {
					write()
				}
			})
		},
	})
}
