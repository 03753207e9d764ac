// Package quantity reads numbers, money, clock times and dates from plain
// words, and finds the scale that a list of options lies on.
package quantity

import (
	"slices"
	"strings"
	"sync"
)

// Form is the way a quantity is written.
type Form uint8

// The forms of quantity.
const (
	Cardinal Form = iota // 3, $4.50, ten years
	Ordinal              // third, 21st
	Clock                // minutes since midnight
	Weekday              // Monday is 1
	Month                // January is 1; with a year, months since the year 0
	Date                 // days since the start of the year, or since the year 0
)

// Quantity is a number as the text gives it.
type Quantity struct {
	Value float64
	Form  Form
	// Unit is the standard name of a known unit, or empty.
	Unit string
	// Loose marks a clock time with no "am" or "pm".
	Loose bool
	// Day is a date's day of the month.
	Day float64
}

// Read takes the quantity that words start with, and says how many words it
// used, which is 0 if there is none. The words are tokens in their plain form.
func Read(words []string) (Quantity, int) {
	if len(words) == 0 || !CanStart(words[0]) {
		return Quantity{}, 0
	}
	q, n := readClock(words)
	if n == 0 && !isArticle(words[0]) {
		if q, n = readDate(words); n == 0 {
			q, n = readOrdinal(words)
		}
	}
	if n == 0 {
		return readAmount(words)
	}
	return q, n
}

// CanStart reports whether any quantity starts with a word. It turns most words away at once, for Read is asked about every one.
func CanStart(word string) bool {
	return word != "" && word[0] <= '9' && isDigits(strings.TrimLeft(word, "+-.")) || openers()[word]
}

// openers are the words, other than digits, that a quantity can start with.
var openers = sync.OnceValue(func() map[string]bool {
	set := make(map[string]bool, 128)
	for _, word := range slices.AppendSeq(slices.Clip(shortNames), (smallNumbers + " " + smallOrdinals + " " + tens + " a an half quarter hour day week month year noon midday midnight").Words()) {
		set[word] = true
	}
	for _, name := range slices.Concat(months, days) {
		set[name], set[name+"s"], set[name[:3]] = true, true, true
	}
	for sign := range currencySigns {
		set[sign] = true
	}
	return set
})

// cursor is a run of words that may be indexed past its end.
type cursor []string

func (c cursor) at(i int) string {
	if i >= len(c) {
		return ""
	}
	return c[i]
}

func (c cursor) from(i int) cursor { return c[min(i, len(c)):] }

// has reports whether the given words stand at i.
func (c cursor) has(i int, words ...string) bool {
	for j, word := range words {
		if c.at(i+j) != word {
			return false
		}
	}
	return true
}

// readAmount takes a number with its unit, and a second pair that refines it:
// "$4.50", "an hour and a half", "5 feet 4 inches".
func readAmount(c cursor) (Quantity, int) {
	q, n := readMeasure(c)
	if n == 0 || q.Unit == "" {
		return q, n
	}
	if c.has(n, "and", "a", "half") {
		q.Value += 0.5
		return q, n + 3
	}
	next := n
	if c.at(next) == "and" || c.at(next) == "," && q.Unit == "foot" {
		next++
	}
	if part, m := readMeasure(c.from(next)); m > 0 && part.Unit != "" {
		if ratio, ok := Convert(1, part.Unit, q.Unit); ok && ratio < 1 && part.Value*ratio < 1 {
			q.Value += part.Value * ratio
			return q, next + m
		}
	}
	return q, n
}

func readMeasure(c cursor) (Quantity, int) {
	if unit, ok := currencySigns[c.at(0)]; ok {
		value, n := readNumber(c.from(1))
		if n == 0 {
			return Quantity{}, 0
		}
		if unitName(c.at(n+1)) == unit {
			n++
		}
		return Quantity{Value: value, Unit: unit}, n + 1
	}
	value, n := readNumber(c)
	switch {
	case n > 0:
	case c.at(1) == "long" && units[c.at(0)].dimension == Duration:
		return Quantity{Value: 1, Unit: c.at(0)}, 1
	case c.at(0) == "half" && isArticle(c.at(1)):
		value, n = 0.5, 2
	case isArticle(c.at(0)) && c.at(1) == "half":
		value, n = 0.5, 2
	case c.has(0, "a", "quarter", "of") && isArticle(c.at(3)):
		value, n = 0.25, 4
	case isArticle(c.at(0)) && len(c.at(1)) > 2:
		value, n = 1, 1
	default:
		return Quantity{}, 0
	}
	switch unit := unitName(c.at(n)); {
	case c.has(n, "per", "cent"):
		return Quantity{Value: value, Unit: "percent"}, n + 2
	case c.has(n, "light") && unitName(c.at(n+1)) == "year":
		return Quantity{Value: value, Unit: "light year"}, n + 2
	case c.at(n) == `"` && isDigits(c.at(0)) && isDigits(c.at(n+1)) && c.at(n+2) == `"`:
		inches, _ := readNumber(c.from(n + 1))
		return Quantity{Value: value + inches/12, Unit: "foot"}, n + 3
	case c.at(n) == "bc" || c.at(n) == "bce":
		return Quantity{Value: -value, Unit: Era}, n + 1
	case c.at(n) == "ad" || c.at(n) == "ce":
		return Quantity{Value: value, Unit: Era}, n + 1
	case unit != "" && (unit != "second" || c.at(0) != "a" || c.at(n) != "second"):
		return Quantity{Value: value, Unit: unit}, n + 1
	}
	if _, m := readNumber(c); m == 0 {
		return Quantity{}, 0
	}
	return Quantity{Value: value}, n
}

func isArticle(word string) bool { return word == "a" || word == "an" }
