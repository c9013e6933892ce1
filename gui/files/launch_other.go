//go:build !windows

package files

import (
	"net/url"

	"fyne.io/fyne/v2"
)

func launch(app fyne.App, path string) error {
	return app.OpenURL(&url.URL{Scheme: "file", Path: path})
}
