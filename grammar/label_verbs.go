package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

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
const unchangedPasts = wordlist.List("put cost beat hit let set read cut bet bid shut split quit hurt cast spread")

// feelings are had about what is so.
const feelings = wordlist.List("glad happy pleased relieved lucky sorry sad proud delighted disappointed")

// simplePasts are pasts that are never participles or nouns.
const simplePasts = wordlist.List("went came took gave ran began wore drove ate drank flew grew threw rode chose wrote sang swam knew drew became forgot")

// irregularPasts are the pasts that the dictionary also has as verbs of their own.
var irregularPasts = map[string]string{"saw": "see", "found": "find", "fell": "fall", "felt": "feel", "lay": "lie", "bore": "bear", "left": "leave", "won": "win"}

func findForm(word string) (verbForm, string) {
	if lemma, ok := irregularPasts[word]; ok {
		return pastForm, lemma
	}
	lemma := lexicon.Lemma(word, lexicon.Verb)
	switch {
	case lemma == "" && lexicon.Classes(word) == 0 && strings.HasSuffix(word, "ed") && len(word) > 4:
		return pastForm, word
	case lemma == "":
		return notVerb, ""
	case unchangedPasts.Has(word):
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
	x := l.lexeme(i)
	return x.form, x.verb
}

func (l *labeller) couldBeFinite(i int) bool {
	form, _ := l.formAt(i)
	return isAuxiliary(l.word(i)) || form != notVerb && form != ingForm
}

func (l *labeller) usuallyVerb(i int) bool {
	form, _ := l.formAt(i)
	return isAuxiliary(l.word(i)) || form != notVerb && (lexicon.Usual(l.word(i)) == lexicon.Verb || form == pastForm && !unchangedPasts.Has(l.word(i)))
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
	for owed := 0; i < len(l.words) && l.words[i] != ";" && l.words[i] != "but" && (l.words[i] != "than" || !isAuxiliary(l.lastWord())); i++ {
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

// finite labels a verb group. A marker inside it ("was either born ...") is put before it.
func (l *labeller) finite(p *path, cost int) []candidate {
	group := l.verbGroup(kVerb, p.at)
	var symbols []*symbol
	for i := group.from; i < group.to; i++ {
		if l.words[i] == "either" || l.words[i] == "neither" {
			symbols = append(symbols, l.symbol(kMarker, l.words[i], group.from, 0))
		}
	}
	if group.verb == "have" && flanks(l.words[group.to:]) {
		// "has Ann on one side and Bob on the other"
		return []candidate{choice(cost, group, l.symbol(kBetween, "flanked", group.to, 0))}
	}
	if group.verb == "have" && possessedPlaces[l.lastWord()] == "beside" && slices.ContainsFunc(l.spotsAfter(group.to), l.asNeighborAt) && l.suitsSome("beside") {
		// "has the baker as a neighbor"
		return []candidate{choice(cost, append(symbols, group, l.symbol(kRelation, "beside", group.to, 0))...)}
	}
	if end := l.lastWord(); group.verb == "be" && (end == "combined" || end == "together" && slices.Contains(l.words, "added")) {
		// "is Ann's and Bob's added together", "is the ages of Ann and Bob combined"
		if owner := l.matchAt(group.to).Length; owner > 0 && l.word(group.to+owner) == "'s" {
			return []candidate{choice(cost, group, l.symbol(kSum, "", group.to, 0))}
		} else if l.word(group.to) == "the" && isPlural(l.word(group.to+1)) && l.word(group.to+2) == "of" {
			return []candidate{choice(cost, group, l.symbol(kSum, "", group.to, 3))}
		}
	}
	candidates := l.only(true, cost, group)
	if symbols != nil {
		candidates[0].symbols = append(symbols, group)
	}
	if p.previous().is(kMention, kNoun, kPronoun) && (!l.verbless(p) || opensWithPlace(p.clause())) && !group.negated && followsClauseWord(p.clause()) {
		// "before the baker bought the hat"
		contactCost := 1
		if opensWithPlace(p.clause()) && slices.Contains(l.words[p.at:], ",") {
			contactCost = -1
		}
		candidates = append(candidates, choice(cost+contactCost, l.symbol(kRel, "that", p.at, 0), group))
	}
	return candidates
}

func (l *labeller) asNeighborAt(i int) bool {
	phrase, ok := l.starts(i, kManner)
	return ok && phrase.sense == "as neighbor"
}

func flanks(words []string) bool {
	if !slices.Contains(words, "side") {
		return false
	}
	text := strings.Join(words, " ")
	return strings.Contains(text, " on one side ") && strings.Contains(text, " on the other")
}

// followsClauseWord reports whether the last relation is one that a whole clause may follow.
func followsClauseWord(clause []*symbol) bool {
	for _, s := range slices.Backward(clause) {
		if s.is(kRelation, kFactor, kAnd, kBut, kCommaAnd, kOr, kInnerOr, kComma) {
			return s.is(kFactor) || s.is(kRelation) && slices.Contains([]string{"before", "after", "than", "as", "when", "time", "day"}, s.last())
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
		case word == "not" && (l.word(i+1) == "only" || l.word(i+1) == "merely"), l.changeAt(&path{symbols: []*symbol{s}, at: i}) != nil, l.orderingVerbAt(i) != nil:
			return l.finishGroup(s)
		case auxiliary && (word == "not" || word == "never"):
			s.negated, s.to = !s.negated, i+1
			continue
		case word == "not" && l.word(i+1) == "to":
			negated = true
			continue
		case word == "to" && l.infinitiveAt(i+1):
			i++
		case auxiliary && (beForms.Has(word) && word[0] == 'b' || word == "have" || word == "had" || word == "do" && last != word):
			if l.has(i, kTrait) {
				return l.finishGroup(s)
			}
		case auxiliary && s.verb == "be" && !s.negated && feelings.Has(word) && (l.word(i+1) == "to" || l.word(i+1) == "not" && l.word(i+2) == "to"):
			// "is glad not to be fourth"
			continue
		case auxiliary && s.verb == "do" && word == "like":
		case auxiliary && open && (s.verb == "be" && (form == pastForm || form == ingForm || refusals.Has(word) || word == "unable") ||
			s.verb == "have" && form == pastForm && !l.isOpen(i+1) || s.verb != "be" && s.verb != "have" && form != notVerb && (form != pastForm || s.negated || unchangedPasts.Has(word) || word == "lay")):
		case auxiliary && (word == "first" || word == "last") && l.isAdverbBeforeVerb(i) && l.matchAt(i).Length == 0:
			continue
		case auxiliary && (l.has(i, kFiller, kMarker) && l.phrases(i)[0].length == 1 && l.tokens[i].IsWord() || word == "all" || word == "twice" && l.isPastAt(i+1) || lexicon.Classes(word) == lexicon.Adverb && l.isOpen(i)):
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
		(form == baseForm || unchangedPasts.Has(word)) && l.isOpen(i) && l.matchAt(i).Length == 0 && (l.usuallyVerb(i) || l.has(i+1, kDet) || l.matchAt(i+1).Length > 0) || word == "like"
}

// takeVerb makes the word at i the head of a verb group.
func (l *labeller) takeVerb(s *symbol, i int) {
	word := l.words[i]
	lemma, auxiliary := l.lexeme(i).verb, l.lexeme(i).auxiliary
	if lemma == word && identities.Has(strings.TrimSuffix(word, "d")) {
		lemma = strings.TrimSuffix(word, "d")
	}
	s.to, s.sense = i+1, ""
	switch {
	case auxiliary && beForms.Has(word):
		s.verb, s.sense = "be", "auxiliary"
	case auxiliary && haveForms.Has(word) || word == "having":
		s.verb, s.sense = "have", "auxiliary"
	case auxiliary:
		s.verb, s.sense = "do", "auxiliary"
	default:
		if s.verb = lemma; lemma == "" {
			s.verb = word
		}
		s.unsure = partings[s.verb+" "+l.word(i+1)] && !l.themed(word)
		s.negated = s.negated != (s.verb == "want" && l.isDisappointed(i))
		particle, phrasal := refusalPhrases[s.verb]
		spared := (s.verb == "escape" || s.verb == "spare" && beForms.Has(l.word(i-1))) && (l.has(i+1, kDet) || l.matchAt(i+1).Length > 0)
		if (refusals.Has(s.verb) || spared || phrasal && particle == l.word(i+1)) && !l.themed(word) {
			s.negated, s.sense = !s.negated, "refusal"
		}
	}
}

// isDisappointed reports whether a sentence ends, after i, like "but he didn't get it".
func (l *labeller) isDisappointed(i int) bool {
	not := i + slices.Index(l.words[i:], "not")
	return not > i && slices.Contains(l.words[i:not], "but") && l.word(not+1) == "get" && slices.Contains([]string{"it", "one", "either", "them"}, l.word(not+2))
}

func (l *labeller) finishGroup(s *symbol) *symbol {
	s.tokens = l.tokens[s.from:s.to]
	if i := s.from; (l.word(i) == "can" || l.word(i) == "could") && l.word(i+1) == "not" && (l.word(i+2) == "wait" || l.word(i+2) == "resist" || l.word(i+2) == "get" && l.word(i+3) == "enough") || s.negated && s.verb == "stop" && strings.HasSuffix(l.word(s.to), "ing") {
		// Who can't wait for a thing is to have it, and who won't stop barking barks.
		if s.negated = !s.negated; s.verb == "resist" {
			s.verb = "like"
		}
	}
	if s.negated && s.verb == "miss" && (l.word(s.from) == "would" || l.word(s.from-1) == "never") {
		s.negated, s.verb = false, "like"
	}
	// "are not both" denies the whole.
	i := slices.Index(l.words[s.from:s.to], "not")
	s.wide = i >= 0 && (l.word(s.from+i+1) == "both" || l.word(s.from+i+1) == "all")
	return s
}
