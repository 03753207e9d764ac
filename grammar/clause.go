package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// clause is a subject and what is said of it, in one of several orders.
type clause struct {
	Claim    hearsay   `parser:"(?! Det|Mention) (?= (Bound|Not|Only)* (Party|State|Saying|Verdict|Be|Tally|OutOf|When|Days) | There (Not|Bound|Tally|State|Verdict)) @@"`
	Pairing  *pairing  `parser:"| @@"`
	Cleft    *cleft    `parser:"| @@"`
	There    *there    `parser:"| @@"`
	Inverted *inverted `parser:"| @@"`
	Fronted  *fronted  `parser:"| (?! Det|Mention) @@"`
	Plain    *plain    `parser:"| @@"`
}

// plain is "Ann has the cat and is 30", or "Apart from Ann, nobody is over 30".
type plain struct {
	Apart      *list       `parser:"( Except @@ Then )?"`
	Subject    *list       `parser:"@@"`
	Predicates *predicates `parser:"( Comma? (?= Verb | And Verb | But Verb | Det) (And|But)? @@ )?"`
}

// pairing is "Of Ann and the baker, one is 30 and the other has a cat."
type pairing struct {
	Pair  *list       `parser:"( Prep @@ (Comma|Prep)? One | One Prep @@ )"`
	One   *predicates `parser:"@@"`
	Other *predicates `parser:"Other Comma? @@"`
}

// cleft is "It wasn't Wade who took archery."
type cleft struct {
	Verb       at          `parser:"Pronoun @Verb"`
	Focus      *predicates `parser:"@@"`
	Predicates *predicates `parser:"Comma? Cleft @@"`
}

// there is "There are two houses between Ann and Bob."
type there struct {
	Verb    at       `parser:"There @Verb"`
	Gap     *between `parser:"( (?= Det? Bound? Amount Between) Det? @@"`
	Subject *list    `parser:"| @@ )"`
}

// inverted is "nor is Dev", or "neither did she win the cup".
type inverted struct {
	Verb       at          `parser:"@Verb"`
	Subject    *list       `parser:"@@"`
	Predicates *predicates `parser:"@@?"`
}

// fronted is "In the middle is the baker", or "On Monday, Ann swam."
type fronted struct {
	Opening []*complement `parser:"(?= Prep|Relation|Bound? Amount|Degree|Between) @@+ (Then|Comma)?"`
	Verb    at            `parser:"There? @Verb?"`
	Subject *list         `parser:"@@?"`
	Rest    *predicates   `parser:"( Comma? @@ )?"`
}

func (m *meaning) clause(c *clause) model.Formula {
	switch {
	case m.hearing != nil:
		said, _ := c.Claim.(*claim)
		return m.claim(said)
	case c.Pairing != nil:
		return m.pairing(c.Pairing)
	case c.Cleft != nil:
		return m.cleft(c.Cleft)
	case c.There != nil:
		return m.there(c.There)
	case c.Inverted != nil:
		return m.inverted(c.Inverted)
	case c.Fronted != nil:
		return m.fronted(c.Fronted)
	}
	subject := m.subject(c.Plain.Subject)
	if c.Plain.Apart != nil {
		if m.use(cExcept); subject.items[0].count == nil || subject.items[0].count.plain {
			m.refuse(m.symbols[0], suggestPlain)
		}
		subject.items[0].exceptions = m.list(c.Plain.Apart, asStandard)
	}
	// "Ann has the cat; Bob, the dog" leaves its second verb out.
	gapped := m.lastPredicate != nil && subject.items[0].anchor != nil && len(subject.items) == 1 && !m.lastNegated || m.mannered("topic")
	if said := c.Plain.Predicates; said != nil && said.First.Verb == 0 && !gapped && !m.fragments {
		m.refuse(m.symbols[said.First.Pos.Offset], suggestPlain)
	}
	if c.Plain.Predicates == nil {
		if first := c.Plain.Subject.First; gapped && !m.mannered("topic") && len(first.Core) == 1 && len(first.Modifiers) == 0 && len(c.Plain.Subject.Rest) == 0 {
			// A name by itself is no clause.
			gapped = false
		}
		if !m.fragments && !gapped || m.fragments && (contains(m.symbols, kCount, kValue, kAmount) || slices.ContainsFunc(m.symbols, func(s *symbol) bool { return s.verb != "" && s.is(kPrep) }) && !gapped && len(m.symbols) > 8) || len(subject.items) > 1 && !m.mannered("topic") && (len(m.manner) > 0 || contains(m.symbols, kTrait, kRelation, kMutual, kBetween)) {
			m.fail(m.at(c.Plain.Subject.First.place()), suggestPlain, "cannot find the verb of this sentence")
		}
		return subject.apply(anything)
	}
	return m.predicate(subject, c.Plain.Predicates, anything)
}

// subject reads the subject of a clause, and remembers it for later pronouns.
func (m *meaning) subject(l *list) *group {
	m.topic = nil
	g := m.list(l, asSubject)
	m.lastGap, m.strangers = nil, nil
	m.topic = g.items[0]
	m.remember(g)
	return g
}

func (m *meaning) pairing(p *pairing) model.Formula {
	m.use(cPairing)
	pair := m.subject(p.Pair)
	one := m.predicates(p.One, m.topic)
	if verb := m.at(p.One.First.Verb); p.Other.First.Verb == 0 && verb != nil && !verb.negated {
		m.carried = verb
	}
	other := m.predicates(p.Other, m.topic)
	if len(pair.items) == 1 && pair.items[0].plural {
		// "Of the two boys, one ..."
		members := pair.items[0].restriction
		return m.exists(both(members, one, func(x entity) model.Formula {
			return m.exists(both(members, other, not(sameAs(x))))
		}))
	}
	if len(pair.items) != 2 || pair.or != nil {
		m.refuse(m.at(p.Pair.First.place()), `Name two people: "Of Ann and the baker, one is 30 and the other is 40."`)
		return model.True()
	}
	m.separate(pair)
	return pair.together(func(xs []entity) model.Formula { return inSomeOrder(xs, []property{one, other}) })
}

func sameAs(x entity) property {
	ref := x.ref
	return func(y entity) model.Formula { return model.Is(y.ref, ref) }
}

func (m *meaning) cleft(c *cleft) model.Formula {
	m.use(cCleft)
	verb := m.at(c.Verb)
	// The verb goes with the focus, so that "not Ann but Bob" denies only Ann.
	first := *c.Focus.First
	if first.Verb != 0 {
		m.refuse(verb, suggestPlain)
	}
	first.Verb = c.Verb
	someone := &phrase{head: m.symbols[0], core: anything, person: slices.Contains(m.words, "who")}
	focus := m.predicates(&predicates{First: &first, Rest: c.Focus.Rest}, someone)
	described := m.predicates(c.Predicates, nil)
	x, ok := m.anchorOf(described)
	if !ok {
		return m.exists(both(described, focus))
	}
	m.give(described(x))
	return focus(x)
}

func (m *meaning) there(t *there) model.Formula {
	var f model.Formula
	if t.Gap != nil {
		f = m.between(t.Gap)(probe)
	} else {
		f = m.subject(t.Subject).apply(anything)
	}
	if m.at(t.Verb).negated {
		return model.Not(f)
	}
	return f
}

func (m *meaning) inverted(c *inverted) model.Formula {
	if m.mannered("in order") && c.Predicates == nil && len(c.Subject.Rest) > 0 {
		// "From left to right stand Ann, Bob and the baker."
		members := m.subject(c.Subject)
		return m.inOrder(members)
	}
	earlier := m.lastSubject
	c = m.withoutModifiers(c)
	subject, verb := m.subject(c.Subject), m.at(c.Verb)
	if c.Predicates == nil {
		return m.echo(verb, earlier, subject)
	}
	if verb.sense != "auxiliary" || c.Verb == 1 && !slices.Contains(m.words, "only") {
		m.refuse(verb, suggestPlain)
	}
	m.carried = verb
	return m.predicate(subject, c.Predicates, anything)
}

func (m *meaning) fronted(c *fronted) model.Formula {
	m.use(cFronted)
	opening := c.Opening
	if first := opening[0].Link; first != nil && len(first.Preps) > 0 && m.at(first.Preps[0]).last() == "of" {
		return m.amongSeveral(c)
	}
	if first := opening[0].Link; len(opening) == 1 && first != nil && first.Object != nil && len(first.Preps) == 1 && m.at(first.Preps[0]).last() == "like" && c.Subject != nil && c.Rest != nil && c.Verb == 0 {
		// "Like Bob, Ann has no cat" is said of both.
		pair := &list{First: c.Subject.First, Rest: append(slices.Clip(c.Subject.Rest), &listedItem{Join: first.Preps[0], Phrase: first.Object})}
		m.symbols = slices.Clone(m.symbols)
		m.symbols[first.Preps[0]-1] = as(kAnd, m.at(first.Preps[0]))
		return m.predicate(m.subject(pair), c.Rest, anything)
	}
	var subject *group
	switch last := opening[len(opening)-1]; {
	case opening[0].Between != nil && opening[0].Between.Measure != nil && c.Subject == nil && c.Rest == nil && len(opening) == 1:
		return m.between(opening[0].Between)(probe)
	case c.Subject != nil:
		subject = m.subject(c.Subject)
	case len(opening) > 1 && last.Link != nil && last.Link.Object != nil && len(last.Link.Preps) == 0:
		// With no comma, the subject was taken for part of the opening.
		opening, subject = opening[:len(opening)-1], m.subject(&list{First: last.Link.Object})
		if c.Rest == nil {
			m.refuse(m.symbols[0], suggestPlain)
			return model.True()
		}
	default:
		m.refuse(m.symbols[0], suggestPlain)
		return model.True()
	}
	if m.mannered("sequence") {
		return m.sequence(opening, c.Rest)
	}
	if first := subject.items[0]; opening[len(opening)-1].Relation != nil && c.Rest != nil && (first.head.is(kTrait) && !m.mannered("in order") || first.head.quantity.Form == quantity.Ordinal) {
		// "Going clockwise from Ann, the first person ..." counts from Ann.
		m.refuseOutright(first.head, suggestPlace)
	}
	where := m.complements(opening, &setting{subject: m.topic, verb: m.at(c.Verb), copula: true})
	if verb := m.at(c.Verb); verb != nil && verb.negated {
		where = not(where)
	}
	if c.Rest == nil {
		if c.Verb == 0 {
			m.refuse(m.symbols[0], suggestPlain)
		}
		if _, oneRow := m.anchorOf(where); !oneRow && subject.or == nil {
			m.separate(subject)
		}
		return m.applyTo(subject, where)
	}
	if c.Verb == 0 && c.Rest.First.Verb == 0 {
		m.refuse(m.symbols[0], suggestPlain)
	}
	return m.predicate(subject, c.Rest, where)
}

// amongSeveral reads "Of the four, Ann is the oldest", where the opening names nobody.
func (m *meaning) amongSeveral(c *fronted) model.Formula {
	mentions := len(m.mentions)
	if opening := m.complements(c.Opening, &setting{subject: &phrase{head: m.symbols[0], core: anything}}); !opening(probe).IsTrue() ||
		len(m.mentions) > mentions || c.Subject == nil || c.Rest == nil || c.Verb != 0 {
		m.refuse(m.symbols[0], `Name two people: "Of Ann and the baker, one is 30 and the other is 40."`)
		return model.True()
	}
	return m.predicate(m.subject(c.Subject), c.Rest, anything)
}

// withoutModifiers gives back to the verb what was parsed as part of a subject
// that needs none: in "nor is Dev in Rome", Rome is what is denied.
func (m *meaning) withoutModifiers(c *inverted) *inverted {
	subject := *c.Subject.First
	if last := len(subject.Core) - 1; c.Predicates == nil && len(c.Subject.Rest) == 0 && len(subject.Modifiers) == 0 && last > 0 && m.at(subject.Core[last]).is(kMention) && m.at(subject.Core[last-1]).is(kNoun) &&
		(m.sense(subject.Article) == "his" || last > 1 && m.at(subject.Core[last-2]).is(kPoss)) && m.at(c.Verb).verb == "be" {
		// "nor is its door green"
		said := &segment{Complements: []*complement{{Link: &link{Object: &nounPhrase{Core: subject.Core[last:]}}}}}
		subject.Core = subject.Core[:last]
		return &inverted{Verb: c.Verb, Subject: &list{First: &subject}, Predicates: &predicates{First: said}}
	}
	named := subject.Pronoun != 0 || slices.ContainsFunc(subject.Core, func(i at) bool { return m.at(i).is(kMention) })
	if !named || len(subject.Modifiers) == 0 || slices.ContainsFunc(subject.Modifiers, func(mod *modifier) bool { return mod.Phrase == nil }) {
		return c
	}
	said := &predicates{First: &segment{}}
	if c.Predicates != nil {
		first := *c.Predicates.First
		said = &predicates{First: &first, Rest: c.Predicates.Rest}
	}
	for _, mod := range slices.Backward(subject.Modifiers) {
		said.First.Complements = append([]*complement{mod.Phrase}, said.First.Complements...)
	}
	for _, item := range c.Subject.Rest {
		said.Rest = append(said.Rest, &joinedSegment{Join: item.Join, Segment: &segment{Not: item.Not, Complements: []*complement{{Link: &link{Object: item.Phrase}}}}})
	}
	subject.Modifiers = nil
	return &inverted{Verb: c.Verb, Subject: &list{First: &subject}, Predicates: said}
}
