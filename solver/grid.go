package solver

import "github.com/nlsolve/nlsolve/model"

// board is the shape of a grid. Options are numbered straight through the
// categories. After the puzzle's own categories comes one whose only option
// is model.Whole, so that a variable is an attribute like any other.
type board struct {
	puzzle *model.Puzzle
	// width is the number of categories, with the whole's.
	width int
	// start is each category's first option, and owner each option's category.
	start, owner []int
	// all is each category's full set of options.
	all []set
	// oneToOne and naming are sets of categories: naming adds the whole's.
	oneToOne, naming set
	// linked holds, for each category, those with which it has a matrix.
	linked []set
	// anchor is a one-to-one category that is linked to all but the variables.
	// Two categories with no matrix of their own are compared through it.
	anchor int
	// spoken holds what steps call each option, once one has been named.
	spoken []string
}

// newBoard links each of the hubs, and each shared category, with every one-to-one category.
func newBoard(p *model.Puzzle, anchor int, hubs set) *board {
	whole := len(p.Categories)
	b := &board{puzzle: p, width: whole + 1, anchor: anchor, linked: make([]set, whole+1)}
	for c, category := range p.Categories {
		b.addCategory(len(category.Options))
		if category.Kind == model.OneToOne {
			b.oneToOne |= only(c)
		}
	}
	b.addCategory(1)
	b.naming = b.oneToOne | only(whole)
	for c, category := range p.Categories {
		var partners set
		switch {
		case category.Kind == model.Variable:
			partners = only(whole)
		case category.Kind == model.Shared || c == anchor || hubs.has(c):
			partners = b.oneToOne &^ only(c)
		}
		b.linked[c] |= partners
		for other := range partners.each {
			b.linked[other] |= only(c)
		}
	}
	return b
}

func (b *board) addCategory(size int) {
	b.start = append(b.start, len(b.owner))
	for range size {
		b.owner = append(b.owner, len(b.all))
	}
	b.all = append(b.all, firstN(size))
}

// whole is the number of model.Whole.
func (b *board) whole() int { return len(b.owner) - 1 }

func (b *board) number(r model.Ref) int {
	if r == model.Whole {
		return b.whole()
	}
	return b.start[r.Category] + r.Option
}

func (b *board) ref(option int) model.Ref {
	if option == b.whole() {
		return model.Whole
	}
	return model.Ref{Category: b.owner[option], Option: b.index(option)}
}

// index is an option's place in its category.
func (b *board) index(option int) int { return option - b.start[b.owner[option]] }

// line is one row or column of a matrix: an option against a category.
type line struct {
	option, category int
}

// line finds where an entity's option in a category is kept. Every entity has the whole's variables.
func (b *board) line(entity model.Ref, category int) line {
	if b.puzzle.Categories[category].Kind == model.Variable {
		entity = model.Whole
	}
	return line{b.number(entity), category}
}

// grid holds the marks. A clear bit is an X, and an entity's line with one bit left has its O.
type grid struct {
	*board
	lines []set
	// trail lists every change, so that it can be followed up and taken back.
	trail []change
	// failed says that some entity has no option left in some category.
	failed bool
}

type change struct {
	option, category int32
	before, after    set
}

func (c change) line() line { return line{int(c.option), int(c.category)} }

func newGrid(b *board) *grid {
	g := &grid{board: b, lines: make([]set, len(b.owner)*b.width), trail: make([]change, 0, 8*len(b.owner))}
	for option, owner := range b.owner {
		copy(g.lines[option*b.width:], b.all)
		g.lines[option*b.width+owner] = only(b.index(option))
	}
	return g
}

// open is the set of a category's options that are not crossed out for an option.
func (g *grid) open(option, category int) set { return g.lines[option*g.width+category] }

func (g *grid) at(l line) set { return g.open(l.option, l.category) }

// narrow crosses out all but keep in a line, and the same cells in the lines across it.
func (g *grid) narrow(option, category int, keep set) {
	if g.open(option, category)&^keep != 0 {
		g.crossOut(option, category, keep)
	}
}

func (g *grid) crossOut(option, category int, keep set) {
	lost := g.open(option, category) &^ keep
	g.write(option, category, keep)
	owner := g.owner[option]
	if owner == category {
		return
	}
	rest := ^only(option - g.start[owner])
	for other := range lost.each {
		g.write(g.start[category]+other, owner, rest)
	}
}

func (g *grid) write(option, category int, keep set) {
	at := &g.lines[option*g.width+category]
	g.trail = append(g.trail, change{int32(option), int32(category), *at, *at & keep})
	*at &= keep
	// An option of a shared category may belong to nobody.
	if *at == 0 && g.naming.has(g.owner[option]) {
		g.failed = true
	}
}

// undo takes the grid back to when its trail had the given length and it had not failed.
func (g *grid) undo(length int) {
	for i := len(g.trail) - 1; i >= length; i-- {
		c := &g.trail[i]
		g.lines[int(c.option)*g.width+int(c.category)] = c.before
	}
	g.trail, g.failed = g.trail[:length], false
}

// unreached is an option's blanks in one category that go with none of its blanks in another, via.
func (g *grid) unreached(option, via, category int) set {
	left := g.open(option, category)
	for partners := g.open(option, via); partners != 0 && left != 0; partners &= partners - 1 {
		left &^= g.open(g.start[via]+partners.first(), category)
	}
	return left
}

// follow applies the grid's own rules to a line that has changed: the last
// blank is an O, which crosses out the line across it, and an option can only
// go with what one of its possible partners can.
func (g *grid) follow(option, category int) {
	open, owner := g.open(option, category), g.owner[option]
	if open.single() && g.oneToOne.has(owner) && g.oneToOne.has(category) {
		g.narrow(g.start[category]+open.first(), owner, only(option-g.start[owner]))
	}
	for third := range (g.linked[owner] & g.linked[category]).each {
		g.narrow(option, third, ^g.unreached(option, category, third))
	}
}
