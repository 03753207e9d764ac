package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// Ambiguity says how a puzzle's solutions differ.
type Ambiguity struct {
	// Solutions is their number, or the limit if Truncated says that there are more.
	Solutions int
	Truncated bool
	// Open are the cells of the table on which they differ.
	Open []OpenCell
	// Settle is a clue that would leave one solution: a single fact if one of
	// those tried will do, and otherwise a few. It is empty if a few are
	// not enough, or if nothing that differs has a name. SettleText puts it in words.
	Settle     []model.Fact
	SettleText string
}

// OpenCell is an entity, or model.Whole, and the options of one category that it has in different solutions.
type OpenCell struct {
	Entity   model.Ref
	Category int
	Options  []int
}

// Differences counts up to limit solutions, and says how they differ and what
// would settle them. It is nil for a puzzle with no more than one.
func Differences(ctx context.Context, p *model.Puzzle, limit int) (*Ambiguity, error) {
	result, err := Solve(ctx, p, Options{Limit: max(limit, 2), Brief: true})
	if err != nil || len(result.Solutions) < 2 {
		return nil, cmp.Or(err, ctx.Err())
	}
	b := newBackbone(ctx, p, result.Solutions)
	a := &Ambiguity{Solutions: len(result.Solutions), Truncated: result.Truncated, Open: b.openCells()}
	settle := b.settle(result)
	var cells []cell
	for _, m := range settle {
		cells = append(cells, b.orient(m))
	}
	if a.Settle = b.facts(settle); len(cells) > 0 {
		a.SettleText = sentence(clauses(b.say(cells)))
	}
	if err := cmp.Or(b.err, ctx.Err()); err != nil {
		return nil, err
	}
	return a, nil
}

// openCells goes by the first category. Its unnamed options have no cells to speak of.
func (b *backbone) openCells() (cells []OpenCell) {
	for _, l := range b.namedLines(only(0)) {
		var options []int
		for i := range b.all[l.category].each {
			if !b.always(model.Not(b.oneOf(l, only(i)))) {
				options = append(options, i)
			}
		}
		if slices.ContainsFunc(options, func(i int) bool { return !b.alike(b.found[0], l).has(i) }) {
			cells = append(cells, OpenCell{b.ref(l.option), l.category, options})
		}
	}
	return cells
}

// namedLines lists the lines of the whole, and those of the named options of some categories against later ones.
func (s *search) namedLines(owners set) (lines []line) {
	for c, category := range s.puzzle.Categories {
		if category.Kind == model.Variable && !category.Hidden {
			lines = append(lines, line{s.whole(), c})
		}
	}
	for option, owner := range s.owner {
		if !(owners & s.oneToOne).has(owner) || !s.isNamed(option) {
			continue
		}
		for c, category := range s.puzzle.Categories {
			if !category.Hidden && (category.Kind == model.Shared || category.Kind == model.OneToOne && c > owner) {
				lines = append(lines, line{option, c})
			}
		}
	}
	return lines
}

func (b *board) isNamed(option int) bool {
	r := b.ref(option)
	return !b.puzzle.Categories[r.Category].Hidden && b.puzzle.Option(r).Label != ""
}

const (
	// settleSample is how many solutions are compared to choose each fact once the first has been chosen.
	settleSample = 32
	// maxSettle is the most facts that can still be called a clue.
	maxSettle = 8
)

// settle adds, again and again, the mark that the fewest solutions have.
func (b *backbone) settle(result *Result) (marks []mark) {
	p := *b.puzzle
	p.Clues = slices.Clone(p.Clues)
	lines := b.namedLines(b.oneToOne)
	for len(result.Solutions) > 1 {
		m, ok := b.rarest(lines, result.Solutions)
		if !ok || len(marks) == maxSettle {
			return nil
		}
		marks, p.Clues = append(marks, m), append(p.Clues, model.Clue{Formula: b.formula(m)})
		var err error
		if result, err = Solve(b.ctx, &p, Options{Limit: settleSample, Brief: true}); err != nil {
			b.err = err
			return nil
		}
	}
	return marks
}

// rarest finds the O that the fewest of some solutions have, though not all of them.
func (b *backbone) rarest(lines []line, solutions []model.Table) (best mark, ok bool) {
	fewest := 2 * len(solutions)
	for _, l := range lines {
		var counts [model.MaxOptions]int
		for _, t := range solutions {
			counts[t[t.Row(b.ref(l.option))][l.category]]++
		}
		for i, count := range counts {
			if option := b.start[l.category] + i; count > 0 && count < min(fewest, len(solutions)) && b.isNamed(option) {
				best, fewest, ok = b.mark(l.option, option, true), count, true
			}
		}
		if fewest == 1 {
			break
		}
	}
	return best, ok
}
