package sheet

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"
)

// MaxReaders is the most bytes in the names that a private part is to.
const MaxReaders = 200

func (c *checker) writing(w *Writing) {
	c.at("", 0)
	c.prose("thread's address", w.Thread, MaxLine)
	if w.Thread != "" && w.ThreadURL() == nil {
		c.fail("the thread's address must be a web page's, such as https://rpol.net/…")
	}
	c.draft("draft", &w.Draft)
	c.draft("last post", &w.Last)
}

// ThreadURL is the thread's address, or nil. Only a web page will do, since a click hands it to the system to open.
func (w *Writing) ThreadURL() *url.URL {
	address, err := url.Parse(w.Thread)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil
	}
	return address
}

func (c *checker) draft(name string, d *Draft) {
	c.at("", 0)
	c.count("parts in the "+name, len(d.Parts), MaxList)
	noun := name + ", part"
	for i, part := range d.Parts {
		c.at(noun, i)
		c.prose("text", part.Text, MaxText)
		c.number("voice", int(part.Voice), 0, 3)
		if part.To != "" {
			if err := CheckReaders(part.To); err != nil {
				c.fail("%v", err)
			}
		}
		if part.Kind == Happened && part.Lines == nil {
			c.fail("an event needs a line")
		}
	}
}

// CheckReaders says why a private line cannot be addressed to these names.
func CheckReaders(names string) error {
	switch {
	case strings.TrimSpace(names) == "":
		return errors.New("name who may read it")
	case len(names) > MaxReaders || !utf8.ValidString(names):
		return fmt.Errorf("the names of its readers must be text of at most %d bytes", MaxReaders)
	}
	return nil
}

// Validate says what is wrong with a post that was read by itself.
func (d *Draft) Validate() error {
	c := &checker{}
	c.draft("post", d)
	return c.err
}
