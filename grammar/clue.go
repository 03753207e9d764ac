package grammar

import (
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// reading is the meaning of one clue under some choice of readings.
type reading struct {
	formula model.Formula
	fault   *fault
	outcome
}

// readClue reads the sentences of a clue, which may refer to one another.
func (s *scene) readClue(sentences [][]nlp.Token, choices map[string]int) reading {
	memory := spareScratch.Get().(*scratch)
	defer memory.release()
	memory.meaning.scene, memory.meaning.choices, memory.meaning.scratch = s, choices, memory
	return memory.meaning.read(sentences)
}

// ownFault is in the message for a text on which the reader itself fails. No test may meet it.
const ownFault = "through a fault in nlsolve"

func (m *meaning) read(sentences [][]nlp.Token) (r reading) {
	defer func(categories int) {
		// One clue that trips the reader must not cost a batch or a server the rest.
		if cause := recover(); cause != nil {
			m.categories, m.puzzle.Categories = m.categories[:categories], m.puzzle.Categories[:categories]
			r = reading{formula: model.True(), fault: &fault{spanOf(slices.Concat(sentences...)), fmt.Sprintf("cannot read this clue, %s (%v)", ownFault, cause), suggestPlain}}
		}
	}(len(m.categories))
	formulas := make([]model.Formula, 0, 2)
	if len(sentences) > maxSentences {
		return reading{formula: model.True(), fault: &fault{spanOf(sentences[maxSentences]), "the clue has too many sentences to read", "Split it into several clues."}}
	}
	for _, tokens := range sentences {
		if f, ok := m.headCount(tokens); ok {
			formulas = append(formulas, f)
			continue
		}
		given, mentions, used := len(m.given), len(m.mentions), len(m.used)
		f, failed := m.readSentence(tokens)
		if failed != nil {
			return reading{formula: model.True(), fault: failed, outcome: outcome{mentions: m.mentions}}
		}
		if len(sentences) > 1 && f.IsTrue() && len(m.given) == given && len(m.mentions) == mentions+1 && len(m.used) <= used+1 && tokens[0].Word == "the" && !hasIntroducer(tokens) && m.mentions[mentions].Span.Start > tokens[min(2, len(tokens)-1)].Span.Start {
			// "The cup went to the baker" names an option for a reason.
			m.unsure = append(m.unsure, fault{span: spanOf(tokens), message: "as saying nothing of the options"})
		}
		formulas = append(formulas, f)
	}
	whole := m.withGiven(formulas...)
	simple := m.simplified(whole)
	if simple.IsFalse() && !whole.IsFalse() && !m.hasRivals() && m.speaker == nil && m.puzzle.Family == "grid" && !m.clashes(whole) {
		return reading{formula: model.True(), fault: neverTrue(spanOf(sentences[len(sentences)-1])), outcome: outcome{mentions: m.mentions}}
	}
	return reading{formula: simple, outcome: m.outcome}
}

// readSentence tries a sentence whole, then without its idle parts, then as a fragment.
func (m *meaning) readSentence(tokens []nlp.Token) (model.Formula, *fault) {
	l := m.labellerIn(m.scratch, tokens)
	m.words = l.words
	if !l.hasContent(0, len(tokens)) && !l.refersBack(0, len(tokens)) {
		m.passed = append(m.passed, spanOf(tokens))
		return model.True(), nil
	}
	if len(tokens) > maxSymbols {
		return model.True(), &fault{spanOf(tokens), "the sentence is too long to read", "Split it into shorter sentences."}
	}
	var first *fault
	length := -1
	for _, try := range []struct{ boldly, fragments bool }{{false, false}, {true, false}, {true, true}} {
		kept, passed := l.prune(try.boldly)
		if len(kept) == length && !try.fragments || try.fragments && l.hasVerb() {
			continue
		}
		length, m.fragments = len(kept), try.fragments
		pruned := l
		if len(passed) > 0 {
			pruned = m.labellerIn(m.scratch, kept)
		}
		if try.boldly && first != nil && slices.ContainsFunc(passed, l.comparesWithStranger) {
			break
		}
		f, failed := m.readLabelled(pruned)
		if failed == nil {
			m.passed = append(m.passed, passed...)
			for _, span := range passed {
				if try.boldly && l.mayMatter(span) {
					m.unsure = append(m.unsure, fault{span: span, message: "as saying nothing of the options"})
				}
			}
			return f, nil
		}
		if first == nil {
			first = failed
		}
	}
	if !l.hasContent(0, len(tokens)) {
		m.passed = append(m.passed, spanOf(tokens))
		return model.True(), nil
	}
	if f, ok := m.readWithoutRemarks(l); ok {
		return f, nil
	}
	return model.True(), first
}

// readLabelled takes the first labelling that parses and has a meaning. One
// that can never hold is kept only if no other is found.
func (m *meaning) readLabelled(l *labeller) (model.Formula, *fault) {
	start, categories := *m, len(m.categories)
	var unparsed, meaningless *fault
	var impossible *meaning
labellings:
	for symbols := range l.labellings() {
		*m = start
		m.outcome, m.empty, m.lastComparison, m.lastMutual = start.outcome.clone(), nil, nil, nil
		m.categories, m.puzzle.Categories = m.categories[:categories], m.puzzle.Categories[:categories]
		m.symbols, m.manner = tidy(symbols)
		if i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kManner) && s.verb != "" }); i >= 0 {
			m.ranking = symbols[i]
		} else {
			m.ranking = nil
		}
		if len(m.symbols) == 0 {
			continue
		}
		result := parse(m.symbols)
		if result.tangled || m.interrupted() {
			meaningless, unparsed = &fault{spanOf(l.tokens), "the sentence has too many parts inside one another", "Split it into shorter sentences."}, nil
			break
		}
		if result.tree == nil {
			if unparsed == nil {
				unparsed = m.unparsed(result.stuck)
			}
			continue
		}
		f := m.sentence(result.tree)
		m.checkStates(l)
		m.checkManner(symbols)
		if mentionsProbe(f) || slices.ContainsFunc(m.given, mentionsProbe) {
			m.refuse(&symbol{tokens: l.tokens}, suggestPlain)
		}
		whole := m.withGiven(f)
		switch {
		case m.outright:
			meaningless, unparsed, impossible = m.fault, nil, nil
			break labellings
		case m.fault != nil:
			if meaningless == nil {
				meaningless = m.fault
			}
		case !m.clashes(whole) || m.speaker != nil && !f.IsFalse():
			if s := m.dropped(whole); s != nil && !whole.IsTrue() {
				m.doubtWord(s, "as saying nothing here")
			}
			return f, nil
		case !m.plainlyFalse() && m.puzzle.Family == "grid" && !m.hasRivals() && m.speaker == nil:
			if meaningless == nil {
				meaningless = neverTrue(spanOf(l.tokens))
			}
		case impossible == nil && meaningless == nil && len(m.categories) == categories:
			kept := *m
			impossible = &kept
		}
	}
	m.categories, m.puzzle.Categories = m.categories[:categories], m.puzzle.Categories[:categories]
	if impossible != nil {
		*m = *impossible
		return model.False(), nil
	}
	*m = start
	if meaningless != nil && (unparsed == nil || !l.hasUnknown()) {
		return model.True(), meaningless
	}
	if unparsed == nil {
		unparsed = &fault{spanOf(l.tokens), "cannot read this sentence", suggestPlain}
	}
	return model.True(), unparsed
}

// likeliest is the first labelling.
func (l *labeller) likeliest() []*symbol {
	for symbols := range l.labellings() {
		return symbols
	}
	return nil
}

func (l *labeller) hasUnknown() bool { return contains(l.likeliest(), kUnknown) }

// hasVerb reports whether the sentence has a verb, even one that was taken for a participle.
func (l *labeller) hasVerb() bool {
	return slices.ContainsFunc(l.likeliest(), func(s *symbol) bool { return s.is(kVerb) || s.verb != "" && lexicon.Denies(s.verb) })
}

func (o outcome) clone() outcome {
	return outcome{slices.Clip(o.given), slices.Clip(o.doubts), slices.Clip(o.mentions), slices.Clip(o.used), slices.Clip(o.scales), slices.Clip(o.notes), slices.Clip(o.unsure), slices.Clip(o.passed)}
}

// checkManner refuses a closing "on the left" or "in that order" that no rule took up.
func (m *meaning) checkManner(symbols []*symbol) {
	for _, s := range symbols {
		m.checkOccasion(s)
		if s.unsure && s.is(kFiller, kManner) {
			m.doubtWord(s, "as saying nothing of the options")
		}
		if s.is(kValue) && !slices.Contains(m.measured, s) {
			m.notAnOption(s)
		}
		if s.is(kManner) && s.sense == "iff" && !slices.Contains(m.used, cIf) || s.is(kManner) && (s.sense == "left" || s.sense == "right") && !m.mannered("sided") ||
			s.is(kManner) && s.sense == "any order" && slices.Contains(s.words(), "or") && !slices.Contains(s.words(), "order") && !slices.Contains(m.used, cInSomeOrder) && !slices.Contains(m.used, cBetween) ||
			s.is(kManner) && s.sense == "in order" && (!m.mannered("ordered") && s.last() != "right" && !slices.Contains(s.words(), "left") || s == m.ranking && !m.mannered("ranked")) {
			m.refuse(s, suggestPlace)
		}
	}
}

// unparsed names the words that stopped the parser.
func (m *meaning) unparsed(stuck int) *fault {
	if i := slices.IndexFunc(m.symbols, func(s *symbol) bool { return s.is(kUnknown) }); i >= 0 {
		stuck = i
	}
	for stuck+1 < len(m.symbols) && (len(m.symbols[stuck].tokens) == 0 || !m.symbols[stuck].tokens[0].IsWord()) {
		stuck++
	}
	s := m.symbols[stuck]
	if len(s.tokens) == 0 {
		s = m.symbols[0]
	}
	m.refuse(s, suggestionFor(s))
	return m.fault
}
