package discover

import (
	"strconv"
	"strings"
)

const (
	cardinals wordList = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`
	tens      wordList = `ten twenty thirty forty fifty sixty seventy eighty ninety`
	ordinals  wordList = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth`
	weekdays  wordList = `monday tuesday wednesday thursday friday saturday sunday`
	months    wordList = `january february march april may june july august september october november december`
	shortDays wordList = `mon tue tues wed thu thur thurs fri sat sun jan feb mar apr jun jul aug sep sept oct nov dec`
)

func hasDigit(word string) bool { return strings.ContainsAny(word, "0123456789") }

// cardinal reads "4" or "four", and returns 0 for any other word.
func cardinal(word string) int {
	if hasDigit(word) {
		n, _ := strconv.Atoi(word)
		return max(n, 0)
	}
	if n := cardinals.place(word); n > 0 {
		return n
	}
	return 10 * tens.place(word)
}

// ordinal reads "4th" or "fourth", and returns 0 for any other word.
func ordinal(word string) int {
	if digits := strings.TrimRight(word, "stndrh"); digits != word && hasDigit(digits) {
		return cardinal(digits)
	}
	return ordinals.place(word)
}

func isNumber(word string) bool { return hasDigit(word) || cardinal(word) > 0 }

func isDate(word string) bool { return weekdays.has(word) || months.has(word) }
