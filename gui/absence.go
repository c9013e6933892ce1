package gui

import (
	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/gui/parts"
)

// absence is the window that a launch shows in place of a library that has gone.
type absence struct {
	program *program
	files   []string // that the launch was to open
	window  fyne.Window
	view    *kit.View
	fault   error // of starting afresh
}

func (p *program) newAbsence(files []string) *absence {
	kit.LoadFonts()
	a := &absence{program: p, files: files, window: p.App.NewWindow("Roan")}
	a.view = kit.NewView(a.window.Canvas())
	a.view.Build, a.view.Changed = a.build, a.view.Refresh
	a.window.SetPadded(false)
	a.window.SetContent(a.view)
	a.window.Resize(fyne.NewSize(560, 270))
	a.window.Show()
	return a
}

func (a *absence) build() kit.Node {
	page := kit.Column(10,
		kit.Text("Your library is not there").Serif().Size(20).Wrap(),
		parts.Prose("Roan last found your characters in:"),
		parts.Card(parts.Prose(string(a.program.Library))),
		parts.Prose("Its disk may be unplugged, or the folder moved or renamed. Put it back, and Roan opens it at once."),
		parts.Aside("Starting afresh makes a new library there, with only the example in it."))
	if a.fault != nil {
		page.Add(parts.Warning(parts.Sentence(a.fault)))
	}
	page.Add(kit.Flow(8,
		parts.Button("Start afresh there", a.startAfresh),
		kit.When(len(a.files) > 0, parts.Button("Open the file without it", a.end)),
		parts.Button("Quit", a.window.Close)))
	return kit.Scroll{ID: "window", Child: kit.Pad(24, 20, page)}
}

func (a *absence) startAfresh() {
	a.fault = a.program.Library.Make()
	a.look()
}

// look takes the library up if it is back.
func (a *absence) look() {
	if !a.program.known.Gone(a.program.Library) {
		a.end()
	}
}

func (a *absence) end() {
	a.program.absence = nil
	a.program.openWindows(a.files, a.program.applyTheme)
	a.window.Close() // last, since Fyne quits with its only window
}
