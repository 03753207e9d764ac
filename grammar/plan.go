package grammar

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/plan"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// floorPlan is a category of places that lie in several rows. Its order says
// nothing of where they are, so words of place are worked out place by place.
type floorPlan struct {
	*plan.Plan
	category int
	// places has the place of each option.
	places []plan.Place
}

// findPlan looks for a plan whose labels are those of the category of places.
func (s *scene) findPlan(doc *nlp.Document) {
	c := slices.IndexFunc(s.puzzle.Categories, func(c model.Category) bool { return c.Position && !c.Cyclic })
	if c < 0 {
		return
	}
	found := &floorPlan{Plan: plan.Find(doc, s.size), category: c}
	if found.Plan == nil {
		return
	}
	for _, label := range s.categories[c].labels {
		i := slices.IndexFunc(found.Places, func(place plan.Place) bool {
			return slices.ContainsFunc(label, func(token nlp.Token) bool { return strings.EqualFold(token.Text, place.Label) })
		})
		if i < 0 {
			return
		}
		found.places = append(found.places, found.Places[i])
	}
	s.plan = found
}

func (f *floorPlan) holds(c *category) bool { return f != nil && f.category == c.index }

// where says that an entity is at a place that passes a test.
func (m *meaning) where(test func(plan.Place) bool) property {
	m.use(cPlan)
	return m.oneOf(slices.DeleteFunc(m.options(m.plan.category), func(option model.Ref) bool { return !test(m.plan.places[option.Option]) }))
}

// placed says that the places of two entities pass a test.
func (m *meaning) placed(test func(a, b plan.Place) bool) pair {
	return func(x, y entity) model.Formula {
		if x.sum != nil || y.sum != nil || y.value != nil {
			m.refuse(m.symbols[0], suggestPlace)
			return model.True()
		}
		var formulas []model.Formula
		for o, a := range m.plan.places {
			formulas = append(formulas, model.And(m.has(x, model.Ref{Category: m.plan.category, Option: o}), m.where(func(b plan.Place) bool { return a != b && test(a, b) })(y)))
		}
		return model.Or(formulas...)
	}
}

var (
	upDoubt     = doubt{key: "up", words: "above, below", readings: []string{"in any higher or lower row", "in the very next row, and the same column"}}
	besideDoubt = doubt{key: "beside", words: "next to", weight: likelier, readings: []string{"side by side in one row", "side by side, or one above the other"}}
)

// upwards gives the direction of the relations that go from row to row: -1 is towards the top.
var upwards = map[string]int{"above": -1, "over": -1, "north": -1, "behind": -1, "high+": -1, "below": 1, "under": 1, "south": 1, "ahead": 1, "high-": 1}

// rightwards gives the direction of the relations that go along a row.
var rightwards = map[string]int{"left": -1, "west": -1, "right": 1, "east": 1}

// onPlan reads a relation between places in several rows.
func (m *meaning) onPlan(c comparison) pair {
	near, _ := m.context(c.head)
	byRow, byColumn := m.speaksOf(c.head, plan.IsRowNoun), m.speaksOf(c.head, func(noun string) bool { return noun == "column" })
	if c.measure != nil && (c.measure.Bound != 0 && m.sense(c.measure.Bound) != "=" || len(c.measure.Amounts) > 1) || c.factor != nil {
		m.refuse(c.head, suggestPlace)
	}
	steps := 0
	if c.measure != nil {
		steps = int(m.at(c.measure.Amounts[0]).quantity.Value)
	} else if c.degree == "next" || c.degree == "implied" {
		steps = 1
	}
	// by reports whether a difference is the right number of steps, or any number where none is given.
	by := func(difference int) bool { return difference > 0 && (steps == 0 || difference == steps) }
	along := func(a, b plan.Place) int {
		first, _ := m.plan.Column(a)
		second, _ := m.plan.Column(b)
		return first - second
	}
	switch up, right := upwards[c.sense], rightwards[c.sense]; {
	case isComparative(c.sense) && (near.has("number") || near.has("numbered")) && !strings.HasPrefix(c.sense, "as "):
		sign := map[bool]int{true: 1, false: -1}[strings.HasSuffix(c.sense, "+")]
		return m.placed(func(a, b plan.Place) bool { return by(sign * (numberOf(a) - numberOf(b))) })
	case up != 0 && (c.sense != "ahead" && c.sense != "behind" || slices.Contains(m.plan.Names, "front")):
		straight := c.degree == "next" && !byRow || c.degree == "implied" && !byRow || !byRow && steps == 0 && c.degree == "" && !isComparative(c.sense) && m.choose(upDoubt) == 1
		if straight && !m.plan.IsGrid() {
			return m.placed(func(a, b plan.Place) bool { return up*(a.Row-b.Row) == 1 && math.Abs(a.Across-b.Across) < 0.75 })
		}
		if straight {
			steps = max(steps, 1)
		}
		return m.placed(func(a, b plan.Place) bool { return by(up*(a.Row-b.Row)) && (plan.Aligned(a, b) || !straight) })
	case right != 0 && (byColumn || c.head.last() == "than") && m.plan.IsGrid():
		return m.placed(func(a, b plan.Place) bool { return by(right * along(a, b)) })
	case right != 0:
		if c.degree == "" && steps == 0 {
			steps = m.choose(sideDoubt)
		}
		return m.placed(func(a, b plan.Place) bool { return a.Row == b.Row && by(right*along(a, b)) })
	case c.sense == "beside":
		stacked := !slices.Contains(c.head.words(), "door") && !slices.Contains(c.head.words(), "side") && m.choose(besideDoubt) == 1
		return m.placed(func(a, b plan.Place) bool {
			return a.Row == b.Row && abs(along(a, b)) == 1 || stacked && abs(a.Row-b.Row) == 1 && plan.Aligned(a, b)
		})
	case c.sense == "opposite" && m.plan.Rows() == 2 && m.plan.IsGrid():
		return m.placed(plan.Aligned)
	case c.sense == "diagonal" && m.plan.IsGrid():
		return m.placed(func(a, b plan.Place) bool { return abs(a.Row-b.Row) == 1 && abs(along(a, b)) == 1 })
	case (strings.HasPrefix(c.sense, "same") || c.sense == "other row") && (byRow || byColumn):
		return m.placed(func(a, b plan.Place) bool {
			return (byRow && a.Row == b.Row || !byRow && plan.Aligned(a, b)) == (c.sense != "other row")
		})
	}
	m.refuseOnPlan(c.head)
	return func(x, y entity) model.Formula { return model.True() }
}

func (m *meaning) refuseOnPlan(s *symbol) {
	m.fail(s, `Name the places that it allows: "Ann is in 2 or 3."`, "cannot tell what %q means where the places are in several rows", m.text(s))
}

// betweenOnPlan says that an entity is in one row with two others, and between them.
func (m *meaning) betweenOnPlan(ends *group) property {
	leftOf := m.placed(func(a, b plan.Place) bool { return a.Row == b.Row && a.Across < b.Across })
	return func(x entity) model.Formula {
		return ends.together(func(ys []entity) model.Formula {
			f := model.And(leftOf(ys[0], x), leftOf(x, ys[1]))
			if m.keepsOrder() {
				return f
			}
			return model.Or(f, model.And(leftOf(ys[1], x), leftOf(x, ys[0])))
		})
	}
}

// speaksOf reports whether a relation's own words, or the noun just before it, pass a test.
func (m *meaning) speaksOf(head *symbol, test func(noun string) bool) bool {
	words := head.words()
	i := slices.IndexFunc(m.symbols, func(s *symbol) bool { return s.from == head.from && s.kind == head.kind })
	for ; i > 0 && m.symbols[i-1].is(kDegree); i-- {
	}
	if i > 0 && m.symbols[i-1].is(kNoun, kAmount) {
		words = append(words, m.symbols[i-1].last())
	}
	return slices.ContainsFunc(words, func(word string) bool { return test(singular(word)) })
}

func abs(n int) int { return max(n, -n) }

// numberOf is the number in a place's label: 2 for "U2".
func numberOf(place plan.Place) int {
	n, _ := strconv.Atoi(strings.Trim(place.Label, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
	return n
}

// traitOnPlan reads a word that picks out places: "corner", "at one end", "odd".
func (m *meaning) traitOnPlan(s *symbol) property {
	column := func(test func(column, length int) bool) func(plan.Place) bool {
		return func(place plan.Place) bool { return test(m.plan.Column(place)) }
	}
	end := column(func(c, length int) bool { return c == 1 || c == length })
	tests := map[string]func(plan.Place) bool{
		"row":       func(place plan.Place) bool { return place.Row == int(s.number) },
		"top":       func(place plan.Place) bool { return place.Row == 0 },
		"bottom":    func(place plan.Place) bool { return place.Row == m.plan.Rows()-1 },
		"leftmost":  column(func(c, _ int) bool { return c == traitNumber(s) }),
		"rightmost": column(func(c, length int) bool { return c == length+1-traitNumber(s) }),
		"end":       end,
		"corner":    func(place plan.Place) bool { return end(place) && (place.Row == 0 || place.Row == m.plan.Rows()-1) },
		"odd":       func(place plan.Place) bool { return numberOf(place)%2 == 1 },
		"even":      func(place plan.Place) bool { return numberOf(place)%2 == 0 },
	}
	if m.plan.Rows() == 2 || slices.Contains(m.words, "column") {
		tests["middle"] = column(func(c, length int) bool { return abs(2*c-length-1) <= 1 })
	}
	test, ok := tests[s.sense]
	if !ok {
		m.refuseOnPlan(s)
		return anything
	}
	return m.where(test)
}

// planWords are read only where there is a plan.
var planWords = []entry{
	{kRelation, "diagonal", "diagonally opposite|across|adjacent from|to?, diagonal to|from, catty|kitty|cater corner|cornered to|from"},
	{kRelation, "other row", "a different row|floor|level|shelf|side|column from|to|than, the other|opposite row|floor|shelf from|to"},
	{kMutual, "same row", "the same row|floor|level|shelf|side|column > END|.|COMMA|;|and|but|of"},
	{kMutual, "other row", "different rows|floors|levels|shelves|sides|columns, opposite sides"},
	{kMutual, "diagonal", "diagonally opposite each|one other|another"},
}

func needsPlan(sense string) bool {
	return sense == "diagonal" || sense == "same row" || sense == "other row"
}

// planTraitAt labels "upper floor", "front row", "upstairs", "left column" or "corner".
func (l *labeller) planTraitAt(i int) *symbol {
	if l.plan == nil {
		return nil
	}
	word, noun := l.words[i], singular(l.word(i+1))
	switch {
	case singular(word) == "corner":
		return l.symbol(kTrait, "corner", i, 1)
	case noun == "column" && (word == "left" || word == "right"):
		return l.symbol(kTrait, word+"most", i, 2)
	case (word == "upstairs" || word == "downstairs") && !l.has(i, kRelation):
		return l.rowTrait(i, 1)
	case plan.IsRowNoun(noun) && l.word(i+2) != "than" && l.word(i-1) != "a":
		return l.rowTrait(i, 2)
	}
	return nil
}

// rowTrait labels the name of a row. One that the plan does not have is unknown.
func (l *labeller) rowTrait(i, n int) *symbol {
	word, rows := l.words[i], l.plan.Rows()
	q, counted := l.numberAt(i)
	row := slices.IndexFunc(l.plan.Names, func(name string) bool {
		own, n := quantity.Read([]string{name})
		return name == word || n > 0 && counted > 0 && q.Form == quantity.Ordinal && own.Value == q.Value
	})
	switch height := plan.Height(word); {
	case row >= 0:
	case word == "front" || word == "back" || word == "rear" || counted > 0 && q.Form == quantity.Ordinal:
		return l.symbol(kUnknown, "", i, n)
	case height == 0:
		return nil
	case height == plan.Height("top"):
		row = 0
	case height == plan.Height("bottom"):
		row = rows - 1
	case rows%2 == 1:
		row = rows / 2
	default:
		return l.symbol(kUnknown, "", i, n)
	}
	s := l.symbol(kTrait, "row", i, n)
	s.number = float64(row)
	return s
}
