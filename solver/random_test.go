package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/nlsolve/nlsolve/model"
)

// maker draws random puzzles that use every kind of category, formula and term.
type maker struct {
	*rand.Rand
	p *model.Puzzle
}

func newMaker(seed int) *maker {
	return &maker{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), p: &model.Puzzle{}}
}

func pick[T any](m *maker, from ...T) T { return from[m.IntN(len(from))] }

func (m *maker) addCategory(kind model.Kind, size int) *model.Category {
	c := model.Category{Name: string(rune('a' + len(m.p.Categories))), Kind: kind, Ordered: true}
	for i, value := range m.Perm(size) {
		c.Options = append(c.Options, model.Option{Label: c.Name + strconv.Itoa(i), Value: float64(value + 1)})
	}
	m.p.Categories = append(m.p.Categories, c)
	return &m.p.Categories[len(m.p.Categories)-1]
}

func (m *maker) addClue(f model.Formula) {
	m.p.Clues = append(m.p.Clues, model.Clue{Label: strconv.Itoa(len(m.p.Clues) + 1), Formula: f})
}

// smallPuzzle is small enough for brute force. With odd set, it has hidden categories and unnamed options.
func smallPuzzle(seed int, odd bool) *model.Puzzle {
	m := newMaker(seed)
	const one, shared, variable = model.OneToOne, model.Shared, model.Variable
	size := 2 + m.IntN(4)
	shapes := map[int][][]model.Kind{
		2: {{one, shared, shared, variable}, {one, one, one, shared}},
		3: {{one, one, one, one}, {one, one, shared, variable}, {one, one, one, shared}},
		4: {{one, one, one}, {one, shared, variable}, {one, one, shared}},
		5: {{one, one}, {one, shared}},
	}
	for i, kind := range pick(m, shapes[size]...) {
		options := size
		if kind != one {
			options = 2 + m.IntN(2)
		}
		c := m.addCategory(kind, options)
		c.Position = kind == one && m.IntN(5) == 0
		c.Hidden = odd && i > 0 && m.IntN(5) == 0
		for j := range c.Options {
			if odd && kind == one && m.IntN(3) == 0 {
				c.Options[j].Label = ""
			}
		}
	}
	for range m.IntN(9) {
		m.addClue(m.formula(m.IntN(3)))
	}
	return m.p
}

func (m *maker) option(category int) model.Ref {
	return model.Ref{Category: category, Option: m.IntN(len(m.p.Categories[category].Options))}
}

// entityFor picks an entity that can have an option in a category.
func (m *maker) entityFor(category int) model.Ref {
	if m.p.Categories[category].Kind == model.Variable {
		return model.Whole
	}
	for {
		if c := m.IntN(len(m.p.Categories)); m.p.Categories[c].Kind == model.OneToOne && (c != category || m.IntN(4) == 0) {
			return m.option(c)
		}
	}
}

func (m *maker) formula(depth int) model.Formula {
	if depth == 0 {
		c := m.IntN(len(m.p.Categories))
		fact := model.Is(m.entityFor(c), m.option(c))
		relation := pick(m, model.Equal, model.NotEqual, model.Less, model.AtMost, model.Greater, model.AtLeast)
		return pick(m, fact, model.Not(fact), model.Not(fact), model.Compare(m.term(m.IntN(2)), relation, m.term(m.IntN(3))))
	}
	a, b, c := m.formula(depth-1), m.formula(depth-1), m.formula(m.IntN(depth))
	least := m.IntN(3)
	count := model.Count(least, least+m.IntN(2), a, b, c)
	return pick(m, model.And(a, b), model.Or(a, b), model.Or(a, b, c), model.If(a, b), model.Iff(a, b),
		model.Not(model.And(a, b)), count, model.Not(count))
}

func (m *maker) term(depth int) model.Term {
	if depth == 0 {
		c := m.IntN(len(m.p.Categories))
		return pick(m, model.Value(m.entityFor(c), c), model.Rank(m.entityFor(c), c), model.Number(float64(m.IntN(4))))
	}
	op := pick(m, model.TermPlus, model.TermMinus, model.TermTimes, model.TermGap, model.TermModulo)
	if op == model.TermModulo {
		return model.Arithmetic(op, m.term(depth-1), model.Number(float64(2+m.IntN(3))))
	}
	return model.Arithmetic(op, m.term(depth-1), m.term(0))
}

// bruteForce lists every table that satisfies p.
func bruteForce(p *model.Puzzle) (solutions []model.Table) {
	table := make(model.Table, p.Size())
	for i := range table {
		table[i] = make([]int, len(p.Categories))
		table[i][0] = i
	}
	var fill func(row, c int)
	fill = func(row, c int) {
		switch {
		case c == len(p.Categories):
			if p.Satisfies(table) {
				solutions = append(solutions, cloneTable(table))
			}
		case row == len(table):
			fill(0, c+1)
		default:
			for option := range p.Categories[c].Options {
				used := slices.ContainsFunc(table[:row], func(r []int) bool { return r[c] == option })
				if kind := p.Categories[c].Kind; kind == model.OneToOne && used || kind == model.Variable && row > 0 && !used {
					continue
				}
				table[row][c] = option
				fill(row+1, c)
			}
		}
	}
	fill(0, 1)
	return solutions
}

func cloneTable(t model.Table) (clone model.Table) {
	for _, row := range t {
		clone = append(clone, slices.Clone(row))
	}
	return clone
}

// rowLook is a row as a reader sees it.
func rowLook(p *model.Puzzle, row []int) (labels []string) {
	for c, option := range row {
		if option < 0 || p.Categories[c].Hidden {
			labels = append(labels, "-")
		} else {
			labels = append(labels, p.Categories[c].Options[option].Label)
		}
	}
	return labels
}

// looks lists the different ways that some tables look.
func looks(p *model.Puzzle, tables ...model.Table) (all []string) {
	for _, table := range tables {
		var rows []string
		for _, row := range table {
			rows = append(rows, fmt.Sprintf("%q", rowLook(p, row)))
		}
		slices.Sort(rows)
		all = append(all, fmt.Sprint(rows))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func withClues(p *model.Puzzle, indexes []int) *model.Puzzle {
	part := *p
	part.Clues = nil
	for _, i := range indexes {
		part.Clues = append(part.Clues, p.Clues[i])
	}
	return &part
}
