package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// between is "somewhere between Carl and the cat owner", or "separates Dina from the baker".
type between struct {
	Measure *measure    `parser:"Prep* @@?"`
	Degree  at          `parser:"@Degree?"`
	Word    at          `parser:"@Between"`
	First   *nounPhrase `parser:"@@ Comma?"`
	Second  *nounPhrase `parser:"( (And|CommaAnd) @@ )?"`
}

var betweenDoubt = doubt{key: "between", words: "between", readings: []string{"in either order", "in that order"}}

// ends reads the two phrases of a "between".
func (m *meaning) ends(b *between) *group {
	first, second := b.First, b.Second
	if second == nil && m.sense(b.Word) == "separates" {
		first, second = splitAtFrom(m, first)
	}
	if second == nil {
		if them := m.pairMeant(&list{First: first}); len(them) == 2 {
			return &group{m: m, items: them}
		}
		m.refuse(m.at(b.Word), `Name both sides: "Ann is between Bob and the baker."`)
		return nil
	}
	negations := m.negations
	m.negations = 0
	g := &group{m: m, items: []*phrase{m.phrase(first, asStandard), m.phrase(second, asStandard)}}
	m.negations = negations
	for _, end := range g.items {
		if !end.content {
			m.fail(end.head, suggestPlain, "cannot tell who %q is", m.text(end.head))
		}
	}
	m.separate(g)
	return g
}

// splitAtFrom divides "Dina from the baker", which was parsed as one phrase.
func splitAtFrom(m *meaning, n *nounPhrase) (first, second *nounPhrase) {
	if len(n.Modifiers) == 0 {
		return n, nil
	}
	shorter := *n
	shorter.Modifiers = n.Modifiers[:len(n.Modifiers)-1]
	last := n.Modifiers[len(n.Modifiers)-1].Phrase
	if last == nil || last.Link == nil || last.Link.Object == nil || len(last.Link.Preps) == 0 {
		return n, nil
	}
	if m.at(last.Link.Preps[0]).last() == "from" {
		return &shorter, last.Link.Object
	}
	inner, second := splitAtFrom(m, last.Link.Object)
	shorter.Modifiers = append(slices.Clip(shorter.Modifiers), &modifier{Phrase: &complement{Link: &link{Preps: last.Link.Preps, Object: inner}}})
	return &shorter, second
}

func (m *meaning) betweenRuler(b *between, ends *group) (ruler, bool) {
	q := query{at: m.at(b.Word), axis: axisOf("between"), planned: true}
	if x := ends.items[0].anchor; x != nil && (x.bare || x.value != nil) {
		q.value = x
	}
	return m.ruler(q)
}

func (m *meaning) between(b *between) property {
	ends := m.ends(b)
	if ends == nil {
		return anything
	}
	if b.Measure != nil {
		// "Six points separated Ann from Bob."
		holds := m.pairOf(comparison{head: m.at(b.Word), sense: "away", measure: b.Measure})
		return constant(ends.together(func(xs []entity) model.Formula { return holds(xs[0], xs[1]) }))
	}
	if word := m.at(b.Word); word.sense == "separates" && word.last() == "between" && !contains(m.symbols, kCount) && m.topic != nil && !m.topic.content {
		m.refuse(word, suggestCompare)
	}
	r, ok := m.betweenRuler(b, ends)
	if !ok {
		return anything
	}
	if sense := m.sense(b.Word); sense == "closer" || sense == "farther" {
		return m.closer(m.at(b.Word), ends, r)
	}
	if m.plan.holds(r.category) {
		if contains(m.symbols, kCount) {
			m.refuseOnPlan(m.at(b.Word))
		}
		return m.betweenOnPlan(ends)
	}
	m.lastGap = m.gap(ends, r)
	ring := m.puzzle.Categories[r.index].Cyclic
	return func(x entity) model.Formula {
		return ends.together(func(ys []entity) model.Formula {
			m.use(cBetween)
			m.apart(x, ys[0])
			m.apart(x, ys[1])
			inOrder := func(a, c entity) model.Formula {
				if m.sense(b.Degree) == "next" || ring || m.sense(b.Word) == "flanked" || m.mannered("touching") {
					return model.And(m.stepsOn(x, a, r, 1), m.stepsOn(c, x, r, 1))
				}
				return model.And(compare(m.value(a, r.category), model.Less, m.value(x, r.category)), compare(m.value(x, r.category), model.Less, m.value(c, r.category)))
			}
			if m.keepsOrder() || !m.mannered("any order") && !ring && ys[0].isRow() && !x.bound && m.choose(betweenDoubt) == 1 {
				return inOrder(ys[0], ys[1])
			}
			return model.Or(inOrder(ys[0], ys[1]), inOrder(ys[1], ys[0]))
		})
	}
}

// closer reads "closer to Ann than to Bob" and "further from Ann than from Bob".
func (m *meaning) closer(word *symbol, ends *group, r ruler) property {
	m.use(cGap)
	if m.plan.holds(r.category) || m.puzzle.Categories[r.index].Cyclic {
		m.refuse(word, suggestPlace)
	}
	relation := map[string]model.Relation{"closer": model.Less, "farther": model.Greater}[word.sense]
	return func(x entity) model.Formula {
		return ends.together(func(ys []entity) model.Formula {
			gap := func(y entity) model.Term {
				m.apart(x, y)
				return arithmetic(model.TermGap, m.value(x, r.category), m.value(y, r.category))
			}
			return compare(gap(ys[0]), relation, gap(ys[1]))
		})
	}
}

// stepsOn says that x is n places after y, going round if the scale is a ring.
func (m *meaning) stepsOn(x, y entity, r ruler, n float64) model.Formula {
	if !m.puzzle.Categories[r.index].Cyclic {
		return compare(m.rank(x, r.category), model.Equal, arithmetic(model.TermPlus, m.rank(y, r.category), model.Number(n)))
	}
	size := model.Number(float64(len(r.scale.Values)))
	ahead := arithmetic(model.TermModulo, arithmetic(model.TermMinus, m.rank(x, r.category), m.rank(y, r.category)), size)
	return compare(ahead, model.Equal, arithmetic(model.TermModulo, model.Number(n), size))
}

// gap reads "two houses between Ann and Bob" as a distance.
func (m *meaning) gap(ends *group, r ruler) func(*quantifier) model.Formula {
	return func(q *quantifier) model.Formula {
		m.use(cGap)
		if q.least > m.size-2 {
			m.fail(m.symbols[0], suggestPlace, "there is no room for %d between two of %d", q.least, m.size)
		}
		return ends.together(func(xs []entity) model.Formula {
			a, b := m.rank(xs[0], r.category), m.rank(xs[1], r.category)
			distance := arithmetic(model.TermGap, a, b)
			if m.puzzle.Categories[r.index].Cyclic {
				if q.least != q.most {
					m.refuse(m.symbols[0], `Give the number: "two seats from Ann".`)
				}
				return model.Or(m.stepsOn(xs[0], xs[1], r, float64(q.least+1)), m.stepsOn(xs[1], xs[0], r, float64(q.least+1)))
			}
			f := compare(distance, model.Equal, model.Number(float64(q.least+1)))
			if q.least != q.most {
				f = compare(distance, model.AtLeast, model.Number(float64(q.least+1)))
				if q.most < m.size {
					f = model.And(f, compare(distance, model.AtMost, model.Number(float64(q.most+1))))
				}
			}
			return model.And(f, m.sided(a, b))
		})
	}
}

// sided reads a closing "on the left" or "in that order" as saying where the second of two is.
func (m *meaning) sided(first, second model.Term) model.Formula {
	switch {
	case m.mannered("left"):
		m.manner = append(m.manner, "sided")
		return compare(second, model.Less, first)
	case m.mannered("right"), m.keepsOrder():
		m.manner = append(m.manner, "sided")
		return compare(first, model.Less, second)
	}
	return model.True()
}

// nearness reads "next to", "two seats from" and "at the other end from" in a row.
func (m *meaning) nearness(c comparison, r ruler) pair {
	switch {
	case c.sense == "opposite end":
		m.use(cPlace)
		return func(x, y entity) model.Formula {
			return compare(arithmetic(model.TermGap, m.rank(x, r.category), m.rank(y, r.category)), model.Equal, model.Number(float64(m.size-1)))
		}
	case c.sense == "opposite":
		m.fail(c.head, suggestPlace, "cannot tell which places are %q each other", m.text(c.head))
	case c.measure != nil:
		m.use(cGap)
		return func(x, y entity) model.Formula {
			return m.amounts(c.measure, r, func(of func(entity) model.Term, relation model.Relation, size float64) model.Formula {
				return compare(arithmetic(model.TermGap, of(x), of(y)), relation, model.Number(size))
			})
		}
	}
	m.use(cNext)
	return func(x, y entity) model.Formula {
		of := m.rank
		if isDifference(r.scale.Values, 1) && (c.sense == "consecutive" || r.scale.Dimension == quantity.Time) || r.scale.Dimension == quantity.Floor && r.scale.Quantities != nil {
			of = m.value
		}
		return compare(arithmetic(model.TermGap, of(x, r.category), of(y, r.category)), model.Equal, model.Number(1))
	}
}

var ringDoubt = doubt{key: "ring", words: "left, right", weight: likelier, readings: []string{
	"as seen by someone who faces the middle, with the places numbered clockwise", "with the places numbered the other way round",
}}

// aroundRing reads a relation at a round table.
func (m *meaning) aroundRing(c comparison, r ruler) pair {
	m.use(cRing)
	steps := 1.0
	if c.measure != nil {
		steps = m.at(c.measure.Amounts[0]).quantity.Value
		if c.measure.Bound != 0 && m.sense(c.measure.Bound) != "=" || len(c.measure.Amounts) > 1 {
			m.refuse(c.head, suggestPlace)
		}
	}
	switch c.sense {
	case "opposite":
		m.use(cOpposite)
		if steps = float64(m.size / 2); m.size%2 == 1 {
			m.fail(c.head, suggestPlace, "no seat is opposite another when there are %d", m.size)
		}
	case "beside", "away", "consecutive":
		return func(x, y entity) model.Formula { return model.Or(m.stepsOn(x, y, r, steps), m.stepsOn(y, x, r, steps)) }
	case "left", "right":
		if c.degree == "any" {
			m.refuse(c.head, suggestPlace)
		}
		if steps *= -r.sign; m.choose(ringDoubt) == 1 != (m.themed("anticlockwise") || m.themed("counterclockwise")) {
			steps = -steps
		}
	case "clockwise", "counterclockwise":
		if steps *= r.sign; m.themed("anticlockwise") || m.themed("counterclockwise") {
			steps = -steps
		}
	default:
		if words := strings.Join(c.head.words(), " "); strings.Contains(words, "clockwise") {
			if strings.Contains(words, "counter") || strings.Contains(words, "anti") {
				steps = -steps
			}
			break
		}
		if c.degree == "next" && c.measure == nil {
			steps = r.sign
			break
		}
		if c.measure != nil {
			return m.offset(c, r)
		}
		return m.order(c, r)
	}
	return func(x, y entity) model.Formula { return m.stepsOn(x, y, r, steps) }
}

func (m *meaning) isOwnedPlace(n *nounPhrase) bool {
	return slices.ContainsFunc(n.Core, func(i at) bool { return strings.HasPrefix(m.sense(i), "whose ") })
}

// ownedPlace reads "Leon's immediate left", "her neighbor" or "ten years Boris's junior". i is the place's index in the core.
func (m *meaning) ownedPlace(n *nounPhrase, i int, p *phrase) {
	m.use(cOwnedPlace)
	word := m.at(n.Core[i])
	owner := m.topic
	switch article := m.at(n.Article); {
	case i > 0:
		owner = m.phrase(&nounPhrase{Article: n.Article, Core: n.Core[:i-1]}, asStandard)
	case article != nil && article.sense == "his":
		owner = m.owner(article, !slices.ContainsFunc(m.symbols, func(s *symbol) bool { return s.is(kVerb) && s.verb == "have" }) && n.Article > 1)
	default:
		p.other = true
	}
	if owner == nil || !owner.content {
		m.fail(word, suggestPlace, "cannot tell whose %s is meant", m.text(word))
		return
	}
	c := comparison{head: word, sense: strings.TrimPrefix(word.sense, "whose ")}
	if n.Amount != 0 {
		c.measure = &measure{Amounts: []at{n.Amount}}
	}
	p.content, p.plural, p.definite = true, isPlural(word.last()), !p.other && c.sense != "left" && c.sense != "right"
	p.core = m.compared(c, &group{m: m, items: []*phrase{owner}})
	if isKin(word.last()) {
		p.sex = lexicon.SexOfWord(word.last())
	}
	if slices.Contains(word.words(), "only") {
		m.give(model.Count(1, 1, m.each(p.core)...))
	}
}

// sequence reads "Going clockwise from Kate, the next two are Ann and Bob, in that order."
func (m *meaning) sequence(opening []*complement, said *predicates) model.Formula {
	from := opening[len(opening)-1].Relation
	if from == nil || from.Standard == nil || said == nil {
		m.refuse(m.symbols[0], suggestPlace)
		return model.True()
	}
	head, start := m.at(from.Head), m.list(from.Standard, asStandard)
	r, ok := m.ruler(query{at: head, axis: axisOf(head.sense)})
	items := m.said(said, &setting{subject: m.topic}).items
	if m.keepsOrder(); !ok || len(items) == 0 || m.mannered("any order") {
		m.refuse(head, suggestPlace)
		return model.True()
	}
	return start.apply(func(y entity) model.Formula {
		var formulas []model.Formula
		for i, item := range items {
			formulas = append(formulas, m.exists(both(item, func(x entity) model.Formula { return m.stepsOn(x, y, r, r.sign*float64(i+1)) })))
		}
		return model.And(formulas...)
	})
}

// inOrder reads "in that order" or "from left to right" after a list of entities.
func (m *meaning) inOrder(g *group) model.Formula {
	if !m.keepsOrder() {
		return model.True()
	}
	r, ok := m.ruler(query{at: m.symbols[0], axis: axisOf("after")})
	if !ok {
		return model.True()
	}
	return g.together(func(xs []entity) model.Formula {
		var formulas []model.Formula
		for i, x := range xs[1:] {
			formulas = append(formulas, compare(m.value(xs[i], r.category), model.Less, m.value(x, r.category)))
		}
		return model.And(formulas...)
	})
}
