// Package mention finds the words that name a puzzle's options, in whatever
// form: "the pianist" for piano, "Sept" for September, "Lee" for Ann Lee.
package mention

import (
	"maps"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// Way is how words were matched to an option, the surest first.
type Way uint8

// The ways of matching.
const (
	Whole   Way = iota // the label, but for case, plurals and spacing
	Valued             // the same number, time or date
	Derived            // another form of the label: "drummer", "Swedish"
	Partial            // a word that only this label has
	Typo               // the label with a slip in it
)

// Match is a run of tokens that names an option.
type Match struct {
	// Options has more than one entry when the words fit several equally.
	Options []model.Ref
	Length  int
	Way     Way
}

// Category is what the matcher needs to know of a category.
type Category struct {
	// Labels has the tokens of each option. It has none for an unnamed one.
	Labels [][]nlp.Token
	// Aliases are other names for options.
	Aliases map[int][][]nlp.Token
	// Heading is the words for the category itself, which name no one option.
	Heading []string
	// Scale is nil for a category that has no order.
	Scale *quantity.Scale
}

// Matcher matches the options of one puzzle.
type Matcher struct {
	categories []Category
	// whole maps the key of a label to its options. A key is the label's stems
	// run together, so that "bubble gum" and "bubblegum" share one.
	whole map[string][]model.Ref
	// keys are the keys of whole, sorted.
	keys []string
	// partial maps the stem of a word to the options whose labels have it.
	partial map[string][]model.Ref
	// known has the start of each key of whole, and each key of whole and partial.
	known sieve
	// loose holds what each word, as typed, has been found to match loosely.
	loose map[string]*looseMatch
	// headings are the stems of the words for the categories themselves.
	headings []string
}

// NewMatcher indexes the options of categories.
func NewMatcher(categories []Category) *Matcher {
	options := 0
	for _, category := range categories {
		options += len(category.Labels)
	}
	m := &Matcher{
		categories: categories, whole: make(map[string][]model.Ref, options), partial: map[string][]model.Ref{},
		loose: map[string]*looseMatch{},
	}
	for c, category := range categories {
		if category.Scale != nil && category.Scale.Quantities != nil {
			continue
		}
		for o, label := range category.Labels {
			m.index(model.Ref{Category: c, Option: o}, label)
		}
	}
	for c, category := range categories {
		for o := range category.Labels {
			for _, alias := range category.Aliases[o] {
				m.indexWhole(model.Ref{Category: c, Option: o}, alias)
			}
		}
	}
	m.keys = slices.Sorted(maps.Keys(m.whole))
	for _, key := range m.keys {
		m.known.add(markOf(key))
		for n := range min(len(key), startLength) {
			m.known.add(markOfStart(key[:n+1]))
		}
	}
	for key := range m.partial {
		m.known.add(markOf(key))
	}
	for _, category := range categories {
		for _, word := range category.Heading {
			delete(m.partial, stemOf(word))
			m.headings = append(m.headings, stemOf(word))
		}
	}
	return m
}

// Fork gives a matcher for another goroutine, since matching fills a cache.
func (m *Matcher) Fork() *Matcher {
	forked := *m
	forked.loose = maps.Clone(m.loose)
	return &forked
}

func (m *Matcher) index(option model.Ref, label []nlp.Token) {
	m.indexWhole(option, label)
	for len(label) > 1 && (articles.Has(label[0].Word) || IsTitle(label[0].Word)) {
		if ranks.Has(label[0].Word) {
			add(m.partial, stemOf(label[0].Word), option)
		}
		label = label[1:]
		m.indexWhole(option, label)
	}
	if n := len(label); n > 0 && label[n-1].IsCapitalized() {
		if other := otherNumber(label[n-1].Word); other != "" {
			m.indexWhole(option, append(slices.Clone(label[:n-1]), nlp.Token{Word: other}))
		}
	}
	for _, token := range label {
		if len(label) > 1 && distinctive(token) {
			add(m.partial, stemOf(token.Word), option)
		}
	}
}

// otherNumber gives "jones" for "joneses" and the reverse, or nothing for a name that takes no "es".
func otherNumber(name string) string {
	hisses := func(name string) bool {
		return len(name) > 2 && slices.ContainsFunc([]string{"s", "x", "z", "ch", "sh"}, func(end string) bool { return strings.HasSuffix(name, end) })
	}
	if one, ok := strings.CutSuffix(name, "es"); ok && hisses(one) {
		return one
	} else if hisses(name) {
		return name + "es"
	}
	return ""
}

func (m *Matcher) indexWhole(option model.Ref, label []nlp.Token) {
	key := ""
	for i, token := range label {
		if i > 0 && passable(token) || !token.IsWord() && key == "" {
			continue
		}
		key += stemOf(token.Word)
	}
	if key != "" {
		add(m.whole, key, option)
	}
}

func add(index map[string][]model.Ref, key string, option model.Ref) {
	if !slices.Contains(index[key], option) {
		index[key] = append(index[key], option)
	}
}

// At finds the longest match that starts with the first token. Its Length is
// 0 if there is none. words holds the tokens' plain forms.
func (m *Matcher) At(tokens []nlp.Token, words []string) Match {
	first := &tokens[0]
	trace := traces.Get(first.Word, traceOf)
	if m.turnsAway(first, trace) {
		return Match{}
	}
	var match, valued Match
	if m.known.has(trace.keys[0]) {
		match = m.matchWhole(tokens)
	}
	if trace.value {
		valued = m.matchValue(words)
	}
	if valued.Length > match.Length {
		match = valued
	} else if valued.Length == match.Length && match.Length > 0 {
		match.Options = append(slices.Clone(match.Options), valued.Options...)
	}
	if match.Length > 0 || !distinctive(*first) {
		return match
	}
	loose, ok := m.loose[first.Text]
	if !ok || loose.word != first.Word {
		loose = &looseMatch{m.matchLoosely(*first), first.Word}
		m.loose[first.Text] = loose
	}
	return loose.Match
}

// looseMatch is what a word matches where it starts no label and no value.
type looseMatch struct {
	Match
	word string
}

func (m *Matcher) startsKey(start string) bool {
	at, _ := slices.BinarySearch(m.keys, start)
	return at < len(m.keys) && strings.HasPrefix(m.keys[at], start)
}

func (m *Matcher) matchWhole(tokens []nlp.Token) Match {
	var match Match
	key := ""
	for i, token := range tokens {
		if i > 0 && passable(token) {
			if token.Word == "'s" || token.Word == "." || token.Word == "*" {
				match = m.takePunctuation(match, tokens, i)
			}
			continue
		}
		if key += stemOf(token.Word); !m.startsKey(key) {
			break
		}
		if options := m.whole[key]; len(options) > 0 {
			match = Match{Options: m.closest(options, tokens[:i+1]), Length: i + 1}
		}
	}
	return match
}

// takePunctuation extends a match over the end of a label such as "Joe's" or "Acme Inc.".
func (m *Matcher) takePunctuation(match Match, tokens []nlp.Token, i int) Match {
	if match.Length != i {
		return match
	}
	for _, option := range match.Options {
		if label := m.Label(option); len(label) > 0 && label[len(label)-1].Word == tokens[i].Word {
			return Match{Options: []model.Ref{option}, Length: i + 1}
		}
	}
	return match
}

// Label returns the tokens of an option.
func (m *Matcher) Label(option model.Ref) []nlp.Token {
	return m.categories[option.Category].Labels[option.Option]
}

// closest keeps the options that are spelled exactly as typed, if there are any: "Rose" or "rose".
func (m *Matcher) closest(options []model.Ref, typed []nlp.Token) []model.Ref {
	if len(options) == 1 {
		return options
	}
	for _, same := range []func(a, b nlp.Token) bool{
		func(a, b nlp.Token) bool { return a.Text == b.Text },
		func(a, b nlp.Token) bool { return a.Word == b.Word },
	} {
		exact := slices.DeleteFunc(slices.Clone(options), func(option model.Ref) bool {
			return !slices.EqualFunc(m.Label(option), typed, same)
		})
		if len(exact) > 0 {
			return exact
		}
	}
	return options
}

func (m *Matcher) matchValue(words []string) Match {
	q, n := quantity.Read(words)
	if n == 0 {
		return Match{}
	}
	match, best := Match{Length: n, Way: Valued}, 0
	for c, category := range m.categories {
		if category.Scale == nil {
			continue
		}
		for o := range category.Labels {
			if !category.Scale.Names(q, o) {
				continue
			}
			fit := valueFit(q, category.Scale)
			if fit > best {
				match.Options, best = nil, fit
			}
			if fit == best {
				match.Options = append(match.Options, model.Ref{Category: c, Option: o})
			}
		}
	}
	if len(match.Options) == 0 {
		return Match{}
	}
	return match
}

// valueFit prefers the scale that is written as q is: "second" is a place before it is an age.
func valueFit(q quantity.Quantity, s *quantity.Scale) int {
	places := s.Form == quantity.Ordinal || s.Dimension == quantity.Place || s.Dimension == quantity.Floor
	switch {
	case q.Unit != "" && s.Unit != "", q.Form == quantity.Ordinal && places, q.Form > quantity.Ordinal:
		return 3
	case q.Form == quantity.Cardinal && s.Form == quantity.Cardinal && (s.Dimension != quantity.Money || q.Unit != ""):
		return 2
	}
	return 1
}

const (
	articles = wordlist.List("the a an")
	titles   = "mr mrs ms miss dr doctor prof sir dame lady lord madam madame rev " + ranks
	// ranks are the titles that can stand for their holder: "the Colonel".
	ranks = wordlist.List("professor captain colonel")
	// common are the words that never stand for a label by themselves.
	common = wordlist.List(`the and with for from into onto out off over under about after before than that this not nor but
		one two three first second third last next left right middle his her their its who was were are has had have
		very super did does all any only other same more less most least old new end between each both`)
)

// IsTitle reports whether a word is one such as "Mrs" or "Dr" that stands before a name.
func IsTitle(word string) bool { return titles.Has(word) }

// passable tokens may stand inside a label or its mention, or be left out.
func passable(token nlp.Token) bool {
	return articles.Has(token.Word) && token.Text != "A" || !token.IsWord() && !strings.Contains(",;()", token.Word)
}

func distinctive(token nlp.Token) bool {
	return token.IsWord() && len(token.Word) > 2 && token.Word[0] > '9' && !common.Has(token.Word) && (!titles.Has(token.Word) || ranks.Has(token.Word))
}
