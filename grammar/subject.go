package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// predicate says predicates of a subject. where is what an opening phrase adds.
func (m *meaning) predicate(subject *group, p *predicates, where property) model.Formula {
	first := p.First
	if verb := m.at(first.Verb); verb != nil && verb.sense == "auxiliary" && len(first.Complements) == 0 && len(p.Rest) == 0 && (m.lastPredicate != nil || verb.verb == "do") {
		return m.echo(verb, nil, subject)
	}
	if subject.denies() {
		// "Neither Ann nor Bob ..." is a negation around all that follows.
		m.negations++
		defer func() { m.negations-- }()
	}
	passed := len(m.passed)
	said := m.said(p, &setting{subject: subject.items[0], group: subject})
	if f, ok := m.enumeration(subject, said); ok {
		return f
	}
	whole := both(where, said.property)
	if third, ok := m.thirdParty(subject, said); ok {
		m.give(whole(third))
		m.separate(&group{items: append(slices.Clip(subject.items), m.anchored(third, true))})
		return model.True()
	}
	if len(subject.items) > 1 && subject.or == nil && !said.mutual && !subject.sum {
		if _, oneRow := m.anchorOf(whole); !oneRow || !m.several && subject.items[0].person && subject.items[1].person {
			if m.pairedUp(p, subject) && len(m.passed) > passed {
				return subject.together(func(xs []entity) model.Formula { return model.Is(xs[0].ref, xs[1].ref) })
			}
			if m.mayBeCouple(subject) {
				m.noteCouple(*subject.items[0].anchor, *subject.items[1].anchor)
			} else {
				m.separate(subject)
			}
		}
	}
	if len(subject.items) > 1 && m.mannered("in order") && !m.mannered("ordered") && !said.mutual && subject.or == nil && whole(probe).IsTrue() {
		// "Ann, Bob and the baker finished in that order."
		return m.inOrder(subject)
	}
	if f := whole(probe); said.mutual && !mentionsProbe(f) {
		return f
	}
	if only := subject.items[0]; len(subject.items) == 1 && only.anchor == nil && !only.plural && (only.count == nil || only.count.plain) && (only.content || !only.definite) {
		// After "One of them has the cat", "he" is the one with the cat.
		if x, ok := m.anchorOf(whole); ok {
			m.subjects = append(slices.Clip(m.subjects), m.anchored(x, only.person))
		}
	}
	if only := subject.items[0]; len(subject.items) == 1 && only.anchor == nil && only.count != nil && !only.count.plain && only.count.least == 1 && only.count.most == 1 && m.lastGap == nil {
		// After "Just one is younger than Ann", "that one" is whoever is.
		found := *only
		found.count, found.definite, found.restriction = nil, true, both(only.restriction, whole)
		defer func() { m.subjects = append(slices.Clip(m.subjects), &found) }()
	}
	if only := subject.items[0]; len(subject.items) == 1 && !only.content && only.definite {
		return m.impersonal(only, said, whole)
	}
	if subject.or != nil && subject.or.sense == "nor" && len(m.passed) > passed && whole(probe).IsTrue() {
		// "Neither Ann nor the baker has been to the inn" only tells the two apart.
		m.unsure = append(m.unsure, fault{span: m.passed[passed], message: "as saying nothing of the options"})
		return model.True()
	}
	if verb := m.at(first.Verb); verb != nil && verb.wide && len(p.Rest) == 0 {
		return model.Not(subject.apply(not(whole)))
	}
	return m.applyTo(subject, whole)
}

// thirdParty finds who is meant in "Ann and Bob object to the baker's cigars". Two people cannot
// both be in the row that the predicate names, so what they do is done to a third.
func (m *meaning) thirdParty(subject *group, said saying) (entity, bool) {
	if len(subject.items) < 2 || subject.or != nil || subject.count != nil || subject.sum || m.several || m.negations > 0 || said.mutual || len(said.items) > 1 ||
		said.verb == nil || said.verb.negated || said.verb.verb == "be" || slices.ContainsFunc(subject.items, func(p *phrase) bool { return !p.person || p.anchor == nil }) {
		return entity{}, false
	}
	rest := m.symbols[slices.Index(m.symbols, said.verb)+1:]
	if !contains(rest, kPrep) {
		return entity{}, false
	}
	owned := contains(rest[:min(len(rest), 3)], kPrep) && slices.ContainsFunc(rest, func(s *symbol) bool { return s.is(kPoss) || s.is(kRel) && s.sense != "that" })
	third, ok := m.anchorOf(said.property)
	if !ok || !owned && !m.isSelf(third.ref) {
		return entity{}, false
	}
	m.use(cTwoPeople)
	m.doubtWord(said.verb, "as done to someone else")
	return third, true
}

func (m *meaning) applyTo(subject *group, p property) model.Formula {
	if only := subject.items[0]; len(subject.items) == 1 && only.count != nil && only.anchor == nil && only.core(probe).IsTrue() && m.lastGap != nil {
		// "Two houses stand between Ann and Bob."
		return m.lastGap(only.count)
	}
	return subject.apply(p)
}

// impersonal reads a clause whose subject is no entity: "Harriet bought the
// flats first", "they drink tea in the red house". Its options share a row.
func (m *meaning) impersonal(subject *phrase, said saying, whole property) model.Formula {
	m.checkEmpty(subject)
	parts := said.runs
	for _, item := range said.items {
		parts = append(parts, saying{property: item})
	}
	// "Harriet bought the flats first and the pumps last" is two facts.
	var formulas []model.Formula
	for _, part := range parts {
		_, named := m.anchorOf(part.property)
		_, denied := m.anchorOf(not(part.property))
		if !named && !denied && !part.property(probe).IsTrue() {
			// "... the day after the flamingo and the day before the crown" is about one thing.
			formulas = nil
			break
		}
		if len(parts) > 1 && (named || denied) {
			formulas = append(formulas, m.impersonal(subject, part, part.property))
		}
	}
	x, anchored := m.anchorOf(whole)
	if len(formulas) > 1 && (!slices.ContainsFunc(formulas, model.Formula.IsTrue) || anchored && whole(x).IsFalse()) {
		return model.And(formulas...)
	}
	if f := m.bridged(subject, whole); f != nil {
		return *f
	}
	if anchored {
		return whole(x)
	}
	if x, ok := m.anchorOf(not(whole)); ok {
		if f := whole(x); !f.IsFalse() {
			return f
		}
		return model.True()
	}
	if !whole(probe).IsTrue() {
		m.fail(subject.head, "Name the person, or one of their options.", "cannot tell who %q is", m.text(subject.head))
	}
	return model.True()
}

// bridged reads "the interview" in "Ann spoke on bees, and the interview was not at noon" as Ann's.
// It returns nil unless the clause names one option, which by itself says nothing.
func (m *meaning) bridged(subject *phrase, whole property) *model.Formula {
	f := whole(probe)
	if len(m.subjects) == 0 || f.Op != model.OpFact || subject.person || subject.plural || len(subject.nouns) == 0 || !m.themed(subject.nouns[0].last()) {
		return nil
	}
	earlier := m.subjects[len(m.subjects)-1].anchor
	if earlier == nil || earlier.ref.Category == f.Fact.Attribute.Category {
		return nil
	}
	m.use(cPronoun)
	f = whole(*earlier)
	return &f
}

var coupleDoubt = doubt{key: "couple", words: "and", weight: likelier, readings: []string{
	"leaving open whether two people named together are a pair", "naming a pair", "naming people of different pairs",
}}

// mayBeCouple reports whether a subject is two people from different lists, where a row holds one of each.
func (m *meaning) mayBeCouple(subject *group) bool {
	if len(subject.items) != 2 || !m.several {
		return false
	}
	a, b := subject.items[0], subject.items[1]
	return a.anchor != nil && b.anchor != nil && len(a.nouns)+len(b.nouns) == 0 && a.anchor.ref.Category != b.anchor.ref.Category && a.head.is(kMention) && b.head.is(kMention) &&
		m.categories[a.anchor.ref.Category].names && m.categories[b.anchor.ref.Category].names && a.person && b.person &&
		!m.categories[a.anchor.ref.Category].headedBy(surnameHeadings) && !m.categories[b.anchor.ref.Category].headedBy(surnameHeadings)
}

// noteCouple takes from the sentence whether two people who may be a couple are one.
func (m *meaning) noteCouple(a, b entity) {
	same := model.Is(a.ref, b.ref)
	if i := slices.IndexFunc(m.words, func(word string) bool { return pairWords.Has(word) || word == "husband" }); i >= 0 {
		// "Ray and Carol (who are not a couple) ..."
		m.give(map[bool]model.Formula{false: same, true: model.Not(same)}[slices.Contains(m.words[max(i-3, 0):i], "not")])
	} else if m.givesFamilyName() {
		m.give(same)
	} else if reading := m.choose(coupleDoubt); reading > 0 {
		m.give(map[int]model.Formula{1: same, 2: model.Not(same)}[reading])
	}
}

// givesFamilyName reports whether the sentence says that two people are, or are not, "the Lees". Either way they are a couple.
func (m *meaning) givesFamilyName() bool {
	for i, s := range m.symbols {
		article := at(i)
		if s.is(kMention) && m.categories[s.match.Options[0].Category].headedBy(surnameHeadings) && m.sense(article) == "the" &&
			m.at(article-1).is(kVerb) && m.at(article-1).verb == "be" && !m.at(article+2).is(kNoun, kPoss) {
			return true
		}
	}
	return false
}

const pairWords = wordlist.List("married couple partner pair team together paired engaged wed teammate")

// pairedUp reports whether two people from different lists are said to be a pair.
func (m *meaning) pairedUp(p *predicates, subject *group) bool {
	from, to := m.extent(p.First)
	a, b := subject.items[0].anchor, subject.items[1].anchor
	return len(subject.items) == 2 && a != nil && b != nil && a.ref.Category != b.ref.Category && (m.several || !subject.items[1].person) &&
		p.First.Verb != 0 && !m.at(p.First.Verb).negated && slices.ContainsFunc(m.symbols[from:to], func(s *symbol) bool { return pairWords.Has(singular(s.last())) })
}

// apartFromOthers finds the n entities that "the other two" leaves out.
func (m *meaning) apartFromOthers(n int) []*phrase {
	for _, earlier := range [][]*phrase{m.lastPair, m.subjects, m.named[:min(max(n, 0), len(m.named))]} {
		if m.enumerated == nil && len(earlier) == n {
			return earlier
		}
	}
	return m.enumerated
}

// enumeration reads a list said of several entities: "The four friends are
// Ann, the baker, ...", or "Ann and Bob are, in some order, 30 and 40".
func (m *meaning) enumeration(subject *group, said saying) (model.Formula, bool) {
	items, first := said.items, subject.items[0]
	if len(items) < 2 || subject.or != nil || subject.count != nil || subject.sum || said.mutual {
		return model.Formula{}, false
	}
	if len(subject.items) == 1 {
		copula := said.verb != nil && (identities.Has(said.verb.verb) || first.content && first.plural && (len(items) == 2 || m.mannered("any order") || m.mannered("in order")) || !first.content && len(items) == m.size)
		if first.anchor != nil || first.count != nil && !first.count.all && first.count.least != len(items) || !copula || !first.plural && (first.content || len(items) < 3) {
			return model.Formula{}, false
		}
		if m.use(cDifferent); len(items) > m.size {
			m.fail(first.head, suggestPlain, "cannot tell which of these are the %d", m.size)
		}
		members, restriction := &group{m: m}, first.restriction
		if first.exceptions != nil {
			restriction = both(restriction, not(first.exceptions.includes))
		}
		for _, item := range items {
			member := &phrase{head: first.head, restriction: item, content: true}
			if item(probe).IsTrue() && first.content {
				m.fail(first.head, suggestPlain, "cannot read every one of the %s", first.head.last())
			}
			if x, ok := m.anchorOf(item); ok {
				member.anchor = &x
				m.give(item(x))
			}
			members.items = append(members.items, member)
		}
		all := members
		if first.head.first() == "other" {
			// "...; the other two are Ann and the baker"
			all = &group{m: m, items: slices.Concat(m.apartFromOthers(m.size-len(items)), members.items)}
		}
		m.enumerated = all.items
		return model.And(all.together(allDifferent), members.apply(restriction), m.inOrder(members)), true
	}
	if len(items) != len(subject.items) {
		return model.Formula{}, false
	}
	if !m.mannered("in order") && !m.mannered("any order") && slices.ContainsFunc(items, func(item property) bool {
		_, ok := m.anchorOf(item)
		return !ok
	}) {
		return model.Formula{}, false
	}
	m.separate(subject)
	if m.keepsOrder() {
		m.use(cRespectively)
		return subject.together(func(xs []entity) model.Formula {
			formulas := make([]model.Formula, len(xs))
			for i, x := range xs {
				formulas[i] = items[i](x)
			}
			return model.And(formulas...)
		}), true
	}
	m.use(cInSomeOrder)
	return subject.together(func(xs []entity) model.Formula { return inSomeOrder(xs, items) }), true
}
