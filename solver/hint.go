package solver

import (
	"context"

	"github.com/nlsolve/nlsolve/model"
)

// Advice is the least that helps someone on from their own marks.
type Advice struct {
	Status Status
	// Wrong is the first of the marks that no solution has together with those before it.
	Wrong *model.Fact
	// Step is the next step. With a Wrong mark it is the step that corrects
	// it, if one step does. It is nil when no step is left to take.
	Step *Step
	// Look, Reason and Mark are the advice in three strengths. Each adds to the one before.
	Look, Reason, Mark string
}

// Hint points out a wrong mark if there is one, and otherwise gives the next
// step that the answer needs. An O among the marks crosses out its row and column.
func Hint(ctx context.Context, p *model.Puzzle, marks []model.Fact) (*Advice, error) {
	result, err := decide(ctx, p, marks...)
	if err != nil {
		return nil, err
	}
	advice := &Advice{Status: result.Status}
	if result.Status == Contradictory {
		advice.Look = "The puzzle has no solution, so there is no next step."
		return advice, nil
	}
	r := newReasoner(ctx, p, result)
	right := r.rightMarks(marks)
	for _, fact := range marks[:right] {
		r.record(site{technique: given}, r.markOf(fact))
	}
	if right < len(marks) {
		r.correct(advice, marks[right])
	} else {
		r.next(advice)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return advice, nil
}

// rightMarks counts the first marks that some one solution has.
func (r *reasoner) rightMarks(marks []model.Fact) int {
	r.oracle = newBackbone(r.ctx, r.puzzle, r.result.Solutions)
	var all []model.Formula
	for i, fact := range marks {
		all = append(all, r.formula(r.markOf(fact)))
		if r.oracle.always(model.Not(model.Formula{Op: model.OpAnd, Args: all})) {
			return i
		}
	}
	return len(marks)
}

func (r *reasoner) next(advice *Advice) {
	steps := r.reason(r.goals())
	switch {
	case len(steps) > 0:
		advice.Step = &steps[0]
		advice.Look, advice.Reason, advice.Mark = steps[0].Look, steps[0].Reason, steps[0].Conclusion
		if steps[0].Technique == Suppose {
			advice.Reason += " Follow that until something breaks."
		}
	case r.result.Status == Ambiguous:
		advice.Look = "Your marks hold all that the clues settle. The puzzle has more than one solution."
	default:
		advice.Look = "Your marks are right, and they give the whole answer."
	}
}

// correct tells of a wrong mark. It gives the reason only if that is one step, so as not to spoil others.
func (r *reasoner) correct(advice *Advice, wrong model.Fact) {
	m := r.markOf(wrong)
	c, t := r.orient(m), &teller{sheet: r.sheet}
	advice.Wrong = &wrong
	advice.Look = "One of your marks is wrong. " + t.against(r.owner[c.object], c.subject)
	marked := "You marked that " + sentenceEnd(r.say([]cell{c})[0])
	advice.Mark = "Rub it out."
	if r.mayHold(m) || r.has(m.opposite()) {
		advice.Reason = marked + " That does not fit your earlier marks."
		return
	}
	c.value = !c.value
	advice.Reason = marked + " The clues rule that out."
	advice.Mark = "Rub it out: " + sentenceEnd(r.say([]cell{c})[0])
	if d := r.inOneStep(m.opposite()); d != nil {
		step := r.publish([]*deduction{d})[0]
		advice.Step, advice.Reason, advice.Mark = &step, marked+" "+step.Reason, step.Conclusion+" Rub your mark out."
	}
}

// inOneStep finds the easiest technique that gives a mark straight from the sheet, if any does.
func (s *sheet) inOneStep(m mark) (d *deduction) {
	j, e := justifier{s, make([]bool, len(s.log))}, entry{mark: m, site: site{technique: given}}
	s.eachSite(hard, func(at site) bool {
		if s.gives(s.grid, at, e) {
			d = j.deduce(e, at)
		}
		return d != nil
	})
	return d
}
