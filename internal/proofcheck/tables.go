package proofcheck

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

const blank = -1

// filler tries every way of filling just those cells of a table that some
// formulas read. Any such part of a table can be completed, and rows that are
// still empty are all alike, so that is as good as trying every table.
type filler struct {
	puzzle *model.Puzzle
	table  model.Table
	tasks  []func(next func() bool) bool
}

// satisfiable reports whether the formulas all hold on some table that keeps the grid's own rules.
func satisfiable(p *model.Puzzle, formulas []model.Formula) bool {
	f := &filler{puzzle: p, table: make(model.Table, p.Size())}
	for i := range f.table {
		f.table[i] = slices.Repeat([]int{blank}, len(p.Categories))
	}
	for _, whole := range formulas {
		for _, part := range whole.Conjuncts() {
			f.prepare(part)
			f.tasks = append(f.tasks, func(next func() bool) bool { return p.Holds(part, f.table) && next() })
		}
	}
	return f.run(0)
}

func (f *filler) run(task int) bool {
	return task == len(f.tasks) || f.tasks[task](func() bool { return f.run(task + 1) })
}

// prepare adds the tasks that fill what a formula reads.
func (f *filler) prepare(formula model.Formula) {
	if fact := formula.Fact; formula.Op == model.OpFact {
		f.place(fact.Entity)
		if f.puzzle.Categories[fact.Attribute.Category].Kind == model.OneToOne {
			f.place(fact.Attribute)
		} else {
			f.fill(fact.Entity, fact.Attribute.Category)
		}
	}
	for _, arg := range formula.Args {
		f.prepare(arg)
	}
	f.prepareTerms(formula.Terms)
}

func (f *filler) prepareTerms(terms []model.Term) {
	for _, term := range terms {
		if term.Op == model.TermValue || term.Op == model.TermRank {
			f.place(term.Entity)
			f.fill(term.Entity, term.Category)
		}
		f.prepareTerms(term.Args)
	}
}

// place tries an option in each row that has room for it, up to the first empty row.
func (f *filler) place(option model.Ref) {
	f.tasks = append(f.tasks, func(next func() bool) bool {
		if f.table.Row(option) >= 0 {
			return next()
		}
		for _, row := range f.table {
			if row[option.Category] != blank {
				continue
			}
			empty := f.isEmpty(row)
			row[option.Category] = option.Option
			if next() {
				return true
			}
			if row[option.Category] = blank; empty {
				break
			}
		}
		return false
	})
}

func (f *filler) isEmpty(row []int) bool {
	for c, option := range row {
		if option != blank && f.puzzle.Categories[c].Kind != model.Variable {
			return false
		}
	}
	return true
}

// fill tries each option of a category that an entity may have.
func (f *filler) fill(entity model.Ref, c int) {
	category := f.puzzle.Categories[c]
	f.tasks = append(f.tasks, func(next func() bool) bool {
		rows := f.table[f.table.Row(entity):][:1]
		if rows[0][c] != blank {
			return next()
		}
		if category.Kind == model.Variable {
			rows = f.table
		}
		set := func(option int) {
			for _, row := range rows {
				row[c] = option
			}
		}
		for option := range category.Options {
			if category.Kind == model.OneToOne && f.table.Row(model.Ref{Category: c, Option: option}) >= 0 {
				continue
			}
			if set(option); next() {
				return true
			}
			set(blank)
		}
		return false
	})
}
