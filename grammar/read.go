// Package grammar reads a puzzle: it labels the words of each sentence, parses
// the labels, and turns the trees into formulas. Where English allows more
// than one reading, it takes the one that leaves the puzzle a single solution.
package grammar

import (
	"context"
	"math"
	"slices"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
	"github.com/nlsolve/nlsolve/solver"
)

// Read turns the text of a puzzle into categories and formulas. What cannot be
// read is reported in the puzzle: see model.Puzzle.Unread. The error is a
// *model.LimitError, or the context's.
func Read(ctx context.Context, text []byte) (*model.Puzzle, error) {
	if p, ok, err := readRegularPuzzle(text, readEdited); ok || err != nil {
		return p, err
	}
	doc, err := nlp.Layout(text)
	if err != nil {
		return nil, err
	}
	if p, err := readLiars(ctx, doc); p != nil || err != nil {
		return p, err
	}
	if len(doc.Problems) > 0 {
		return unreadPuzzle(doc, doc.Problems), nil
	}
	return readGrid(ctx, doc)
}

func unreadPuzzle(doc *nlp.Document, problems []model.Problem) *model.Puzzle {
	return &model.Puzzle{Title: doc.Title, Text: doc.Text, Family: "grid", Problems: problems}
}

// readGrid reads a document against each guess at its categories, until one gives a single solution.
func readGrid(ctx context.Context, doc *nlp.Document) (*model.Puzzle, error) {
	guesses, problems := nlp.Discover(doc)
	if len(guesses) == 0 {
		return unreadPuzzle(doc, problems), nil
	}
	budget := model.MaxReadings
	var best *draft
	for _, guess := range guesses {
		for d := range drafts(doc, guess) {
			d.budget, d.contested = &budget, len(guesses) > 1 || d.filled || len(guess.Unsure) > 0
			if err := d.settle(ctx); err != nil {
				return nil, err
			}
			if d.status == solver.Solved && !d.unread() {
				return d.finish(best), nil
			}
			if best == nil || d.betterThan(best) {
				best = d
			}
			if budget <= 0 {
				return best.unsolved(), nil
			}
		}
	}
	return best.unsolved(), nil
}

// drafts yields a draft for each way of valuing the options that a guess leaves unnamed.
func drafts(doc *nlp.Document, guess nlp.Guess) func(func(*draft) bool) {
	return func(yield func(*draft) bool) {
		for way := 0; ; way++ {
			d := newDraft(doc, guess)
			more := false
			for _, c := range d.categories {
				if c.scale == nil || !slices.ContainsFunc(c.scale.Values, math.IsNaN) {
					continue
				}
				ways := fillings(c.scale.Values)
				c.scale.Values = ways[min(way, len(ways)-1)]
				for o, value := range c.scale.Values {
					d.puzzle.Categories[c.index].Options[o].Value = value
				}
				d.unvalued = append(d.unvalued, c.index)
				more = more || way+1 < len(ways)
			}
			d.filled = more || way > 0
			if !yield(d) || !more || !d.comparesUnvalued() {
				return
			}
		}
	}
}

// readEdited reads the clues of a puzzle in regular English that were edited into free English.
func readEdited(p *model.Puzzle, clues []nlp.Passage) {
	s := newScene(p, &nlp.Document{Text: p.Text}, nlp.Guess{Categories: p.Categories})
	s.survey(nil)
	for _, passage := range clues {
		i := slices.IndexFunc(p.Clues, func(clue model.Clue) bool { return clue.Label == passage.Label })
		r := s.readClue(nlp.Sentences(passage.Tokens), nil)
		if i >= 0 && r.fault == nil && len(r.unsure) == 0 && len(r.mentions) > 0 {
			p.Clues[i].Formula, p.Clues[i].Problem, p.Clues[i].Mentions = r.formula, nil, r.mentions
		}
	}
}
