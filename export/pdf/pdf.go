// Package pdf prints a sheet: black on white, with boxes that take a pencil.
//
// Everything is laid out as columns of strips, one for each line, so that
// whatever does not fit flows on to the next page and nothing is cut.
package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"roan/export/manual"
	"roan/export/post"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/session"
)

// Paper is a size of page.
type Paper string

// The papers.
const (
	A4     Paper = "A4"
	Letter Paper = "Letter"
)

// ParsePaper reads a paper's name in any letter case.
func ParsePaper(name string) (Paper, error) {
	for _, paper := range []Paper{A4, Letter} {
		if strings.EqualFold(strings.TrimSpace(name), string(paper)) {
			return paper, nil
		}
	}
	return "", fmt.Errorf("%.20q is not a paper size: use a4 or letter", name)
}

// Options say what to print besides the sheet.
type Options struct {
	Reference []manual.Section
	Journal   []session.Entry
	PartyOnly bool // of a GM's file, leave out the fight and the notes
	Private   bool // private notes, lines of the backstory and entries of the journal
}

// File is a finished PDF.
type File struct {
	Data  []byte
	Pages int
	// Warnings name what could not be drawn, such as characters that no font has.
	Warnings []string
	// LeftOut counts what was private and is not printed, if anything.
	LeftOut string
}

// Press makes one PDF. It loads its fonts on another core, so it pays to make it before reading the sheet.
type Press struct{ ready chan *fonts }

// NewPress begins loading.
func NewPress(paper Paper) Press {
	p := Press{make(chan *fonts, 1)}
	go func() { p.ready <- newFonts(gofpdf.New("P", "pt", string(paper), "")) }()
	return p
}

// Render prints a sheet, or a blank one for pencil play if s is nil. It may be called once.
func (p Press) Render(s *sheet.Sheet, options Options) (File, error) {
	leftOut := ""
	if !options.Private && s != nil {
		s, options.Journal, leftOut = public(s, options.Journal)
	}
	title := "3DIE6 character sheet"
	if s != nil {
		title = s.Name
	}
	d := newDocument(<-p.ready, title)
	switch {
	case s == nil:
		roanPrinter{doc: d, sheet: &sheet.Sheet{}, blank: true}.front()
	case s.Kind == sheet.GM:
		d.table(s, options)
	default:
		roan := roanPrinter{doc: d, sheet: s}
		roan.front()
		roan.people(options.Private)
	}
	d.reference(options.Reference)
	d.journal(options.Journal)
	file, err := d.finish(title)
	file.LeftOut = leftOut
	return file, err
}

func (d *document) finish(title string) (File, error) {
	d.numberPages(title)
	var out bytes.Buffer
	pages := d.pdf.PageCount()
	if err := d.pdf.Output(&out); err != nil {
		return File{}, fmt.Errorf("the PDF could not be made: %w", err)
	}
	return File{Data: out.Bytes(), Pages: pages, Warnings: append(d.warnings, d.fonts.warnings()...)}, nil
}

// public takes what is private out of a sheet and its journal, and says how much that was.
func public(s *sheet.Sheet, journal []session.Entry) (*sheet.Sheet, []session.Entry, string) {
	entries, passages := session.Public(journal, s), s.PrivatePassages()+s.PrivateDescriptions()
	leftOut := []string{post.LeftOut(s.PrivateNotes(), passages, len(journal)-len(entries)), post.PartyLeftOut(&s.Party)}
	return s.Public(), entries, strings.Trim(strings.Join(leftOut, ", "), ", ")
}

// CanReplace refuses a path that holds anything but a PDF, so an export can never destroy a character.
func CanReplace(path string) error {
	if strings.EqualFold(filepath.Ext(path), library.Ext) {
		return errors.New("that is the name of a character file: give the PDF another")
	}
	file, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return disk.Cause(err)
	}
	defer func() { _ = file.Close() }()
	const magic = "%PDF-"
	start, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	if err != nil || len(start) > 0 && string(start) != magic {
		return errors.New("something other than a PDF has that name, and is not replaced")
	}
	return nil
}

// Save writes the PDF whole, or leaves the old one as it was.
func (f File) Save(path string) error {
	if err := CanReplace(path); err != nil {
		return err
	}
	return disk.Write(path, f.Data)
}
