package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// forParser makes the labels of a sentence into what the rules of claims expect.
func (q *inquiry) forParser(labels []*symbol) []*symbol {
	var symbols []*symbol
	labels = q.withAllButCounted(labels)
	for i, s := range labels {
		s, next := as(s.kind, s), symbolAt(labels, i+1)
		switch {
		case s.last() == "it" && len(s.tokens) == 1 && q.prize && (next.is(kBe) || symbolAt(labels, i-1).is(kBe)):
			s.kind, s.match.Options = kState, q.states(q.contents)[:1]
		case s.last() == "it" && len(s.tokens) == 1 && q.guilt > 0 && (next.means(kBe, "") && next.last() != "did"):
			s.kind, s.match.Options = kState, q.states(q.guilt)[:1]
		case s.means(kTally, "some") && isAmong(s.last(), "but except besides than") && contains(labels, kVerdict):
			s.kind = kOnly // "None but Bob told the truth."
		case s.means(kTally, "some"):
			symbols = append(symbols, implied(kBound, ">=", s))
			s.quantity.Value = 1
		case s.means(kSaying, "disputed"):
			symbols, s = append(symbols, implied(kSaying, "last", s)), implied(kVerdict, "false", s)
		case s.means(kTally, "another"):
			s.quantity.Value = 1
		case q.isOrnament(s, labels[i+1:]),
			s.means(kParty, "other") && s.tokens[0].Word == "my" && next.means(kParty, "named"): // "my sister Wren"
			continue
		}
		symbols = append(symbols, s)
	}
	return markJoins(withOwnCounts(q.fused(symbols)))
}

// withAllButCounted turns "all but one of us" into "exactly two of us". It leaves alone
// a sentence in which "all" could be some other number than that of the cast.
func (q *inquiry) withAllButCounted(labels []*symbol) []*symbol {
	but := slices.IndexFunc(labels, func(s *symbol) bool { return s.means(kUnknown, "all but") })
	all := slices.IndexFunc(labels, func(s *symbol) bool { return s.is(kTally) })
	if all < 0 || but < all || !labels[all].means(kTally, "all") || !symbolAt(labels, but+1).is(kTally) || len(q.namedIn(labels)) > 0 ||
		!q.countsCast(labels) ||
		contains(labels[:but], kBe, kVerdict, kState, kNot) || contains(labels[all+1:but], kTally) ||
		containsSense(labels, kParty, "other") ||
		symbolAt(labels, but+2).is(kState, kVerdict) && symbolAt(labels, but+3).is(kBe, kSaying, kVerdict) {
		return labels
	}
	count := as(kTally, labels[but+1])
	if count.quantity.Value = float64(len(q.cast)) - count.quantity.Value; count.quantity.Value < 1 {
		return labels
	}
	return slices.Concat(labels[:all], []*symbol{implied(kBound, "=", labels[all]), count}, labels[all+1:but], labels[but+2:])
}

// countsCast reports whether a sentence is about "us", or else each of the cast has one statement.
func (q *inquiry) countsCast(labels []*symbol) bool {
	return !contains(labels, kSaying) && containsSense(labels, kParty, "we") ||
		len(q.sayings) == len(q.cast) && !slices.ContainsFunc(indexes(len(q.cast)), func(who int) bool { return len(q.saidBy(who)) != 1 })
}

// isOrnament reports whether a word only colours the next: "a hungry tiger", "a lying knave", "plainly".
func (q *inquiry) isOrnament(s *symbol, rest []*symbol) bool {
	next := symbolAt(rest, 0)
	if s.is(kVerdict) {
		return next.is(kState) && next.match.Options[0].Category == q.kinds && s.sense != "free" && q.verdictOfKind(next.match.Options[0]) == s.sense
	}
	if s.means(kParty, "I") && s.last() == "my" || s.means(kParty, "he") && isAmong(s.last(), "her his") {
		return next.is(kState) && next.match.Options[0].Category == q.contents
	}
	if !s.is(kNoun) || lexicon.Denies(s.last()) || speech.IsSmall(s.last()) {
		return false
	}
	return emphatics.Has(s.last()) || lexicon.Classes(s.last())&lexicon.Adjective != 0 && !s.tokens[0].IsCapitalized() && !hedgingAdjectives.Has(s.last()) &&
		(next.is(kState) || next.means(kParty, "named") && next.tokens[0].IsCapitalized() && q.vessel == "")
}

const (
	emphatics         = wordlist.List("plainly undoubtedly assuredly absolutely entirely completely utterly wholly perfectly definitely most safely snugly verily likewise strictly faithfully above below following")
	hedgingAdjectives = wordlist.List("alleged supposed apparent possible probable likely pretend would non ex last next second first third nearest opposite near")
)

// fused joins the symbols that act as one, and drops those that the parser does not see.
func (q *inquiry) fused(symbols []*symbol) []*symbol {
	var out []*symbol
	always := false
	for i, s := range symbols {
		last, second := symbolAt(out, len(out)-1), symbolAt(out, len(out)-2)
		if s.is(kVerdict, kWith) && s.marker == "" && (always || last.is(kNot) && last.last() == "never" || last.is(kOnly)) {
			s.marker = "always"
		}
		always = s.means(kFiller, "always") || always && s.is(kFiller, kBe)
		switch {
		case s.is(kFiller, kManner) && s.sense != "exclusive" && s.sense != "inclusive" && s.sense != "any order":
		case s.is(kBe) && (last.is(kBe, kThere) || last.is(kNot, kMarker) && second.is(kBe)):
		case s.is(kThere) && last.is(kParty) && !(second.is(kOutOf) && !symbolAt(out, len(out)-3).is(kTally)):
			// "In this room there is a tiger"
			out = append(out, as(kBe, s))
		case s.is(kVerdict, kState) && last.is(kOnly) && second != nil && !second.is(kBreak, kComma, kSays, kIf, kThen, kDeny):
			out[len(out)-1] = s
		case i > 0 && endsParty(last, s) && (symbols[i-1] == last || symbols[i-1].is(kTally)):
			// "this casket", "us islanders", "a Bellini casket"
			if last.means(kParty, "they", "any") || last.means(kParty, "he") {
				out[len(out)-1] = s
			}
		case s.is(kTally) && s.sense == "" && q.countsAll(s, last, symbols[:i], symbolAt(symbols, i+1)):
			if !last.is(kParty) && !second.is(kBe) && !symbolAt(symbols, i+1).is(kParty, kSaying, kOutOf) {
				out = append(out, implied(kParty, "all", s))
			}
		case s.is(kOutOf) && (last.is(kParty, kSaying) || i > 0 && symbols[i-1].is(kTally) && symbols[i-1] != last && !last.is(kTally)):
			if last.means(kParty, "all", "any") {
				out = out[:len(out)-1]
			}
		case s.is(kVerdict) && s.marker == "day" && last.is(kParty) && second != nil:
			// "one of my lying days"
			s.verb, s.match = last.sense, last.match
			out = append(withoutOneOf(out[:len(out)-1]), s)
		case s.is(kParty) && last.is(kVerdict) && last.marker == "day" && last.verb == "":
			last.verb, last.match = s.sense, s.match
		case s.is(kNoun) && isAmong(s.last(), "who which") && last.is(kParty) && second.is(kBe, kNot) && q.guilt > 0:
			// "It was Ann who ...": what follows repeats the deed.
			if rest := symbols[i+1:]; len(rest) > 0 && rest[0].is(kState) && rest[0].match.Options[0].Option == 0 {
				rest[0].kind = kFiller
			} else {
				out = append(out, s)
			}
		case s.is(kNoun) && s.last() == "who" && last.is(kBe, kNot) && q.guilt > 0:
		case s.is(kNoun) && isAmong(s.last(), "with which") && last.means(kParty, "any") && q.contents > 0:
			out = append(out, implied(kBe, "", s))
		default:
			out = append(out, s)
		}
	}
	return out
}

// withoutOneOf drops a final "one of", and leaves the "not" of "not one of".
func withoutOneOf(symbols []*symbol) []*symbol {
	n := len(symbols)
	switch count := symbolAt(symbols, n-2); {
	case !count.is(kTally) || !symbols[n-1].is(kOutOf):
	case count.sense == "none":
		return append(symbols[:n-2], implied(kNot, "", count))
	case count.quantity.Value == 1:
		return symbols[:n-2]
	}
	return symbols
}

// endsParty reports whether a noun for any of the cast only goes on from the word before it.
func endsParty(last, s *symbol) bool {
	return s.means(kParty, "all", "any") && last.is(kState, kParty) || s.means(kParty, "this") && last.is(kParty)
}

// withOwnCounts turns "on one casket both statements are true" into "one casket has both true statements".
func withOwnCounts(symbols []*symbol) []*symbol {
	for i := 0; i < len(symbols); i++ {
		next := i + 1
		if symbolAt(symbols, next).is(kComma) {
			next++
		}
		at := func(n int) *symbol { return symbolAt(symbols, next+n) }
		switch {
		case symbols[i].is(kTally) && at(0).is(kBe) && at(1).means(kVerdict, "mixed"):
			symbols = slices.Insert(symbols, i+1, implied(kParty, "any", symbols[i]))
		case !symbols[i].is(kParty) || symbols[0].is(kOutOf):
		case at(0).means(kVerdict, "mixed"):
			symbols = slices.Delete(symbols, i+1, next)
		case next > i+1 && contains(symbols[:i], kBe, kVerdict) && symbols[i].sense != "other": // The comma ends a clause.
		case at(0).is(kTally) && at(1).is(kSaying) && at(2).is(kBe) && at(3).is(kVerdict):
			symbols = slices.Replace(symbols, i+1, next+4, at(2), at(0), at(3), at(1))
		}
	}
	return symbols
}

// countsAll reports whether a number only says how many there are in all: "the three of us", "the other two".
func (q *inquiry) countsAll(s, last *symbol, before []*symbol, next *symbol) bool {
	n, previous := int(s.quantity.Value), symbolAt(before, len(before)-1)
	switch {
	case n < 2 || previous == nil:
		return false
	case previous.means(kParty, "other"):
		return n == len(q.cast)-1 || n == len(q.sayings)-1
	case next.is(kSaying):
		return n == len(q.sayings) && (previous.last() == "the" || previous.is(kParty, kOutOf) || previous.means(kTally, "all"))
	}
	return n == len(q.cast) && (previous.last() == "the" || previous.is(kParty, kOutOf) || last.means(kTally, "all"))
}
