package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

const (
	suggestRule = `Give each rule plainly: "Knights always tell the truth", "The Fox lies on Mondays", "A sign is true if its room has treasure".`
	usualWeek   = "The Lion lies from Monday to Wednesday and the Unicorn lies from Thursday to Saturday; on other days they tell the truth."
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
	if !isAmong(question[0].tokens[0].Word, "if given assuming knowing supposing since") {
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
		q.usual = []string{usualWeek}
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
		before := symbolAt(symbols, i-1)
		pronoun := s.last() == "one" && before.is(kNoun, kFiller) && before.last() != "that" // "the tall one"
		counts := s.means(kTally, "", "another") && !pronoun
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
	if len(census) == 0 {
		census = q.rollCall(symbols)
	}
	if len(census) > 0 {
		facts = append(facts, census)
	}
	return facts
}

// rollCall gives "one is a knight and one is a knave" for "There stood two gnomes: a knight, who ..., and a knave, who ...".
func (q *inquiry) rollCall(symbols []*symbol) (census []*symbol) {
	first := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kState) })
	if first < 2 || symbols[first-2].last() != ":" || len(q.statesIn(symbols)) != len(q.cast) {
		return nil
	}
	opening := symbols[:first]
	countsCast := containsBeside(opening, func(_, s, next *symbol) bool {
		return s.means(kTally, "") && int(s.quantity.Value) == len(q.cast) && next.is(kParty)
	})
	if !countsCast || contains(opening, kMarker, kNot, kIf) || containsSense(opening, kTally, "all") {
		return nil
	}
	for i, s := range symbols {
		if !s.is(kState) {
			continue
		}
		if !isAmong(symbols[i-1].last(), "a an") || symbols[i-2].means(kBreak, "or") {
			return nil
		}
		one := implied(kTally, "", s)
		one.quantity.Value = 1
		census = append(census, implied(kBreak, "and", s), one, implied(kBe, "", s), s)
	}
	return census[1:]
}

func tokensIn(symbols []*symbol) []nlp.Token {
	return slices.Concat(symbols[0].tokens, symbols[len(symbols)-1].tokens)
}

// readStory reads what the narrator states, which is true. A sentence that may carry logic and is not read makes the puzzle unread.
func (q *inquiry) readStory(story [][]*symbol) {
	counted := false
	for _, symbols := range story {
		tokens := tokensIn(symbols)
		r, ok := q.readFact(q.withoutWitness(q.withoutVouching(symbols)))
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
		return slices.Contains(q.statesIn(symbols), model.Ref{Category: c}) && !contains(symbols, kVerdict) && containsWord(symbols, "one")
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
	if i := q.mixedForAll(symbols); i >= 0 {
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
			if !q.standsAlone(symbols, from, to) {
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

// mixedForAll finds the verdict of "each of them made one true and one false statement", or gives -1.
func (q *inquiry) mixedForAll(symbols []*symbol) int {
	i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.means(kVerdict, "mixed") })
	switch {
	case i < 0, !containsSense(symbols[:i], kTally, "all"), contains(symbols[:i], kVerdict), contains(symbols[i+1:], kVerdict),
		contains(symbols, kIf, kNot, kExcept, kBound), containsSense(symbols, kParty, "other", "named"):
		return -1
	}
	return i
}

// standsAlone reports whether a part of a sentence holds whatever the rest says.
func (q *inquiry) standsAlone(symbols []*symbol, from, to int) bool {
	if from >= to || symbols[from].means(kBreak, "or", "nor") {
		return false
	}
	cutsList := symbolAt(symbols, from-2).is(kParty, kNoun, kTally) && symbolAt(symbols, from-1).is(kBreak) && symbols[from].means(kParty, "named")
	return !cutsList && q.isAside(symbols[:from]) && q.isAside(symbols[to:])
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
		if before := symbolAt(symbols, i-1).last(); s.is(kState) && s.match.Options[0].Category == c && isAmong(before, "a an one") {
			singles++
		}
	}
	says := func(words string) bool { return strings.Contains(text, " "+words+" ") }
	named := len(q.namedIn(symbols))
	anyOrder := !says("respectively") && (named == 0 || named == len(q.cast) && (says("order") || says("one")))
	listed := singles == len(q.cast) && len(q.statesIn(symbols)) == singles && !says("or") && !says("from a")
	if !(listed && anyOrder) && !says("one of each") {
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
