package grammar

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// findGrid takes the statements to be about a grid or an order, whose categories are found as any grid's are.
func (q *inquiry) findGrid() bool {
	doc := *q.doc
	doc.Story, doc.Clues, doc.Questions = nil, nil, nil
	for i, line := range q.script.Lines {
		passage := nlp.Passage{Text: q.textOf(line.Tokens), Span: spanOf(line.Tokens), Tokens: line.Tokens, Paragraph: i}
		switch {
		case line.Kind == speech.Question:
			doc.Questions = append(doc.Questions, passage)
		case line.Kind == speech.Narration && !q.inList(passage.Span):
			doc.Story = append(doc.Story, passage)
		case line.Kind != speech.Narration && !contains(q.label(line.Tokens), kVerdict):
			doc.Clues = append(doc.Clues, passage)
		}
	}
	guesses := q.plainGrid()
	if guesses == nil {
		guesses, _ = discover.Categories(q.ctx, &doc)
	}
	for _, guess := range guesses {
		c := slices.IndexFunc(guess.Categories, func(c model.Category) bool {
			names := castOf(c)
			return c.Kind == model.OneToOne && !c.Hidden && !slices.ContainsFunc(q.lines(speech.Said), func(line speech.Line) bool { return names.find(line.Speaker) < 0 })
		})
		if c < 0 || len(guess.Categories) < 2 || slices.ContainsFunc(guess.Categories[c].Options, func(o model.Option) bool { return o.Label == "" }) {
			continue
		}
		doc.Clues = nil
		q.grid = newDraft(&doc, swapped(guess, c))
		q.grid.puzzle.Family, q.grid.puzzle.Problems = q.puzzle.Family, q.puzzle.Problems
		q.puzzle, q.grid.taken = q.grid.puzzle, &trial{}
		q.puzzle.Assumptions, q.puzzle.PassedOver = slices.Clone(guess.Assumptions), nil
		names := castOf(q.puzzle.Categories[0])
		q.cast, q.aliases = names.cast, names.aliases
		return true
	}
	return false
}

// plainGrid gives the categories of a story that matches its cast with one list of its own, or only ranks them.
func (q *inquiry) plainGrid() []discover.Guess {
	if len(q.doc.Lists) > 1 || len(q.cast) < 2 {
		return nil
	}
	names := model.Category{Name: "names", Kind: model.OneToOne}
	places := model.Category{Name: "places", Kind: model.OneToOne, Position: true, Guessed: true}
	for who, name := range q.cast {
		names.Options = append(names.Options, model.Option{Label: name.Label})
		places.Options = append(places.Options, model.Option{Label: strconv.Itoa(who + 1)})
	}
	guess := discover.Guess{Categories: []model.Category{names}}
	for _, line := range q.lines(speech.Narration) {
		for _, list := range speech.Lists(line.Tokens, q.script.Names(line.Tokens)) {
			roles := model.Category{Name: "roles", Kind: model.OneToOne}
			for _, name := range list {
				roles.Options = append(roles.Options, model.Option{Label: q.textOf(line.Tokens[name.To-len(name.Words) : name.To])})
			}
			if len(list) == len(q.cast) && q.find(list[0]) < 0 {
				guess.Categories = append(guess.Categories, roles)
			}
			if q.find(list[0]) >= 0 || len(list) == len(q.cast) {
				guess.Declared = append(guess.Declared, spanOf(line.Tokens))
			}
		}
	}
	if slices.ContainsFunc(q.lines(speech.Said, speech.Item), func(line speech.Line) bool {
		return slices.ContainsFunc(q.label(line.Tokens), func(s *symbol) bool { return s.is(kNoun, kUnknown) && rankWords.Has(s.last()) })
	}) {
		guess.Categories = append(guess.Categories, places)
		guess.Assumptions = []string{"Took the places to run from 1 to " + strconv.Itoa(len(q.cast)) + ", with no ties."}
	}
	if len(guess.Categories) != 2 {
		return nil
	}
	return []discover.Guess{guess}
}

const rankWords = wordlist.List("first second third fourth fifth last 1st 2nd 3rd 4th 5th ahead beat ranking")

// splitPairs makes two statements of "P, and Q" where each speaker is said to make two and has only one sentence.
func (q *inquiry) splitPairs() {
	paired := slices.ContainsFunc(q.lines(speech.Narration), func(line speech.Line) bool {
		return containsSense(q.label(line.Tokens), kVerdict, "mixed")
	})
	for i := 0; paired && i < len(q.sayings); i++ {
		u := q.sayings[i]
		var joins []int
		for at, t := range u.Tokens {
			if t.Word == "and" || t.Word == "but" || t.Word == ";" {
				joins = append(joins, at)
			}
		}
		if u.who >= 0 && len(q.saidBy(u.who)) == 1 && len(joins) == 1 && joins[0] > 1 && joins[0] < len(u.Tokens)-2 {
			second := *u
			u.Tokens, second.Tokens = u.Tokens[:joins[0]], u.Tokens[joins[0]+1:]
			q.sayings = slices.Insert(q.sayings, i+1, &second)
		}
	}
}

// inList reports whether a span starts within one of the document's lists of options.
func (q *inquiry) inList(span model.Span) bool {
	return slices.ContainsFunc(q.doc.Lists, func(list nlp.List) bool {
		return len(list.Options) > 0 && span.Start <= list.Options[len(list.Options)-1].Span.Start && span.End > list.Options[0].Span.Start
	})
}

func castOf(c model.Category) *inquiry {
	names := &inquiry{}
	for who, option := range c.Options {
		name := speech.Name{Words: plainWords(tokensOf(option.Label)), Label: option.Label, Proper: true}
		if names.cast = append(names.cast, name); len(name.Words) > 0 {
			names.aliases = append(names.aliases, alias{name.Words, who})
		}
	}
	return names
}

// swapped brings a category of a guess to the front.
func swapped(guess discover.Guess, c int) discover.Guess {
	move := func(ref model.Ref) model.Ref {
		if ref.Category == 0 || ref.Category == c {
			ref.Category = c - ref.Category
		}
		return ref
	}
	made := guess
	made.Categories, made.Words = slices.Clone(guess.Categories), slices.Clone(guess.Words)
	made.Categories[0], made.Categories[c] = made.Categories[c], made.Categories[0]
	if c < len(made.Words) {
		made.Words[0], made.Words[c] = made.Words[c], made.Words[0]
	}
	made.Aliases, made.Sexes = map[model.Ref][]string{}, map[model.Ref]string{}
	for ref, aliases := range guess.Aliases {
		made.Aliases[move(ref)] = aliases
	}
	for ref, sex := range guess.Sexes {
		made.Sexes[move(ref)] = sex
	}
	return made
}

// readOfGrid reads a statement by the grammar of grids. What that grammar takes
// for granted is not a part of the claim, and could itself be the lie, so it is dropped.
func (q *inquiry) readOfGrid(u *utterance) reading {
	m := &meaning{scene: q.grid.scene, scratch: new(scratch), discourse: discourse{inclusive: true}}
	if u.who >= 0 {
		m.speaker = &entity{ref: model.Ref{Option: u.who}}
	}
	tokens := u.Tokens
	if that := slices.IndexFunc(tokens, func(t nlp.Token) bool { return t.Word == "that" }); that > 0 && !q.grid.mentionsOption(tokens[:that]) &&
		isAmong(tokens[that-1].Word, "hear know say report learn") && q.isAside(q.label(tokens[:that+1])) {
		// "You will be glad to hear that ..."
		tokens = tokens[that+1:]
	}
	f, failed := m.readSentence(tokens)
	r := reading{formula: f, fault: failed, outcome: m.outcome}
	presumes := slices.ContainsFunc(r.given, func(given model.Formula) bool { return len(given.Facts()) == 0 || given.Facts()[0].Value })
	if r.given = nil; failed == nil && (f.IsTrue() || presumes) {
		r.fault = &fault{spanOf(u.Tokens), "cannot tell what this statement claims", suggestPlain}
	}
	return q.withoutDoubt(r)
}

// readStoryOfGrid reads a sentence of the story that may state a fact about the grid.
func (q *inquiry) readStoryOfGrid(span model.Span) (reading, bool) {
	i := slices.IndexFunc(q.grid.sources, func(s *source) bool { return s.Span.Start == span.Start })
	if i < 0 {
		return reading{}, false
	}
	return q.withoutDoubt(q.grid.read(q.grid.sources[i], nil)), true
}

// withoutDoubt refuses a reading that only a single solution could confirm, and lists each choice between readings.
func (q *inquiry) withoutDoubt(r reading) reading {
	if r.fault == nil && len(r.unsure) > 0 {
		r.fault = &r.unsure[0]
	}
	for _, d := range r.doubts {
		r.notes = append(r.notes, fmt.Sprintf("Took %q to mean %s.", d.words, d.readings[0]))
	}
	return r
}
