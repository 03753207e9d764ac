package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/nlp"
)

func (l *labeller) mentionSymbol(i int) *symbol {
	match := l.matchAt(i)
	s := l.symbol(kMention, "", i, match.Length)
	s.match, s.quantity = match, l.spots[i].quantity
	return s
}

// mentionCandidates labels a whole label. It may be an ordinary word too, as "A", "Will" and "rose" are.
func (l *labeller) mentionCandidates(p *path, phraseLength int) []candidate {
	i := p.at
	match, token := l.matchAt(i), l.tokens[i]
	candidates := l.asMention(p, 0)
	if _, amount := l.amountEnd(i); amount && l.spots[i].quantity.Form == quantity.Ordinal {
		return l.numberCandidates(p)
	}
	if match.Length > 1 {
		return candidates
	}
	label := l.matcher.Label(match.Options[0])
	spelledAlike := len(label) > 0 && label[len(label)-1].IsCapitalized() == token.IsCapitalized()
	small := phraseLength == 1 && !l.has(i, kTrait, kMutual, kNoun) || isAuxiliary(token.Word)
	ordinary := never
	switch {
	case small && (!spelledAlike && l.cased || token.Word == "a" && l.startsNoun(i+1) && !l.couldBeFinite(i+1)):
		ordinary = -1
	case small:
		ordinary = 2
	case !spelledAlike && l.cased && !token.IsCapitalized() && l.categories[match.Options[0].Category].names && (l.isCommonWord(i) || l.usuallyVerb(i)):
		ordinary = -2
	}
	if ordinary == never {
		return candidates
	}
	others := l.phraseCandidates(p)
	if len(others) == 0 {
		others = l.plainCandidates(p)
	}
	return append(candidates, dearer(others, ordinary)...)
}

// asMention labels a mention, which may also be its sentence's verb: "Ann swims".
func (l *labeller) asMention(p *path, cost int) []candidate {
	s := l.mentionSymbol(p.at)
	candidates := l.only(true, cost, s)
	if l.word(s.to) == "alone" && len(p.clause()) == 0 && l.couldBeFinite(s.to+1) {
		// "Ann alone" is "only Ann".
		return []candidate{choice(cost, l.symbol(kOnly, "", p.at, 0), s, l.symbol(kFiller, "", s.to, 1))}
	}
	if before := p.previous(); before.is(kMention, kNoun, kPronoun, kRel, kClose, kComma) && l.couldBeFinite(p.at) && !l.tokens[p.at].IsCapitalized() {
		asVerb := cost + 1
		form, _ := l.formAt(p.at)
		joined := form == sForm && before.is(kMention) && l.isSelf(before.match.Options[0]) && l.has(s.to, kAnd, kOr, kBut, kIf) && l.verbless(p) && s.match.Way == mention.Derived
		if before.is(kPronoun, kRel) || joined || l.usuallyVerb(p.at) && !contains(p.clause(), kVerb) && !l.finiteFollows(s.to) {
			asVerb = cost - 1
		}
		candidates = append(candidates, choice(asVerb, l.symbol(kVerb, "", p.at, 0), s))
	}
	if before := p.previous(); before.is(kNoun) && l.opensContactClause(p, s.to) && l.categories[s.match.Options[0].Category].names {
		contact := cost + 1
		if before.last() == "one" {
			// "the one" is never followed by its own name.
			contact = cost - 1
		}
		candidates = append(candidates, choice(contact, l.symbol(kRel, "that", p.at, 0), s))
	}
	return candidates
}

// namesHidingPlace reports whether "the" and an option of a list of places stand at i, in a story that puts nothing in a row or a pile.
func (l *labeller) namesHidingPlace(p *path, i int) bool {
	match := l.matchAt(i + 1)
	if l.word(i) != "the" || match.Length == 0 || slices.ContainsFunc(strings.Fields("row line queue stack pile floor order"), l.themed) {
		return false
	}
	c := l.categories[match.Options[0].Category]
	return c.scale == nil && c.headedBy("place spot location") && !slices.ContainsFunc(p.clause(), func(s *symbol) bool { return s.is(kMention) && s.match.Options[0].Category == c.index })
}

// opensContactClause reports whether a name that ends at i could start a clause with no "that": "the bus Marion caught".
func (l *labeller) opensContactClause(p *path, i int) bool {
	return p.previous().is(kNoun, kMention) && contains(p.clause(), kDet) && l.couldBeFinite(i) && l.usuallyVerb(i)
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
	case match.Way == mention.Derived && (token.Hyphenated && l.word(i-1) == "in" || l.isSelf(option) && slices.ContainsFunc(l.spots, func(s spot) bool {
		return s.match.Way == mention.Whole && s.match.Length > 0 && s.match.Options[0] == option
	})):
		// "brother-in-law" names no lawyer, and in "the teacher taught" the teacher is named already.
		return true
	case match.Way == mention.Derived && l.isSelf(option) && l.usuallyVerb(i) && l.has(i+1, kDet) && (len(label) > 1 || l.spelledOut[option]) && !l.themed(root(token.Word)):
		// Who "carries the pitch pipe" is no mail carrier.
		return true
	case match.Way != mention.Typo && !l.listed && len(label) > 1 && l.spelledOut[option] && l.uses[token.Word] > 2:
		// A guessed label may have taken in a word that goes with every option: "Guitar player".
		return true
	case match.Way != mention.Typo && !l.listed && len(label) > 2 && token.Word == label[0].Word && l.isPastAt(i) && l.has(i+1, kPrep) && l.word(i+1) != label[1].Word:
		// "ended up in a vineyard" is not "ended on a golf course".
		return true
	case match.Way == mention.Derived && len(label) > 1 && l.listed && l.spelledOut[option] && l.isPastAt(i) && l.word(i+1) == "up":
		// "clocked up" is not the carriage clock.
		return true
	case match.Way == mention.Partial && token.Span.Start < l.cluesStart && !token.IsCapitalized():
		// The story's "on the road" is not Quarry Road.
		return true
	case match.Way == mention.Typo:
		return l.themed(token.Word) || i == 0 && l.isCommonWord(i) && !l.couldBeFinite(1)
	case l.cased && capitalLabel && !token.IsCapitalized():
		return l.isCommonWord(i) && (l.spelledOut[option] || l.categories[option.Category].names || l.repeated(token.Word))
	case token.IsCapitalized() && i > 0 && l.cased:
		return false
	}
	return l.repeated(token.Word) || match.Way == mention.Partial && l.spelledOut[option] && l.listed && !l.isHeadOf(i, label) ||
		match.Way == mention.Derived && personNouns.Has(singular(token.Word)) && l.spelledOut[option]
}

// isHeadOf reports whether the word at i stands for a whole label, as "the owl" does for "stuffed owl".
func (l *labeller) isHeadOf(i int, label []nlp.Token) bool {
	return l.word(i-1) == "the" && l.words[i] == label[len(label)-1].Word && !l.tokens[min(i+1, len(l.tokens)-1)].IsWord() && (beForms.Has(l.word(i-2)) || l.word(i-2) == "not") && l.uses[l.words[i]] == 1
}
