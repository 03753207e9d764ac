package generate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Grades are the grades that a grid may be asked to have, from the easiest.
var Grades = []solver.Grade{solver.Easy, solver.Medium, solver.Hard, solver.Expert}

// grid is a theme cut to size, and the table that the clues are to describe.
type grid struct {
	dice
	theme *theme
	// traits has the names first and the scale last.
	traits []trait
	table  model.Table
}

// maxRevisions bounds the search for a grade.
const maxRevisions = 2000

func draftGrid(ctx context.Context, d dice, opts Options) (*model.Puzzle, error) {
	byName, err := themes()
	if err != nil {
		return nil, err
	}
	if opts.Theme == "" {
		opts.Theme = pick(d, Themes()...)
	}
	g := newGrid(d, byName[opts.Theme], opts)
	clues := &clueSet{puzzle: &model.Puzzle{Title: g.theme.Title, Family: "grid", Categories: g.categories()}}
	if opts.Grade == "" {
		err = g.complete(ctx, clues, mixed)
	} else {
		err = g.reachGrade(ctx, clues, opts.Grade)
	}
	if err != nil {
		return nil, err
	}
	p := clues.finish()
	p.Text = g.text(p)
	return p, nil
}

func newGrid(d dice, t *theme, opts Options) *grid {
	g := &grid{dice: d, theme: t, table: make(model.Table, opts.Size)}
	g.traits = append([]trait{t.names()}, sample(d, t.Traits, opts.Categories-2)...)
	for i := range g.traits {
		g.traits[i].Options = sample(d, g.traits[i].Options, opts.Size)
	}
	steps, first := t.Scale.trait, 0
	if !t.Scale.Places {
		first = d.IntN(len(steps.Options) - opts.Size + 1)
	}
	steps.Options = steps.Options[first : first+opts.Size]
	g.traits = append(g.traits, steps)
	for entity := range g.table {
		g.table[entity] = []int{entity}
	}
	for range g.traits[1:] {
		for entity, option := range d.Perm(opts.Size) {
			g.table[entity] = append(g.table[entity], option)
		}
	}
	return g
}

func (g *grid) scale() int { return len(g.traits) - 1 }

func (g *grid) categories() []model.Category {
	categories := make([]model.Category, len(g.traits))
	for i, t := range g.traits {
		categories[i] = category(strings.ToLower(t.Heading), model.OneToOne, t.Options...)
	}
	steps := &categories[g.scale()]
	steps.Ordered = true
	for i := range steps.Options {
		steps.Options[i].Value = float64(i + 1)
	}
	return categories
}

// complete gives the table a set of clues, none needless, drawing any new ones from a mix.
func (g *grid) complete(ctx context.Context, clues *clueSet, m mix) error {
	batch := max(len(g.table)*g.scale()/3, 1)
	err := clues.complete(ctx, batch, func() claim { return g.clue(m) })
	shuffle(g.dice, clues.claims)
	return err
}

// reachGrade revises the clues until the solver gives them the grade that is
// wanted. Each revision replaces a few, with plainer ones if the puzzle was
// too hard and with subtler ones if it was too easy.
func (g *grid) reachGrade(ctx context.Context, clues *clueSet, wanted solver.Grade) error {
	level := slices.Index(Grades, wanted)
	m := [...]mix{plain, mixed, mixed, subtle}[level]
	for range maxRevisions {
		if err := g.complete(ctx, clues, m); err != nil {
			return err
		}
		explanation, err := solver.Explain(ctx, clues.load(clues.claims))
		if err != nil || explanation.Grade == wanted {
			return err
		}
		if m = subtle; slices.Index(Grades, explanation.Grade) > level {
			m = [...]mix{plain, gentle, gentle}[level]
		}
		clues.claims = clues.claims[1+len(clues.claims)/5:]
	}
	return fmt.Errorf("found no %s grid of this size; try a larger one, or another seed", wanted)
}

func (g *grid) text(p *model.Puzzle) string {
	story := []string{fill(g.theme.Story, capital(numberWords[len(g.table)]))}
	if note := g.theme.Scale.Note; note != "" {
		story = append(story, note)
	}
	story = append(story, g.say([]string{
		"No two %s have anything on these lists in common. Use the clues to match them up.",
		"No option is shared by two %s. Work out the whole table from the clues.",
		"Each option below belongs to just one of the %s. Find out which from the clues.",
	}, g.theme.People))
	lists := make([]string, len(g.traits))
	for i, t := range g.traits {
		lists[i] = t.Heading + ": " + strings.Join(t.Options, ", ")
	}
	return paragraphs(p.Title, strings.Join(story, " "), strings.Join(lists, "\n"), clueLines(p, true))
}
