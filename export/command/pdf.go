package command

import (
	"cmp"
	"path/filepath"
	"strings"

	"roan/export/manual"
	"roan/export/pdf"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/tomlfile"
)

func (l Line) pdf(args []string) error {
	flags := newFlags()
	var (
		out       = flags.StringP("output", "o", "", "")
		paper     = flags.String("paper", string(pdf.A4), "")
		blank     = flags.Bool("blank", false, "")
		reference = flags.Bool("rules", false, "")
		notes     = flags.Bool("notes", false, "")
		party     = flags.Bool("party", false, "")
		journal   = flags.Bool("journal", false, "")
	)
	err := parse(flags, args)
	switch {
	case err != nil:
		return err
	case *blank && (flags.NArg() > 0 || *journal || *party):
		return misuse("a blank sheet takes no character file and has no journal or party")
	case !*blank && flags.NArg() != 1:
		return misuse("pdf takes one character file, or --blank")
	}
	size, err := pdf.ParsePaper(*paper)
	if err != nil {
		return usageError{err}
	}
	press, options := pdf.NewPress(size), pdf.Options{Private: *notes, PartyOnly: *party}
	if *reference {
		options.Reference, err = manual.Read(l.Docs, manual.Rules)
		if err != nil {
			return err
		}
	}
	var printed *sheet.Sheet
	path := cmp.Or(flags.Arg(0), "Blank sheet")
	if !*blank {
		s, err := l.load(path)
		if err != nil {
			return err
		}
		if *party && s.Kind != sheet.GM {
			return errNoParty
		}
		printed = &s
	}
	if *journal {
		options.Journal, err = l.journalOf(path)
		if err != nil {
			return err
		}
	}
	file, err := press.Render(printed, options)
	if err != nil {
		return err
	}
	if err := l.deliver(file, cmp.Or(*out, strings.TrimSuffix(path, filepath.Ext(path))+".pdf")); err != nil {
		return err
	}
	l.sayLeftOut(file.LeftOut)
	return nil
}

func (l Line) journalOf(path string) ([]session.Entry, error) {
	lib, err := library.Default()
	if err != nil {
		return nil, err
	}
	journal, err := session.ReadJournal(lib, path)
	if err != nil || len(journal.Entries()) == 0 {
		if err == nil {
			l.warn("warning: " + filepath.Base(path) + " has no journal yet")
		}
		return nil, err
	}
	return journal.Record(), nil
}

func (l Line) deliver(file pdf.File, out string) error {
	for _, warning := range file.Warnings {
		l.warn("warning: " + warning)
	}
	if out == "-" {
		_, err := l.Out.Write(file.Data)
		return err
	}
	if err := file.Save(out); err != nil {
		return tomlfile.Named(out, err)
	}
	return l.print(out)
}
