package grammar_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/model"
)

// Constructions that are each read rightly may be misread together: a list inside a remark, an
// echo after "neither". So this test makes clues from parts whose meanings are known.

var composedClues = flag.Int("composed", 1500, "how many clues TestComposedClues makes")

const fairLists = `Five men each entered a different vegetable in the county fair, on a different day.
first names: Dan, Earl, Fred, Gus, Hal
last names: Jones, Kemp, Lopez, Marsh, North
vegetables: beet, carrot, leek, onion, pumpkin
days: Monday, Tuesday, Wednesday, Thursday, Friday
ages: 30, 35, 40, 45, 50
`

// The categories of fairLists.
const (
	firstNames = iota
	lastNames
	vegetables
	days
	ages
)

// TestComposedClues checks each reading on a table that the clue is true of, and on every table one swap away.
func TestComposedClues(t *testing.T) {
	lists, err := grammar.Read(t.Context(), []byte(fairLists+"\n1. Dan is 30.\n"))
	require.NoError(t, err)
	unread := 0
	for seed := range *composedClues {
		c := newComposer(uint64(seed), lists)
		clue := c.clue()
		p, err := grammar.Read(t.Context(), []byte(fairLists+"\n1. "+clue.text+"\n"))
		require.NoError(t, err)
		if len(p.Unread()) > 0 {
			unread++
			t.Logf("unread: %s", clue.text)
			continue
		}
		read := p.Clues[0].Formula
		for _, table := range nearTables(c.table) {
			// A reading may also take it that those whom a clue names apart are different.
			if meant, holds := clue.holds(table), p.Holds(read, table); holds && !meant || meant && !holds && c.allApart(table) {
				t.Errorf("misread: %s\n%s", clue.text, p.Say(read))
				break
			}
		}
	}
	assert.Less(t, unread, *composedClues/10)
}

func nearTables(table model.Table) []model.Table {
	tables := []model.Table{table}
	for category := lastNames; category <= ages; category++ {
		for a := range table {
			for b := range a {
				other := slices.Clone(table)
				other[a], other[b] = slices.Clone(other[a]), slices.Clone(other[b])
				other[a][category], other[b][category] = other[b][category], other[a][category]
				tables = append(tables, other)
			}
		}
	}
	return tables
}

// statement is some words, with what they say of a table.
type statement struct {
	text  string
	holds func(model.Table) bool
}

// person is a noun phrase. It holds if its remarks do.
type person struct {
	statement
	anchor model.Ref
}

// property is a predicate that is true of the row that it was made for.
type property struct {
	text  string
	holds func(t model.Table, row []int) bool
	// echo says the same of someone else, whose name goes at "%s". It may be empty.
	echo string
}

type composer struct {
	*rand.Rand
	lists *model.Puzzle
	table model.Table
	// free are the rows that the clue has not spoken of, and named the options by which it has spoken of the others.
	free  []int
	named []model.Ref
}

func newComposer(seed uint64, lists *model.Puzzle) *composer {
	c := &composer{Rand: rand.New(rand.NewPCG(seed, 1)), lists: lists}
	c.free = c.Perm(5)
	columns := [][]int{{0, 1, 2, 3, 4}, c.Perm(5), c.Perm(5), c.Perm(5), c.Perm(5)}
	for row := range 5 {
		c.table = append(c.table, []int{columns[0][row], columns[1][row], columns[2][row], columns[3][row], columns[4][row]})
	}
	return c
}

func (c *composer) pick(choices ...string) string { return choices[c.IntN(len(choices))] }

func (c *composer) label(category, option int) string {
	return c.lists.Categories[category].Options[option].Label
}

func rowOf(t model.Table, option model.Ref) []int {
	return t[slices.IndexFunc(t, func(row []int) bool { return row[option.Category] == option.Option })]
}

func (c *composer) allApart(t model.Table) bool {
	var rows []int
	for _, option := range c.named {
		rows = append(rows, rowOf(t, option)[firstNames])
	}
	slices.Sort(rows)
	return len(slices.Compact(rows)) == len(c.named)
}

// descriptions name someone by an option of each category.
var descriptions = [][]string{
	{"%s"}, {"%s", "Mr. %s"},
	{"the %s grower", "the man who brought the %s", "the one with the %s"},
	{"%s's entrant", "the man who came on %s"},
	{"the %s-year-old", "the man who is %s"},
}

// person speaks of a free row. depth is how many more remarks may lie inside one another.
func (c *composer) person(depth int) person {
	row := c.table[c.free[0]]
	c.free = c.free[1:]
	category := []int{firstNames, firstNames, lastNames, vegetables, days, ages}[c.IntN(6)]
	p := person{anchor: model.Ref{Category: category, Option: row[category]}}
	c.named = append(c.named, p.anchor)
	p.text, p.holds = fmt.Sprintf(c.pick(descriptions[category]...), c.label(category, row[category])), func(model.Table) bool { return true }
	if depth > 0 && !strings.Contains(p.text, " who ") && c.IntN(3) == 0 {
		remark, anchor := c.property(p.anchor, 0), p.anchor
		p.text += fmt.Sprintf(c.pick(", who %s,", ", who %s,", " (who %s)"), remark.text)
		p.holds = func(t model.Table) bool { return remark.holds(t, rowOf(t, anchor)) }
	}
	return p
}

// having gives the ways to say that someone has an option: as a fact, as a denial, the verb of "neither ... nor", an item, and the echo's verb.
var having = map[int][5]string{
	lastNames:  {"is", "isn't", "is", "%s", "is"},
	vegetables: {"brought", "didn't bring", "brought", "the %s", "did"},
	days:       {"came on", "didn't come on", "came on", "%s", "did"},
	ages:       {"is", "isn't", "is", "%s", "is"},
}

func (c *composer) joined(items []string, word string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	if last > 1 {
		word = c.pick(", ", ", ", " ") + word
	} else {
		word = " " + word
	}
	return strings.Join(items[:last], ", ") + word + " " + items[last]
}

// property says something true of the row that an option is in.
func (c *composer) property(of model.Ref, depth int) property {
	row := rowOf(c.table, of)
	if len(c.free) > 0 && c.IntN(5) < 2 {
		return c.comparison(row, depth)
	}
	category := lastNames + c.IntN(4)
	for category == of.Category {
		category = lastNames + c.IntN(4)
	}
	words := having[category]
	options := slices.DeleteFunc(c.Perm(5), func(option int) bool { return option == row[category] })[:1+c.IntN(3)]
	kind := c.IntN(4)
	if kind == 0 {
		options = options[:len(options)-1]
		options = slices.Insert(options, c.IntN(len(options)+1), row[category])
	}
	var items []string
	for _, option := range options {
		items = append(items, fmt.Sprintf(words[3], c.label(category, option)))
	}
	has := func(_ model.Table, row []int) bool { return slices.Contains(options, row[category]) }
	lacks := func(t model.Table, row []int) bool { return !has(t, row) }
	echo := c.pick(", and neither ", ", nor ", "; neither ") + words[4] + " %s"
	switch {
	case kind == 0 && len(items) == 1:
		return property{text: words[0] + " " + items[0], holds: has}
	case kind == 0:
		return property{text: words[0] + c.pick(" ", " either ") + c.joined(items, "or"), holds: has}
	case kind == 1 && len(items) > 1:
		return property{words[2] + " neither " + c.joined(items, "nor"), lacks, echo}
	}
	return property{words[1] + " " + c.joined(items, "or"), lacks, echo}
}

func (c *composer) comparison(row []int, depth int) property {
	other := c.person(depth)
	category := days + c.IntN(2)
	gap := row[category] - rowOf(c.table, other.anchor)[category]
	words := map[int][5]string{days: {"came", "before", "after", "days", "did"}, ages: {"is", "younger than", "older than", "years", "is"}}[category]
	relation, exact := words[1+max(0, min(gap, 1))], c.IntN(2) == 0
	if n := max(gap, -gap); exact && category == ages {
		relation = fmt.Sprintf("%d years %s", 5*n, relation)
	} else if exact {
		relation = []string{"", "the day", "two days", "three days", "four days"}[n] + " " + relation
	}
	p := property{text: words[0] + " " + relation + " " + other.text, holds: func(t model.Table, row []int) bool {
		now := row[category] - rowOf(t, other.anchor)[category]
		return other.holds(t) && (now == gap || !exact && now*gap > 0)
	}}
	if !exact {
		p.echo = c.pick(", and so ", ", as ") + words[4] + " %s"
	}
	return p
}

// clause says one or two things of someone, and may go on to someone else.
func (c *composer) clause() statement {
	subject := c.person(1)
	said := c.property(subject.anchor, 1)
	s := statement{subject.text + " " + said.text, func(t model.Table) bool { return subject.holds(t) && said.holds(t, rowOf(t, subject.anchor)) }}
	suits := len(c.free) > 0 && said.holds(c.table, c.table[c.free[0]])
	switch kind := c.IntN(6); {
	case kind == 0 && suits && said.echo != "":
		other := c.person(1)
		return s.and(fmt.Sprintf(said.echo, other.text), func(t model.Table) bool { return other.holds(t) && said.holds(t, rowOf(t, other.anchor)) })
	case kind == 1 && suits:
		other := c.person(1)
		s.text = c.pick("Both ", "") + subject.text + " and " + other.text + " " + plural(said.text)
		return s.and("", func(t model.Table) bool { return other.holds(t) && said.holds(t, rowOf(t, other.anchor)) })
	case kind == 2:
		more := c.property(subject.anchor, 1)
		return s.and(c.pick(", and ", ", but ", "; he ", ", and he ")+more.text, func(t model.Table) bool { return more.holds(t, rowOf(t, subject.anchor)) })
	}
	return s
}

func plural(predicate string) string {
	if rest, ok := strings.CutPrefix(predicate, "is"); ok {
		return "are" + rest
	}
	return predicate
}

func (s statement) and(text string, holds func(model.Table) bool) statement {
	return statement{s.text + text, func(t model.Table) bool { return s.holds(t) && holds(t) }}
}

// denial says of two or three people that none has what another has.
func (c *composer) denial() statement {
	people := []person{c.person(1), c.person(1)}
	if len(c.free) > 1 && c.IntN(2) == 0 {
		people = append(people, c.person(0))
	}
	category := vegetables + c.IntN(3)
	words, option := having[category], slices.IndexFunc(c.lists.Categories[category].Options, func(o model.Option) bool {
		return !slices.ContainsFunc(people, func(p person) bool { return c.label(category, rowOf(c.table, p.anchor)[category]) == o.Label })
	})
	var items []string
	for _, p := range people {
		items = append(items, p.text)
	}
	return statement{"Neither " + c.joined(items, "nor") + " " + words[0] + " " + fmt.Sprintf(words[3], c.label(category, option)), func(t model.Table) bool {
		return !slices.ContainsFunc(people, func(p person) bool { return !p.holds(t) || rowOf(t, p.anchor)[category] == option })
	}}
}

// people speaks of n rows, and gives the names and whether all their remarks hold.
func (c *composer) people(n int) (all []person, names []string, remarks func(model.Table) bool) {
	for i := range n {
		depth := 0
		// In the middle of a long list, nothing but sense shows where a remark ends.
		if len(c.free) > n-i && (i >= n-2 || i == 0 && n < 4) {
			depth = 1
		}
		all = append(all, c.person(depth))
		names = append(names, all[i].text)
	}
	return all, names, func(t model.Table) bool { return !slices.ContainsFunc(all, func(p person) bool { return !p.holds(t) }) }
}

// fact says which option of some other category someone has.
func (c *composer) fact(of ...person) (category int, text func(person) string) {
	for category = vegetables + c.IntN(3); slices.ContainsFunc(of, func(p person) bool { return p.anchor.Category == category }); {
		category = vegetables + c.IntN(3)
	}
	return category, func(p person) string {
		return fmt.Sprintf(having[category][3], c.label(category, rowOf(c.table, p.anchor)[category]))
	}
}

func (c *composer) pairing() statement {
	two, names, remarks := c.people(2)
	category, item := c.fact(two...)
	verb, x, y := having[category][0], item(two[1]), item(two[0])
	text := c.pick(
		fmt.Sprintf("Of %s and %s, one %s %s and the other %s %s", names[0], names[1], verb, x, verb, y),
		fmt.Sprintf("%s and %s %s %s and %s, in some order", names[0], names[1], plural(verb), x, y),
		fmt.Sprintf("%s and %s %s %s and %s, respectively", names[0], names[1], plural(verb), y, x))
	a, b := rowOf(c.table, two[0].anchor)[category], rowOf(c.table, two[1].anchor)[category]
	return statement{text, func(t model.Table) bool {
		now := [2]int{rowOf(t, two[0].anchor)[category], rowOf(t, two[1].anchor)[category]}
		return remarks(t) && (now == [2]int{a, b} || now == [2]int{b, a} && !strings.HasSuffix(text, "respectively"))
	}}
}

func (c *composer) alternative() statement {
	two, names, remarks := c.people(2)
	category, item := c.fact(two...)
	option := model.Ref{Category: category, Option: rowOf(c.table, two[1].anchor)[category]}
	return statement{fmt.Sprintf("Either %s or %s %s %s", names[0], names[1], having[category][0], item(two[1])), func(t model.Table) bool {
		return remarks(t) && slices.ContainsFunc(two, func(p person) bool { return rowOf(t, p.anchor)[category] == option.Option })
	}}
}

func (c *composer) census() statement {
	all, names, remarks := c.people(3 + c.IntN(2))
	text := c.pick("%s are "+[]string{3: "three", 4: "four"}[len(all)]+" different men", "%s are all different people")
	return statement{fmt.Sprintf(text, c.joined(names, "and")), func(t model.Table) bool {
		rows := map[int]bool{}
		for _, p := range all {
			rows[rowOf(t, p.anchor)[firstNames]] = true
		}
		return remarks(t) && len(rows) == len(all)
	}}
}

func (c *composer) between() statement {
	all, _, remarks := c.people(3)
	day := func(t model.Table, i int) int { return rowOf(t, all[i].anchor)[days] }
	all = slices.SortedFunc(slices.Values(all), func(a, b person) int { return rowOf(c.table, a.anchor)[days] - rowOf(c.table, b.anchor)[days] })
	text := c.pick("%s came after %s but before %s", "%s came sometime after %s and sometime before %s", "%s came later than %s, but earlier than %s", "%s came between %s and %s, in that order")
	return statement{fmt.Sprintf(text, all[1].text, all[0].text, all[2].text), func(t model.Table) bool { return remarks(t) && day(t, 0) < day(t, 1) && day(t, 1) < day(t, 2) }}
}

// identity says that someone is none of some others.
func (c *composer) identity() statement {
	all, names, remarks := c.people(2 + c.IntN(2))
	text := names[0] + " isn't " + c.joined(names[1:], "or")
	if len(all) > 2 && c.IntN(2) == 0 {
		text = names[0] + " is neither " + c.joined(names[1:], "nor")
	}
	return statement{text, func(t model.Table) bool {
		return remarks(t) && !slices.ContainsFunc(all[1:], func(p person) bool { return slices.Equal(rowOf(t, p.anchor), rowOf(t, all[0].anchor)) })
	}}
}

func (c *composer) condition() statement {
	a, b := c.person(0), c.person(0)
	first, second := c.property(a.anchor, 0), c.property(b.anchor, 0)
	text := c.pick("If %[1]s, then %[2]s", "If %[1]s, %[2]s", "%[2]s if %[1]s")
	return statement{fmt.Sprintf(text, a.text+" "+first.text, b.text+" "+second.text), func(t model.Table) bool {
		return !first.holds(t, rowOf(t, a.anchor)) || second.holds(t, rowOf(t, b.anchor))
	}}
}

func (c *composer) clue() statement {
	var s statement
	if forms := []func() statement{c.denial, c.pairing, c.alternative, c.census, c.between, c.identity, c.condition}; c.IntN(2) == 0 {
		s = forms[c.IntN(len(forms))]()
	} else if s = c.clause(); len(c.free) > 0 && c.IntN(4) == 0 {
		next := c.clause()
		s = s.and(c.pick("; ", ", and ", ", but ")+strings.Replace(next.text, "Both ", "both ", 1), next.holds)
	}
	for _, slip := range [][2]string{{",,", ","}, {",,", ","}, {",;", ";"}, {",)", ")"}, {",.", "."}} {
		s.text = strings.TrimSuffix(strings.ReplaceAll(s.text+".", slip[0], slip[1]), ".")
	}
	s.text = strings.ToUpper(s.text[:1]) + s.text[1:] + "."
	return s
}
