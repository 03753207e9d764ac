package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
)

func (l *labeller) fitCount(p *path, s *symbol) []candidate {
	before := p.previous()
	if s.last() == "no" && l.tokens[s.from].IsCapitalized() && l.matchAt(s.to).Length > 0 && l.words[s.to][0] <= '9' && (s.from > 0 || !l.isOpen(s.to+1) || l.usuallyVerb(s.to+1)) {
		// "No 4"
		return l.only(true, 0, as(kFiller, s))
	}
	if s.last() == "neither" && (l.echoesAt(p, s.to) || l.startsSubject(s.to) && slices.Contains(l.words[s.to:], "nor")) {
		return nil
	}
	if rel := l.word(s.to); s.last() == "of" && (rel == "whom" || rel == "which") && contains(p.clause(), kAnd) && (s.first() == "neither" || s.first() == "both") {
		// "Ann and Bob (neither of whom is 30)"
		if before.is(kOpen) {
			return []candidate{choice(-1, s, l.symbol(kPronoun, "he", s.to, 1))}
		}
		return l.only(true, -1, as(kUnknown, s))
	}
	if s.sense == "single" {
		one := as(kCount, s)
		one.sense, one.quantity.Value = "", 1
		if !slices.ContainsFunc(l.spotsAfter(s.to), func(i int) bool { return l.has(i, kBetween) }) {
			return nil
		}
		return []candidate{choice(0, l.symbol(kBound, "=", s.from, 0), one)}
	}
	if s.sense == "others" {
		return l.only(before.is(kRelation), -1, s)
	}
	floating := s.sense == "all" && (before.is(kVerb) || before.is(kMention, kNoun, kPoss, kClose, kPronoun) || l.listFollows(s))
	if floating && !before.is(kMention, kNoun, kPoss, kClose, kPronoun, kVerb) && l.couldBeFinite(s.to) && l.usuallyVerb(s.to) {
		floating = false
	}
	return append(l.only(!floating, 0, s), l.only(floating, 0, as(kFiller, s))...)
}

// listFollows tells "both Ann and Bob" from "both boys".
func (l *labeller) listFollows(s *symbol) bool {
	return s.last() == "both" && !isPlural(l.word(s.to)) && !isPlural(l.word(s.to+1))
}

func (l *labeller) fitSum(p *path, s *symbol) []candidate {
	before := p.previous()
	if _, n := l.quantityAt(s.to); n > 0 && s.last() == "of" && s.first() == "the" && l.word(s.to+n) != "and" {
		// "the sum of $200"
		return l.only(true, 0, as(kFiller, s))
	}
	if s.last() == "to" && len(s.tokens) == 2 && s.first() != "sum" && s.first() != "sums" && s.first() != "summed" && (!contains(p.clause(), kAnd) || l.matchAt(s.to).Length > 0 && !strings.HasPrefix(s.first(), "add")) {
		// "Ann's bill came to $5" is no sum.
		return nil
	}
	if slices.ContainsFunc(p.symbols, func(other *symbol) bool { return other.is(kSum) && len(other.tokens) == 0 }) {
		return l.only(true, 0, as(kFiller, s))
	}
	if before.is(kPoss, kTrait) && s.last() == "total" {
		return l.only(true, 0, as(kNoun, s))
	}
	if s.last() == "together" && before.is(kVerb) && (before.verb == "sit" || before.verb == "stand") && l.suitsSome("opposite") {
		return l.only(true, 0, l.symbol(kMutual, "adjacent", s.from, 1))
	}
	if s.last() == "them" && contains(p.clause(), kCount, kAmount) && !before.is(kValue, kMention) {
		return nil
	}
	if !l.hasAmounts() && s.last() != "to" || s.first() == "together" && !l.weighs(p) {
		return l.only(true, 0, as(kFiller, s))
	}
	if s.last() == "to" || strings.HasPrefix(s.last(), "total") && s.from+1 == s.to {
		return l.withVerb(p, 0, s)
	}
	return append(l.only(true, 0, s), l.only(s.last() == "together", 1, as(kFiller, s))...)
}

func (l *labeller) fitFactor(p *path, s *symbol) []candidate {
	if q, n := l.quantityAt(s.to); s.sense == "1/2" && n > 0 && q.Value == 12 && l.word(s.to+n-1) == "dozen" {
		return l.scaledAmount(p, p.at+1, 0.5)
	}
	if share := quarters[s.sense]; share > 0 && l.word(s.to) == "of" && l.word(s.to+2) == "hour" {
		return l.scaledAmount(p, s.to+1, share)
	}
	if s.last() == "twice" && (haveForms.Has(l.word(s.from-1)) && l.isPastAt(s.to) || p.previous().is(kVerb) && p.previous().verb != "be" && !l.hasAmounts() && slices.Contains([]string{",", "while", "for", "."}, l.word(s.to))) {
		// "has twice proposed", "rang twice for water"
		return l.only(true, 0, as(kFiller, s))
	}
	if s.sense == "%" && l.counts("percent") {
		return nil
	}
	return l.only(l.has(s.to, kRelation, kDet) || l.matchAt(s.to).Length > 0 || slices.Contains([]string{"as", "of", "that", "what"}, l.word(s.to)), 0, s)
}

func (l *labeller) boundFollows(p *path, s *symbol) bool {
	q, n := l.quantityAt(s.to)
	if n == 0 {
		return l.has(s.to, kFactor) || l.word(s.to) == "as"
	}
	if q.Form != quantity.Cardinal {
		return false
	}
	if p.previous().is(kAmount) {
		return false
	}
	_, amount := l.amountEnd(s.to)
	counted := q.Unit == "" && l.countsThings(s.to) && !(p.previous().is(kPrep) && l.measuresIn(singular(l.word(s.to+n)))) && (!p.previous().is(kVerb) || p.back(1).is(kThere)) || l.word(s.to+n) == "other"
	return amount || counted || p.previous().is(kMargin) || p.previous().is(kMutual, kRelation) && q.Unit == "" && l.countsThings(s.to) || p.previous().is(kMutual)
}

var quarters = map[string]float64{"1/4": 0.25, "3/4": 0.75}

// scaledAmount labels a share of the amount at i as one amount: "half a dozen", "three quarters of an hour".
func (l *labeller) scaledAmount(p *path, i int, share float64) []candidate {
	end, ok := l.amountEnd(i)
	amount := l.symbol(kAmount, "", p.at, max(end-p.at, 1))
	amount.quantity, _ = l.quantityAt(i)
	amount.quantity.Value *= share
	return l.only(ok, 0, amount)
}

// weighs reports whether the sentence has an amount or a comparison that a sum could be for.
func (l *labeller) weighs(p *path) bool {
	for i := range l.words {
		q, n := l.quantityAt(i)
		inSubject := i < lastVerbAt(p) && l.matchAt(i).Length > 0
		if n > 0 && q.Form == quantity.Cardinal && l.words[i] != "one" && !inSubject && (l.words[i][0] <= '9' || !l.countsOnly(i) || !l.isPerson(l.word(i+n))) || l.comparesAt(i) || l.has(i, kFactor) ||
			l.has(i, kRelation) && slices.Contains([]string{"same", "over", "under"}, l.phrases(i)[0].sense) {
			return true
		}
	}
	return false
}
