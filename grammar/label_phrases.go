package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// phraseCandidates labels words of the vocabulary. Each kind has its own test
// of whether it fits where the words stand.
func (l *labeller) phraseCandidates(p *path) []candidate {
	phrases := l.phrases(p.at)
	_, quantityLength := l.quantityAt(p.at)
	var candidates []candidate
	for i, phrase := range phrases {
		if len(candidates) > 0 && phrase.length < phrases[i-1].length {
			break
		}
		if match := l.matchAt(p.at); len(candidates) == 0 && phrase.length < phrases[0].length && match.Length >= phrase.length && match.Way <= mention.Valued {
			return append(l.asMention(p, 0), dearer(l.fit(p, l.phraseSymbol(p, phrase)), 2)...)
		}
		if len(candidates) == 0 || phrase.kind != kUnknown {
			candidates = append(candidates, l.fit(p, l.phraseSymbol(p, phrase))...)
			candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.cost >= never })
		}
	}
	switch {
	case len(candidates) > 0 || len(phrases) == 0:
	case quantityLength > 0:
		return l.numberCandidates(p)
	case !slices.ContainsFunc(phrases, func(phrase phraseMatch) bool { return phrase.kind != kDegree }) && phrases[0].length == 1:
		// "went straight for the cider"
		return only(true, 0, l.symbol(kFiller, "", p.at, 1))
	case !l.isOpen(p.at) && l.matchAt(p.at).Length == 0 && !isAuxiliary(l.word(p.at)):
		return only(true, 0, l.symbol(kUnknown, "", p.at, 1))
	}
	return candidates
}

func (l *labeller) phraseSymbol(p *path, phrase phraseMatch) *symbol {
	s := l.symbol(phrase.kind, phrase.sense, p.at, phrase.length)
	s.number = phrase.number
	return s
}

func only(fits bool, cost int, s *symbol) []candidate {
	if !fits {
		return nil
	}
	return []candidate{choice(cost, s)}
}

func as(k kind, s *symbol) *symbol {
	other := *s
	other.kind = k
	return &other
}

func (l *labeller) fit(p *path, s *symbol) []candidate {
	before := p.previous()
	if s.sense == "earlier" || s.sense == "present" {
		return l.fitOccasion(p, s)
	}
	if needsPlan(s.sense) {
		return only(l.plan != nil, -2, s)
	}
	switch s.kind {
	case kDet:
		return l.fitDeterminer(p, s)
	case kPronoun:
		return l.fitPronoun(p, s)
	case kRel:
		return l.fitRelative(p, s)
	case kAnd, kBut, kOr, kComma:
		return l.fitConnective(p, s)
	case kRelation:
		return l.fitRelation(p, s)
	case kTrait:
		return l.fitTrait(p, s)
	case kMutual:
		return l.fitMutual(p, s)
	case kBetween:
		if s.sense == "closer" || s.sense == "farther" {
			return only(l.secondEndAt(s) > 0, -2, s)
		}
		if before == nil && slices.Contains(l.words, "one") && slices.ContainsFunc(l.spotsAfter(0), func(i int) bool { return l.has(i, kOther) }) {
			// "Between Ann and Bob, one is 30 and the other 40."
			return only(true, 0, l.symbol(kPrep, "", s.from, s.to-s.from))
		}
		return l.withVerb(p, 0, s)
	case kSum:
		if _, n := l.quantityAt(s.to); n > 0 && s.last() == "of" && s.tokens[0].Word == "the" && l.word(s.to+n) != "and" {
			// "the sum of $200"
			return only(true, 0, as(kFiller, s))
		}
		if before.is(kPoss) && s.last() == "total" {
			return only(true, 0, as(kNoun, s))
		}
		if s.last() == "together" && before.is(kVerb) && (before.verb == "sit" || before.verb == "stand") && l.suitsSome("opposite") {
			return only(true, 0, l.symbol(kMutual, "adjacent", s.from, 1))
		}
		if s.last() == "them" && contains(p.clause(), kCount, kAmount) && !before.is(kValue, kMention) {
			return nil
		}
		if !l.hasAmounts() || s.last() == "together" && s.to >= len(l.words)-1 && !slices.ContainsFunc(p.symbols, func(other *symbol) bool {
			return other.is(kValue, kRelation, kFactor) || other.is(kMention) && other.from > lastVerbAt(p) && l.categories[other.match.Options[0].Category].scale != nil
		}) {
			return only(true, 0, as(kFiller, s))
		}
		if s.last() == "to" || strings.HasPrefix(s.last(), "total") && s.from+1 == s.to {
			return l.withVerb(p, 0, s)
		}
		return append(only(true, 0, s), only(s.last() == "together", 1, as(kFiller, s))...)
	case kPrep:
		return l.fitPreposition(p, s)
	case kBound:
		return only(l.boundFollows(p, s) && !(before.is(kDet) && before.sense == "the"), -2, s)
	case kDegree:
		if relation, ok := l.starts(s.to, kRelation); ok && l.word(s.to) != "left" {
			// "immediately preceded" is "was immediately before".
			if verbal := l.withVerb(p, 0, l.symbol(kRelation, relation.sense, s.to, relation.length)); len(verbal) > 1 {
				return []candidate{choice(-1, l.symbol(kVerb, "", s.from, 0), s)}
			}
		}
		if before.is(kNot) && s.sense == "next" && !l.has(s.to, kRelation, kBetween, kMutual) && (s.to == len(l.words) || !l.tokens[s.to].IsWord() || l.word(s.to) == "so") {
			return only(true, -1, s)
		}
		return only(l.has(s.to, kRelation, kBetween, kDegree) && l.word(s.to) != "from" && l.word(s.to) != "of" || l.has(s.to, kMutual) && s.sense == "next", -1, s)
	case kFactor:
		if q, n := l.quantityAt(s.to); s.sense == "1/2" && n > 0 && q.Value == 12 && l.word(s.to+n-1) == "dozen" {
			return l.halfDozen(p)
		}
		if s.sense == "%" && l.counts("percent") {
			return nil
		}
		return only(l.has(s.to, kRelation, kDet) || l.matchAt(s.to).Length > 0 || slices.Contains([]string{"as", "of", "that", "what"}, l.word(s.to)), 0, s)
	case kCount:
		if s.last() == "no" && l.tokens[s.from].IsCapitalized() && l.matchAt(s.to).Length > 0 && l.words[s.to][0] <= '9' && (s.from > 0 || !l.isOpen(s.to+1) || l.usuallyVerb(s.to+1)) {
			// "No 4"
			return only(true, 0, as(kFiller, s))
		}
		if s.last() == "neither" && l.echoesAt(p, s.to) {
			return nil
		}
		if s.sense == "others" {
			return only(before.is(kRelation), -1, s)
		}
		floating := s.sense == "all" && (before.is(kVerb) || before.is(kMention, kNoun, kPoss, kClose, kPronoun) || l.listFollows(s))
		if floating && !before.is(kMention, kNoun, kPoss, kClose, kPronoun, kVerb) && l.couldBeFinite(s.to) && l.usuallyVerb(s.to) {
			floating = false
		}
		return append(only(!floating, 0, s), only(floating, 0, as(kFiller, s))...)
	case kMarker:
		if s.sense == "neither" && l.echoesAt(p, s.to) {
			return nil
		}
		answered := slices.Contains(l.words[s.to:], "or") || slices.Contains(l.words[s.to:], "nor")
		if alone := l.usuallyVerb(s.to) && !before.is(kMention, kNoun, kPoss, kClose, kPronoun, kVerb, kRel); alone && (s.sense == "both" || !answered) {
			// "Both were late", "neither is 30"
			return only(true, -1, l.symbol(kCount, map[string]string{"both": "all", "neither": "none"}[s.sense], s.from, 1))
		}
		if s.sense == "neither" && !answered && l.startsNoun(s.to) {
			return only(true, -1, l.symbol(kCount, "none", s.from, 1))
		}
		return only(s.sense == "both" || answered, -1, s)
	case kOnly:
		return l.fitOnly(p, s)
	case kOther:
		return only(contains(p.symbols, kOne), 0, s)
	case kThen:
		if before.is(kComma) && !l.awaitsThen(p) && l.usuallyVerb(s.to) {
			return only(true, -1, l.symbol(kAnd, "and", s.from, 1))
		}
		return only(l.awaitsThen(p), -1, s)
	case kVerb:
		s.verb, s.sense = "be", "auxiliary"
		return only(contains(p.symbols, kSum), 0, s)
	case kOtherwise:
		return only(contains(p.symbols, kIf), 0, s)
	case kThere:
		return only(!before.is(kVerb), -1, s)
	case kBreak:
		if s.last() == "as" && contains(p.clause(), kRelation) && s.from+1 == s.to {
			return nil
		}
		if before == nil || before.is(kStop, kBreak, kThen) {
			return only(true, 0, as(kFiller, s))
		}
		return only(contains(p.clause(), kVerb) && (s.last() != "so" || before.is(kComma, kAnd, kCommaAnd) || s.from+1 < s.to), 0, s)
	case kNot:
		if (s.last() == "than" || s.last() == "of") && before.is(kMention, kNoun, kPoss) {
			// "the cat rather than the dog"
			return []candidate{choice(0, l.symbol(kBut, "but", s.from, 0), s)}
		}
		if s.last() == "never" && l.couldBeFinite(s.to) && !before.is(kVerb) {
			group := l.verbGroup(kVerb, s.to)
			group.from, group.negated = s.from, !group.negated
			return only(true, 0, l.finishGroup(group))
		}
	case kPoss:
		if len(p.clause()) == 1 && l.has(s.to, kPrep, kDet, kRelation, kNot, kDegree, kBetween, kMarker) && !l.surelyFiniteFollows(s.to) {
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
	case kFiller:
		if s.last() == "even" || s.last() == "then" && before.is(kAnd, kCommaAnd, kComma) && l.hasOrder() && !(l.couldBeFinite(s.to) && l.usuallyVerb(s.to) && slices.ContainsFunc(l.spotsAfter(s.to), l.scaleOptionAt)) {
			return only(s.last() == "even", 1, s)
		}
	case kManner:
		switch s.sense {
		case "sequence":
			return only(contains(p.symbols, kThen), 0, s)
		case "touching":
			return only(contains(p.symbols, kBetween), 0, s)
		case "gap":
			return only(p.back(1).is(kThere) && slices.Contains(l.words[s.to:], "between"), -2, as(kFiller, s))
		case "tally":
			return only(before == nil, -2, s)
		case "topic":
			return only(before == nil, 0, s)
		case "flank":
			return only(slices.ContainsFunc(p.symbols, func(s *symbol) bool { return s.sense == "flanked" }), -3, s)
		}
	case kUnknown:
		if s.last() == "could" && l.has(s.to+1, kNoun) {
			// "could be anyone except Gus"
			return l.plainCandidates(p)
		}
		if verdict, ok := verdictWords[s.last()]; ok && l.listsMistakes() {
			// Where the options are mistakes, "got 4 wrong" has 4, and "got 4 right" has not.
			return only(true, 0, l.symbol(kManner, verdict, s.from, 1))
		}
		if s.last() == "correct" || s.last() == "correctly" {
			return l.plainCandidates(p)
		}
		if s.from+1 == s.to && l.themed(s.last()) && lexicon.Classes(s.last())&^lexicon.Adverb != 0 && !hedges[s.last()] {
			return l.plainCandidates(p)
		}
		if (s.last() == "lies" || s.last() == "lie" || s.last() == "lying") && l.has(s.to, kRelation, kBetween, kDegree, kPrep) {
			if s.last() != "lying" && l.verbless(p) && !l.surelyFiniteFollows(s.to) {
				return l.finite(p, 0)
			}
			return l.plainCandidates(p)
		}
	}
	return []candidate{choice(0, s)}
}

var verdictWords = map[string]string{"wrong": "wrong", "incorrectly": "wrong", "incorrect": "wrong", "right": "flip", "correct": "flip", "correctly": "flip"}

func (s *scene) listsMistakes() bool { return s.inHeading("error") || s.inHeading("mistake") }

// hedges never lose their force, even where the story uses them.
var hedges = lexicon.Set("more less fewer most least same different next false true wrong almost nearly few equal near previous")

// listFollows tells "both Ann and Bob" from "both boys".
func (l *labeller) listFollows(s *symbol) bool {
	return s.last() == "both" && !isPlural(l.word(s.to)) && !isPlural(l.word(s.to+1))
}

func (l *labeller) boundFollows(p *path, s *symbol) bool {
	q, n := l.quantityAt(s.to)
	if n == 0 {
		return l.has(s.to, kFactor) || l.word(s.to) == "as"
	}
	if q.Form != quantity.Cardinal {
		return false
	}
	_, amount := l.amountEnd(s.to)
	counted := q.Unit == "" && l.countsThings(s.to) && (!p.previous().is(kVerb) || p.back(1).is(kThere)) || l.word(s.to+n) == "other"
	return amount || counted || p.previous().is(kMargin) || p.previous().is(kMutual, kRelation) && q.Unit == "" && l.countsThings(s.to) || p.previous().is(kMutual)
}

func (l *labeller) fitOnly(p *path, s *symbol) []candidate {
	before := p.previous()
	if before.is(kDet) && before.sense == "the" {
		return only(true, -1, s)
	}
	opens := before == nil || before.is(kBreak, kStop, kThen, kIf, kRelation)
	return only(opens && (l.has(s.to, kDet) || l.startsNoun(s.to)), -1, s)
}

func (l *labeller) fitDeterminer(p *path, s *symbol) []candidate {
	if day := l.relativeDay(p, s); day != nil {
		return day
	}
	next := s.to
	unit := l.word(next)
	if partsOfDay[unit] {
		unit = "day"
	}
	if q, n := l.quantityAt(next); s.sense == "the" && n == 0 && quantity.UnitOf(unit) != "" && !isPlural(unit) {
		// "the day after" is one day after.
		if relation, ok := l.starts(next+1, kRelation); ok && slices.Contains([]string{"before", "after", "away"}, relation.sense) && l.word(next+1) != "from" && l.word(next+1) != "of" && l.counts(unit) {
			amount := l.symbol(kAmount, "", s.from, 2)
			q.Value, q.Unit = 1, quantity.UnitOf(unit)
			amount.quantity = q
			return only(true, 0, amount)
		}
	}
	if word := l.word(next); s.sense == "a" && (word == "full" || word == "whole") && quantity.UnitOf(l.word(next+1)) != "" && l.differenceAt(next+2) {
		whole := l.symbol(kAmount, "", s.from, 3)
		whole.quantity = quantity.Quantity{Value: 1, Unit: quantity.UnitOf(l.word(next + 1))}
		return only(true, 0, whole)
	}
	_, amount := l.amountEnd(next)
	relation, compares := l.starts(next, kRelation)
	compares = compares && (isComparative(relation.sense) || relation.sense == "next after") || l.has(next, kDegree) && l.has(next+1, kRelation)
	switch {
	case s.sense == "a" && amount, compares && slices.Contains(l.words[next:], "than"):
		return only(true, 0, as(kFiller, s))
	case s.last() == "the" && l.word(next) == "one" && l.words[0] == "of" && p.previous().is(kComma) && l.usuallyVerb(next+1) && contains(p.symbols, kAnd) && slices.Contains(l.words[next:], "other"):
		// "Of Ann and Bob, the one sings and the other dances."
		return only(true, 0, as(kFiller, s))
	case s.last() == "the" && len(p.clause()) == 1 && p.previous().is(kMention) && l.categories[p.previous().match.Options[0].Category].names && l.verbFollowsSubject(next) && l.isSelf(l.matchAt(next).Options[0]):
		// "Alvin the accountant works"
		return only(true, 0, as(kFiller, s))
	case s.last() == "that" && p.previous().is(kRelation) && l.isParticipleAt(next):
		// "heavier than that grown in Foxton"
		return []candidate{choice(-1, l.symbol(kDet, "the", s.from, 0), as(kNoun, s))}
	case s.last() == "the" && p.previous().is(kNoun) && p.back(1).is(kDet, kTrait) && l.verbFollowsSubject(next):
		// "the bus the baker took"
		return []candidate{choice(0, s), choice(1, l.symbol(kRel, "that", s.from, 0), s)}
	case s.sense == "the" || s.sense == "a":
		return only(true, 0, s)
	case s.last() == "that" && p.previous().is(kAnd, kCommaAnd, kBut, kBreak) && slices.ContainsFunc(p.symbols, func(s *symbol) bool { return s.is(kFiller) && s.last() == "that" }):
		// "We know that Ann sang, and that Bob danced."
		return only(true, -1, as(kFiller, s))
	case s.sense == "this":
		return only(l.startsNoun(next) && !l.usuallyVerb(next) && !p.previous().is(kNoun, kMention), 0, s)
	}
	return only(l.startsNoun(next) || l.possessedPlace(&path{symbols: []*symbol{s}, at: next}) != nil, 0, s)
}

func (l *labeller) isParticipleAt(i int) bool {
	form, _ := l.formAt(i)
	return form == pastForm && l.has(i+1, kPrep)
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
	if partsOfDay[unit] {
		unit = "day"
	}
	if sense == "" || article.last() != "the" || quantity.UnitOf(unit) == "" || !l.counts(unit) || l.has(i+2, kRelation) && l.word(i+2) != "from" && l.word(i+2) != "of" {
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

var partsOfDay = lexicon.Set("morning afternoon evening night")

var subjectPronouns = lexicon.Set("he she they i")

func (l *labeller) fitPronoun(p *path, s *symbol) []candidate {
	before := p.previous()
	switch {
	case (s.sense == "former" || s.sense == "latter") && l.matchAt(s.to).Length > 0 && !l.usuallyVerb(s.to):
		// "the former plumber"
		return only(true, 0, l.symbol(kDet, "the", s.from, s.to-s.from))
	case subjectPronouns[s.last()] && l.word(s.to) == "who":
		return []candidate{choice(0, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 1))}
	case s.sense == "remaining":
		return only(before.is(kVerb, kPrep) && contains(p.symbols, kOr, kInnerOr) && !contains(p.symbols, kOne), -1, s)
	case s.last() == "there":
		return only(before.is(kVerb) && before.verb != "be" && contains(p.symbols, kStop, kBreak), -1, s)
	case s.last() == "that" && before.is(kNoun, kMention, kTrait, kPoss):
		return nil
	case subjectPronouns[s.last()] && before.is(kNoun, kMention) && p.back(1) != nil && !l.awaitsThen(p) && !opensWithPlace(p.clause()):
		// "the store she visited"
		return []candidate{choice(0, l.symbol(kRel, "that", s.from, 0), s)}
	case subjectPronouns[s.last()] && before.is(kNoun, kMention, kTrait) && l.awaitsThen(p):
		return []candidate{choice(0, l.symbol(kThen, "", s.from, 0), s)}
	}
	return only(true, 1, s)
}

func opensWithPlace(clause []*symbol) bool {
	i := slices.IndexFunc(clause, func(s *symbol) bool { return s.kind < kFiller })
	if i < 0 || !clause[i].is(kPrep, kRelation, kAmount, kDegree, kBetween) {
		return false
	}
	// "Two days after she saw Rome" has a verb of its own.
	return !contains(clause, kVerb) || contains(clause, kRel) && !contains(subjectOf(clause[slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) })+1:]), kComma) &&
		slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kRel) }) < slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) }) &&
		lastVerb(clause) == clause[slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) })]
}

func (l *labeller) fitRelative(p *path, s *symbol) []candidate {
	before := p.previous()
	clause := slices.DeleteFunc(slices.Clone(p.clause()), func(s *symbol) bool { return s.kind >= kFiller })
	if i := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kPronoun) }); i > 0 && !contains(clause[:i], kMention, kVerb) {
		clause = clause[i:]
	}
	switch {
	case l.word(s.to) == "," && s.sense != "whose" && l.interruptedUntil(s.to) > 0:
		// "the Lees who, having paid $5, are ..." is "the Lees (having paid $5) who are ...".
		return only(true, 0, l.symbol(kOpen, s.sense, s.from, s.to+1-s.from))
	case s.last() == "when" && slices.Contains(l.words[:s.from], "already") && l.hasOrder():
		// "had already begun when the thriller started"
		return only(true, -1, l.symbol(kRelation, "before", s.from, 1))
	case s.last() == "when" && slices.Contains(l.words[:s.from], "still") && l.hasOrder():
		// "was still in port when the Heron sailed"
		return only(true, -1, l.symbol(kRelation, "after", s.from, 1))
	case s.last() == "when" && !before.is(kComma, kMention) && !subjectPronouns[l.word(s.to)] && quantity.UnitOf(before.last()) == "" && !partsOfDay[before.last()] && before.last() != "time" && before.last() != "one":
		return nil
	case s.last() == "where" && len(clause) == 2 && clause[0].is(kVerb) && clause[0].verb == "be":
		// "nor is it where Ann works"
		return []candidate{choice(0, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 0), s)}
	case len(clause) > 2 && clause[0].last() == "it" && clause[1].is(kVerb) && clause[1].verb == "be" && !contains(clause, kCleft) && (!before.is(kComma) || contains(clause, kNot)):
		if contains(p.symbols[:slices.Index(p.symbols, clause[0])], kMention, kTrait) && (s.sense != "who" || len(clause) > 4 || !before.is(kPronoun) && (!before.is(kMention) || !l.isSelf(before.match.Options[0]))) {
			// After another clause, "it" is more likely what that spoke of.
			return only(true, 0, s)
		}
		return only(true, 0, as(kCleft, s))
	case before.is(kNoun, kMention, kTrait, kPoss, kComma, kOpen, kClose, kPronoun, kValue, kCount):
		return only(true, 0, s)
	case before.is(kAnd, kBut, kCommaAnd) && contains(clause, kRel):
		// "who has a cat and who is 30"
		return only(s.sense != "whose", 0, as(kFiller, s))
	case s.last() == "that" || s.last() == "when":
		return nil
	}
	// "whoever has the cat"
	return []candidate{choice(0, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 0), s)}
}

func (l *labeller) fitPreposition(p *path, s *symbol) []candidate {
	if before := p.previous(); s.last() == "of" && before.is(kTrait) && isComparative(before.sense) && l.hasContent(s.to, min(s.to+3, len(l.words))) && slices.Contains(l.words[s.to:], "and") {
		return []candidate{choice(0, as(kAmong, s)), choice(1, s)}
	}
	if s.last() == "as" && !l.verbless(p) && l.word(s.to) == "the" && l.verbFollowsSubject(s.to+1) && !contains(p.clause(), kRelation, kFactor) {
		// "watched as the juggler performed"
		return only(true, 0, l.symbol(kBreak, "and", s.from, 1))
	}
	if s.last() == "of" && p.previous().is(kAnd) && slices.ContainsFunc(p.clause(), func(other *symbol) bool { return other.last() == "of" }) && l.verbless(p) {
		// "the scores of Ann and of Bob"
		return only(true, 0, as(kFiller, s))
	}
	if s.last() == "by" && (contains(p.clause(), kRelation) || p.previous().is(kTrait) && strings.HasPrefix(p.previous().sense, "whose")) {
		if q, n := l.quantityAt(s.to); n > 0 && q.Form == quantity.Cardinal || l.has(s.to, kBound) {
			return []candidate{choice(0, as(kMargin, s)), choice(2, s)}
		}
	}
	s.negated = s.sense == "without"
	if before := p.previous(); slices.Contains([]string{"out", "off", "away", "against"}, s.tokens[0].Word) && before.is(kVerb) && !before.negated && !l.themed(s.tokens[0].Word) {
		// "stayed out of the cave" denies, and "pulled out of the race" may.
		s.negated = before.verb == "stay" || before.verb == "keep"
		s.unsure = !s.negated && (s.last() == "of" || s.last() == "against" || s.last() == "away" && l.word(s.to) == "from")
	}
	if verb := lastVerb(p.clause()); (s.last() == "until" || s.last() == "till") && verb != nil && verb.negated {
		// "not built until 1870" was built in 1870.
		return []candidate{choice(0, l.symbol(kManner, "flip", s.from, 0), s)}
	}
	if p.previous().is(kVerb, kPrep) && p.previous().verb == "wait" {
		return only(true, 0, s)
	}
	if slices.Contains([]string{"since", "until", "till", "within", "past"}, s.last()) || s.last() == "by" && l.timeAt(s.to) {
		// These bound a time, and do not give it.
		if _, n := l.quantityAt(s.to); n > 0 && !l.themed(s.last()) {
			s.unsure = true
		}
	}
	return only(true, 0, s)
}

// subjectOf is the symbols of a clause before its first verb.
func subjectOf(clause []*symbol) []*symbol {
	if i := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) }); i >= 0 {
		return clause[:i]
	}
	return clause
}

func lastVerb(clause []*symbol) *symbol {
	for _, s := range slices.Backward(clause) {
		if s.is(kVerb) {
			return s
		}
	}
	return nil
}

// lastVerbAt is the index of the token at which the clause's last verb starts, or 0.
func lastVerbAt(p *path) int {
	if verb := lastVerb(p.clause()); verb != nil {
		return verb.from
	}
	return 0
}

func (l *labeller) timeAt(i int) bool {
	q, n := l.quantityAt(i)
	return n > 0 && q.Form > quantity.Ordinal
}
