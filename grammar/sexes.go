package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// Titles, pronouns and the story give sexes, and first names hint at them.

// mensTitles are, in puzzles, all but always men's.
const mensTitles = wordlist.List("major colonel general admiral brigadier canon")

// sexAfterTitle is the sex that "Major Howe" or "Cousin Jill" suggests.
func sexAfterTitle(label []nlp.Token) lexicon.Sex {
	switch {
	case len(label) < 2:
	case mensTitles.Has(label[0].Word):
		return lexicon.Male
	case isKin(label[0].Word):
		return lexicon.SexOfName(label[1].Word)
	}
	return lexicon.Unknown
}

// allOfSex reports whether some category is stated to be all of one sex.
func (s *scene) allOfSex(sex lexicon.Sex) bool {
	return s.some(func(c *category) bool {
		return !slices.ContainsFunc(s.options(c.index), func(option model.Ref) bool { return s.stated[option] != sex })
	})
}

// noteSexes learns from "two girls (Bridget and Jo)" and "Bridget and Jo are girls".
func (s *scene) noteSexes(tokens []nlp.Token) {
	if !slices.ContainsFunc(tokens, func(t nlp.Token) bool { return lexicon.SexOfWord(singular(t.Word)) != lexicon.Unknown }) {
		return
	}
	words := plainWords(tokens)
	var sex lexicon.Sex
	var waiting []model.Ref
	for i := 0; i < len(words); i++ {
		word, match := words[i], s.matcher.At(tokens[i:], words[i:])
		switch stated := lexicon.SexOfWord(singular(word)); {
		case match.Length > 0 && match.Way == mention.Whole && s.categories[match.Options[0].Category].names:
			if sex == lexicon.Unknown {
				waiting = append(waiting, match.Options[0])
			} else {
				s.stated[match.Options[0]] = sex
			}
			i += match.Length - 1
		case stated != lexicon.Unknown && isPersonNoun(word) && len(waiting) > 0 && slices.ContainsFunc(words[max(i-3, 0):i], func(w string) bool { return beForms.Has(w) }):
			for _, option := range waiting {
				s.stated[option] = stated
			}
			waiting = nil
		case stated != lexicon.Unknown && isPersonNoun(word):
			sex, waiting = stated, nil
		case word == "and" && len(waiting) == 0 && sex == lexicon.Unknown, listingWords.Has(word):
		default:
			if sex = lexicon.Unknown; word != "a" && word != "the" && word != "both" && word != "all" {
				waiting = nil
			}
		}
	}
}

const listingWords = wordlist.List("( , : - and or are is were was named called")

// noteTitle learns a sex from "Mr." or "Miss" before a surname.
func (s *scene) noteTitle(tokens []nlp.Token, i int, match mention.Match) {
	option := match.Options[0]
	if i == 0 || len(match.Options) > 1 || !mention.IsTitle(tokens[i-1].Word) || !s.selves[option.Category] {
		return
	}
	if sex := lexicon.SexOfWord(tokens[i-1].Word); sex != lexicon.Unknown && s.stated[option] == lexicon.Unknown {
		s.stated[option] = sex
		delete(s.hinted, option)
	}
}

// ofSex says that an entity is none of those known to be of the other sex.
// Where a row holds a couple, a sex says nothing.
func (m *meaning) ofSex(sex lexicon.Sex) property {
	if sex == lexicon.Unknown || m.several || m.oneSex() {
		return anything
	}
	others := opposed(m.stated, sex)
	guessed := opposed(m.hinted, sex)
	return func(x entity) model.Formula {
		ruledOut := others
		// A hint about the very person spoken of yields to the text.
		if _, hinted := m.hinted[x.ref]; len(guessed) > 0 && (x.bound || !hinted) && m.choose(m.sexDoubt()) == 0 {
			ruledOut = slices.Concat(others, guessed)
		}
		var facts []model.Formula
		for _, other := range ruledOut {
			if other != x.ref || x.bound {
				facts = append(facts, model.Not(model.Is(x.ref, other)))
			}
		}
		if len(facts) > 0 {
			m.use(cSex)
		}
		if x.isRow() && !m.categories[x.ref.Category].names && len(facts) > 0 && !m.sexesKnown() && len(m.unsure) == 0 {
			m.unsure = append(m.unsure, fault{span: m.sexWord(sex), message: "as ruling out only those whose sex is known"})
		}
		return model.And(facts...)
	}
}

const (
	childNouns  = wordlist.List("son daughter boy girl")
	parentNouns = wordlist.List("mother father mum mom dad")
)

// relativeOfSex reads "Howard's daughter" and "Kofi's father" where a row holds a parent and a child:
// the sex is that of the one list of names that has both sexes. Titles mark the list of parents.
func (m *meaning) relativeOfSex(noun *symbol) property {
	word := noun.last()
	if word == "man" || word == "woman" {
		return m.grownOfSex(noun)
	}
	if !childNouns.Has(word) && !parentNouns.Has(word) {
		return anything
	}
	sex := lexicon.SexOfWord(word)
	var others []model.Ref
	for _, c := range m.categories {
		unlike := slices.DeleteFunc(m.options(c.index), func(option model.Ref) bool { return m.sexOf(option) == sex || m.sexOf(option) == lexicon.Unknown })
		if len(unlike) > 0 && !c.mostly(lexicon.Relative) && (c.isTitled() || !m.listed && c.headedBy(surnameHeadings)) == parentNouns.Has(word) && slices.ContainsFunc(m.options(c.index), func(option model.Ref) bool { return m.sexOf(option) == sex }) {
			if others != nil {
				return anything
			}
			others = unlike
		}
	}
	if len(others) == 0 || childNouns.Has(word) && m.choose(m.sexDoubt()) > 0 {
		return anything
	}
	m.use(cSex)
	return not(m.oneOf(others))
}

// noteKinSexes takes it from "Ann isn't the aunt" that a list of relatives is of the people themselves, so that the aunt is no man.
func (m *meaning) noteKinSexes(subject, object *phrase) {
	if m.several || subject.anchor == nil || object.anchor == nil || !object.anchor.isRow() || !subject.anchor.isRow() || !m.categories[subject.anchor.ref.Category].names {
		return
	}
	if c := m.categories[object.anchor.ref.Category]; !c.names && c.mostly(lexicon.Relative) {
		for o, label := range c.labels {
			if len(label) == 1 {
				m.give(m.ofSex(lexicon.SexOfWord(label[0].Word))(entity{ref: model.Ref{Category: c.index, Option: o}}))
			}
		}
	}
}

// grownOfSex reads "a woman" where a row holds two names, as of a dog and its owner, and only one list is all of men and women.
func (m *meaning) grownOfSex(noun *symbol) property {
	mixed := slices.DeleteFunc(slices.Clone(m.categories), func(c *category) bool {
		sexes := map[lexicon.Sex]bool{}
		for _, option := range m.options(c.index) {
			sexes[m.sexOf(option)] = true
		}
		return len(sexes) != 2 || sexes[lexicon.Unknown]
	})
	if len(mixed) != 1 || m.sense(at(slices.Index(m.symbols, noun))) != "a" || m.choose(m.sexDoubt()) > 0 {
		return anything
	}
	m.use(cSex)
	return not(m.oneOf(slices.DeleteFunc(m.options(mixed[0].index), func(option model.Ref) bool { return m.sexOf(option) == lexicon.SexOfWord(noun.last()) })))
}

// sexWord finds the word of the sentence that gives a sex.
func (m *meaning) sexWord(sex lexicon.Sex) model.Span {
	for _, s := range m.symbols {
		for _, token := range s.tokens {
			if lexicon.SexOfWord(singular(token.Word)) == sex {
				return token.Span
			}
		}
	}
	return m.symbols[len(m.symbols)-1].span()
}

// oneSex reports whether the story makes everyone one sex: "Four girls ...".
func (s *scene) oneSex() bool {
	return slices.ContainsFunc(strings.Fields("men women boys girls ladies gentlemen brothers sisters"), func(word string) bool { return s.theme["all "+word] })
}

func opposed(sexes map[model.Ref]lexicon.Sex, sex lexicon.Sex) []model.Ref {
	var options []model.Ref
	for option, own := range sexes {
		if own != sex && own != lexicon.Unknown {
			options = append(options, option)
		}
	}
	slices.SortFunc(options, func(a, b model.Ref) int { return (a.Category-b.Category)*model.MaxOptions + a.Option - b.Option })
	return options
}

func (m *meaning) sexDoubt() doubt {
	var parts []string
	for _, group := range []struct {
		other lexicon.Sex
		word  string
	}{{lexicon.Male, "female"}, {lexicon.Female, "male"}} {
		var names []string
		for _, option := range opposed(m.hinted, group.other) {
			names = append(names, m.puzzle.Option(option).Label)
		}
		if len(names) > 0 {
			parts = append(parts, fmt.Sprintf("%s as %s", listed(names, "and"), group.word))
		}
	}
	return doubt{key: "sex", weight: stronger, readings: []string{"From their first names, took " + strings.Join(parts, ", and ") + ".", ""}}
}

// sexOf is the sex of an option, stated or hinted.
func (s *scene) sexOf(option model.Ref) lexicon.Sex {
	if sex := s.stated[option]; sex != lexicon.Unknown {
		return sex
	}
	return s.hinted[option]
}

// sexesKnown reports whether every row's sex is known, so that "the women" can be counted on.
func (s *scene) sexesKnown() bool {
	return s.several || s.oneSex() || s.some(func(c *category) bool {
		for o := range c.labels {
			if s.sexOf(model.Ref{Category: c.index, Option: o}) == lexicon.Unknown {
				return false
			}
		}
		return true
	})
}
