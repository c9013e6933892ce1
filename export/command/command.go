// Package command is Roan's command line: show, pdf and post. It needs no
// display and never changes a character file.
package command

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"roan/export/post"
	"roan/export/typeset"
	"roan/sheet"
	"roan/sheet/tomlfile"
)

const usage = `Roan is a character sheet for 3DIE6, played by post on RPoL.

  roan [FILE...]                  open the window
  roan show FILE [--bio] [--notes]
                                  the sheet, or the two bio lines, as RPoL text
  roan pdf FILE [-o OUT] [--paper a4|letter] [--rules] [--journal] [--notes]
  roan show|pdf FILE --party      the party of a GM's file, alone
  roan pdf --blank [-o OUT]       a sheet for pencil play
  roan post FILE skill STAT [--tn N] [--dis]
  roan post FILE melee|ranged [--target NAME --to-hit N --to-defend N --damage N --shoots]
                                  also --weapon NAME|none, --hp N, --on STAT,
                                  and for melee --defend-only
  roan post FILE initiative|mindgap
  roan --version | --help

A post takes its roller line on standard input, or --dice 3,2,6, or --roll.
Also --mod N, --pick N (of several rolls), --use NAME (a bonus to call on),
--status and --private. Private notes and journal entries need --notes.
No command changes a character file.
`

// Line is one run of the program.
type Line struct {
	Version  string
	Docs     fs.FS
	In       io.Reader
	Out, Err io.Writer
	// Window opens the given files, or the last used.
	Window func(files []string) error
}

// usageError is a fault in the arguments themselves.
type usageError struct{ error }

// Run carries out the arguments, and returns the exit code: 1 for a problem, 2 for wrong usage.
func (l Line) Run(args []string) int {
	err := l.dispatch(args)
	if errors.Is(err, pflag.ErrHelp) {
		err = l.print(strings.TrimSpace(usage))
	}
	if err == nil {
		return 0
	}
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		l.warn(err.Error() + " (see roan --help)")
		return 2
	}
	l.warn(err.Error())
	return 1
}

func (l Line) dispatch(args []string) error {
	if len(args) > 0 {
		switch strings.ToLower(args[0]) {
		case "show":
			return l.show(args[1:])
		case "pdf":
			return l.pdf(args[1:])
		case "post":
			return l.post(args[1:])
		case "help":
			return pflag.ErrHelp
		}
	}
	flags := newFlags()
	version := flags.Bool("version", false, "")
	if err := parse(flags, args); err != nil {
		return err
	}
	if *version {
		return l.print("roan " + l.Version)
	}
	return l.Window(flags.Args())
}

func newFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("roan", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

func parse(flags *pflag.FlagSet, args []string) error {
	err := flags.Parse(args)
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return err
	}
	return usageError{err}
}

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func (l Line) print(text string) error {
	_, err := fmt.Fprintln(l.Out, text)
	return err
}

// warn writes one line, whatever the names in it hold.
func (l Line) warn(message string) {
	_, _ = fmt.Fprintln(l.Err, "roan:", strings.ReplaceAll(typeset.Printable(message), "\n", " "))
}

func (l Line) sayLeftOut(leftOut string) {
	if leftOut != "" {
		l.warn(leftOut + " (--notes includes what is private)")
	}
}

func (l Line) load(path string) (sheet.Sheet, error) {
	s, warnings, err := tomlfile.Load(path)
	for _, warning := range warnings {
		l.warn("warning: " + filepath.Base(path) + ": " + warning)
	}
	return s, err
}

func (l Line) show(args []string) error {
	flags := newFlags()
	bio, notes := flags.Bool("bio", false, ""), flags.Bool("notes", false, "")
	party := flags.Bool("party", false, "")
	if err := parse(flags, args); err != nil {
		return err
	}
	if *bio && *party {
		return misuse("give --bio or --party, not both")
	}
	if flags.NArg() != 1 {
		return misuse("show takes one character file")
	}
	s, err := l.load(flags.Arg(0))
	switch {
	case err != nil:
		return err
	case *bio && s.Kind == sheet.GM:
		return s.CanAct()
	case *party && s.Kind != sheet.GM:
		return errNoParty
	case *party:
		if !*notes {
			l.sayLeftOut(post.PartyLeftOut(&s.Party))
		}
		return l.printParts(post.Party(&s, *notes))
	case *bio:
		return l.print(post.Bio(&s.Roan))
	}
	if *notes {
		return l.printParts(post.WholeSheet(&s))
	}
	l.sayLeftOut(post.SheetLeftOut(&s))
	return l.printParts(post.Sheet(&s))
}

var errNoParty = errors.New("that is a character's file: only a GM's has a party")

func (l Line) printParts(p post.Post) error {
	parts := p.Parts()
	if len(parts) > 1 {
		for i := range parts {
			parts[i] = fmt.Sprintf("----- Part %d of %d -----\n%s", i+1, len(parts), parts[i])
		}
	}
	return l.print(strings.Join(parts, "\n\n"))
}
