package solver

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// enumeration lists the solutions that look different. Each one found splits
// the rest into those that first differ from it in one visible line, those
// that first differ in the next, and so on. Hidden categories and swaps of
// unnamed options therefore cost nothing.
type enumeration struct {
	*search
	limit   int
	visible []line
	// nameless are the lines that show a shared option in a row that may have
	// no name at all. Only they can lead to the same look twice.
	nameless []line
	seen     map[string]bool
	found    []model.Table
}

// enumerate finds up to limit solutions, and leaves the grid with what the clues give outright.
func (s *search) enumerate(limit int) []model.Table {
	if !s.restart() {
		return nil
	}
	e := &enumeration{search: s, limit: limit, seen: map[string]bool{}}
	e.chooseLines()
	e.collect()
	return e.found
}

func (e *enumeration) chooseLines() {
	var shown set
	for c, category := range e.puzzle.Categories {
		if !category.Hidden {
			shown |= only(c)
		}
	}
	anchorIsNamed := e.blanks[e.anchor] == 0
	for c := range shown.each {
		switch kind := e.puzzle.Categories[c].Kind; {
		case kind == model.Variable:
			e.visible = append(e.visible, line{e.whole(), c})
		case anchorIsNamed && kind == model.Shared:
			e.visible = e.appendLines(e.visible, e.anchor, e.all[e.anchor], c)
		case anchorIsNamed:
			e.visible = e.appendLines(e.visible, c, e.all[c]&^e.blanks[c], e.anchor)
		default:
			for owner := range (shown & e.oneToOne).each {
				e.visible = e.appendLines(e.visible, owner, e.all[owner]&^e.blanks[owner], c)
			}
			if kind == model.Shared {
				e.nameless = e.appendLines(e.nameless, e.anchor, e.blanks[e.anchor], c)
			}
		}
	}
}

// alike is the set of options that look the same as the one that a table has in a line.
func (s *search) alike(t model.Table, l line) set {
	option := t[t.Row(s.ref(l.option))][l.category]
	if s.blanks[l.category].has(option) {
		return s.blanks[l.category]
	}
	return only(option)
}

// collect adds the solutions that fit the present marks.
func (e *enumeration) collect() {
	table := e.solution()
	if table == nil {
		return
	}
	if e.isNew(table) {
		e.found = append(e.found, table)
	}
	start := len(e.trail)
	defer e.back(start)
	mayDiffer := func(l line) bool { return !e.at(l).single() && e.at(l)&^e.alike(table, l) != 0 }
	for len(e.found) < e.limit && e.propagate() {
		l, ok := e.mostPressing(e.visible, mayDiffer)
		if !ok && e.hasNamelessRow(table) {
			l, ok = e.mostPressing(e.nameless, mayDiffer)
		}
		if !ok {
			return
		}
		before, alike := len(e.trail), e.alike(table, l)
		if e.narrow(l.option, l.category, ^alike); e.propagate() {
			e.collect()
		}
		e.back(before)
		e.narrow(l.option, l.category, alike)
	}
}

func (e *enumeration) hasNamelessRow(t model.Table) bool {
	return slices.ContainsFunc(t, func(row []int) bool {
		for c := range e.oneToOne.each {
			if !e.puzzle.Categories[c].Hidden && !e.blanks[c].has(row[c]) {
				return false
			}
		}
		return true
	})
}

func (e *enumeration) isNew(t model.Table) bool {
	if len(e.nameless) == 0 {
		return true
	}
	rows := make([]string, len(t))
	for i, row := range t {
		look := make([]byte, len(row))
		for c, option := range row {
			if !e.puzzle.Categories[c].Hidden && !e.blanks[c].has(option) {
				look[c] = byte(option + 1)
			}
		}
		rows[i] = string(look)
	}
	slices.Sort(rows)
	key := strings.Join(rows, "")
	isNew := !e.seen[key]
	e.seen[key] = true
	return isNew
}
