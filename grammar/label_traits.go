package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// showNouns are what one opens by coming first.
const showNouns = wordlist.List("proceedings show evening night program programme concert parade bill set")

// prizeNouns stand for a placing, unless the puzzle has a list of them.
const prizeNouns = wordlist.List("ribbon medal prize honors honours title trophy spoon")

func (l *labeller) fitTrait(p *path, s *symbol) []candidate {
	before, first := p.previous(), l.word(s.from)
	side := strings.TrimSuffix(s.sense, "most")
	if (side == "left" || side == "right") && (first == "on" || first == "at") && contains(p.clause(), kBetween, kRelation) && !l.startsNoun(s.to) {
		// "between Ann and Bob on the left" says where Bob is.
		return l.only(true, 0, l.symbol(kManner, side, s.from, s.to-s.from))
	}
	if s.sense == "end" && possessedPlaces[s.last()] == "beside" && l.word(s.to) == "," && (l.has(s.to+1, kRel) || l.word(s.to+1) == "the" || l.matchAt(s.to+1).Length > 0) {
		// "just one neighbor, who sells cheese" goes on about the neighbor.
		return []candidate{choice(-1, s, l.symbol(kBut, "and", s.to, 0), l.symbol(kVerb, "", s.to, 0), l.symbol(kRelation, "beside", s.to, 0), l.symbol(kDet, "the", s.to, 0), l.symbol(kNoun, "someone", s.to, 1))}
	}
	if next := l.word(s.to); (s.sense == "first" || s.sense == "last") && (next == "in" || next == "on") && s.from+1 == s.to && first != s.sense && l.couldBeFinite(s.from) && first != "opened" && !l.tellsOfWhole(p, s.to) {
		return nil
	}
	if (first == "first" || first == "last") && s.from+1 == s.to && (before.is(kPoss) || before.is(kDet) && before.sense == "his") && slices.Contains(l.words[:s.from], "name") && !l.startsNoun(s.to) {
		// "Her last name is longer than her first."
		return l.only(true, 0, l.symbol(kNoun, first+" name", s.from, 1))
	}
	if t, _ := tieOf(s.sense); t != nil {
		return l.only(l.traitSuits(s.sense), -2, s)
	}
	if s.sense == "last digit" && (s.number > 9 || !l.traitSuits(s.sense) || s.to < len(l.words) && l.tokens[s.to].IsWord() && !l.has(s.to, kAnd, kBut, kOr)) {
		return nil
	}
	if s.sense == "last digit" && first != "ending" && !before.is(kVerb) {
		return []candidate{choice(0, l.symbol(kVerb, "", s.from, 0), s)}
	}
	if s.to == s.from+3 && l.word(s.from+1) == "the" && l.has(s.to, kRelation) && quantity.UnitOf(s.last()) != "" {
		// "opened the day before the bakery"
		return nil
	}
	if (first == "open" || first == "close") && s.to > s.from+1 && (!before.is(kVerb) || !showNouns.Has(s.last())) || first == "opened" && s.to == s.from+1 && l.word(s.to) != "with" && l.word(s.to) != "at" && (l.themed("opened") && !l.themed("show") || !before.is(kOne, kOther, kMention)) {
		return nil
	}
	if prizeNouns.Has(s.last()) && (l.inHeading(s.last()) || l.matchAt(s.from).Length+l.matchAt(s.to-1).Length > 0 || !l.some(func(c *category) bool { return c.headedBy(rankHeadings) }) && (s.last() != "spoon" || !l.hasDimension(quantity.Score))) {
		return nil
	}
	if prizeNouns.Has(s.last()) {
		return l.only(true, 0, s)
	}
	if s.sense == "inner" && slices.ContainsFunc(s.words(), l.sexed) {
		return nil
	}
	if s.sense == "letters" {
		return l.only(!l.inHeading("letter") && slices.ContainsFunc(l.words, func(word string) bool { return word == "name" || word == "surname" }), 0, s)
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
		return l.only(true, 0, plain)
	case first == "first" && s.to == s.from+1 && l.theme["first "+l.word(s.to)] && l.isPerson(l.word(s.to)):
		// "the first keeper of the light", where the story asks for each one's
		return l.only(true, 0, plain)
	case s.to == s.from+1 && l.some(func(c *category) bool {
		return c.scale == nil && c.heading.has(first) && c.heading.has(singular(l.word(s.to)))
	}):
		// "whose best stroke", where a list has that heading
		return l.only(true, 0, plain)
	case first == "final" && slices.Contains([]string{"table", "standings", "tally", "result", "results", "count", "reckoning"}, l.word(s.to)) && !l.inHeading(singular(l.word(s.to))):
		return l.only(true, 0, plain)
	case before.is(kMention) && s.to == s.from+1 && l.categories[before.match.Options[0].Category].heading.has(first) && l.categories[before.match.Options[0].Category].scale == nil:
		// "the blue top"
		return l.only(true, 0, plain)
	case s.sense == "even" && s.last() == "even" && !before.is(kDet, kVerb, kOr, kInnerOr), s.sense == "even" && before.is(kVerb) && (l.isOpen(s.to) && singular(l.word(s.to)) != "number" && singular(l.word(s.to+1)) != "number" || l.word(s.to) == "if" && !slices.Contains(l.words, "number")):
		return nil
	case before.is(kDet) && before.sense == "a" && l.isOpen(s.to) && l.word(s.to+1) == "of" && traits[s.sense].rule != cParity && traits[s.sense].rule != cPartOfTime:
		// "a top speed of 45"
		return l.only(true, 0, plain)
	case (first == "first" || first == "last") && s.to == s.from+1 && p.back(1).is(kVerb) && p.back(1).verb != "be" && l.isOpen(s.to) && !l.isOrdered(l.word(s.to)) &&
		(!l.hasDimension(quantity.Time) && !l.hasDimension(quantity.Place) && !l.hasDimension(quantity.Floor) && !l.themed(l.word(s.to)) ||
			slices.ContainsFunc(l.spotsAfter(s.to), func(i int) bool { return l.has(i, kRelation) && (l.word(i) == "after" || l.word(i) == "before") })):
		// "put the last stitch in a month after Ann", or "cracked the last code" where nothing is in turn
		return l.only(true, 0, plain)
	case (first == "top" || first == "bottom") && before.is(kDet) && p.back(1).is(kVerb) && p.back(1).verb == "reach" && l.themed(first):
		// They all "reached the top".
		return l.only(true, 0, plain)
	case s.sense == "winner" && (l.inHeading(first) && first != "winner" || before.is(kMention) && before.match.Way == mention.Valued):
		// "24 wins"
		return l.plainCandidates(p)
	case s.sense == "winner" && s.to > s.from+2 && (l.matchAt(s.to-1).Length > 0 || l.theme["each "+first] || !l.themed(s.last()) && !l.themed("race")):
		return nil
	case slices.Contains([]string{"top", "bottom", "middle", "end"}, s.sense) && l.word(s.to) == "of" && l.matchAt(s.to+1).Length > 0 && s.from+1 == s.to:
		// "the top of Crow Fell"
		return l.only(true, 0, plain)
	case (first == "best" || first == "most") && before.is(kMention, kNoun) && lastVerb(p.clause()) != nil && slices.Contains([]string{"like", "love", "enjoy"}, lastVerb(p.clause()).verb):
		return l.only(true, 0, as(kFiller, s))
	case (l.word(s.to) == "with" || l.word(s.to) == "at") && s.from+1 == s.to && l.couldBeFinite(s.from) && !before.is(kDet, kPrep, kNoun, kTrait, kCount) && !l.ordersOptions(p, s),
		(l.word(s.to) == "with" || l.word(s.to) == "at") && s.from+1 == s.to && l.usuallyVerb(s.from) && !l.ordersOptions(p, s):
		return l.plainCandidates(p)
	case (first == "first" || first == "last") && s.from+1 == s.to && l.isAdverbBeforeVerb(s.from):
		return l.only(true, 0, as(kFiller, s))
	case owned && first == "final" && l.namesUnordered(l.word(s.to)), l.inHeading(s.last()) && s.from+1 == s.to && l.matchAt(s.to).Length == 0 && !l.traitSuits(s.sense):
		// "whose final word was"
		return []candidate{choice(0, plain), choice(1, s)}
	case !l.traitSuits(s.sense) && !isComparative(s.sense):
		plain.unsure = !l.themed(s.last()) && s.sense != "winner" && !l.isOpen(s.to) && traits[s.sense].rule != cPartOfTime
		if s.sense == "winner" && first != "winner" && first != "champion" {
			return l.plainCandidates(p)
		}
		return l.only(true, 0, plain)
	case s.sense == "winner" && first != "won" && first != "win" && first != "wins" && (before.is(kMention, kPoss) || namings.Has(l.word(s.to)) || l.has(s.to, kRel) || l.word(s.to) == "of" || l.word(s.to) == "from"):
		// "the kite winner"
		return l.only(true, 0, plain)
	case owned && (first == "first" || first == "last") && l.isOpen(s.to) && s.from+1 == s.to:
		// "paid her first subscription in 2005"
		return []candidate{choice(0, s), choice(2, plain)}
	case strings.HasPrefix(s.sense, "long") && (l.word(s.to) == "name" || l.word(s.to) == "surname"):
	case isComparative(s.sense) && !l.suitsSome(s.sense) && l.startsNoun(s.to) && owned:
		// "Toby's weakest stroke" ranks his strokes, and not the players.
		plain.unsure = true
		return l.only(true, 0, map[bool]*symbol{false: plain, true: as(kUnknown, s)}[before.is(kPoss) && p.back(2).is(kVerb)])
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

// ordersOptions tells "the show ended with poetry" and "I started at the mill",
// which give an order, from "Ann finished with 30" and "the show started at noon".
func (l *labeller) ordersOptions(p *path, s *symbol) bool {
	named := slices.ContainsFunc(subjectOf(p.clause()), func(s *symbol) bool { return s.is(kMention, kRel, kPronoun, kTrait) && s.sense != "I" })
	_, n := l.quantityAt(s.to + 1)
	return !named && !contains(p.clause(), kRel) && (n == 0 || l.word(s.to) == "with")
}

// possessedPlace labels the end of "Leon's immediate left" or "has a neighbor".
func (l *labeller) possessedPlace(p *path) *symbol {
	before := p.previous()
	owned := before.is(kPoss) || before.is(kDet) && (before.sense == "his" || before.sense == "this" && possessedPlaces[l.word(p.at)] == "beside")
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
		} else if i-p.at > 1 && slices.Contains(l.words[p.at:i], "immediate") || l.saysDirectly(p) {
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

// saysDirectly reports whether the last preposition came after "directly", as in "directly to Ann's left".
func (l *labeller) saysDirectly(p *path) bool {
	for _, s := range slices.Backward(p.clause()) {
		if s.is(kPrep) && s.verb == "" && s.last() != "of" {
			degree, ok := l.starts(max(s.from-1, 0), kDegree)
			return ok && degree.sense == "next"
		}
	}
	return false
}

// isOrdered reports whether a noun may stand for one of the puzzle's rows or options, and so be first or last among them.
func (l *labeller) isOrdered(noun string) bool {
	return l.themed(noun) || l.placeNoun(noun) || l.isPerson(noun)
}

// tellsOfWhole tells "The tour begins in Fish Street" from "Ann begins on Monday". i is the place of the preposition.
func (l *labeller) tellsOfWhole(p *path, i int) bool {
	subject := subjectOf(p.clause())
	return len(subject) > 1 && subject[0].sense == "the" && subject[1].is(kNoun) && !contains(subject, kMention, kRel, kTrait) && !l.isPerson(subject[1].last()) && !l.scaleOptionAt(i+1)
}
