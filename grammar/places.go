package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// stepsOn says that x is n places after y, going round if the scale is a ring.
func (m *meaning) stepsOn(x, y entity, r ruler, n float64) model.Formula {
	if !m.puzzle.Categories[r.index].Cyclic {
		return compare(m.rank(x, r.category), model.Equal, arithmetic(model.TermPlus, m.rank(y, r.category), model.Number(n)))
	}
	size := model.Number(float64(len(r.scale.Values)))
	ahead := arithmetic(model.TermModulo, arithmetic(model.TermMinus, m.rank(x, r.category), m.rank(y, r.category)), size)
	return compare(ahead, model.Equal, arithmetic(model.TermModulo, model.Number(n), size))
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

func (m *meaning) isOwnedPlace(n *nounPhrase) bool {
	return slices.ContainsFunc(n.Core, func(i at) bool { return strings.HasPrefix(m.sense(i), "whose ") })
}

// ownedPlace reads "Leon's immediate left", "her neighbor" or "ten years Boris's junior". i is the place's index in the core.
func (m *meaning) ownedPlace(n *nounPhrase, i int, p *phrase) {
	m.use(cOwnedPlace)
	word := m.at(n.Core[i])
	owner := m.topic
	article := m.at(n.Article)
	if n.Amount != 0 && m.at(n.Core[0]-1).is(kDet) {
		article = m.at(n.Core[0] - 1)
	}
	switch {
	case i > 0:
		owner = m.phrase(&nounPhrase{Article: n.Article, Core: n.Core[:i-1]}, asStandard)
	case article != nil && (article.sense == "his" || article.sense == "this"):
		owner = m.owner(article, !slices.ContainsFunc(m.symbols, func(s *symbol) bool { return s.is(kVerb) && s.verb == "have" }) && (n.Article > 1 || n.Amount != 0))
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
