package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// backbone finds what holds in every solution.
type backbone struct {
	*search
	// found are the solutions met so far. Most doubts end on one of them.
	found []model.Table
	// complete says that every solution looks like one of those found.
	complete bool
	// unique says that they all look the same.
	unique bool
}

// newBackbone starts from some solutions of a puzzle, of which there must be at least one.
func newBackbone(ctx context.Context, p *model.Puzzle, solutions []model.Table) *backbone {
	b := &backbone{search: newSearch(ctx, p), found: slices.Clone(solutions)}
	b.restart()
	return b
}

// always reports whether a formula holds in every solution.
func (b *backbone) always(f model.Formula) bool {
	if slices.ContainsFunc(b.found, func(t model.Table) bool { return !b.puzzle.Holds(f, t) }) {
		return false
	}
	other := b.solutionWhere(model.Not(f))
	if other != nil {
		b.found = append(b.found, other)
	}
	return other == nil
}

// option is what an entity has in a category in every solution, or -1.
// Unnamed options count as one.
func (b *backbone) option(entity model.Ref, category int) int {
	l := b.line(entity, category)
	alike := b.alike(b.found[0], l)
	if b.puzzle.Categories[category].Hidden || slices.ContainsFunc(b.found, func(t model.Table) bool { return b.alike(t, l) != alike }) {
		return -1
	}
	shown := b.complete && !b.blanks[entity.Category].has(entity.Option)
	if !shown && !b.always(b.oneOf(l, alike)) {
		return -1
	}
	return b.found[0][b.found[0].Row(entity)][category]
}

// oneOf says that a line's O is among some options.
func (b *board) oneOf(l line, options set) model.Formula {
	var facts []model.Formula
	for i := range options.each {
		facts = append(facts, model.Is(b.ref(l.option), model.Ref{Category: l.category, Option: i}))
	}
	return model.Or(facts...)
}

func (b *backbone) row(entity model.Ref) []int {
	row := make([]int, len(b.puzzle.Categories))
	for c := range row {
		row[c] = b.option(entity, c)
	}
	return row
}

// rows is the table of what is certain. It goes by position unless going by
// the first category shows more.
func (b *backbone) rows() model.Table {
	rows := b.rowsBy(0)
	place := slices.IndexFunc(b.puzzle.Categories, func(c model.Category) bool {
		return c.Position && c.Kind == model.OneToOne && !c.Hidden
	})
	if place < 0 {
		return rows
	}
	if slices.ContainsFunc(rows, func(row []int) bool { return row[place] < 0 }) {
		byPlace := b.rowsBy(place)
		if known(byPlace...) <= known(rows...) {
			return rows
		}
		rows = byPlace
	}
	options := b.puzzle.Categories[place].Options
	slices.SortStableFunc(rows, func(x, y []int) int {
		return cmp.Or(cmp.Compare(options[x[place]].Value, options[y[place]].Value), x[place]-y[place])
	})
	return rows
}

// known counts the cells that are certain.
func known(rows ...[]int) (count int) {
	for _, row := range rows {
		for _, option := range row {
			if option >= 0 {
				count++
			}
		}
	}
	return count
}

// rowsBy gives a row to each option of a category.
func (b *backbone) rowsBy(category int) model.Table {
	rows := make(model.Table, b.puzzle.Size())
	if b.unique {
		for _, row := range b.found[0] {
			rows[row[category]] = b.withoutHidden(row)
		}
		return rows
	}
	unnamed := b.unnamedRows(category)
	for i := range rows {
		if b.blanks[category].has(i) {
			rows[i], unnamed = unnamed[0], unnamed[1:]
			rows[i][category] = i
		} else {
			rows[i] = b.row(model.Ref{Category: category, Option: i})
		}
	}
	return rows
}

func (b *backbone) withoutHidden(row []int) []int {
	row = slices.Clone(row)
	for c, category := range b.puzzle.Categories {
		if category.Hidden {
			row[c] = -1
		}
	}
	return row
}

// unnamedRows describes the entities that a category leaves unnamed. Each
// goes by a named option that surely belongs to one of them, and surely not
// to one already described. The rest show what all of them share.
func (b *backbone) unnamedRows(category int) (rows [][]int) {
	blanks := b.blanks[category]
	if blanks == 0 {
		return nil
	}
	var taken []model.Ref
	for _, c := range b.ownersOfBlanks(category) {
		if !slices.ContainsFunc(taken, func(other model.Ref) bool { return !b.always(model.Not(model.Is(c.name, other))) }) {
			taken, rows = append(taken, c.name), append(rows, c.row)
		}
	}
	common := b.row(model.Ref{Category: category, Option: blanks.first()})
	for i := range blanks.each {
		for c, option := range b.row(model.Ref{Category: category, Option: i}) {
			if option < 0 || option != common[c] && !(b.blanks[c].has(option) && b.blanks[c].has(common[c])) {
				common[c] = -1
			}
		}
	}
	for len(rows) < blanks.count() {
		rows = append(rows, slices.Clone(common))
	}
	return rows
}

type namedRow struct {
	name model.Ref
	row  []int
}

// ownersOfBlanks lists the named options that are surely unnamed in a category, the best known first.
func (b *backbone) ownersOfBlanks(category int) (owners []namedRow) {
	for option, c := range b.owner {
		if !b.oneToOne.has(c) || b.puzzle.Categories[c].Hidden || b.blanks[c].has(b.index(option)) {
			continue
		}
		if name := b.ref(option); b.blanks[category].has(b.option(name, category)) {
			owners = append(owners, namedRow{name, b.row(name)})
		}
	}
	slices.SortStableFunc(owners, func(x, y namedRow) int { return known(y.row) - known(x.row) })
	return owners
}
