package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
)

// remark is some words of the story, with what the tests for idleness keep asking of them.
type remark struct {
	*inquiry
	symbols []*symbol
	stated  []model.Ref
	// named counts those of the cast whom it names, and singled says that they are not simply all of them.
	named   int
	singled bool
}

// isIdle reports whether some words of the story can carry no logic: they set the scene, or only bring in the kinds and the cast.
func (q *inquiry) isIdle(symbols []*symbol) bool {
	symbols = withoutWondering(symbols)
	r := remark{inquiry: q, symbols: symbols, stated: q.statesIn(symbols), named: len(q.namedIn(symbols))}
	r.singled = r.named == 1 || r.named > 0 && r.named < len(q.cast)
	switch {
	case r.named > 0 && len(q.sayings) > 0 && takesSides(symbols), q.day > 0 && q.movesOn(symbols), q.prize && placesPrize(symbols):
		return false
	case r.leavesOpen():
		return true
	case r.tellsHabit(), q.day > 0 && contains(symbols, kDays), contains(symbols, kAlike) && q.comparesCast(symbols):
		return false
	case slices.ContainsFunc(symbols, isFirmVerdict):
		return len(r.stated) == 0 && r.isIdleVerdict()
	case len(r.stated) == 0:
		return !r.mayBeEvidence()
	}
	return !r.singled && r.isIdleState()
}

// isIdleState tells a mention of knights, guilt or the prize from a fact about them.
func (r remark) isIdleState() bool {
	onlyGuilt := r.guilt > 0 && slices.Equal(r.stated, []model.Ref{{Category: r.guilt}})
	onlyPrize := r.prize && !slices.ContainsFunc(r.stated, func(state model.Ref) bool { return state.Category != r.contents })
	switch {
	case onlyGuilt && len(r.sayings) > 0 && !contains(r.symbols, kUnknown, kAlike):
		return !r.limits() && !r.countsCulprits()
	case onlyPrize:
		return !r.limits() && !r.countsPrizes()
	case !r.declares():
		return r.named == 0 && !contains(r.symbols, kUnknown, kBound) && !r.predicates(r.symbols) && !(r.guilt > 0 && r.counts())
	case contains(r.symbols, kIf, kUnknown, kBound):
		return false
	case r.guilt > 0 && r.puzzle.Categories[r.guilt].Name == "role":
		// "a mother and her four daughters"
		return !slices.ContainsFunc(r.symbols, func(s *symbol) bool {
			n := int(s.quantity.Value)
			return s.is(kNot) || n > 1 && n < len(r.cast)-1
		})
	}
	return !r.countsStates(r.symbols)
}

// leavesOpen holds for "any of them may be a spy".
func (r remark) leavesOpen() bool {
	return containsWord(r.symbols, "may might could perhaps possibly possible") && !contains(r.symbols, kNot, kOnly, kBound, kIf)
}

// counts holds for any number but that of the cast.
func (r remark) counts() bool {
	return slices.ContainsFunc(r.symbols, func(s *symbol) bool {
		return s.is(kBound) || countsSome(s) && (s.sense != "" || int(s.quantity.Value) != len(r.cast))
	})
}

// tellsHabit holds for "Ann works with Bob" and "they never work alone".
func (r remark) tellsHabit() bool {
	ofAll := r.named == 0 && contains(r.symbols, kNot, kTally) && !r.counts() && !contains(r.symbols, kNoun)
	return contains(r.symbols, kWith) && (r.singled || ofAll)
}

// limits holds where more is said than that there is one culprit or prize, which is taken anyway.
func (r remark) limits() bool {
	denied := containsBeside(withoutKinds(r.symbols, kFiller, kBe), func(before, s, _ *symbol) bool { return before.is(kNot) && s.is(kState) })
	return denied || slices.ContainsFunc(r.symbols, isLooseBound) || r.named > 0 && contains(r.symbols, kNot, kIf)
}

func (r remark) countsCulprits() bool {
	return slices.ContainsFunc(r.symbols, func(s *symbol) bool {
		n := int(s.quantity.Value)
		return s.is(kTally) && (n > 1 && n != len(r.cast) || len(s.tokens) > 2)
	})
}

// countsPrizes holds for "two hold rings", but not for "the other two are empty".
func (r remark) countsPrizes() bool {
	return containsBeside(r.symbols, func(before, s, _ *symbol) bool {
		plural := s.is(kState) && isPlural(s.last()) && s.last() != r.puzzle.Option(s.match.Options[0]).Label
		return plural || s.quantity.Value > 1 && int(s.quantity.Value) < len(r.cast) && !before.means(kParty, "other")
	})
}

// takesSides reports whether a speaker makes a claim without words of their own: "Bob agreed", "Cy said the same".
func takesSides(symbols []*symbol) bool {
	return containsBeside(symbols, func(before, s, next *symbol) bool {
		return isAmong(root(s.tokens[0].Word), "agree disagree contradict deny echo confirm accuse vouch") && next.last() != "to" ||
			s.is(kAlike) && s.last() != "alike" && root(before.last()) == "say"
	})
}

// movesOn reports whether the story goes on to another day after the first statement.
func (q *inquiry) movesOn(symbols []*symbol) bool {
	if len(symbols) == 0 || len(q.sayings) == 0 || symbols[0].span().Start < q.sayings[0].Tokens[0].Span.Start {
		return false
	}
	words := plainWords(q.tokensOfAll(symbols))
	for i, word := range words[1:] {
		if isAmong(words[i], "next following another") && isAmong(word, "day morning") || word == "later" && singular(words[i]) == "day" {
			return true
		}
	}
	return false
}

// placesPrize reports whether the story puts the prize by a description that names no casket: "not in the largest box".
func placesPrize(symbols []*symbol) bool {
	state := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kState) })
	return state >= 0 && symbolAt(symbols, state+1).is(kBe) && containsBeside(symbols[state:], func(_, s, next *symbol) bool {
		return s.is(kNoun, kUnknown) && s.last() != "right" && next.means(kParty, "any")
	})
}

// mayBeEvidence tells a sentence about a suspect from one that only introduces them, before the
// evidence starts. Evidence can take any form: "Bob cannot drive."
func (r remark) mayBeEvidence() bool {
	if r.guilt == 0 || len(r.sayings) > 0 || !r.singled {
		return false
	}
	return len(r.puzzle.Clues) > 0 || slices.ContainsFunc(r.symbols, func(s *symbol) bool {
		return s.is(kNot, kIf, kOnly) || s.means(kFiller, "always") || s.means(kTally, "none") ||
			s.is(kNoun) && isAmong(root(s.last()), "alibi confess admit catch clear prove certain see help without whenever")
	})
}

// comparesCast tells "they are of the same tribe" from "they look alike".
func (q *inquiry) comparesCast(symbols []*symbol) bool {
	i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kAlike) })
	return q.day == 0 && !q.prize && contains(symbols[:i], kParty, kTally) && symbolAt(symbols, i-1).is(kBe, kNot, kTally) && !symbolAt(symbols, i+1).is(kNoun)
}

// isIdleVerdict tells "Some are honest and some are not" and "truth was rare there" from a fact about truth.
func (r remark) isIdleVerdict() bool {
	exact, verdicts := containsBeside(r.symbols, r.isExact), map[string]bool{}
	for _, clause := range ruleClauses(r.symbols) {
		verdicts[verdictIn(clause)] = true
	}
	timeless := r.day > 0 && !contains(r.symbols, kWhen)
	switch {
	case !predicatesVerdict(r.symbols), len(r.sayings) == 0 && !r.singled && !exact:
		return true
	case r.singled, exact && !(timeless && len(r.rules) > 0):
		return false
	case verdicts["free"] && len(verdicts) == 1:
		return !containsWord(r.symbols, "both")
	case verdicts["true"] && verdicts["false"] && len(r.rules) > 0:
		return r.day > 0 || r.named == 0 && !contains(r.symbols, kIf)
	}
	return timeless || !contains(r.symbols, kSaying, kParty, kTally)
}

// isExact holds for a word that may say how many lie.
func (r remark) isExact(_, s, next *symbol) bool {
	if s.is(kTally) && s.quantity.Value <= 1 && isContentWord(next) && lexicon.Kinds(next.last())&(lexicon.Person|lexicon.Animal) == 0 {
		return false // "one day", "no map"
	}
	return s.is(kBound, kUnknown) && !harmlessInRules.Has(s.last()) || s.means(kVerdict, "mixed") ||
		s.means(kTally, "none") || s.means(kTally, "") && int(s.quantity.Value) != len(r.cast)
}

// predicatesVerdict tells "they all lie" from "to learn the truth" and "the correct door".
func predicatesVerdict(symbols []*symbol) bool {
	return containsBeside(symbols, func(_, s, next *symbol) bool {
		if !s.is(kVerdict) {
			return false
		}
		noun := s.last() == "truth" && (len(s.tokens) == 1 || len(s.tokens) == 2 && s.tokens[0].Word == "the")
		adjective := len(s.tokens) == 1 && lexicon.Classes(s.last())&lexicon.Adjective != 0
		beforeNoun := (isContentWord(next) || next.means(kParty, "any")) && !unkindWords.Has(root(next.last()))
		return !noun && !(adjective && beforeNoun)
	})
}

// declares reports whether a sentence names every option of each category that it names one of, and gives none to anyone.
func (r remark) declares() bool {
	for _, state := range r.stated {
		if slices.ContainsFunc(r.states(state.Category), func(other model.Ref) bool { return !slices.Contains(r.stated, other) }) {
			return false
		}
	}
	toOne := containsBeside(r.symbols, func(before, s, next *symbol) bool {
		return s.means(kParty, "named") && next.is(kBe) && !before.is(kBreak)
	})
	first := slices.IndexFunc(r.symbols, func(s *symbol) bool { return s.is(kState) })
	toOthers := containsSense(r.symbols[first:], kParty, "other") && contains(r.symbols, kTally)
	return !toOne && !toOthers
}

// countsStates reports whether a number, or "not", governs some state.
func (q *inquiry) countsStates(symbols []*symbol) bool {
	governs := false
	for i, s := range symbols {
		switch {
		case s.is(kState) && governs:
			return true
		case s.is(kTally, kNot):
			governs = s.sense != "all" && s.sense != "some" && (int(s.quantity.Value) != len(q.cast) || symbolAt(symbols, i+1).is(kState))
		case s.is(kStop, kComma, kMarker), s.is(kNoun) && lexicon.Classes(s.last())&lexicon.Adjective == 0:
			governs = false
		}
	}
	return false
}

// predicates reports whether a state is said of someone, and not only mentioned as in "to find a knight".
func (q *inquiry) predicates(symbols []*symbol) bool {
	bare := withoutKinds(symbols, kFiller, kMarker)
	for i, s := range bare {
		before, next := symbolAt(bare, i-1), symbolAt(bare, i+1)
		// "The thief is one of them", "The ring is in a box"
		subject := next.is(kBe) && q.guilt+q.contents > 0
		if s.is(kState) && (subject || before.is(kBe, kNot, kTally, kThere, kOnly)) {
			return true
		}
	}
	return false
}
