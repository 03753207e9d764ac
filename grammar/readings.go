package grammar

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// verdicts is what came of trying a draft's rival readings.
type verdicts struct {
	doubts []doubt
	// taken is the reading in force, and rival one that gives a different single solution.
	taken, rival *trial
	trials       []*trial
	// rereadings holds the rival readings of each source, by its index.
	rereadings map[int][]rereading
}

// trial is the puzzle solved under one choice of readings.
type trial struct {
	choices  map[string]int
	readings []reading
	status   solver.Status
	// answer is the single solution, as far as it is shown.
	answer string
}

// settle reads every clue, and chooses between rival readings by the genre's
// promise of one solution. It never drops a clue or tries its opposite.
func (d *draft) settle(ctx context.Context) error {
	if err := d.checkStory(); err != nil {
		return err
	}
	d.ctx = ctx
	if err := d.choose(ctx); err != nil {
		return err
	}
	// A reading or a trial that was cut short proves nothing.
	return ctx.Err()
}

func (d *draft) choose(ctx context.Context) error {
	first := &trial{choices: map[string]int{}}
	needed := d.contested
	if err := d.readAll(); err != nil {
		return err
	}
	for _, s := range d.sources {
		d.addDoubts(s.doubts)
		needed = needed || len(s.unsure) > 0 || slices.ContainsFunc(s.passed, d.mayNeedSense) || s.story && s.fault != nil
	}
	d.taken = first
	if !needed && len(d.doubts) == 0 {
		return nil
	}
	first.readings = make([]reading, len(d.sources))
	for i, s := range d.sources {
		first.readings[i] = s.reading
	}
	if err := d.solve(ctx, first); err != nil {
		return err
	}
	for _, heaviest := range []weight{even, stronger} {
		if err := d.tryRivals(ctx, heaviest); err != nil {
			return err
		}
		if d.taken.status == solver.Solved {
			break
		}
	}
	if err := d.dropUnneeded(ctx); err != nil {
		return err
	}
	for i, s := range d.sources {
		s.reading = d.taken.readings[i]
	}
	d.status = d.taken.status
	d.confirm()
	if d.rival != nil && !d.unread() {
		d.allowBoth()
	}
	return nil
}

func (d *draft) addDoubts(doubts []doubt) {
	for _, next := range doubts {
		if !slices.ContainsFunc(d.doubts, func(known doubt) bool { return known.key == next.key }) {
			d.doubts = append(d.doubts, next)
		}
	}
}

// tryRivals solves the readings that differ from the first in doubts up to a
// weight, those that differ in fewest first.
func (d *draft) tryRivals(ctx context.Context, heaviest weight) error {
	frontier := []map[string]int{{}}
	for ; len(frontier) > 0 && *d.budget > 0; frontier = frontier[1:] {
		choices := frontier[0]
		t, err := d.try(ctx, choices)
		if err != nil {
			return err
		}
		switch {
		case t.status == solver.Ambiguous && d.taken.impossible():
			d.taken = t
		case t.status != solver.Solved:
		case d.taken.status != solver.Solved:
			d.taken = t
		case t.answer != d.taken.answer && d.rival == nil && d.strain(t) == d.strain(d.taken):
			d.rival = t
		}
		for _, next := range slices.Backward(d.doubts) {
			if _, chosen := choices[next.key]; chosen {
				break
			}
			for n := 1; n < len(next.readings) && next.weight <= heaviest && len(frontier) < maxReadings; n++ {
				more := maps.Clone(choices)
				more[next.key] = n
				frontier = append(frontier, more)
			}
		}
	}
	return nil
}

// impossible reports whether a reading makes some clue deny itself, as "the cat is the dog" does.
func (t *trial) impossible() bool {
	return slices.ContainsFunc(t.readings, func(r reading) bool { return r.formula.IsFalse() })
}

// strain counts the less likely readings that a trial takes.
func (d *draft) strain(t *trial) int {
	n := 0
	for _, known := range d.doubts {
		if known.weight != even && t.choices[known.key] > 0 {
			n++
		}
	}
	return n
}

// try reads again the clues that the choices bear on, and solves the puzzle.
func (d *draft) try(ctx context.Context, choices map[string]int) (*trial, error) {
	if i := slices.IndexFunc(d.trials, func(t *trial) bool { return maps.Equal(t.choices, choices) }); i >= 0 {
		return d.trials[i], nil
	}
	t := &trial{choices: choices, readings: slices.Clone(d.trials[0].readings)}
	for i := range d.sources {
		if slices.ContainsFunc(t.readings[i].doubts, func(own doubt) bool { return choices[own.key] > 0 }) {
			if t.readings[i] = d.reread(i, choices); t.readings[i].fault != nil {
				t.status = solver.Contradictory
				d.trials = append(d.trials, t)
				return t, nil
			}
		}
	}
	return t, d.solve(ctx, t)
}

// rereading is a source's reading under some choices.
type rereading struct {
	choices map[string]int
	reading
}

// reread reads a source under some choices, unless it has been read under
// others that agree on its own doubts. Most trials differ only in other clues.
func (d *draft) reread(i int, choices map[string]int) reading {
	for _, known := range d.rereadings[i] {
		differs := func(own doubt) bool { return known.choices[own.key] != choices[own.key] }
		if !slices.ContainsFunc(d.trials[0].readings[i].doubts, differs) && !slices.ContainsFunc(known.doubts, differs) {
			return known.reading
		}
	}
	r := d.read(d.sources[i], choices)
	// A reading that failed does not say which doubts it met.
	if r.fault == nil {
		if d.rereadings == nil {
			d.rereadings = map[int][]rereading{}
		}
		d.rereadings[i] = append(d.rereadings[i], rereading{choices, r})
	}
	return r
}

func (d *draft) under(t *trial) *model.Puzzle {
	p := &model.Puzzle{Categories: d.puzzle.Categories, Clues: make([]model.Clue, 0, len(t.readings))}
	for i, r := range t.readings {
		p.Clues = append(p.Clues, model.Clue{Label: d.sources[i].Label, Formula: r.formula})
	}
	return p
}

func (d *draft) solve(ctx context.Context, t *trial) error {
	*d.budget--
	d.trials = append(d.trials, t)
	p := d.under(t)
	result, err := solver.Solve(ctx, p, solver.Options{Brief: true})
	if err != nil {
		return err
	}
	if t.status = result.Status; t.status == solver.Undecided {
		*d.budget = 0
	} else if t.status == solver.Solved {
		t.answer = shown(p, result.Solutions[0])
	}
	return nil
}

// shown writes down the part of a table that the answer shows.
func shown(p *model.Puzzle, table model.Table) string {
	var rows []string
	for _, row := range table {
		var cells []string
		for c, o := range row {
			if !p.Categories[c].Hidden {
				cells = append(cells, p.Categories[c].Options[o].Label)
			}
		}
		rows = append(rows, strings.Join(cells, "\t"))
	}
	slices.Sort(rows)
	return strings.Join(rows, "\n")
}

// dropUnneeded gives up a guess that the solution does not depend on.
func (d *draft) dropUnneeded(ctx context.Context) error {
	for _, known := range d.doubts {
		if known.weight != stronger || d.taken.status != solver.Solved || d.taken.choices[known.key] > 0 || d.rival != nil {
			continue
		}
		choices := maps.Clone(d.taken.choices)
		choices[known.key] = 1
		t, err := d.try(ctx, choices)
		if err != nil {
			return err
		}
		if t.status == solver.Solved {
			d.taken = t
		}
	}
	return nil
}

// confirm keeps what was read unsurely only if the puzzle has one solution.
// A sentence of the story that was not read is likewise passed over only then.
func (d *draft) confirm() {
	solved := d.status == solver.Solved && !slices.ContainsFunc(d.sources, func(s *source) bool { return s.fault != nil && !d.isChat(s) })
	for _, s := range d.sources {
		switch {
		case d.isChat(s) && s.fault != nil && (solved || d.status == solver.Contradictory || len(d.doc.Clues) > 0 && d.listed):
			s.reading = reading{formula: model.True()}
			if !d.listed {
				s.notes = []string{fmt.Sprintf("Passed over %q, which could not be read.", s.Text)}
			}
		case len(s.unsure) > 0 && solved:
			for _, word := range s.unsure {
				s.notes = append(slices.Clip(s.notes), fmt.Sprintf("Read %q %s.", d.spanText(word.span), word.message))
			}
		case len(s.unsure) > 0 && s.fault == nil:
			span := s.unsure[0].span
			s.fault = &fault{span, fmt.Sprintf("cannot be sure what %q means here", d.spanText(span)), suggestNot}
		case d.status == solver.Ambiguous && d.rival == nil && s.fault == nil && !d.isChat(s) && len(s.mentions) > 0:
			// "Bob has never made a barrel" may be just what the rest leaves open.
			if i := slices.IndexFunc(s.passed, d.mayNeedSense); i >= 0 {
				s.fault = &fault{s.passed[i], fmt.Sprintf("cannot tell whether %q bears on the options", d.spanText(s.passed[i])), suggestNot}
			}
		}
	}
}

// mayNeedSense reports whether words that were passed over could state a fact that only common sense ties to guessed options.
func (d *draft) mayNeedSense(passed model.Span) bool {
	return !d.listed && strings.Contains(d.spanText(passed), " ")
}

// isChat reports whether a source is part of the story around the clues, or of its opening.
func (d *draft) isChat(s *source) bool {
	return s.story && (len(d.doc.Clues) > 0 || s.Span.Start == d.doc.Story[0].Span.Start)
}

// allowBoth makes the puzzle hold under either of two readings, so that it comes out ambiguous.
func (d *draft) allowBoth() {
	p := d.puzzle
	first := model.Is(model.Whole, model.Ref{Category: len(p.Categories)})
	p.Categories = append(p.Categories, model.Category{
		Name: "reading", Kind: model.Variable, Hidden: true, Options: []model.Option{{Label: "first reading"}, {Label: "second reading"}},
	})
	d.categories = append(d.categories, &category{index: len(d.categories)})
	for i, s := range d.sources {
		if slices.ContainsFunc(s.doubts, func(own doubt) bool { return d.taken.choices[own.key] != d.rival.choices[own.key] }) {
			s.formula = model.And(model.If(first, s.formula), model.If(model.Not(first), d.rival.readings[i].formula))
		}
	}
}

// noteDoubts records each wording that could be read two ways, and assumes the reading taken where it matters.
func (d *draft) noteDoubts(rejected *draft) {
	p := d.puzzle
	for _, known := range d.doubts {
		taken := d.taken.choices[known.key]
		if known.weight == stronger {
			if taken == 0 {
				p.Assumptions = append(p.Assumptions, known.readings[0])
			}
			continue
		}
		noted := model.Doubt{Words: known.words, Taken: known.readings[taken], Rival: known.readings[max(1-taken, 0)]}
		for _, s := range d.sources {
			uses := slices.ContainsFunc(s.doubts, func(own doubt) bool { return own.key == known.key })
			if uses && slices.ContainsFunc(p.Clues, func(clue model.Clue) bool { return clue.Span == s.Span }) {
				noted.Clues = append(noted.Clues, s.Label)
			}
		}
		if noted.Clues == nil {
			continue
		}
		noted.Open = d.rival != nil && !d.unread() && d.rival.choices[known.key] != taken
		p.Doubts = append(p.Doubts, noted)
		if !noted.Open && !d.indifferent(known) {
			p.Assumptions = append(p.Assumptions, fmt.Sprintf("Read %q as %s.", known.words, noted.Taken))
		}
	}
	if rejected != nil && rejected.size < d.size && rejected.status == solver.Contradictory {
		p.Doubts = append(p.Doubts, model.Doubt{
			Words: "the number of rows", Taken: fmt.Sprint(d.size), Rival: fmt.Sprint(rejected.size), Clash: rejected.clash(p),
		})
	}
}

// indifferent reports whether another reading of a doubt gives the same solution.
func (d *draft) indifferent(known doubt) bool {
	return d.taken.status == solver.Solved && slices.ContainsFunc(d.trials, func(t *trial) bool {
		return t.choices[known.key] != d.taken.choices[known.key] && t.answer == d.taken.answer
	})
}

// clash names the clues of a finished puzzle that rule this draft out.
func (d *draft) clash(finished *model.Puzzle) []string {
	result, err := solver.Solve(d.ctx, d.under(d.taken), solver.Options{})
	if err != nil {
		return nil
	}
	var labels []string
	for _, i := range result.Conflict {
		if at := slices.IndexFunc(finished.Clues, func(clue model.Clue) bool { return clue.Span == d.sources[i].Span }); at >= 0 {
			labels = append(labels, finished.Clues[at].Label)
		}
	}
	return labels
}
