// Package staircase lays out the X/O grid of a puzzle, and keeps the marks on it, for any renderer.
package staircase

import (
	"maps"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// Layout gives each pair of categories one matrix. Hidden categories are left out.
type Layout struct {
	// Columns are the categories along the top, and Rows those down the side.
	Columns, Rows []int
	// Variables have a strip of their own, whose entity is model.Whole.
	Variables []int
}

// New lays out a puzzle in the usual way: the first category at the top left, and each later row of matrices one shorter.
func New(p *model.Puzzle) Layout {
	var l Layout
	byKind := map[model.Kind][]int{}
	for c, category := range p.Categories {
		if c > 0 && !category.Hidden {
			byKind[category.Kind] = append(byKind[category.Kind], c)
		}
	}
	others := byKind[model.OneToOne]
	l.Columns, l.Variables = slices.Concat(byKind[model.Shared], others), byKind[model.Variable]
	if len(l.Columns) > 0 {
		l.Rows = []int{0}
	}
	for i := len(others) - 1; i > 0 || i == 0 && len(byKind[model.Shared]) > 0; i-- {
		l.Rows = append(l.Rows, others[i])
	}
	return l
}

// Across lists the column categories that have a matrix in the given row of matrices, counted from 0.
func (l Layout) Across(row int) []int { return l.Columns[:len(l.Columns)-row] }

// Sign is what a cell shows.
type Sign string

// The signs.
const (
	Blank Sign = ""
	O     Sign = "O"
	X     Sign = "X"
)

// Marks are the signs on a grid.
type Marks struct {
	puzzle *model.Puzzle
	signs  map[[2]model.Ref]Sign
}

// NewMarks starts a grid with some marks.
func NewMarks(p *model.Puzzle, marks ...model.Fact) *Marks {
	m := &Marks{p, map[[2]model.Ref]Sign{}}
	m.Add(marks...)
	return m
}

// Clone returns a copy that can be marked by itself.
func (m *Marks) Clone() *Marks { return &Marks{m.puzzle, maps.Clone(m.signs)} }

// Add writes marks. An O crosses out the blanks of its row and column.
func (m *Marks) Add(marks ...model.Fact) {
	for _, mark := range marks {
		if !mark.Value {
			m.signs[key(mark.Entity, mark.Attribute)] = X
			continue
		}
		m.crossOut(mark.Entity, mark.Attribute.Category)
		if m.puzzle.Categories[mark.Attribute.Category].Kind == model.OneToOne {
			m.crossOut(mark.Attribute, mark.Entity.Category)
		}
		m.signs[key(mark.Entity, mark.Attribute)] = O
	}
}

// AddRows writes every O that the rows of a table give. A cell of -1 gives none, and nor does an unnamed option that has a twin.
func (m *Marks) AddRows(rows model.Table) {
	for _, row := range rows {
		for c, option := range row {
			attribute := model.Ref{Category: c, Option: option}
			if !m.definite(attribute) {
				continue
			}
			if m.puzzle.Categories[c].Kind == model.Variable {
				m.Add(model.Fact{Entity: model.Whole, Attribute: attribute, Value: true})
				continue
			}
			for other, category := range m.puzzle.Categories {
				if entity := (model.Ref{Category: other, Option: row[other]}); other != c && category.Kind == model.OneToOne && m.definite(entity) {
					m.Add(model.Fact{Entity: entity, Attribute: attribute, Value: true})
				}
			}
		}
	}
}

func (m *Marks) definite(r model.Ref) bool {
	if r.Option < 0 {
		return false
	}
	for i, option := range m.puzzle.Categories[r.Category].Options {
		if i != r.Option && option.Label == "" && m.puzzle.Option(r).Label == "" {
			return false
		}
	}
	return true
}

func (m *Marks) crossOut(entity model.Ref, category int) {
	for option := range m.puzzle.Categories[category].Options {
		if cell := key(entity, model.Ref{Category: category, Option: option}); m.signs[cell] == Blank {
			m.signs[cell] = X
		}
	}
}

// At is the sign in the cell of two options, in either order.
func (m *Marks) At(a, b model.Ref) Sign { return m.signs[key(a, b)] }

func key(a, b model.Ref) [2]model.Ref {
	if b.Category < a.Category {
		return [2]model.Ref{b, a}
	}
	return [2]model.Ref{a, b}
}
