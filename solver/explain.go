package solver

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// Explanation is a verdict and the reasoning behind it.
type Explanation struct {
	*Result
	// Steps lead to the solution; to what is certain, if there are several;
	// or, if there is none, from the clashing clues to an Impossible step.
	Steps []Step
	// Grade is empty when the status is Undecided.
	Grade Grade
	// Week is set for a puzzle whose only unknown is the day. The steps then go by its sets.
	Week *Week
	// Cases tries each statement of a small liar puzzle on every way that things could stand.
	Cases []Case
}

// Explain solves a puzzle as a person would, with the easiest techniques that
// do it, and keeps only the steps that the answer needs.
func Explain(ctx context.Context, p *model.Puzzle) (*Explanation, error) {
	result, err := Solve(ctx, p, Options{})
	if err != nil {
		return nil, err
	}
	e := &Explanation{Result: result}
	if result.Status != Undecided {
		s := newReasoner(ctx, p, result)
		e.Steps = s.reason(s.goals())
		e.Grade, e.Week, e.Cases = grades[s.ceiling], weekOf(p), casesOfLiars(ctx, p)
		if e.Week != nil {
			e.Steps = s.weekSteps(e.Week)
		}
	}
	if result.Status == Undecided || ctx.Err() != nil {
		if result, err = giveUp(p, ctx.Err()); err != nil {
			return nil, err
		}
		return &Explanation{Result: result}, nil
	}
	return e, nil
}

// reasoner is a sheet that knows the verdict, and so where it is going.
type reasoner struct {
	*sheet
	result *Result
	// oracle tells which cells can be O. It is made when first needed.
	oracle *backbone
}

func newReasoner(ctx context.Context, p *model.Puzzle, result *Result) *reasoner {
	clues := result.Conflict
	if result.Status != Contradictory {
		clues = everyClue(p)
	}
	return &reasoner{sheet: newSheet(ctx, p, clues), result: result}
}

func everyClue(p *model.Puzzle) []int {
	clues := make([]int, len(p.Clues))
	for i := range clues {
		clues[i] = i
	}
	return clues
}

// mayHold reports whether some solution has a mark.
func (r *reasoner) mayHold(m mark) bool {
	if r.result.Status == Contradictory {
		return false
	}
	if len(r.result.Solutions) == 1 && r.isNamed(m.b) && (m.a == r.whole() || r.isNamed(m.a)) {
		return r.puzzle.Holds(r.formula(m), r.result.Solutions[0])
	}
	if r.oracle == nil {
		r.oracle = newBackbone(r.ctx, r.puzzle, r.result.Solutions)
	}
	return !r.oracle.always(r.formula(m.opposite()))
}

// goals are the marks that make the answer: those that settle the questions
// of a puzzle that only asks, and otherwise the certain cells of the table.
func (r *reasoner) goals() (goals []mark) {
	if goals = r.askedMarks(); len(goals) > 0 {
		return goals
	}
	for _, row := range r.result.Certain {
		name := none
		for c, option := range row {
			if option < 0 || r.puzzle.Categories[c].Options[option].Label == "" {
				continue
			}
			switch number := r.start[c] + option; {
			case r.linked[c].has(r.width - 1):
				goals = appendNew(goals, r.mark(r.whole(), number, true))
			case name != none:
				goals = append(goals, r.mark(name, number, true))
			case r.oneToOne.has(c):
				name = number
			}
		}
	}
	return goals
}

// askedMarks is empty unless every question's answer comes down to plain facts.
func (r *reasoner) askedMarks() (goals []mark) {
	if !r.puzzle.AsksOnly || r.result.Status != Solved {
		return nil
	}
	for i, question := range r.puzzle.Questions {
		at := slices.IndexFunc(question.Choices, func(c model.Choice) bool { return c.Reply == r.result.Answers[i].Text })
		if at < 0 || question.Many || question.Table {
			return nil
		}
		when := question.Choices[at].When
		if len(when.Facts()) < len(when.Conjuncts()) {
			return nil
		}
		for _, fact := range when.Facts() {
			goals = appendNew(goals, r.markOf(fact))
		}
	}
	return slices.DeleteFunc(goals, func(m mark) bool { return r.mayHold(m.opposite()) })
}

// reason gives the steps from the marks on the sheet to some more, all of which must be certain.
func (r *reasoner) reason(goals []mark) []Step {
	known, open := len(r.log), goals
	done := func() bool {
		for len(open) > 0 && r.has(open[0]) {
			open = open[1:]
		}
		return len(open) == 0 && r.result.Status != Contradictory
	}
	for !r.work(done, r.mayHold) {
		r.search(open)
	}
	if r.ctx.Err() != nil {
		return nil
	}
	wanted := []int{len(r.log) - 1}
	if !r.closed() {
		wanted = nil
		for _, m := range goals {
			wanted = append(wanted, slices.Min(r.sources(m, nil)))
		}
	}
	return r.publish(r.justify(known, wanted))
}

// search takes the first open goal, or the dead end, from the solver.
func (r *reasoner) search(open []mark) {
	d := &deduction{site: site{technique: bySearch}, impossible: len(open) == 0}
	at := len(r.log)
	if d.impossible {
		r.close(d.site)
	} else {
		d.marks = []mark{open[0]}
		r.record(d.site, open[0])
	}
	r.log[at].supposition = d
}

// Why gives the steps that fill one cell, whatever the value in the fact. An
// X may be among the last step's Crossed. There are no steps if the solutions
// differ on the cell, or if there is no solution.
func Why(ctx context.Context, p *model.Puzzle, cell model.Fact) ([]Step, error) {
	result, err := decide(ctx, p, cell)
	if err != nil || result.Status == Contradictory {
		return nil, err
	}
	r := newReasoner(ctx, p, result)
	m := r.markOf(cell)
	if m.value = true; !r.puzzle.Holds(r.formula(m), result.Solutions[0]) {
		m.value = false
	}
	if r.mayHold(m.opposite()) {
		return nil, ctx.Err()
	}
	return r.reason([]mark{m}), ctx.Err()
}

// decide is Solve for the calls that have nothing to give without a verdict.
// It first makes sure that some facts are cells of the puzzle's grid.
func decide(ctx context.Context, p *model.Puzzle, cells ...model.Fact) (*Result, error) {
	for _, cell := range cells {
		if err := onGrid(p, cell); err != nil {
			return nil, err
		}
	}
	result, err := Solve(ctx, p, Options{})
	if err == nil && result.Status == Undecided {
		return nil, context.DeadlineExceeded
	}
	return result, err
}

// Known lists every mark that the clues force, on all the matrices of the
// grid. It is empty for a puzzle with no solution.
func Known(ctx context.Context, p *model.Puzzle) ([]model.Fact, error) {
	result, err := decide(ctx, p)
	if err != nil || result.Status == Contradictory {
		return nil, err
	}
	var facts []model.Fact
	known := newBackbone(ctx, p, result.Solutions)
	for _, m := range newSheet(ctx, p, nil).blanks() {
		m.value = p.Holds(known.formula(m), result.Solutions[0])
		if known.always(known.formula(m)) {
			facts = append(facts, known.fact(m))
		}
	}
	if known.err != nil {
		return nil, known.err
	}
	return facts, nil
}
