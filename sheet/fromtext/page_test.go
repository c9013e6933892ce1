package fromtext_test

import (
	"strings"
	"testing"

	"roan/export/post"
	"roan/sheet/fromtext"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

// lived.browser.txt is the Copy sheet of lived.toml on a page of its own. Chromium and Firefox copy it alike.
func TestCopySheetComesBackFromARealBrowser(t *testing.T) {
	want, _, err := tomlfile.Load("testdata/lived.toml")
	sheettest.Must(t, err)
	page := sheettest.Read(t, "testdata/lived.browser.txt")
	selected := page[strings.Index(page, "Zoë O'Dell"):strings.Index(page, "RuBB")]
	for _, text := range []string{page, selected, strings.ReplaceAll(selected, "\t", " \t"), post.Sheet(&want).Markup()} {
		comesBack(t, text, want)
	}
}

func TestATypedSheetIsFoundOnAPage(t *testing.T) {
	page := sheettest.Read(t, "testdata/vast.chromium.txt")
	found, err := fromtext.Find(page)
	sheettest.Must(t, err)
	if stats(found) != three || found.Name != "Old Tam" || found.Active != 1 || found.MindGap.Value != 9 || found.MindGapStart.Filled {
		t.Errorf("got %q of %+v", stats(found), found)
	}
	if found.Unread != "Here is Tam at last." || !fromtext.IsThread(page) {
		t.Errorf("unread: %q", found.Unread)
	}

	two := strings.Replace(page, "She whistles.", "The Axe: ACC 1 INT 1 CHA 1 DUR 1 POW 1 SPD 1", 1)
	if _, err := fromtext.Find(two); err == nil || !strings.Contains(err.Error(), "Kestrel, Old Tam") {
		t.Errorf("of two sheets, one is taken: %v", err)
	}
}
