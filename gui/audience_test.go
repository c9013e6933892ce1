package gui

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	commandline "roan/export/command"
	"roan/sheet"
)

// audience is all that others have been given to read, by the name of the output.
type audience map[string]string

// The forum's own hiding, written apart from Roan's reader of it.
var forumHides = regexp.MustCompile(`(?s)\[(Private to|Secret to|Language) [^\]]*\]|<spoiler>.*?</spoiler>`)

func (a audience) post(output, code string) {
	a[output] += forumHides.ReplaceAllString(code, "") + "\n"
}

// pdf takes a PDF's words, its title and its file's name.
func (a audience) pdf(t testing.TB, output, path string) {
	t.Helper()
	text, err := exec.Command("pdftotext", "-htmlmeta", path, "-").Output()
	if err != nil {
		t.Fatal(output, err)
	}
	a[output] += filepath.Base(path) + " " + strings.Join(strings.Fields(string(text)), " ")
	must(t, os.Remove(path))
}

func (p *player) onlyPDF(pattern string) string {
	p.t.Helper()
	p.settle()
	paths, _ := filepath.Glob(pattern)
	if len(paths) != 1 {
		p.t.Fatalf("%s is %v: %s", pattern, paths, p.screen())
	}
	return paths[0]
}

// publish makes every output with its default choices. The PDFs come twice, since copying ends the draft.
func (p *player) publish(a audience) {
	p.t.Helper()
	p.publishPDFs(a)
	p.publishCommands(a)
	p.copyEachAgain(a)
	p.publishCopies(a)
	p.publishPDFs(a)
}

func (p *player) isGM() bool { return p.desk.Sheet().Kind == sheet.GM }

func (p *player) publishCopies(a audience) {
	entries := []string{"Copy sheet", "Copy bio"}
	if p.isGM() {
		entries = []string{"Copy round post", "Copy notice", "Copy the party"}
	}
	for _, entry := range entries {
		p.menu(entry)
		a.post(entry, p.clipboard())
	}
	if p.isGM() {
		p.menu("Table settings")
		p.tap("Copy as a post")
		a.post("the settings", p.clipboard())
	}
	p.desk.CopyPost()
	a.post(theCopiedPost, p.clipboard())
	p.copyEachAgain(a)
}

func (p *player) copyEachAgain(a audience) {
	p.press(fyne.KeyEscape)
	p.tap("Journal tab")
	p.settle()
	for _, entry := range p.desk.Session.Journal().Entries() {
		if entry.Post != "" {
			p.tap(fmt.Sprint("Entry ", entry.ID), "Copy post again")
			a.post(copyAgain, p.clipboard())
		}
	}
}

const (
	theCopiedPost = "the copied post"
	copyAgain     = "Copy again from the journal"
	theStory      = "the story"
)

func (p *player) publishPDFs(a audience) {
	p.settle()
	beside := filepath.Join(filepath.Dir(p.desk.Session.Path()), "*.pdf")
	p.menu("Export PDF")
	p.tap("Journal")
	p.enter()
	a.pdf(p.t, "Export PDF with the journal", p.onlyPDF(beside))
	if !p.desk.Sheet().Last.Blank() {
		p.menu("Save the story")
		p.enter()
		a.pdf(p.t, theStory, p.onlyPDF(beside))
	}
	p.menu("Print")
	a.pdf(p.t, "Print", p.onlyPDF(filepath.Join(os.TempDir(), "*", "*.pdf")))
}

func (p *player) publishCommands(a audience) {
	p.settle()
	path := p.desk.Session.Path()
	commands := []string{"show", "show --bio", "post initiative --dice 4 --status", "pdf --journal"}
	if p.isGM() {
		commands = []string{"show", "show --party", "pdf --party", "pdf --journal"}
	}
	for _, line := range commands {
		words := strings.Fields(line)
		var out, complaints bytes.Buffer
		code := commandline.Line{Out: &out, Err: &complaints}.Run(append([]string{words[0], path}, words[1:]...))
		if code != 0 {
			p.t.Fatal(line, &complaints)
		}
		if words[0] == "pdf" {
			a.pdf(p.t, "roan "+line, strings.TrimSpace(out.String()))
		} else {
			a.post("roan "+line, out.String())
		}
	}
}

// ownEyes is all that the owner can read: the sheet and the journal.
func (p *player) ownEyes() string {
	p.settle()
	file, err := os.ReadFile(p.desk.Session.Path())
	must(p.t, err)
	return fmt.Sprint(string(file), p.desk.Session.Journal().Entries())
}

// watched readies a player for publish.
func watched(t *testing.T, p *player) *player {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("needs Poppler's pdftotext, which make test installs")
	}
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	t.Setenv("ROAN_LIBRARY", string(p.desk.Library))
	p.desk.Prefs.StatusLine = true
	return p
}
