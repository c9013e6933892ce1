// Roan is a desktop character sheet for 3DIE6, a role-playing game played by post on RPoL.
package main

import (
	"embed"
	"os"
	"runtime"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"roan/export/command"
	"roan/export/command/quiet"
	"roan/gui"
)

// Built in, because Fyne finds FyneApp.toml only in a checkout or through its own packager.
var (
	//go:embed FyneApp.toml
	manifest string
	//go:embed icon.png
	icon []byte
	//go:embed docs/rules.md docs/rulings.md docs/shortcuts.md NOTICES.txt
	docs embed.FS
)

func main() {
	putOffFirstCollection()
	var app struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &app); err != nil {
		panic(err)
	}
	metadata := fyne.AppMetadata{
		ID: app.Details.ID, Name: app.Details.Name, Version: app.Details.Version,
		Icon: fyne.NewStaticResource("icon.png", icon), Migrations: app.Migrations,
	}
	if len(os.Args) > 1 {
		command.AttachConsole()
	}
	quiet.End()
	line := command.Line{
		Version: metadata.Version, Docs: docs, In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Window: func(files []string) error { return gui.Run(metadata, docs, files) },
	}
	os.Exit(line.Run(os.Args[1:]))
}

// putOffFirstCollection lets the heap reach 32 MiB before garbage is collected, which would be a sixth
// of a launch or of a PDF. Then the usual pace returns, or a large job would take nine times its room.
func putOffFirstCollection() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
