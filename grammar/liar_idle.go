package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// isAside reports whether the words round a fact leave it standing: "The king warned him that ...".
func (q *inquiry) isAside(symbols []*symbol) bool {
	last := symbolAt(symbols, len(symbols)-1)
	governs := last.last() == "that" && slices.ContainsFunc(symbols[max(0, len(symbols)-4):], func(s *symbol) bool {
		return s.is(kNot, kUnknown, kVerdict) || s.means(kTally, "none") || lexicon.Denies(s.last()) || lexicon.Set("suspect rumour rumor hope fear suppose imagine deny")[root(s.last())]
	})
	counts := slices.ContainsFunc(symbols, func(s *symbol) bool {
		return s.is(kTally) && s.sense != "all" && int(s.quantity.Value) < len(q.cast) && symbolAt(symbols, slices.Index(symbols, s)+1).is(kBe)
	})
	governs = governs || last.last() == "that" && len(q.namedIn(symbols)) == 1 && q.vessel == ""
	return len(symbols) == 0 || q.isIdle(symbols) && !isException(symbols) && !governs && !counts && !contains(symbols, kIf, kExcept) && !slices.ContainsFunc(symbols, func(s *symbol) bool { return s.means(kBreak, "or") && !contains(symbols, kState) })
}

// isException reports whether some words take someone out of a count: "but Bob", "but for one", "except one".
func isException(symbols []*symbol) bool {
	but := slices.IndexFunc(symbols, func(s *symbol) bool { return s.last() == "but" })
	return slices.ContainsFunc(symbols, func(s *symbol) bool { return s.means(kUnknown, "all but") }) ||
		but >= 0 && contains(symbols[but:], kParty, kTally) && !contains(symbols[but:], kBe, kNoun, kSays, kVerdict)
}

// isIdle reports whether some words of the story can carry no logic: they set the scene, or only bring in the kinds and the cast.
func (q *inquiry) isIdle(symbols []*symbol) bool {
	symbols = withoutWondering(symbols)
	named := len(q.namedIn(symbols))
	singled := named > 0 && (named < len(q.cast) || named == 1)
	counts := slices.ContainsFunc(symbols, func(s *symbol) bool {
		return s.is(kBound) || s.is(kTally) && s.sense != "all" && (s.sense != "" || int(s.quantity.Value) != len(q.cast))
	})
	open := slices.ContainsFunc(symbols, func(s *symbol) bool { return lexicon.Set("may might could perhaps possibly possible")[s.last()] }) && !contains(symbols, kNot, kOnly, kBound, kIf)
	states := q.statesIn(symbols)
	switch {
	case named > 0 && len(q.sayings) > 0 && takesSides(symbols), q.day > 0 && q.movesOn(symbols), q.prize && placesPrize(symbols):
		return false
	case open:
		return true
	case contains(symbols, kWith) && (singled || named == 0 && contains(symbols, kNot, kTally) && !counts && !contains(symbols, kNoun)), q.day > 0 && contains(symbols, kDays), contains(symbols, kAlike) && q.comparesCast(symbols):
		return false
	case slices.ContainsFunc(symbols, func(s *symbol) bool { return s.is(kVerdict) && s.sense != "free" && s.sense != "reverse" }):
		return len(states) == 0 && q.isIdleVerdict(symbols, singled)
	case len(states) == 0:
		// Evidence against a suspect can take any form: "Bob cannot drive."
		return !(q.guilt > 0 && len(q.sayings) == 0 && singled && q.mayBeEvidence(symbols))
	case singled:
		return false
	case q.guilt > 0 && len(q.sayings) > 0 && len(states) == 1 && states[0] == model.Ref{Category: q.guilt} && !contains(symbols, kUnknown, kAlike):
		// That one of them did it is taken anyway.
		return !slices.ContainsFunc(symbols, func(s *symbol) bool {
			n := int(s.quantity.Value)
			return s.is(kBound) && s.sense != "=" || s.is(kTally) && (n > 1 && n != len(q.cast) || len(s.tokens) > 2) || named > 0 && s.is(kNot, kIf)
		})
	case q.prize && !slices.ContainsFunc(states, func(state model.Ref) bool { return state.Category != q.contents }):
		return !slices.ContainsFunc(symbols, func(s *symbol) bool { return s.is(kBound) && s.sense != "=" }) && !slices.ContainsFunc(symbols, func(s *symbol) bool {
			return s.is(kState) && isPlural(s.last()) && s.last() != q.puzzle.Option(s.match.Options[0]).Label
		}) &&
			!slices.ContainsFunc(symbols, func(s *symbol) bool {
				return s.quantity.Value > 1 && int(s.quantity.Value) < len(q.cast) && !symbolAt(symbols, slices.Index(symbols, s)-1).means(kParty, "other")
			}) &&
			(named == 0 || !contains(symbols, kNot, kIf))
	case q.declares(symbols, states) && q.guilt > 0 && q.puzzle.Categories[q.guilt].Name == "role":
		// "a mother and her four daughters"
		return !slices.ContainsFunc(symbols, func(s *symbol) bool {
			n := int(s.quantity.Value)
			return s.is(kIf, kUnknown, kBound, kNot) || n > 1 && n < len(q.cast)-1
		})
	case q.declares(symbols, states):
		return !contains(symbols, kIf, kUnknown, kBound) && !q.countsStates(symbols)
	}
	return named == 0 && !contains(symbols, kUnknown, kBound) && !q.predicates(symbols) && !(counts && q.guilt > 0)
}

// takesSides reports whether a speaker makes a claim without words of their own: "Bob agreed", "Cy said the same".
func takesSides(symbols []*symbol) bool {
	return slices.ContainsFunc(symbols, func(s *symbol) bool {
		next := symbolAt(symbols, slices.Index(symbols, s)+1)
		return lexicon.Set("agree disagree contradict deny echo confirm accuse vouch")[root(s.tokens[0].Word)] && next.last() != "to" ||
			s.is(kAlike) && s.last() != "alike" && root(symbolAt(symbols, slices.Index(symbols, s)-1).last()) == "say"
	})
}

// movesOn reports whether the story goes on to another day after the first statement.
func (q *inquiry) movesOn(symbols []*symbol) bool {
	if len(symbols) == 0 || len(q.sayings) == 0 || symbols[0].span().Start < q.sayings[0].Tokens[0].Span.Start {
		return false
	}
	words := plainWords(q.tokensOfAll(symbols))
	for i, word := range words[1:] {
		if lexicon.Set("next following another")[words[i]] && (word == "day" || word == "morning") || word == "later" && singular(words[i]) == "day" {
			return true
		}
	}
	return false
}

// placesPrize reports whether the story puts the prize by a description that names no casket: "not in the largest box".
func placesPrize(symbols []*symbol) bool {
	state := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kState) })
	return state >= 0 && symbolAt(symbols, state+1).is(kBe) && slices.ContainsFunc(symbols[state:], func(s *symbol) bool {
		return s.is(kNoun, kUnknown) && s.last() != "right" && symbolAt(symbols, slices.Index(symbols, s)+1).means(kParty, "any")
	})
}

// mayBeEvidence tells a sentence about a suspect from one that only introduces them, before the evidence starts.
func (q *inquiry) mayBeEvidence(symbols []*symbol) bool {
	return len(q.puzzle.Clues) > 0 || slices.ContainsFunc(symbols, func(s *symbol) bool {
		return s.is(kNot, kIf, kOnly) || s.means(kFiller, "always") || s.means(kTally, "none") || s.is(kNoun) && lexicon.Set("alibi confess admit catch clear prove certain see help without whenever")[root(s.last())]
	})
}

// comparesCast tells "they are of the same tribe" from "they look alike".
func (q *inquiry) comparesCast(symbols []*symbol) bool {
	i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kAlike) })
	return q.day == 0 && !q.prize && contains(symbols[:i], kParty, kTally) && symbolAt(symbols, i-1).is(kBe, kNot, kTally) && !symbolAt(symbols, i+1).is(kNoun)
}

// isIdleVerdict tells "Some are honest and some are not" and "truth was rare there" from a fact about truth.
func (q *inquiry) isIdleVerdict(symbols []*symbol, singled bool) bool {
	exact := slices.ContainsFunc(symbols, func(s *symbol) bool {
		if next := symbolAt(symbols, slices.Index(symbols, s)+1); s.is(kTally) && s.quantity.Value <= 1 && isContentWord(next) && lexicon.Kinds(next.last())&(lexicon.Person|lexicon.Animal) == 0 {
			return false // "one day", "no map"
		}
		return s.is(kBound, kUnknown) && !harmlessInRules[s.last()] || s.means(kVerdict, "mixed") || s.is(kTally) && (s.sense == "none" || s.sense == "" && int(s.quantity.Value) != len(q.cast))
	})
	verdicts := map[string]bool{}
	for _, clause := range ruleClauses(symbols) {
		verdicts[verdictIn(clause)] = true
	}
	switch {
	case !q.predicatesVerdict(symbols), len(q.sayings) == 0 && !singled && !exact:
		return true
	case singled || exact && (q.day == 0 || len(q.rules) == 0 || contains(symbols, kWhen)):
		return false
	case verdicts["free"] && len(verdicts) == 1:
		return !slices.ContainsFunc(symbols, func(s *symbol) bool { return s.last() == "both" })
	case verdicts["true"] && verdicts["false"] && len(q.rules) > 0:
		return !contains(symbols, kIf) && len(q.namedIn(symbols)) == 0 || q.day > 0
	}
	return !contains(symbols, kSaying, kParty, kTally) || q.day > 0 && !contains(symbols, kWhen)
}

// predicatesVerdict tells "they all lie" from "to learn the truth" and "the correct door".
func (q *inquiry) predicatesVerdict(symbols []*symbol) bool {
	return slices.ContainsFunc(symbols, func(s *symbol) bool {
		next := symbolAt(symbols, slices.Index(symbols, s)+1)
		noun := s.last() == "truth" && len(s.tokens) <= 2 && (s.tokens[0].Word == "the" || len(s.tokens) == 1)
		return s.is(kVerdict) && !noun && !(len(s.tokens) == 1 && lexicon.Classes(s.last())&lexicon.Adjective != 0 && (isContentWord(next) || next.means(kParty, "any")) && !unkindWords[root(next.last())])
	})
}

// declares reports whether a sentence names every option of each category that it names one of.
func (q *inquiry) declares(symbols []*symbol, states []model.Ref) bool {
	return !slices.ContainsFunc(states, func(state model.Ref) bool {
		return slices.ContainsFunc(q.states(state.Category), func(other model.Ref) bool { return !slices.Contains(states, other) })
	}) && !slices.ContainsFunc(symbols, func(s *symbol) bool {
		i := slices.Index(symbols, s)
		return s.means(kParty, "named") && symbolAt(symbols, i+1).is(kBe) && !symbolAt(symbols, i-1).is(kBreak) || s.means(kParty, "other") && contains(symbols[:i], kState) && contains(symbols, kTally)
	})
}

// countsStates reports whether a number, or "not", governs some state.
func (q *inquiry) countsStates(symbols []*symbol) bool {
	governs := false
	for _, s := range symbols {
		switch {
		case s.is(kState) && governs:
			return true
		case s.is(kTally, kNot):
			governs = s.sense != "all" && s.sense != "some" && (int(s.quantity.Value) != len(q.cast) || symbolAt(symbols, slices.Index(symbols, s)+1).is(kState))
		case s.is(kStop, kComma, kMarker), s.is(kNoun) && lexicon.Classes(s.last())&lexicon.Adjective == 0:
			governs = false
		}
	}
	return false
}

// predicates reports whether a state is said of someone, and not only mentioned as in "to find a knight".
func (q *inquiry) predicates(symbols []*symbol) bool {
	bare := slices.DeleteFunc(slices.Clone(symbols), func(s *symbol) bool { return s.is(kFiller, kMarker) })
	for i, s := range bare {
		before, next := symbolAt(bare, i-1), symbolAt(bare, i+1)
		if s.is(kState) && (before.is(kBe, kNot, kTally, kThere, kOnly) || next.is(kBe) && contains(bare[i:], kParty, kState, kOutOf) && q.guilt+q.contents > 0) {
			return true
		}
	}
	return false
}

// withoutWondering cuts off what someone does not know, or must find out: "... but not which of them is the knave".
func withoutWondering(symbols []*symbol) []*symbol {
	wonders := lexicon.Set("know wonder tell discover learn find decide determine guess deduce ask remember forget recall work figure say idea sure distinguish not identify")
	for i, s := range symbols {
		word := s.tokens[0].Word
		if i > 0 && (questionWords[word] && word != "when" || word == "whether") && slices.ContainsFunc(symbols[max(0, i-2):i], func(v *symbol) bool { return wonders[root(v.last())] }) && !symbols[i-1].is(kComma) ||
			(word == "tell" || word == "distinguish") && slices.ContainsFunc(symbols[i:], func(v *symbol) bool { return v.last() == "from" || v.last() == "apart" }) {
			end := slices.IndexFunc(symbols[i:], func(v *symbol) bool {
				return v.is(kStop) || v.last() == "that" || v.last() == "but" || v.last() == "only"
			})
			if end < 0 {
				return symbols[:i]
			}
			return slices.Concat(symbols[:i], symbols[i+max(end, 1):])
		}
	}
	return symbols
}

// isChatter reports whether a speech claims nothing: "Good morning!", "Choose wisely."
func (q *inquiry) isChatter(tokens []nlp.Token) bool {
	symbols := q.label(tokens)
	if contains(symbols, kState, kVerdict, kSaying, kBe, kThere, kDays, kWhen, kWith, kAlike, kSays, kNot, kTally, kUnknown, kIf) || len(tokens) > 6 {
		return false
	}
	return !slices.ContainsFunc(symbols, func(s *symbol) bool {
		form, _ := formOf(s.last())
		return s.last() == "yes" || s.is(kNoun) && s.from > 0 && (form == pastForm || form == sForm) || s.is(kParty) && s.from == 0 || s.is(kNoun) && s.from == 0 && q.script.IsName(tokens, 0)
	})
}

// withoutAddress drops a call or a cry at either end of a speech: "Oh, ...", "..., dear traveller."
func (q *inquiry) withoutAddress(symbols []*symbol) []*symbol {
	isCall := func(part []*symbol) bool {
		return len(part) > 0 && len(part) <= 4 && !slices.ContainsFunc(part, func(s *symbol) bool {
			form, _ := formOf(s.last())
			call := lexicon.Set("no my friend stranger well")[s.last()] || s.is(kFiller) ||
				s.is(kNoun) && form != pastForm && form != sForm && (!s.tokens[0].IsCapitalized() || s.from == 0 && lexicon.Kinds(s.last())&lexicon.FirstName == 0 && lexicon.Classes(s.last()) != 0 || interjections[s.last()] || len(part) <= 2 && s.from > 0) &&
					(interjections[s.last()] || lexicon.Kinds(part[len(part)-1].last())&lexicon.Person != 0 || lexicon.Kinds(s.last())&(lexicon.Person|lexicon.FirstName) != 0)
			return !call
		})
	}
	for {
		comma := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kComma) })
		if comma < 0 || comma == len(symbols)-1 || !isCall(symbols[:comma]) && !(comma == 1 && symbols[0].means(kParty, "named") && symbols[2].is(kWhen, kFiller, kThere)) {
			break
		}
		symbols = symbols[comma+1:]
	}
	for i, s := range slices.Backward(symbols) {
		if s.is(kComma) {
			if i > 0 && isCall(symbols[i+1:]) && contains(symbols[:i], kBe, kVerdict, kState) {
				return symbols[:i]
			}
			break
		}
	}
	return symbols
}

var interjections = lexicon.Set("oh ah why well hmm ha bah nay aye yes listen look nonsense dear good little young sir madam pah hush beware")

// logicInFrame finds a word that makes more of an attribution than who speaks: "Ann, a knave, said", "Bob denied".
func (q *inquiry) logicInFrame(frame []*symbol) *symbol {
	if q.day > 0 && q.movesOn(frame) {
		return frame[0]
	}
	for i, s := range frame {
		next := symbolAt(frame, i+1)
		if s.means(kParty, "named") && q.listedAt(frame, i) && (next.means(kTally, "all") || next.is(kSays) || root(next.last()) == "say") {
			return s // "Ann and Bob both said"
		}
		if s.is(kVerdict) && s.sense != "free" && s.sense != "reverse" && !next.is(kNoun) || s.is(kState) && s.match.Options[0].Category != q.contents || s.is(kDays, kIf) || s.is(kWhen) && s.sense != "0" ||
			s.is(kNot) && next != nil && lexicon.Set("say tell claim think believe")[root(next.last())] || lexicon.Set("deny falsely whether")[root(s.last())] {
			return s
		}
	}
	return nil
}
