package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
)

// segments reads each segment of a run. In "bought the hat on Monday or on
// Tuesday", the hat is shared by both.
func (m *meaning) segments(r run, in *setting, result *saying) (shared property, own []joined) {
	shared = anything
	if others := m.others; slices.ContainsFunc(r.segments, func(s *joinedSegment) bool { return joined{join: m.at(s.Join)}.isOr() }) && m.negations == 0 {
		// No pronoun takes up one of several alternatives.
		defer func() { m.others = others }()
	}
	var anchors []*phrase
	in.people = !in.copula && len(r.segments) > 1 && !m.at(r.segments[len(r.segments)-1].Join).is(kComma) && r.verb.verb != "have" && !slices.ContainsFunc(r.segments[1:], func(s *joinedSegment) bool {
		return !m.at(s.Join).is(kAnd, kCommaAnd, kComma) || joined{join: m.at(s.Join)}.isOr()
	}) &&
		m.namesPerson(r.segments[len(r.segments)-1].Segment) != m.namesPerson(r.segments[0].Segment) && !m.mannered("any order") && !m.mannered("in order")
	for i, next := range r.segments {
		s := next.Segment
		complements := s.Complements
		if i == 1 && m.negations > 0 && m.isApposed(r) && m.apposeTo(own[0].property, complements) {
			break
		}
		if i+1 < len(r.segments) {
			complements = borrowStandard(complements, r.segments[i+1].Segment.Complements)
		}
		if i > 0 {
			complements = m.borrowAs(complements, r.segments[0].Segment.Complements)
		}
		if i == 0 && len(r.segments) > 1 {
			var leading []*complement
			leading, complements = m.splitShared(complements, r.segments[1].Segment.Complements)
			shared = m.complements(leading, in)
		}
		result.mutual = result.mutual || slices.ContainsFunc(complements, func(c *complement) bool { return c.Mutual != nil })
		named, mentions := len(m.named), len(m.mentions)
		if s.Not != 0 {
			m.negations++
		}
		p := m.complements(complements, in)
		if s.Not != 0 {
			m.negations--
		}
		if len(complements) == 1 && complements[0].Link != nil {
			if len(m.named) > named {
				anchors = append(anchors, m.named[len(m.named)-1])
			} else if x, ok := m.anchorOf(p); ok && m.oneSortOfThing(r) {
				anchors = append(anchors, m.anchored(x, false))
			}
		}
		if p(probe).IsTrue() && len(m.mentions) == mentions && (i > 0 || shared(probe).IsTrue()) {
			m.passOver(s, r)
			if from, to := m.extent(s); len(m.strangers) > 0 && i > 0 && to == from+2 && m.symbols[from].sense == "the" && m.isPerson(m.symbols[from+1].last()) {
				// In "envies Ann and the cyclist", the cyclist is someone in the puzzle.
				m.notAnOption(m.symbols[from+1])
			}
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

// isApposed reports whether a run's second object only says more of its first: "did not ride Comet, the winner".
func (m *meaning) isApposed(r run) bool {
	if len(r.segments) != 2 || !m.at(r.segments[1].Join).is(kComma) {
		return false
	}
	first, second := r.segments[0].Segment, r.segments[1].Segment
	from, _ := m.extent(second)
	return len(first.Complements) == 1 && first.Complements[0].Link != nil && second.Not == 0 && (m.symbols[from].sense == "the" || m.symbols[from].sense == "a")
}

// apposeTo takes complements for granted of the option that a property names, if it names one.
func (m *meaning) apposeTo(first property, complements []*complement) bool {
	x, ok := m.anchorOf(first)
	if ok {
		negations := m.negations
		m.use(cApposition)
		m.negations = 0
		m.give(m.complements(complements, &setting{subject: m.anchored(x, false), copula: true})(x))
		m.negations = negations
	}
	return ok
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
	words := m.symbols[min(from, to):to]
	for i, noun := range words {
		own := slices.IndexFunc(words[max(i-2, 0):i], func(s *symbol) bool { return s.is(kMention) })
		described := i+1 < len(words) && words[i+1].is(kRel, kPrep) || i > 0 && words[i-1].is(kTrait)
		if !noun.is(kNoun) || own < 0 && !described && noun.last() != "one" || own >= 0 && m.categories[words[max(i-2, 0)+own].match.Options[0].Category].heading.has(singular(noun.last())) {
			continue
		}
		if noun.last() == "one" || slices.ContainsFunc(words, func(s *symbol) bool {
			return s.is(kMention) && m.categories[s.match.Options[0].Category].heading.has(singular(noun.last()))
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

// borrowAs completes the second job of "works as a nurse or a baker".
func (m *meaning) borrowAs(own, first []*complement) []*complement {
	if len(own) != 1 || len(first) != 1 || own[0].Link == nil || first[0].Link == nil || len(own[0].Link.Preps) > 0 || len(first[0].Link.Preps) != 1 || m.at(first[0].Link.Preps[0]).last() != "as" {
		return own
	}
	return []*complement{{Link: &link{Preps: first[0].Link.Preps, Object: own[0].Link.Object}}}
}

// joinedByOr reports whether a segment is one of alternatives, some of which name an option.
func joinedByOr(m *meaning, r run, i int) bool {
	or := func(i int) bool { return i > 0 && i < len(r.segments) && joined{join: m.at(r.segments[i].Join)}.isOr() }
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

// isSharedPlace reports whether a name is like that of "Ann and Bob both served in the Navy". What two people share is no option.
func (m *meaning) isSharedPlace(name *symbol, r run) bool {
	subject, before := m.lastSubject, m.words[max(name.from-2, 0):min(name.from, len(m.words))]
	return subject != nil && len(subject.items) > 1 && subject.or == nil && subject.count == nil && m.topic == subject.items[0] && !m.several && m.negations == 0 && len(r.segments) == 1 &&
		len(name.tokens) > 0 && name.tokens[0].IsCapitalized() && name.match.Length == 0 && (slices.Contains(before, "in") || slices.Contains(before, "at"))
}

// passOver notes a segment that says nothing of the options, unless it looks as if it should.
func (m *meaning) passOver(s *segment, r run) {
	if m.empty == nil {
		m.empty = map[*segment]bool{}
	}
	m.empty[s] = true
	from, to := m.extent(s)
	for _, word := range m.symbols[from:to] {
		if word.is(kNoun) && !m.isSharedPlace(word, r) {
			m.checkEmpty(&phrase{nouns: []*symbol{word}})
		}
		if denied := r.verb != nil && r.verb.negated; denied && word.is(kPronoun) && len(m.subjects) > 1 && word == m.symbols[to-1] && lexicon.Links(r.verb.verb) ||
			word.is(kNoun) && (word.first() == "anything" || word.first() == "something") && r.verb != nil && m.themed(r.verb.verb) && word != m.symbols[to-1] ||
			m.several && word.is(kNoun) && (word.last() == "man" || word.last() == "woman") {
			// "Ann did not make it" and "belongs to a woman" say something, but not what can be read.
			m.doubtWord(word, "as saying nothing of the options")
		}
	}
	if words := m.symbols[from:to]; r.verb != nil && r.verb.verb == "be" && len(words) > 3 && words[1].is(kCount) && words[1].last() == "of" && words[3].is(kCount) && int(words[3].quantity.Value) < m.size {
		// Only the reader knows which options are "one of the two booby prizes".
		m.doubtWord(&symbol{tokens: slices.Concat(words[3].tokens, words[len(words)-1].tokens)}, "as saying nothing of the options")
	}
	if from < to && len(m.symbols[from].tokens) > 0 && len(m.symbols[to-1].tokens) > 0 {
		m.passed = append(m.passed, model.Span{Start: m.symbols[from].span().Start, End: m.symbols[to-1].span().End})
	}
}
