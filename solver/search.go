package solver

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"github.com/nlsolve/nlsolve/model"
)

// search finds tables by trying options where propagation stops. It turns
// first to the lines that were in recent failures, and starts afresh now and then.
type search struct {
	*propagator
	// choices are the lines that, once filled, fill the table.
	choices []line
	// blame weighs each option's part in failures, and penalty is what the next one adds.
	blame   []float64
	penalty float64
	// patience is how many more failures the present attempt may have.
	patience int
	// blanks holds each category's options that cannot be told apart in an answer.
	blanks []set
	random rand.PCG
}

const (
	firstPatience = 64
	blameGrowth   = 1.05
	maxPenalty    = 1e100
)

func newSearch(ctx context.Context, p *model.Puzzle) *search {
	s := &search{blanks: blanksOf(p), penalty: 1}
	anchor, hubs := chooseHubs(p, s.blanks)
	s.propagator = newPropagator(ctx, newBoard(p, anchor, hubs))
	s.blame = make([]float64, len(s.owner))
	for option, watchers := range s.watchers {
		s.blame[option] = float64(len(watchers)) + 0.01
	}
	s.choices = make([]line, 0, len(s.owner))
	for c, category := range p.Categories {
		switch {
		case category.Kind == model.Variable:
			s.choices = append(s.choices, line{s.whole(), c})
		case category.Kind == model.Shared:
			s.choices = s.appendLines(s.choices, anchor, s.all[anchor], c)
		case c != anchor:
			s.choices = s.appendLines(s.choices, c, s.all[c], anchor)
		}
	}
	return s
}

// appendLines adds the lines of some options of one category against another.
func (b *board) appendLines(lines []line, owner int, options set, category int) []line {
	for i := range options.each {
		lines = append(lines, line{b.start[owner] + i, category})
	}
	return lines
}

// blanksOf finds the unnamed options of each category that has several.
func blanksOf(p *model.Puzzle) []set {
	blanks := make([]set, len(p.Categories)+1)
	for c, category := range p.Categories {
		for i, option := range category.Options {
			if option.Label == "" {
				blanks[c] |= only(i)
			}
		}
		if blanks[c].single() {
			blanks[c] = 0
		}
	}
	return blanks
}

// chooseHubs picks the categories that get a matrix with every other: those
// that comparisons read, and the anchor, whose options must tell the rows
// apart. If no category's do, all are hubs.
func chooseHubs(p *model.Puzzle, blanks []set) (anchor int, hubs set) {
	uses := make([]int, len(p.Categories))
	count := func(f *model.Formula) {
		walk(f, func(model.Fact) {}, func(t *model.Term) { uses[t.Category]++; hubs |= only(t.Category) })
	}
	for i := range p.Clues {
		count(&p.Clues[i].Formula)
	}
	for _, question := range p.Questions {
		for i := range question.Choices {
			count(&question.Choices[i].When)
		}
	}
	anchor = -1
	for c, category := range p.Categories {
		if category.Kind == model.OneToOne && !category.Hidden && blanks[c] == 0 && (anchor < 0 || uses[c] > uses[anchor]) {
			anchor = c
		}
	}
	if anchor < 0 {
		return 0, firstN(len(p.Categories))
	}
	return anchor, hubs
}

// walk visits the facts of a formula, and the terms that read an entity's value or rank.
func walk(f *model.Formula, fact func(model.Fact), read func(*model.Term)) {
	if f.Op == model.OpFact {
		fact(f.Fact)
	}
	for i := range f.Args {
		walk(&f.Args[i], fact, read)
	}
	walkTerms(f.Terms, read)
}

func walkTerms(terms []model.Term, read func(*model.Term)) {
	for i := range terms {
		if t := &terms[i]; t.Op == model.TermValue || t.Op == model.TermRank {
			read(t)
		} else {
			walkTerms(t.Args, read)
		}
	}
}

// find returns a table that fits the present marks, or nil if there is none. It leaves the grid as it was.
func (s *search) find() model.Table {
	start := len(s.trail)
	defer s.back(start)
	if !s.persist(math.MaxInt) {
		return nil
	}
	return s.table()
}

// persist makes ever more patient attempts, and reports whether one filled the
// grid. What an attempt rules out before its first open guess stays ruled out.
func (s *search) persist(maxPatience int) bool {
	for patience := firstPatience; patience <= maxPatience; patience += patience / 4 {
		s.patience = patience
		if filled := s.descend(); filled || s.failed || s.err != nil {
			return filled
		}
	}
	return false
}

// descend reports whether it filled the grid. If not, the grid has failed,
// or patience ran out and the grid holds only marks that follow from those it had.
func (s *search) descend() bool {
	for s.propagate() {
		l, ok := s.mostPressing(s.choices, func(l line) bool { return !s.at(l).single() })
		if !ok || s.patience < 0 {
			return !ok
		}
		start, guess := len(s.trail), s.guess(l)
		if s.narrow(l.option, l.category, guess); s.descend() {
			return true
		}
		refuted := s.failed
		if s.back(start); !refuted || s.err != nil {
			return false
		}
		s.narrow(l.option, l.category, ^guess)
	}
	s.noteFailure()
	return false
}

// mostPressing picks the open line with the most blame for each option that it has left.
func (s *search) mostPressing(lines []line, open func(line) bool) (best line, ok bool) {
	most := -1.0
	for _, l := range lines {
		if open(l) {
			if weight := s.blame[l.option] / float64(s.at(l).count()); weight > most {
				best, most, ok = l, weight, true
			}
		}
	}
	return best, ok
}

// guess picks an open option at random, from a fixed seed, so that the tables found differ widely.
func (s *search) guess(l line) set {
	open := s.at(l)
	for range s.random.Uint64() % uint64(open.count()) {
		open &= open - 1
	}
	return only(open.first())
}

func (s *search) noteFailure() {
	for _, option := range s.culprits {
		s.blame[option] += s.penalty
	}
	if s.penalty *= blameGrowth; s.penalty > maxPenalty {
		for i := range s.blame {
			s.blame[i] /= maxPenalty
		}
		s.penalty /= maxPenalty
	}
	s.patience--
}

// table reads the full grid.
func (s *search) table() model.Table {
	size, width := s.puzzle.Size(), len(s.puzzle.Categories)
	table, cells := make(model.Table, size), make([]int, size*width)
	for i := range table {
		table[i] = cells[i*width : (i+1)*width : (i+1)*width]
		entity := model.Ref{Category: s.anchor, Option: s.open(i, s.anchor).first()}
		for c := range table[i] {
			table[i][c] = s.at(s.line(entity, c)).first()
		}
	}
	return table
}

// solution is find, with the table checked by the model's own evaluator.
func (s *search) solution() model.Table {
	table := s.find()
	if table != nil && !s.puzzle.Satisfies(table) {
		s.err = errors.New("internal error: the solver found a table that breaks a clue")
		return nil
	}
	return table
}

// solutionWhere returns a solution on which a formula holds too, or nil.
func (s *search) solutionWhere(f model.Formula) model.Table {
	start := len(s.trail)
	s.addRule(&f, len(s.puzzle.Clues))
	s.wake(int32(len(s.rules) - 1))
	table := s.solution()
	s.back(start)
	s.dropLastRule()
	return table
}
