package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	timeOpeners = wordlist.List("on in at after before during over last this that every one most")
	timeNouns   = partsOfDay + " " + meals + ` lunchtime teatime day week weekend weekday holiday christmas easter summer winter spring autumn
		monday tuesday wednesday thursday friday saturday sunday`
)

// idleTime labels the opening of "On market day Ann met the baker" as filler, or returns nil.
// It says nothing where no option is a time, and its noun must not be taken for the subject's.
func (l *labeller) idleTime(p *path) []candidate {
	const longest = 5
	from := p.at
	if !timeOpeners.Has(l.words[from]) {
		return nil
	}
	if before := p.previous(); before != nil && !before.is(kBreak, kStop, kAnd, kCommaAnd, kBut) || l.has(from, kNoun) || l.hasDimension(quantity.Time) {
		return nil
	}
	for i := from + 1; i < min(from+longest, len(l.words)) && l.matchAt(i).Length == 0; i++ {
		switch isTime := timeNouns.Has(singular(l.words[i])); {
		case isTime && l.subjectFollows(i+1) && !slices.ContainsFunc(l.words[from+1:i+1], l.inHeading):
			return l.only(true, 0, l.symbol(kFiller, "", from, i+1-from))
		case !isTime && !l.mayDescribeTime(i):
			return nil
		}
	}
	return nil
}

// mayDescribeTime reports whether the word at i can stand before the noun of a time, and carry no logic.
func (l *labeller) mayDescribeTime(i int) bool {
	inCompound := l.tokens[i].Hyphenated || i+1 < len(l.words) && l.tokens[i+1].Hyphenated
	return l.isOpen(i) || inCompound || isAmong(l.words[i], "the a") || isAmong(l.words[i], "first last") && !l.hasOrder()
}

// subjectFollows reports whether a name, "the" or a pronoun stands at i, with a verb to come.
func (l *labeller) subjectFollows(i int) bool {
	return (l.startsSubject(i) || subjectPronouns.Has(l.word(i))) && l.finiteFollows(i+1)
}
