package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// findStates works out what is unknown: today, what the doors hide, who is guilty, and of what kind each speaker is.
func (q *inquiry) findStates() {
	q.findDay()
	if q.vessel == "" {
		q.findGuilt()
	} else {
		q.tables = [][]entry{vesselWords, claimWords}
	}
	q.countCast()
	if q.vessel != "" {
		q.findContents()
	}
	q.findMoods()
	q.findKinds()
	if q.kinds == q.moods+1 && q.moods > 0 {
		q.putKindsFirst()
	}
	if len(q.puzzle.Categories) == 1 {
		// Nothing is named but truth itself, a role, or the options of a grid.
		cast, aliases := q.cast, q.aliases
		q.enrolNamed()
		if len(q.openWords(speech.Said, speech.Item)) > 0 && !q.findRole() {
			if q.findGrid() {
				return
			}
			q.cast, q.aliases = cast, aliases
		}
	}
	q.enrolNamed()
	q.addShortNames()
	q.checkCount()
	if len(q.puzzle.Categories) == 1 && !q.countsTruths() || q.kinds == 0 && q.statesPlainRule() {
		q.addPlainKinds()
	}
	cast := &q.puzzle.Categories[0]
	for _, name := range q.cast {
		label := name.Label
		if startsWithDigit(name.Words[0]) && len(name.Words) == 1 && q.vessel != "" && label != strings.ToUpper(label) {
			label = name.Words[0]
		}
		cast.Options = append(cast.Options, model.Option{Label: label})
	}
	if q.vessel != "" {
		cast.Name = q.vessel
	} else if q.guilt > 0 {
		cast.Name = "suspects"
	}
}

// addStates adds a category whose options the text calls by their labels.
func (q *inquiry) addStates(name string, labels []string) int {
	c := len(q.puzzle.Categories)
	category := model.Category{Name: name, Kind: model.Shared}
	for o, label := range labels {
		category.Options = append(category.Options, model.Option{Label: label})
		q.addTerm(label, model.Ref{Category: c, Option: o})
	}
	q.puzzle.Categories = append(q.puzzle.Categories, category)
	return c
}

func (q *inquiry) addTerm(words string, option model.Ref) {
	q.terms = append(q.terms, term{stemsOf(tokensOf(words)), option})
}

func (q *inquiry) narrates(test func(stems []string) bool) bool {
	return slices.ContainsFunc(q.lines(speech.Narration, speech.Question), func(line speech.Line) bool { return test(stemsOf(line.Tokens)) })
}

func (q *inquiry) narratesWord(word string) bool {
	stem := stemOf(word)
	return q.narrates(func(stems []string) bool { return slices.Contains(stems, stem) })
}

func (q *inquiry) uses(words string) bool {
	wanted := wordlist.List(words)
	return slices.ContainsFunc(q.script.Lines, func(line speech.Line) bool {
		return slices.ContainsFunc(slices.Concat(line.Tokens, line.Frame), func(t nlp.Token) bool {
			return (wanted.Has(t.Word) || wanted.Has(strings.TrimSuffix(t.Word, "s"))) && !t.Hyphenated
		})
	})
}

// openWords lists the last word of each run of unknown words in some kinds of line.
func (q *inquiry) openWords(kinds ...speech.Kind) []*symbol {
	var words []*symbol
	for _, line := range q.lines(kinds...) {
		if line.Kind == speech.Said && q.isChatter(line.Tokens) {
			continue
		}
		symbols := q.label(line.Tokens)
		if line.Kind == speech.Said {
			symbols = q.withoutAddress(symbols)
		}
		for i, s := range symbols {
			if isContentWord(s) && (!isContentWord(symbolAt(symbols, i+1)) || line.Kind == speech.Question) {
				words = append(words, s)
			}
		}
	}
	return words
}

func isContentWord(s *symbol) bool {
	return s.is(kNoun) && !speech.IsSmall(s.last()) && !emphatics.Has(s.last())
}

func (q *inquiry) findDay() {
	named := false
	for _, line := range q.script.Lines {
		for _, t := range line.Tokens {
			// The dictionary would take "sat" and "sun" for days too.
			day := weekdayOf(t.Word) >= 0 || strings.HasPrefix(t.Word, "weekend")
			named = named || day && (line.Kind == speech.Said || contains(q.label(line.Tokens), kVerdict))
		}
	}
	if !named && !(q.uses("lion") && q.uses("unicorn") && q.uses("yesterday today tomorrow")) || q.vessel != "" {
		return
	}
	today := model.Category{Name: "today", Kind: model.Variable, Ordered: true, Cyclic: true}
	for i, name := range weekdays {
		today.Options = append(today.Options, model.Option{Label: name, Value: float64(i + 1)})
	}
	q.day, q.tables = len(q.puzzle.Categories), [][]entry{dayWords, claimWords}
	q.puzzle.Categories = append(q.puzzle.Categories, today)
	q.enrolNamed()
}

func (q *inquiry) findGuilt() {
	q.findDeed()
	if q.day > 0 || len(q.deed.verbs) == 0 && !q.uses("guilty innocent culprit thief crime murderer accomplice did") || q.thiefIsKind() {
		return
	}
	categories, terms, tables := q.puzzle.Categories, q.terms, q.tables
	q.guilt, q.tables = q.addStates("verdict", []string{"guilty", "innocent"}), [][]entry{guiltWords, claimWords}
	evidence := q.lines(speech.Said, speech.Item)
	if len(evidence) == 0 {
		evidence = q.lines(speech.Narration)
	} else if len(q.deed.verbs) > 0 && slices.ContainsFunc(evidence, func(line speech.Line) bool { return line.Tokens[0].Word == "it" }) {
		// "It was Ann" answers the question.
		evidence = append(evidence, q.lines(speech.Question)...)
	}
	if !slices.ContainsFunc(evidence, func(line speech.Line) bool { return contains(q.label(line.Tokens), kState, kWith) }) {
		q.guilt, q.puzzle.Categories, q.terms, q.tables = 0, categories, terms, tables
	}
}

// moodWords are the passing states on which truth may depend, each with its other wordings.
var moodWords = [][2][]string{
	{{"awake", "waking", "wakes", "wide awake", "waking hours"}, {"asleep", "sleeping", "sleeps", "sleep", "dreaming", "slumbering", "fast asleep", "sound asleep", "dozing"}},
	{{"sober"}, {"drunk"}},
}

func isMoodWord(word string) bool {
	return slices.ContainsFunc(moodWords, func(pair [2][]string) bool { return slices.Contains(pair[0], word) || slices.Contains(pair[1], word) })
}

func (q *inquiry) findMoods() {
	// Only the first two wordings are sure signs of a mood.
	used := func(words []string) bool { return q.uses(strings.Join(words[:min(2, len(words))], " ")) }
	for _, pair := range moodWords {
		if q.moods == 0 && q.vessel == "" && used(pair[0]) && (used(pair[1]) || q.uses("diurnal")) {
			q.moods = q.addStates("state", []string{pair[0][0], pair[1][0]})
			for o, words := range pair {
				for _, other := range words[1:] {
					q.addTerm(other, model.Ref{Category: q.moods, Option: o})
				}
			}
		}
	}
}

// putKindsFirst makes a row read "diurnal, awake". The moods had to be found first.
func (q *inquiry) putKindsFirst() {
	c := q.puzzle.Categories
	c[q.kinds], c[q.moods] = c[q.moods], c[q.kinds]
	for i, t := range q.terms {
		if t.option.Category == q.kinds || t.option.Category == q.moods {
			q.terms[i].option.Category = q.kinds + q.moods - t.option.Category
		}
	}
	q.kinds, q.moods = q.moods, q.kinds
}

// countsTruths reports whether the story says how many statements are true.
func (q *inquiry) countsTruths() bool {
	return slices.ContainsFunc(q.lines(speech.Narration), func(line speech.Line) bool {
		symbols := q.label(line.Tokens)
		return contains(symbols, kVerdict) && contains(symbols, kSaying) && contains(symbols, kTally)
	}) && len(q.lines(speech.Item)) > 0
}

// statesPlainRule reports whether the story has people who always lie, and gives them no name.
func (q *inquiry) statesPlainRule() bool {
	return q.day+q.contents == 0 && len(q.lines(speech.Said)) > 0 && slices.ContainsFunc(q.lines(speech.Narration), func(line speech.Line) bool {
		symbols := q.label(line.Tokens)
		return !contains(symbols, kState, kNot) && slices.ContainsFunc(q.fused(symbols), func(s *symbol) bool { return s.means(kVerdict, "false") && s.marker == "always" })
	})
}

func (q *inquiry) addPlainKinds() {
	terms := q.terms
	q.kinds = q.addStates("kind", []string{"truth-teller", "liar"})
	q.terms = terms
	for o, verdict := range []string{"true", "false"} {
		q.rules = append(q.rules, truthRule{when: map[int][]int{q.kinds: {o}}, verdict: verdict})
	}
	if !q.statesPlainRule() {
		q.assume("Took each speaker to tell only the truth, or only lies.")
	}
}
