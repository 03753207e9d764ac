// Package lexicon says what English words can be and mean. Its data comes from
// WordNet and lists of first names (see data/NOTICE), and is text with an
// index that is searched in place, so it costs nothing at start-up.
//
// Every function takes lower-case words, inflected or not, with spaces between
// the words of a compound.
package lexicon

import (
	"cmp"
	_ "embed"
	"math/bits"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon/index"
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

// index is the place in allClasses of the first class of a set.
func (c Class) index() int { return bits.TrailingZeros8(uint8(c)) }

var (
	//go:embed data/words.txt
	words string
	//go:embed data/irregular.txt
	irregular string
	//go:embed data/index.bin
	table string

	files = index.Files{words, irregular, names}
)

// The fields of a line of words.txt, after the word.
const (
	// The first has a digit for each class: 0 if the word is not of that
	// class, else a number that grows with the logarithm of its tag count.
	_ = iota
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

// find gives a word's entries among the words, the irregular forms and the first names.
func find(word string) (own, irregulars, name entry) {
	found := files.Find(table, word)
	return entry(found[0]), entry(found[1]), entry(found[2])
}

func (e entry) field(n int) string {
	start := 0
	for i := range len(e) {
		if e[i] != '\t' {
			continue
		} else if n == 0 {
			return string(e[start:i])
		}
		n, start = n-1, i+1
	}
	if n > 0 {
		return ""
	}
	return string(e[start:])
}

func (e entry) weight(c Class) int {
	if e == "" {
		return 0
	}
	return number(string(e[c.index():][:1]))
}

func (e entry) has(flag byte) bool { return strings.IndexByte(e.field(fieldFlags), flag) >= 0 }

// number reads the data's base-36 numbers, of which 0 may be left empty.
func number(digits string) int {
	n := 0
	for _, digit := range []byte(digits) {
		if digit >= 'a' {
			n = 36*n + 10 + int(digit-'a')
		} else {
			n = 36*n + int(digit-'0')
		}
	}
	return n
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

// record is all that is often asked about a word, what is asked most first.
type record struct {
	classes, usual    Class
	denies, links     bool
	sex, nameSex      Sex
	usualKinds, kinds Kind
	forms             [len(allClasses)]forms
}

var records memo.Table[record]

func recordOf(word string) *record { return records.Get(word, newRecord) }

func newRecord(word string) (r record) {
	own, irregulars, name := find(word)
	most, denying := 0, 0
	for i, c := range allClasses {
		lemma, found := searchBase(word, own, irregulars.field(i), c)
		if r.forms[i] = (forms{lemma, found, own}); found == "" {
			continue
		}
		r.classes |= c
		if found.weight(c) > most {
			r.usual, most = c, found.weight(c)
		}
		if found.has("nvar"[i]) || found.has('d') && c == Noun {
			denying = max(denying, found.weight(c))
		}
	}
	// A class that is many times rarer than the usual one is not a common sense.
	r.denies = own.has('d') || denying > 0 && denying+3 >= most
	r.links = r.forms[Verb.index()].found.has('l')
	r.classify(name)
	return r
}

// classify fills in a word's kinds and sexes, given its entry among the first names.
func (r *record) classify(name entry) {
	noun := &r.forms[Noun.index()]
	r.usualKinds = noun.kinds(fieldUsualKinds)
	r.kinds = r.usualKinds | noun.kinds(fieldOtherKinds)
	if strings.Contains(string(name), "r") {
		r.kinds |= FirstName | RareName
	} else if name != "" {
		r.kinds |= FirstName
	}
	r.sex, r.nameSex = cmp.Or(sexOf(noun.own.field(fieldFlags)), sexOf(noun.found.field(fieldFlags))), sexOf(string(name))
}

func formsOf(word string, c Class) *forms { return &recordOf(word).forms[c.index()] }

// searchBase finds the commonest dictionary word of which word is a form in one class.
func searchBase(word string, own entry, irregularLemma string, c Class) (lemma string, found entry) {
	consider := func(candidate string, bonus int) {
		if e, _, _ := find(candidate); e.weight(c) > 0 && e.weight(c)+bonus > found.weight(c) {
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
		if rule.class != c {
			continue
		}
		if stem, ok := strings.CutSuffix(word, rule.ending); ok && len(stem)+len(rule.stemEnd) > 1 && word != "owner" {
			consider(stem+rule.stemEnd, 0)
		}
	}
	if irregularLemma != "" {
		consider(irregularLemma, 1)
	}
	return lemma, found
}

// Classes returns every class that word can be, or 0 if it is unknown.
// Pronouns, articles, prepositions and conjunctions have no class of their own.
func Classes(word string) Class { return recordOf(word).classes }

// Usual returns the commonest class of word, or 0 if it is unknown.
func Usual(word string) Class { return recordOf(word).usual }

// Lemma returns the dictionary form of word in the first of the classes c
// that it can be: "buy" for "bought". It returns "" if there is none.
func Lemma(word string, c Class) string {
	r := recordOf(word)
	if c &= r.classes; c == 0 {
		return ""
	}
	return r.forms[c.index()].lemma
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
	noun := formsOf(word, Noun)
	add(noun.own)
	add(noun.found)
	add(formsOf(word, Verb).found)
	return related
}

// Links reports whether verb is commonly one of having, being, doing, making,
// consuming, going, liking or choosing. No verb that denies or orders links.
func Links(verb string) bool { return recordOf(verb).links }

// Denies reports whether the common sense of word is one of avoiding,
// refusing, lacking, disliking, failing or losing: "skips", "allergic".
func Denies(word string) bool { return recordOf(word).denies }
