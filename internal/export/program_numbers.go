package export

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// Clingo and Gecode count in 32-bit whole numbers. Values such as $4.25 are
// multiplied up to whole ones. A comparison that still cannot be made exactly
// is spelled out as the facts that satisfy it.
const (
	maxWhole = 1<<31 - 2
	// maxScale keeps the least difference between two numbers above model.Tolerance.
	maxScale = 100_000
	maxCases = 20_000
)

// dialect is how a language spells arithmetic.
type dialect struct {
	// operand spells a value or a rank.
	operand func(model.Term) string
	// gap and modulo are formats.
	gap, modulo string
}

// whole is an expression for a term multiplied by scale. It lies from low to high.
type whole struct {
	text      string
	scale     float64
	low, high float64
	// binds is 0 for a sum, 1 for a product and 2 for what needs no parentheses.
	binds int
	// operands are the values and ranks in it.
	operands []model.Term
	// inexact says that it, or a part of it, does not fit.
	inexact bool
}

// scaled finds the least power of ten that makes all the numbers whole.
func scaled(numbers ...float64) (wholes []float64, scale float64, ok bool) {
	for scale = 1; scale <= maxScale; scale *= 10 {
		if !slices.ContainsFunc(numbers, func(n float64) bool { return math.Abs(n-math.Round(n*scale)/scale) > 1e-12*max(1, math.Abs(n)) }) {
			return mapped(numbers, func(n float64) float64 { return math.Round(n * scale) }), scale, true
		}
	}
	return numbers, 1, false
}

// numbers gives each option its value or its rank.
func (g *program) numbers(m measure) []float64 {
	category := &g.Categories[m.category]
	return mapped(g.refs(m.category), func(r model.Ref) float64 {
		if m.op == model.TermRank {
			return float64(category.Rank(r.Option))
		}
		return category.Options[r.Option].Value
	})
}

// wholeNumbers spells a measure that the clues use, and says what it was multiplied by, if anything.
func (g *program) wholeNumbers(m measure) (digits []string, note string) {
	numbers, scale, _ := scaled(g.numbers(m)...)
	if scale > 1 {
		note = fmt.Sprintf(" %% times %.0f", scale)
	}
	return mapped(numbers, func(n float64) string { return fmt.Sprint(int64(n)) }), note
}

func constant(n, scale float64) whole {
	w := whole{text: fmt.Sprint(int64(n)), scale: scale, low: n, high: n, binds: 2}
	if n < 0 {
		w.text = "(" + w.text + ")"
	}
	return w.checked()
}

func (w whole) checked() whole {
	w.inexact = w.inexact || w.scale > maxScale || max(-w.low, w.high) > maxWhole
	return w
}

func (w whole) operand(binds int) string {
	if w.binds < binds {
		return "(" + w.text + ")"
	}
	return w.text
}

// to multiplies w up to a scale that is at least its own.
func (w whole) to(scale float64) whole {
	factor := max(scale/w.scale, 1)
	switch {
	case factor == 1 || w.inexact:
		return w
	case w.operands == nil && w.low == w.high:
		return constant(w.low*factor, scale)
	}
	w.text, w.binds = fmt.Sprintf("%.0f * %s", factor, w.operand(2)), 1
	w.scale, w.low, w.high = scale, w.low*factor, w.high*factor
	return w.checked()
}

func (g *program) whole(t model.Term, d dialect) whole {
	switch t.Op {
	case model.TermNumber:
		numbers, scale, ok := scaled(t.Number)
		w := constant(numbers[0], scale)
		w.inexact = w.inexact || !ok
		return w
	case model.TermValue, model.TermRank:
		numbers, scale, ok := scaled(g.numbers(measure{t.Op, t.Category})...)
		return whole{d.operand(t), scale, slices.Min(numbers), slices.Max(numbers), 2, []model.Term{t}, !ok}.checked()
	}
	a, b := g.whole(t.Args[0], d), g.whole(t.Args[1], d)
	if t.Op != model.TermTimes {
		a, b = a.to(b.scale), b.to(a.scale)
	}
	w := combine(t.Op, a, b, d)
	w.operands, w.inexact = slices.Concat(a.operands, b.operands), w.inexact || a.inexact || b.inexact
	return w.checked()
}

func combine(op model.TermOp, a, b whole, d dialect) whole {
	switch op {
	case model.TermPlus:
		return whole{text: a.text + " + " + b.operand(1), scale: a.scale, low: a.low + b.low, high: a.high + b.high}
	case model.TermMinus:
		return whole{text: a.text + " - " + b.operand(1), scale: a.scale, low: a.low - b.high, high: a.high - b.low}
	case model.TermTimes:
		corners := []float64{a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high}
		text := a.operand(1) + " * " + b.operand(2)
		return whole{text: text, scale: a.scale * b.scale, low: slices.Min(corners), high: slices.Max(corners), binds: 1}
	case model.TermGap:
		difference := combine(model.TermMinus, a, b, d)
		return whole{text: fmt.Sprintf(d.gap, difference.text), scale: a.scale, high: max(-difference.low, difference.high), binds: 2}
	}
	text := fmt.Sprintf(d.modulo, a.operand(2), b.text)
	// Both languages give a negative number a negative remainder.
	if a.low < 0 {
		text = fmt.Sprintf(d.modulo, "("+text+" + "+b.text+")", b.text)
	}
	return whole{text: text, scale: a.scale, high: b.high, binds: 1, inexact: b.high > maxScale}
}

// compare spells a comparison in whole numbers, which both languages write with model's own relations.
// If it cannot be, the text is empty and the formula says the same in facts.
func (g *program) compare(f model.Formula, d dialect) (string, model.Formula, error) {
	a, b := g.whole(f.Terms[0], d), g.whole(f.Terms[1], d)
	a, b = a.to(b.scale), b.to(a.scale)
	operands := slices.Concat(a.operands, b.operands)
	if difference := combine(model.TermMinus, a, b, d).checked(); a.inexact || b.inexact || difference.inexact {
		facts, err := g.cases(f, operands)
		return "", facts, err
	}
	for _, operand := range operands {
		g.measured[measure{operand.Op, operand.Category}] = true
	}
	return a.text + " " + string(f.Relation) + " " + b.text, f, nil
}

// cases tries each option for the first operand, and so on through the rest.
func (g *program) cases(f model.Formula, operands []model.Term) (model.Formula, error) {
	type cell struct {
		entity   model.Ref
		category int
	}
	var cells []cell
	count := 1
	for _, operand := range operands {
		if c := (cell{operand.Entity, operand.Category}); !slices.Contains(cells, c) {
			cells, count = append(cells, c), count*len(g.Categories[c.category].Options)
		}
		if count > maxCases {
			return f, errors.New("its numbers are too large or too fine for a solver of 32-bit whole numbers")
		}
	}
	chosen := map[cell]int{}
	var settle func(model.Term) model.Term
	settle = func(t model.Term) model.Term {
		if t.Op == model.TermValue || t.Op == model.TermRank {
			return model.Number(g.numbers(measure{t.Op, t.Category})[chosen[cell{t.Entity, t.Category}]])
		}
		t.Args = mapped(t.Args, settle)
		return t
	}
	var try func([]cell) model.Formula
	try = func(cells []cell) model.Formula {
		if len(cells) > 0 {
			return model.Or(mapped(g.refs(cells[0].category), func(option model.Ref) model.Formula {
				chosen[cells[0]] = option.Option
				return model.And(model.Is(cells[0].entity, option), try(cells[1:]))
			})...)
		}
		if g.Holds(model.Compare(settle(f.Terms[0]), f.Relation, settle(f.Terms[1])), nil) {
			return model.True()
		}
		return model.False()
	}
	return try(cells), nil
}
