package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// This file decides where one clause ends and the next begins.

// gappedDenial labels ", nor Bob" in "Ann is not married to Cy, nor Bob to Di", with the verb that it leaves out, or returns nil.
func (l *labeller) gappedDenial(p *path, nor *symbol) []candidate {
	verb, name := lastVerb(p.clause()), l.matchAt(nor.to)
	if nor.sense != "nor" || verb == nil || !verb.negated || name.Length == 0 || l.surelyFiniteFollows(nor.to) || contains(p.clause(), kRel, kMarker) {
		return nil
	}
	after, subject := symbolAt(p.clause(), slices.Index(p.clause(), verb)+1), p.clause()[0]
	if !after.is(kPrep) || l.word(nor.to+name.Length) != after.last() || !subject.is(kMention) || subject.match.Options[0].Category != name.Options[0].Category {
		return nil
	}
	again := *verb
	again.from, again.to = nor.to+name.Length, nor.to+name.Length
	return []candidate{choice(0, l.symbol(kBreak, "and", nor.from, nor.to-nor.from), l.mentionSymbol(nor.to), &again)}
}

// breakCost is the cost of taking a connective to start a new clause.
func (l *labeller) breakCost(p *path, s *symbol) int {
	name := l.matchAt(s.to)
	switch verb := lastVerb(p.clause()); {
	case l.goesOnGapped(p, s):
		return -1
	case verb == nil, name.Length > 0 && p.back(1).is(kRelation) && (doForms.Has(l.word(s.to+name.Length)) && l.has(s.to+name.Length+1, kSum) || s.first() == "and" && isAuxiliary(l.lastWord()) && s.to+name.Length+3 >= len(l.words)):
		// "than Ann and Bob did together"
		return never
	case s.last() == "," && p.previous().is(kMention) && l.isReducedRelative(s.to), l.breaksLater(s):
		return never
	case len(s.tokens) > 1 && s.first() == "," && (p.clause()[0].is(kVerb) || !l.verbless(p) && (s.last() == "but" || s.last() == "and" && !listsAfterVerb(inView(p.clause(), s)))) && l.startsSubject(s.to) && l.surelyFiniteFollows(s.to):
		// "...; neither did Ann, and Bob is 30"
		return -1
	case len(s.tokens) > 1 && s.first() == "," && !s.is(kOr) && !l.verbless(p) && l.startsSubject(s.to) && l.verbAfterRemark(s.to):
		return -1
	case s.first() == "," && verb.sense == "" && l.has(s.to, kDet) && (l.word(s.to+2) == verb.last() || l.word(s.to+3) == verb.last() && !l.has(s.to+2, kRel)):
		// A verb that comes again starts a clause like the first.
		return -1
	case s.last() == "and" && contains(p.clause(), kRelation) && l.offsetAt(s.to):
		// "the day after he found the key and the day before he left"
		return 2
	case name.Length > 0 && s.last() == "and" && l.has(s.to+name.Length, kRelation) && contains(p.clause(), kRelation) && len(s.tokens) > 1 && !l.surelyFiniteFollows(s.to):
		// "The wiki is later than payroll, and dingo later than ember."
		return -1
	case l.word(s.to) == "neither" && l.word(s.to+2) == "them" && l.usuallyVerb(s.to+3):
		return -1
	case !l.finiteFollows(s.to):
		// "Ann has the cat and Bob the dog"
		if match := l.matchAt(s.to); match.Length > 0 && l.categories[match.Options[0].Category].names && (l.hasContent(s.to+match.Length, len(l.words)) || l.has(s.to+match.Length, kRelation, kDegree)) {
			if s.first() == "," && l.has(s.to+match.Length, kRelation, kDegree) && contains(p.clause(), kRelation) {
				// "Hana lives below Igor, and Kemal above him."
				return -1
			}
			if subject := subjectOf(p.clause()); contains(subject, kMention) && !contains(p.clause(), kBetween, kRelation) && l.has(s.to+match.Length, kDet) && !contains(subject, kAnd) {
				return -1
			}
			return 2
		}
		if l.word(s.to) == "the" && l.hasContent(s.to, len(l.words)) {
			return 3
		}
		return never
	case s.marker == "either" && p.clause()[0].is(kMarker) && !l.verbless(p) && !l.couldBeFinite(s.to), relativeDays[l.word(s.to+1)] != "" && quantity.UnitOf(l.word(s.to+2)) != "" && l.finiteFollows(s.to+3),
		s.sense == "nor" && s.marker == "" && isAuxiliary(l.word(s.to)), subjectPronouns.Has(l.word(s.to)), l.has(s.to, kIf, kThere, kDeny):
		return -1
	case l.couldBeFinite(s.to) && l.usuallyVerb(s.to), isAuxiliary(l.word(s.to)):
		return never
	}
	return 1
}

// offsetAt reports whether words such as "two days after" start at i.
func (l *labeller) offsetAt(i int) bool {
	if l.word(i) == "the" && quantity.UnitOf(l.word(i+1)) != "" {
		return l.has(i+2, kRelation)
	}
	end, ok := l.amountEnd(i)
	return ok && l.has(end, kRelation)
}

// breaksLater reports whether a comma or an "or" is still in a list that ", and" or ", but" ends before any verb comes.
func (l *labeller) breaksLater(s *symbol) bool {
	listed := s.is(kOr)
	if !listed && s.last() != "," {
		return false
	}
	for i := s.to; i < len(l.words) && !l.has(i, kRel) && (!l.couldBeFinite(i) || !l.usuallyVerb(i) || l.matchAt(i).Length > 0); i++ {
		listed = listed || l.words[i] == "or" || l.words[i] == "nor"
		if l.words[i] == "," && (l.word(i+1) == "but" || l.word(i+1) == "and") {
			return listed && !l.has(i, kManner, kFiller)
		}
	}
	return false
}

// listsAfterVerb reports whether a comma follows a clause's first verb.
func listsAfterVerb(clause []*symbol) bool { return contains(clause[len(subjectOf(clause)):], kComma) }

// startsSubject reports whether a name, a title or a description starts at i.
func (l *labeller) startsSubject(i int) bool {
	if l.word(i) == "both" {
		i++
	}
	return l.word(i) == "the" || mention.IsTitle(l.word(i)) || l.matchAt(i).Length > 0 && l.tokens[i].IsCapitalized()
}

// isReducedRelative reports whether the sentence ends, from i, like "the vegetable entered by Kemp".
// After a name and a bare comma, that describes what was named and starts no clause.
func (l *labeller) isReducedRelative(i int) bool {
	return l.has(i, kDet) && (l.isOpen(i+1) || l.word(i+1) == "one") && l.isPastAt(i+2) && !simplePasts.Has(l.word(i+2)) && !isAuxiliary(l.word(i+2)) &&
		l.has(i+3, kPrep) && !l.surelyFiniteFollows(i+3) && !slices.Contains(l.words[i:], ",")
}

// awaitsThen reports whether the sentence opened with an "if" whose consequence has not begun.
func (l *labeller) awaitsThen(p *path) bool {
	for i, s := range slices.Backward(p.symbols) {
		switch {
		case s.is(kThen, kStop):
			return false
		case s.is(kIf):
			opening := (&path{symbols: p.symbols[:i]}).previous()
			return opening == nil || opening.is(kStop, kBreak, kOtherwise, kThen, kOpen)
		}
	}
	return false
}

func (l *labeller) fitBreak(p *path, s *symbol) []candidate {
	before := p.previous()
	if s.last() == "as" && contains(p.clause(), kRelation) && s.from+1 == s.to {
		return nil
	}
	if before == nil || before.is(kStop, kBreak, kThen) {
		return l.only(true, 0, as(kFiller, s))
	}
	if s.last() == "so" && isAuxiliary(l.word(s.to)) && l.word(s.to+1) == "not" {
		// "was late, so did not get the cake"
		return l.only(!l.verbless(p), 0, as(kAnd, s))
	}
	return l.only(contains(p.clause(), kVerb) && (s.last() != "so" || before.is(kComma, kAnd, kCommaAnd) || s.from+1 < s.to), 0, s)
}

func (l *labeller) fitThen(p *path, s *symbol) []candidate {
	before := p.previous()
	if before.is(kComma) && !l.awaitsThen(p) && l.usuallyVerb(s.to) {
		return l.only(true, -1, l.symbol(kAnd, "and", s.from, 1))
	}
	return l.only(l.awaitsThen(p), -1, s)
}

// goesOnGapped reports whether a clause with its verb left out follows: "Ann came on Monday, Bob on Friday, and the baker on Sunday".
func (l *labeller) goesOnGapped(p *path, join *symbol) bool {
	clause := p.clause()
	prep := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kPrep) })
	if prep < 1 || !contains(p.symbols, kVerb) || contains(clause, kRel, kRelation, kBetween, kOr, kInnerOr, kAnd) || !contains(clause[:prep], kMention) || l.surelyFiniteFollows(join.to) {
		return false
	}
	i := join.to
	if l.word(i) == "the" && !contains(clause, kVerb) {
		i++
	}
	name, subject := l.matchAt(i), clause[slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kMention) })]
	if name.Length == 0 || i == join.to && name.Options[0].Category != subject.match.Options[0].Category {
		return false
	}
	if i += name.Length; l.word(i) != clause[prep].last() {
		i++
	}
	return l.word(i) == clause[prep].last() && l.hasContent(i, min(i+3, len(l.words)))
}
