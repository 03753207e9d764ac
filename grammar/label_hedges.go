package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// Words such as "nearly" and "claimed to" leave a statement in doubt, and are
// unread. This file finds the places where they cannot change what a clue says.

// intentions are the verbs of "the knight who hoped to fight the dragon".
const intentions = wordlist.List("hope deserve intend mean expect try claim wish pretend")

// harmlessHedge labels a hedge that may be passed over, or returns nil.
func (l *labeller) harmlessHedge(p *path, s *symbol) []candidate {
	_, verb := formOf(s.first())
	before, n := p.previous(), s.to-s.from
	describing := before.is(kRel) && p.back(1).is(kNoun) && p.back(2).is(kDet)
	switch {
	case s.first() == "would" && s.last() == "have" && l.word(s.to) == "to":
		// "would have to climb two floors"
		return l.plainCandidates(p)
	case s.last() == "near" && !l.suitsSome("opposite") && !l.hasDimension(quantity.Floor) && l.namesThing(s.to):
		// With no row of places, "near the pond" only says where.
		return l.doubted(l.only(true, 0, as(kPrep, s)))
	case describing && intentions.Has(verb) && l.word(s.to) == "to":
		// A description picks someone out, whether or not the plan came off.
		return l.finite(p, 0)
	case before.is(kNoun) && p.back(1).is(kDet) && s.first() == "hoping" && l.verbless(p):
		return l.only(true, 0, l.verbGroup(kPrep, s.from))
	case describing && s.last() == "have" && s.first() == "should":
		return l.doubted(l.only(true, 0, l.symbol(kFiller, "", s.from, n)))
	case (s.last() == "nearly" || s.last() == "almost") && l.isPastAt(s.to) && !l.has(s.to, kTrait, kRelation):
		if !l.hasContent(s.to, len(l.words)) && !l.refersBack(s.to, len(l.words)) {
			return l.only(true, 0, as(kFiller, s))
		}
		if match := l.matchAt(s.to); match.Length > 1 && match.Way == mention.Whole {
			// The near miss is itself the option: "nearly run down by a tanker".
			return l.doubted(l.only(true, 0, as(kFiller, s)))
		}
	}
	return nil
}

// namesThing reports whether an option that is no person stands by itself at i, with or without "the".
func (l *labeller) namesThing(i int) bool {
	if l.word(i) == "the" {
		i++
	}
	match := l.matchAt(i)
	return match.Length > 0 && !l.isSelf(match.Options[0]) && !l.isOpen(i+match.Length)
}

func (l *labeller) doubted(candidates []candidate) []candidate {
	for _, c := range candidates {
		c.symbols[len(c.symbols)-1].unsure = true
	}
	return candidates
}

// meanwhile labels the "when" of "Gail laughed when Vance was promised romance". Where
// nothing has a time, it only joins two statements. Otherwise the result is nil.
func (l *labeller) meanwhile(p *path, s *symbol) []candidate {
	if l.hasOrder() && (l.hasDimension(quantity.Time) || l.hasDimension(quantity.Place)) || !l.surelyFiniteFollows(s.to) || contains(p.symbols, kIf) ||
		slices.ContainsFunc(p.symbols, func(other *symbol) bool { return other.negated || other.is(kNot, kCount, kOnly) }) {
		return nil
	}
	manner := l.symbol(kManner, "meanwhile", s.from, 1)
	manner.unsure = true
	if p.previous() == nil {
		return l.only(l.hasContent(s.to, slices.Index(l.words, ",")), 0, manner)
	}
	if l.verbless(p) {
		return nil
	}
	return []candidate{choice(0, manner, l.symbol(kBreak, "and", s.from, 1))}
}

// excess labels "too big for the bathroom" and "too young to be the doctor", which deny what follows.
func (l *labeller) excess(p *path, s *symbol) []candidate {
	end := s.to + 1
	if l.word(end) != "for" && l.word(end) != "to" || !l.hasContent(end, len(l.words)) {
		return nil
	}
	if verb := p.previous(); !verb.is(kVerb) || verb.negated {
		// "not too old for the swing" denies nothing, and says little.
		return l.only(true, 0, as(kUnknown, s))
	}
	return l.only(true, 0, l.symbol(kManner, "flip", s.from, end-s.from))
}
