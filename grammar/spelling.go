package grammar

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// letters is an option's label without its title, spaces or punctuation.
func (s *scene) letters(option model.Ref) []rune {
	var letters []rune
	for i, token := range s.categories[option.Category].labels[option.Option] {
		if i > 0 || !mention.IsTitle(token.Word) {
			letters = append(letters, slices.DeleteFunc([]rune(token.Word), func(r rune) bool { return !unicode.IsLetter(r) })...)
		}
	}
	return letters
}

func (s *scene) options(c int) []model.Ref {
	options := make([]model.Ref, len(s.categories[c].labels))
	for o := range options {
		options[o] = model.Ref{Category: c, Option: o}
	}
	return options
}

// spelledIn finds the category that nouns such as "last name" or "day" speak of, or -1.
func (s *scene) spelledIn(noun *symbol) int {
	words := noun.words()
	surnames := slices.IndexFunc(s.categories, func(c *category) bool { return c.names && c.headedBy(surnameHeadings) })
	head := singular(noun.last())
	if strings.HasSuffix(noun.sense, " name") {
		head, words = "name", append(words, "name")
	}
	switch {
	case head == "surname" || head == "name" && (slices.Contains(words, "last") || slices.Contains(words, "family")):
		if surnames < 0 && s.mainNames() >= 0 && s.categories[s.mainNames()].isTitled() {
			return s.mainNames()
		}
		return surnames
	case head == "name" && (len(words) == 1 || slices.ContainsFunc(words, func(word string) bool { return firstNameHeadings.Has(word) })):
		if i := slices.IndexFunc(s.categories, func(c *category) bool { return c.names && c.headedBy(firstNameHeadings) }); i >= 0 {
			return i
		}
		return slices.IndexFunc(s.categories, func(c *category) bool { return c.names && c.index != surnames })
	}
	form, dated := map[string]quantity.Form{"day": quantity.Weekday, "month": quantity.Month}[noun.last()]
	return slices.IndexFunc(s.categories, func(c *category) bool {
		return dated && c.scale != nil && c.scale.Form == form || slices.ContainsFunc(words, func(word string) bool { return word != "name" && c.heading.has(singular(word)) })
	})
}

// spelledBefore finds the categories that the nouns before a symbol speak of, the nearest first.
func (m *meaning) spelledBefore(s *symbol) []int {
	var found []int
	for _, other := range slices.Backward(m.symbols[:slices.Index(m.symbols, s)]) {
		if other.is(kNoun) && strings.Contains(strings.Join(other.words(), " "), " and ") {
			last := m.spelledIn(&symbol{tokens: tokensOf("surname")})
			return []int{m.spelledIn(&symbol{tokens: tokensOf("name")}), last}
		}
		if other.is(kNoun) && m.spelledIn(other) >= 0 && !slices.Contains(found, m.spelledIn(other)) {
			found = append(found, m.spelledIn(other))
		}
	}
	return found
}

// spelledPair finds the two categories whose spellings a symbol compares. With one named, the other is the person's own name.
func (m *meaning) spelledPair(s *symbol) []int {
	found := m.spelledBefore(s)
	rest := m.symbols[slices.Index(m.symbols, s)+1:]
	if i := slices.IndexFunc(rest, func(other *symbol) bool { return !other.is(kPrep, kDet, kNoun) }); i >= 0 && len(found) < 2 && rest[i].is(kMention, kPronoun) {
		// "the same initial as Bob" speaks of two rows.
		return []int{-1, -1}
	} else if i >= 0 {
		rest = rest[:i]
	}
	add := func(c int) {
		if c >= 0 && !slices.Contains(found, c) {
			found = append(found, c)
		}
	}
	for _, other := range rest {
		if other.is(kNoun) {
			add(m.spelledIn(other))
		}
	}
	if names := slices.DeleteFunc(slices.Clone(m.categories), func(c *category) bool { return !c.names || c.headedBy(surnameHeadings) }); m.several && len(names) == 2 && slices.ContainsFunc(rest, func(other *symbol) bool { return isKin(other.last()) }) {
		// "No girl has the same initial as her father."
		return []int{names[0].index, names[1].index}
	}
	if add(m.mainNames()); len(found) == 1 {
		others := slices.DeleteFunc(slices.Clone(m.categories), func(c *category) bool { return c.index == found[0] || c.scale != nil || m.hidden(c) })
		if len(others) == 1 && (slices.Contains(m.words, "something") || slices.Contains(s.words(), "last")) {
			add(others[0].index)
		}
	}
	return append(found, -1, -1)[:2]
}

// spelled reports whether every option of the categories is named, so that its spelling is known.
func (m *meaning) spelled(s *symbol, categories ...int) bool {
	for _, c := range categories {
		if c < 0 || slices.ContainsFunc(m.options(c), func(option model.Ref) bool { return len(m.letters(option)) == 0 }) {
			m.fail(s, "Name the options that fit instead.", "cannot tell whose spelling %q speaks of", m.text(s))
			return false
		}
	}
	m.use(cSpelling)
	return true
}

var spellingTests = map[string]func(a, b []rune) bool{
	"same initial":      func(a, b []rune) bool { return a[0] == b[0] },
	"different initial": func(a, b []rune) bool { return a[0] != b[0] },
	"same length":       func(a, b []rune) bool { return len(a) == len(b) },
}

// spelling reads a trait of how options are written: "starts with T", "the longest surname".
func (m *meaning) spelling(s *symbol, p *phrase) (property, bool) {
	if test, ok := spellingTests[s.sense]; ok {
		categories := m.spelledPair(s)
		if !m.spelled(s, categories...) {
			return anything, true
		}
		return func(x entity) model.Formula { return m.spelledSo(x, categories[0], x, categories[1], test) }, true
	}
	var c int
	var fits func(word []rune) bool
	switch i := slices.Index(m.symbols, s); {
	case s.sense == "initial":
		letter := strings.Trim(strings.Join(s.words(), " "), `" `)
		letter = letter[strings.LastIndexByte(letter, ' ')+1:]
		c = append(m.spelledBefore(s), -1)[0]
		fits = func(word []rune) bool {
			vowel := strings.ContainsRune("aeiou", word[0])
			return string(word[0]) == letter || letter == "vowel" && vowel || letter == "consonant" && !vowel
		}
	case strings.HasSuffix(s.sense, "in alphabet"):
		c = append(m.spelledBefore(s), m.mainNames())[0]
		fits = func(word []rune) bool {
			return !slices.ContainsFunc(m.options(c), func(other model.Ref) bool {
				order := slices.Compare(m.letters(other), word)
				return order != 0 && order < 0 == (s.sense == "first in alphabet")
			})
		}
	case s.sense == "letters":
		if c = append(m.spelledBefore(s), -1)[0]; i+1 < len(m.symbols) && isSpelledNoun(m.symbols[i+1]) {
			c = m.spelledIn(m.symbols[i+1])
		}
		fits = func(word []rune) bool { return len(word) == int(s.number) }
	case strings.HasPrefix(s.sense, "long") && i+1 < len(m.symbols) && isSpelledNoun(m.symbols[i+1]):
		c = m.spelledIn(m.symbols[i+1])
		if i > 2 && m.symbols[i-3].is(kNoun) && m.symbols[i-2].last() == "with" && m.symbols[i+1].last() == "name" && len(m.symbols[i+1].tokens) == 1 {
			// "the town with the longest name"
			if own := m.spelledIn(m.symbols[i-3]); own >= 0 || !m.isPerson(m.symbols[i-3].last()) {
				c = own
			}
		}
		fits = func(word []rune) bool {
			return !slices.ContainsFunc(m.options(c), func(other model.Ref) bool {
				return len(m.letters(other)) != len(word) && len(m.letters(other)) > len(word) == (s.sense == "long+")
			})
		}
	case strings.HasPrefix(s.sense, "long") && slices.Contains(m.used, cSpelling) && !m.hasDimension(quantity.Length):
		// "the shortest name ... the longest"
		m.refuse(s, "Say what it is the longest of.")
		return anything, true
	default:
		return nil, false
	}
	if !m.spelled(s, c) {
		return anything, true
	}
	return m.oneOf(slices.DeleteFunc(m.options(c), func(option model.Ref) bool { return !fits(m.letters(option)) })), true
}

func isSpelledNoun(s *symbol) bool {
	return s.is(kNoun) && strings.HasSuffix(s.sense, " name") || s.is(kNoun) && slices.Contains([]string{"name", "surname", "word"}, singular(s.last()))
}

// spelledSo says that x's option in one category and y's in another pass a test.
func (m *meaning) spelledSo(x entity, cx int, y entity, cy int, test func(a, b []rune) bool) model.Formula {
	var formulas []model.Formula
	for _, a := range m.options(cx) {
		fitting := slices.DeleteFunc(m.options(cy), func(b model.Ref) bool { return !test(m.letters(a), m.letters(b)) })
		formulas = append(formulas, model.And(m.has(x, a), m.oneOf(fitting)(y)))
	}
	return model.Or(formulas...)
}

// compareLengths reads "two letters longer than" and "her last name is longer than her first name".
func (m *meaning) compareLengths(c comparison, standard *group, in *setting) (property, bool) {
	i := slices.Index(m.symbols, c.head)
	inLetters := slices.ContainsFunc(m.symbols[max(i-1, 0):i+1], func(s *symbol) bool {
		return slices.Contains(s.words(), "letter") || slices.Contains(s.words(), "letters")
	})
	ofWords := strings.HasPrefix(c.sense, "long") && slices.ContainsFunc(m.symbols[:i], isSpelledNoun) && !m.hasDimension("length")
	if !isComparative(c.sense) || !inLetters && !ofWords || m.inHeading("letter") {
		return nil, false
	}
	own := append(m.spelledBefore(c.head), -1)[0]
	other := own
	if nouns := standard.items[0].nouns; len(nouns) > 0 && isSpelledNoun(nouns[len(nouns)-1]) {
		other = m.spelledIn(nouns[len(nouns)-1])
	}
	if !m.spelled(c.head, own, other) {
		return anything, true
	}
	test := func(a, b []rune) bool {
		longer := len(a) - len(b)
		if strings.HasSuffix(c.sense, "-") {
			longer = -longer
		}
		if strings.HasPrefix(c.sense, "as ") {
			return longer == 0 || longer > 0 && (c.bound != "" && c.bound != "=" || m.negations > 0)
		}
		if c.measure == nil {
			return longer > 0
		}
		return longer > 0 && slices.ContainsFunc(c.measure.Amounts, func(i at) bool {
			return compare(model.Number(float64(longer)), boundRelations[m.sense(c.measure.Bound)], model.Number(m.at(i).quantity.Value)).IsTrue()
		})
	}
	return func(x entity) model.Formula {
		return standard.apply(func(y entity) model.Formula { return m.spelledSo(x, own, y, other, test) })
	}, true
}
