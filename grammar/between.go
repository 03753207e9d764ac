package grammar

import (
	"slices"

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
		if them := m.pairMeant(&list{First: first}, asObject); len(them) == 2 {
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
	if word := m.at(b.Word); word.sense == "separates" && !contains(m.symbols, kCount) && m.topic != nil && !m.topic.content {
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
