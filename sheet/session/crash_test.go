//go:build unix

package session_test

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

var kills = flag.Int("kills", 12, "how many times to kill a process that is saving")

func TestLinksAndModesSurviveASave(t *testing.T) {
	target := newDesk(t)
	must(t, os.Chmod(target.path, 0o664))
	link := desk{t, target.lib, filepath.Join(t.TempDir(), "link.toml")}
	must(t, os.Symlink(target.path, link.path))
	link.save(link.open(), sheettest.Hound)

	info, err := os.Stat(target.path)
	must(t, err)
	if _, err := os.Readlink(link.path); err != nil || info.Mode().Perm() != 0o664 || !strings.Contains(target.file(), "Shadow Hound") {
		t.Errorf("mode %v, link %v", info.Mode(), err)
	}
}

// A limit on file size fails a write part-way, as a full disk does, and binds root too.
func TestAFullDiskLeavesTheOldFileWhole(t *testing.T) {
	d := newDesk(t)
	s, whole := d.open(), d.file()
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 18, Max: usual.Max}))
	d.commit(s, sheet.SetGMNotes{Notes: strings.Repeat("x", 1<<18)})
	err := s.Flush()
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if left, _ := os.ReadDir(string(d.lib)); err == nil || d.file() != whole || len(left) != 2 {
		t.Fatalf("got %v, leaving %v", err, left)
	}
	d.save(s)
	if len(d.file()) < 1<<18 {
		t.Error("the save was not tried again")
	}
}

// stamp is a note that says which save it belongs to, throughout its length.
func stamp(n int) string { return strings.Repeat(fmt.Sprintln(n), 2000) }

func stampOf(s *sheet.Sheet) (n int) {
	_, _ = fmt.Sscan(s.Encounter.Notes, &n) // none is 0
	return n
}

func TestAKillLeavesTheStateBeforeOrAfter(t *testing.T) {
	if path := os.Getenv("ROAN_TEST_VICTIM"); path != "" {
		d := desk{t, library.Library(filepath.Dir(path)), path}
		for s := d.open(); ; s.EndTyping() {
			fmt.Println(stampOf(s.Sheet()))
			d.save(s, sheet.SetGMNotes{Notes: stamp(stampOf(s.Sheet()) + 1)})
		}
	}
	d, random := newDesk(t), rand.New(rand.NewPCG(3, 6))
	for range *kills {
		victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		victim.Env = append(os.Environ(), "ROAN_TEST_VICTIM="+d.path)
		out, err := victim.StdoutPipe()
		must(t, err)
		must(t, victim.Start())
		saved, lines := 0, bufio.NewScanner(out)
		for first := true; lines.Scan(); first = false {
			if _, err := fmt.Sscan(lines.Text(), &saved); err != nil {
				t.Fatal(lines.Text())
			}
			if first {
				time.AfterFunc(time.Duration(random.IntN(60_000))*time.Microsecond, func() { _ = victim.Process.Kill() })
			}
		}
		_ = victim.Wait() // it was killed

		s := d.open()
		now := stampOf(s.Sheet())
		if now != saved && now != saved+1 || now > 0 && s.Sheet().Encounter.Notes != stamp(now) {
			t.Fatalf("save %d was finished, but the file holds %d", saved, now)
		}
		for _, notice := range s.Notices() {
			if !strings.Contains(notice, "one Undo away") { // the file was saved, and its head not yet
				t.Fatal(notice)
			}
		}
		if now > 0 {
			_, err := s.Undo()
			must(t, err)
			if stampOf(s.Sheet()) != now-1 {
				t.Fatalf("undoing %d gave %d", now, stampOf(s.Sheet()))
			}
			d.save(s)
		}
	}
}
