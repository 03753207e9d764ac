package solver

import "github.com/nlsolve/nlsolve/model"

// matching pairs off the rows and columns of one matrix.
type matching struct {
	open    [model.MaxOptions]set
	rowOf   [model.MaxOptions]uint8
	taken   set
	visited set
}

// match crosses out the cells of a one-to-one matrix that are in no way of
// pairing off all its options. That covers every group of options that fills
// as many places between them. It is Régin's method, on bits.
func (m *matching) match(g *grid, a, b int) {
	var rows set
	for row := range g.all[a].each {
		if m.open[row] = g.open(g.start[a]+row, b); !m.open[row].single() {
			rows |= only(row)
		}
	}
	// With three rows or fewer, the last blanks have told all.
	if rows.count() < 4 {
		return
	}
	m.taken = 0
	for row := range rows.each {
		if m.visited = 0; !m.place(row) {
			g.failed = true
			return
		}
	}
	for left := m.taken; left != 0; {
		group := m.group(left)
		if group == m.taken {
			return
		}
		for column := range group.each {
			g.narrow(g.start[a]+int(m.rowOf[column]), b, group)
		}
		left &^= group
	}
}

// place finds a column for a row, moving other rows if it must.
func (m *matching) place(row int) bool {
	if free := m.open[row] &^ m.taken; free != 0 {
		m.rowOf[free.first()] = uint8(row)
		m.taken |= only(free.first())
		return true
	}
	untried := m.open[row] &^ m.visited
	m.visited |= untried
	for column := range untried.each {
		if m.place(int(m.rowOf[column])) {
			m.rowOf[column] = uint8(row)
			return true
		}
	}
	return false
}

// group finds the columns that can trade rows with the first of those given.
func (m *matching) group(columns set) set {
	ahead := only(columns.first())
	for seen := set(0); ahead != seen; {
		column := (ahead &^ seen).first()
		seen |= only(column)
		ahead |= m.open[m.rowOf[column]] & columns
	}
	group := only(columns.first())
	for before := set(0); before != group; {
		before = group
		for column := range (ahead &^ group).each {
			if m.open[m.rowOf[column]]&group != 0 {
				group |= only(column)
			}
		}
	}
	return group
}
