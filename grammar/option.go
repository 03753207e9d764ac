package grammar

import (
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/model"
)

// option settles which option a mention names.
func (m *meaning) option(s *symbol) model.Ref {
	option := s.match.Options[0]
	if len(s.match.Options) > 1 {
		option = m.settle(s)
	}
	if s.match.Way == mention.Typo {
		m.assume("Took %q as %s.", m.text(s), m.puzzle.Name(option))
	}
	if found := (model.Mention{Span: s.span(), Option: option}); !slices.Contains(m.mentions, found) {
		if m.mentions == nil {
			m.mentions = make([]model.Mention, 0, 4)
		}
		m.mentions = append(m.mentions, found)
	}
	return option
}

// settle chooses between options that share a label, by the words around it.
// Where those do not decide, the choice is a doubt.
func (m *meaning) settle(s *symbol) model.Ref {
	near, frames := m.surroundings(s)
	scores := map[model.Ref]float64{}
	for _, option := range s.match.Options {
		c := m.categories[option.Category]
		for word, weight := range near {
			if c.heading.has(word) {
				scores[option] += 3 * weight
			} else if c.words.has(word) || c.scale != nil && hintsOf(c.scale.Dimension).Has(word) || c.scale != nil && m.puzzle.Categories[c.index].Position && placeNouns.Has(word) {
				scores[option] += 1.5 * weight
			}
		}
		for _, word := range frames {
			if m.frames()[frame{option.Category, word}] {
				scores[option]++
			}
		}
		if c.index == m.mainNames() && len(near) == 0 {
			scores[option] += 1.5
		}
	}
	options := slices.Clone(s.match.Options)
	slices.SortStableFunc(options, func(a, b model.Ref) int { return int(100 * (scores[b] - scores[a])) })
	lead := scores[options[0]] - scores[options[1]]
	if lead >= 2 {
		return options[0]
	}
	d := doubt{key: fmt.Sprint("option ", s.words(), frames), words: m.text(s), weight: likelier}
	if lead == 0 {
		d.weight = even
	}
	for _, option := range options {
		d.readings = append(d.readings, fmt.Sprintf("%s among the %s", m.puzzle.Option(option).Label, m.puzzle.Categories[option.Category].Name))
	}
	return options[m.choose(d)]
}

// mainNames is the first category of names, or -1.
func (s *scene) mainNames() int {
	return slices.IndexFunc(s.categories, func(c *category) bool { return c.names })
}

// surroundings weighs the nouns and verbs of the phrase that a mention stands in, and gives its frames.
func (m *meaning) surroundings(s *symbol) (near map[string]float64, frames []string) {
	near = map[string]float64{}
	add := func(other *symbol, weight float64) {
		for _, word := range other.words() {
			if !isAuxiliary(word) && !personNouns.Has(singular(word)) || word == "child" {
				near[root(word)], near[singular(word)] = weight, weight
			}
		}
	}
	i := slices.Index(m.symbols, s)
	if i+1 < len(m.symbols) && m.symbols[i+1].is(kNoun) {
		add(m.symbols[i+1], 2)
	}
	if s.quantity.Unit != "" {
		near[s.quantity.Unit] = 2
	}
	verbs := 0
	for j := i - 1; j >= 0 && m.symbols[j].is(kNoun, kVerb, kPrep, kDet, kPoss, kOr, kInnerOr, kNot) && verbs < 2; j-- {
		switch other := m.symbols[j]; {
		case other.is(kVerb):
			if verbs++; verbs == 1 {
				add(other, 0.5)
			}
		case other.is(kNoun) && j == i-1:
			add(other, 2)
		case other.is(kNoun), other.verb != "":
			add(other, 1)
		}
	}
	var words []string
	from := 0
	for _, other := range m.symbols {
		if other == s {
			from = len(words)
		}
		words = append(words, other.words()...)
	}
	return near, framesOf(append(words, "."), from, from+len(s.tokens))
}
