package corpus

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// phrase is a label's words in a plain form, with a space before and after each,
// so that "2nd Floor" and "second floors" are the same phrase.
type phrase string

var (
	thousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d),(\d{3})`) })
	endings   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b|'s\b`) })
	wordLike  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+(?:[.:]\d+)*|[\pL_]+`) })

	numberWords = [][]string{
		{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"},
		{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"},
	}
)

func words(label string) phrase {
	text := strings.ReplaceAll(strings.ToLower(norm.NFKC.String(label)), "’", "'")
	for range 2 { // Matches cannot overlap, so one pass leaves every other comma of 1,000,000.
		text = thousands().ReplaceAllString(text, "$1$2")
	}
	text = endings().ReplaceAllString(text, "$1")
	plain := " "
	for _, at := range wordLike().FindAllStringIndex(text, -1) {
		plain += plainWord(withSign(text[:at[0]], text[at[0]:at[1]], text[at[1]:])) + " "
	}
	return phrase(plain)
}

// withSign keeps the minus of "-5" and the plus or minus of the grade "B+", but no hyphen.
func withSign(before, word, after string) string {
	if unicode.IsDigit(rune(word[0])) {
		if strings.HasSuffix(" "+before, " -") {
			return "-" + word
		}
	} else if strings.IndexAny(after, "+-") == 0 {
		if next, _ := utf8.DecodeRuneInString(after[1:]); !isWordRune(next) {
			return word + after[:1]
		}
	}
	return word
}

func plainWord(word string) string {
	for _, series := range numberWords {
		if i := slices.Index(series, word); i >= 0 {
			return strconv.Itoa(i + 1)
		}
	}
	if word == "s" || word == "ms" || word == "mrs" {
		return word
	}
	return strings.TrimSuffix(word, "s")
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) }

func (p phrase) contains(part phrase) bool { return strings.Contains(string(p), string(part)) }

// stems are the first five letters of each word, which "Moroccan" shares with "Morocco".
func (p phrase) stems() (stems []string) {
	for word := range strings.FieldsSeq(string(p)) {
		letters := []rune(word)
		stems = append(stems, string(letters[:min(len(letters), 5)]))
	}
	return stems
}
