package quantity

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	smallNumbers wordlist.List = `zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`
	smallOrdinals wordlist.List = `zeroth first second third fourth fifth sixth seventh eighth ninth tenth
		eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`
	tens wordlist.List = "twenty thirty forty fifty sixty seventy eighty ninety"
)

var magnitudes = map[string]float64{
	"dozen": 12, "hundred": 100, "thousand": 1e3, "k": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12,
}

// readNumber takes "1250.5", "2 1/2", "twenty one", "a dozen" or "4 million".
func readNumber(c cursor) (float64, int) {
	value, n := readSmall(c)
	if n == 0 {
		if c.at(0) != "a" || magnitudes[c.at(1)] == 0 {
			return 0, 0
		}
		value, n = 1, 1
	}
	if part, m := readFraction(c); m > 0 {
		return part, m
	}
	if part, m := readFraction(c.from(n)); m > 0 {
		value, n = value+part, n+m
	} else if c.has(n, "and", "a", "half") {
		value, n = value+0.5, n+3
	}
	for magnitudes[c.at(n)] > 0 {
		value *= magnitudes[c.at(n)]
		n++
		if rest, m := readSmall(c.from(n)); m > 0 && c.at(n-1) == "hundred" {
			value, n = value+rest, n+m
		}
	}
	return value, n
}

func readFraction(c cursor) (float64, int) {
	if c.at(0) == "1" && c.at(1) == "⁄" || c.at(1) == "/" && isDigits(c.at(0)) {
		top, _ := readSmall(c)
		if bottom, n := readSmall(c.from(2)); n > 0 && top < bottom && c.at(3) != "/" && slices.Contains([]float64{2, 3, 4, 8}, bottom) {
			return top / bottom, 3
		}
	}
	return 0, 0
}

func readSmall(c cursor) (float64, int) {
	word := c.at(0)
	if word != "" && word[0] <= '9' && isDigits(strings.TrimLeft(word, "-.")) {
		// A failure of ParseFloat is slow, and clock times and ordinals are common.
		if word[len(word)-1] > '9' || strings.Contains(word, ":") {
			return 0, 0
		}
		if value, err := strconv.ParseFloat(word, 64); err == nil && value < 1e15 && value > -1e15 {
			return value, 1
		}
		return 0, 0
	}
	if i := smallNumbers.Place(word) - 1; i >= 0 {
		return float64(i), 1
	}
	if i := tens.Place(word) - 1; i >= 0 {
		if units := smallNumbers.Place(c.at(1)) - 1; units > 0 && units < 10 {
			return float64(20 + 10*i + units), 2
		}
		return float64(20 + 10*i), 1
	}
	return 0, 0
}

func readOrdinal(c cursor) (Quantity, int) {
	word := c.at(0)
	if isDigits(word) {
		return readOrdinalDigits(word)
	}
	if i := smallOrdinals.Place(word) - 1; i > 0 {
		return Quantity{Value: float64(i), Form: Ordinal}, 1
	}
	if i := tens.Place(word) - 1; i >= 0 {
		if units := smallOrdinals.Place(c.at(1)) - 1; units > 0 && units < 10 {
			return Quantity{Value: float64(20 + 10*i + units), Form: Ordinal}, 2
		}
	}
	return Quantity{}, 0
}

func readOrdinalDigits(word string) (Quantity, int) {
	if len(word) > 2 && slices.Contains([]string{"st", "nd", "rd", "th"}, word[len(word)-2:]) {
		if value, err := strconv.Atoi(word[:len(word)-2]); err == nil {
			return Quantity{Value: float64(value), Form: Ordinal}, 1
		}
	}
	return Quantity{}, 0
}

// isDigits reports whether a word starts with a digit.
func isDigits(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }
