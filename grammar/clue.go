package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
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
	return (&meaning{scene: s, choices: choices}).read(sentences)
}

func (m *meaning) read(sentences [][]nlp.Token) reading {
	var formulas []model.Formula
	for _, tokens := range sentences {
		f, failed := m.readSentence(tokens)
		if failed != nil {
			return reading{formula: model.True(), fault: failed, outcome: outcome{mentions: m.mentions}}
		}
		formulas = append(formulas, f)
	}
	return reading{formula: m.simplified(model.And(append(m.given, formulas...)...)), outcome: m.outcome}
}

// readSentence tries a sentence whole, then without its idle parts, then as a fragment.
func (m *meaning) readSentence(tokens []nlp.Token) (model.Formula, *fault) {
	l := m.newLabeller(tokens)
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
		if len(kept) == length && !try.fragments {
			continue
		}
		length, m.fragments = len(kept), try.fragments
		pruned := l
		if len(passed) > 0 {
			pruned = m.newLabeller(kept)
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
	return model.True(), first
}

// readLabelled takes the first labelling that parses and has a meaning. One
// that can never hold is kept only if no other is found.
func (m *meaning) readLabelled(l *labeller) (model.Formula, *fault) {
	start, categories := *m, len(m.categories)
	var unparsed, meaningless *fault
	var impossible *meaning
	for symbols := range l.labellings() {
		*m = start
		m.outcome, m.empty, m.lastComparison = start.outcome.clone(), nil, nil
		m.categories, m.puzzle.Categories = m.categories[:categories], m.puzzle.Categories[:categories]
		m.symbols, m.manner = tidy(symbols)
		if len(m.symbols) == 0 {
			continue
		}
		result := parse(m.symbols)
		if result.tree == nil {
			if unparsed == nil {
				unparsed = m.unparsed(result.stuck)
			}
			continue
		}
		f := m.sentence(result.tree)
		m.checkManner(symbols)
		if mentionsProbe(f) || slices.ContainsFunc(m.given, mentionsProbe) {
			m.refuse(&symbol{tokens: l.tokens}, suggestPlain)
		}
		switch {
		case m.fault != nil:
			if meaningless == nil {
				meaningless = m.fault
			}
		case !model.And(append(m.given, f)...).IsFalse():
			return f, nil
		case contains(m.symbols, kRelation, kBetween, kCount, kValue, kPronoun, kMutual, kSum) && len(m.doubts) == 0 && m.speaker == nil:
			// Far more often than the writer, the reading is at fault.
			if meaningless == nil {
				meaningless = &fault{spanOf(l.tokens), "as far as it can be read, this could never be true", suggestPlain}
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

func (l *labeller) hasUnknown() bool {
	for symbols := range l.labellings() {
		return contains(symbols, kUnknown)
	}
	return false
}

func (o outcome) clone() outcome {
	return outcome{slices.Clip(o.given), slices.Clip(o.doubts), slices.Clip(o.mentions), slices.Clip(o.used), slices.Clip(o.scales), slices.Clip(o.notes), slices.Clip(o.unsure), slices.Clip(o.passed)}
}

// checkManner refuses a closing "on the left" or "in that order" that no rule took up.
func (m *meaning) checkManner(symbols []*symbol) {
	for _, s := range symbols {
		if s.is(kValue) && !slices.Contains(m.measured, s) {
			m.notAnOption(s)
		}
		if s.is(kManner) && (s.sense == "left" || s.sense == "right") && !m.mannered("sided") ||
			s.is(kManner) && s.sense == "in order" && !m.mannered("ordered") && s.last() != "right" && !slices.Contains(s.words(), "left") {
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

// hasContent reports whether some tokens name an option or an entity.
func (l *labeller) hasContent(from, to int) bool {
	for i := from; i < to; i++ {
		match := l.matchAt(i)
		if match.Length > 0 && (match.Way == mention.Whole || match.Way == mention.Valued && l.words[i] != "one" && !l.countsOnly(i) || match.Way > mention.Valued && !l.suspect(i)) {
			return true
		}
		if trait, ok := l.starts(i, kTrait); ok && l.traitSuits(trait.sense) && (!isComparative(trait.sense) || l.suitsSome(trait.sense)) && !l.isIdleTrait(i, trait) {
			return true
		}
	}
	return false
}

// countsOnly reports whether a number that is also a place is here only a count: "four friends".
func (l *labeller) countsOnly(i int) bool {
	q, _ := l.quantityAt(i)
	return q.Form == 0 && q.Unit == "" && l.words[i][0] > '9' && l.countsThings(i) && !l.describesScale(l.word(i+1))
}

// isIdleTrait tells "a lovely morning" and "last year" from traits that pick an entity out.
func (l *labeller) isIdleTrait(i int, trait phraseMatch) bool {
	return l.has(i, kNoun) || traits[trait.sense].rule == cPartOfTime && l.word(i-1) != "the" && l.word(i-1) != "a" && l.word(i-1) != "an"
}

// refersBack reports whether some tokens could say something of an entity that
// was named before: "He is older.", "Both women were seen before noon."
func (l *labeller) refersBack(from, to int) bool {
	for i := from; i < to; i++ {
		if trait, ok := l.starts(i, kTrait); ok && (!l.traitSuits(trait.sense) || l.isIdleTrait(i, trait)) && !l.has(i, kRelation) {
			continue
		}
		if l.has(i, kMutual, kRelation, kBetween, kTrait) && l.word(i) != "from" && l.word(i) != "of" && (slices.ContainsFunc(l.words, func(word string) bool {
			return subjectPronouns[word] || word == "it" || word == "his" || word == "her" || word == "former" || word == "latter" || l.sexed(word)
		}) || l.has(i, kTrait) && traits[l.phrases(i)[0].sense].holds == nil) {
			return true
		}
	}
	return false
}

// mayMatter reports whether a part that names no option has words of order, place or doubt.
func (l *labeller) mayMatter(span model.Span) bool {
	return slices.ContainsFunc(l.spotsAfter(-1), func(i int) bool {
		if l.tokens[i].Span.Start < span.Start || l.tokens[i].Span.Start >= span.End || l.has(i, kPrep, kFiller, kNoun) && !l.has(i, kTrait) {
			return false
		}
		relation, ok := l.starts(i, kRelation)
		return ok && l.suitsSome(relation.sense) || l.has(i, kDegree, kMutual, kBetween, kUnknown, kFactor)
	})
}

var truthWords = wordSet("true false untrue lie lies lied lying wrong incorrect mistaken truth opposite reverse")

// prune leaves out the parts of a sentence that name no option: asides,
// reasons and whole clauses; boldly, anything between commas.
func (l *labeller) prune(boldly bool) (kept []nlp.Token, passed []model.Span) {
	for from := 0; from < len(l.words); {
		to := l.partEnd(from, boldly)
		if l.isIdle(from, to, boldly) {
			passed = append(passed, spanOf(l.tokens[from:to]))
			if l.word(to) == "," && (from == 0 || l.words[from] == ",") && (l.couldBeFinite(to+1) || from == 0) || from == 0 && l.word(to) == ";" {
				to++
			}
		} else {
			kept = append(kept, l.tokens[from:to]...)
		}
		from = min(to, len(l.words))
	}
	return kept, passed
}

var subordinators = wordSet("because although though since when while whereas as so which who whose where but and after before despite")

func (l *labeller) partEnd(from int, boldly bool) int {
	for i := from + 1; i < len(l.words); i++ {
		word := l.words[i]
		switch {
		case l.words[from] == "(":
			if word == ")" {
				return i + 1
			}
		case word == "," || word == ";" || word == "(" || word == "-" || word == "because":
			return i
		case boldly && subordinators[word] && l.words[i-1] != "," && !l.hasContent(i, l.partEnd(i, false)):
			return i
		}
	}
	return len(l.words)
}

func (l *labeller) isIdle(from, to int, boldly bool) bool {
	if from == 0 && to == len(l.words) || l.hasContent(from, to) || l.has(from, kManner, kOther, kOtherwise) ||
		slices.ContainsFunc(l.words[from:to], func(word string) bool { return truthWords[word] }) {
		return false
	}
	for i := from; i < to; i++ {
		_, n := l.quantityAt(i)
		if l.has(i, kIf, kManner, kCount, kOne, kOther, kDeny) && !l.has(i, kFiller) || n > 0 && l.measures(l.spots[i].quantity) && l.words[i] != "a" && l.words[i] != "one" ||
			l.has(i, kPronoun) && (l.word(i+1) == "former" || l.word(i+1) == "latter") || l.unlisted(l.tokens[i], i == 0) && !boldly ||
			l.has(i, kRelation, kMutual) && !boldly && i+1 < to && l.word(i+1) != "." && l.word(i) != "from" && l.word(i) != "of" || l.word(i) == "more" && !boldly {
			return false
		}
	}
	opener := l.words[from]
	if !l.tokens[from].IsWord() && opener != "(" {
		opener = l.word(from + 1)
	}
	wholeClause := (from == 0 || l.words[from] == ";") && (to == len(l.words) || l.words[to] == ";") && !l.refersBack(from, to)
	return boldly && (from > 0 || l.word(to) != "," || !l.has(to+1, kRel)) || wholeClause || opener == "(" || opener == "because" ||
		from > 0 && (opener == "who" || opener == "which" || opener == "whose") && !l.sexedIn(from, to)
}

func (l *labeller) sexed(word string) bool {
	return isPersonNoun(word) && lexicon.SexOfWord(singular(word)) != lexicon.Unknown && !l.several && len(l.stated)+len(l.hinted) > 0
}

func (l *labeller) sexedIn(from, to int) bool {
	return slices.ContainsFunc(l.words[from:to], func(word string) bool { return word == "his" || word == "her" || l.sexed(word) })
}
