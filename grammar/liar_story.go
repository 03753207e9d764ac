package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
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
		if s.is(kComma) && i > 1 && i+1 < len(question) && (questionWords.Has(question[i+1].tokens[0].Word) || isAuxiliary(question[i+1].tokens[0].Word)) {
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
