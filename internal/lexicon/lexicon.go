// Package lexicon says what English words can be and mean. Its data comes from
// WordNet and lists of first names (see data/NOTICE), and is sorted text
// that is searched in place, so it costs nothing at start-up.
//
// Every function takes lower-case words, inflected or not, with spaces between
// the words of a compound.
package lexicon

import (
	_ "embed"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/memo"
)

//go:generate go run ./derive

// Class is a set of parts of speech.
type Class uint8

// The parts of speech.
const (
	Noun Class = 1 << iota
	Verb
	Adjective
	Adverb
)

var allClasses = [...]Class{Noun, Verb, Adjective, Adverb}

var (
	//go:embed data/words.txt
	words string
	//go:embed data/irregular.txt
	irregular string
)

// The fields of a line of words.txt, after the word.
const (
	// fieldWeights has a digit for each class: 0 if the word is not of that
	// class, else a number that grows with the logarithm of its tag count.
	fieldWeights = iota
	// fieldFlags has l for a verb that links; n, v, a or r for each class in
	// which the word denies, or d for all; and m or f for a word of one sex.
	fieldFlags
	fieldUsualKinds
	fieldOtherKinds
	fieldSenses
	fieldRelated
)

// entry is a line of data without its key. It is empty for an unknown word.
type entry string

// find searches lines that are sorted by their first tab-separated field.
func find(lines, key string) entry {
	for lines != "" {
		start := strings.LastIndexByte(lines[:len(lines)/2], '\n') + 1
		end := start + strings.IndexByte(lines[start:], '\n')
		word, rest, _ := strings.Cut(lines[start:end], "\t")
		switch {
		case word == key:
			return entry(rest)
		case word < key:
			lines = lines[end+1:]
		default:
			lines = lines[:start]
		}
	}
	return ""
}

func (e entry) field(n int) string {
	rest := string(e)
	for range n {
		_, rest, _ = strings.Cut(rest, "\t")
	}
	field, _, _ := strings.Cut(rest, "\t")
	return field
}

func (e entry) weight(c Class) int {
	if e == "" {
		return 0
	}
	return number(e.field(fieldWeights)[slices.Index(allClasses[:], c):][:1])
}

func (e entry) has(flag byte) bool { return strings.IndexByte(e.field(fieldFlags), flag) >= 0 }

// number reads the data's base-36 numbers, of which 0 may be left empty.
func number(digits string) int {
	if digits == "" {
		return 0
	}
	n, _ := strconv.ParseInt(digits, 36, 64)
	return int(n)
}

// endings are the regular inflections, each with what it replaces.
var endings = [...]struct {
	class           Class
	ending, stemEnd string
}{
	{Noun, "s", ""}, {Noun, "ses", "s"}, {Noun, "xes", "x"}, {Noun, "zes", "z"}, {Noun, "ches", "ch"},
	{Noun, "shes", "sh"}, {Noun, "men", "man"}, {Noun, "ies", "y"}, {Noun, "oes", "o"},
	{Verb, "s", ""}, {Verb, "ies", "y"}, {Verb, "es", ""}, {Verb, "ed", "e"}, {Verb, "ed", ""},
	{Verb, "ied", "y"}, {Verb, "ing", "e"}, {Verb, "ing", ""},
	{Adjective, "er", "e"}, {Adjective, "est", "e"}, {Adjective, "er", ""}, {Adjective, "est", ""},
	{Adjective, "ier", "y"}, {Adjective, "iest", "y"},
}

// forms is a word's dictionary form with its entry, and the entry of the word as it stands.
type forms struct {
	lemma      string
	found, own entry
}

var (
	recentEntries memo.Table[entry]
	recentForms   [len(allClasses)]memo.Table[forms]
)

// entryOf finds a word as it stands.
func entryOf(word string) entry {
	return recentEntries.Get(word, func(word string) entry { return find(words, word) })
}

// base finds the commonest dictionary word of which word is a form in one class.
func base(word string, c Class) (lemma string, found entry) {
	f := formsOf(word, c)
	return f.lemma, f.found
}

func formsOf(word string, c Class) forms {
	return recentForms[bits.TrailingZeros8(uint8(c))].Get(word, func(word string) forms {
		own := entryOf(word)
		lemma, found := searchBase(word, own, c)
		return forms{lemma, found, own}
	})
}

func searchBase(word string, own entry, c Class) (lemma string, found entry) {
	consider := func(candidate string, bonus int) {
		if e := entryOf(candidate); e.weight(c) > 0 && e.weight(c)+bonus > found.weight(c) {
			lemma, found = candidate, e
		}
	}
	if own.weight(c) > 0 {
		lemma, found = word, own
	}
	if c == Noun && found != "" && (len(word) < 4 || strings.HasSuffix(word, "ss")) && word != "men" {
		return lemma, found
	}
	for _, rule := range endings {
		if stem, ok := strings.CutSuffix(word, rule.ending); ok && rule.class == c && len(stem+rule.stemEnd) > 1 && word != "owner" {
			consider(stem+rule.stemEnd, 0)
		}
	}
	if lemmas := find(irregular, word); lemmas != "" {
		if form := lemmas.field(slices.Index(allClasses[:], c)); form != "" {
			consider(form, 1)
		}
	}
	return lemma, found
}

// Classes returns every class that word can be, or 0 if it is unknown.
// Pronouns, articles, prepositions and conjunctions have no class of their own.
func Classes(word string) Class {
	var classes Class
	for _, c := range allClasses {
		if _, e := base(word, c); e != "" {
			classes |= c
		}
	}
	return classes
}

// Usual returns the commonest class of word, or 0 if it is unknown.
func Usual(word string) Class {
	var usual Class
	most := 0
	for _, c := range allClasses {
		if _, e := base(word, c); e.weight(c) > most {
			usual, most = c, e.weight(c)
		}
	}
	return usual
}

// Lemma returns the dictionary form of word in the first of the classes c
// that it can be: "buy" for "bought". It returns "" if there is none.
func Lemma(word string, c Class) string {
	for _, one := range allClasses {
		if c&one != 0 {
			if lemma, _ := base(word, one); lemma != "" {
				return lemma
			}
		}
	}
	return ""
}

// Related returns the words derived from word or from which it derives, and
// the other words for its country or people: "piano" for "pianist"; "danish"
// and "denmark" for "dane".
func Related(word string) []string {
	var related []string
	add := func(e entry) {
		for other := range strings.SplitSeq(e.field(fieldRelated), ",") {
			if other != "" && other != word && !slices.Contains(related, other) {
				related = append(related, other)
			}
		}
	}
	add(entryOf(word))
	for _, c := range [...]Class{Noun, Verb} {
		_, e := base(word, c)
		add(e)
	}
	return related
}

// Links reports whether verb is commonly one of having, being, doing, making,
// consuming, going, liking or choosing. No verb that denies or orders links.
func Links(verb string) bool {
	_, e := base(verb, Verb)
	return e.has('l')
}

// Denies reports whether the common sense of word is one of avoiding,
// refusing, lacking, disliking, failing or losing: "skips", "allergic".
func Denies(word string) bool {
	if entryOf(word).has('d') {
		return true
	}
	most, denying := 0, 0
	for i, c := range allClasses {
		_, e := base(word, c)
		most = max(most, e.weight(c))
		if e.has("nvar"[i]) || e.has('d') && c == Noun {
			denying = max(denying, e.weight(c))
		}
	}
	// A class that is many times rarer than the usual one is not a common sense.
	return denying > 0 && denying+3 >= most
}
