package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

func isPlural(word string) bool { return pluralNouns.Has(word) || singular(word) != word }

func singular(word string) string {
	switch word {
	case "people":
		return "person"
	case "men", "women":
		return strings.TrimSuffix(word, "en") + "an"
	}
	if lemma := lexicon.Lemma(word, lexicon.Noun); lemma != "" {
		return lemma
	}
	return word
}

// root is a word's dictionary form, as a verb if it is usually one.
func root(word string) string {
	if lemma := lexicon.Lemma(word, lexicon.Usual(word)); lemma != "" {
		return lemma
	}
	return word
}

func (l *labeller) isCommonWord(i int) bool {
	return lexicon.Classes(l.words[i]) != 0 && lexicon.UsualKinds(l.words[i])&lexicon.Proper == 0
}

// plainCandidates labels a word as a verb, a noun, or a verb that only links, as a preposition does.
func (l *labeller) plainCandidates(p *path) []candidate {
	i, before := p.at, p.previous()
	word := l.words[i]
	if word == "having" && l.isPastAt(i+1) {
		return l.only(true, 0, l.verbGroup(kPrep, i))
	}
	if word == "being" && p.back(1).is(kBreak) && l.beingAt(p.back(1).to) == i {
		return l.finite(p, 0)
	}
	if (word == "save" || word == "bar") && len(p.clause()) < 4 && contains(p.clause(), kCount) && !before.is(kDet) && (l.matchAt(i+1).Length > 0 || l.has(i+1, kDet)) && l.surelyFiniteFollows(i+1) {
		return l.only(true, 0, l.symbol(kExcept, "", i, 1))
	}
	if l.lexeme(i).auxiliary {
		if before.is(kOr, kInnerOr) && (word == "have" || word == "do" || word == "be") && l.sharesAuxiliary(p, baseForm) || before.is(kPrep) && (word == "be" || word == "have" || word == "being") || word == "being" {
			return l.only(true, 0, l.verbGroup(kPrep, i))
		}
		if !l.verbless(p) && followsClauseWord(p.clause()) && !before.is(kRelation) && (i+1 == len(l.words) || !l.tokens[i+1].IsWord() || l.has(i+1, kBut, kAnd)) {
			// "than Gil did"
			return l.only(true, 0, l.symbol(kFiller, "", i, 1))
		}
		return l.finite(p, 0)
	}
	if word == "used" && l.word(i+1) == "to" && (slices.Contains(l.words, "but") || slices.Contains(l.words, "now")) && (before.is(kPronoun, kRel) || before.is(kMention) && l.isSelf(before.match.Options[0])) {
		// What used to be so may be so no longer.
		return l.only(true, 0, l.symbol(kUnknown, "", i, 2))
	}
	if ordering := l.orderingCandidates(p); ordering != nil {
		return ordering
	}
	noun := l.symbol(kNoun, "", i, 1)
	if word == "what" && before.is(kBetween, kAnd, kSum) && l.finiteFollows(i+1) {
		// "between what Ann paid and what the lamp cost"
		return []candidate{choice(0, l.symbol(kDet, "the", i, 0), noun, l.symbol(kRel, "that", i+1, 0)), choice(1, noun)}
	}
	form, _ := l.formAt(i)
	switch {
	case form == notVerb && (l.word(i-1) == "both" || l.word(i-1) == "all") && before.is(kMention, kNoun) && l.isOpen(i) && l.has(i+1, kPrep) && l.verbless(p) && !l.finiteFollows(i):
		// The dictionary lacks some verbs: "Ann and Bob both carpool with Cy."
		return l.finite(p, 0)
	case !l.tokens[i].IsWord():
		return l.only(true, 0, as(kFiller, noun))
	case l.mayCarryLogic(i) && form == notVerb, l.hidesLogic(i):
		return l.only(true, 0, as(kUnknown, noun))
	case lexicon.Classes(word) == lexicon.Adverb || lexicon.Usual(word) == lexicon.Adverb && !before.is(kDet, kPrep):
		return l.only(true, 0, as(kFiller, noun))
	}
	noun.unsure = l.mayDeny(p)
	if l.tokens[i].IsCapitalized() && (l.themed(word) || lexicon.Kinds(word)&lexicon.FirstName != 0) && l.opensContactClause(p, i+1) && !l.tokens[i-1].IsCapitalized() {
		return []candidate{choice(0, l.symbol(kRel, "that", i, 0), noun), choice(1, noun)}
	}
	if form == notVerb || before.is(kDet, kPoss, kCount, kOnly) && !l.standsAlone(p) || before.is(kRel) && before.sense == "whose" {
		return l.only(true, 0, noun)
	}
	verbCost, nounCost, linkCost := l.verbCosts(p, form)
	candidates := append(l.scratch.candidates.take(4)[:0], l.only(true, nounCost, noun)[0], l.only(true, linkCost, l.verbGroup(kPrep, i))[0])
	if before == nil && form == ingForm {
		// "Mending the boots cost more."
		candidates = append(candidates, choice(2, l.symbol(kNoun, "", i, 0), l.verbGroup(kPrep, i)))
	}
	return append(candidates, l.finite(p, verbCost)...)
}

// mayDeny reports whether a noun such as "aversion" could deny what follows it.
func (l *labeller) mayDeny(p *path) bool {
	i, before := p.at, p.previous()
	word := l.words[i]
	if !lexicon.Denies(word) || personNouns.Has(singular(word)) || l.themed(word) || l.tokens[i].IsCapitalized() {
		return false
	}
	return l.has(i+1, kPrep) && !before.is(kPrep) && (l.word(i-1) != "the" || !p.back(1).is(kRelation)) || l.matchAt(i+1).Length > 0 || before.is(kVerb)
}

// standsAlone reports whether the last symbol needs no noun after it: "everyone", "Ann's".
func (l *labeller) standsAlone(p *path) bool {
	before := p.previous()
	alone := slices.Contains([]string{"one", "nobody", "everyone", "everybody", "none", "nothing", "neither", "all", "each"}, before.last())
	if before.is(kCount) && p.back(2).last() == "of" && l.verbless(p) && (p.back(3).is(kTrait) && l.usuallyVerb(p.at) || !l.finiteFollows(p.at+1) && l.has(p.at+1, kPrep, kDet)) {
		// "the tallest of the four stands in ...", "one of the three lives on pizza"
		return true
	}
	return before.is(kCount) && alone && (l.usuallyVerb(p.at) || before.last() != "all" && before.last() != "each" && before.last() != "neither" && len(before.first()) != 3) ||
		before.is(kPoss) && l.verbless(p) && !l.surelyFiniteFollows(p.at+1) && !l.has(p.at+1, kDegree) &&
			(l.usuallyVerb(p.at) && !l.finiteFollows(p.at+1) || l.has(p.at+1, kDet) && l.word(p.at+1) != "that")
}

// mayCarryLogic reports whether a word looks like a comparative or a superlative.
func (l *labeller) mayCarryLogic(i int) bool {
	word := l.words[i]
	graded := strings.HasSuffix(word, "er") || strings.HasSuffix(word, "est")
	if strings.HasSuffix(word, "er") && !slices.Contains(l.words, "than") && l.word(i+1) != "of" && i > 0 && (l.word(i-1) == "the" || l.has(i-1, kTrait)) && lexicon.Classes(strings.TrimSuffix(word, "r"))&lexicon.Noun != 0 {
		// "the gamer"
		return false
	}
	lemma := lexicon.Lemma(word, lexicon.Adjective)
	return graded && lemma != "" && lemma != word && lexicon.Classes(word)&lexicon.Noun == 0 && !l.themed(word) && !l.tokens[i].IsCapitalized()
}

const causatives = wordlist.List("help let watch see hear make")

// verbCosts weighs a word that can be a verb by its neighbours.
func (l *labeller) verbCosts(p *path, form verbForm) (verb, noun, link int) {
	i, before := p.at, p.previous()
	objectFollows := l.has(i+1, kDet, kPronoun, kMarker, kTrait, kDegree, kCount, kBound, kFactor) && !l.has(i+1, kRel) ||
		l.matchAt(i+1).Length > 0 || l.spots[min(i+1, len(l.spots)-1)].quantityLength > 0 && i+1 < len(l.words) || l.word(i+1) == `"`
	placeFollows := l.has(i+1, kPrep, kRelation, kBetween, kMutual) && l.word(i+1) != "of"
	usual := l.usuallyVerb(i)
	if lexicon.Classes(l.words[i])&(lexicon.Noun|lexicon.Adjective) == 0 && form != pastForm && form != ingForm {
		noun = 3
	}
	switch {
	case (form == baseForm || unchangedPasts.Has(l.words[i])) && before.is(kMention) && p.back(1).is(kVerb) && causatives.Has(p.back(1).verb) && l.categories[before.match.Options[0].Category].names:
		// "helped Ann cut her cake"
		return never, 2, 0
	case form == ingForm:
		if objectFollows || placeFollows && !before.is(kVerb, kPrep, kMention) || l.isOpen(i+1) && before.is(kNoun, kPrep) && usual {
			return never, 1, 0
		}
		return never, 0, 1
	case before.is(kPrep):
		if before.last() == "to" && form == baseForm && (usual || objectFollows) {
			return never, 1, 0
		}
		return never, 0, never
	case before == nil, before.is(kBreak, kStop, kIf, kThen, kRelation, kBetween, kExcept, kAmount):
		return never, 0, 2
	case before.is(kVerb) && (simplePasts.Has(l.words[i]) || form == pastForm && before.verb == "do" && p.back(1).is(kRel)):
		// "the one who did came last"
		return 0, never, never
	case before.is(kVerb):
		if form == pastForm && (placeFollows || objectFollows) {
			return never, 1, 0
		}
		return never, 0, 2
	case before.is(kRel, kPronoun, kOne, kOther, kCleft), (l.word(i-1) == "all" || l.word(i-1) == "both") && before.is(kMention, kNoun, kPoss) && (usual || objectFollows):
		return 0, 3, never
	case l.matchAt(i+1).Way == mention.Valued && l.describes(l.words[i], l.matchAt(i+1).Options) && form == baseForm && !before.is(kRel):
		// "plot 4"
		return 3, 0, never
	case (before.is(kOr, kInnerOr) || before.is(kComma) && !contains(p.clause(), kRel) && slices.Contains(l.words[i:], "or")) && l.sharesAuxiliary(p, form) && (usual || objectFollows):
		// "doesn't have the cat or drink tea" denies both.
		return never, 2, 0
	case before.is(kAnd, kBut, kCommaAnd, kOr, kInnerOr, kComma, kNot, kOpen):
		if form == pastForm && before.is(kComma, kOpen, kNot) && (l.word(i+1) == "by" || !l.inAside(p) && placeFollows) {
			return 1, 3, 0
		}
		if usual || objectFollows || form == sForm && placeFollows {
			return 0, 2, 3
		}
		return 2, 0, never
	case form == sForm && before.is(kMention, kValue) && before.match.Way == mention.Valued && before.quantity.Form == 0 && before.quantity.Unit == "" && l.describes(l.words[i], before.match.Options):
		// "6 games"
		return 2, 0, never
	case form == pastForm:
		return l.pastCosts(p, objectFollows || placeFollows)
	case form == baseForm && !l.pluralSubject(p):
		return 3, 0, 4
	case objectFollows:
		return 0, 3, never
	case form == sForm && before.is(kMention) && l.categories[before.match.Options[0].Category].names && (placeFollows || l.isOpen(i+1)) && !p.back(1).is(kDet, kPrep):
		return 0, 2, never
	case placeFollows && l.verbless(p) && !l.surelyFiniteFollows(i+1):
		return 0, 2, never
	case usual && (placeFollows || l.isOpen(i+1) && !l.usuallyVerb(i+1)):
		return 0, noun + 1, never
	}
	return 1, noun, never
}

// sharesAuxiliary reports whether a verb of this form could go with the "doesn't" or "wasn't" before it.
func (l *labeller) sharesAuxiliary(p *path, form verbForm) bool {
	verb := lastVerb(p.clause())
	if verb == nil || !verb.negated || len(verb.tokens) == 0 {
		return false
	}
	if first := verb.first(); beForms.Has(first) || haveForms.Has(first) || first == "never" {
		return form == pastForm && (p.previous().is(kOr, kInnerOr) || slices.Contains(l.words[p.at:], "or")) && (verb.sense != "auxiliary" || first == "never")
	}
	return form == baseForm || unchangedPasts.Has(l.words[p.at])
}

// pastCosts tells a past tense from a participle: "the rocket developed by Acme".
func (l *labeller) pastCosts(p *path, phraseFollows bool) (verb, noun, link int) {
	i, before := p.at, p.previous()
	if simplePasts.Has(l.words[i]) && (l.verbless(p) || !followsClauseWord(p.clause())) && !slices.ContainsFunc(p.clause(), func(s *symbol) bool { return s.last() == "time" }) {
		return 0, never, never
	}
	noun = 3
	if !phraseFollows && (l.isOpen(i+1) && !l.usuallyVerb(i+1) || lexicon.Usual(l.words[i]) == lexicon.Noun) {
		noun = 1
	}
	if before.is(kMention) && l.categories[before.match.Options[0].Category].names && (phraseFollows || p.back(1).is(kRelation) && lexicon.Usual(l.words[i]) != lexicon.Noun) {
		noun = never
	}
	undescribed := before.is(kNoun) && (p.back(1).is(kDet) || p.back(1).is(kNoun) && p.back(2).is(kDet))
	switch {
	case l.word(i+1) == "by":
		return 3, noun, 0
	case undescribed && p.back(2).is(kPrep) && slices.ContainsFunc(p.symbols, func(s *symbol) bool { return s.is(kPrep) && s.last() == l.words[i] }):
		// "Ann sat with the man fined for this, and Bob with the man fined for that."
		return 2, noun, 0
	case undescribed && (l.verbless(p) == l.finiteFollows(i+1) || !l.verbless(p)):
		return 1, noun, 0
	}
	if l.has(i+1, kDet) {
		// A participle seldom has an object.
		return 0, noun, 3
	}
	return 0, noun, 2
}

// verbless reports whether the clause still lacks its main verb.
func (l *labeller) verbless(p *path) bool {
	owed := 1
	for _, s := range p.clause() {
		switch {
		case s.is(kRel, kOne, kOther):
			owed = max(owed, 0) + 1
		case s.is(kVerb):
			owed--
		}
	}
	return owed > 0
}

func (l *labeller) inAside(p *path) bool { return contains(p.clause(), kRel, kVerb) }

func (l *labeller) pluralSubject(p *path) bool {
	if first := (&path{symbols: p.clause()}); len(first.symbols) > 0 && first.symbols[0].is(kVerb) && first.symbols[0].verb == "do" && lastVerb(first.symbols) == first.symbols[0] {
		// "nor does her bag weigh"
		return true
	}
	if before := p.previous(); before.is(kMention) && p.back(1).is(kDet) && strings.HasSuffix(before.last(), "s") && before.tokens[0].IsCapitalized() && l.verbless(p) && l.usuallyVerb(p.at) {
		// "the Feldmans buy"
		return true
	}
	return l.verbless(p) && (isPlural(p.previous().last()) || contains(p.clause(), kAnd, kCommaAnd, kOr, kInnerOr, kCount)) && !l.surelyFiniteFollows(p.at+1) ||
		l.verbless(p) && isPlural(p.previous().last()) && l.usuallyVerb(p.at)
}
