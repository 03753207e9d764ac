package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// A remark only adds to what its sentence says, so leaving one out can lose a fact but never makes a false one.
// One that names no option and cannot be read is left out, as a doubt that only a single solution lifts.

const (
	remarkOpeners = wordlist.List("who which whose where with having although though despite never")
	// conditions may bear on the rest of the sentence from inside a remark.
	conditions = wordlist.List("if unless or otherwise except only perhaps maybe possibly probably supposedly allegedly so")
)

// withoutRemarks leaves out each remark that names no option, whatever else it has.
func (l *labeller) withoutRemarks() (kept []nlp.Token, passed []model.Span) {
	if slices.ContainsFunc(l.words, func(word string) bool { return truthWords.Has(word) || word == "if" || word == "unless" }) {
		return l.tokens, nil
	}
	for from := 0; from < len(l.words); from++ {
		to := from + 1
		for to < len(l.words) && l.words[to] != "," && l.words[to] != ";" {
			to++
		}
		if l.words[from] == "(" {
			to = from + 1 + slices.Index(l.words[from:], ")")
		}
		if !l.opensRemark(from) || l.namesOptionIn(from, to) || slices.ContainsFunc(l.words[from:to], func(word string) bool { return conditions.Has(word) }) {
			kept = append(kept, l.tokens[from])
			continue
		}
		passed = append(passed, spanOf(l.tokens[from:to]))
		if from = to - 1; l.word(to) == "," && (len(kept) == 0 || l.couldBeFinite(to+1) && l.words[to-1] != ")") {
			from++
		}
	}
	return kept, passed
}

func (l *labeller) opensRemark(comma int) bool {
	next := l.word(comma + 1)
	if comma == 0 && l.words[0] == "never" {
		// "Never one for a fuss, Ann ..."
		return isAmong(next, "one a an")
	}
	if l.words[comma] == "(" {
		return next == "and" && slices.Contains(l.words[comma:], ")")
	}
	return l.words[comma] == "," && l.namesOptionIn(0, comma) && (remarkOpeners.Has(next) || next == "and" && (l.word(comma+2) == "who" || l.usuallyVerb(comma+2) && !slices.Contains(l.words[:comma], "either")))
}

// namesOptionIn reports whether some tokens spell an option out, or give its value in figures.
func (l *labeller) namesOptionIn(from, to int) bool {
	for i := from; i < to; i++ {
		if match := l.matchAt(i); match.Length > 0 && (match.Way == mention.Whole || match.Way == mention.Valued && l.words[i][0] <= '9' || match.Way > mention.Valued && !l.suspect(i)) {
			return true
		}
	}
	return false
}

// readWithoutRemarks is the last try at a sentence. ok is false if it has no such remarks, or cannot be read without them.
func (m *meaning) readWithoutRemarks(l *labeller) (f model.Formula, ok bool) {
	kept, passed := l.withoutRemarks()
	if len(passed) == 0 || m.hearing != nil {
		return f, false
	}
	m.fragments = false
	f, failed := m.readLabelled(m.labellerIn(m.scratch, kept))
	if failed != nil {
		return f, false
	}
	m.passed = append(m.passed, passed...)
	for _, span := range passed {
		m.unsure = append(m.unsure, fault{span: span, message: "as saying nothing of the options"})
	}
	return f, true
}
