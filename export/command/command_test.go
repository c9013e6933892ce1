package command

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"roan/sheet/sheettest"
)

// run carries out a command line in which FILE is the example, and checks that the file is untouched.
func run(t *testing.T, in, args string) (out, errs string, code int) {
	t.Helper()
	example := sheettest.Read(t, "../../sheet/library/example.toml")
	path := sheettest.Write(t, t.TempDir(), "johann.toml", example)
	t.Setenv("ROAN_LIBRARY", t.TempDir())
	words := strings.Fields(args)
	for i := range words {
		words[i] = strings.NewReplacer("FILE", path, "_", " ").Replace(words[i])
	}
	var stdout, stderr strings.Builder
	code = Line{Version: "1.2.3", Docs: os.DirFS("../.."), In: strings.NewReader(in), Out: &stdout, Err: &stderr}.Run(words)
	if sheettest.Read(t, path) != example {
		t.Errorf("%s changed the file", args)
	}
	return stdout.String(), stderr.String(), code
}

const twoLines = "11:20, Today: Johann rolled 3 using 3d6 with rolls of 1,1,1.\n" + sheettest.Line

func TestResults(t *testing.T) {
	const hound = " --target Shadow_Hound --to-hit 3+ --to-defend 4 --damage 3"
	for _, c := range []struct{ in, args, want string }{
		{"", "--version", "roan 1.2.3\n"},
		{"", "post --help", "roan show FILE [--bio]"},
		{"", "show FILE --notes", "dry cistern"},
		{"", "show FILE --notes", "| <b>ACC</b> | +1 | 0 | <Red>-1 DIS</Red> (base +2) |"},
		{"", "show FILE --bio", "Mind Gap 7\nThe Vicious, 1 hurt\n"},
		{"\ufeff" + sheettest.Line + "\r\n", "post FILE melee --on int" + hound, sheettest.MeleePost},
		{sheettest.Line, "post FILE melee --hp 3" + hound, "deals 3. Shadow Hound dies. Defend fails (4+): takes 2."},
		{"", "post FILE ranged --dice 1,1,1 --shoots" + hound, "= 4 vs T#12: Failure. Takes 2."},
		{twoLines, "post FILE skill pow --tn 12 --mod -1 --pick 2", "DICE 3, 2, 6 + MOD 1 = 12 vs T#12: Success"},
		{"", "post FILE skill POW --tn 8", "automatic success"},
		{"", "post FILE initiative --roll", "(rolled in Roan)"},
		{"", "post FILE mindgap --dice 1,1,2 --private", "[Private to GM: <b>Johann"},
		{"Secret Roll: Johann rolled 4 using 1d6.", "post FILE initiative", "[Private to GM: <b>Johann"},
		{"", "pdf FILE --paper LETTER --rules --notes -o -", "/MediaBox [0 0 612.00 792.00]"},
	} {
		if out, errs, code := run(t, c.in, c.args); code != 0 || errs != "" || !strings.Contains(out, c.want) {
			t.Errorf("%s: exit %d, %s%.400s", c.args, code, errs, out)
		}
	}
}

func TestAProblemIsOneLine(t *testing.T) {
	for _, c := range []struct {
		in, args, want string
		code           int
	}{
		{"", "show FILE.gone", "johann.toml.gone: ", 1},
		{"", "pdf FILE -o FILE", "the name of a character file", 1},
		{"Johann rolled 11 using 3d6.", "post FILE melee", "Record each die", 1},
		{"Johann rolled 14 using 1d20.", "post FILE skill ACC", "were 1d20, but this needs 3d6", 1},
		{strings.Replace(sheettest.Line, "11 u", "12 u", 1), "post FILE melee", "does not match the faces", 1},
		{twoLines, "post FILE melee", "--pick N", 1},
		{"", "post FILE melee", "there are no dice", 1},
		{"", "post FILE melee --weapon Gut_sling --roll", "not one of Johann's melee weapons", 1},
		{"", "post FILE skill INT --use Luck --roll", "not a bonus to call on", 1},
		{"", "post FILE skill LUCK", `"LUCK" is not a stat`, 2},
		{"", "post FILE melee --target Rat --to-hit 3", "Rat needs --to-defend", 2},
		{"", "post FILE initiative --tn 9", "--tn does not apply", 2},
		{"", "pdf FILE --paper a5", "not a paper size", 2},
		{"", "--frob", "unknown flag", 2},
	} {
		if out, errs, code := run(t, c.in, c.args); code != c.code || out != "" || strings.Count(errs, "\n") != 1 || !strings.Contains(errs, c.want) {
			t.Errorf("%s: exit %d, %s%s", c.args, code, errs, out)
		}
	}
}

func TestTheLinesModifierIsNotCountedTwice(t *testing.T) {
	out, errs, _ := run(t, "Johann rolled 16 using 3d6+5 with rolls of 3,2,6.", "post FILE skill POW")
	if !strings.Contains(out, "MOD 2 = 13") || !strings.Contains(errs, "The line adds +5") {
		t.Error(errs, out)
	}
}

func TestTheParty(t *testing.T) {
	const gm = "kind = 'encounter'\nname = 'Table'\n[[party.roan]]\nname = 'Mara'\nmind_gap = 8\nnote = 'SECRET'\n"
	path := sheettest.Write(t, t.TempDir(), "gm.toml", gm)
	out, errs, code := run(t, "", "show --party "+path)
	if code != 0 || !strings.Contains(out, "| <b>Mara</b> · Identity not known | none posted | 8 | not known |") || strings.Contains(out, "SECRET") || !strings.Contains(errs, "left out") {
		t.Errorf("exit %d, %s%s", code, errs, out)
	}
	out, _, _ = run(t, "", "show --party --notes "+path)
	if !strings.Contains(out, "SECRET") {
		t.Error(out)
	}
	_, errs, code = run(t, "", "show FILE --party")
	if code != 1 || !strings.Contains(errs, "only a GM's has a party") {
		t.Errorf("exit %d, %s", code, errs)
	}
}

func TestPrivateNotesAreLeftOutAndCounted(t *testing.T) {
	for _, args := range []string{"show FILE", "pdf FILE"} {
		if out, errs, code := run(t, "", args); code != 0 || strings.Contains(out, "cistern") || !strings.Contains(errs, "1 private note left out") {
			t.Errorf("%s: exit %d, %s%s", args, code, errs, out)
		}
	}
}

func TestAnOddLineIsPostedWithWarnings(t *testing.T) {
	out, errs, _ := run(t, "Wren rolled 11 using 3d6, rerolling all ones.", "post FILE skill POW")
	if !strings.Contains(out, "= 13") || !strings.Contains(errs, "rolled by Wren, not Johann") || !strings.Contains(errs, "changes the odds") {
		t.Error(errs, out)
	}
}

func TestThePDFGoesBesideItsSheet(t *testing.T) {
	out, _, _ := run(t, "", "pdf FILE")
	if path := strings.TrimSpace(out); filepath.Base(path) != "johann.pdf" || !strings.HasPrefix(sheettest.Read(t, path), "%PDF-") {
		t.Error(out)
	}
}

func TestOtherArgumentsOpenTheWindow(t *testing.T) {
	var opened []string
	Line{Window: func(files []string) error { opened = files; return nil }}.Run([]string{"a.toml", "b.toml"})
	if !slices.Equal(opened, []string{"a.toml", "b.toml"}) {
		t.Error(opened)
	}
}
