package files

import (
	"errors"
	"path/filepath"

	"roan/export/pdf"
	"roan/gui/kit"
	"roan/gui/parts/picker"
	"roan/sheet/disk"
)

// StoryDialog asks where to save the posts so far, as one story.
func (p *Printer) StoryDialog() {
	private := false
	file := p.desk.Session.Path()
	picker.Save(p.desk, picker.Saving{
		Title: "Save the story so far", Name: disk.Stem(file) + " - the story", Ext: ".pdf", Folder: filepath.Dir(file),
		Options: func(func(string)) kit.Node {
			return kit.Column(8, p.paperChoice(), kit.Flow(12, kit.Check("Private and out-of-character parts too", &private)))
		},
		Write: func(path string, done func()) {
			p.ifPDFMayGo(path, func() { p.writeStory(path, private, done) })
		},
	})
}

func (p *Printer) writeStory(path string, private bool, done func()) {
	press, teller, story := pdf.NewPress(p.paper()), *p.desk.Sheet(), p.desk.Session.Archive().Story()
	p.savePDF(path, done, func() (pdf.File, error) {
		posts, err := story()
		if err != nil {
			return pdf.File{}, err
		}
		if len(posts) == 0 {
			return pdf.File{}, errors.New("there is no story yet: it is made of the posts that you copy")
		}
		return press.Story(&teller, posts, private)
	})
}
