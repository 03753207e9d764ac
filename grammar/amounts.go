package grammar

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Some puzzles list no ages or prices, and leave them to arithmetic: "Ann is
// twice as old as Bob, who is 3 years younger than Carl. Carl is 9." They are
// read twice: first against a wide range of numbers, and then, if that leaves a
// single solution, against the numbers in that solution.

// amounts are the numbers of one unit that the clues give and no list does.
type amounts struct {
	// name is that of the category, and format makes a label of a number.
	name, format string
	values       []float64
}

// withAmountsWorkedOut reads the puzzle again with the amounts that its clues imply. It returns nil if they imply none.
func (d *draft) withAmountsWorkedOut(ctx context.Context) (*draft, error) {
	if !d.unread() && len(d.unvalued) == 0 {
		return nil, nil
	}
	found, guess := d.unlistedAmounts()
	if found == nil || len(guess.Categories) == model.MaxCategories {
		return nil, nil
	}
	step, c := found.step(), len(guess.Categories)
	var wide []float64
	for n := range model.MaxOptions {
		wide = append(wide, step*float64(n+1))
	}
	trial, err := d.readWith(ctx, guess, found.category(model.Shared, wide))
	if trial == nil {
		return nil, err
	}
	result, err := solver.Solve(ctx, trial.under(trial.taken), solver.Options{Brief: true})
	if err != nil || result.Status != solver.Solved {
		return nil, err
	}
	var values []float64
	for _, row := range result.Solutions[0] {
		values = append(values, wide[row[c]])
	}
	slices.Sort(values)
	guess.Assumptions = append(slices.Clip(guess.Assumptions), fmt.Sprintf("No list gives the %s. They were worked out from the clues, as different numbers from %s to %s in steps of %s.",
		found.name, number(step), number(wide[len(wide)-1]), number(step)))
	return d.readWith(ctx, guess, found.category(model.OneToOne, values))
}

// readWith reads the puzzle with one more category. It returns nil unless there is then a single solution.
func (d *draft) readWith(ctx context.Context, guess discover.Guess, extra model.Category) (*draft, error) {
	c := len(guess.Categories)
	guess.Categories = append(slices.Clip(guess.Categories), extra)
	again := newDraft(d.doc, guess)
	if again.categories[c].scale == nil {
		return nil, nil
	}
	if extra.Kind == model.Shared {
		var different []model.Formula
		for i, x := range again.options(0) {
			for _, y := range again.options(0)[:i] {
				different = append(different, model.Compare(model.Value(x, c), model.NotEqual, model.Value(y, c)))
			}
		}
		rule := model.And(different...)
		again.sources = append(again.sources, &source{rule: &rule})
	}
	again.budget, again.contested = d.budget, true
	// A clue may name a row by an amount, which a range that many may share cannot do. That is no fault of the text's.
	if err := again.settle(ctx); err != nil || again.status != solver.Solved || again.unread() {
		return nil, ctx.Err()
	}
	return again, nil
}

// unlistedAmounts finds the unit that the clues use most and that no full list has.
// The guess leaves out the category that holds only the few that are named, if that is its last.
func (d *draft) unlistedAmounts() (*amounts, discover.Guess) {
	guess, known := d.guess, d.scene
	if last := len(guess.Categories) - 1; slices.Contains(d.unvalued, last) {
		guess.Categories = guess.Categories[:last]
		guess.Aliases, guess.Unsure = nil, nil
		guess.Assumptions = slices.DeleteFunc(slices.Clone(guess.Assumptions), func(s string) bool { return strings.Contains(s, d.guess.Categories[last].Name) })
		known = newDraft(d.doc, guess).scene
	}
	var all []*amounts
	var bare []float64
	aged := false
	for _, s := range d.sources {
		l := known.newLabeller(s.Tokens)
		for i := 0; i < len(l.words); i++ {
			aged = aged || slices.Contains([]string{"old", "older", "younger", "age", "oldest", "youngest"}, l.words[i])
			q, n := l.quantityAt(i)
			if n == 0 || q.Form != quantity.Cardinal || q.Value <= 0 || l.matchAt(i).Length > 0 && l.matchAt(i).Length >= n || q.Unit != "" && known.counts(q.Unit) || l.has(i, kFactor) {
				continue
			}
			name, format := l.unitAt(i)
			if i += n - 1; name == "" {
				bare = append(bare, q.Value)
				continue
			}
			if !slices.ContainsFunc(all, func(a *amounts) bool { return a.name == name }) {
				all = append(all, &amounts{name: name, format: format})
			}
			own := all[slices.IndexFunc(all, func(a *amounts) bool { return a.name == name })]
			own.values = append(own.values, q.Value)
		}
	}
	if len(all) == 0 && aged {
		all = append(all, &amounts{name: "years"})
	}
	if len(all) == 0 {
		return nil, guess
	}
	found := slices.MaxFunc(all, func(a, b *amounts) int { return len(a.values) - len(b.values) })
	if found.name == "years" && aged {
		found.name, found.format, found.values = "ages", "%s", append(found.values, bare...)
	}
	if len(found.values) == 0 {
		return nil, guess
	}
	return found, guess
}

// unitAt names what the number at i measures or counts, and gives the format of its labels.
func (l *labeller) unitAt(i int) (name, format string) {
	q, n := l.quantityAt(i)
	noun := i + n
	if l.word(noun) == "more" || l.word(noun) == "fewer" {
		noun++
	}
	switch {
	case !l.tokens[i].IsWord():
		return "amounts", l.tokens[i].Text + "%s"
	case q.Unit != "":
		units := strings.TrimSuffix(q.Unit, "s") + "s"
		return units, "%s " + units
	case l.isOpen(noun) && isPlural(l.word(noun)) && !l.isPerson(l.word(noun)) && !l.placeNoun(l.word(noun)):
		return l.word(noun), "%s " + l.word(noun)
	}
	return "", ""
}

// step is the finest round step at which the range still reaches well past the greatest amount.
func (a *amounts) step() float64 {
	const cents = 100
	common := 0
	for _, value := range a.values {
		for n := int(math.Round(min(value, math.MaxInt32) * cents)); n != 0; {
			common, n = n, common%n
		}
	}
	if common%cents == 0 && 3*slices.Max(a.values) <= 2*model.MaxOptions || common == 0 {
		return 1
	}
	return float64(common) / cents
}

func (a *amounts) category(kind model.Kind, values []float64) model.Category {
	c := model.Category{Name: a.name, Kind: kind, Guessed: true}
	for _, value := range values {
		c.Options = append(c.Options, model.Option{Label: fmt.Sprintf(a.format, number(value))})
	}
	return c
}

// number writes a whole number as it is, and any other to two places.
func number(value float64) string {
	return strings.TrimSuffix(strconv.FormatFloat(value, 'f', 2, 64), ".00")
}
