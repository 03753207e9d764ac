package grammar

import (
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/nlsolve/nlsolve/internal/lexicon"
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

	Verb        at            `parser:"( @Verb?"`
	Not         at            `parser:"  @Not?"`
	Complements []*complement `parser:"  @@* )!"`
}

// complement is "in Rome", "the baker", "two years older than Ann" or "next to each other".
type complement struct {
	Between  *between  `parser:"  @@"`
	Mutual   *mutual   `parser:"| @@"`
	Relation *relation `parser:"| @@"`
	Link     *link     `parser:"| @@"`
	Sum      *sum      `parser:"| @@"`
	Margin   *measure  `parser:"| Margin @@"`
	Degree   at        `parser:"| @Degree"`
}

// link is "with the red hat". A preposition may be left hanging: "gave up".
type link struct {
	Preps  []at        `parser:"( @Prep*"`
	Object *nounPhrase `parser:"  @@? )!"`
}

// sum is "the sum of Gus's and Ivy's", or "add up to 70".
type sum struct {
	Word at    `parser:"@Sum"`
	List *list `parser:"@@?"`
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
	var runs []run
	for _, next := range append([]*joinedSegment{{Segment: p.First}}, p.Rest...) {
		if verb := m.at(next.Segment.Verb); verb != nil || len(runs) == 0 {
			if verb == nil || m.carried != nil && verb.sense != "auxiliary" {
				verb = orElse(verb, m.carried)
			}
			runs = append(runs, run{join: m.at(next.Join), verb: verb})
			m.carried = nil
		}
		runs[len(runs)-1].segments = append(runs[len(runs)-1].segments, next)
	}
	if last := runs[len(runs)-1]; len(runs) > 1 && last.join.is(kComma) {
		m.refuse(last.verb, suggestPlain)
	}
	var parts []joined
	var result saying
	var each []saying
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
		result.runs = each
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
	in := *outer
	in.verb, in.copula = r.verb, r.verb == nil || identities[r.verb.verb] || len(r.verb.tokens) == 0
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
	if first := r.segments[0].Segment; in.describing && r.verb != nil && r.verb.sense == "auxiliary" && len(first.Complements) == 0 && m.lastPredicate != nil {
		// "the person who did"
		m.use(cEllipsis)
		if result.property = m.lastPredicate; negated {
			result.property = not(result.property)
		}
		return result
	}
	mentions := len(m.mentions)
	shared, own := m.segments(r, &in, &result)
	m.checkVerb(r, &in, len(m.mentions) > mentions)
	// "but" and "not" each start afresh, outside the verb's negation.
	var parts []joined
	for start, i := 0, 1; i <= len(own); i++ {
		if i < len(own) && r.segments[i].Segment.Not == 0 && own[i].join.sense != "but" {
			continue
		}
		p := m.connect(append([]joined{{property: own[start].property}}, own[start+1:i]...))
		if start == 0 {
			m.lastPredicate, m.lastNegated = both(shared, p), negated
		}
		switch denied := r.segments[start].Segment.Not != 0; {
		case start == 0 && negated:
			p = m.negate(both(shared, p), r, start)
		case denied:
			m.use(cNegation)
			p = both(shared, m.negate(p, r, start))
		default:
			p = both(shared, p)
		}
		parts, start = append(parts, joined{own[start].join, p}), i
	}
	if len(parts) == 1 && !negated && r.segments[0].Segment.Not == 0 && !slices.ContainsFunc(own, joined.isOr) {
		for _, part := range own {
			result.items = append(result.items, part.property)
		}
	}
	result.property = m.connect(parts)
	return result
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

// segments reads each segment of a run. In "bought the hat on Monday or on
// Tuesday", the hat is shared by both.
func (m *meaning) segments(r run, in *setting, result *saying) (shared property, own []joined) {
	shared = anything
	var anchors []*phrase
	in.people = !in.copula && len(r.segments) > 1 && r.verb.verb != "have" && !slices.ContainsFunc(r.segments[1:], func(s *joinedSegment) bool { return !m.at(s.Join).is(kAnd, kCommaAnd, kComma) }) &&
		m.namesPerson(r.segments[len(r.segments)-1].Segment) != m.namesPerson(r.segments[0].Segment) && !m.mannered("any order") && !m.mannered("in order")
	for i, next := range r.segments {
		s := next.Segment
		complements := s.Complements
		if i+1 < len(r.segments) {
			complements = borrowStandard(complements, r.segments[i+1].Segment.Complements)
		}
		if i == 0 && len(r.segments) > 1 {
			var leading []*complement
			leading, complements = m.splitShared(complements, r.segments[1].Segment.Complements)
			shared = m.complements(leading, in)
		}
		result.mutual = result.mutual || slices.ContainsFunc(complements, func(c *complement) bool { return c.Mutual != nil })
		named, mentions := len(m.named), len(m.mentions)
		p := m.complements(complements, in)
		if len(complements) == 1 && complements[0].Link != nil {
			if len(m.named) > named {
				anchors = append(anchors, m.named[len(m.named)-1])
			} else if x, ok := m.anchorOf(p); ok && m.oneSortOfThing(r) {
				anchors = append(anchors, m.anchored(x, false))
			}
		}
		if p(probe).IsTrue() && len(m.mentions) == mentions && (i > 0 || shared(probe).IsTrue()) {
			m.passOver(s, r)
			if joinedByOr(m, r, i) {
				m.fail(m.at(max(next.Join, r.segments[min(i+1, len(r.segments)-1)].Join)), suggestOr, `cannot read both sides of "or"`)
			}
		}
		own = append(own, joined{m.at(next.Join), p})
	}
	if slices.ContainsFunc(own, func(j joined) bool { return j.isOr() && (j.join.sense == "nor" || m.negations > 0) }) {
		m.separate(&group{items: anchors})
	}
	return shared, own
}

// namesPerson reports whether a segment ends in a name or in "the ... owner".
func (m *meaning) namesPerson(s *segment) bool {
	from, to := m.extent(s)
	return slices.ContainsFunc(m.symbols[from:to], func(word *symbol) bool {
		i := slices.Index(m.symbols, word)
		if i+1 < to && m.symbols[i+1].is(kPoss) {
			return false
		}
		return word.is(kMention) && m.categories[word.match.Options[0].Category].names ||
			word.is(kNoun) && word.last() != "one" && (m.isPerson(word.last()) && !m.inHeading(word.last()) || word.last() == "old" || word.last() == "grader") && i > 0 && m.symbols[i-1].is(kMention, kDet)
	})
}

// oneSortOfThing reports whether the objects of a run are things of one sort,
// as "the cabbage" and "the 10-pound vegetable" are: one has the noun for the other.
func (m *meaning) oneSortOfThing(r run) bool {
	from, _ := m.extent(r.segments[0].Segment)
	_, to := m.extent(r.segments[len(r.segments)-1].Segment)
	words := m.symbols[from:to]
	for i, noun := range words {
		own := slices.IndexFunc(words[max(i-2, 0):i], func(s *symbol) bool { return s.is(kMention) })
		if !noun.is(kNoun) || own < 0 && noun.last() != "one" || own >= 0 && m.categories[words[max(i-2, 0)+own].match.Options[0].Category].heading[singular(noun.last())] {
			continue
		}
		if noun.last() == "one" || slices.ContainsFunc(words, func(s *symbol) bool {
			return s.is(kMention) && m.categories[s.match.Options[0].Category].heading[singular(noun.last())]
		}) {
			return true
		}
	}
	return false
}

// borrowStandard completes the first relation of "just above or just below the candles".
func borrowStandard(first, second []*complement) []*complement {
	if len(first) == 0 || len(second) == 0 {
		return first
	}
	own, next := first[len(first)-1].Relation, second[0].Relation
	if own == nil || own.Standard != nil || next == nil || next.Standard == nil {
		return first
	}
	whole := *own
	whole.Standard = next.Standard
	return append(slices.Clone(first[:len(first)-1]), &complement{Relation: &whole})
}

// joinedByOr reports whether a segment is one of alternatives, some of which name an option.
func joinedByOr(m *meaning, r run, i int) bool {
	or := func(i int) bool { return i > 0 && i < len(r.segments) && m.at(r.segments[i].Join).is(kOr, kInnerOr) }
	return (or(i) || or(i+1)) && slices.ContainsFunc(r.segments, func(s *joinedSegment) bool {
		from, to := m.extent(s.Segment)
		return contains(m.symbols[from:to], kMention)
	})
}

// splitShared takes from the first segment what the second has no counterpart for.
func (m *meaning) splitShared(first, second []*complement) (shared, own []*complement) {
	if len(second) != 1 || len(first) == 0 {
		return nil, first
	}
	last := first[len(first)-1]
	shared, own = first[:len(first)-1], first[len(first)-1:]
	// The last phrase may hang on an object: "the hat on Monday".
	for last.Link != nil && last.Link.Object != nil && len(last.Link.Object.Modifiers) > 0 {
		object := *last.Link.Object
		tail := object.Modifiers[len(object.Modifiers)-1].Phrase
		if tail == nil || !m.alike(tail, second[0]) || m.alike(last, second[0]) {
			break
		}
		object.Modifiers = object.Modifiers[:len(object.Modifiers)-1]
		shared = append(slices.Clip(shared), &complement{Link: &link{Preps: last.Link.Preps, Object: &object}})
		last, own = tail, []*complement{tail}
	}
	return shared, own
}

// alike reports whether two complements could be alternatives: both comparisons, or options of one category.
func (m *meaning) alike(a, b *complement) bool {
	if a.Link == nil || b.Link == nil {
		return a.Link == nil && b.Link == nil
	}
	category := func(l *link) int {
		if l.Object != nil {
			for _, i := range l.Object.Core {
				if m.at(i).is(kMention) {
					return m.at(i).match.Options[0].Category
				}
			}
		}
		return -1
	}
	return category(a.Link) >= 0 && category(a.Link) == category(b.Link)
}

// extent finds the symbols of a segment.
func (m *meaning) extent(s *segment) (from, to int) {
	return s.Pos.Offset, min(s.EndPos.Offset, len(m.symbols))
}

// passOver notes a segment that says nothing of the options, unless it looks as if it should.
func (m *meaning) passOver(s *segment, r run) {
	if m.empty == nil {
		m.empty = map[*segment]bool{}
	}
	m.empty[s] = true
	from, to := m.extent(s)
	for _, word := range m.symbols[from:to] {
		if word.is(kNoun) {
			m.checkEmpty(&phrase{nouns: []*symbol{word}})
		}
	}
	if from < to && len(m.symbols[from].tokens) > 0 && len(m.symbols[to-1].tokens) > 0 {
		m.passed = append(m.passed, model.Span{Start: m.symbols[from].span().Start, End: m.symbols[to-1].span().End})
	}
}

// checkVerb lets a verb tie its subject to an option only if it is known to do so.
func (m *meaning) checkVerb(r run, in *setting, ties bool) {
	verb := r.verb
	if verb == nil || len(verb.tokens) == 0 || verb.sense != "" || !ties || m.themed(verb.last()) || lexicon.Links(verb.verb) || identities[verb.verb] || moreLinks[verb.verb] {
		return
	}
	complements := r.segments[0].Segment.Complements
	// Only a direct object can be taken or left.
	compares := len(complements) > 0 && (complements[0].Link == nil || len(complements[0].Link.Preps) > 0) || slices.Contains(m.used, cTwoPeople)
	switch denies := lexicon.Denies(verb.verb); {
	case in.describing && in.subject.definite, compares && !denies, !denies && m.uses[verb.last()] > 1:
	case denies && m.uses[verb.last()] < 2 && !compares && !m.aboutLoss:
		m.fail(verb, suggestNot, "cannot tell whether %q means yes or no", m.text(verb))
	default:
		m.doubtWord(verb, "as tying its subject to what follows")
	}
}

func (m *meaning) complements(list []*complement, in *setting) property {
	properties := make([]property, len(list))
	for i, c := range list {
		properties[i] = m.complement(c, in)
	}
	return both(properties...)
}

func (m *meaning) complement(c *complement, in *setting) property {
	switch {
	case c.Between != nil:
		return m.between(c.Between)
	case c.Mutual != nil:
		return m.mutual(c.Mutual, in)
	case c.Relation != nil:
		return m.relation(c.Relation, in)
	case c.Margin != nil || c.Degree != 0:
		return m.refined(c)
	case c.Sum != nil:
		return m.sum(c.Sum, in)
	}
	preposition := ""
	for _, i := range c.Link.Preps {
		s := m.at(i)
		preposition = s.last()
		switch {
		case s.unsure && c.Link.Object != nil:
			m.doubtWord(s, "as only tying two things together")
		case s.negated && c.Link.Object != nil:
			m.use(cRefusal)
			return not(m.link(c.Link.Object, preposition, in))
		case s.verb != "" && lexicon.Denies(s.verb) && !m.themed(s.last()) && !in.describing:
			m.doubtWord(s, "as tying its subject to what follows")
		}
	}
	if c.Link.Object == nil {
		return anything
	}
	return m.link(c.Link.Object, preposition, in)
}

// link ties an entity to an object. They share a row, unless both are people
// and the verb is not "is": "Ann lent her pen to the baker".
func (m *meaning) link(n *nounPhrase, preposition string, in *setting) property {
	mentions := len(m.mentions)
	in.direct = preposition == "" && !in.copula && in.verb != nil
	object := m.describe(n, asObject, in)
	if object.count != nil && len(object.nouns) > 0 && !object.count.partitive && m.placeNoun(object.nouns[0].last()) && object.count.least > 0 && object.gap == nil {
		// "two floors up" is a distance that no rule took.
		m.refuse(m.at(n.Count), suggestPlace)
	}
	if object.anchor != nil && object.anchor.value != nil {
		return m.equals(*object.anchor)
	}
	identity := in.copula && preposition == "" && !in.nested || preposition == "as"
	switch {
	case !object.content:
		return anything
	case m.isAnother(n, object, preposition, in, identity):
		m.use(cTwoPeople)
		if in.describing && in.subject.core(probe).IsTrue() && in.subject.definite {
			m.fail(object.head, "Describe the person by an option.", "cannot tell who is meant by their tie to %q", m.text(object.head))
		}
		m.presuppose(object)
		m.strangers = append(slices.Clip(m.strangers), object)
		m.separate(&group{items: m.strangers})
		return func(x entity) model.Formula {
			if object.anchor != nil && m.negations > 0 {
				m.apart(x, *object.anchor)
				return model.False()
			}
			return m.apply(object, not(sameAs(x)))
		}
	case object.gap != nil && object.anchor == nil:
		// "Ann and Bob have two houses between them."
		return constant(object.gap(object.count))
	case object.other && len(m.mentions) > mentions && m.isOwnedPlace(n) && !identity && preposition == "":
		return constant(m.apply(object, anything))
	}
	if len(m.mentions) > mentions {
		m.use(cLink)
	}
	if object.count != nil && m.at(n.Count).match.Length > 0 && object.count.least > 1 {
		m.refuse(m.at(n.Count), suggestPlain)
	}
	if object.count != nil && (object.count.all || !object.count.plain || object.count.least > 1) && object.anchor == nil {
		if object.count.most == 0 {
			return not(object.restriction)
		}
		m.refuse(m.at(n.Count), suggestPlain)
	}
	if object.count != nil && object.count.most == 0 {
		return not(object.restriction)
	}
	if object.anchor != nil && object.definite && (identity || object.person) {
		m.presuppose(object)
		return m.sameRow(object)
	}
	if x, ok := m.anchorOf(object.core); ok && object.definite {
		m.give(object.core(x))
		m.others = append(slices.Clip(m.others), m.anchored(x, false))
	} else if object.definite && object.anchor == nil && m.negations > 0 && !object.plural {
		m.give(m.exists(object.restriction))
	}
	return func(x entity) model.Formula {
		if x.sum != nil && object.anchor != nil && m.categories[object.anchor.ref.Category].scale != nil {
			return m.equals(*object.anchor)(x)
		}
		f := object.restriction(x)
		if object.exceptions != nil {
			f = model.And(f, model.Not(object.exceptions.includes(x)))
		}
		if object.unique {
			m.use(cOnly)
			f = model.And(f, model.Count(1, 1, m.each(object.restriction)...))
		}
		if x.bound {
			return model.And(f, object.besides(x))
		}
		m.give(object.besides(x))
		return f
	}
}

func (m *meaning) sameRow(object *phrase) property {
	return func(x entity) model.Formula {
		if x.sum != nil && m.categories[object.anchor.ref.Category].scale != nil {
			return m.equals(*object.anchor)(x)
		}
		return model.Is(x.ref, object.anchor.ref)
	}
}

// isAnother reports whether an object is someone other than the subject.
func (m *meaning) isAnother(n *nounPhrase, object *phrase, preposition string, in *setting, identity bool) bool {
	if m.isOwnedPlace(n) {
		return false
	}
	if in.verb != nil && in.verb.verb == "have" && slices.ContainsFunc(n.Modifiers, func(mod *modifier) bool {
		// "Leon has the cat on his right"
		return mod.Phrase != nil && mod.Phrase.Link != nil && mod.Phrase.Link.Object != nil && m.isOwnedPlace(mod.Phrase.Link.Object)
	}) {
		return true
	}
	if i := slices.IndexFunc(n.Core, func(i at) bool { return m.at(i).is(kPoss) }); i > 0 && in.direct && !in.nested && !in.describing && !m.several && in.subject.person &&
		!slices.ContainsFunc(n.Core[i:], func(i at) bool { return m.at(i).is(kMention) }) && in.verb.verb != "have" && in.verb.verb != "own" && object.anchor != nil {
		// "Ann admired the baker's garden"
		return m.isSelf(object.anchor.ref) || isPersonNoun(m.at(n.Core[i-1]).last()) || strings.HasSuffix(m.at(n.Core[i-1]).last(), "er")
	}
	if !m.several && in.subject.person && !in.nested && object.anchor != nil && in.people && (object.person || n.Article != 0) {
		return true
	}
	if m.several || !in.subject.person || !object.person || in.subject.other || object.anchor == nil && object.count == nil && !object.plural {
		return false
	}
	if object.other {
		return true
	}
	if in.verb != nil && (in.verb.verb == "play" || in.verb.verb == "portray") && !in.nested && (preposition == "" || preposition == "by") {
		return false
	}
	if in.direct && !in.nested && (in.verb.verb == "own" || in.verb.verb == "have" || in.verb.verb == "keep") {
		return false
	}
	if identity || in.nested && preposition == "of" || in.verb == nil && in.describing && preposition == "" || in.verb != nil && identities[in.verb.verb] && in.verb.verb != "be" {
		return false
	}
	if object.anchor != nil && len(object.nouns) == 0 && (in.subject.anchor == nil || in.subject.anchor.ref.Category != object.anchor.ref.Category) {
		// "Ann hired the plumber" may be what the list of jobs is about.
		if in.describing && in.subject.anchor == nil && !m.categories[object.anchor.ref.Category].names {
			return false
		}
		if in.verb != nil && m.categories[object.anchor.ref.Category].words[in.verb.verb] && in.verb.verb != "be" && in.verb.verb != "have" && m.themed(in.verb.verb) {
			return false
		}
	}
	return true
}

// predicate says predicates of a subject. where is what an opening phrase adds.
func (m *meaning) predicate(subject *group, p *predicates, where property) model.Formula {
	first := p.First
	if verb := m.at(first.Verb); verb != nil && verb.sense == "auxiliary" && len(first.Complements) == 0 && len(p.Rest) == 0 && m.lastPredicate != nil {
		return m.echo(verb, nil, subject)
	}
	passed := len(m.passed)
	said := m.said(p, &setting{subject: subject.items[0], group: subject})
	if f, ok := m.enumeration(subject, said); ok {
		return f
	}
	whole := both(where, said.property)
	if len(subject.items) > 1 && subject.or == nil && !said.mutual && !subject.sum {
		if _, oneRow := m.anchorOf(whole); !oneRow || !m.several && subject.items[0].person && subject.items[1].person {
			if m.pairedUp(p, subject) && len(m.passed) > passed {
				return subject.together(func(xs []entity) model.Formula { return model.Is(xs[0].ref, xs[1].ref) })
			}
			m.separate(subject)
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
	if only := subject.items[0]; len(subject.items) == 1 && !only.content && only.definite {
		return m.impersonal(only, said, whole)
	}
	if verb := m.at(first.Verb); verb != nil && verb.wide && len(p.Rest) == 0 {
		return model.Not(subject.apply(not(whole)))
	}
	return m.applyTo(subject, whole)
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

var pairWords = wordSet("married couple partner pair team together paired engaged wed teammate")

// pairedUp reports whether two people from different lists are said to be a pair.
func (m *meaning) pairedUp(p *predicates, subject *group) bool {
	from, to := m.extent(p.First)
	a, b := subject.items[0].anchor, subject.items[1].anchor
	return len(subject.items) == 2 && a != nil && b != nil && a.ref.Category != b.ref.Category && (m.several || !subject.items[1].person) &&
		!m.at(p.First.Verb).negated && slices.ContainsFunc(m.symbols[from:to], func(s *symbol) bool { return pairWords[singular(s.last())] })
}

// enumeration reads a list said of several entities: "The four friends are
// Ann, the baker, ...", or "Ann and Bob are, in some order, 30 and 40".
func (m *meaning) enumeration(subject *group, said saying) (model.Formula, bool) {
	items, first := said.items, subject.items[0]
	if len(items) < 2 || subject.or != nil || subject.count != nil || subject.sum || said.mutual {
		return model.Formula{}, false
	}
	if len(subject.items) == 1 {
		copula := said.verb != nil && (identities[said.verb.verb] || first.content && first.plural && len(items) == 2 || !first.content && len(items) == m.size)
		if first.anchor != nil || first.count != nil && !first.count.all && first.count.least != len(items) || !copula || !first.plural && (first.content || len(items) < 3) {
			return model.Formula{}, false
		}
		m.use(cDifferent)
		members := &group{m: m}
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
		return model.And(members.together(allDifferent), members.apply(first.restriction), m.inOrder(members)), true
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
