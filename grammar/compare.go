package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/plan"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// relation is "at least two years older than Ann", "just left of the baker",
// "twice the price of the bagel" or "ahead of Bob by three places".
type relation struct {
	Measure  *measure `parser:"Prep* @@?"`
	Degree   at       `parser:"@Degree* ( (?= Bound (Factor|Relation)) "`
	Bound    at       `parser:"  @Bound )?"`
	Factor   at       `parser:"( @Factor"`
	Multiple at       `parser:"  @Relation?"`
	Head     at       `parser:"| @Relation )"`
	Standard *list    `parser:"( (?! Amount Relation) Verb? Prep* @@ )?"`
	Margin   *measure `parser:"( Margin @@ )?"`
}

// measure is "ten years", "at least two" or "two or three floors".
type measure struct {
	Bound   at   `parser:"@Bound?"`
	Amounts []at `parser:"@Amount ( (Or|InnerOr) @Amount )*"`
}

var boundRelations = map[string]model.Relation{
	"": model.Equal, "=": model.Equal, ">=": model.AtLeast, "<=": model.AtMost, ">": model.Greater, "<": model.Less,
}

// pair is what a relation says of two entities.
type pair func(x, y entity) model.Formula

// comparison is a relation with the words that qualify it.
type comparison struct {
	head    *symbol
	sense   string
	measure *measure
	// degree is "next", "any" or empty.
	degree string
	factor *symbol
	bound  string
	// value is the standard when that is a bare value.
	value *entity
}

func (m *meaning) relation(r *relation, in *setting) property {
	if shorter, more := m.afterthought(r, in); more != nil && m.negations == 0 {
		return both(m.relation(shorter, in), m.complements(more.Complements, in))
	}
	c := comparison{head: m.at(max(r.Head, r.Multiple, r.Factor)), measure: r.Measure, degree: m.sense(r.Degree), factor: m.at(r.Factor), bound: m.sense(r.Bound)}
	c.sense = c.head.sense
	if r.Margin != nil {
		c.measure = r.Margin
	}
	if c.sense == "two away" {
		head := *c.head
		head.number = 2
		c.head, c.sense = &head, "away"
	}
	if c.head.number > 0 && c.factor == nil {
		// "goes down two floors to visit" holds its own amount.
		amount := *c.head
		amount.quantity.Value, amount.tokens = c.head.number, nil
		m.symbols = append(slices.Clip(m.symbols), &amount)
		c.measure = &measure{Amounts: []at{at(len(m.symbols))}}
	}
	if in.adjacent && c.head.last() != "when" && c.degree == "" && c.measure == nil && !isComparative(c.sense) {
		c.degree = "implied"
	}
	standard := m.standard(r, c.head)
	if standard == nil {
		return anything
	}
	if x := standard.items[0].anchor; x != nil && x.bare && x.value == nil && m.measuresAnother(c, x.ref) {
		standard.items[0].anchor = &entity{ref: x.ref}
	}
	if x := standard.items[0].anchor; x != nil && (x.bare || x.value != nil) {
		c.value = x
		m.use(cThreshold)
	}
	if m.isSameHolder(c, standard) {
		return standard.includes
	}
	if p, ok := m.compareLengths(c, standard, in); ok {
		return p
	}
	if slices.Contains(c.head.words(), "total") && (m.topic == nil || m.topic.plural) && (in.group == nil || !in.group.sum) {
		m.refuse(c.head, suggestSum)
	}
	if c.measure == nil {
		m.checkQuality(c.head)
	}
	if in.group != nil && in.group.sum && len(standard.items) > 1 && standard.or == nil {
		standard.sum = true
	}
	if standard.or != nil && standard.or.sense == "or" && m.negations == 0 && c.measure == nil && c.value == nil && c.degree != "next" {
		if c.head.last() == "than" && m.choose(thanEitherDoubt) == 0 || (c.sense == "before" || c.sense == "after") && m.choose(beforeEitherDoubt) == 1 {
			standard = &group{m: m, items: standard.items}
		}
	}
	return m.compared(c, standard)
}

// compared is the property of standing in a relation to a standard.
func (m *meaning) compared(c comparison, standard *group) property {
	holds := m.pairOf(c)
	m.lastComparison, m.lastStandard = &c, standard
	// "Everyone beat Ann" does not count Ann.
	everyone := m.topic != nil && m.topic.count != nil && m.topic.count.all && m.topic.core(probe).IsTrue() && m.negations == 0 && c.value == nil
	return func(x entity) model.Formula {
		return standard.apply(func(y entity) model.Formula {
			m.apart(x, y)
			if q := standard.items[0].count; q != nil && q.all || everyone && x.bound {
				return model.Or(model.Is(x.ref, y.ref), holds(x, y))
			}
			if x.isRow() && y.isRow() && x.ref == y.ref && len(m.doubts) == 0 {
				m.fail(c.head, suggestCompare, "cannot tell what %q compares with", m.text(c.head))
			}
			return holds(x, y)
		})
	}
}

// checkQuality refuses "more popular than", where the word after "more" names no scale.
func (m *meaning) checkQuality(head *symbol) {
	if !strings.HasPrefix(strings.TrimPrefix(head.sense, "as "), "many") || len(head.tokens) < 3 {
		return
	}
	about := func(word string) bool {
		return m.themed(word) || measureWords.Has(singular(word)) || quantity.UnitOf(word) != "" || m.uses[word] > 1 ||
			m.some(func(c *category) bool {
				return c.scale != nil && (c.words.has(singular(word)) || hintsOf(c.scale.Dimension).Has(root(word)))
			})
	}
	between := head.words()[1 : len(head.tokens)-1]
	if strings.HasPrefix(head.sense, "as ") {
		between = between[1:]
	}
	switch {
	case len(between) == 0 || slices.ContainsFunc(between, func(word string) bool { return len(word) > 3 && about(word) }):
	case lexicon.Classes(between[0])&(lexicon.Adjective|lexicon.Adverb) != 0 && !isPlural(between[len(between)-1]):
		m.refuse(head, suggestCompare)
	case !isPlural(between[len(between)-1]):
		m.doubtWord(head, "as comparing the numbers in the lists")
	}
}

// measureWords say how something is measured, and not what.
const measureWords = wordlist.List("time money cash amount number total overall often each")

func (m *meaning) pairOf(c comparison) pair {
	q := query{at: c.head, axis: axisOf(c.sense), value: c.value, planned: true, invent: isComparative(c.sense) || c.sense == "before" || c.sense == "after"}
	if strings.HasSuffix(c.sense, " sex") {
		return m.bySex(c.head)
	}
	if percent := m.percentMore(c); percent != nil {
		return percent
	}
	if c.measure != nil {
		q.amount = m.at(c.measure.Amounts[len(c.measure.Amounts)-1])
	}
	if slices.ContainsFunc(m.symbols, func(s *symbol) bool { return slices.Contains(s.words(), "born") || s.verb == "hatch" }) && !m.hasDimension(quantity.Time) && strings.HasPrefix(string(q.axis), "time") {
		// Born earlier is older.
		q.axis = axisOf(map[bool]string{true: "old+", false: "old-"}[strings.HasPrefix(string(q.axis), "time-")])
	}
	if strings.Contains(c.sense, "long") && slices.ContainsFunc(m.symbols, func(s *symbol) bool { return endurings.Has(s.verb) }) {
		// Who waited longer was served later, although who has been here longer came earlier.
		q.axis = axis(strings.NewReplacer("time-", "time+", "time+", "time-").Replace(string(q.axis)))
		if !slices.ContainsFunc(m.symbols, func(s *symbol) bool { return s.verb == "wait" }) {
			// The time at which an interview starts does not say how long it lasts.
			q.usable = func(scale *quantity.Scale) bool { return scale.Form != quantity.Clock }
		}
	}
	if m.comparesTenure(q) {
		// Who moved in earlier has been there longer.
		q.axis, q.usable = map[bool]axis{true: "*+", false: "*-"}[strings.HasPrefix(string(q.axis), "time-")], isTenure
	}
	if form, _ := formOf(c.head.first()); (form != notVerb || strings.HasPrefix(c.head.first(), "out")) && (c.sense == "ahead" || c.sense == "behind") && c.head.last() != "of" {
		q.usable = func(scale *quantity.Scale) bool { return scale.Unit != "year" }
		// To beat someone is to have more of whatever is measured.
		q.axis += map[string]axis{"ahead": " weight+ height+ size+ speed+ money+", "behind": " weight- height- size- speed- money-"}[c.sense]
	}
	if (c.sense == "before" || c.sense == "after") && slices.Contains(m.words, "left") && slices.Contains(m.words, "right") && m.hasDimension(quantity.Place) {
		// "From left to right, the atlas comes before the diary."
		q.usable = func(scale *quantity.Scale) bool { return scale.Dimension == quantity.Place }
	}
	if (c.sense == "ahead" || c.sense == "behind") && m.someScale(func(scale *quantity.Scale) bool { return scale.Dimension == quantity.Age && scale.Quantities == nil }) {
		q.axis += map[string]axis{"ahead": " age+", "behind": " age-"}[c.sense]
	}
	if c.sense == "beside" {
		q.usable = func(scale *quantity.Scale) bool { return scale.Dimension != quantity.Time || scale.Unit != "year" }
	}
	if c.factor != nil && slices.Contains(c.head.words(), "much") && m.someScale(isAmount) {
		// "half as much as booth 4" is no booth.
		q.usable = isAmount
	}
	if c.factor != nil && c.head == c.factor {
		q.axis = "*+ place+ floor+"
	} else if c.sense == "opposite end" {
		q.axis = axisOf("opposite")
	}
	if strings.HasPrefix(c.sense, "next ") {
		c.sense, c.degree = c.sense[len("next "):], "next"
	}
	if strings.HasSuffix(c.head.last(), "by") || strings.HasPrefix(c.head.last(), "follow") || strings.HasPrefix(c.head.last(), "preced") {
		q.invent = false
	}
	if needsPlan(c.sense) || m.plan != nil && (c.sense == "same" || upwards[c.sense] != 0) && m.speaksOf(c.head, plan.IsRowNoun) {
		return m.onPlan(c)
	}
	r, ok := m.ruler(q)
	switch {
	case !ok && m.negations > 0 && (c.head.last() == "beaten" || c.head.last() == "beat"):
		// "has never beaten the surveyor" speaks of two people as well.
		return func(x, y entity) model.Formula { return model.False() }
	case !ok:
		if m.negations > 0 {
			m.refuse(c.head, suggestPlain)
		}
		return func(x, y entity) model.Formula {
			m.apart(x, y)
			return model.True()
		}
	case m.plan.holds(r.category):
		return m.onPlan(c)
	case c.factor != nil:
		return m.multiple(c, r)
	case m.puzzle.Categories[r.index].Cyclic && r.scale.Dimension == quantity.Place && (c.value == nil || c.value.value == nil) && c.head.sense != "differ":
		return m.aroundRing(c, r)
	case c.sense == "beside" || c.sense == "away" || strings.HasPrefix(c.sense, "opposite"):
		return m.nearness(c, r)
	case c.measure != nil:
		return m.offset(c, r)
	}
	return m.order(c, r)
}

var (
	sideDoubt         = doubt{key: "side", words: "left of, right of", readings: []string{"anywhere on that side", "next to, on that side"}}
	thanEitherDoubt   = doubt{key: "than either", words: "than either ... or", weight: likelier, readings: []string{"than both", "than one of the two"}}
	beforeEitherDoubt = doubt{key: "before either", words: "before or after either ... or", weight: likelier, readings: []string{"one of the two", "both"}}
	nextDoubt         = doubt{key: "the one", words: "the one before, after or beside", weight: likelier, readings: []string{"the very next one", "any one on that side"}}
	followDoubt       = doubt{key: "follows", words: "follows, precedes", weight: likelier, readings: []string{"at any distance", "at once"}}
)

// order reads a comparison with no amount.
func (m *meaning) order(c comparison, r ruler) pair {
	next := c.degree == "next"
	switch first := c.head.first(); {
	case c.degree == "implied":
		next = m.choose(nextDoubt) == 0
	case c.degree == "" && (c.sense == "left" || c.sense == "right") && c.head.last() != "than":
		next = m.choose(sideDoubt) == 1
	case c.degree == "" && (strings.HasPrefix(first, "follow") || strings.HasPrefix(first, "preced")):
		next = m.choose(followDoubt) == 1
	}
	if next && c.value == nil || next && c.value.value == nil {
		m.use(cNext)
		return func(x, y entity) model.Formula {
			return compare(m.rank(x, r.category), model.Equal, arithmetic(model.TermPlus, m.rank(y, r.category), model.Number(r.sign)))
		}
	}
	m.use(cCompare)
	relation := model.Greater
	switch {
	case c.sense == "same":
		relation = model.Equal
	case c.sense == "at least" || c.sense == "at most" || strings.HasPrefix(c.sense, "as ") && (c.bound != "" && c.bound != "=" || c.head.last() == "than" || c.bound == "" && m.negations > 0):
		m.use(cBounded)
		relation = model.AtLeast
	case strings.HasPrefix(c.sense, "as "):
		relation = model.Equal
	}
	if r.sign < 0 {
		relation = mirrored[relation]
	}
	return func(x, y entity) model.Formula {
		if relation == model.Equal && x.sum == nil && (m.lastSubject == nil || !m.lastSubject.sum) && y.sum == nil && y.value == nil && !y.bare {
			m.fail(c.head, suggestCompare, "no two can have the same one of the %s", m.puzzle.Categories[r.index].Name)
		}
		return compare(m.value(x, r.category), relation, m.value(y, r.category))
	}
}

var mirrored = map[model.Relation]model.Relation{
	model.Equal: model.Equal, model.Greater: model.Less, model.Less: model.Greater, model.AtLeast: model.AtMost, model.AtMost: model.AtLeast,
}

func isAmount(scale *quantity.Scale) bool {
	return scale.Dimension != quantity.Place && scale.Dimension != quantity.Floor
}
