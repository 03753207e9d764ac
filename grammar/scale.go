package grammar

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// ruler is a scale as one comparison uses it.
type ruler struct {
	*category
	// sign is +1 where the comparison means the greater value, and -1 where the lesser.
	sign float64
}

// query is what a comparison tells of the scale that it means.
type query struct {
	at     *symbol
	axis   axis
	amount *symbol
	// value is a bare value that the comparison is with.
	value *entity
	// parts is the number of entities in a sum, which any noun of the sentence may give the scale of.
	parts int
	// invent allows a scale that the puzzle does not list.
	invent bool
	// widened lets the subject's noun name the scale, however far off it is.
	widened bool
	// planned says that the caller can read places in several rows.
	planned bool
	// usable rules scales out.
	usable func(*quantity.Scale) bool
}

const sideSenses = wordlist.List("beside left right opposite")

// context gives the words that tell what a comparison is of, in dictionary
// form: its own and those of the verb and nouns just before it, then the rest.
func (m *meaning) context(s *symbol) (near, far wordSet) {
	i := slices.IndexFunc(m.symbols, func(other *symbol) bool { return other == s || other.from == s.from && other.kind == s.kind })
	near.add(s.words())
	if i+1 < len(m.symbols) && s.is(kTrait, kMutual) && m.symbols[i+1].is(kNoun) {
		near.add(m.symbols[i+1].words())
	}
	if of := m.at(at(i + 2)); s.last() == "number" && of.last() == "of" && m.at(at(i+3)).is(kNoun) {
		// "an even number of years"
		near = slices.DeleteFunc(slices.Clone(near), func(word string) bool { return word == "number" })
		near.add(m.at(at(i + 3)).words())
		return near, far
	}
	if s.is(kTrait) && m.at(at(i-1)).is(kRelation) && isComparative(s.sense) && m.hasDimension(axisOf(s.sense).own()) {
		// In "came the day before the youngest", the day is not what is young.
		return near, far
	}
	verbs, inRow := 0, sideSenses.Has(s.sense) && slices.ContainsFunc(m.puzzle.Categories, func(c model.Category) bool { return c.Position })
	for j := i - 1; j >= 0; j-- {
		other := m.symbols[j]
		switch {
		case other.is(kMention, kBreak, kStop) && verbs == 0 && !m.symbols[min(j+1, i)].is(kPoss):
			verbs = 2
		case other.is(kVerb) && verbs == 0, other.is(kNoun, kAmount, kPrep) && verbs == 0:
			near.add(other.words())
			if other.is(kVerb) {
				verbs++
			}
		case other.is(kNoun) && verbs == 1 && inRow:
			// In "the longest workout is next to", it is not workouts that are next to each other.
		case other.is(kNoun) && verbs == 1 && (j == 0 || !m.symbols[j-1].is(kMention)):
			near.add(other.words())
			verbs++
		case other.is(kNoun, kVerb):
			far.add(other.words())
		case verbs == 1:
			verbs++
		}
	}
	return near, far
}

// ruler finds the scale that a comparison means.
func (m *meaning) ruler(q query) (ruler, bool) {
	near, far := m.context(q.at)
	for _, s := range m.symbols {
		if q.parts > 0 && s.is(kNoun, kVerb, kSum) || q.widened && s.is(kNoun) && s.from < 2 {
			near.add(s.words())
		}
	}
	type ranked struct {
		ruler
		score float64
	}
	var found []ranked
	for _, c := range m.categories {
		if c.scale == nil || q.usable != nil && !q.usable(c.scale) || m.hidden(c) && sociable.Has(q.at.sense) {
			continue
		}
		if sign, score := m.fitness(c, q, near, far); sign != 0 {
			found = append(found, ranked{ruler{c, sign}, score})
		}
	}
	slices.SortStableFunc(found, func(a, b ranked) int { return int(100 * (b.score - a.score)) })
	switch {
	case len(found) == 0 && q.invent && !q.widened && m.some(func(c *category) bool { return c.scale != nil && slices.ContainsFunc(c.heading, far.has) }):
		// "The fine for speeding was heavier"
		q.widened = true
		return m.ruler(q)
	case len(found) == 0:
		return m.inventRuler(q, near)
	case len(found) == 1 || found[0].score-found[1].score >= 2:
		if scale := found[0].scale; scale.Dimension == quantity.Place && scale.Form == quantity.Cardinal && (strings.HasPrefix(q.at.sense, "fast") || strings.HasPrefix(q.at.sense, "good")) &&
			!found[0].headedBy(rankHeadings) {
			m.doubtWord(q.at, "as comparing the "+m.puzzle.Categories[found[0].index].Name)
		}
		return m.oriented(found[0].ruler, q), true
	}
	d := doubt{key: fmt.Sprint("scale ", q.at.words(), found[0].index, found[1].index), words: m.text(q.at), weight: likelier}
	if found[0].score-found[1].score < 0.5 {
		d.weight = even
	}
	for _, r := range found[:2] {
		d.readings = append(d.readings, "comparing the "+m.puzzle.Categories[r.index].Name)
	}
	return m.oriented(found[m.choose(d)].ruler, q), true
}

const rankHeadings = wordlist.List("place placing placings placement rank ranking position finish order standing result")

// fitness scores a scale for a comparison. The sign is 0 if it cannot be meant.
func (m *meaning) fitness(c *category, q query, near, far wordSet) (sign, score float64) {
	scale := c.scale
	sign, position := q.axis.suits(scale.Dimension)
	score = -float64(position)
	named := false
	for _, word := range c.heading {
		named = named || near.has(word) && len(word) > 2 && !personNouns.Has(word) && !isAuxiliary(word)
		if far.has(word) && len(word) > 2 {
			score += 0.5
		}
	}
	if named {
		score += 8
	}
	if q.value != nil {
		if q.value.value == nil && q.value.ref.Category != c.index {
			return 0, 0
		}
		if q.value.value != nil {
			value, ok := scale.Measure(q.value.value.quantity)
			if !ok {
				return 0, 0
			}
			if n := float64(max(q.parts, 1)); value >= n*slices.Min(scale.Values) && value <= n*slices.Max(scale.Values) {
				score += 8
			}
		}
	}
	measured := false
	if q.amount != nil {
		step, ok := m.stepOf(q.amount, c)
		if !ok {
			return 0, 0
		}
		measured = q.amount.quantity.Unit != "" && (scale.Unit != "" || scale.Dimension == quantity.Age && scale.Quantities == nil)
		if measured {
			score += 6
		}
		if step.ranks || isDifference(scale.Values, step.size) {
			score += 3
		}
	}
	if sign == 0 && (named || measured || q.value != nil && !strings.HasPrefix(q.at.sense, "good") || scale.Dimension == quantity.Number && m.onlyScale(c) && q.amount != nil) {
		if sign, _ = q.axis.suits(quantity.Number); sign == 0 || scale.Dimension == quantity.Time || scale.Dimension == quantity.Place {
			sign, _ = q.axis.suits(q.axis.own())
		}
		if !strings.Contains(string(q.axis), "*") && !isComparative(q.at.sense) && q.at.is(kTrait) {
			sign = 0
		}
	}
	if sign == 0 && m.isRanking(c) {
		sign, _ = q.axis.suits(q.axis.own())
		sign = -sign
		if q.axis.own() == quantity.Age {
			// "older" and "newer" lie on one line.
			sign = -sign
		}
	}
	for _, word := range near {
		for _, dimension := range lexemeOf(word).hints {
			switch {
			case word == "sell" && dimension != scale.Dimension && !m.hasDimension(dimension):
			case dimension == scale.Dimension:
				score += 6
			case scale.Dimension != quantity.Number && !named && !measured && q.value == nil && strings.HasPrefix(string(q.axis), "*") && !m.isRanking(c):
				return 0, 0
			}
		}
	}
	if isEven(scale.Values) {
		score += 1.5
	}
	if m.hidden(c) {
		score -= 10
	}
	return sign, score
}

// isRanking reports whether a category was made up only to hold the order that the clues speak of.
func (s *scene) isRanking(c *category) bool {
	made := s.puzzle.Categories[c.index]
	return made.Position && made.Guessed && made.Name == "ranks"
}

func (s *scene) onlyScale(c *category) bool {
	return !s.some(func(other *category) bool { return other != c && other.scale != nil })
}

// spelledWords are things that two may share and that say more than that they are two.
const spelledWords = wordlist.List("initial letter sex gender age length")

const sociable = wordlist.List("ahead behind beside adjacent opposite")

// inventRuler adds a hidden scale for "earns more" or "is taller" where no list gives one.
func (m *meaning) inventRuler(q query, near wordSet) (ruler, bool) {
	dimension := q.axis.own()
	for _, hint := range hints {
		if dimension == "*" && hint.words.HasAny(near) {
			dimension = hint.dimension
		}
	}
	if q.parts == 0 && q.amount == nil && q.value == nil && !q.at.is(kTrait) && (sociable.Has(q.at.sense) || q.at.sense == "same" && len(q.at.tokens) == 4 && !m.inHeading(q.at.tokens[2].Word) && !spelledWords.Has(q.at.tokens[2].Word)) {
		// With no places to go by, "Jones beat the teacher" only tells the two apart.
		m.doubtWord(q.at, "as only telling two people apart")
		return ruler{}, false
	}
	if q.invent && q.amount != nil && q.amount.quantity.Unit != "" && q.value == nil && !m.listed && !m.someScale(func(*quantity.Scale) bool { return true }) && m.uses[q.at.first()] == 1 {
		// Where only one clue says "a day later", that is all it can do too.
		m.doubtWord(q.at, "as only telling two people apart")
		return ruler{}, false
	}
	sign, _ := q.axis.suits(dimension)
	if !q.invent || q.amount != nil || q.value != nil || dimension == "*" || dimension == quantity.Place || dimension == quantity.Floor ||
		len(m.categories) == model.MaxCategories {
		m.fail(q.at, "List the options that it compares, as in \"ages: 20, 30, 40\".", "no category has an order that %q could speak of", m.text(q.at))
		return ruler{}, false
	}
	m.doubtWord(q.at, "as comparing something that no list gives")
	made := model.Category{Name: string(dimension) + " rank", Kind: model.OneToOne, Ordered: true}
	scale := &quantity.Scale{Dimension: dimension, Form: quantity.Ordinal}
	for rank := 1; rank <= m.size; rank++ {
		made.Options = append(made.Options, model.Option{Label: fmt.Sprintf("%s rank %d", dimension, rank), Value: float64(rank)})
		scale.Values = append(scale.Values, float64(rank))
	}
	return ruler{m.addHidden(made, scale), sign}, true
}

// step is an amount as a scale measures it.
type step struct {
	size float64
	// ranks says that it counts options, not units.
	ranks bool
}

// stepOf measures "two floors" or "90 minutes" on a scale.
func (s *scene) stepOf(amount *symbol, c *category) (step, bool) {
	q, scale := amount.quantity, c.scale
	noun := singular(amount.last())
	inPlaces := scale.Dimension == quantity.Place || scale.Dimension == quantity.Floor
	switch {
	case q.Unit != "" && scale.Unit != "":
		size, ok := quantity.Convert(q.Value, q.Unit, scale.Unit)
		if scale.Form == quantity.Clock && scale.Quantities[0].Loose && (q.Unit == "second" || q.Unit == "minute" && !isDifference(scale.Values, size)) {
			// 2:15 may be minutes and seconds.
			size *= 60
		}
		if size >= 1e6 && !isDifference(scale.Values, size) && isDifference(scale.Values, size/1e6) {
			// The list counts in millions of years.
			size /= 1e6
		}
		if !ok && scale.Form == quantity.Date && q.Unit == "month" {
			return step{}, false
		}
		return step{size: size}, ok
	case q.Unit == "year" && scale.Dimension == quantity.Age && scale.Quantities == nil:
		// A junior is a year ahead of a sophomore.
		return step{size: q.Value}, true
	case q.Unit != "" && (inPlaces && !c.words.has(q.Unit) || scale.Quantities == nil):
		return step{size: q.Value}, inPlaces && s.onlyScale(c) && s.themed(q.Unit)
	case !inPlaces && placeNouns.Has(noun) && !c.heading.has(noun) && noun != "number":
		return step{size: q.Value, ranks: true}, true
	case q.Unit == "" && scale.Form == quantity.Clock, inPlaces && scale.Form == quantity.Cardinal && (amount.tokens == nil || s.placeNoun(noun) && noun != "number") && !isDifference(scale.Values, 1) && scale.Dimension == quantity.Place:
		return step{size: q.Value, ranks: true}, true
	}
	for _, factor := range []float64{1, 1e-3, 1e-6, 1e-9, 1e6} {
		// A list may count in thousands or millions.
		if isDifference(scale.Values, q.Value*factor) {
			return step{size: q.Value * factor}, true
		}
	}
	return step{size: q.Value}, true
}

func isDifference(values []float64, size float64) bool {
	return slices.ContainsFunc(values, func(a float64) bool {
		return slices.ContainsFunc(values, func(b float64) bool { return a != b && math.Abs(a-b-size) < model.Tolerance })
	})
}

func isEven(values []float64) bool {
	sorted := values
	if !slices.IsSorted(values) {
		sorted = slices.Sorted(slices.Values(values))
	}
	for i := 2; i < len(sorted); i++ {
		if math.Abs(sorted[i]-sorted[i-1]-(sorted[1]-sorted[0])) > model.Tolerance {
			return false
		}
	}
	return true
}
