package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// hasContent reports whether some tokens name an option or an entity.
func (l *labeller) hasContent(from, to int) bool {
	for i := from; i < to; i++ {
		match := l.matchAt(i)
		if match.Length > 0 && (match.Way == mention.Whole || match.Way == mention.Valued && l.words[i] != "one" && !l.countsOnly(i) || match.Way > mention.Valued && !l.suspect(i)) {
			return true
		}
		if sexedPlurals.Has(l.words[i]) && l.sexed(l.words[i]) && !l.oneSex() && slices.ContainsFunc(l.spotsAfter(i), func(j int) bool {
			return l.has(j, kTrait, kMutual, kSum) || strings.HasPrefix(l.words[j], "alternate") || l.plainlyHas(j, kRelation)
		}) || l.tieTo(l.words[i]) != nil || l.planTraitAt(i) != nil {
			return true
		}
		if trait, ok := l.starts(i, kTrait); ok && l.traitSuits(trait.sense) && (!isComparative(trait.sense) || l.suitsSome(trait.sense) || l.word(i+1) == "name" || l.word(i+1) == "surname") && !l.isIdleTrait(i, trait) {
			return true
		}
	}
	return false
}

// countsOnly reports whether a number that is also a place is here only a count: "four friends".
func (l *labeller) countsOnly(i int) bool {
	q, _ := l.quantityAt(i)
	return q.Form == 0 && q.Unit == "" && l.words[i][0] > '9' && l.countsThings(i) && !l.describesScale(l.word(i+1)) && !l.tokens[i+1].Hyphenated
}

// isIdleTrait tells "a lovely morning" and "last year" from traits that pick an entity out.
func (l *labeller) isIdleTrait(i int, trait phraseMatch) bool {
	return l.has(i, kNoun) || traits[trait.sense].rule == cPartOfTime && l.word(i-1) != "the" && l.word(i-1) != "a" && l.word(i-1) != "an"
}

// refersBack reports whether some tokens could say something of an entity that
// was named before: "He is older.", "Both women were seen before noon."
func (l *labeller) refersBack(from, to int) bool {
	for i := from; i < to; i++ {
		if trait, ok := l.starts(i, kTrait); ok && (!l.traitSuits(trait.sense) || l.isIdleTrait(i, trait)) && !l.has(i, kRelation) {
			continue
		}
		if l.plainlyHas(i, kMutual, kRelation, kBetween, kTrait) && (slices.ContainsFunc(l.words, func(word string) bool {
			return subjectPronouns.Has(word) || word == "it" || word == "his" || word == "her" || word == "former" || word == "latter" || l.sexed(word)
		}) || l.has(i, kTrait) && traits[l.phrases(i)[0].sense].holds == nil) {
			return true
		}
	}
	return false
}

// agesLater reports whether "next year" at i makes the sentence's ages other than the list's.
func (l *labeller) agesLater(i int) bool {
	return l.words[i] == "next" && l.word(i+1) == "year" && l.hasDimension(quantity.Age) && slices.Contains(l.words, "will")
}

// comparesAt reports whether a comparative that suits some scale stands at i.
func (l *labeller) comparesAt(i int) bool {
	relation, ok := l.starts(i, kRelation)
	return ok && isComparative(relation.sense) && l.suitsSome(relation.sense)
}

// mayMatter reports whether a part that names no option has words of order, place or doubt.
func (l *labeller) mayMatter(span model.Span) bool {
	return slices.ContainsFunc(l.spotsAfter(-1), func(i int) bool {
		if l.tokens[i].Span.Start < span.Start || l.tokens[i].Span.Start >= span.End {
			return false
		}
		if l.has(i, kPrep, kFiller, kNoun) && !l.has(i, kTrait) && !l.comparesAt(i) {
			return l.agesLater(i)
		}
		relation, ok := l.starts(i, kRelation)
		return l.word(i-2) == "and" && l.word(i-1) == "the" && l.isPerson(l.words[i]) && !l.couldBeFinite(i+1) || ok && l.suitsSome(relation.sense) || l.has(i, kDegree, kMutual, kBetween, kUnknown, kFactor)
	})
}

// comparesWithStranger reports whether a part that names no option is like "but later than the owner of the toy store".
// Where the options were guessed, it shows that one was missed.
func (l *labeller) comparesWithStranger(span model.Span) bool {
	return !l.listed && slices.ContainsFunc(l.spotsAfter(0), func(i int) bool {
		return l.words[i] == "than" && l.word(i+1) == "the" && l.comparesAt(i-1) && span.Start <= l.tokens[i].Span.Start && l.tokens[i].Span.Start < span.End
	})
}

const sexedPlurals = wordlist.List("men women boys girls ladies gentlemen nieces nephews brothers sisters sons daughters mothers fathers")

const truthWords = wordlist.List("true false untrue lie lies lied lying wrong incorrect mistaken truth opposite reverse")

// prune leaves out the parts of a sentence that name no option: asides,
// reasons and whole clauses; boldly, anything between commas.
func (l *labeller) prune(boldly bool) (kept []nlp.Token, passed []model.Span) {
	for from := 0; from < len(l.words); {
		to := l.partEnd(from, boldly)
		if l.isIdle(from, to, boldly) {
			passed = append(passed, spanOf(l.tokens[from:to]))
			if l.word(to) == "," && (from == 0 || l.words[from] == ",") && (l.couldBeFinite(to+1) || from == 0) || from == 0 && l.word(to) == ";" {
				to++
			}
		} else if len(passed) == 0 {
			kept = l.tokens[:to:to]
		} else {
			kept = append(kept, l.tokens[from:to]...)
		}
		from = min(to, len(l.words))
	}
	return kept, passed
}

const subordinators = wordlist.List("because although though since when while whereas as so which who whose where but and after before despite")

func (l *labeller) partEnd(from int, boldly bool) int {
	for i := from + 1; i < len(l.words); i++ {
		word := l.words[i]
		switch {
		case l.words[from] == "(":
			if word == ")" {
				return i + 1
			}
		case word == "," && l.word(i+2) == "," && isAuxiliary(l.words[i-1]) && lexicon.Usual(l.words[i+1]) == lexicon.Adverb:
			// "which was, surprisingly, about bells"
			i += 2
		case word == "," || word == ";" || word == "(" || word == "-" || word == "because":
			return i
		case boldly && subordinators.Has(word) && l.words[i-1] != "," && !l.hasContent(i, l.partEnd(i, false)):
			return i
		}
	}
	return len(l.words)
}

func (l *labeller) isIdle(from, to int, boldly bool) bool {
	if from == 0 && to == len(l.words) || l.hasContent(from, to) || l.has(from, kManner, kOther, kOtherwise) || l.rankingAt(from) != nil ||
		slices.ContainsFunc(l.words[from:to], func(word string) bool { return truthWords.Has(word) }) {
		return false
	}
	for i := from; i < to; i++ {
		_, n := l.quantityAt(i)
		if l.has(i, kIf, kManner, kCount, kOne, kOther, kDeny) && !l.has(i, kFiller) && (l.word(i-1) != "of" || l.word(i+1) != ".") || n > 0 && l.measures(l.spots[i].quantity) && l.words[i] != "a" && l.words[i] != "one" ||
			l.has(i, kPronoun) && (l.word(i+1) == "former" || l.word(i+1) == "latter") || l.unlisted(l.tokens[i], i == 0) && !boldly ||
			l.plainlyHas(i, kRelation, kMutual) && !boldly && i+1 < to && l.word(i+1) != "." || !boldly && (l.word(i) == "more" || l.comparesAt(i)) {
			return false
		}
	}
	opener := l.words[from]
	if !l.tokens[from].IsWord() && opener != "(" {
		opener = l.word(from + 1)
	}
	wholeClause := (from == 0 || l.words[from] == ";") && (to == len(l.words) || l.words[to] == ";") && !l.refersBack(from, to)
	return boldly && (from > 0 || l.word(to) != "," || !l.has(to+1, kRel)) || wholeClause || opener == "(" || opener == "because" ||
		from > 0 && (opener == "who" || opener == "which" || opener == "whose") && !l.sexedIn(from, to)
}

func (l *labeller) sexed(word string) bool {
	return isPersonNoun(word) && lexicon.SexOfWord(singular(word)) != lexicon.Unknown && !l.several && len(l.stated)+len(l.hinted) > 0
}

func (l *labeller) sexedIn(from, to int) bool {
	return slices.ContainsFunc(l.words[from:to], func(word string) bool {
		return word == "his" || word == "her" || word == "male" || word == "female" || l.sexed(word)
	})
}
