package grammar

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/nlsolve/nlsolve/model"
)

// predicates is "wasn't born in April but has blue shoes", or "is either the baker or 30".
type predicates struct {
	First *segment         `parser:"@@"`
	Rest  []*joinedSegment `parser:"@@*"`
}

type joinedSegment struct {
	Join    at       `parser:"@(And|But|CommaAnd|Or|InnerOr|Comma)"`
	Segment *segment `parser:"@@"`
}

// segment is a verb and what follows it. One with no verb shares the verb before it.
type segment struct {
	Pos, EndPos lexer.Position

	Verb        at            `parser:"(?= Verb | !(Comma|And|But|Or|InnerOr|CommaAnd|Break|Stop|Close|Other|Then|If|Otherwise|Cleft|Rel|Open|Unknown)) ( @Verb?"`
	Not         at            `parser:"  @Not?"`
	Complements []*complement `parser:"  @@* )!"`
}

// setting is what a complement needs to know of its clause.
type setting struct {
	subject *phrase
	// group is the whole subject, for what is said of several entities together.
	group *group
	verb  *symbol
	// copula says that the verb is "is" or one like it.
	copula bool
	// nested says that the complement hangs on an object, describing says that it helps to pick an entity out.
	nested, describing bool
	// adjacent is set after "the house", which makes "left of" the next one.
	adjacent bool
	// people says that the objects are a list of people.
	people bool
	// direct says that the object in hand follows a verb other than "is", with no preposition.
	direct bool
}

// saying is the meaning of predicates.
type saying struct {
	property
	// items are the properties of a plain enumeration: "are Ann, the baker and Bob".
	items []property
	verb  *symbol
	// runs holds what each verb says, when "and" joins them all.
	runs []saying
	// mutual says that it speaks of the subject's entities together.
	mutual bool
}

// run is a verb with the segments that share it.
type run struct {
	join, verb *symbol
	segments   []*joinedSegment
}

func (m *meaning) predicates(p *predicates, subject *phrase) property {
	if subject == nil {
		subject = &phrase{head: m.symbols[0], core: anything}
	}
	return m.said(p, &setting{subject: subject}).property
}

func (m *meaning) said(p *predicates, in *setting) saying {
	runs := make([]run, 0, 2)
	all := append([]*joinedSegment{{Segment: p.First}}, p.Rest...)
	for i, next := range all {
		if verb := m.at(next.Segment.Verb); verb != nil || len(runs) == 0 {
			if verb == nil || m.carried != nil && verb.sense != "auxiliary" {
				verb = orElse(verb, m.carried)
			}
			runs = append(runs, run{join: m.at(next.Join), verb: verb})
			m.carried = nil
		}
		last := &runs[len(runs)-1]
		last.segments = all[i-len(last.segments) : i+1 : i+1]
	}
	if last := runs[len(runs)-1]; len(runs) > 1 && last.join.is(kComma) {
		m.refuse(last.verb, suggestPlain)
	}
	parts, each := make([]joined, 0, 2), make([]saying, 0, 2)
	var result saying
	for _, r := range runs {
		one := m.run(r, in)
		if r.join != nil && r.join.sense == "nor" && r.join.marker == "" {
			// "isn't 30, nor has the cat"
			and := *r.join
			and.sense = "and"
			r.join, one.property = &and, not(one.property)
		}
		result.mutual = result.mutual || one.mutual
		if len(runs) == 1 {
			result = one
		}
		parts, each = append(parts, joined{r.join, one.property}), append(each, one)
	}
	if len(runs) > 1 && !slices.ContainsFunc(parts, joined.isOr) {
		result.runs = slices.Clone(each)
	}
	result.property = m.connect(parts)
	return result
}

func orElse(s, other *symbol) *symbol {
	if s == nil {
		return other
	}
	return s
}

func (m *meaning) run(r run, outer *setting) saying {
	in := m.scratch.settings.keep(*outer)
	in.verb, in.copula = r.verb, r.verb == nil || identities.Has(r.verb.verb) && (r.verb.verb != "know" || r.verb.last() == "known") || len(r.verb.tokens) == 0
	negated := r.verb != nil && r.verb.negated
	if negated {
		m.use(cNegation)
		m.negations++
		defer func() { m.negations-- }()
		if r.verb.sense == "refusal" {
			m.use(cRefusal)
		}
	}
	result := saying{verb: r.verb}
	m.lastMutual = nil
	if first := r.segments[0].Segment; in.describing && r.verb != nil && r.verb.sense == "auxiliary" && len(first.Complements) == 0 && (m.lastPredicate != nil || m.lastAside != nil && r.verb.verb == "do") {
		// "the person who did"
		m.use(cEllipsis)
		if result.property = m.lastPredicate; result.property == nil {
			result.property = m.lastAside
		}
		if negated {
			result.property = not(result.property)
		}
		return result
	}
	mentions := len(m.mentions)
	shared, own := m.segments(r, in, &result)
	m.checkVerb(r, in, len(m.mentions) > mentions)
	if spouse := m.tieTo("spouse"); spouse != nil && r.verb != nil && r.verb.verb == "marry" && m.negations == 0 {
		shared = both(shared, m.tied(spouse, false))
	}
	// "but" and "not" each start afresh, outside the verb's negation.
	var parts []joined
	for start, i := 0, 1; i <= len(own); i++ {
		if i < len(own) && r.segments[i].Segment.Not == 0 && own[i].join.sense != "but" {
			continue
		}
		p := m.connect(append([]joined{{property: own[start].property}}, own[start+1:i]...))
		if start == 0 && i > 1 && negated && r.verb.sense == "refusal" {
			// Who avoids the cat and the dog has neither.
			p = anyOf(own[:i])
		}
		if start == 0 {
			m.lastPredicate, m.lastNegated = both(shared, p), negated
			if !negated && i > 1 && own[1].join.sense == "nor" && own[1].join.marker != "" {
				// After "Ann is neither 30 nor 40", "nor is Bob" denies the same two.
				m.lastPredicate, m.lastNegated = both(shared, not(p)), true
			}
			if negated && r.verb.sense == "refusal" {
				// Who does as one who declined, declines.
				m.lastPredicate, m.lastNegated = not(m.lastPredicate), false
			}
		}
		switch denied := r.segments[start].Segment.Not != 0; {
		case start == 0 && negated && denied:
			// "never drinks anything but tea"
			p = both(shared, p)
		case start == 0 && negated:
			p = m.negate(both(shared, p), r, start)
		case denied:
			m.use(cNegation)
			p = both(shared, m.negate(p, r, start))
		default:
			p = both(shared, p)
		}
		parts, start, m.lastSaid = append(parts, joined{own[start].join, p}), i, p
	}
	if len(parts) == 1 && !negated && r.segments[0].Segment.Not == 0 && !slices.ContainsFunc(own, joined.isOr) {
		for _, part := range own {
			result.items = append(result.items, part.property)
		}
	}
	result.property = m.connect(parts)
	if when := m.earlierIn(r); when != nil {
		return m.setAside(when, result)
	}
	return result
}

func anyOf(parts []joined) property {
	return func(x entity) model.Formula {
		var formulas []model.Formula
		for _, part := range parts {
			if !part.property(probe).IsTrue() {
				formulas = append(formulas, part.property(x))
			}
		}
		return model.Or(formulas...)
	}
}

// negate denies a property. To deny what says nothing of the options says nothing either.
func (m *meaning) negate(p property, r run, start int) property {
	if !slices.ContainsFunc(r.segments[start:], func(s *joinedSegment) bool { return m.segmentHasContent(s.Segment) }) {
		return anything
	}
	return func(x entity) model.Formula {
		m.negations++
		defer func() { m.negations-- }()
		return model.Not(p(x))
	}
}

func (m *meaning) segmentHasContent(s *segment) bool { return !m.empty[s] }
