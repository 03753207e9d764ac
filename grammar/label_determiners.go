package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

func (l *labeller) fitDeterminer(p *path, s *symbol) []candidate {
	if day := l.relativeDay(p, s); day != nil {
		return day
	}
	next := s.to
	if (s.last() == "those" || s.last() == "these") && l.word(next) == "two" && p.previous().is(kCount) && l.usuallyVerb(next+1) {
		// "neither of those two"
		return l.only(true, 0, l.symbol(kPronoun, "he", s.from, 2))
	}
	if name := l.matchAt(next + 2); p.previous().is(kCount) && p.previous().last() == "of" && l.isPerson(l.word(next)) && l.word(next+1) == "," && name.Length > 0 && l.word(next+2+name.Length) == "and" {
		// "Neither of the boys, Jack and Noah, ..."
		return l.only(true, 0, l.symbol(kFiller, "", s.from, 3))
	}
	if strings.HasSuffix(s.last(), "ever") && l.usuallyVerb(next) {
		// "whatever was lost on Monday"
		return []candidate{choice(0, s, l.symbol(kNoun, "", next, 0), l.symbol(kRel, "that", next, 0))}
	}
	unit := l.word(next)
	if partsOfDay.Has(unit) {
		unit = "day"
	}
	if q, n := l.quantityAt(next); s.sense == "the" && n == 0 && quantity.UnitOf(unit) != "" && !isPlural(unit) {
		// "the day after" is one day after.
		if relation, ok := l.starts(next+1, kRelation); ok && slices.Contains([]string{"before", "after", "away"}, relation.sense) && l.word(next+1) != "from" && l.word(next+1) != "of" && l.counts(unit) {
			amount := l.symbol(kAmount, "", s.from, 2)
			q.Value, q.Unit = 1, quantity.UnitOf(unit)
			amount.quantity = q
			return l.only(true, 0, amount)
		}
	}
	if word := l.word(next); s.sense == "a" && (word == "full" || word == "whole") && quantity.UnitOf(l.word(next+1)) != "" && l.differenceAt(next+2) {
		whole := l.symbol(kAmount, "", s.from, 3)
		whole.quantity = quantity.Quantity{Value: 1, Unit: quantity.UnitOf(l.word(next + 1))}
		return l.only(true, 0, whole)
	}
	_, amount := l.amountEnd(next)
	relation, compares := l.starts(next, kRelation)
	compares = compares && (isComparative(relation.sense) || relation.sense == "next after") || l.has(next, kDegree) && l.has(next+1, kRelation)
	switch {
	case s.sense == "a" && amount, compares && slices.Contains(l.words[next:], "than"), compares && p.previous().last() == "being" && next+relation.length >= len(l.words)-1:
		return l.only(true, 0, as(kFiller, s))
	case s.last() == "the" && l.word(next) == "one" && l.words[0] == "of" && p.previous().is(kComma) && l.usuallyVerb(next+1) && contains(p.symbols, kAnd) && slices.Contains(l.words[next:], "other"):
		// "Of Ann and Bob, the one sings and the other dances."
		return l.only(true, 0, as(kFiller, s))
	case s.last() == "the" && len(p.clause()) == 1 && p.previous().is(kMention) && l.tokens[p.previous().from].IsCapitalized() && l.verbFollowsSubject(next):
		// "Alvin the accountant works"
		return l.only(true, 0, as(kFiller, s))
	case s.last() == "that" && p.previous().is(kRelation) && (l.isPastAt(next) && l.has(next+1, kPrep) || isAmong(l.word(next), "on for in from")):
		// "heavier than that grown in Foxton", "higher than that on the blue hut"
		return []candidate{choice(-1, l.symbol(kDet, "the", s.from, 0), as(kNoun, s))}
	case s.last() == "the" && p.previous().is(kNoun) && p.back(1).is(kDet, kTrait) && l.verbFollowsSubject(next):
		// "the bus the baker took"
		return []candidate{choice(0, s), choice(1, l.symbol(kRel, "that", s.from, 0), s)}
	case s.sense == "the" || s.sense == "a":
		return l.only(true, 0, s)
	case s.last() == "that" && p.previous().is(kAnd, kCommaAnd, kBut, kBreak) && slices.ContainsFunc(p.symbols, func(s *symbol) bool { return s.is(kFiller, kBreak) && s.last() == "that" }):
		// "We know that Ann sang, and that Bob danced."
		return l.only(true, -1, as(kFiller, s))
	case s.last() == "her" && spouses[l.word(next)] != lexicon.Unknown:
		return l.only(true, -3, s)
	case s.last() == "her" && p.previous().is(kRelation) && l.usuallyVerb(next) && (l.verbless(p) || contains(p.clause(), kCommaAnd)):
		// "the child behind her wants mint"
		return nil
	case s.sense == "this":
		return l.only((l.startsNoun(next) && !l.usuallyVerb(next) || possessedPlaces[l.word(next)] == "beside") && !p.previous().is(kNoun, kMention), 0, s)
	}
	return l.only(l.startsNoun(next) || l.possessedPlace(&path{symbols: []*symbol{s}, at: next}) != nil, 0, s)
}

func (l *labeller) isPastAt(i int) bool {
	form, _ := l.formAt(i)
	return form == pastForm
}

// verbFollowsSubject reports whether an option and at most two nouns stand at i, and then a verb.
func (l *labeller) verbFollowsSubject(i int) bool {
	end := i + l.matchAt(i).Length
	for j := end; end > i && j <= end+2 && (j == end || l.isOpen(j-1)); j++ {
		if l.couldBeFinite(j) && l.usuallyVerb(j) {
			return true
		}
	}
	return false
}

// relativeDays are the words that make one unit before or after of "the next day" and "the previous week".
var relativeDays = map[string]string{"next": "after", "following": "after", "previous": "before", "preceding": "before"}

// relativeDay labels such words from their article on, if no standard follows.
func (l *labeller) relativeDay(p *path, article *symbol) []candidate {
	i := article.to
	if l.word(i) == "very" {
		i++
	}
	sense, unit := relativeDays[l.word(i)], l.word(i+1)
	if partsOfDay.Has(unit) {
		unit = "day"
	}
	if sense == "" || article.last() != "the" || quantity.UnitOf(unit) == "" || !l.counts(unit) || l.plainlyHas(i+2, kRelation) {
		return nil
	}
	amount := l.symbol(kAmount, "", i+1, 1)
	amount.quantity = quantity.Quantity{Value: 1, Unit: quantity.UnitOf(unit)}
	symbols := []*symbol{amount, l.symbol(kRelation, sense, article.from, i+2-article.from)}
	if len(p.clause()) == 0 && l.word(i+2) != "," {
		symbols = append(symbols, l.symbol(kThen, "", i+2, 0))
	}
	return []candidate{choice(-2, symbols...)}
}

const partsOfDay = wordlist.List("morning afternoon evening night")

func (l *labeller) fitOnly(p *path, s *symbol) []candidate {
	before := p.previous()
	if before.is(kDet) && before.sense == "the" {
		return l.only(true, -1, s)
	}
	opens := before == nil || before.is(kBreak, kStop, kThen, kIf, kRelation)
	return l.only(opens && (l.has(s.to, kDet) || l.startsNoun(s.to)), -1, s)
}

func (l *labeller) fitPossessive(p *path, s *symbol) []candidate {
	before := p.previous()
	if len(p.clause()) == 1 && l.has(s.to, kPrep, kDet, kRelation, kNot, kDegree, kBetween, kMarker) && !l.surelyFiniteFollows(s.to) ||
		before.is(kOne, kOther) && !l.isOpen(s.to) {
		// "Ann's not the baker"
		is := l.symbol(kVerb, "auxiliary", s.from, 1)
		if is.verb, is.negated = "be", l.word(s.to) == "not"; is.negated {
			is.to++
		}
		return []candidate{choice(0, l.finishGroup(is)), choice(2, s)}
	}
	if before.is(kNoun) && p.back(1).is(kDet) && isPersonNoun(before.last()) {
		// "the person's child is named Fred", written for "the person whose child ..."
		return []candidate{choice(0, s), choice(1, l.symbol(kRel, "whose", s.from, 1))}
	}
	return l.only(true, 0, s)
}
