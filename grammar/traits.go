package grammar

import (
	"math"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// spotOn is an option as a trait sees it.
type spotOn struct {
	value float64
	// rank counts from 1 at the end that the trait's axis points to, among size options.
	rank, size int
	// n is the number in the trait's words, or 1.
	n int
}

// trait picks out some options of a scale.
type trait struct {
	axis  string
	rule  construction
	holds func(spotOn) bool
	form  quantity.Form
}

func nth(s spotOn) bool { return s.rank == s.n }

const noon, evening, day = 12 * 60, 17 * 60, 24 * 60

var traits = map[string]trait{
	"first":            {"first", cSuperlative, nth, 0},
	"last":             {"last", cSuperlative, nth, 0},
	"penultimate":      {"last", cSuperlative, func(s spotOn) bool { return s.rank == 2 }, 0},
	"first few":        {"first", cPlace, func(s spotOn) bool { return s.rank <= s.n }, 0},
	"last few":         {"last", cPlace, func(s spotOn) bool { return s.rank <= s.n }, 0},
	"top few":          {"top", cPlace, func(s spotOn) bool { return s.rank <= s.n }, 0},
	"bottom few":       {"bottom", cPlace, func(s spotOn) bool { return s.rank <= s.n }, 0},
	"first half":       {"first", cPlace, func(s spotOn) bool { return 2*s.rank <= s.size }, 0},
	"last half":        {"last", cPlace, func(s spotOn) bool { return 2*s.rank <= s.size }, 0},
	"century":          {"clock", cPartOfTime, func(s spotOn) bool { return int(s.value)/100 == s.n-1 }, 0},
	"decade":           {"old+", cPartOfTime, inDecade, 0},
	"winner":           {"winner", cSuperlative, nth, 0},
	"runner up":        {"winner", cSuperlative, func(s spotOn) bool { return s.rank == 2 }, 0},
	"leftmost":         {"leftmost", cPlace, nth, 0},
	"rightmost":        {"rightmost", cPlace, nth, 0},
	"top":              {"top", cPlace, nth, 0},
	"bottom":           {"bottom", cPlace, nth, 0},
	"end":              {"end", cPlace, func(s spotOn) bool { return s.rank == 1 || s.rank == s.size }, 0},
	"inner":            {"end", cPlace, func(s spotOn) bool { return s.rank > 1 && s.rank < s.size }, 0},
	"middle":           {"between", cPlace, func(s spotOn) bool { return math.Abs(float64(2*s.rank-s.size-1)) <= 1 }, 0},
	"odd":              {"parity", cParity, func(s spotOn) bool { return math.Mod(s.value, 2) == 1 }, 0},
	"even":             {"parity", cParity, func(s spotOn) bool { return math.Mod(s.value, 2) == 0 }, 0},
	"multiple":         {"parity", cParity, func(s spotOn) bool { return math.Mod(s.value, float64(s.n)) == 0 }, 0},
	"two digits":       {"parity", cParity, func(s spotOn) bool { return s.value >= 10 && s.value < 100 }, 0},
	"one digit":        {"parity", cParity, func(s spotOn) bool { return s.value < 10 }, 0},
	"top half":         {"top", cPlace, func(s spotOn) bool { return 2*s.rank <= s.size }, 0},
	"bottom half":      {"bottom", cPlace, func(s spotOn) bool { return 2*s.rank <= s.size }, 0},
	"square":           {"parity", cParity, func(s spotOn) bool { return math.Mod(math.Sqrt(s.value), 1) == 0 }, 0},
	"on the half hour": {"clock", cPartOfTime, func(s spotOn) bool { return math.Mod(s.value, 60) == 30 }, quantity.Clock},
	"last digit":       {"parity", cParity, func(s spotOn) bool { return math.Mod(s.value, 10) == float64(s.n) }, 0},
	"prime":            {"parity", cParity, func(s spotOn) bool { return isPrime(int(s.value)) }, 0},
	"morning":          {"clock", cPartOfTime, func(s spotOn) bool { return math.Mod(s.value, day) < noon }, quantity.Clock},
	"afternoon":        {"clock", cPartOfTime, func(s spotOn) bool { return s.value >= noon && s.value <= evening }, quantity.Clock},
	"evening":          {"clock", cPartOfTime, func(s spotOn) bool { return s.value > evening }, quantity.Clock},
	"on the hour":      {"clock", cPartOfTime, func(s spotOn) bool { return math.Mod(s.value, 60) == 0 }, quantity.Clock},
	"weekend":          {"clock", cPartOfTime, isWeekend, quantity.Weekday},
	"weekday":          {"clock", cPartOfTime, func(s spotOn) bool { return !isWeekend(s) }, quantity.Weekday},
}

// inDecade knows "the 1980s", "the eighties" and "her thirties".
func inDecade(s spotOn) bool {
	if s.n < 100 {
		return int(s.value)%100/10 == s.n/10
	}
	return int(s.value)/10 == s.n/10
}

var decades = strings.Fields("teens twenties thirties forties fifties sixties seventies eighties nineties")

// traitNumber is the number in a trait's words, or 1.
func traitNumber(s *symbol) int {
	if q, n := quantity.Read(s.words()[len(s.tokens)-1:]); n > 0 && strings.HasSuffix(s.sense, " few") {
		return int(q.Value)
	}
	if s.sense == "last digit" {
		return int(s.number)
	}
	if s.sense == "decade" && s.number == 0 {
		return 10 * (max(slices.Index(decades, s.last()), 0) + 1)
	}
	return max(int(s.number), 1)
}

func isWeekend(s spotOn) bool { return math.Mod(s.value+6, 7) >= 5 }

func isPrime(n int) bool {
	for d := 2; d*d <= n; d++ {
		if n%d == 0 {
			return false
		}
	}
	return n > 1
}

func (t trait) usable(scale *quantity.Scale) bool {
	if t.rule == cParity {
		return scale.Form != quantity.Clock && scale.Form != quantity.Weekday && scale.Quantities != nil
	}
	if t.rule == cPartOfTime && t.form == 0 {
		return scale.Unit == "year"
	}
	return t.form == 0 || scale.Form == t.form
}

func (s *scene) traitSuits(sense string) bool {
	if t, _ := tieOf(sense); t != nil {
		_, known := s.ties[t.name]
		return known
	}
	t, ok := traits[sense]
	if !ok {
		return true
	}
	return s.someScale(func(scale *quantity.Scale) bool {
		sign, _ := axisOf(t.axis).suits(scale.Dimension)
		return sign != 0 && t.usable(scale)
	})
}

// trait reads a word such as "oldest", "odd" or "middle" in a phrase.
func (m *meaning) trait(s *symbol, n *nounPhrase, p *phrase) property {
	if spelled, ok := m.spelling(s, p); ok {
		return spelled
	}
	if t, lacks := tieOf(s.sense); t != nil {
		return m.tied(t, lacks)
	}
	if s.sense == "row" || s.sense == "corner" {
		return m.traitOnPlan(s)
	}
	sense, ofTwo := strings.CutPrefix(s.sense, "of two ")
	t, listed := traits[sense]
	if !listed {
		t = trait{sense, cSuperlative, nth, 0}
	}
	few := 0
	if i := slices.Index(m.symbols, s); i > 0 && m.symbols[i-1].is(kCount) && m.symbols[i-1].quantity.Value > 1 && m.symbols[i-1].last() != "of" && (t.rule == cSuperlative || strings.HasSuffix(sense, "most")) {
		// "the two tallest"
		few = int(m.symbols[i-1].quantity.Value)
		t.holds, t.rule = func(s spotOn) bool { return s.rank <= few }, cPlace
	}
	if n := m.middleCount(s); sense == "middle" && n > 0 {
		// "the three in the middle"
		few = n
		t.holds = func(s spotOn) bool { return math.Abs(float64(2*s.rank-s.size-1)) < float64(n) }
	}
	if n := m.middleCount(s); n > 0 && (sense == "leftmost" || sense == "rightmost" || sense == "top" || sense == "bottom") && s.number == 0 {
		// "the two houses on the left"
		few = n
		t.holds = func(s spotOn) bool { return s.rank <= n }
	}
	m.use(t.rule)
	q := query{at: s, axis: axisOf(t.axis), usable: t.usable, invent: !listed, planned: true}
	if strings.HasPrefix(sense, "many") {
		m.checkSuperlative(s)
	}
	r, ok := m.ruler(q)
	if !ok {
		return anything
	}
	if m.plan.holds(r.category) {
		return m.traitOnPlan(s)
	}
	if among := m.among(n, p, s); t.rule == cSuperlative && among != nil {
		return m.foremost(among, r, s)
	}
	if m.isShared(r.category) && t.rule == cSuperlative {
		return m.foremost(anything, r, s)
	}
	if ofTwo && m.size != 2 || m.isShared(r.category) && t.rule == cPlace {
		m.refuse(s, suggestCompare)
	}
	p.plural = p.plural || (few > 0 || strings.HasSuffix(sense, " few")) && p.definite
	made := &m.puzzle.Categories[r.index]
	var options []model.Ref
	for o, value := range r.scale.Values {
		spot := spotOn{value: value, rank: made.Rank(o), size: len(made.Options), n: traitNumber(s)}
		if r.sign > 0 {
			spot.rank = spot.size + 1 - spot.rank
		}
		if r.scale.Form == quantity.Date && t.rule == cParity {
			spot.value = r.scale.Quantities[o].Day
		}
		if t.holds(spot) {
			options = append(options, model.Ref{Category: r.index, Option: o})
		}
	}
	if len(options) == 0 && t.rule == cSuperlative || strings.HasSuffix(sense, " half") && (r.scale.Dimension == quantity.Time || m.size%2 == 1) {
		m.refuse(s, suggestCompare)
	}
	return m.oneOf(options)
}

// middleCount finds the number in "the middle three" or "the three songs in the middle", or 0.
func (m *meaning) middleCount(s *symbol) int {
	if q, n := quantity.Read([]string{s.last()}); n > 0 {
		return int(q.Value)
	}
	i := slices.Index(m.symbols, s)
	for j := i - 1; j > 0 && j >= i-4 && m.symbols[j].is(kCount, kNoun, kPrep, kDet); j-- {
		if count := m.symbols[j]; count.is(kCount) && count.quantity.Value > 1 && m.symbols[j-1].is(kDet) && count.last() != "of" && int(count.quantity.Value) < m.size {
			return int(count.quantity.Value)
		}
	}
	return 0
}

// checkSuperlative refuses "the most popular", where the word after "most" names no scale.
func (m *meaning) checkSuperlative(s *symbol) {
	i := slices.Index(m.symbols, s)
	if i+1 < len(m.symbols) && m.symbols[i+1].is(kNoun) {
		if m.symbols[i+1].first() == "letters" && !m.inHeading("letter") {
			m.refuseOutright(m.symbols[i+1], `Say "the longest name" or "the shortest name".`)
		}
		if word := m.symbols[i+1].first(); lexicon.Usual(word) == lexicon.Adjective && !m.inHeading(root(word)) {
			m.refuse(&symbol{tokens: slices.Concat(s.tokens, m.symbols[i+1].tokens[:1])}, suggestCompare)
		}
	}
}

func (m *meaning) oneOf(options []model.Ref) property {
	return func(x entity) model.Formula {
		formulas := make([]model.Formula, len(options))
		for i, option := range options {
			formulas[i] = m.has(x, option)
		}
		return model.Or(formulas...)
	}
}

// among finds the smaller set that a superlative picks from: "the oldest boy", "the younger of the two girls".
func (m *meaning) among(n *nounPhrase, p *phrase, s *symbol) property {
	if n.Among != nil {
		return m.list(n.Among, asStandard).includes
	}
	comparative := s.number == 0 && isComparative(s.sense) && (strings.HasSuffix(s.last(), "er") || s.last() == "worse")
	if comparative && m.lastPair != nil && p.sex == lexicon.Unknown && s.last() != "further" {
		// "Ann and Bob sat together. Ann is the older of the two."
		return (&group{items: m.lastPair}).includes
	}
	sex := p.sex
	if len(n.Modifiers) > 0 && n.Modifiers[0].Phrase != nil && n.Modifiers[0].Phrase.Link != nil {
		if of := n.Modifiers[0].Phrase.Link; of.Object != nil && len(of.Preps) == 1 && m.at(of.Preps[0]).last() == "of" && len(of.Object.Core) > 0 {
			if head := m.at(of.Object.Core[len(of.Object.Core)-1]).last(); isPlural(head) {
				sex = lexicon.SexOfWord(singular(head))
			}
		}
	}
	members := m.ofSex(sex)
	if members(probe).IsTrue() {
		if comparative && m.size != 2 {
			m.refuse(s, suggestCompare)
		}
		return nil
	}
	if !m.sexesKnown() {
		m.fail(s, "Say in the story who are the men and who the women.", "cannot tell whom %q picks from", m.text(s))
	}
	return members
}

// foremost says that an entity is the first of some members on a scale, or the nth.
func (m *meaning) foremost(members property, r ruler, s *symbol) property {
	beyond := model.Greater
	if r.sign < 0 {
		beyond = model.Less
	}
	ahead := max(int(s.number), 1) - 1
	return func(x entity) model.Formula {
		return model.And(members(x), model.Count(ahead, ahead, m.each(both(members, func(y entity) model.Formula {
			return compare(m.value(y, r.category), beyond, m.value(x, r.category))
		}))...))
	}
}
