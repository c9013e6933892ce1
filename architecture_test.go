package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

func architecture(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheArchitectureNamesEveryPackage(t *testing.T) {
	page := architecture(t)
	for _, top := range []string{"rules", "sheet", "export", "gui"} {
		err := fs.WalkDir(os.DirFS("."), top, func(file string, _ fs.DirEntry, err error) error {
			if path.Ext(file) == ".go" && !strings.Contains(page, "`"+path.Dir(file)+"`") {
				t.Errorf("the package of %s is not named", file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheArchitectureNamesOnlyPathsThatExist(t *testing.T) {
	paths := regexp.MustCompile("`((?:rules|sheet|export|gui|docs)/[^`]+)`")
	for _, match := range paths.FindAllStringSubmatch(architecture(t), -1) {
		found, err := fs.Glob(os.DirFS("."), match[1])
		if err != nil || found == nil {
			t.Errorf("there is no %s", match[1])
		}
	}
}
