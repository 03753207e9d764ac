package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// modifier is whatever follows a noun and tells more of it.
type modifier struct {
	Relative *relative   `parser:"(?! Verb|EOF) ( @@"`
	Aside    *aside      `parser:"| @@"`
	Except   *exception  `parser:"| @@"`
	Phrase   *complement `parser:"| (?= Prep|Relation|Between|Amount|Degree|Bound|Factor) @@ )"`
}

// relative is "who has the cat", "whose name is Lee" or "that Corey chose".
type relative struct {
	Word    at               `parser:"@Rel"`
	Subject *nounPhrase      `parser:"( (?! Verb) @@ )?"`
	First   *segment         `parser:"@@"`
	Rest    []*joinedSegment `parser:"( (?= InnerOr) @@ )*"`
}

// aside is ", who isn't Lee and sang", ", made by Acme" or "(not golf or tennis)".
type aside struct {
	Word       at               `parser:"( Comma (?= Rel|Prep|Not|Relation|Amount|Degree) ( @Rel"`
	Subject    *nounPhrase      `parser:"          @@? )?"`
	First      *segment         `parser:"  @@"`
	Rest       []*joinedSegment `parser:"  ( (?= And|But|Or|InnerOr) @@ )* End?"`
	Bracketed  at               `parser:"| @Open ( Rel"`
	Holder     *nounPhrase      `parser:"          @@? )?"`
	Predicates *predicates      `parser:"  ( (?! Pronoun) @@ Close"`
	Sentence   *sentence        `parser:"  | @@ Close ) )"`
}

// exception is "except the pilot".
type exception struct {
	Word at    `parser:"Comma? @Except"`
	List *list `parser:"@@"`
}

var timeSenses = map[string]bool{"before": true, "after": true, "ahead": true, "behind": true, "at most": true, "at least": true}

func (m *meaning) modify(p *phrase, mod *modifier, in *setting) {
	switch {
	case mod.Except != nil:
		m.use(cExcept)
		if _, named := m.anchorOf(p.core); named && m.topic != nil && m.topic.count != nil {
			// "Nobody is ahead of Ann except Bob" excepts from its subject.
			p = m.topic
		}
		p.exceptions = m.list(mod.Except.List, asStandard)
	case mod.Relative != nil:
		m.use(cRelative)
		rel := mod.Relative
		p.person = p.person || m.sense(rel.Word) == "who" && p.core(probe).IsTrue()
		said := m.relative(p, rel.Subject, &predicates{First: rel.First, Rest: rel.Rest}, setting{describing: true, group: in.group})
		if x, ok := m.anchorOf(p.core); ok && p.definite && p.count == nil && m.negations > 0 {
			m.give(said(x))
		}
		p.restriction = both(p.restriction, said)
	case mod.Aside != nil:
		m.aside(p, mod.Aside)
	default:
		next := p.definite && p.core(probe).IsTrue() && len(p.nouns) > 0 && !p.plural && p.count == nil && !p.unique && m.sense(at(slices.Index(m.symbols, p.head))) == "the"
		// "got to the shop before Ann" picks out no shop.
		picks := !in.nested || in.verb == nil || in.verb.verb == "be" || m.inHeading(singular(p.head.last())) || p.head.last() == "one" || mod.Phrase.Relation == nil || !timeSenses[m.sense(mod.Phrase.Relation.Head)]
		in.adjacent = next && (!in.direct && picks || m.placeNoun(p.head.last()))
		p.restriction = both(p.restriction, m.complement(mod.Phrase, in))
		if mod.Phrase.Between != nil && p.count != nil && p.core(probe).IsTrue() {
			p.gap = m.lastGap
		}
		in.adjacent = false
	}
}

// relative reads a clause about a phrase, which may have a subject of its own: "whose name is Lee".
func (m *meaning) relative(p *phrase, subject *nounPhrase, said *predicates, in setting) property {
	topic, negations, last, lastSaid, negated := m.topic, m.negations, m.lastPredicate, m.lastSaid, m.lastNegated
	defer func() { m.lastSaid, m.lastNegated = lastSaid, negated }()
	holder := *p
	if x, ok := m.anchorOf(p.restriction); ok {
		holder.anchor = &x
	}
	holder.content = holder.anchor != nil
	link := property(anything)
	if subject != nil {
		link = m.link(subject, "", &setting{subject: &holder, describing: true})
		holder.person = false
	}
	m.topic, m.negations = &holder, 0
	defer func() { m.topic, m.negations, m.lastPredicate, m.lastAside = topic, negations, last, m.lastPredicate }()
	in.subject = &holder
	rest := m.said(said, &in).property
	if verb := m.at(said.First.Verb); verb != nil && verb.negated && !link(probe).IsTrue() {
		// In "which Bruno didn't buy", the tie to Bruno is what is denied.
		if rest(probe).IsTrue() {
			return not(link)
		}
		return func(x entity) model.Formula { return model.Or(model.Not(link(x)), rest(x)) }
	}
	return both(link, rest)
}

func (m *meaning) aside(p *phrase, a *aside) {
	m.use(cAside)
	var said property
	switch {
	case a.Sentence != nil:
		topic, subjects := m.topic, m.subjects
		if x, ok := m.anchorOf(p.restriction); ok {
			m.subjects = append(slices.Clip(m.subjects), m.anchored(x, p.person))
			m.named = append(slices.Clip(m.named), m.anchored(x, p.person))
		}
		m.give(m.sentence(a.Sentence))
		m.topic, m.subjects = topic, subjects
		return
	case a.Bracketed != 0:
		said = m.relative(p, a.Holder, a.Predicates, setting{})
	default:
		said = m.relative(p, a.Subject, &predicates{First: a.First, Rest: a.Rest}, setting{})
	}
	if x, ok := m.anchorOf(p.restriction); ok {
		m.give(said(x))
		return
	}
	p.besides = both(p.besides, said)
	p.content = p.content || !said(probe).IsTrue()
}
