package quantity

import (
	"slices"
	"strings"
)

// datesInFigures reports whether a list of dates is written as 1/2 or 1.10. Such dates are
// no fractions or decimals, and their day and month could be either way round.
func datesInFigures(heading []string, labels [][]string) bool {
	return slices.ContainsFunc(heading, func(word string) bool { return slices.Contains(dateHeadings, strings.TrimSuffix(word, "s")) }) &&
		slices.ContainsFunc(labels, func(label []string) bool {
			text := strings.Join(label, "")
			at := strings.IndexAny(text, "/.")
			return (at == 1 || at == 2) && strings.Trim(text, "0123456789/.") == ""
		})
}

var dateHeadings = []string{"date", "birthday", "birthdate"}
