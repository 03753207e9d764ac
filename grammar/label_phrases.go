package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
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
			if fitting := l.fit(p, l.phraseSymbol(p, phrase)); len(candidates) == 0 {
				candidates = fitting
			} else {
				candidates = append(candidates, fitting...)
			}
			candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.cost >= never })
		}
	}
	switch {
	case len(candidates) > 0 || len(phrases) == 0:
	case quantityLength > 0:
		return l.numberCandidates(p)
	case !slices.ContainsFunc(phrases, func(phrase phraseMatch) bool { return phrase.kind != kDegree }) && phrases[0].length == 1:
		// "went straight for the cider"
		return l.only(true, 0, l.symbol(kFiller, "", p.at, 1))
	case !l.isOpen(p.at) && l.matchAt(p.at).Length == 0 && !isAuxiliary(l.word(p.at)):
		return l.only(true, 0, l.symbol(kUnknown, "", p.at, 1))
	}
	return candidates
}

func (l *labeller) phraseSymbol(p *path, phrase phraseMatch) *symbol {
	s := l.symbol(phrase.kind, phrase.sense, p.at, phrase.length)
	s.number = phrase.number
	return s
}

func (l *labeller) only(fits bool, cost int, s *symbol) []candidate {
	if !fits {
		return nil
	}
	symbols := append(l.scratch.runs.take(1)[:0], s)
	return append(l.scratch.candidates.take(2)[:0], candidate{cost, symbols})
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
	if s.is(kNoun) && s.first() == "last" && s.to == s.from+2 && before.is(kDet) && before.sense == "the" && !strings.HasPrefix(s.last(), "name") && l.traitSuits("last") {
		// "on the last night" is not "last night".
		return nil
	}
	if s.is(kNoun) && l.agesLater(s.from) {
		return l.only(true, 0, as(kUnknown, s))
	}
	if s.is(kNoun) && strings.HasSuffix(s.last(), "self") {
		return l.fitReflexive(p, s)
	}
	if s.last() == "that" && s.from+1 == s.to && before.is(kStop) && slices.Contains(l.words[:s.from-1], "that") && !l.usuallyVerb(s.to) {
		// "I was told that ...; that ..."
		return l.only(true, 0, as(kFiller, s))
	}
	if s.last() == "another" && s.is(kDet) && l.usuallyVerb(s.to) && l.matchAt(s.to).Length == 0 && before.is(kAnd, kCommaAnd, kComma, kBreak, kStop) {
		// "One woman is 30, and another has the cat."
		return l.only(true, 0, as(kUnknown, s))
	}
	if found := l.factiveThat(p, s); found != nil {
		return l.only(s.is(kRel), -1, found)
	}
	if needsPlan(s.sense) {
		return l.only(l.plan != nil, -2, s)
	}
	switch s.kind {
	case kDet:
		if s.sense == "titles" {
			return l.fitTitles(s)
		}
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
		return l.fitBetween(p, s)
	case kSum:
		return l.fitSum(p, s)
	case kPrep:
		return l.fitPreposition(p, s)
	case kBound:
		return l.only(l.boundFollows(p, s) && !(before.is(kDet) && before.sense == "the"), -2, s)
	case kDegree:
		return l.fitDegree(p, s)
	case kFactor:
		return l.fitFactor(p, s)
	case kCount:
		return l.fitCount(p, s)
	case kMarker:
		return l.fitMarker(p, s)
	case kOnly:
		return l.fitOnly(p, s)
	case kOther:
		return l.only(contains(p.symbols, kOne), 0, s)
	case kThen:
		return l.fitThen(p, s)
	case kVerb:
		s.verb, s.sense = "be", "auxiliary"
		return l.only(contains(p.symbols, kSum), 0, s)
	case kOtherwise:
		return l.only(before == nil || contains(p.symbols, kIf), 0, s)
	case kThere:
		return l.only(!before.is(kVerb), -1, s)
	case kBreak:
		return l.fitBreak(p, s)
	case kNot:
		return l.fitNot(p, s)
	case kPoss:
		return l.fitPossessive(p, s)
	case kFiller:
		return l.fitFiller(p, s)
	case kManner:
		return l.fitManner(p, s)
	case kUnknown:
		return l.fitUnknown(p, s)
	}
	return []candidate{choice(0, s)}
}

func (l *labeller) fitNot(p *path, s *symbol) []candidate {
	before := p.previous()
	if (s.last() == "than" || s.last() == "of") && before.is(kMention, kNoun, kPoss) {
		// "the cat rather than the dog"
		return []candidate{choice(0, l.symbol(kBut, "but", s.from, 0), s)}
	}
	if verb := lastVerb(p.clause()); s.last() == "but" && verb != nil && verb.negated && before.is(kPrep) {
		// "won't play with anything but the mouse"
		return l.only(true, 0, l.symbol(kManner, "flip", s.from, s.to-s.from))
	}
	if match := l.matchAt(s.to); s.last() == "never" && match.Length > 0 && match.Way == mention.Whole && l.couldBeFinite(s.to) && !before.is(kVerb) {
		// The verb is part of an option: "never rattles chains".
		does := l.symbol(kVerb, "auxiliary", s.from, 1)
		does.verb, does.negated = "be", true
		return l.only(true, 0, does)
	}
	if s.last() == "never" && l.couldBeFinite(s.to) && !before.is(kVerb) {
		group := l.verbGroup(kVerb, s.to)
		group.from, group.negated = s.from, !group.negated
		return l.only(true, 0, l.finishGroup(group))
	}
	return l.only(true, 0, s)
}

func (l *labeller) fitFiller(p *path, s *symbol) []candidate {
	before := p.previous()
	if s.last() == "only" && before.is(kDet) && before.sense == "the" || s.last() == "either" && before.last() == "than" {
		return nil
	}
	if s.last() == "too" && lexicon.Classes(l.word(s.to))&(lexicon.Adjective|lexicon.Adverb) != 0 && l.matchAt(s.to).Length == 0 && !isAmong(l.word(s.to-2), "only all none") {
		if excess := l.excess(p, s); excess != nil {
			return excess
		}
	}
	if bound, ok := l.starts(s.from, kBound); ok && bound.length == 1 && s.to == s.from+1 && len(p.clause()) == 0 && l.boundFollows(p, s) {
		// "Only one ..." loses its meaning without its first word.
		return nil
	}
	if s.last() == "row" && (l.plan == nil || !contains(p.clause(), kBetween)) {
		return nil
	}
	if first := s.first(); (first == "every" || first == "each") && (l.matchAt(s.from+1).Length > 0 || l.inHeading(s.last())) {
		return nil
	}
	if s.last() == "even" || s.last() == "then" && before.is(kAnd, kCommaAnd, kComma) && l.hasOrder() && !(l.couldBeFinite(s.to) && l.usuallyVerb(s.to) && slices.ContainsFunc(l.spotsAfter(s.to), l.scaleOptionAt)) {
		return l.only(s.last() == "even", 1, s)
	}
	return l.only(true, 0, s)
}

func (l *labeller) fitManner(p *path, s *symbol) []candidate {
	before := p.previous()
	switch s.sense {
	case "sequence":
		return l.only(contains(p.symbols, kThen), 0, s)
	case "touching":
		return l.only(contains(p.symbols, kBetween), 0, s)
	case "gap":
		return l.only(p.back(1).is(kThere) && slices.Contains(l.words[s.to:], "between"), -2, as(kFiller, s))
	case "tally":
		return l.only(before == nil, -2, s)
	case "topic":
		return l.only(before == nil, 0, s)
	case "as neighbor":
		return l.only(slices.ContainsFunc(p.symbols, func(s *symbol) bool { return s.sense == "beside" && len(s.tokens) == 0 }), -3, s)
	case "flank":
		return l.only(slices.ContainsFunc(p.symbols, func(s *symbol) bool { return s.sense == "flanked" }), -3, s)
	}
	return l.only(true, 0, s)
}

func (l *labeller) fitUnknown(p *path, s *symbol) []candidate {
	if harmless := l.harmlessHedge(p, s); harmless != nil {
		return harmless
	}
	if before := p.previous(); s.from+1 == s.to && before.is(kDet) && before.sense == "his" && (wishes.Has(s.last()) && !l.hasContent(s.to, len(l.words)) || s.last() == "next" && !l.hasOrder() && !l.hasAmounts()) {
		// "and she got her wish", "saving for their next trip"
		return l.only(true, 0, as(kNoun, s))
	}
	if s.last() == "should" && s.from == 0 && slices.Contains(l.words, ",") {
		return l.only(true, 0, l.symbol(kIf, "if", 0, 1))
	}
	if s.first() == "used" && (l.themed("former") || l.themed("retired") || l.themed("previous")) {
		was := l.symbol(kVerb, "auxiliary", s.from, s.to-s.from)
		was.verb = "be"
		return l.only(true, 0, was)
	}
	if s.last() == "could" && (l.has(s.to+1, kNoun) || isAmong(l.word(s.to+1), "seen heard found spotted")) {
		// "could be anyone except Gus", "could be heard by the gate"
		return l.plainCandidates(p)
	}
	if verdict, ok := verdictWords[s.last()]; ok && l.listsMistakes() {
		// Where the options are mistakes, "got 4 wrong" has 4, and "got 4 right" has not.
		return l.only(true, 0, l.symbol(kManner, verdict, s.from, 1))
	}
	if s.last() == "correct" || s.last() == "correctly" {
		return l.plainCandidates(p)
	}
	if s.from+1 == s.to && l.themed(s.last()) && lexicon.Classes(s.last())&^lexicon.Adverb != 0 && !hedges.Has(s.last()) {
		return l.plainCandidates(p)
	}
	if (s.last() == "lies" || s.last() == "lie" || s.last() == "lying") && (l.has(s.to, kRelation, kBetween, kDegree, kPrep) || l.scaleOptionAt(s.to)) {
		if s.last() != "lying" && l.verbless(p) && !l.surelyFiniteFollows(s.to) {
			return l.finite(p, 0)
		}
		return l.plainCandidates(p)
	}
	return l.only(true, 0, s)
}

const wishes = wordlist.List("wish wishes chance")

var verdictWords = map[string]string{"wrong": "wrong", "incorrectly": "wrong", "incorrect": "wrong", "right": "flip", "correct": "flip", "correctly": "flip"}

func (s *scene) listsMistakes() bool { return s.inHeading("error") || s.inHeading("mistake") }

// hedges never lose their force, even where the story uses them.
const hedges = wordlist.List("more less fewer most least same different next false true wrong almost nearly few equal near previous")

func (l *labeller) fitPreposition(p *path, s *symbol) []candidate {
	if s.sense == "ease" {
		// Who "had no trouble riding the pony" rode it, but "no trouble with slugs" denies.
		form, _ := l.formAt(s.to)
		return l.only(form == ingForm, 0, s)
	}
	if before := p.previous(); s.last() == "of" && before.is(kTrait) && isComparative(before.sense) && l.hasContent(s.to, min(s.to+3, len(l.words))) && slices.Contains(l.words[s.to:], "and") {
		return []candidate{choice(0, as(kAmong, s)), choice(1, s)}
	}
	if i := slices.IndexFunc(p.clause(), func(other *symbol) bool {
		return other.is(kRelation) && len(other.tokens) > 1 && other.last() == s.last()
	}); i >= 0 && p.previous().is(kNot) && p.back(1).is(kBut, kCommaAnd, kComma) {
		// "next to Ann but not to Bob"
		again := *p.clause()[i]
		return []candidate{choice(0, &again, as(kFiller, s))}
	}
	if name := l.matchAt(3); s.from == 0 && s.last() == "in" && l.word(1) == "the" && l.word(2) == "end" && name.Length > 0 && l.categories[name.Options[0].Category].names && l.usuallyVerb(3+name.Length) {
		// "In the end Ann won the vase."
		return l.only(true, 0, l.symbol(kFiller, "", 0, 3))
	}
	if s.last() == "to" && l.prefers(p, s.to) {
		return []candidate{choice(-1, l.symbol(kBut, "but", s.from, 0), as(kNot, s))}
	}
	if s.last() == "of" && s.from == 0 && l.picksFromPair() {
		// "Of Ann and Bob, the former ..." only brings the two in.
		return l.only(true, 0, l.symbol(kManner, "topic", 0, 1))
	}
	if s.last() == ":" && contains(p.symbols, kBound) && contains(p.symbols, kCount) {
		// "Just one is older than Ann: the baker" ties the baker to the one, and not to Ann.
		return l.only(true, 0, as(kUnknown, s))
	}
	if s.last() == "as" && !l.verbless(p) && l.word(s.to) == "the" && l.verbFollowsSubject(s.to+1) && !contains(p.clause(), kRelation, kFactor) {
		// "watched as the juggler performed"
		return l.only(true, 0, l.symbol(kBreak, "and", s.from, 1))
	}
	if s.last() == "of" && p.previous().is(kAnd) && slices.ContainsFunc(p.clause(), func(other *symbol) bool { return other.last() == "of" }) && l.verbless(p) {
		// "the scores of Ann and of Bob"
		return l.only(true, 0, as(kFiller, s))
	}
	if s.last() == "by" && (contains(p.clause(), kRelation) || p.previous().is(kTrait) && strings.HasPrefix(p.previous().sense, "whose")) {
		if q, n := l.quantityAt(s.to); n > 0 && q.Form == quantity.Cardinal || l.has(s.to, kBound) {
			return []candidate{choice(0, as(kMargin, s)), choice(2, s)}
		}
	}
	if s.last() == "on" && l.word(s.to+1) == "way" && l.has(s.to, kDet) && p.previous().is(kNoun, kMention) && !l.verbless(p) && !contains(p.clause(), kRel, kRelation) && !lastVerb(p.clause()).negated {
		// In "passes Bob's house on her way to the bus", the way is the subject's.
		return []candidate{choice(0, l.symbol(kAnd, "and", s.from, 0), l.symbol(kVerb, "", s.from, 0), s), choice(1, s)}
	}
	s.negated = s.sense == "without"
	if before := p.previous(); slices.Contains([]string{"out", "off", "away", "against"}, s.first()) && before.is(kVerb) && !before.negated && !l.themed(s.first()) {
		// "stayed out of the cave" denies, and "pulled out of the race" may.
		s.negated = before.verb == "stay" || before.verb == "keep"
		s.unsure = !s.negated && (s.last() == "of" || s.last() == "against" && slices.Contains([]string{"be", "vote", "go", "turn", "advise"}, before.verb) || s.last() == "away" && l.word(s.to) == "from")
	}
	if verb := lastVerb(p.clause()); (s.last() == "until" || s.last() == "till") && verb != nil && verb.negated {
		// "not built until 1870" was built in 1870.
		return []candidate{choice(0, l.symbol(kManner, "flip", s.from, 0), s)}
	}
	if subject := p.clause(); (s.last() == "until" || s.last() == "till") && len(subject) > 0 && subject[0].is(kCount) && subject[0].sense == "none" {
		// "Nothing came until March" says that something came then.
		return l.only(true, 0, as(kUnknown, s))
	}
	if p.previous().is(kVerb, kPrep) && p.previous().verb == "wait" {
		return l.only(true, 0, s)
	}
	if slices.Contains([]string{"since", "until", "till", "within", "past"}, s.last()) || s.last() == "by" && l.timeAt(s.to) {
		// These bound a time, and do not give it.
		if _, n := l.quantityAt(s.to); n > 0 && !l.themed(s.last()) {
			s.unsure = true
		}
	}
	return l.only(true, 0, s)
}

// picksFromPair reports whether a sentence that opens with "Of Ann and Bob," goes on to "the former" or "the older".
func (l *labeller) picksFromPair() bool {
	comma := slices.Index(l.words, ",")
	return comma > 0 && slices.Contains(l.words[:comma], "and") && !slices.Contains(l.words, "than") && !slices.Contains(l.words, "other") &&
		slices.ContainsFunc(l.spotsAfter(comma), func(i int) bool { return l.word(i-1) == "the" && (l.words[i] == "former" || l.comparesAt(i)) })
}

func (l *labeller) timeAt(i int) bool {
	q, n := l.quantityAt(i)
	return n > 0 && q.Form > quantity.Ordinal
}
