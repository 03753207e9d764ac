// Package grammar reads a puzzle: it labels the words of each sentence, parses
// the labels, and turns the trees into formulas. Where English allows more
// than one reading, it takes the one that leaves the puzzle a single solution.
package grammar

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/internal/plan"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
	"github.com/nlsolve/nlsolve/solver"
)

// Read turns the text of a puzzle into categories and formulas. What cannot be
// read is reported in the puzzle: see model.Puzzle.Unread. The error is a
// *model.LimitError, or the context's.
func Read(ctx context.Context, text []byte) (p *model.Puzzle, err error) {
	defer func() {
		// One puzzle that trips the reader must not cost a batch or a server the rest.
		if cause := recover(); cause != nil {
			p = &model.Puzzle{Text: strings.ToValidUTF8(string(text), "\uFFFD"), Family: "grid"}
			p.Problems, err = []model.Problem{model.NewProblem(p.Text, model.Span{}, fmt.Sprintf("cannot read this puzzle, %s (%v)", ownFault, cause))}, nil
		}
	}()
	return read(ctx, text)
}

func read(ctx context.Context, text []byte) (*model.Puzzle, error) {
	if p, ok, err := readRegularPuzzle(text, readEdited); ok || err != nil {
		return p, err
	}
	warmUp()
	doc, err := nlp.Layout(ctx, text)
	if err != nil {
		return nil, err
	}
	lookUpAhead(doc)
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
	if plan.AreRows(doc.Lists) {
		doc.Lists = nil
	}
	doc.Story = splitSpeeches(doc)
	liftGivens(doc)
	guesses, problems := discover.Categories(ctx, doc)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(guesses) == 0 {
		return unreadPuzzle(doc, problems), nil
	}
	budget := maxReadings
	var best, solved *draft
	for d := range allDrafts(doc, guesses) {
		if solved != nil && d.guess.Handicap > solved.guess.Handicap+1 {
			continue
		}
		d.budget, d.contested = &budget, len(guesses) > 1 || d.filled || len(d.guess.Unsure) > 0
		if err := d.settle(ctx); err != nil {
			return nil, err
		}
		switch {
		case d.status != solver.Solved || d.unread():
			if solved == nil && (best == nil || d.betterThan(best)) {
				best = d
			}
		case solved == nil:
			solved = d
		case d.size == solved.size && len(solved.vacancies()) > len(d.vacancies()) && len(d.categories) == len(solved.categories) && sameRows(solved.taken.answer, d.taken.answer) && !d.guess.Shaky:
			// The word that was left out fits the one place that was free.
			solved = d
		case d.size == solved.size && !sameRows(d.taken.answer, solved.taken.answer) && !sameRows(solved.taken.answer, d.taken.answer):
			// Doubtful categories are confirmed only by a solution that no rival guess contests.
			return solved.unsolved(), nil
		}
		if budget <= 0 || solved != nil && len(solved.guess.Unsure) == 0 && len(solved.vacancies()) == 0 {
			break
		}
	}
	if solved != nil && solved.guess.Shaky {
		return solved.unsolved(), nil
	} else if solved != nil {
		return solved.finish(best), nil
	}
	for _, mend := range []func(context.Context) (*draft, error){best.withAmountsWorkedOut, best.withVacancyFilled} {
		if mended, err := mend(ctx); err != nil {
			return nil, err
		} else if mended != nil && !mended.guess.Shaky {
			return mended.finish(nil), nil
		}
	}
	return best.unsolved(), nil
}

// sameRows reports whether an answer puts together the words that another does, in whatever columns. The other may have more words.
func sameRows(answer, other string) bool {
	known := strings.Fields(answer)
	rows := func(answer string) []string {
		var rows []string
		for row := range strings.SplitSeq(answer, "\n") {
			words := slices.DeleteFunc(strings.Fields(row), func(word string) bool { return !slices.Contains(known, word) })
			rows = append(rows, strings.Join(slices.Sorted(slices.Values(words)), " "))
		}
		return slices.Sorted(slices.Values(rows))
	}
	return answer == other || slices.Equal(rows(answer), rows(other))
}

func allDrafts(doc *nlp.Document, guesses []discover.Guess) iter.Seq[*draft] {
	return func(yield func(*draft) bool) {
		for _, guess := range guesses {
			for d := range drafts(doc, guess) {
				if !yield(d) {
					return
				}
			}
		}
	}
}

// drafts yields a draft for each way of valuing the options that a guess leaves unnamed.
func drafts(doc *nlp.Document, guess discover.Guess) iter.Seq[*draft] {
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
	s := newScene(p, &nlp.Document{Text: p.Text}, discover.Guess{Categories: p.Categories})
	s.survey(nil)
	for _, passage := range clues {
		i := slices.IndexFunc(p.Clues, func(clue model.Clue) bool { return clue.Label == passage.Label })
		r := s.readClue(nlp.Sentences(passage.Tokens), nil)
		if i >= 0 && r.fault == nil && len(r.unsure) == 0 && len(r.mentions) > 0 {
			p.Clues[i].Formula, p.Clues[i].Problem, p.Clues[i].Mentions = r.formula, nil, r.mentions
		}
	}
}

// fillings gives the ways to value the options of a scale that the text never
// names, the likeliest first: in the gaps of an even run, then beyond its ends.
func fillings(values []float64) [][]float64 {
	named := slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	slices.Sort(named)
	missing := len(values) - len(named)
	step := 1.0
	for i := 1; i < len(named); i++ {
		if gap := named[i] - named[i-1]; i == 1 || gap < step {
			step = gap
		}
	}
	var inner []float64
	for v := named[0] + step; v < named[len(named)-1] && len(inner) <= missing; v += step {
		if !slices.ContainsFunc(named, func(n float64) bool { return math.Abs(n-v) < model.Tolerance }) {
			inner = append(inner, v)
		}
	}
	var ways [][]float64
	for _, gaps := range [][]float64{inner, nil} {
		for below := missing - len(gaps); below >= 0; below-- {
			extra := slices.Clone(gaps)
			for i := 1; len(extra) < missing; i++ {
				if i <= below {
					extra = append(extra, named[0]-step*float64(i))
				} else {
					extra = append(extra, named[len(named)-1]+step*float64(i-below))
				}
			}
			filled := slices.Clone(values)
			for o := range filled {
				if math.IsNaN(filled[o]) {
					filled[o], extra = extra[0], extra[1:]
				}
			}
			ways = append(ways, filled)
		}
		if len(inner) == 0 {
			break
		}
	}
	return ways
}
