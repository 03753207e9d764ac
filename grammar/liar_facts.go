package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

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
