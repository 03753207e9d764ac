package solver

import (
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// teller numbers deductions and puts them into words.
type teller struct {
	*sheet
	// cited says how to point to each mark so far: "step 3".
	cited map[mark]string
	// shown holds the marks that the reader has been given.
	shown *grid
}

// citeGiven is how a step cites one of the user's own marks.
const citeGiven = "your mark"

// words are a step's text, in the three strengths of a hint.
type words struct {
	look, reason, conclusion string
}

// publish turns deductions into steps. The marks on the sheet are the user's own.
func (s *sheet) publish(deductions []*deduction) []Step {
	t := &teller{sheet: s, cited: map[mark]string{}, shown: newGrid(s.board)}
	for _, e := range s.log {
		t.cited[e.mark] = citeGiven
		t.shown.put(e.mark)
	}
	return t.steps("", deductions)
}

func (t *teller) steps(prefix string, deductions []*deduction) []Step {
	steps := make([]Step, len(deductions))
	for i, d := range deductions {
		steps[i] = t.step(prefix+strconv.Itoa(i+1), d)
	}
	return steps
}

func (t *teller) step(label string, d *deduction) Step {
	step := Step{Label: label, Technique: techniques[d.technique].name, Clue: NoClue, Impossible: d.impossible}
	if d.part != 0 {
		step.Clue = t.partAt(d.site).clue
	}
	if d.technique == suppose {
		supposed, start := mark{d.x, d.y, true}, len(t.shown.trail)
		t.cited[supposed] = "supposed in step " + label
		t.shown.put(supposed)
		step.Supposed, step.Steps = new(t.fact(supposed)), t.steps(label+".", d.chain)
		t.shown.undo(start)
	}
	w := techniques[d.technique].tell(t, d)
	step.Look, step.Reason, step.Conclusion = w.look, w.reason, w.conclusion
	step.Text = strings.TrimSpace(w.reason + " " + w.conclusion)
	if d.technique == suppose {
		step.Text = w.reason + " That proves impossible. " + w.conclusion
	}
	step.Premises, step.Marks, step.Crossed = t.facts(d.premises()), t.facts(d.marks), t.facts(t.show(d.marks))
	for _, m := range d.marks {
		t.cited[m] = "step " + label
	}
	return step
}

// show writes a step's marks for the reader, and returns the Xs that come with its Os.
func (t *teller) show(marks []mark) (crossed []mark) {
	for _, m := range marks {
		if !m.value {
			t.shown.put(m)
		}
	}
	start := len(t.shown.trail)
	for _, m := range marks {
		t.shown.put(m)
	}
	for _, c := range t.shown.trail[start:] {
		for i := range (c.before &^ c.after).each {
			crossed = appendNew(crossed, t.mark(int(c.option), t.start[c.category]+i, false))
		}
	}
	return crossed
}

func (b *board) facts(marks []mark) (facts []model.Fact) {
	for _, m := range marks {
		facts = append(facts, b.fact(m))
	}
	return facts
}
