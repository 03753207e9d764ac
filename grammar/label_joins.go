package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// fitConnective labels "and", "but", "or" and the comma, each of which may
// join phrases or whole clauses.
func (l *labeller) fitConnective(p *path, s *symbol) []candidate {
	if s.kind == kComma {
		next, ok := l.starts(s.to, kAnd, kBut, kOr)
		if l.word(s.to) == `"` && l.word(s.to+1) == "but" {
			// A comma inside a closing quotation mark
			return l.only(true, 0, as(kFiller, s))
		}
		if !ok || l.has(s.to, kManner, kFiller) && l.phrases(s.to)[0].length > 2 {
			if inner := l.innerAlternative(p, s); inner != nil {
				return l.only(true, 0, inner)
			}
			return l.fitComma(p, s)
		}
		s = l.symbol(next.kind, next.sense, s.from, 1+next.length)
		if s.kind != kOr {
			s.kind = kCommaAnd
		}
		if s.kind != kOr && l.goesOnComparing(p, s.to) {
			s.kind, s.sense = kBut, "but"
			return l.only(true, 0, s)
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
		return l.only(true, 0, as(kExcept, s))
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
		return l.only(true, 0, as(kComma, s))
	}
	if s.last() == "and" && l.isOneOfNamed(p.clause()) {
		return l.only(true, 0, l.symbol(kOr, "or", s.from, s.to-s.from))
	}
	if l.several && s.is(kAnd) && before.is(kMention) && l.has(s.to, kDet) && l.word(s.to) != "the" && spouses[l.word(s.to+1)] != lexicon.Unknown && !l.verbless(p) && !l.has(s.to+2, kOpen) && l.matchAt(s.to+2).Length == 0 && pairWords.Has(singular(l.word(2))) {
		// "The couples are Al and his wife, ..."
		return l.only(true, 0, l.symbol(kFiller, "", s.from, 3))
	}
	if verb := lastVerb(p.clause()); s.sense == "but" && verb != nil && verb.verb == "want" && l.isDisappointed(verb.from) && !l.hasContent(s.to, len(l.words)) {
		return l.only(true, 0, l.symbol(kFiller, "", s.from, len(l.words)-s.from))
	}
	if s.is(kAnd) && l.staysInDescription(p, s) {
		return []candidate{choice(0, as(kPrep, s)), choice(2, s)}
	}
	if gapped := l.gappedDenial(p, s); gapped != nil {
		return gapped
	}
	if remark := l.remarkOnCouple(p, s); remark != nil {
		return remark
	}
	if l.joinsCouple(p, s) {
		return l.only(true, 0, as(kFiller, s))
	}
	within := s
	if s.kind == kOr {
		if inner := l.innerAlternative(p, s); inner != nil {
			return l.only(true, 0, inner)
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
		return l.only(true, 0, as(kDeny, s))
	}
	if q, n := l.quantityAt(s.to); before == nil && s.last() == "but" && n == 1 && q.Form == quantity.Cardinal && l.countsThings(s.to) && l.word(s.to+1) != "of" {
		// "But one ship sailed earlier."
		return l.only(true, 0, l.symbol(kBound, "=", s.from, 1))
	}
	if before == nil || before.is(kStop) && s.kind != kOr {
		return l.only(true, 0, as(kFiller, s))
	}
	if s.last() == "plus" {
		within = as(kAnd, s)
		return []candidate{choice(0, l.symbol(kManner, "sum", s.from, 0), within)}
	}
	return []candidate{choice(0, within), between}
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

// echoesPreposition reports whether a name at i is followed by the preposition that came after the clause's verb.
func (l *labeller) echoesPreposition(p *path, i int) bool {
	name := l.matchAt(i)
	return name.Length > 0 && l.categories[name.Options[0].Category].names && p.previous().is(kMention) && p.back(1).is(kPrep) && p.back(2).is(kVerb) && l.word(i+name.Length) == p.back(1).last() &&
		!l.isSelf(p.previous().match.Options[0])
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
		return l.only(true, 0, l.symbol(kBreak, "and", s.from, 1))
	}
	if verb := lastVerb(p.clause()); verb != nil && verb.negated && l.word(s.to) == "not" && p.previous().is(kMention, kNoun) && !l.verbless(p) {
		// "was not apple, not pecan"
		return l.only(true, 0, l.symbol(kCommaAnd, "and", s.from, 1))
	}
	if count, ok := l.starts(s.to, kCount); ok && count.length == 2 && (l.word(s.to+2) == "whom" || l.word(s.to+2) == "which") && contains(p.clause(), kAnd, kOr) && !l.verbless(p) {
		// "between Ann and the baker, neither of whom is 30"
		return []candidate{choice(0, l.symbol(kBreak, "and", s.from, 1), l.symbol(kCount, count.sense, s.to, 2), l.symbol(kPronoun, "he", s.to+2, 1))}
	}
	if count, ok := l.starts(s.to, kCount); (ok && count.length == 2 || l.word(s.to) == "one") && l.word(s.to+1) == "of" && (l.word(s.to+2) == "whom" || l.word(s.to+2) == "which") && contains(p.clause(), kAnd) && l.verbless(p) {
		// In "Ann and Bob, one of whom has the cat, sat together" there is no third.
		return l.only(true, 0, l.symbol(kUnknown, "", s.from, 4))
	}
	if verb := lastVerb(p.clause()); verb != nil && verb.negated && l.echoesPreposition(p, s.to) && slices.Contains(l.words[s.to:], "or") {
		// "Ann didn't come on Monday, Bob on Friday, or ..."
		return l.only(true, 0, l.symbol(kUnknown, "", s.from, 2))
	}
	if side := l.sideOfEnd(p, s); side != nil {
		return l.only(true, 0, side)
	}
	candidates := []candidate{choice(0, s)}
	clause := p.clause()
	switch {
	case len(p.symbols) > 0 && p.symbols[0].sense == "topic" && !contains(p.symbols, kStop):
		// "As for the cat, it isn't Ann's."
		return l.only(true, 0, as(kStop, s))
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

// joinsCouple reports whether "and" makes one item of two names in "The four couples are Alan and Fay, the Lowes, ...".
func (l *labeller) joinsCouple(p *path, and *symbol) bool {
	before, next := p.previous(), l.matchAt(and.to)
	if !l.several || !and.is(kAnd) || !before.is(kMention) || next.Length == 0 || (!isPlural(l.word(2)) || !pairWords.Has(singular(l.word(2))) || !contains(p.clause(), kVerb)) && !l.setsCoupleAgainstFamily() {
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
