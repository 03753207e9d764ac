package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/speech"
)

// findContents finds what the caskets or doors may hide. Two words are two things only if some sentence of the story has both.
func (q *inquiry) findContents() {
	var things []string
	for _, s := range q.openWords(speech.Said) {
		if classes := lexicon.Classes(s.last()); !s.tokens[0].IsCapitalized() && (classes == 0 || classes&lexicon.Noun != 0) {
			things = q.withThing(things, s)
		}
	}
	if len(things) == 0 {
		for _, s := range q.heldWords(speech.Question, speech.Narration) {
			if things = q.withThing(things, s); len(things) > 0 {
				break
			}
		}
	}
	for _, line := range q.lines(speech.Narration) {
		things = q.withUnclaimedThings(things, withoutKinds(q.label(line.Tokens), kFiller, kMarker))
	}
	if len(things) == 0 {
		return
	}
	if q.prize = len(things) == 1; q.prize || q.uses("empty") && !q.narrates(func(stems []string) bool { return slices.Contains(stems, "handed") }) {
		things = append(things, "empty")
	}
	q.contents = q.addStates("contents", things)
}

// withThing adds a new thing that the story names, beside one of the others if there are any.
func (q *inquiry) withThing(things []string, s *symbol) []string {
	stem := stemOf(s.last())
	hasThing := func(stems []string) bool {
		return slices.ContainsFunc(things, func(thing string) bool { return slices.Contains(stems, stemOf(thing)) })
	}
	together := q.narrates(func(stems []string) bool {
		return slices.Contains(stems, stem) && (len(things) == 0 || hasThing(stems))
	})
	if !together || stem == "empty" || hasThing([]string{stem}) {
		return things
	}
	return append(things, singular(s.last()))
}

// withUnclaimedThings adds what no sign names: one of two alternatives, or a creature that decides whether a sign is true.
func (q *inquiry) withUnclaimedThings(things []string, symbols []*symbol) []string {
	known := func(s *symbol) bool { return slices.Contains(things, singular(s.last())) }
	for i, s := range symbols {
		switch before, head := symbolAt(symbols, i-1), headFrom(symbols, i+1); {
		case head == nil:
		case s.means(kBreak, "or") && isContentWord(before) && (known(before) || known(head)):
			things = q.withThing(q.withThing(things, before), head)
		case s.is(kBe) && !isAuxiliary(s.last()) && contains(symbols, kVerdict) && isCreature(head):
			things = q.withThing(things, head)
		}
	}
	return things
}

func isCreature(s *symbol) bool {
	return !s.tokens[0].IsCapitalized() && lexicon.UsualKinds(s.last())&(lexicon.Animal|lexicon.Person) != 0
}

// heldWords lists the nouns that follow a verb of holding or hiding.
func (q *inquiry) heldWords(kinds ...speech.Kind) []*symbol {
	var words []*symbol
	for _, kind := range kinds {
		for _, line := range q.lines(kind) {
			symbols := slices.DeleteFunc(q.label(line.Tokens), func(s *symbol) bool { return s.is(kFiller) || s.means(kParty, "he") })
			for i, s := range symbols {
				if head := headFrom(symbols, i+1); s.is(kBe) && head != nil && (kind == speech.Question || !isAuxiliary(s.last())) {
					words = append(words, head)
				}
			}
		}
	}
	return words
}

// headFrom finds the noun of the phrase that starts at i, past its adjectives.
func headFrom(symbols []*symbol, i int) *symbol {
	for isContentWord(symbolAt(symbols, i+1)) && isContentWord(symbolAt(symbols, i)) && lexicon.Classes(symbols[i].last())&lexicon.Adjective != 0 {
		i++
	}
	if s := symbolAt(symbols, i); isContentWord(s) {
		return s
	}
	return nil
}
