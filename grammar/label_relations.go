package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// withVerb puts in the "is" that a phrase holds if it starts with a verb: "beat" is "is ahead of".
func (l *labeller) withVerb(p *path, cost int, s *symbol) []candidate {
	first := l.word(s.from)
	verbal := haveForms[first] || first == "neither" || lexicon.Classes(first)&lexicon.Verb != 0 && !strings.HasSuffix(first, "ing") &&
		(lexicon.Usual(first) == lexicon.Verb || lexicon.Lemma(first, lexicon.Verb) != first && s.kind != kTrait) && first != "left" ||
		(first == "face" || first == "equal" && s.from+1 == s.to) && l.verbless(p) || strings.HasPrefix(first, "out") && s.kind == kRelation || s.kind == kSum && l.verbless(p) && p.previous() != nil
	if !verbal || p.previous().is(kVerb, kPrep, kDet, kAmount, kDegree) || isComparative(s.sense) && !strings.HasPrefix(first, "out") {
		return only(true, cost, s)
	}
	return []candidate{choice(cost, l.symbol(kVerb, "", s.from, 0), s), choice(cost+1, s)}
}

var particles = lexicon.Set("behind before over")

func (l *labeller) fitRelation(p *path, s *symbol) []candidate {
	before := p.previous()
	_, quantityFollows := l.quantityAt(s.to)
	_, amountFollows := l.amountEnd(s.to)
	switch {
	case amountFollows && s.from+1 == s.to && l.usuallyVerb(s.from) && !isComparative(s.sense):
		// "followed two months after"
		return l.plainCandidates(p)
	case (s.sense == "next after" || s.sense == "next before") && (s.last() == "from" || s.last() == "to" || s.last() == "for") && (!l.hasOrder() || l.hasAmounts() && !l.hasDimension(quantity.Place) && !l.hasDimension(quantity.Time) || quantityFollows > 0):
		// "handed over $5 to"
		return nil
	case strings.HasPrefix(s.last(), "reach") && l.matchAt(s.to).Length > 0 && !slices.ContainsFunc(p.clause(), func(s *symbol) bool { return s.is(kNot) || s.negated && !contains(p.clause(), kRel) }):
		return l.plainCandidates(p)
	case s.last() == "behind" && slices.Contains(l.words[s.to:min(s.to+3, len(l.words))], "door") && l.word(s.to) != "door":
		// "lives behind the grey door"
		return only(true, 0, as(kPrep, s))
	case strings.HasPrefix(s.tokens[0].Word, "follow") && s.from+1 == s.to && l.namesFollowing(s.to):
		return l.plainCandidates(p)
	case s.last() == "past" && l.scaleOptionAt(s.to):
		return only(true, -1, s)
	case s.sense == "at most" && s.tokens[0].Word == "by":
		q, _ := l.quantityAt(s.to)
		return only(l.timeAt(s.to) && l.measures(q) && l.matchAt(s.to).Way != mention.Whole || l.timeAt(s.to) && l.matchAt(s.to).Length == 0, -2, s)
	case s.sense != "next before" && strings.Contains(" "+strings.Join(s.words(), " "), " next ") && s.tokens[0].Word == "the" && before == nil, s.sense == "next before" && s.tokens[0].Word == "the" && before == nil:
		// "The next one after Ann" is a subject.
		return []candidate{choice(-1, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 0), s)}
	case s.last() == "yet" || s.tokens[0].Word == "yet":
		return only(before.is(kVerb) && before.negated, -2, s)
	case s.last() == "on" && s.sense == "next above":
		return only(before.is(kVerb) && slices.Contains([]string{"rest", "sit", "stack", "lie", "stand", "be"}, before.verb) && l.suitsSome("above") && (l.themed("stack") || l.themed("pile")), 0, s)
	case s.sense == "away":
		return only(before.is(kAmount) && (s.last() != "of" || p.back(1).is(kBound)) || slices.Contains(s.words(), "or") && before.is(kDegree), -1, s)
	case (s.sense == "at least" || s.sense == "at most") && quantityFollows == 0 && !(s.last() != "by" && l.isOpen(s.to) && l.scaleOptionAt(s.to)) && s.last() != "than" && !slices.Contains(s.words(), "or"):
		return nil
	case s.sense == "over" && before.is(kVerb) && slices.Contains([]string{"hand", "fork", "turn", "take", "give"}, before.verb):
		return only(true, 0, as(kPrep, s))
	case (s.last() == "over" || s.last() == "under") && quantityFollows == 0:
		if !l.hasDimension(quantity.Floor) {
			return only(true, 0, as(kPrep, s))
		}
	case (s.sense == "at least" || s.sense == "at most") && !strings.HasPrefix(s.last(), "reach") && l.boundFollows(p, s), s.sense == "beyond" && !before.is(kAmount, kDegree) && (s.last() == "past" || !l.suitsSome(s.sense)):
		return nil
	case isComparative(s.sense) && !strings.HasPrefix(s.sense, "next ") && s.last() != "than" && s.last() != "to" && s.last() != "of" && !strings.HasPrefix(s.last(), "out"):
		return l.fitComparative(p, s)
	}
	candidates := l.withVerb(p, 0, s)
	if s.last() == "behind" && lastVerb(p.clause()) != nil && lastVerb(p.clause()).verb == "leave" && !before.is(kAmount, kDegree) && (l.usuallyVerb(s.to) || l.has(s.to, kPrep)) {
		return only(true, 0, as(kFiller, s))
	}
	if particles[s.last()] && !before.is(kAmount, kDegree) && (s.to == len(l.words) || !l.tokens[s.to].IsWord() && l.word(s.to) != `"` && l.word(s.to) != "$") {
		// "left his umbrella behind"
		return append(candidates, choice(1, as(kFiller, s)))
	}
	if !before.is(kAmount, kDegree) && !l.suitsSome(s.sense) && s.from+1 == s.to && s.sense != "beside" {
		// "gave up after running into a tree", in a puzzle with no times
		loose := as(kPrep, s)
		loose.unsure = true
		if l.isOpen(s.to) || l.has(s.to, kDet) && l.word(s.to) != "the" || l.matchAt(s.to).Way == mention.Valued {
			return only(true, 0, loose)
		}
	}
	if (s.sense == "after" || s.sense == "before") && !before.is(kAmount, kDegree) && l.isOpen(s.to) {
		loose := as(kPrep, s)
		loose.unsure = true
		candidates = append(candidates, choice(3, loose))
	}
	if s.sense == "after" && !before.is(kAmount, kDegree) {
		if q, n := l.quantityAt(s.to); n > 0 && q.Form == quantity.Cardinal && isPlural(l.word(s.to+n)) || before.is(kVerb) && (before.verb == "name" || before.verb == "look") {
			// "gave up after six lessons", "named after"
			candidates = append(candidates, choice(-1, as(kPrep, s)))
		}
	}
	return candidates
}

// fitComparative takes a comparative together with all up to its "than":
// "earlier in the week than", "as many points as".
func (l *labeller) fitComparative(p *path, s *symbol) []candidate {
	closing := "than"
	if strings.HasPrefix(s.sense, "as ") {
		closing = "as"
	}
	if q, n := l.quantityAt(s.to + 1); l.word(s.to) == "by" && n > 0 && closing == "than" {
		// "younger by five years than"
		if end := s.to + 1 + slices.Index(l.words[s.to+1:], "than"); end > s.to && end <= s.to+2+n {
			amount := l.symbol(kAmount, "", s.to+1, end-s.to-1)
			amount.quantity = q
			return []candidate{choice(0, amount, l.symbol(kRelation, s.sense, s.from, end+1-s.from))}
		}
	}
	const longestGap = 8
	for i := s.to; i < min(len(l.words), s.to+longestGap); i++ {
		if l.words[i] == closing {
			return only(true, 0, l.symbol(kRelation, s.sense, s.from, i+1-s.from))
		}
		if l.matchAt(i).Length > 0 && l.matchAt(i).Way == mention.Whole || l.words[i] == "by" && l.spots[min(i+1, len(l.spots)-1)].quantityLength > 0 || l.has(i, kComma, kAnd, kBut, kOr, kNot, kStop, kRel) {
			break
		}
	}
	switch before := p.previous(); {
	case l.word(s.to) == "to" && s.sense == "far-" && slices.Contains(l.words[s.to:], "than") && l.matchAt(s.to+1).Length > 0:
		return nil
	case closing == "as":
		return nil
	case before.is(kDet) && l.word(s.to) == "of":
		// "the younger of the two girls"
		return only(true, 0, as(kTrait, s))
	case before.is(kDet) && before.sense == "the" && l.startsNoun(s.to) && s.sense != "many+":
		return only(true, 0, l.symbol(kTrait, "of two "+s.sense, s.from, s.to-s.from))
	case l.has(s.to, kRelation) && s.sense == "far+":
		return only(true, 0, l.symbol(kDegree, "any", s.from, s.to-s.from))
	}
	return only(true, 0, s)
}

func (l *labeller) fitMutual(p *path, s *symbol) []candidate {
	if s.sense == "apart" {
		return only(p.previous().is(kAmount), -1, s)
	}
	if s.last() == "separate" && (p.previous().is(kAmount) || p.back(1).is(kCount)) {
		return nil
	}
	if s.sense == "ends" && s.tokens[0].Word == "either" && !contains(p.clause(), kAnd, kCommaAnd) {
		return nil
	}
	return l.withVerb(p, -1, s)
}

func (l *labeller) fitTrait(p *path, s *symbol) []candidate {
	before, first := p.previous(), l.word(s.from)
	side := strings.TrimSuffix(s.sense, "most")
	if (side == "left" || side == "right") && (first == "on" || first == "at") && contains(p.clause(), kBetween, kRelation) && !l.startsNoun(s.to) {
		// "between Ann and Bob on the left" says where Bob is.
		return only(true, 0, l.symbol(kManner, side, s.from, s.to-s.from))
	}
	if t, _ := tieOf(s.sense); t != nil {
		return only(l.traitSuits(s.sense), -2, s)
	}
	if s.sense == "last digit" && (s.number > 9 || !l.traitSuits(s.sense) || s.to < len(l.words) && l.tokens[s.to].IsWord() && !l.has(s.to, kAnd, kBut, kOr)) {
		return nil
	}
	if s.sense == "last digit" && first != "ending" && !before.is(kVerb) {
		return []candidate{choice(0, l.symbol(kVerb, "", s.from, 0), s)}
	}
	if s.sense == "letters" {
		return only(!l.inHeading("letter") && slices.ContainsFunc(l.words, func(word string) bool { return word == "name" || word == "surname" }), 0, s)
	}
	if q, n := l.quantityAt(s.to + 1); l.word(s.to) == "but" && n == 1 && q.Form == quantity.Cardinal && q.Value < 4 && s.number == 0 && !l.startsNoun(s.to+2) && (isComparative(s.sense) || s.sense == "top" || s.sense == "bottom" || s.sense == "last") {
		// "the youngest but one"
		s = l.symbol(kTrait, s.sense, s.from, s.to+2-s.from)
		s.number = q.Value + 1
	}
	plain := as(kNoun, s)
	owned := before.is(kPoss) || before.is(kRel) && before.sense == "whose" || before.is(kDet) && before.sense == "his"
	switch {
	case strings.HasPrefix(s.sense, "far") && (l.word(s.to) == "to" || l.word(s.to) == "from") && !l.themed(l.word(s.to+1+strings.Count(l.word(s.to+1), "the"))):
		// "closest to the pub" needs to know where the pub is.
		return nil
	case traits[s.sense].rule == cPartOfTime && p.back(1).last() == "of" && before.is(kDet) && p.back(2).is(kNoun, kTrait, kMention) && contains(p.clause(), kTrait):
		// "the last appointment of the evening"
		return only(true, 0, plain)
	case s.sense == "even" && s.last() == "even" && !before.is(kDet, kVerb, kOr, kInnerOr), s.sense == "even" && before.is(kVerb) && l.isOpen(s.to):
		return nil
	case before.is(kDet) && before.sense == "a" && l.isOpen(s.to) && l.word(s.to+1) == "of" && traits[s.sense].rule != cParity && traits[s.sense].rule != cPartOfTime:
		// "a top speed of 45"
		return only(true, 0, plain)
	case s.sense == "winner" && (l.inHeading(first) && first != "winner" || before.is(kMention) && before.match.Way == mention.Valued):
		// "24 wins"
		return l.plainCandidates(p)
	case s.sense == "winner" && s.to > s.from+2 && (l.matchAt(s.to-1).Length > 0 || l.theme["each "+first] || !l.themed(s.last()) && !l.themed("race")):
		return nil
	case slices.Contains([]string{"top", "bottom", "middle", "end"}, s.sense) && l.word(s.to) == "of" && l.matchAt(s.to+1).Length > 0 && s.from+1 == s.to:
		// "the top of Crow Fell"
		return only(true, 0, plain)
	case (first == "best" || first == "most") && before.is(kMention, kNoun) && lastVerb(p.clause()) != nil && slices.Contains([]string{"like", "love", "enjoy"}, lastVerb(p.clause()).verb):
		return only(true, 0, as(kFiller, s))
	case (l.word(s.to) == "with" || l.word(s.to) == "at") && s.from+1 == s.to && l.couldBeFinite(s.from) && !before.is(kDet, kPrep, kNoun, kTrait, kCount) && !l.ordersOptions(p, s),
		(l.word(s.to) == "with" || l.word(s.to) == "at") && s.from+1 == s.to && l.usuallyVerb(s.from) && !l.ordersOptions(p, s):
		return l.plainCandidates(p)
	case (first == "first" || first == "last") && s.from+1 == s.to && l.isAdverbBeforeVerb(s.from):
		return only(true, 0, as(kFiller, s))
	case owned && first == "final" && l.namesUnordered(l.word(s.to)), l.inHeading(s.last()) && s.from+1 == s.to && l.matchAt(s.to).Length == 0 && !l.traitSuits(s.sense):
		// "whose final word was"
		return []candidate{choice(0, plain), choice(1, s)}
	case !l.traitSuits(s.sense) && !isComparative(s.sense):
		plain.unsure = !l.themed(s.last()) && s.sense != "winner" && !l.isOpen(s.to) && traits[s.sense].rule != cPartOfTime
		if s.sense == "winner" && first != "winner" && first != "champion" {
			return l.plainCandidates(p)
		}
		return only(true, 0, plain)
	case s.sense == "winner" && first != "won" && first != "win" && first != "wins" && (before.is(kMention, kPoss) || l.has(s.to, kRel) || l.word(s.to) == "of" || l.word(s.to) == "from"):
		// "the kite winner"
		return only(true, 0, plain)
	case owned && (first == "first" || first == "last") && l.isOpen(s.to) && s.from+1 == s.to:
		// "paid her first subscription in 2005"
		return []candidate{choice(0, s), choice(2, plain)}
	case isComparative(s.sense) && !l.suitsSome(s.sense) && l.startsNoun(s.to):
		plain.unsure = true
		return []candidate{choice(0, s), choice(2, plain)}
	}
	return l.withVerb(p, 0, s)
}

// isAdverbBeforeVerb tells "was first seen by" from "was first".
func (l *labeller) isAdverbBeforeVerb(i int) bool {
	form, _ := l.formAt(i + 1)
	return form == pastForm && l.usuallyVerb(i+1) && (isAuxiliary(l.word(i-1)) || l.word(i-1) == "not" || l.word(i-1) == "who" || l.word(i-1) == "that")
}

// possessedPlace labels the end of "Leon's immediate left" or "has a neighbor".
func (l *labeller) possessedPlace(p *path) *symbol {
	before := p.previous()
	owned := before.is(kPoss) || before.is(kDet) && before.sense == "his"
	if !owned && !(before.is(kDet, kCount) && p.back(1).is(kVerb) && p.back(1).verb == "have") {
		return nil
	}
	i, sense := p.at, ""
	for slices.Contains([]string{"only", "immediate", "next", "door", "direct", "two", "nearest"}, l.word(i)) {
		i++
	}
	if side := l.word(i); side == "left" || side == "right" {
		sense = side
		for i++; l.word(i) == "hand" || l.word(i) == "side"; {
			i++
		}
		if possessedPlaces[l.word(i)] == "beside" {
			sense, i = "next "+side, i+1
		} else if l.isOpen(i) && !l.couldBeFinite(i) {
			return nil
		} else if i-p.at > 1 && slices.Contains(l.words[p.at:i], "immediate") {
			sense = "next " + side
		}
	} else if by, ok := elders[side]; ok && isKin(l.word(i+1)) && !l.several {
		sense, i = by, i+2
	} else if sense, i = possessedPlaces[side], i+1; sense == "beside" && (l.word(i) == "on" || l.word(i) == "to") && l.has(i+1, kDet) {
		if side := l.word(i + 2); side == "left" || side == "right" {
			sense, i = "next "+side, i+3
		}
	}
	if sense == "" || !l.suitsSome(sense) || !owned && (l.word(i) == "of" || strings.HasPrefix(sense, "old")) {
		return nil
	}
	return l.symbol(kTrait, "whose "+sense, p.at, i-p.at)
}

// ordersOptions tells "the show ended with poetry" and "I started at the mill",
// which give an order, from "Ann finished with 30" and "the show started at noon".
func (l *labeller) ordersOptions(p *path, s *symbol) bool {
	named := slices.ContainsFunc(subjectOf(p.clause()), func(s *symbol) bool { return s.is(kMention, kRel, kPronoun, kTrait) && s.sense != "I" })
	_, n := l.quantityAt(s.to + 1)
	return !named && !contains(p.clause(), kRel) && (n == 0 || l.word(s.to) == "with")
}

var followedHeadings = lexicon.Set("sport team club diet recipe route trail religion")

// namesFollowing reports whether the option at i is of a kind that has followers: "follows hockey".
func (l *labeller) namesFollowing(i int) bool {
	if l.word(i) == "the" {
		i++
	}
	match := l.matchAt(i)
	return match.Length > 0 && !l.isOpen(i+match.Length) && l.word(i+match.Length) != "'s" && (l.word(i-1) != "the" || !l.hasOrder()) && l.categories[match.Options[0].Category].headedBy(followedHeadings) &&
		l.categories[match.Options[0].Category].index != 0 && l.mainNames() >= 0
}

// scaleOptionAt reports whether an option of a scale stands at i, perhaps after its article and noun: "round 2".
func (l *labeller) scaleOptionAt(i int) bool {
	for end := i + 3; i < end && (l.matchAt(i).Length > 0 || l.word(i) == "the" || l.isOpen(i)); i++ {
		if match := l.matchAt(i); match.Length > 0 {
			return l.categories[match.Options[0].Category].scale != nil
		}
	}
	return false
}

// secondEndAt finds the "than" of "closer to Ann than to Bob" or "than he is to Bob", or returns 0.
func (l *labeller) secondEndAt(s *symbol) int {
	than := s.to + slices.Index(l.words[s.to:], "than")
	if than > s.to && (l.word(than+1) == s.last() || subjectPronouns[l.word(than+1)] && l.word(than+3) == s.last()) && l.hasContent(s.to, than) {
		return than
	}
	return 0
}

// secondEnd labels that "than to" as the "and" between two ends.
func (l *labeller) secondEnd(p *path) []candidate {
	for _, s := range p.clause() {
		if s.is(kBetween) && s.sense != "" && l.secondEndAt(s) == p.at {
			return only(true, 0, l.symbol(kAnd, "and", p.at, 1+slices.Index(l.words[p.at:], s.last())))
		}
	}
	return nil
}
