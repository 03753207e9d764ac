package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// nounPhrase is "the girl with red shoes, who is 30", "Tom's blue coat" or "at least two runners".
type nounPhrase struct {
	Pronoun   at          `parser:"( @Pronoun Poss?"`
	Article   at          `parser:"| (?= Det|Bound? Count|Mention|Noun|Trait|Value|Amount Prep? (Mention|Det Trait|Det Mention)) @Det?"`
	Only      at          `parser:"  @Only?"`
	Bound     at          `parser:"  ( @Bound?"`
	Count     at          `parser:"    @Count"`
	Inner     at          `parser:"    @Det? Count?"`
	Object    at          `parser:"    @Pronoun? )?"`
	Amount    at          `parser:"  ( @Amount Prep? Det? )?"`
	Core      []at        `parser:"  @(Mention|Noun|Trait|Value|Poss)* )"`
	Among     *list       `parser:"( Among @@ )?"`
	Modifiers []*modifier `parser:"@@*"`
}

func (n *nounPhrase) place() at {
	if len(n.Core) > 0 {
		return n.Core[0]
	}
	return max(n.Pronoun, n.Count, n.Article, 1)
}

// phrase is the meaning of a noun phrase.
type phrase struct {
	head *symbol
	// anchor is the entity, when an option names it.
	anchor *entity
	// restriction is all that the phrase says of its entity. core is what its own nouns say.
	restriction, core property
	// besides is what holds of the entity whatever is said of it: asides.
	besides property
	// content is false for a phrase that says nothing of the options: "the mall".
	content                  bool
	definite, plural, person bool
	// bare marks a phrase with nothing to pick its entity out by, asides apart.
	bare bool
	// unique marks "the only girl". other marks "a neighbor", who is not the subject.
	unique, other bool
	sex           lexicon.Sex
	count         *quantifier
	exceptions    *group
	// gap is set for "two houses between Ann and Bob".
	gap func(*quantifier) model.Formula
	// nouns are its words that carry no logic.
	nouns []*symbol
}

func (m *meaning) anchored(x entity, person bool) *phrase {
	same := sameAs(x)
	return m.scratch.described.keep(phrase{head: m.symbols[0], anchor: m.scratch.entities.keep(x), restriction: same, core: same, besides: anything, content: true, definite: true, person: person})
}

// phrase reads a phrase that stands for an entity of its own, and takes what it says as given.
func (m *meaning) phrase(n *nounPhrase, r role) *phrase {
	p := m.describe(n, r, nil)
	if last := len(p.nouns) - 1; p.other && last >= 0 && p.anchor != nil && !m.several && (m.sense(n.Article) != "his" || !m.namesSelf(n.Core) && len(n.Modifiers) == 0) && isKin(p.nouns[last].last()) && !m.themed(p.nouns[last].last()) && !m.isOwnedPlace(n) && r == asStandard || m.isSibling(n, p) {
		// "older than Bob's sister" is not "older than Bob".
		m.fail(p.nouns[last], "Use the name.", "cannot tell who the %s is", p.nouns[last].last())
	}
	if p.unique && p.anchor != nil && len(n.Modifiers) == 0 && len(p.nouns) > 0 && p.head.is(kNoun) {
		// In "the only one Ann beat", Ann is not the one.
		m.refuse(m.at(n.Only), suggestPlain)
	}
	m.presuppose(p)
	return p
}

// isSibling reports whether a phrase is "Ann's sister" where the rows are themselves brothers and sisters.
func (m *meaning) isSibling(n *nounPhrase, p *phrase) bool {
	last := len(p.nouns) - 1
	return p.other && last >= 0 && p.anchor != nil && !m.several && !m.isOwnedPlace(n) && ties[0].relatives.Has(p.nouns[last].last()) && !m.inHeading(p.nouns[last].last()) &&
		(m.themed("sibling") || m.themed("brother") && m.themed("sister")) && m.isSelf(p.anchor.ref)
}

func (m *meaning) presuppose(p *phrase) {
	switch {
	case p.anchor != nil && p.anchor.value == nil:
		m.give(model.And(p.restriction(*p.anchor), p.besides(*p.anchor)))
		if !p.anchor.bare {
			m.named = append(slices.Clip(m.named), p)
			m.others = append(slices.Clip(m.others), p)
		}
	case p.anchor == nil && p.content && p.count == nil:
		p.restriction, p.besides = both(p.restriction, p.besides), anything
		if p.definite && !p.plural {
			m.give(m.exists(p.restriction))
		}
	}
}

// apply says that a property holds of what a phrase stands for.
func (m *meaning) apply(p *phrase, said property) model.Formula {
	members := p.restriction
	excepted := model.True()
	if p.exceptions != nil {
		members = both(members, not(p.exceptions.includes))
		if p.count != nil && p.count.all {
			excepted = p.exceptions.apply(not(said))
		} else if p.count.isNone() {
			excepted = p.exceptions.apply(said)
		}
	}
	switch q := p.count; {
	case p.anchor != nil && (q == nil || q.most > 0):
		return said(*p.anchor)
	case q != nil && p.gap != nil && said(probe).IsTrue():
		return p.gap(q)
	case q != nil && q.all, q == nil && p.plural && p.definite && p.content:
		m.use(cEvery)
		return model.And(append(m.each(func(x entity) model.Formula { return model.If(members(x), said(x)) }), excepted)...)
	case q.isNone():
		m.use(cEvery)
		return model.And(model.Not(m.exists(both(members, said))), excepted)
	case q != nil && (!q.plain || q.least > 1):
		m.use(cCount)
		return q.of(m.each(both(members, said)))
	case p.unique:
		m.use(cOnly)
		return model.And(model.Count(1, 1, m.each(members)...), m.exists(both(members, said)))
	}
	return m.exists(both(members, said))
}

// describe reads a noun phrase. in is the verb's setting when the phrase is its object.
func (m *meaning) describe(n *nounPhrase, r role, in *setting) *phrase {
	p := m.scratch.described.keep(phrase{head: m.at(n.place()), besides: anything, core: anything})
	article := m.sense(max(n.Article, n.Inner))
	p.definite, p.unique = article != "a" && (article != "" || n.Count == 0), n.Only != 0
	if n.Pronoun != 0 {
		if found := m.pronounIn(n, r, in); found != nil {
			if *p = *found; found.count != nil && found.anchor == nil {
				m.fail(m.at(n.Pronoun), "Use the name.", "cannot tell who %q is", m.text(m.at(n.Pronoun)))
			}
			p.count = nil
			p.core, p.besides, p.nouns = found.restriction, anything, nil
		}
	} else {
		m.core(n, p, r, in)
	}
	if n.Count != 0 {
		p.count = m.quantifier(n.Bound, n.Count)
		if n.Article != 0 && p.count.plain {
			// "the four friends"
			p.count, p.plural = nil, true
		} else if p.count.plain && p.count.partitive && p.count.least == 1 {
			p.plural, p.definite = false, false
		}
	}
	inner := m.scratch.settings.keep(setting{subject: p, describing: true})
	if in != nil && p.person && p.core(probe).IsTrue() {
		// "talked the seller down to $8" says nothing of the seller, and "players in facing chairs" are the subject's own.
		p.person = !m.opensWithParticle(n.Modifiers) && !m.isBystander(p, n.Modifiers)
		if p.plural {
			inner.group = in.group
		}
	}
	if in != nil && !p.person {
		*inner = setting{subject: in.subject, group: in.group, verb: in.verb, nested: true, describing: in.describing, direct: in.direct, people: in.people}
	}
	p.restriction = p.core
	for _, modifier := range n.Modifiers {
		if a := modifier.Aside; a != nil && a.Word != 0 && r == asStandard && m.at(n.Pronoun).last() == "it" {
			// In "the lot before it, which Ann bought", Ann bought the lot before.
			m.fail(m.at(a.Word), "Say it in a sentence of its own.", "cannot tell what %q speaks of", m.text(m.at(a.Word)))
		}
		m.modify(p, modifier, inner)
	}
	said := p.restriction(probe)
	p.bare = said.IsTrue()
	if x, ok := m.anchorIn(said); ok && p.anchor == nil {
		p.anchor = m.scratch.entities.keep(x)
	}
	if p.anchor != nil && len(n.Modifiers) > 0 && p.anchor.bare && p.anchor.value == nil && r != asStandard {
		p.anchor = &entity{ref: p.anchor.ref}
	}
	p.content = p.anchor != nil || p.count != nil && (!p.count.plain || p.count.least > 1) || p.exceptions != nil || !p.bare || p.content
	if p.anchor == nil && p.sex != lexicon.Unknown && (p.plural || p.count != nil) && (p.content && p.head.last() != "man" || len(m.stated)+len(m.hinted) > 0 && !m.several) && !m.sexesKnown() {
		m.fail(p.head, "Name them, or say in the story who are the men and who the women.", "cannot tell who the %s are", p.head.last())
	}
	return p
}

const verbParticles = wordlist.List("down up back off into out")

// isBystander reports whether a person is none of the puzzle's, so that "at seven" in "spoke to the butler at seven" is not said of him.
func (m *meaning) isBystander(p *phrase, modifiers []*modifier) bool {
	if len(p.nouns) == 0 || len(modifiers) == 0 || modifiers[0].Phrase == nil || !m.onlyDates(modifiers[0].Phrase) {
		return false
	}
	noun := singular(p.nouns[len(p.nouns)-1].last())
	return !personNouns.Has(noun) && !m.themed(noun) && !m.inHeading(noun) && m.someScale(func(scale *quantity.Scale) bool { return scale.Dimension == quantity.Time })
}

func (m *meaning) opensWithParticle(modifiers []*modifier) bool {
	if len(modifiers) == 0 || modifiers[0].Phrase == nil || modifiers[0].Phrase.Link == nil {
		return false
	}
	preps := modifiers[0].Phrase.Link.Preps
	return len(preps) > 0 && verbParticles.Has(m.at(preps[0]).last())
}
