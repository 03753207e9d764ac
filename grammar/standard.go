package grammar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// The standard of a comparison is what follows its "than".

var afterthoughtDoubt = doubt{key: "afterthought", words: "a phrase after a comparison and a comma", weight: likelier, readings: []string{"said of the subject", "said of the one compared with"}}

// afterthought splits "on a bicycle" from "arrived after Bob, on a bicycle". It returns nil if the comparison has none.
func (m *meaning) afterthought(r *relation, in *setting) (*relation, *segment) {
	if r.Standard == nil || len(r.Standard.Rest) > 0 || len(r.Standard.First.Modifiers) != 1 || in.copula || in.describing {
		return r, nil
	}
	a := r.Standard.First.Modifiers[0].Aside
	if a == nil || a.Word != 0 || a.First == nil || len(a.Rest) > 0 || len(a.First.Complements) == 0 || a.First.Not != 0 {
		return r, nil
	}
	from, end := m.extent(a.First)
	opener, last := m.symbols[from], m.symbols[from-2]
	// In "bought the lot after the owl, paying $5", the owl pays nothing.
	doing := opener.verb != "" && strings.HasSuffix(opener.last(), "ing") && in.subject.person && last.is(kMention) && !m.isSelf(last.match.Options[0])
	placing := opener.verb == "" && r.Standard.First.Article == 0 && a.First.Complements[0].Link != nil && opener.last() != "from" && opener.last() != "of"
	if end < len(m.symbols) || !opener.is(kPrep) || !doing && !placing || m.choose(afterthoughtDoubt) == 1 {
		return r, nil
	}
	shorter, first := *r, *r.Standard.First
	first.Modifiers = nil
	shorter.Standard = &list{First: &first}
	return &shorter, a.First
}

// measuresAnother reports whether a comparison's amount cannot be on an option's own scale, as in "made £20 more than lot 23".
func (m *meaning) measuresAnother(c comparison, option model.Ref) bool {
	if c.measure == nil {
		return false
	}
	unit := m.at(c.measure.Amounts[0]).quantity.Unit
	return unit != "" && m.categories[option.Category].scale.Unit == "" && m.someScale(func(scale *quantity.Scale) bool { return scale.Unit == unit })
}

// standard reads what a relation is with. Left out, it is the last one named.
func (m *meaning) standard(r *relation, head *symbol) *group {
	if r.Standard == nil {
		g := cmp.Or(m.lastStandard, m.otherOfPair())
		// In "Ann is older than Bob, and Cy is older still" and "Ann came after Bob, but he is older", the standard is Ann.
		further := head.to < len(m.words) && m.words[head.to] == "still" || head.from > 0 && (m.words[head.from-1] == "even" || m.words[head.from-1] == "still")
		turned := g != nil && len(g.items) == 1 && g.items[0].anchor != nil && m.topic != nil && m.topic.anchor != nil && g.items[0].anchor.ref == m.topic.anchor.ref
		if (g == nil || len(m.bygone) == 0 && (further || turned)) && len(m.subjects) > 1 {
			g = &group{m: m, items: m.subjects[len(m.subjects)-2 : len(m.subjects)-1]}
		}
		if last := len(m.subjects) - 1; last >= 0 && m.topic != m.subjects[last] && (g == nil && m.followsAsideOnStandard(head) || further && len(m.bygone) == 0 || g == nil && head.sense == "opposite end") {
			// "Ann is older than Bob, who came earlier", "Ann is at one end and Bob at the other", or "..., and Cy older still".
			g = &group{m: m, items: m.subjects[last:]}
		}
		if g == nil {
			m.fail(head, suggestCompare, "cannot tell what %q compares with", m.text(head))
		}
		m.use(cEllipsis)
		return g
	}
	if rest := r.Standard.Rest; r.Standard.First.Pronoun != 0 && len(rest) > 0 && slices.ContainsFunc(rest[0].Phrase.Modifiers, func(mod *modifier) bool { return mod.Phrase != nil && mod.Phrase.Relation != nil }) {
		// In "has Ann in front of him and Bob behind", Bob is no second standard.
		m.refuseOutright(m.at(rest[0].Join), suggestPlain)
	}
	negations := m.negations
	m.negations = 0
	g := m.list(r.Standard, asStandard)
	m.negations, m.lastStandard = negations, g
	if first := g.items[0]; len(g.items) == 1 && first.anchor == nil && first.count == nil && first.bare {
		m.checkEmpty(first)
		m.fail(head, suggestCompare, "cannot tell what %q compares with", m.text(head))
	}
	return g
}

// followsAsideOnStandard reports whether a word comes after a comparison and then a "who".
func (m *meaning) followsAsideOnStandard(word *symbol) bool {
	before := m.symbols[:max(slices.Index(m.symbols, word), 0)]
	i := slices.IndexFunc(before, func(s *symbol) bool { return s.is(kRelation) })
	return i >= 0 && contains(before[i:], kRel)
}

// isSameHolder reports whether "the same box as" or "the same child as" puts two things in one row.
func (m *meaning) isSameHolder(c comparison, standard *group) bool {
	if c.sense != "same" || len(c.head.tokens) != 4 || m.plan != nil || m.topic == nil || m.topic.anchor == nil || len(standard.items) != 1 || standard.items[0].anchor == nil {
		return false
	}
	noun, own, other := c.head.tokens[2].Word, m.topic, standard.items[0]
	isThing := func(p *phrase) bool { return !p.person && p.anchor.isRow() && !m.isSelf(p.anchor.ref) }
	if m.some(func(c *category) bool {
		return c.heading.has(noun) && !c.names && m.puzzle.Categories[c.index].Kind == model.OneToOne
	}) && own.anchor.isRow() && other.anchor.isRow() {
		// Each has a day of its own, so "on the same day as" is "is".
		return m.negations > 0 || isThing(own) || isThing(other)
	}
	return isThing(own) && isThing(other) && own.anchor.ref.Category != other.anchor.ref.Category && m.mainNames() >= 0 &&
		(m.isPerson(noun) || containers.Has(noun))
}

const containers = wordlist.List("box lunchbox bag basket parcel hamper suitcase")
