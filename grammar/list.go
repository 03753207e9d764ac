package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
)

// list is "Ann, the baker and the girl in red", or "Sam, the runner in purple".
type list struct {
	Only  at            `parser:"@Only?"`
	Sum   at            `parser:"( @Sum Comma? )?"`
	First *nounPhrase   `parser:"@@"`
	Rest  []*listedItem `parser:"@@*"`
	Total at            `parser:"( Comma? @Sum )?"`
}

type listedItem struct {
	Join   at          `parser:"@(Comma|And|CommaAnd|Or|InnerOr|But)"`
	Not    at          `parser:"@Not?"`
	Phrase *nounPhrase `parser:"@@"`
}

// role is where a phrase stands in its clause.
type role uint8

const (
	asSubject role = iota
	asStandard
	asObject
)

// group is the meaning of a list.
type group struct {
	m     *meaning
	items []*phrase
	// denied holds the items after "not": "Ann, not Bob, has the cat".
	denied []*phrase
	// or is the connective of a list of alternatives.
	or *symbol
	// count is the quantifier of "exactly one of Ann and Bob".
	count     *quantifier
	only, sum bool
	// op is what makes one number of a sum's entities.
	op model.TermOp
}

var sumOps = map[string]model.TermOp{"difference": model.TermGap, "product": model.TermTimes}

func (m *meaning) list(l *list, r role) *group {
	g := m.scratch.groups.keep(group{m: m, only: l.Only != 0, sum: l.Sum != 0 || l.Total != 0, op: sumOps[m.sense(l.Sum)]})
	if m.sense(l.Sum) == "average" {
		m.refuse(m.at(l.Sum), `Say it as "Ann's age is the average of Bob's and Carl's."`)
	}
	if n := len(l.Rest); n > 0 && n < 3 && l.Rest[n-1].Not == 0 && m.at(l.Rest[n-1].Join).is(kCommaAnd) && !contains(m.symbols[:l.Rest[n-1].Join-1], kComma, kCommaAnd) {
		// Unless it closes an aside, a comma does not part two phrases, but two clauses.
		m.refuse(m.at(l.Rest[n-1].Join), suggestPlain)
	}
	if earlier := m.pairMeant(l, r); earlier != nil {
		m.use(cPronoun)
		if g.items = earlier; l.First.Count != 0 && l.First.Article == 0 {
			g.count = m.quantifier(l.First.Bound, l.First.Count)
		}
		return g
	}
	g.items = append(g.items, m.phrase(l.First, r))
	if members := m.membersOf(g.items[0]); members != nil && len(l.Rest) == 0 && contains(m.symbols, kSum) {
		g.items = members
		return g
	}
	commasOnly := true
	for _, item := range l.Rest {
		if first := g.items[0]; len(l.Rest) == 1 && first.anchor != nil && m.at(item.Join).is(kAnd) && m.sense(item.Phrase.Article) == "his" && !m.namesSelf(item.Phrase.Core) && len(item.Phrase.Modifiers) == 0 && (m.several || !isKin(m.at(item.Phrase.place()).last())) {
			// "Luis and his son" and "David and his dog" are one row.
			topic := m.topic
			m.topic = first
			m.give(m.describe(item.Phrase, asSubject, nil).restriction(*first.anchor))
			m.topic = topic
			continue
		}
		join, next := m.at(item.Join), m.phrase(item.Phrase, r)
		switch last := g.items[len(g.items)-1]; {
		case len(l.Rest) == 2 && item == l.Rest[0] && join.is(kComma) && m.sense(item.Phrase.Article) == "a" && last.person && last.anchor != nil && m.at(l.Rest[1].Join).marker != "" && m.namesSelf(l.Rest[1].Phrase.Core):
			// "Neither Ann, a baker, nor Bob"
			m.appose(&group{items: []*phrase{last, next}})
			continue
		case item.Not != 0:
			g.denied = append(g.denied, next)
			continue
		case join.is(kBut):
			m.refuse(join, suggestPlain)
		case (joined{join: join}).isOr():
			g.or = join
		case join.last() == "plus":
			g.sum = true
		}
		commasOnly = commasOnly && join.is(kComma)
		g.items = append(g.items, next)
	}
	m.shareRemark(l, g)
	m.apposeInPairs(l, g)
	if m.shareSurname(l, g) {
		m.give(model.Is(g.items[0].anchor.ref, g.items[1].anchor.ref))
		g.items = g.items[:1]
	}
	if first := g.items[0]; first.count != nil && first.count.partitive && first.anchor != nil && len(g.items) > 1 {
		g.count, first.count = first.count, nil
	}
	if commasOnly && len(g.items) == 2 && g.count == nil {
		if m.sense(l.Rest[0].Phrase.Article) == "his" && g.items[1].anchor != nil && len(l.Rest[0].Phrase.Modifiers) == 0 && len(l.Rest[0].Phrase.Core) == 1 && m.at(l.Rest[0].Phrase.Core[0]).is(kNoun) {
			// "the Otters, their great rivals"
			g.items = g.items[:1]
		} else {
			m.appose(g)
		}
	}
	if g.or != nil && slices.ContainsFunc(g.items, func(p *phrase) bool { return !p.content }) &&
		slices.ContainsFunc(g.items, func(p *phrase) bool { return p.content }) && g.or.sense != "nor" {
		m.fail(g.or, suggestOr, "cannot read both sides of %q", m.text(g.or))
	}
	if kept := slices.DeleteFunc(slices.Clone(g.items), func(p *phrase) bool { return !p.content }); len(kept) > 0 && len(kept) < len(g.items) {
		// "Rose and her boyfriend"
		for _, item := range g.items {
			m.checkEmpty(item)
		}
		g.items = kept
	}
	if len(g.items) > 1 && (r == asStandard && (g.or != nil || !m.mayBeCouple(g)) || g.or != nil && g.or.sense == "nor" || g.count != nil || g.sum) {
		m.separate(g)
	}
	return g
}

// shareRemark gives every item the remark of "Ann and Bob, who are both older than Cy".
func (m *meaning) shareRemark(l *list, g *group) {
	if len(l.Rest) == 0 || g.or != nil || len(g.items) != len(l.Rest)+1 || g.items[len(l.Rest)].plural {
		return
	}
	last := l.Rest[len(l.Rest)-1]
	for _, mod := range last.Phrase.Modifiers {
		a := mod.Aside
		if a == nil || a.Word == 0 || a.Subject != nil || a.First.Verb == 0 || !m.at(last.Join).is(kAnd, kCommaAnd) || m.several {
			continue
		}
		if verb := m.at(a.First.Verb); verb.first() == "are" || verb.first() == "were" || verb.from > 0 && m.words[verb.from-1] == "both" {
			for _, item := range g.items[:len(l.Rest)] {
				m.aside(item, a)
			}
		}
	}
}

// apposeInPairs makes two people of "Ann, the baker, and Bob, the pilot,".
func (m *meaning) apposeInPairs(l *list, g *group) {
	n := len(g.items)
	if n < 3 || n > 4 || n != len(l.Rest)+1 || !m.at(l.Rest[n-2].Join).is(kComma) || m.at(l.Rest[n-3].Join).is(kComma) || g.items[n-1].anchor == nil || g.items[n-2].anchor == nil ||
		g.items[n-1].anchor.ref.Category == g.items[n-2].anchor.ref.Category || n == 4 && !m.at(l.Rest[0].Join).is(kComma) {
		return
	}
	first, second := &group{items: g.items[:n-2]}, &group{items: g.items[n-2:]}
	if m.appose(second); n == 4 {
		m.appose(first)
	}
	g.items = []*phrase{first.items[0], second.items[0]}
}

// shareSurname knows "Gail and Bob Marsh" for one couple.
func (m *meaning) shareSurname(l *list, g *group) bool {
	if !m.several || len(l.Rest) != 1 || len(g.items) != 2 || !m.at(l.Rest[0].Join).is(kAnd) || len(l.First.Core) != 1 || len(l.Rest[0].Phrase.Core) != 2 || len(l.First.Modifiers) > 0 || !m.themed("couple") {
		return false
	}
	var lists []*category
	for _, i := range slices.Concat(l.First.Core, l.Rest[0].Phrase.Core) {
		if !m.at(i).is(kMention) {
			return false
		}
		lists = append(lists, m.categories[m.at(i).match.Options[0].Category])
	}
	return lists[0] != lists[1] && lists[0].names && lists[1].names && lists[2].headedBy(surnameHeadings) && lists[0] != lists[2]
}

// membersOf names "the two women" one by one, or returns nil.
func (m *meaning) membersOf(p *phrase) []*phrase {
	if !p.plural || !p.definite || p.anchor != nil || p.sex == lexicon.Unknown || m.several || m.oneSex() || m.mainNames() < 0 {
		return nil
	}
	var members []*phrase
	for _, option := range m.options(m.mainNames()) {
		switch f := p.restriction(entity{ref: option, bound: true}); {
		case f.IsTrue():
			members = append(members, m.anchored(entity{ref: option}, true))
		case !f.IsFalse():
			return nil
		}
	}
	return members
}

// pairMeant finds the entities that "they", "both" or "neither of them" stands for.
func (m *meaning) pairMeant(l *list, r role) []*phrase {
	n := l.First
	them := n.Pronoun != 0 && (m.at(n.Pronoun).last() == "they" || m.at(n.Pronoun).last() == "them") || n.Count != 0 && len(n.Core) == 0 && n.Object != 0
	if count := m.at(n.Count); count != nil && len(n.Core) == 0 {
		them = them || count.last() == "both" || count.last() == "either" || count.last() == "neither" || n.Inner != 0 && (m.at(n.Inner).last() == "these" || m.at(n.Inner).last() == "those")
	}
	if count := m.at(n.Count); count != nil && count.quantity.Value == 2 && len(n.Core) == 0 && m.sense(n.Article) == "the" && count.last() != "of" && len(m.named) > 1 {
		// "..., though the two aren't adjacent"
		return m.named[len(m.named)-2:]
	}
	named := slices.CompactFunc(slices.Clone(m.named), func(a, b *phrase) bool { return a.anchor.ref == b.anchor.ref })
	switch {
	case !them || len(l.Rest) > 0 || len(n.Modifiers) > 0:
	case r == asStandard && n.Count != 0 && m.topic != nil && len(named) > 2 && named[len(named)-1] == m.topic:
		// "..., and Cy is older than both"
		if m.lastPair != nil {
			return m.lastPair
		}
		return named[len(named)-3 : len(named)-1]
	case m.lastSubject != nil && len(m.lastSubject.items) > 1 && (m.lastSubject.or == nil || m.lastSubject.or.sense == "nor"):
		return m.lastSubject.items
	case n.Count != 0 && len(m.subjects) == 2 && m.subjects[0].anchor != nil && m.subjects[1].anchor != nil && m.subjects[0].anchor.ref != m.subjects[1].anchor.ref:
		return m.subjects
	case n.Count != 0 && len(named) == 0 && m.at(n.Count).quantity.Value > 2 && m.at(n.Count).last() == "of":
		// "Three of them are ..." picks from everyone.
	case n.Count != 0 && len(named) >= 2:
		return named[len(named)-2:]
	case n.Count != 0:
		m.fail(m.at(n.Count), "Use the names.", "cannot tell who %q speaks of", m.text(m.at(n.Count)))
	}
	return nil
}

// appose makes one of two phrases that stand side by side: "Sam, the runner in purple".
func (m *meaning) appose(g *group) {
	m.use(cApposition)
	first, second := g.items[0], g.items[1]
	if second.count.isNone() && first.anchor != nil {
		// "Ann, no lover of cats, ..."
		m.give(model.Not(second.restriction(*first.anchor)))
		g.items = g.items[:1]
		return
	}
	if q := first.count; q != nil && !q.plain && first.anchor == nil {
		// In "behind exactly one drone, the copper one" the count must not be lost.
		m.refuseOutright(first.head, suggestPlain)
	}
	if first.anchor == nil && second.anchor != nil {
		first, second = second, first
	}
	if first.anchor == nil {
		merged := *first
		merged.restriction, merged.content = both(first.restriction, second.restriction), first.content || second.content
		first = &merged
	} else {
		m.give(second.restriction(*first.anchor))
	}
	g.items = []*phrase{first}
}

// separate takes the items of a list to be different entities.
func (m *meaning) separate(g *group) {
	for i, a := range g.items {
		for _, b := range g.items[:i] {
			if a.anchor != nil && b.anchor != nil {
				m.apart(*b.anchor, *a.anchor)
			}
		}
	}
}

// apply says that a property holds of the group, as its connective and quantifier demand.
func (g *group) apply(p property) model.Formula {
	m := g.m
	if g.sum {
		m.use(cSum)
		if len(g.items) < 2 || g.op == model.TermGap && len(g.items) > 2 {
			m.refuse(g.items[0].head, `Name each one: "Ann and Bob together paid $5."`)
			return model.True()
		}
		f := g.together(func(xs []entity) model.Formula { return p(entity{ref: xs[0].ref, sum: xs, op: g.op}) })
		if f.IsTrue() {
			m.refuse(g.items[0].head, suggestSum)
		}
		return f
	}
	if len(g.items) == 1 && g.count == nil && g.or == nil && g.denied == nil && !g.only {
		return m.apply(g.items[0], p)
	}
	formulas := make([]model.Formula, len(g.items))
	for i, item := range g.items {
		formulas[i] = m.apply(item, p)
	}
	var f model.Formula
	switch {
	case g.count != nil:
		m.use(cCount)
		f = g.count.of(formulas)
	case g.or != nil:
		f = m.disjoin(g.or, formulas)
	default:
		f = model.And(formulas...)
	}
	for _, item := range g.denied {
		f = model.And(f, model.Not(m.apply(item, p)))
	}
	if g.only {
		m.use(cOnly)
		f = model.And(f, model.Not(m.exists(both(p, func(x entity) model.Formula { return model.Not(g.includes(x)) }))))
	}
	return f
}

// denies reports whether the group is "neither Ann nor Bob" or "no woman".
func (g *group) denies() bool {
	return g.or != nil && g.or.sense == "nor" || g.count.isNone() || g.items[0].count.isNone()
}

// includes says that an entity is one of the group.
func (g *group) includes(x entity) model.Formula {
	var formulas []model.Formula
	for _, item := range g.items {
		formulas = append(formulas, item.restriction(x))
	}
	return model.Or(formulas...)
}

// together says something of all the group's entities at once.
func (g *group) together(f func([]entity) model.Formula) model.Formula {
	var from func(xs []entity) model.Formula
	from = func(xs []entity) model.Formula {
		if len(xs) == len(g.items) {
			return f(xs)
		}
		return g.m.apply(g.items[len(xs)], func(x entity) model.Formula { return from(append(slices.Clip(xs), x)) })
	}
	return from(nil)
}

// inSomeOrder gives each entity one of the properties.
func inSomeOrder(xs []entity, properties []property) model.Formula {
	if len(xs) == 2 {
		return model.Or(model.And(properties[0](xs[0]), properties[1](xs[1])), model.And(properties[0](xs[1]), properties[1](xs[0])))
	}
	var formulas []model.Formula
	for i := range xs {
		var ofEntity, ofProperty []model.Formula
		for j := range xs {
			ofEntity, ofProperty = append(ofEntity, properties[j](xs[i])), append(ofProperty, properties[i](xs[j]))
		}
		formulas = append(formulas, model.Or(ofEntity...), model.Or(ofProperty...))
	}
	return model.And(formulas...)
}

func allDifferent(xs []entity) model.Formula {
	var formulas []model.Formula
	for i, x := range xs {
		for _, y := range xs[:i] {
			formulas = append(formulas, model.Not(model.Is(y.ref, x.ref)))
		}
	}
	return model.And(formulas...)
}
