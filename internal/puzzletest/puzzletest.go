// Package puzzletest makes small random puzzles for tests, with every kind of
// category and formula, and with labels chosen to be misread.
package puzzletest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

var (
	plainLabels = strings.Fields("Ann Bob Cy Di Ed red blue green pink teal cat dog eel fox gnu tea milk cola soda rum oak elm ash fir yew")
	plainNames  = strings.Fields("people colors pets drinks trees ages heights prices")
	// awkward labels look like logic, like each other, like numbers, or like markup.
	awkward = []string{
		"", "", "", "Ann", "ann", "red", "Red", "Lou", "Louis", "salt and pepper", "salt", "pepper", "not", "is", "or else", "If",
		"1", "2", "-5", "5", "1.5", "$1,250.50", "10:30 am", "3rd", "5%", "A+", "A-", "a", "I", "it", "He", "Who", "the", "The Beatles",
		"Mr. Smith", "Mr", "Smith", "Main St", "St. Ives", "Gen", "7 p.m.", "J.R.", "O'Shea", "Bob's", "James", "can't", "cannot", "x-ray", "x ray",
		`5'4"`, `“quoted” "twice"`, "option 2", "category 1", "the unnamed option", "red (hats)", "[x]", "a; b", "a, b", "a: b", "x = 1", "?",
		"ages", "age", "times", "rank", "value", "today", "one", "at least", "nothing", "José", "Jose\u0301", "東京", "🙂", "two  spaces", " edge",
		"line\nbreak", "tab\t", "\x1b[31m", "\u200b", "<b>&amp;</b>", "=1+2", "@sum", `back\slash`, `\(x)`, "%* note", "- dash", "4. four", "Unread: x",
		"Question", "Family: y", "He says: no", "1e3", "NaN", "This puzzle is written in regular English.",
	}
	scales = [][]float64{{1, 2, 3, 4}, {3, 1, 2, 4}, {10, 20, 30, 50}, {-2, 0, 1, 3}, {1.25, 2.5, 3.75, 0.1}, {1, 1, 2, 3}, {1. / 3, 2. / 3, 1, 2}, {2e9, 4e9, 6e9, 8e9}}
)

type maker struct {
	*rand.Rand
	*model.Puzzle
	awkward bool
	labels  int
}

// Random makes a puzzle that has at most a few thousand tables. Odd seeds give awkward labels.
func Random(seed int) *model.Puzzle {
	m := &maker{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), Puzzle: &model.Puzzle{Family: "grid"}, awkward: seed%2 == 1}
	size := pick(m, 1, 2, 3, 3, 3, 3)
	for range 1 + m.IntN(3) {
		m.category(model.OneToOne, size)
	}
	for _, kind := range []model.Kind{model.Shared, model.Variable} {
		if m.IntN(2) == 0 || len(m.Categories) == 1 {
			m.category(kind, 2+m.IntN(2))
		}
	}
	// Clues that hold on one table keep most of the puzzles solvable.
	planted := pick(m, Tables(m.Puzzle)...)
	for i := range 1 + m.IntN(5) {
		m.clue(strconv.Itoa(i+1), planted)
	}
	for range m.IntN(3) {
		m.question()
	}
	m.AsksOnly, m.SizeGuessed = len(m.Questions) > 0 && m.IntN(2) == 0, m.IntN(4) == 0
	if m.awkward {
		m.Title, m.Family, m.Assumptions = m.label(), m.label(), []string{m.label()}
	}
	return m.Puzzle
}

func pick[T any](m *maker, items ...T) T { return items[m.IntN(len(items))] }

func (m *maker) label() string {
	if m.awkward {
		return pick(m, awkward...)
	}
	m.labels++
	return plainLabels[(m.labels-1)%len(plainLabels)]
}

func (m *maker) category(kind model.Kind, size int) {
	c := model.Category{Name: plainNames[len(m.Categories)], Kind: kind, Ordered: m.IntN(2) == 0, Guessed: m.IntN(4) == 0}
	c.Hidden = len(m.Categories) > 0 && m.IntN(6) == 0
	if m.awkward {
		c.Name = m.label()
	}
	values := make([]float64, size)
	if c.Ordered {
		values, c.Unit, c.Cyclic, c.Position = pick(m, scales...), pick(m, "", m.label()), m.IntN(4) == 0, m.IntN(4) == 0
	}
	for _, value := range values[:size] {
		c.Options = append(c.Options, model.Option{Label: m.label(), Value: value})
	}
	m.Categories = append(m.Categories, c)
}

func (m *maker) clue(label string, planted model.Table) {
	clue := model.Clue{Label: label, Text: m.label(), Formula: m.formula(3)}
	if m.awkward {
		clue.Label = pick(m, label, "story "+label, m.label()+label+".")
	}
	if m.IntN(4) == 0 {
		said := &model.Statement{Speaker: m.label(), Claim: clue.Formula, Truthful: m.formula(0), Lying: m.formula(0)}
		clue.Statement, clue.Formula = said, model.And(model.If(said.Truthful, said.Claim), model.If(said.Lying, model.Not(said.Claim)))
	} else if !m.Holds(clue.Formula, planted) && m.IntN(10) > 0 {
		clue.Formula = model.Not(clue.Formula)
	}
	m.Clues = append(m.Clues, clue)
}

func (m *maker) question() {
	q := model.Question{Text: m.label(), Many: m.IntN(3) == 0, Table: m.IntN(5) == 0}
	for range m.IntN(3) {
		q.Choices = append(q.Choices, model.Choice{Reply: m.label(), When: m.formula(1)})
	}
	m.Questions = append(m.Questions, q)
}

// where lists the categories that pass a test.
func (m *maker) where(test func(model.Category) bool) []int {
	var found []int
	for c, category := range m.Categories {
		if test(category) {
			found = append(found, c)
		}
	}
	return found
}

func (m *maker) option(category int) model.Ref {
	return model.Ref{Category: category, Option: m.IntN(len(m.Categories[category].Options))}
}

func (m *maker) owner(category int) model.Ref {
	if m.Categories[category].Kind == model.Variable {
		return model.Whole
	}
	return m.option(pick(m, m.where(func(c model.Category) bool { return c.Kind == model.OneToOne })...))
}

func (m *maker) formula(depth int) model.Formula {
	args := func(n int) (list []model.Formula) {
		for range n {
			list = append(list, m.formula(depth-1))
		}
		return list
	}
	if depth <= 0 || m.IntN(4) == 0 {
		return m.atom()
	}
	switch m.IntN(6) {
	case 0:
		return model.Not(m.formula(depth - 1))
	case 1:
		return model.And(args(2 + m.IntN(2))...)
	case 2:
		return model.Or(args(2 + m.IntN(2))...)
	case 3:
		return model.If(m.formula(depth-1), m.formula(depth-1))
	case 4:
		return model.Iff(m.formula(depth-1), m.formula(depth-1))
	}
	least := m.IntN(3)
	return model.Count(least, least+m.IntN(3), args(2+m.IntN(3))...)
}

func (m *maker) atom() model.Formula {
	if ordered := m.where(func(c model.Category) bool { return c.Ordered }); len(ordered) > 0 && m.IntN(3) == 0 {
		relation := pick(m, model.Equal, model.NotEqual, model.Less, model.AtMost, model.Greater, model.AtLeast)
		return model.Compare(m.term(2, ordered), relation, m.term(1, ordered))
	}
	category := 1 + m.IntN(len(m.Categories)-1)
	owner := m.owner(category)
	if owner.Category == category && m.IntN(10) > 0 {
		owner = m.option(0)
	}
	fact := model.Is(owner, m.option(category))
	return pick(m, fact, model.Not(fact))
}

func (m *maker) term(depth int, ordered []int) model.Term {
	if depth == 0 || m.IntN(2) == 0 {
		c := pick(m, ordered...)
		return pick(m, model.Value(m.owner(c), c), model.Value(m.owner(c), c), model.Rank(m.owner(c), c), model.Number(pick(m, 0, 1, 2, -1, 10, 1.25)))
	}
	op := pick(m, model.TermPlus, model.TermMinus, model.TermTimes, model.TermGap, model.TermModulo)
	if op == model.TermModulo {
		return model.Arithmetic(op, m.term(depth-1, ordered), model.Number(pick(m, 2, 3, 2.5)))
	}
	return model.Arithmetic(op, m.term(depth-1, ordered), m.term(depth-1, ordered))
}

// Tables lists every way to fill in a small puzzle's table, whatever its clues say.
func Tables(p *model.Puzzle) []model.Table {
	tables := []model.Table{make(model.Table, p.Size())}
	for c := range p.Categories {
		var wider []model.Table
		for _, column := range columns(p, c, nil) {
			for _, table := range tables {
				next := make(model.Table, len(table))
				for i, row := range table {
					next[i] = append(slices.Clone(row), column[i])
				}
				wider = append(wider, next)
			}
		}
		tables = wider
	}
	return tables
}

// columns lists the ways to finish a category's column.
func columns(p *model.Puzzle, c int, start []int) (all [][]int) {
	if len(start) == p.Size() {
		return [][]int{start}
	}
	for option := range p.Categories[c].Options {
		switch kind := p.Categories[c].Kind; {
		case c == 0 && option != len(start):
		case kind == model.OneToOne && slices.Contains(start, option):
		case kind == model.Variable && len(start) > 0 && option != start[0]:
		default:
			all = append(all, columns(p, c, append(slices.Clone(start), option))...)
		}
	}
	return all
}

// Differ finds a table on which one formula holds and the other fails, or nil if they mean the same.
func Differ(p *model.Puzzle, tables []model.Table, a, b model.Formula) model.Table {
	for _, table := range tables {
		if p.Holds(a, table) != p.Holds(b, table) {
			return table
		}
	}
	return nil
}

// Street is a puzzle without clues, for tests that spell out their examples.
func Street() *model.Puzzle {
	category := func(name string, kind model.Kind, labels string, values ...float64) model.Category {
		c := model.Category{Name: name, Kind: kind, Ordered: values != nil}
		for i, label := range strings.Split(labels, ",") {
			c.Options = append(c.Options, model.Option{Label: label})
			if c.Ordered {
				c.Options[i].Value = values[i]
			}
		}
		return c
	}
	return &model.Puzzle{Family: "grid", Categories: []model.Category{
		category("people", model.OneToOne, "Ann,Bob,Mr. Fox"),
		category("hats", model.OneToOne, "red,blue,salt and pepper"),
		category("ages", model.OneToOne, "20,30,40", 20, 30, 40),
		category("cars", model.OneToOne, "green,Blue,"),
		category("roles", model.Shared, "knight,knave"),
		category("today", model.Variable, "Monday,Tuesday", 1, 2),
	}}
}

// Ref finds the first option that has a label, and panics if none does.
func Ref(p *model.Puzzle, label string) model.Ref {
	for c, category := range p.Categories {
		if o := slices.IndexFunc(category.Options, func(o model.Option) bool { return o.Label == label }); o >= 0 {
			return model.Ref{Category: c, Option: o}
		}
	}
	panic("no option is " + label)
}
