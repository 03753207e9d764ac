package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

const (
	suggestRule = `Give each rule plainly: "Knights always tell the truth", "The Fox lies on Mondays", "A sign is true if its room has treasure".`
	usualWeek   = "The Lion lies on Monday, Tuesday and Wednesday, and the Unicorn lies on Thursday, Friday and Saturday; otherwise they tell the truth."
	usualDoors  = "The sign on door 1 is true if it hides treasure and false if it hides a tiger; with door 2 it is the reverse."
)

// readRules reads the rules of who tells the truth, and returns the rest of the story.
func (q *inquiry) readRules() (story [][]*symbol) {
	q.respell()
	var first model.Span
	for _, line := range q.script.Lines {
		symbols := q.label(line.Tokens)
		if line.Kind == speech.Question {
			symbols = premiseOf(symbols)
		} else if line.Kind != speech.Narration {
			continue
		}
		if len(symbols) == 0 {
			continue
		}
		if !q.isRule(symbols) || q.countsStatements(symbols) {
			story = append(story, symbols)
			continue
		}
		if first.End == 0 {
			first = spanOf(line.Tokens)
		}
		if stray := q.addRules(symbols); stray != nil && q.isIdle(symbols) {
			story = append(story, symbols)
		} else if stray != nil {
			q.addClue(line.Tokens, q.textOf(line.Tokens), reading{fault: &fault{spanOf(line.Tokens), "cannot read this rule", suggestRule}}, nil)
		} else {
			story = append(story, q.factsInRule(symbols)...)
		}
	}
	q.addUsualRules(story)
	if first.End == 0 {
		first = spanOf(q.script.Lines[0].Tokens)
	}
	if reason := q.completeRules(); reason != "" {
		q.problem(&fault{first, reason, suggestRule})
		q.rules = nil
	} else if len(q.rules) == 0 && len(q.sayings) > 0 && !slices.ContainsFunc(story, func(s []*symbol) bool { return contains(s, kVerdict) && !q.isIdle(s) }) {
		q.problem(&fault{first, "cannot find a rule that says which statements are true", suggestRule})
	}
	return story
}

// premiseOf gives the opening of "If only one sign is true, where is the ring?"
func premiseOf(question []*symbol) []*symbol {
	if !wordSet("if given assuming knowing supposing since")[question[0].tokens[0].Word] {
		return nil
	}
	for i, s := range slices.Backward(question) {
		if s.is(kComma) && i > 1 && i+1 < len(question) && (questionWords[question[i+1].tokens[0].Word] || isAuxiliary(question[i+1].tokens[0].Word)) {
			return question[1:i]
		}
	}
	return question[1:]
}

// countsStatements tells "the sign on the lady's door is true, and one of the others is false" from a rule.
func (q *inquiry) countsStatements(symbols []*symbol) bool {
	return q.kinds == 0 && q.day == 0 && contains(symbols, kBound)
}

func (q *inquiry) addUsualRules(story [][]*symbol) {
	counted := slices.ContainsFunc(story, func(s []*symbol) bool { return contains(s, kVerdict) && !q.isIdle(s) })
	switch {
	case len(q.rules) > 0:
		return
	case counted:
	case q.day > 0 && q.uses("lion") && q.uses("unicorn"):
		for _, name := range []string{"Lion", "Unicorn"} {
			if who := q.find(speech.Name{Words: []string{strings.ToLower(name)}}); who < 0 {
				return
			}
		}
		q.usual = []string{strings.Replace(usualWeek, "; otherwise they tell the truth", "", 1)}
	case q.contents > 0 && len(q.cast) == 2 && q.uses("tiger") && q.uses("treasure") && q.find(speech.Name{Words: []string{"2"}}) >= 0:
		q.usual = []string{usualDoors}
	}
	for _, rule := range q.usual {
		q.addRules(q.label(tokensOf(rule)))
		q.assume("The text gives no rule, so the usual one was taken: " + rule)
	}
}

// factsInRule picks out of a sentence of rules the facts that stand among them:
// "one is a knight, who tells the truth, and one a knave, who lies".
func (q *inquiry) factsInRule(symbols []*symbol) [][]*symbol {
	var census []*symbol
	var facts [][]*symbol
	for i, s := range symbols {
		rest := slices.DeleteFunc(slices.Clone(symbols[i+1:]), func(s *symbol) bool { return s.is(kFiller, kBe, kOutOf) || s.means(kParty, "they", "all", "any") })
		counts := s.is(kTally) && (s.sense == "" || s.sense == "another") && (s.last() != "one" || !symbolAt(symbols, i-1).is(kNoun, kFiller) || symbols[i-1].last() == "that")
		if state := symbolAt(rest, 0); (counts || s.means(kParty, "other") && len(census) > 0) && state.is(kState) && state.match.Options[0].Category != q.moods {
			if len(census) > 0 {
				census = append(census, implied(kBreak, "and", s))
			}
			if bound := symbolAt(symbols, i-1); bound.is(kBound) {
				census = append(census, bound)
			}
			census = append(census, s, implied(kBe, "", s), state)
		}
		if s.is(kTally) && s.last() == "one" && len(rest) > 0 && rest[0].last() == "each" {
			facts = append(facts, symbols[i:slices.Index(symbols, rest[0])+1])
		}
	}
	if len(census) > 0 {
		facts = append(facts, census)
	}
	return facts
}

func tokensIn(symbols []*symbol) []nlp.Token {
	return slices.Concat(symbols[0].tokens, symbols[len(symbols)-1].tokens)
}

// readStory reads what the narrator states, which is true. A sentence that may carry logic and is not read makes the puzzle unread.
func (q *inquiry) readStory(story [][]*symbol) {
	counted := false
	for _, symbols := range story {
		tokens := tokensIn(symbols)
		r, ok := q.readFact(symbols)
		if !ok || r.fault == nil && r.formula.IsTrue() {
			q.puzzle.PassedOver = append(q.puzzle.PassedOver, spanOf(tokens))
			continue
		}
		q.addClue(tokens, q.textOf(tokens), r, nil)
		counted = counted || contains(symbols, kState) && !contains(symbols, kVerdict, kIf) && slices.ContainsFunc(symbols, func(s *symbol) bool {
			return s.is(kTally) && s.sense != "all" && s.sense != "none" && (s.sense != "some" || len(s.tokens) > 1)
		})
	}
	if !counted {
		q.addOnlyOne(story)
	}
}

// addOnlyOne says that a prize is in one place, or that one of those who are questioned did the deed.
func (q *inquiry) addOnlyOne(story [][]*symbol) {
	c := q.contents
	if !q.prize {
		c = q.guilt
	}
	if c == 0 || len(q.sayings) == 0 {
		return
	}
	var each []model.Formula
	for _, x := range q.everyone() {
		each = append(each, model.Is(x.ref, model.Ref{Category: c}))
	}
	label := q.puzzle.Categories[c].Options[0].Label
	text := "Exactly one is " + label + "."
	if q.prize {
		text = "The " + label + " is in exactly one " + q.vessel + "."
	}
	tokens := q.script.Lines[0].Tokens[:1]
	if i := slices.IndexFunc(story, func(symbols []*symbol) bool {
		return slices.Contains(q.statesIn(symbols), model.Ref{Category: c}) && !contains(symbols, kVerdict) && slices.ContainsFunc(symbols, func(s *symbol) bool { return s.last() == "one" })
	}); i >= 0 {
		tokens = tokensIn(story[i])
		q.puzzle.PassedOver = slices.DeleteFunc(q.puzzle.PassedOver, func(span model.Span) bool { return span == spanOf(tokens) })
	} else {
		q.assume("Took it that " + strings.ToLower(text[:1]) + text[1:])
	}
	q.addClue(tokens, text, reading{formula: model.Count(1, 1, each...)}, nil)
}

// readFact reads a sentence of the story, less any idle parts. It gives false for one that is idle throughout.
func (q *inquiry) readFact(symbols []*symbol) (reading, bool) {
	if f, ok := q.oneOfEach(symbols); ok {
		return reading{formula: f}, true
	}
	if q.isIdle(symbols) {
		if q.grid != nil {
			return q.readStoryOfGrid(spanOf(tokensIn(symbols)))
		}
		return reading{}, false
	}
	h := hearing{inquiry: q, him: -1}
	if i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.means(kVerdict, "mixed") }); i >= 0 && !contains(symbols, kIf, kNot, kExcept, kBound) && len(q.namedIn(symbols)) == 0 &&
		slices.ContainsFunc(symbols[:i], func(s *symbol) bool { return s.means(kTally, "all") }) {
		return h.hear([]*symbol{implied(kTally, "all", symbols[i]), implied(kBe, "", symbols[i]), symbols[i]}), true
	}
	whole := h.hear(symbols)
	cuts := []int{-1}
	for i, s := range symbols {
		if s.is(kComma, kStop) || s.is(kFiller) && s.last() == "that" || s.means(kBreak, "and") && i > 0 && !symbols[i-1].is(kComma) {
			cuts = append(cuts, i)
		}
	}
	cuts = append(cuts, len(symbols))
	const maxCuts = 16
	for width := len(cuts) - 2; width > 0 && whole.fault != nil && len(cuts) <= maxCuts; width-- {
		for i := 0; i+width < len(cuts); i++ {
			from, to := cuts[i]+1, cuts[i+width]
			if from >= to || !q.isAside(symbols[:from]) || !q.isAside(symbols[to:]) || symbolAt(symbols, from).means(kBreak, "or", "nor") ||
				symbolAt(symbols, from-1).is(kBreak) && symbolAt(symbols, from-2).is(kParty, kNoun) && symbols[from].means(kParty, "named") {
				continue
			}
			if r := h.hear(symbols[from:to]); r.fault == nil {
				return r, true
			}
		}
	}
	if whole.fault != nil {
		whole = q.readInParts(symbols, whole)
	}
	return whole, true
}

// readInParts reads the two sides of a semicolon or a colon apart.
func (q *inquiry) readInParts(symbols []*symbol, whole reading) reading {
	i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kStop) })
	if i <= 0 || i == len(symbols)-1 || contains(symbols[:i], kIf, kNot, kUnknown) {
		return whole
	}
	joint := reading{formula: model.True()}
	for _, part := range [][]*symbol{symbols[:i], symbols[i+1:]} {
		r, ok := q.readFact(part)
		if ok && r.fault != nil {
			return r
		} else if ok {
			joint.formula, joint.mentions, joint.used = model.And(joint.formula, r.formula), append(joint.mentions, r.mentions...), append(joint.used, r.used...)
		}
	}
	return joint
}

// oneOfEach reads "one of each kind", and "a knight, a knave and a spy" of three speakers.
func (q *inquiry) oneOfEach(symbols []*symbol) (model.Formula, bool) {
	c := max(q.kinds, q.contents)
	if c == 0 || len(q.states(c)) != len(q.cast) || contains(symbols, kIf, kNot, kBound, kVerdict, kUnknown) {
		return model.True(), false
	}
	text := " " + strings.Join(plainWords(q.tokensOfAll(symbols)), " ") + " "
	singles := 0
	for i, s := range symbols {
		if before := symbolAt(symbols, i-1).last(); s.is(kState) && s.match.Options[0].Category == c && (before == "a" || before == "an" || before == "one") {
			singles++
		}
	}
	listed := singles == len(q.cast) && len(q.statesIn(symbols)) == singles && len(q.namedIn(symbols))%len(q.cast) == 0 && !strings.Contains(text, " or ") && !strings.Contains(text, " from a ") &&
		!strings.Contains(text, " respectively ") && (len(q.namedIn(symbols)) == 0 || strings.Contains(text, " order ") || strings.Contains(text, " one "))
	if !listed && !strings.Contains(text, " one of each ") {
		return model.True(), false
	}
	var counts []model.Formula
	for _, state := range q.states(c) {
		var each []model.Formula
		for _, x := range q.everyone() {
			each = append(each, model.Is(x.ref, state))
		}
		counts = append(counts, model.Count(1, 1, each...))
	}
	return model.And(counts...), true
}

func (q *inquiry) tokensOfAll(symbols []*symbol) []nlp.Token {
	var tokens []nlp.Token
	for _, s := range symbols {
		tokens = append(tokens, s.tokens...)
	}
	return tokens
}

func (q *inquiry) statesIn(symbols []*symbol) []model.Ref {
	var states []model.Ref
	for _, s := range symbols {
		if s.is(kState) && !slices.Contains(states, s.match.Options[0]) {
			states = append(states, s.match.Options[0])
		}
	}
	return states
}

// isAside reports whether the words round a fact leave it standing: "The king warned him that ...".
func (q *inquiry) isAside(symbols []*symbol) bool {
	last := symbolAt(symbols, len(symbols)-1)
	governs := last.last() == "that" && slices.ContainsFunc(symbols[max(0, len(symbols)-4):], func(s *symbol) bool {
		return s.is(kNot, kUnknown, kVerdict) || s.means(kTally, "none") || lexicon.Denies(s.last()) || wordSet("suspect rumour rumor hope fear suppose imagine deny")[root(s.last())]
	})
	counts := slices.ContainsFunc(symbols, func(s *symbol) bool {
		return s.is(kTally) && s.sense != "all" && int(s.quantity.Value) < len(q.cast) && symbolAt(symbols, slices.Index(symbols, s)+1).is(kBe)
	})
	return len(symbols) == 0 || q.isIdle(symbols) && !governs && !counts && !contains(symbols, kIf, kExcept) && !slices.ContainsFunc(symbols, func(s *symbol) bool { return s.means(kBreak, "or") && !contains(symbols, kState) })
}

// isIdle reports whether some words of the story can carry no logic: they set the scene, or only bring in the kinds and the cast.
func (q *inquiry) isIdle(symbols []*symbol) bool {
	symbols = withoutWondering(symbols)
	named := len(q.namedIn(symbols))
	singled := named > 0 && (named < len(q.cast) || named == 1)
	counts := slices.ContainsFunc(symbols, func(s *symbol) bool {
		return s.is(kBound) || s.is(kTally) && s.sense != "all" && (s.sense != "" || int(s.quantity.Value) != len(q.cast))
	})
	open := slices.ContainsFunc(symbols, func(s *symbol) bool { return wordSet("may might could perhaps possibly possible")[s.last()] }) && !contains(symbols, kNot, kOnly, kBound, kIf)
	states := q.statesIn(symbols)
	switch {
	case open:
		return true
	case contains(symbols, kWith), q.day > 0 && contains(symbols, kDays), contains(symbols, kAlike) && q.comparesCast(symbols):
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

// mayBeEvidence tells a sentence about a suspect from one that only introduces them, before the evidence starts.
func (q *inquiry) mayBeEvidence(symbols []*symbol) bool {
	return len(q.puzzle.Clues) > 0 || slices.ContainsFunc(symbols, func(s *symbol) bool {
		return s.is(kNot, kIf, kOnly) || s.means(kFiller, "always") || s.means(kTally, "none") || s.is(kNoun) && wordSet("alibi confess admit catch clear prove certain see help without whenever")[root(s.last())]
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
	case !q.predicatesVerdict(symbols):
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
	wonders := wordSet("know wonder tell discover learn find decide determine guess deduce ask remember forget recall work figure say idea sure distinguish not identify")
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
			call := wordSet("no my friend stranger well")[s.last()] || s.is(kFiller) ||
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

var interjections = wordSet("oh ah why well hmm ha bah nay aye yes listen look nonsense dear good little young sir madam pah hush beware")

// logicInFrame finds a word that makes more of an attribution than who speaks: "Ann, a knave, said", "Bob denied".
func (q *inquiry) logicInFrame(frame []*symbol) *symbol {
	for i, s := range frame {
		next := symbolAt(frame, i+1)
		if s.is(kVerdict) && s.sense != "free" && s.sense != "reverse" && !next.is(kNoun) || s.is(kState) && s.match.Options[0].Category != q.contents || s.is(kDays, kIf) || s.is(kWhen) && s.sense != "0" ||
			s.is(kNot) && next != nil && wordSet("say tell claim think believe")[root(next.last())] || wordSet("deny falsely whether")[root(s.last())] {
			return s
		}
	}
	return nil
}
