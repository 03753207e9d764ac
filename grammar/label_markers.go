package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
)

// This file labels "either", "neither" and "both", and finds the "or" that answers them.

// pairWithMarker finds the "either" or "neither" that an "or" or "nor" answers.
func (l *labeller) pairWithMarker(p *path, s *symbol) {
	symbols := p.symbols
	if contains(symbols, kRel, kOpen) {
		symbols = inView(symbols, s)
	}
	for _, earlier := range slices.Backward(symbols) {
		switch {
		case earlier.is(kMarker) && earlier.sense != "both":
			s.marker = earlier.sense
			if earlier.sense == "neither" {
				s.sense = "nor"
			}
			return
		case earlier.is(kOr, kInnerOr, kBreak) && earlier.marker != "":
			// That marker is answered already, unless this goes on with its list.
			if earlier.sense == s.sense && !contains(symbols[slices.Index(symbols, earlier):], kVerb, kAnd, kCommaAnd, kBut) && !isAuxiliary(l.word(s.to)) {
				s.marker = earlier.marker
			}
			return
		case earlier.is(kStop, kThen):
			return
		case earlier.is(kAnd, kCommaAnd, kBut) || earlier.is(kBreak) && earlier.sense == "and":
			s.wide = l.word(s.from) == "," || slices.Contains(l.words[:earlier.from], "either")
		}
	}
}

// isInnerOr reports whether an "or" belongs to the description that it stands
// in, as in "the man who has neither the cat nor the dog", and not to the
// clause, as in "either the man who has the cat or the baker".
func (l *labeller) isInnerOr(p *path, s *symbol) bool {
	for _, earlier := range slices.Backward(p.symbols) {
		if s.marker != "" && earlier.is(kMarker) {
			return true
		}
		if earlier.is(kRel) || earlier.is(kPrep) && s.marker != "" {
			return s.marker == "" && l.sameCategoryFollows(p, s) && (s.first() != "," || !l.has(s.to, kDet) || l.matchAt(s.to+1).Length > 0)
		}
	}
	return false
}

func (l *labeller) sameCategoryFollows(p *path, s *symbol) bool {
	for _, earlier := range slices.Backward(p.symbols) {
		if !earlier.is(kMention) {
			continue
		}
		for i := s.to; i < len(l.words) && !l.has(i, kRel, kComma); i++ {
			if match := l.matchAt(i); match.Length > 0 {
				return match.Options[0].Category == earlier.match.Options[0].Category
			}
		}
		break
	}
	return false
}

// echoesAt tells "neither did Bob" from "neither is Bob's", after "neither" has been taken up to i.
func (l *labeller) echoesAt(p *path, i int) bool {
	if verb := lastVerb(p.symbols); l.word(i+1) == "the" && (doForms.Has(l.word(i)) || verb != nil && verb.negated && verb.first() == l.word(i) && !contains(p.symbols, kAnd, kOr)) {
		return true
	}
	start := i + 1
	if mention.IsTitle(l.word(start)) && l.matchAt(start).Length == 0 {
		start++
	}
	name := l.matchAt(start)
	owns := l.word(start+name.Length) == "'s"
	if describes := l.word(start) == "the" || owns && l.isPerson(l.word(start+name.Length+1)); (describes || !owns && l.startsSubject(i+1)) && deniesOfOne(p, l.word(i)) {
		return true
	}
	if !isAuxiliary(l.word(i)) || name.Length == 0 || !l.categories[name.Options[0].Category].names || l.isOpen(start+name.Length) || l.word(start+name.Length) == "'s" {
		return false
	}
	return doForms.Has(l.word(i)) || contains(p.symbols, kVerb) && lastVerb(p.symbols).negated
}

// deniesOfOne reports whether the last clause is like "Ann isn't 30" or "Ann is neither 30 nor 35", with the given form of "be".
func deniesOfOne(p *path, be string) bool {
	symbols := p.symbols
	for len(symbols) > 0 && symbols[len(symbols)-1].is(kBreak, kStop) {
		symbols = symbols[:len(symbols)-1]
	}
	clause := inView((&path{symbols: symbols}).clause(), &symbol{})
	verb := lastVerb(clause)
	if verb == nil || verb.verb != "be" || verb.first() != be {
		return false
	}
	at := slices.Index(clause, verb)
	return (verb.negated || symbolAt(clause, at+1).is(kMarker) && clause[at+1].sense == "neither") && !contains(clause[:at], kAnd, kOr)
}

func (l *labeller) fitMarker(p *path, s *symbol) []candidate {
	before := p.previous()
	if s.sense == "neither" && l.echoesAt(p, s.to) {
		return nil
	}
	or := s.to + slices.Index(l.words[s.to:], "or")
	// In "Neither end is Ann's or Bob's", the "or" comes too late to answer it.
	late := s.sense == "neither" && before == nil && l.matchAt(s.to).Length == 0 && l.word(s.to) != "the" && slices.ContainsFunc(l.words[s.to:max(or, s.to)], isAuxiliary)
	answered := or >= s.to && !late || slices.Contains(l.words[s.to:], "nor")
	if alone := l.usuallyVerb(s.to) && !before.is(kMention, kNoun, kPoss, kClose, kPronoun, kVerb, kRel); alone && (s.sense == "both" || !answered) {
		// "Both were late", "neither is 30"
		return l.only(true, -1, l.symbol(kCount, map[string]string{"both": "all", "neither": "none"}[s.sense], s.from, 1))
	}
	if s.sense != "neither" && before.is(kRelation) && !l.tokens[min(s.to, len(l.tokens)-1)].IsWord() {
		// "older than both"
		return l.only(true, -1, l.symbol(kCount, "all", s.from, 1))
	}
	if s.sense == "neither" && !answered && (l.startsNoun(s.to) || before.is(kVerb) && l.word(s.to) == ".") {
		return l.only(true, -1, l.symbol(kCount, "none", s.from, 1))
	}
	return l.only(s.sense == "both" || answered, -1, s)
}
