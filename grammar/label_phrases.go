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
		return l.withVerb(p, 0, s)
	case kSum:
		if before.is(kPoss) && s.last() == "total" {
			return only(true, 0, as(kNoun, s))
		}
		if s.last() == "together" && before.is(kVerb) && (before.verb == "sit" || before.verb == "stand") && l.suitsSome("opposite") {
			return only(true, 0, l.symbol(kMutual, "adjacent", s.from, 1))
		}
		if s.last() == "them" && contains(p.clause(), kCount, kAmount) {
			return nil
		}
		if !l.hasAmounts() {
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
		if before.is(kNot) && s.sense == "next" && !l.has(s.to, kRelation, kBetween, kMutual) && (s.to == len(l.words) || !l.tokens[s.to].IsWord() || l.word(s.to) == "so") {
			return only(true, -1, s)
		}
		return only(l.has(s.to, kRelation, kBetween, kDegree) && l.word(s.to) != "from" && l.word(s.to) != "of" || l.has(s.to, kMutual) && s.sense == "next", -1, s)
	case kFactor:
		return only(l.has(s.to, kRelation, kDet) || l.matchAt(s.to).Length > 0 || slices.Contains([]string{"as", "of", "that", "what"}, l.word(s.to)), 0, s)
	case kCount:
		if s.sense == "others" {
			return only(before.is(kRelation), -1, s)
		}
		floating := s.sense == "all" && (before.is(kVerb) || before.is(kMention, kNoun, kPoss, kClose, kPronoun) || l.listFollows(s))
		if floating && !before.is(kMention, kNoun, kPoss, kClose, kPronoun, kVerb) && l.couldBeFinite(s.to) && l.usuallyVerb(s.to) {
			floating = false
		}
		return append(only(!floating, 0, s), only(floating, 0, as(kFiller, s))...)
	case kMarker:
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
		if s.last() == "never" && l.couldBeFinite(s.to) && !before.is(kVerb) {
			group := l.verbGroup(kVerb, s.to)
			group.from, group.negated = s.from, !group.negated
			return only(true, 0, l.finishGroup(group))
		}
	case kPoss:
		if before.is(kNoun) && p.back(1).is(kDet) && isPersonNoun(before.last()) {
			// "the person's child is named Fred", written for "the person whose child ..."
			return []candidate{choice(0, s), choice(1, l.symbol(kRel, "whose", s.from, 1))}
		}
	case kFiller:
		if s.last() == "even" || s.last() == "then" && before.is(kAnd, kCommaAnd, kComma) && l.hasOrder() {
			return only(s.last() == "even", 1, s)
		}
	case kManner:
		switch s.sense {
		case "sequence":
			return only(contains(p.symbols, kThen), 0, s)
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
			return l.plainCandidates(p)
		}
	}
	return []candidate{choice(0, s)}
}

var verdictWords = map[string]string{"wrong": "wrong", "incorrectly": "wrong", "incorrect": "wrong", "right": "flip", "correct": "flip", "correctly": "flip"}

func (s *scene) listsMistakes() bool { return s.inHeading("error") || s.inHeading("mistake") }

// hedges never lose their force, even where the story uses them.
var hedges = wordSet("more less fewer most least same different next false true wrong almost nearly few equal near previous")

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
	_, amount := l.amountEnd(next)
	relation, compares := l.starts(next, kRelation)
	compares = compares && (isComparative(relation.sense) || relation.sense == "next after") || l.has(next, kDegree) && l.has(next+1, kRelation)
	switch {
	case s.sense == "a" && amount, compares && slices.Contains(l.words[next:], "than"):
		return only(true, 0, as(kFiller, s))
	case s.sense == "the" || s.sense == "a":
		return only(true, 0, s)
	case s.sense == "this":
		return only(l.startsNoun(next) && !l.usuallyVerb(next) && !p.previous().is(kNoun, kMention), 0, s)
	}
	return only(l.startsNoun(next) || l.possessedPlace(&path{symbols: []*symbol{s}, at: next}) != nil, 0, s)
}

var partsOfDay = wordSet("morning afternoon evening night")

var subjectPronouns = wordSet("he she they i")

func (l *labeller) fitPronoun(p *path, s *symbol) []candidate {
	before := p.previous()
	switch {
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
	before, clause := p.previous(), p.clause()
	switch {
	case len(clause) > 2 && clause[0].last() == "it" && clause[1].is(kVerb) && clause[1].verb == "be" && !contains(clause, kCleft) && (!before.is(kComma) || contains(clause, kNot)) && clause[0] == p.symbols[0]:
		return []candidate{choice(0, as(kCleft, s)), choice(1, s)}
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
	if s.last() == "by" && (contains(p.clause(), kRelation) || p.previous().is(kTrait) && strings.HasPrefix(p.previous().sense, "whose")) {
		if q, n := l.quantityAt(s.to); n > 0 && q.Form == quantity.Cardinal || l.has(s.to, kBound) {
			return []candidate{choice(0, as(kMargin, s)), choice(2, s)}
		}
	}
	s.negated = s.sense == "without"
	if before := p.previous(); slices.Contains([]string{"out", "off", "away", "against"}, s.tokens[0].Word) && before.is(kVerb) && !before.negated && !l.themed(s.tokens[0].Word) {
		// "stayed out of the cave" denies, and "pulled out of the race" may.
		s.negated = before.verb == "stay" || before.verb == "keep"
		s.unsure = !s.negated && (s.last() == "of" || s.last() == "against" || s.last() == "away")
	}
	if verb := lastVerb(p.clause()); (s.last() == "until" || s.last() == "till") && verb != nil && verb.negated {
		// "not built until 1870" was built in 1870.
		return []candidate{choice(0, l.symbol(kManner, "flip", s.from, 0), s)}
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

func (l *labeller) timeAt(i int) bool {
	q, n := l.quantityAt(i)
	return n > 0 && q.Form > quantity.Ordinal
}

// withVerb puts in the "is" that a phrase holds if it starts with a verb: "beat" is "is ahead of".
func (l *labeller) withVerb(p *path, cost int, s *symbol) []candidate {
	first := l.word(s.from)
	verbal := haveForms[first] || lexicon.Classes(first)&lexicon.Verb != 0 && !strings.HasSuffix(first, "ing") &&
		(lexicon.Usual(first) == lexicon.Verb || lexicon.Lemma(first, lexicon.Verb) != first && s.kind != kTrait) && first != "left" ||
		strings.HasPrefix(first, "out") && s.kind == kRelation || s.kind == kSum && l.verbless(p) && p.previous() != nil
	if !verbal || p.previous().is(kVerb, kPrep, kDet, kAmount, kPoss) || isComparative(s.sense) && !strings.HasPrefix(first, "out") {
		return only(true, cost, s)
	}
	return []candidate{choice(cost, l.symbol(kVerb, "", s.from, 0), s), choice(cost+1, s)}
}

var particles = wordSet("behind before over")

func (l *labeller) fitRelation(p *path, s *symbol) []candidate {
	before := p.previous()
	_, quantityFollows := l.quantityAt(s.to)
	switch {
	case s.sense == "at most" && s.tokens[0].Word == "by":
		q, _ := l.quantityAt(s.to)
		return only(l.timeAt(s.to) && l.measures(q) && l.matchAt(s.to).Way != mention.Whole || l.timeAt(s.to) && l.matchAt(s.to).Length == 0, -2, s)
	case s.sense != "next before" && strings.Contains(" "+strings.Join(s.words(), " "), " next ") && s.tokens[0].Word == "the" && before == nil, s.sense == "next before" && s.tokens[0].Word == "the" && before == nil:
		// "The next one after Ann" is a subject.
		return []candidate{choice(-1, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 0), s)}
	case s.last() == "yet" || s.tokens[0].Word == "yet":
		return only(before.is(kVerb) && before.negated, -2, s)
	case s.sense == "away":
		return only(before.is(kAmount) && (s.last() != "of" || p.back(1).is(kBound)) || slices.Contains(s.words(), "or") && before.is(kDegree), -1, s)
	case (s.sense == "at least" || s.sense == "at most") && quantityFollows == 0 && s.last() != "than" && !slices.Contains(s.words(), "or"):
		return nil
	case s.sense == "over" && before.is(kVerb) && slices.Contains([]string{"hand", "fork", "turn", "take"}, before.verb):
		return only(true, 0, as(kPrep, s))
	case (s.sense == "over" || s.sense == "under") && quantityFollows == 0:
		if !l.hasDimension(quantity.Floor) {
			return only(true, 0, as(kPrep, s))
		}
	case (s.sense == "at least" || s.sense == "at most") && l.boundFollows(p, s), s.sense == "beyond" && !before.is(kAmount, kDegree) && (s.last() == "past" || !l.suitsSome(s.sense)):
		return nil
	case isComparative(s.sense) && s.last() != "than" && s.last() != "to" && !strings.HasPrefix(s.last(), "out"):
		return l.fitComparative(p, s)
	}
	candidates := l.withVerb(p, 0, s)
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
	const longestGap = 8
	for i := s.to; i < min(len(l.words), s.to+longestGap); i++ {
		if l.words[i] == closing {
			return only(true, 0, l.symbol(kRelation, s.sense, s.from, i+1-s.from))
		}
		if l.matchAt(i).Length > 0 && l.matchAt(i).Way == mention.Whole || l.has(i, kComma, kAnd, kBut, kOr, kNot, kStop, kRel) {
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
	plain := as(kNoun, s)
	owned := before.is(kPoss) || before.is(kRel) && before.sense == "whose" || before.is(kDet) && before.sense == "his"
	switch {
	case s.sense == "even" && s.last() == "even" && !before.is(kDet, kVerb, kOr, kInnerOr), s.sense == "even" && before.is(kVerb) && l.isOpen(s.to):
		return nil
	case before.is(kDet) && before.sense == "a" && l.isOpen(s.to) && l.word(s.to+1) == "of" && traits[s.sense].rule != cParity && traits[s.sense].rule != cPartOfTime:
		// "a top speed of 45"
		return only(true, 0, plain)
	case s.sense == "winner" && (l.inHeading(first) && first != "winner" || before.is(kMention) && before.match.Way == mention.Valued):
		// "24 wins"
		return l.plainCandidates(p)
	case s.sense == "winner" && s.to > s.from+2 && (l.matchAt(s.to-1).Length > 0 || !l.themed(s.last()) && !l.themed("race")):
		return nil
	case slices.Contains([]string{"top", "bottom", "middle", "end"}, s.sense) && l.word(s.to) == "of" && l.matchAt(s.to+1).Length > 0 && s.from+1 == s.to:
		// "the top of Crow Fell"
		return only(true, 0, plain)
	case (first == "best" || first == "most") && before.is(kMention, kNoun) && lastVerb(p.clause()) != nil && slices.Contains([]string{"like", "love", "enjoy"}, lastVerb(p.clause()).verb):
		return only(true, 0, as(kFiller, s))
	case l.word(s.to) == "with" && s.from+1 == s.to && l.usuallyVerb(s.from) && contains(subjectOf(p.clause()), kMention, kRel, kPronoun):
		// "The show ended with poetry" gives an order, but "Ann finished with 30" does not.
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
