package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	timeOpeners = wordlist.List("on in at after before during over last this that every one most")
	timeNouns   = wordlist.List(`day morning afternoon evening night week weekend weekday holiday christmas easter summer winter spring autumn
		monday tuesday wednesday thursday friday saturday sunday breakfast lunch lunchtime tea teatime dinner supper`)
)

// idleTime labels the opening of "On market day Ann met the baker" as filler, or returns nil.
// It says nothing where no option is a time, and its noun must not be taken for the subject's.
func (l *labeller) idleTime(p *path) []candidate {
	const longest = 5
	from := p.at
	if before := p.previous(); before != nil && !before.is(kBreak, kStop, kAnd, kCommaAnd, kBut) || !timeOpeners.Has(l.words[from]) || l.has(from, kNoun) || l.hasDimension(quantity.Time) {
		return nil
	}
	for i := from + 1; i < min(from+longest, len(l.words)) && l.matchAt(i).Length == 0; i++ {
		if !l.isOpen(i) && !isAmong(l.words[i], "the a") && (!isAmong(l.words[i], "first last") || l.hasOrder()) && !timeNouns.Has(singular(l.words[i])) && !l.tokens[i].Hyphenated && (i+1 == len(l.words) || !l.tokens[i+1].Hyphenated) {
			return nil
		}
		if timeNouns.Has(singular(l.words[i])) && l.subjectFollows(i+1) && !slices.ContainsFunc(l.words[from+1:i+1], l.inHeading) {
			return l.only(true, 0, l.symbol(kFiller, "", from, i+1-from))
		}
	}
	return nil
}

// subjectFollows reports whether a name, "the" or a pronoun stands at i, with a verb to come.
func (l *labeller) subjectFollows(i int) bool {
	return (l.startsSubject(i) || subjectPronouns.Has(l.word(i))) && l.finiteFollows(i+1)
}
