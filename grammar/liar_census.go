package grammar

import (
	"slices"
	"strconv"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// The story may count the cast: "three gnomes", "four doors".

// eachCount calls f with each number of the story and the noun that it counts.
func (q *inquiry) eachCount(f func(line speech.Line, n int, noun *symbol)) {
	for _, line := range q.lines(speech.Narration, speech.Question) {
		symbols := q.label(line.Tokens)
		for i, s := range symbols {
			noun := symbolAt(symbols, i+1)
			for j := i + 2; j < i+4 && mayModify(noun) && symbolAt(symbols, j).is(kNoun, kParty); j++ {
				noun = symbols[j]
			}
			if s.is(kTally) && noun.is(kNoun, kParty) && noun.sense != "named" {
				f(line, int(s.quantity.Value), noun)
			}
		}
	}
}

// mayModify holds for the "little" and the "forest" of "three little forest gnomes".
func mayModify(s *symbol) bool {
	return s.is(kNoun) && !isPlural(s.last()) && lexicon.Classes(s.last()) != 0
}

// countCast learns the noun of "three gnomes", and adds the doors that bear no sign.
func (q *inquiry) countCast() {
	q.eachCount(func(line speech.Line, n int, noun *symbol) {
		switch {
		case q.vessel == "" && n == len(q.cast) && n > 1 && (isPlural(noun.last()) || lexicon.Classes(noun.last()) == 0):
			q.crowd[stemOf(noun.last())] = true
		case q.vessel != "" && n > len(q.cast) && len(q.cast) > 0 && singular(noun.last()) == q.vessel:
			q.addSilentVessels(line.Tokens, min(n, model.MaxOptions))
		}
	})
}

// checkCount refuses a story that has more people than names, for "all of us" would then be misread.
func (q *inquiry) checkCount() {
	q.eachCount(func(_ speech.Line, n int, noun *symbol) {
		if n > len(q.cast) && q.vessel == "" && noun.means(kParty, "all") && q.day == 0 && (n < 10 || len(q.cast) > 6) {
			q.problem(&fault{noun.span(), "the story counts " + strconv.Itoa(n) + ", but only " + strconv.Itoa(len(q.cast)) + " are named", "List them all by name."})
		}
	})
}

func (q *inquiry) addSilentVessels(tokens []nlp.Token, n int) {
	for i := 1; i <= n && len(q.cast) < n; i++ {
		if _, err := strconv.Atoi(q.cast[0].Words[0]); err == nil {
			q.enrol(speech.Name{Words: []string{strconv.Itoa(i)}, Label: strconv.Itoa(i), Vessel: q.vessel})
		}
	}
	for _, t := range tokens {
		if len(q.cast) < n && lexicon.Kinds(t.Word)&(lexicon.Material|lexicon.Colour) != 0 && !speech.IsVessel(t.Word) && len(t.Word) > 2 && !q.isClaimed(t.Word) {
			q.enrol(speech.Name{Words: []string{t.Word}, Label: t.Text, Vessel: q.vessel})
		}
	}
	if len(q.cast) < n {
		q.problem(&fault{spanOf(tokens), "cannot find the name of each " + q.vessel, "Number them, or name each one."})
	}
}

// isClaimed reports whether some statement uses a word that it does not know as a name.
func (q *inquiry) isClaimed(word string) bool {
	return slices.ContainsFunc(q.openWords(speech.Said), func(s *symbol) bool { return s.last() == word })
}
