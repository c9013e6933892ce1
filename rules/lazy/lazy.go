// Package lazy compiles a pattern on its first use, which keeps it out of every launch.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is regexp.MustCompile, put off until the result is called.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
