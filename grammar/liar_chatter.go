package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/nlp"
)

// These find what may be passed over in a speech, and in the words that say whose it is.

// isChatter reports whether a speech claims nothing: "Good morning!", "Choose wisely."
func (q *inquiry) isChatter(tokens []nlp.Token) bool {
	symbols := q.label(tokens)
	if len(tokens) == 3 && tokens[0].Word == "how" && isAmong(tokens[1].Word, "curious odd strange funny peculiar lovely") {
		return true
	}
	if contains(symbols, kState, kVerdict, kSaying, kBe, kThere, kDays, kWhen, kWith, kAlike, kSays, kNot, kTally, kUnknown, kIf) || len(tokens) > 6 {
		return false
	}
	return !slices.ContainsFunc(symbols, func(s *symbol) bool {
		form, _ := formOf(s.last())
		subject := s.from == 0 && (s.is(kParty) || s.is(kNoun) && q.script.IsName(tokens, 0))
		verb := s.from > 0 && s.is(kNoun) && (form == pastForm || form == sForm)
		return subject || verb || s.last() == "yes"
	})
}

// withoutAddress drops a call or a cry at either end of a speech: "Oh, ...", "..., dear traveller."
func (q *inquiry) withoutAddress(symbols []*symbol) []*symbol {
	for {
		comma := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kComma) })
		byName := comma == 1 && symbols[0].means(kParty, "named") && symbolAt(symbols, 2).is(kWhen, kFiller, kThere)
		if comma < 0 || comma == len(symbols)-1 || !byName && !isCall(symbols[:comma]) {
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

// isCall reports whether a few words only hail the listener.
func isCall(part []*symbol) bool {
	return len(part) > 0 && len(part) <= 4 && !slices.ContainsFunc(part, func(s *symbol) bool { return !fitsCall(s, part) })
}

func fitsCall(s *symbol, call []*symbol) bool {
	word := s.last()
	switch form, _ := formOf(word); {
	case s.is(kFiller), isAmong(word, "no my friend stranger well"):
		return true
	case !s.is(kNoun), form == pastForm, form == sForm:
		return false
	case isAmong(word, "oh ah why hmm ha bah nay aye yes listen look nonsense dear good little young sir madam pah hush beware"):
		return true
	}
	// A capital may mark one of the cast, unless a common word opens the speech or the call is a short last one.
	common := s.from == 0 && lexicon.Kinds(word)&lexicon.FirstName == 0 && lexicon.Classes(word) != 0
	outsider := !s.tokens[0].IsCapitalized() || common || s.from > 0 && len(call) <= 2
	return outsider && (lexicon.Kinds(call[len(call)-1].last())&lexicon.Person != 0 || lexicon.Kinds(word)&(lexicon.Person|lexicon.FirstName) != 0)
}

// logicInFrame finds a word that makes more of an attribution than who speaks: "Ann, a knave, said", "Bob denied".
func (q *inquiry) logicInFrame(frame []*symbol) *symbol {
	if q.day > 0 && q.movesOn(frame) {
		return frame[0]
	}
	for i, s := range frame {
		switch next := symbolAt(frame, i+1); {
		case s.means(kParty, "named") && q.listedAt(frame, i) && (next.means(kTally, "all") || next.is(kSays) || root(next.last()) == "say"), // "Ann and Bob both said"
			isFirmVerdict(s) && !next.is(kNoun),             // "Ann lied:"
			s.is(kState) && !q.isContent(s),                 // "Ann, a knave, said"
			s.is(kDays, kIf), s.is(kWhen) && s.sense != "0", // "Yesterday Ann said"
			s.is(kNot) && isAmong(root(next.last()), "say tell claim think believe"),
			isAmong(root(s.last()), "deny falsely whether"):
			return s
		}
	}
	return nil
}
