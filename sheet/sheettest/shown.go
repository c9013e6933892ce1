package sheettest

import (
	"html"
	"strings"

	"roan/rules/lazy"
)

var tags = lazy.Regexp(`</?[A-Za-z]+>`)

// Shown is RPoL code as a browser copies it. The files of real browsers in testdata are of the same shape.
func Shown(code string) string {
	var lines []string
	for line := range strings.SplitSeq(code, "\n") {
		if strings.HasPrefix(line, "|-") {
			continue
		}
		if strings.HasPrefix(line, "| ") {
			line = strings.NewReplacer(" | ", "\t", `\n`, "\n").Replace(line[2 : len(line)-2])
		}
		lines = append(lines, html.UnescapeString(tags().ReplaceAllString(line, "")))
	}
	return strings.Join(lines, "\n")
}
