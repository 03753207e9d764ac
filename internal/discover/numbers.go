package discover

import (
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	cardinals wordlist.List = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`
	tens      wordlist.List = `ten twenty thirty forty fifty sixty seventy eighty ninety`
	ordinals  wordlist.List = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth`
	weekdays  wordlist.List = `monday tuesday wednesday thursday friday saturday sunday`
	months    wordlist.List = `january february march april may june july august september october november december`
	shortDays wordlist.List = `mon tue tues wed thu thur thurs fri sat sun jan feb mar apr jun jul aug sep sept oct nov dec`
)

func hasDigit(word string) bool {
	for i := range len(word) {
		if '0' <= word[i] && word[i] <= '9' {
			return true
		}
	}
	return false
}

// cardinal reads "4" or "four", and returns 0 for any other word.
func cardinal(word string) int {
	if hasDigit(word) {
		n, _ := strconv.Atoi(word)
		return max(n, 0)
	}
	if n := cardinals.Place(word); n > 0 {
		return n
	}
	return 10 * tens.Place(word)
}

// ordinal reads "4th" or "fourth", and returns 0 for any other word.
func ordinal(word string) int {
	if n := len(word); n < 3 || word[n-1] != 't' && word[n-1] != 'd' && word[n-1] != 'h' {
		return 0
	} else if hasDigit(word[:1]) {
		return cardinal(word[:n-2])
	}
	return ordinals.Place(word)
}

func isNumber(word string) bool { return startsWithDigit(word) || cardinal(word) > 0 }

// startsWithDigit allows for a sign or a point, as in "-5" and ".5".
func startsWithDigit(word string) bool {
	word = strings.TrimLeft(word, "-.")
	return word != "" && hasDigit(word[:1])
}

func isDate(word string) bool { return weekdays.Has(word) || months.Has(word) }
