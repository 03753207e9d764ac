package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
)

func isAuxiliary(word string) bool {
	return beForms[word] || doForms[word] || haveForms[word] || modalForms[word]
}

func isPlural(word string) bool { return pluralNouns[word] || singular(word) != word }

func singular(word string) string {
	if one, ok := map[string]string{"people": "person", "men": "man", "women": "woman"}[word]; ok {
		return one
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

// verbForm is the ending that a verb has.
type verbForm uint8

const (
	notVerb verbForm = iota
	baseForm
	sForm
	pastForm
	ingForm
)

// unchangedPasts are the verbs whose past is spelled as their base.
var unchangedPasts = wordSet("put cost beat hit let set read cut bet bid shut split quit hurt cast spread")

// irregularPasts are the pasts that the dictionary also has as verbs of their own.
var irregularPasts = map[string]string{"saw": "see", "found": "find", "fell": "fall", "felt": "feel", "lay": "lie", "bore": "bear", "left": "leave", "won": "win"}

func formOf(word string) (verbForm, string) {
	if lemma, ok := irregularPasts[word]; ok {
		return pastForm, lemma
	}
	lemma := lexicon.Lemma(word, lexicon.Verb)
	switch {
	case lemma == "" && lexicon.Classes(word) == 0 && strings.HasSuffix(word, "ed") && len(word) > 4:
		return pastForm, word
	case lemma == "":
		return notVerb, ""
	case unchangedPasts[word]:
		return pastForm, lemma
	case lemma == word:
		return baseForm, lemma
	case strings.HasSuffix(word, "ing"):
		return ingForm, lemma
	case strings.HasSuffix(word, "s"):
		return sForm, lemma
	}
	return pastForm, lemma
}

// formAt is the verb form of the token at i. A word written as a name is no verb.
func (l *labeller) formAt(i int) (verbForm, string) {
	if i >= len(l.words) || l.tokens[i].Hyphenated || l.cased && i > 0 && l.tokens[i].IsCapitalized() ||
		i+1 < len(l.words) && l.tokens[i+1].Hyphenated {
		return notVerb, ""
	}
	return formOf(l.words[i])
}

func (l *labeller) couldBeFinite(i int) bool {
	form, _ := l.formAt(i)
	return isAuxiliary(l.word(i)) || form != notVerb && form != ingForm
}

func (l *labeller) usuallyVerb(i int) bool {
	form, _ := l.formAt(i)
	return isAuxiliary(l.word(i)) || form != notVerb && (lexicon.Usual(l.word(i)) == lexicon.Verb || form == pastForm && !unchangedPasts[l.word(i)])
}

func (l *labeller) finiteFollows(i int) bool {
	for ; i < len(l.words) && l.words[i] != ";"; i++ {
		if l.couldBeFinite(i) && (l.isOpen(i) || l.usuallyVerb(i)) {
			return true
		}
	}
	return false
}

// surelyFiniteFollows looks for a verb that no relative clause takes.
func (l *labeller) surelyFiniteFollows(i int) bool {
	for owed := 0; i < len(l.words) && l.words[i] != ";" && l.words[i] != "but"; i++ {
		if l.has(i, kRel) {
			owed++
		} else if l.couldBeFinite(i) && l.usuallyVerb(i) && !isAuxiliary(l.word(i-1)) && l.word(i-1) != "not" && l.word(i-1) != "to" && l.word(i+1) != "of" {
			if owed--; owed < 0 {
				return true
			}
		}
	}
	return false
}

func (l *labeller) isCommonWord(i int) bool {
	return lexicon.Classes(l.words[i]) != 0 && lexicon.UsualKinds(l.words[i])&lexicon.Proper == 0
}

// wordCandidates labels a word outside the vocabulary, which may be a loose mention.
func (l *labeller) wordCandidates(p *path) []candidate {
	i := p.at
	plain, match := l.plainCandidates(p), l.matchAt(i)
	if match.Length == 0 || isAuxiliary(l.words[i]) || match.Way == mention.Valued {
		return plain
	}
	cheapest := slices.MinFunc(plain, func(a, b candidate) int { return a.cost - b.cost }).cost
	if l.suspect(i) {
		for _, c := range plain {
			c.symbols[len(c.symbols)-1].match = match
		}
		return append(plain, l.asMention(p, cheapest+2)...)
	}
	return append(l.asMention(p, cheapest-3), plain...)
}

// suspect reports whether a loose mention is more likely an ordinary word:
// "park" beside a list that has Regal Park.
func (l *labeller) suspect(i int) bool {
	match, token := l.matchAt(i), l.tokens[i]
	option := match.Options[0]
	label := l.matcher.Label(option)
	capitalLabel := len(label) > 0 && label[len(label)-1].IsCapitalized()
	switch {
	case match.Way == mention.Typo:
		return l.themed(token.Word) || i == 0 && l.isCommonWord(i) && !l.couldBeFinite(1)
	case l.cased && capitalLabel && !token.IsCapitalized():
		return l.isCommonWord(i) && (l.spelledOut[option] || l.categories[option.Category].names || l.repeated(token.Word))
	case token.IsCapitalized() && i > 0 && l.cased:
		return false
	}
	return l.repeated(token.Word) || match.Way == mention.Partial && l.spelledOut[option] && l.listed ||
		match.Way == mention.Derived && personNouns[singular(token.Word)] && l.spelledOut[option]
}

// plainCandidates labels a word as a verb, a noun, or a verb that only links, as a preposition does.
func (l *labeller) plainCandidates(p *path) []candidate {
	i, before := p.at, p.previous()
	word := l.words[i]
	if isAuxiliary(word) {
		if before.is(kOr, kInnerOr) && (word == "have" || word == "do" || word == "be") && l.sharesAuxiliary(p, baseForm) || before.is(kPrep) && (word == "be" || word == "have" || word == "being") || word == "being" {
			return only(true, 0, l.verbGroup(kPrep, i))
		}
		if !l.verbless(p) && followsClauseWord(p.clause()) && !before.is(kRelation) && (i+1 == len(l.words) || !l.tokens[i+1].IsWord() || l.has(i+1, kBut, kAnd)) {
			// "than Gil did"
			return only(true, 0, l.symbol(kFiller, "", i, 1))
		}
		return l.finite(p, 0)
	}
	noun := l.symbol(kNoun, "", i, 1)
	form, _ := l.formAt(i)
	switch {
	case !l.tokens[i].IsWord():
		return only(true, 0, as(kFiller, noun))
	case l.mayCarryLogic(i) && form == notVerb:
		return only(true, 0, as(kUnknown, noun))
	case lexicon.Classes(word) == lexicon.Adverb || lexicon.Usual(word) == lexicon.Adverb && !before.is(kDet, kPrep):
		return only(true, 0, as(kFiller, noun))
	}
	noun.unsure = lexicon.Denies(word) && !l.themed(word) && !l.tokens[i].IsCapitalized()
	if l.tokens[i].IsCapitalized() && (l.themed(word) || lexicon.Kinds(word)&lexicon.FirstName != 0) && l.opensContactClause(p, i+1) && !l.tokens[i-1].IsCapitalized() {
		return []candidate{choice(0, l.symbol(kRel, "that", i, 0), noun), choice(1, noun)}
	}
	if form == notVerb || before.is(kDet, kPoss, kCount, kOnly) && !l.standsAlone(p) || before.is(kRel) && before.sense == "whose" {
		return only(true, 0, noun)
	}
	verbCost, nounCost, linkCost := l.verbCosts(p, form)
	candidates := []candidate{choice(nounCost, noun), choice(linkCost, l.verbGroup(kPrep, i))}
	return append(candidates, l.finite(p, verbCost)...)
}

// standsAlone reports whether the last symbol needs no noun after it: "everyone", "Ann's".
func (l *labeller) standsAlone(p *path) bool {
	before := p.previous()
	alone := slices.Contains([]string{"one", "nobody", "everyone", "everybody", "none", "all", "each"}, before.last())
	return before.is(kCount) && alone && (l.usuallyVerb(p.at) || before.last() != "all" && before.last() != "each" && len(before.tokens[0].Word) != 3) ||
		before.is(kPoss) && l.usuallyVerb(p.at) && !l.finiteFollows(p.at+1) && !contains(p.clause(), kVerb)
}

// mayCarryLogic reports whether a word looks like a comparative or a superlative.
func (l *labeller) mayCarryLogic(i int) bool {
	word := l.words[i]
	graded := strings.HasSuffix(word, "er") || strings.HasSuffix(word, "est")
	lemma := lexicon.Lemma(word, lexicon.Adjective)
	return graded && lemma != "" && lemma != word && lexicon.Classes(word)&lexicon.Noun == 0 && !l.themed(word) && !l.tokens[i].IsCapitalized()
}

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
	if first := verb.tokens[0].Word; beForms[first] || haveForms[first] || first == "never" {
		return form == pastForm && (p.previous().is(kOr, kInnerOr) || slices.Contains(l.words[p.at:], "or")) && (verb.sense != "auxiliary" || first == "never")
	}
	return form == baseForm || unchangedPasts[l.words[p.at]]
}

// pastCosts tells a past tense from a participle: "the rocket developed by Acme".
func (l *labeller) pastCosts(p *path, phraseFollows bool) (verb, noun, link int) {
	i, before := p.at, p.previous()
	noun = 3
	if !phraseFollows && (l.isOpen(i+1) && !l.usuallyVerb(i+1) || lexicon.Usual(l.words[i]) == lexicon.Noun) {
		noun = 1
	}
	undescribed := before.is(kNoun) && (p.back(1).is(kDet) || p.back(1).is(kNoun) && p.back(2).is(kDet))
	switch {
	case l.word(i+1) == "by":
		return 3, noun, 0
	case undescribed && (l.verbless(p) == l.finiteFollows(i+1) || !l.verbless(p)):
		return 1, noun, 0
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
	return l.verbless(p) && (isPlural(p.previous().last()) || contains(p.clause(), kAnd, kCommaAnd, kOr, kInnerOr, kCount)) && !l.surelyFiniteFollows(p.at+1) ||
		l.verbless(p) && isPlural(p.previous().last()) && l.usuallyVerb(p.at)
}

// finite labels a verb group. A marker inside it ("was either born ...") is put before it.
func (l *labeller) finite(p *path, cost int) []candidate {
	group := l.verbGroup(kVerb, p.at)
	var symbols []*symbol
	for i := group.from; i < group.to; i++ {
		if l.words[i] == "either" || l.words[i] == "neither" {
			symbols = append(symbols, l.symbol(kMarker, l.words[i], group.from, 0))
		}
	}
	if rest := strings.Join(l.words[group.to:], " "); group.verb == "have" && strings.Contains(rest, " on one side ") && strings.Contains(rest, " on the other") {
		// "has Ann on one side and Bob on the other"
		return []candidate{choice(cost, group, l.symbol(kBetween, "flanked", group.to, 0))}
	}
	candidates := []candidate{choice(cost, append(symbols, group)...)}
	if p.previous().is(kMention, kNoun, kPronoun) && (!l.verbless(p) || opensWithPlace(p.clause())) && !group.negated && followsClauseWord(p.clause()) {
		// "before the baker bought the hat"
		contactCost := 2
		if opensWithPlace(p.clause()) && slices.Contains(l.words[p.at:], ",") {
			contactCost = -1
		}
		candidates = append(candidates, choice(cost+contactCost, l.symbol(kRel, "that", p.at, 0), group))
	}
	return candidates
}

// followsClauseWord reports whether the last relation is one that a whole clause may follow.
func followsClauseWord(clause []*symbol) bool {
	for _, s := range slices.Backward(clause) {
		if s.is(kRelation, kFactor, kAnd, kBut, kCommaAnd, kOr, kInnerOr, kComma) {
			return s.is(kFactor) || s.is(kRelation) && slices.Contains([]string{"before", "after", "than", "as"}, s.last())
		}
	}
	return false
}

// verbGroup takes a verb with its auxiliaries, its "not" and any infinitive
// that it leads to: "has not been given", "is going to eat".
func (l *labeller) verbGroup(k kind, start int) *symbol {
	s := l.symbol(k, "", start, 1)
	l.takeVerb(s, start)
	for i, negated := start+1, false; i < len(l.words); i++ {
		word, last := l.words[i], l.words[s.to-1]
		form, _ := l.formAt(i)
		open := l.isOpen(i) && (l.matchAt(i).Length == 0 || l.suspect(i)) && !l.has(i, kRelation, kTrait, kMutual, kSum, kBetween, kUnknown) && !l.has(i, kFiller)
		auxiliary := s.sense == "auxiliary"
		switch {
		case auxiliary && (word == "not" || word == "never"):
			s.negated, s.to = !s.negated, i+1
			continue
		case word == "not" && l.word(i+1) == "to":
			negated = true
			continue
		case word == "to" && l.infinitiveAt(i+1):
			i++
		case auxiliary && (beForms[word] && word[0] == 'b' || word == "have" || (word == "had" || word == "do") && last != word):
			if l.has(i, kTrait) {
				return l.finishGroup(s)
			}
		case auxiliary && open && (s.verb == "be" && (form == pastForm || form == ingForm || refusals[word] || word == "unable") ||
			s.verb == "have" && form == pastForm && !l.isOpen(i+1) || s.verb != "be" && s.verb != "have" && form != notVerb):
		case auxiliary && (word == "first" || word == "last") && l.isAdverbBeforeVerb(i) && l.matchAt(i).Length == 0:
			continue
		case auxiliary && (l.has(i, kFiller, kMarker) && l.phrases(i)[0].length == 1 && l.tokens[i].IsWord() || word == "all" || lexicon.Classes(word) == lexicon.Adverb && l.isOpen(i)):
			continue
		default:
			return l.finishGroup(s)
		}
		s.negated, negated = s.negated != negated, false
		l.takeVerb(s, i)
	}
	return l.finishGroup(s)
}

func (l *labeller) infinitiveAt(i int) bool {
	form, _ := l.formAt(i)
	word := l.word(i)
	if l.has(i, kRelation) {
		return false
	}
	return word == "be" || word == "have" || word == "do" ||
		(form == baseForm || unchangedPasts[word]) && l.isOpen(i) && l.matchAt(i).Length == 0 && (l.usuallyVerb(i) || l.has(i+1, kDet) || l.matchAt(i+1).Length > 0) || word == "like"
}

// takeVerb makes the word at i the head of a verb group.
func (l *labeller) takeVerb(s *symbol, i int) {
	word := l.words[i]
	_, lemma := formOf(word)
	if lemma == word && identities[strings.TrimSuffix(word, "d")] {
		lemma = strings.TrimSuffix(word, "d")
	}
	s.to, s.sense = i+1, ""
	switch {
	case beForms[word]:
		s.verb, s.sense = "be", "auxiliary"
	case haveForms[word]:
		s.verb, s.sense = "have", "auxiliary"
	case doForms[word] || modalForms[word]:
		s.verb, s.sense = "do", "auxiliary"
	default:
		if s.verb = lemma; lemma == "" {
			s.verb = word
		}
		particle, phrasal := refusalPhrases[s.verb]
		if (refusals[s.verb] || phrasal && particle == l.word(i+1)) && !l.themed(word) {
			s.negated, s.sense = !s.negated, "refusal"
		}
	}
}

func (l *labeller) finishGroup(s *symbol) *symbol {
	s.tokens = l.tokens[s.from:s.to]
	// "are not both" denies the whole.
	i := slices.Index(l.words[s.from:s.to], "not")
	s.wide = i >= 0 && (l.word(s.from+i+1) == "both" || l.word(s.from+i+1) == "all")
	return s
}
