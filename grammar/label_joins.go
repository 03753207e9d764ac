package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// fitConnective labels "and", "but", "or" and the comma, each of which may
// join phrases or whole clauses.
func (l *labeller) fitConnective(p *path, s *symbol) []candidate {
	if s.kind == kComma {
		next, ok := l.starts(s.to, kAnd, kBut, kOr)
		if !ok || l.has(s.to, kManner, kFiller) && l.phrases(s.to)[0].length > 2 {
			if inner := l.innerAlternative(p, s); inner != nil {
				return only(true, 0, inner)
			}
			return l.fitComma(p, s)
		}
		s = l.symbol(next.kind, next.sense, s.from, 1+next.length)
		if s.kind != kOr {
			s.kind = kCommaAnd
		}
		if s.kind != kOr && l.goesOnComparing(p, s.to) {
			s.kind, s.sense = kBut, "but"
			return only(true, 0, s)
		}
	}
	before := p.previous()
	if s.sense == "despite" {
		// What follows is so, whatever the verb denied.
		return []candidate{choice(0, l.symbol(kBut, "but", s.from, s.to-s.from), l.symbol(kVerb, "", s.to, 0)), choice(1, as(kPrep, s))}
	}
	if s.last() == "as" && before.is(kVerb) {
		// "didn't do as well as Bob"
		return []candidate{choice(-1, l.symbol(kRelation, "as good+", s.from, s.to-s.from))}
	}
	if s.last() == "but" && (before.is(kCount) && (before.sense != "others" || before.last() != "else") || before.is(kNoun) && p.back(1).last() == "any" || before.is(kNoun) && p.back(1).is(kCount) && p.back(1).sense != "" && !contains(p.clause(), kVerb) || before.is(kNoun) && p.back(2).is(kCount) && p.back(2).sense == "all" && !contains(p.clause(), kVerb) || before.is(kNoun) && before.sense == "someone") && len(s.tokens) == 1 {
		return only(true, 0, as(kExcept, s))
	}
	if s.kind != kOr && !slices.Contains(s.words(), "and") && s.last() != "as" && s.last() != "plus" {
		s.sense = "but"
	}
	if s.last() == "neither" && !l.echoesAt(p, s.to) && (before == nil || before.is(kStop) || len(s.tokens) > 1 && l.has(s.to+1, kPrep, kNot) || l.couldBeFinite(s.to+1) && l.usuallyVerb(s.to+1) && l.matchAt(s.to+1).Length == 0) {
		// "Neither is wed to Bob" has no subject after its verb.
		symbols := []*symbol{l.symbol(kCount, "none", s.to-1, 1)}
		if before != nil && !before.is(kStop) {
			symbols = append([]*symbol{l.symbol(kBreak, "and", s.from, len(s.tokens)-1)}, symbols...)
		}
		return []candidate{choice(0, symbols...), choice(1, as(kBreak, s))}
	}
	if s.last() == "and" && l.word(s.to) == "whose" && contains(p.clause(), kRel) {
		// "who came first and whose name is not Reg"
		return only(true, 0, as(kComma, s))
	}
	if s.last() == "and" && l.isOneOfNamed(p.clause()) {
		return only(true, 0, l.symbol(kOr, "or", s.from, s.to-s.from))
	}
	if l.several && s.is(kAnd) && before.is(kMention) && l.has(s.to, kDet) && l.word(s.to) != "the" && spouses[l.word(s.to+1)] != lexicon.Unknown && !l.verbless(p) && !l.has(s.to+2, kOpen) && l.matchAt(s.to+2).Length == 0 && pairWords[singular(l.word(2))] {
		// "The couples are Al and his wife, ..."
		return only(true, 0, l.symbol(kFiller, "", s.from, 3))
	}
	if verb := lastVerb(p.clause()); s.sense == "but" && verb != nil && verb.verb == "want" && l.isDisappointed(verb.from) && !l.hasContent(s.to, len(l.words)) {
		return only(true, 0, l.symbol(kFiller, "", s.from, len(l.words)-s.from))
	}
	if s.is(kAnd) && l.staysInDescription(p, s) {
		return []candidate{choice(0, as(kPrep, s)), choice(2, s)}
	}
	if gapped := l.gappedDenial(p, s); gapped != nil {
		return gapped
	}
	if l.joinsCouple(p, s) {
		return only(true, 0, as(kFiller, s))
	}
	within := s
	if s.kind == kOr {
		if inner := l.innerAlternative(p, s); inner != nil {
			return only(true, 0, inner)
		}
		l.pairWithMarker(p, s)
		if l.isInnerOr(p, s) {
			within = as(kInnerOr, s)
		}
		if s.first() == "," && endsInRemark(p.clause()) && !(l.couldBeFinite(s.to) && l.usuallyVerb(s.to)) {
			// A remark cannot take this kind up: "neither Ann, who has the cat, nor Bob".
			within = as(kCommaAnd, s)
		}
	}
	between := choice(l.breakCost(p, s), as(kBreak, s))
	if s.sense == "nor" && (before == nil || before.is(kStop)) {
		return only(true, 0, as(kDeny, s))
	}
	if q, n := l.quantityAt(s.to); before == nil && s.last() == "but" && n == 1 && q.Form == quantity.Cardinal && l.countsThings(s.to) && l.word(s.to+1) != "of" {
		// "But one ship sailed earlier."
		return only(true, 0, l.symbol(kBound, "=", s.from, 1))
	}
	if before == nil || before.is(kStop) && s.kind != kOr {
		return only(true, 0, as(kFiller, s))
	}
	if s.last() == "plus" {
		within = as(kAnd, s)
		return []candidate{choice(0, l.symbol(kManner, "sum", s.from, 0), within)}
	}
	return []candidate{choice(0, within), between}
}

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

// goesOnComparing reports whether a comparison at i belongs with one in an aside, the main clause having
// none: "Ann is not the baker, who is older than Bob, but younger than Carl".
func (l *labeller) goesOnComparing(p *path, i int) bool {
	clause := p.clause()
	who := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kRel) && l.word(s.from-1) == "," })
	if l.has(i, kPrep) {
		i++
	}
	if end, ok := l.amountEnd(i); ok {
		i = end
	}
	return who > 0 && l.has(i, kRelation) && contains(clause[:who], kVerb) && !contains(clause[:who], kRelation) && contains(clause[who:], kRelation) && !contains(clause[who:], kComma)
}

// isOneOfNamed reports whether a clause so far ends like "is one of Ann" or "is one of Ann, Bob".
func (l *labeller) isOneOfNamed(clause []*symbol) bool {
	i := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kCount) && s.first() == "one" && s.last() == "of" })
	return i > 0 && i+1 < len(clause) && clause[i-1].verb == "be" &&
		!slices.ContainsFunc(clause[i+1:], func(s *symbol) bool { return !s.is(kComma) && (!s.is(kMention) || !l.isSelf(s.match.Options[0])) })
}

// breakCost is the cost of taking a connective to start a new clause.
func (l *labeller) breakCost(p *path, s *symbol) int {
	name := l.matchAt(s.to)
	switch verb := lastVerb(p.clause()); {
	case l.goesOnGapped(p, s):
		return -1
	case verb == nil, name.Length > 0 && p.back(1).is(kRelation) && (doForms[l.word(s.to+name.Length)] && l.has(s.to+name.Length+1, kSum) || s.first() == "and" && isAuxiliary(l.lastWord()) && s.to+name.Length+3 >= len(l.words)):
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
		s.sense == "nor" && s.marker == "" && isAuxiliary(l.word(s.to)), subjectPronouns[l.word(s.to)], l.has(s.to, kIf, kThere, kDeny):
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

// echoesPreposition reports whether a name at i is followed by the preposition that came after the clause's verb.
func (l *labeller) echoesPreposition(p *path, i int) bool {
	name := l.matchAt(i)
	return name.Length > 0 && l.categories[name.Options[0].Category].names && p.previous().is(kMention) && p.back(1).is(kPrep) && p.back(2).is(kVerb) && l.word(i+name.Length) == p.back(1).last() &&
		!l.isSelf(p.previous().match.Options[0])
}

// isReducedRelative reports whether the sentence ends, from i, like "the vegetable entered by Kemp".
// After a name and a bare comma, that describes what was named and starts no clause.
func (l *labeller) isReducedRelative(i int) bool {
	return l.has(i, kDet) && (l.isOpen(i+1) || l.word(i+1) == "one") && l.isPastAt(i+2) && !simplePasts[l.word(i+2)] && !isAuxiliary(l.word(i+2)) &&
		l.has(i+3, kPrep) && !l.surelyFiniteFollows(i+3) && !slices.Contains(l.words[i:], ",")
}

func (l *labeller) fitComma(p *path, s *symbol) []candidate {
	if resumed := l.resumeRelative(p, s); resumed != nil {
		return resumed
	}
	if verb := lastVerb(p.clause()); verb != nil && l.word(s.to) == "unlike" && !l.verbless(p) && !slices.Contains(l.words[s.to:], ",") {
		// "..., unlike Bob" is "..., and Bob is not".
		is := l.symbol(kVerb, "auxiliary", s.to, 1)
		is.verb, is.negated = "be", !verb.negated || verb.sense == "refusal"
		return []candidate{choice(0, l.symbol(kBreak, "and", s.from, 1), is)}
	}
	if !l.verbless(p) && l.beingAt(s.to) > 0 {
		return only(true, 0, l.symbol(kBreak, "and", s.from, 1))
	}
	if verb := lastVerb(p.clause()); verb != nil && verb.negated && l.word(s.to) == "not" && p.previous().is(kMention, kNoun) && !l.verbless(p) {
		// "was not apple, not pecan"
		return only(true, 0, l.symbol(kCommaAnd, "and", s.from, 1))
	}
	if count, ok := l.starts(s.to, kCount); ok && count.length == 2 && (l.word(s.to+2) == "whom" || l.word(s.to+2) == "which") && contains(p.clause(), kAnd, kOr) && !l.verbless(p) {
		// "between Ann and the baker, neither of whom is 30"
		return []candidate{choice(0, l.symbol(kBreak, "and", s.from, 1), l.symbol(kCount, count.sense, s.to, 2), l.symbol(kPronoun, "he", s.to+2, 1))}
	}
	if count, ok := l.starts(s.to, kCount); (ok && count.length == 2 || l.word(s.to) == "one") && l.word(s.to+1) == "of" && (l.word(s.to+2) == "whom" || l.word(s.to+2) == "which") && contains(p.clause(), kAnd) && l.verbless(p) {
		// In "Ann and Bob, one of whom has the cat, sat together" there is no third.
		return only(true, 0, l.symbol(kUnknown, "", s.from, 4))
	}
	if verb := lastVerb(p.clause()); verb != nil && verb.negated && l.echoesPreposition(p, s.to) && slices.Contains(l.words[s.to:], "or") {
		// "Ann didn't come on Monday, Bob on Friday, or ..."
		return only(true, 0, l.symbol(kUnknown, "", s.from, 2))
	}
	if side := l.sideOfEnd(p, s); side != nil {
		return only(true, 0, side)
	}
	candidates := []candidate{choice(0, s)}
	clause := p.clause()
	switch {
	case len(p.symbols) > 0 && p.symbols[0].sense == "topic" && !contains(p.symbols, kStop):
		// "As for the cat, it isn't Ann's."
		return only(true, 0, as(kStop, s))
	case l.has(s.to, kRel) && l.word(s.to) != "that", l.has(s.to, kThen):
	case l.awaitsThen(p) && l.goesOnListing(p, s):
		return candidates
	case l.awaitsThen(p) && contains(clause, kVerb) && !slices.Contains(l.words[s.to:], "then"):
		candidates = append(candidates, choice(-1, as(kThen, s)))
	case opensWithPlace(clause) && !slices.Contains(l.words[s.to:], "other"):
		candidates = append(candidates, choice(-1, as(kThen, s)))
	default:
		between := as(kBreak, s)
		between.sense = "and"
		cost := l.breakCost(p, between)
		if cost > 0 && cost < never {
			cost++
		}
		candidates = append(candidates, choice(cost, between))
	}
	return candidates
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

// interruptedUntil finds the comma that closes words with content which start at the comma at i and stand before a verb, or 0.
func (l *labeller) interruptedUntil(i int) int {
	end := i + 1 + slices.Index(l.words[i+1:], ",")
	if end > i && l.hasContent(i, end) && l.couldBeFinite(end+1) && l.usuallyVerb(end+1) {
		return end
	}
	return 0
}

// resumeRelative closes the interruption of a relative clause, and puts its "who" back.
func (l *labeller) resumeRelative(p *path, comma *symbol) []candidate {
	i := slices.IndexFunc(p.symbols, func(s *symbol) bool { return s.is(kOpen) && s.sense != "" && l.interruptedUntil(s.to-1) == comma.from })
	if i < 0 {
		return nil
	}
	symbols := []*symbol{as(kClose, comma), l.symbol(kRel, p.symbols[i].sense, comma.to, 0)}
	if i > 0 && p.symbols[i-1].is(kComma) {
		symbols = slices.Insert(symbols, 1, l.symbol(kComma, "", comma.to, 0))
	}
	return []candidate{choice(0, symbols...)}
}

// echoesAt tells "neither did Bob" from "neither is Bob's", after "neither" has been taken up to i.
func (l *labeller) echoesAt(p *path, i int) bool {
	if verb := lastVerb(p.symbols); l.word(i+1) == "the" && (doForms[l.word(i)] || verb != nil && verb.negated && verb.first() == l.word(i) && !contains(p.symbols, kAnd, kOr)) {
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
	return doForms[l.word(i)] || contains(p.symbols, kVerb) && lastVerb(p.symbols).negated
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
		return only(true, -1, l.symbol(kCount, map[string]string{"both": "all", "neither": "none"}[s.sense], s.from, 1))
	}
	if s.sense != "neither" && before.is(kRelation) && !l.tokens[min(s.to, len(l.tokens)-1)].IsWord() {
		// "older than both"
		return only(true, -1, l.symbol(kCount, "all", s.from, 1))
	}
	if s.sense == "neither" && !answered && (l.startsNoun(s.to) || before.is(kVerb) && l.word(s.to) == ".") {
		return only(true, -1, l.symbol(kCount, "none", s.from, 1))
	}
	return only(s.sense == "both" || answered, -1, s)
}

func (l *labeller) fitBreak(p *path, s *symbol) []candidate {
	before := p.previous()
	if s.last() == "as" && contains(p.clause(), kRelation) && s.from+1 == s.to {
		return nil
	}
	if before == nil || before.is(kStop, kBreak, kThen) {
		return only(true, 0, as(kFiller, s))
	}
	if s.last() == "so" && isAuxiliary(l.word(s.to)) && l.word(s.to+1) == "not" {
		// "was late, so did not get the cake"
		return only(!l.verbless(p), 0, as(kAnd, s))
	}
	return only(contains(p.clause(), kVerb) && (s.last() != "so" || before.is(kComma, kAnd, kCommaAnd) || s.from+1 < s.to), 0, s)
}

func (l *labeller) fitThen(p *path, s *symbol) []candidate {
	before := p.previous()
	if before.is(kComma) && !l.awaitsThen(p) && l.usuallyVerb(s.to) {
		return only(true, -1, l.symbol(kAnd, "and", s.from, 1))
	}
	return only(l.awaitsThen(p), -1, s)
}

// joinsCouple reports whether "and" makes one item of two names in "The four couples are Alan and Fay, the Lowes, ...".
func (l *labeller) joinsCouple(p *path, and *symbol) bool {
	before, next := p.previous(), l.matchAt(and.to)
	if !l.several || !and.is(kAnd) || !before.is(kMention) || next.Length == 0 || (!isPlural(l.word(2)) || !pairWords[singular(l.word(2))] || !contains(p.clause(), kVerb)) && !l.setsCoupleAgainstFamily() {
		return false
	}
	a, b := l.categories[before.match.Options[0].Category], l.categories[next.Options[0].Category]
	return a != b && a.names && b.names
}

// setsCoupleAgainstFamily reports whether a sentence has an "or" and a family such as "the Kemps".
func (l *labeller) setsCoupleAgainstFamily() bool {
	return (slices.Contains(l.words, "or") || slices.Contains(l.words, "nor")) && slices.ContainsFunc(l.spotsAfter(0), func(i int) bool {
		match := l.matchAt(i)
		return match.Length > 0 && l.words[i-1] == "the" && strings.HasSuffix(l.words[i], "s") && l.categories[match.Options[0].Category].headedBy(surnameHeadings)
	})
}

// beingAt finds the "being" after a name or a pronoun that starts at i, as in "the latter being the baker", or returns 0.
func (l *labeller) beingAt(i int) int {
	n := l.matchAt(i).Length
	if pronoun, ok := l.starts(i, kPronoun); ok && pronoun.sense != "he" {
		n = pronoun.length
	}
	if n > 0 && l.word(i+n) == "being" {
		return i + n
	}
	return 0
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
