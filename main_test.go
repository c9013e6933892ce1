package main

import (
	"bufio"
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"roan/sheet/sheettest"
)

var must = sheettest.Must

// desktop runs programs on a private X server, in a home with nothing of the checkout in it.
type desktop struct {
	t    *testing.T
	home string
	env  []string
}

func (d desktop) command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(d.t.Context(), program, args...)
	command.Dir, command.Env = d.home, d.env
	return command
}

func (d desktop) output(program string, args ...string) string {
	out, _ := d.command(program, args...).CombinedOutput() // the caller checks what it says
	return string(out)
}

func (d desktop) xdotool(args ...string) {
	d.t.Helper()
	must(d.t, d.command("xdotool", args...).Run())
}

func (d desktop) await(what, want string, read func() string) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !strings.Contains(read(), want); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("%s never held %q:\n%s", what, want, read())
		}
	}
}

func (d desktop) clipboard() string { return d.output("xclip", "-selection", "clipboard", "-out") }

func (d desktop) launch(roan string) *exec.Cmd {
	d.t.Helper()
	window := d.command(roan)
	must(d.t, window.Start())
	d.await("the window's title", "Johann - Roan", func() string { return d.output("xdotool", "search", "--name", "Roan", "getwindowname") })
	d.xdotool("search", "--name", "Johann - Roan", "windowfocus", "--sync")
	return window
}

// altTab leaves the window with Alt held, as a window manager's Alt+Tab does, and comes back.
func (d desktop) altTab() {
	d.t.Helper()
	root := strings.TrimSpace(d.output("xdotool", "search", "--maxdepth", "0", "--name", ""))
	d.xdotool("keydown", "alt", "sleep", "0.2", "windowfocus", root, "sleep", "0.2", "keyup", "alt")
	d.xdotool("search", "--name", "Johann - Roan", "windowfocus", "--sync")
}

func (d *desktop) startX() {
	for _, tool := range []string{"Xvfb", "xdotool", "xclip"} {
		if _, err := exec.LookPath(tool); err != nil || runtime.GOOS != "linux" {
			d.t.Skipf("needs Linux with %s, which make test installs", tool)
		}
	}
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten", "tcp")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	out, err := server.StdoutPipe()
	must(d.t, err)
	must(d.t, server.Start())
	d.t.Cleanup(func() { _ = server.Wait() }) // the test's end stops it
	number, err := bufio.NewReader(out).ReadString('\n')
	must(d.t, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
}

func TestTheRealProgram(t *testing.T) {
	d := desktop{t: t, home: t.TempDir()}
	d.env = []string{"HOME=" + d.home, "ROAN_LIBRARY=" + d.home, "LANG=C", "DBUS_SESSION_BUS_ADDRESS=disabled:", "PATH=" + os.Getenv("PATH")}
	roan := filepath.Join(d.home, "roan.exe")
	if out, err := exec.Command("go", "build", "-o", roan, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	if got := d.output(roan, "show", "absent.toml"); !strings.HasPrefix(got, "roan: absent.toml: ") || strings.Count(got, "\n") != 1 {
		t.Errorf("with LANG=C and no display, a problem is not one line:\n%s", got)
	}
	info, err := buildinfo.ReadFile(roan)
	must(t, err)
	notices := sheettest.Read(t, "NOTICES.txt")
	for _, module := range info.Deps {
		if !strings.Contains(notices, "\n"+module.Path+": ") {
			t.Errorf("NOTICES.txt lacks %s: run make notices", module.Path)
		}
	}

	for _, display := range []string{"WAYLAND_DISPLAY=wayland-0", "DISPLAY="} {
		without := d
		without.env = append(slices.Clone(d.env), display)
		if got := without.output(roan); runtime.GOOS == "linux" && (!strings.HasPrefix(got, "roan: the") || strings.Count(got, "\n") != 1) {
			t.Errorf("with %s, a problem is not one line:\n%s", display, got)
		}
	}

	d.startX()
	window := d.launch(roan)
	file := func() string { return d.output("cat", "Johann.toml") }
	d.xdotool("key", "ctrl+j", "type", "Shadow Hound\t3+\t4+\t5\t3\r")
	d.await("the file", "Shadow Hound", file)
	copier := d.command("xclip", "-selection", "clipboard")
	copier.Stdin = strings.NewReader(sheettest.Line)
	must(t, copier.Run())
	d.await("the clipboard", sheettest.Line, d.clipboard)
	d.xdotool("key", "ctrl+v", "ctrl+Return", "Right", "space", "ctrl+Return")
	d.await("the clipboard", sheettest.MeleePost, d.clipboard)
	d.xdotool("key", "ctrl+q")
	must(t, window.Wait())

	window = d.launch(roan)
	d.xdotool("key", "ctrl+shift+c")
	d.await("the sheet after a restart", "| <b>INT</b> | <Red>-3 DIS</Red> (base -1) |", d.clipboard)
	d.xdotool("key", "ctrl+shift+n", "type", "Still")
	d.altTab()
	d.xdotool("type", " typing")
	d.await("the file", "Still typing", file)
	must(t, window.Process.Kill())
	_ = window.Wait() // it was killed
}
