// Package commonregex takes the place of the module of that name, through go.work.
// That one compiles all its expressions at start-up, a tenth of the time of a usual
// run. prose uses two of them, in its tagger, and here they are compiled at first use.
package commonregex

import (
	"regexp"
	"sync"
)

// LinkRegex finds a web address, and EmailRegex an address for mail.
var (
	LinkRegex  = later(`(?i)\b(https?://|www\.)\S`)
	EmailRegex = later(`[^\s@]@[^\s@]+\.\pL{2}`)
)

// Expression gives a regular expression, which it compiles once.
type Expression func() *regexp.Regexp

func later(pattern string) Expression {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// MatchString reports whether the text holds a match.
func (e Expression) MatchString(text string) bool { return e().MatchString(text) }
