//go:build !windows

package files

import "net/url"

func (p *Page) launch(path string) error {
	return p.desk.App.OpenURL(&url.URL{Scheme: "file", Path: path})
}
