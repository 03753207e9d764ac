package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/speech"
)

// Not every speaker is one of the cast. What a king or an inspector says is story, and so true.

// hushNarrators makes narration of the speeches that set the puzzle out, such as those of the king who owns the doors.
func (q *inquiry) hushNarrators(list []speech.Name) {
	narrators := &inquiry{}
	for _, line := range q.lines(speech.Said) {
		if q.setsOut(line, list) {
			narrators.enrol(line.Speaker)
		}
	}
	counted := slices.ContainsFunc(q.lines(speech.Narration), func(line speech.Line) bool {
		symbols := q.label(line.Tokens)
		return contains(symbols, kVerdict) && contains(symbols, kTally) && contains(symbols, kSaying)
	})
	for i, line := range q.script.Lines {
		if line.Kind == speech.Said && (narrators.find(line.Speaker) >= 0 || q.vessel != "" && isPersonSpeaking(line)) {
			q.script.Lines[i].Kind = speech.Narration
		}
	}
	spoken := len(q.lines(speech.Said)) > 0
	for i, line := range q.script.Lines {
		if line.Kind == speech.Item && (spoken || !counted) {
			q.script.Lines[i].Kind = speech.Narration
		}
	}
}

// setsOut reports whether a speech is by one who is none of the cast, given the story's list of them, if it has one.
func (q *inquiry) setsOut(line speech.Line, list []speech.Name) bool {
	name, symbols := line.Speaker, q.label(line.Tokens)
	rules := ruleClauses(symbols)
	general := slices.ContainsFunc(slices.Concat(rules...), func(s *symbol) bool {
		return s.is(kSaying, kTally) || s.is(kNoun) && (!s.tokens[0].IsCapitalized() || strings.HasSuffix(s.last(), "s"))
	})
	switch {
	case q.vessel != "" && isPersonSpeaking(line):
		return true
	case len(list) == 0:
		return isOfficer(name) || q.onlyChats(name) || general && len(rules) > 1 && !contains(symbols, kParty)
	case len(name.Words) == 0 || startsWithDigit(name.Words[0]) || (&inquiry{cast: list}).find(name) >= 0:
		return false
	}
	return general || isOfficer(name) || !q.makesClaims(name)
}

// hushAlarm makes narration of a cry such as "The crown is gone!", in a case where nobody lies or speaks of a suspect.
func (q *inquiry) hushAlarm() {
	if !q.uses("guilty innocent") || q.uses("knight knave") || slices.ContainsFunc(q.script.Lines, q.bearsOnTruth) {
		return
	}
	for i, line := range q.script.Lines {
		if line.Kind == speech.Said {
			q.script.Lines[i].Kind = speech.Narration
		}
	}
}

// bearsOnTruth holds for talk of lying, and for a speech about someone.
func (q *inquiry) bearsOnTruth(line speech.Line) bool {
	symbols := q.label(line.Tokens)
	if contains(symbols, kVerdict) || line.Kind != speech.Said {
		return contains(symbols, kVerdict)
	}
	return slices.ContainsFunc(q.script.Names(line.Tokens), func(n speech.Name) bool { return n.Proper }) ||
		slices.ContainsFunc(symbols, func(s *symbol) bool { return s.is(kParty) && !isAmong(s.last(), "my our") })
}

// isPersonSpeaking tells "said the king" from "the gold one read", among things that bear writing.
func isPersonSpeaking(line speech.Line) bool {
	name := line.Speaker
	has := func(test func(word string) bool) bool { return slices.ContainsFunc(plainWords(line.Frame), test) }
	written := has(func(word string) bool {
		return speech.IsSaying(word) || word == "words" || isAmong(root(word), "read bear write inscribe engrave carve paint")
	})
	if len(name.Words) == 0 {
		return !written && has(func(word string) bool { return word == "he" || word == "she" })
	}
	word := name.Words[len(name.Words)-1]
	namesThing := name.Vessel != "" || startsWithDigit(word) || isAmong(word, "other left right middle last") ||
		lexicon.UsualKinds(name.Words[0])&(lexicon.Material|lexicon.Colour) != 0
	return !namesThing && !written && len(line.Frame) > 1 && line.Frame[0].Word != "on"
}

func isOfficer(name speech.Name) bool {
	return slices.ContainsFunc(name.Words, func(word string) bool {
		return isAmong(word, "inspector detective constable sergeant sheriff judge magistrate")
	})
}

// makesClaims reports whether a speaker ever says what someone is or does.
func (q *inquiry) makesClaims(name speech.Name) bool {
	return slices.ContainsFunc(q.lines(speech.Said), func(line speech.Line) bool {
		symbols := q.label(line.Tokens)
		knows := slices.ContainsFunc(symbols, func(s *symbol) bool { return root(s.last()) == "know" })
		return slices.Equal(line.Speaker.Words, name.Words) && contains(symbols, kBe, kVerdict, kThere) && !knows
	})
}

// onlyChats reports whether all that a speaker says is greeting or asking.
func (q *inquiry) onlyChats(name speech.Name) bool {
	return !slices.ContainsFunc(q.lines(speech.Said), func(line speech.Line) bool {
		return slices.Equal(line.Speaker.Words, name.Words) && !q.isChatter(line.Tokens)
	})
}
