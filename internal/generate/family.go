package generate

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// Family is a kind of puzzle that can be generated.
type Family struct {
	Name, About string
	// Size bounds Options.Size, and Categories bounds Options.Categories. A zero Range offers no choice.
	Size, Categories Range
	// Themed says that the family takes Options.Theme and Options.Grade.
	Themed bool
	// draft makes a puzzle at random. It may have any number of answers.
	draft drafter
	// every lists all the drafts of a family that has few enough.
	every iter.Seq[*model.Puzzle]
}

// Range is the values that an option may take.
type Range struct{ Least, Usual, Most int }

type drafter func(context.Context, dice, Options) (*model.Puzzle, error)

// byChance is the drafter of a family whose drafts need no solving to be made.
func byChance(draft func(d dice, size int) *model.Puzzle) drafter {
	return func(_ context.Context, d dice, opts Options) (*model.Puzzle, error) {
		return draft(d, opts.Size), nil
	}
}

// Families are the kinds of puzzle, in the order in which to offer them.
var Families = []Family{
	{Name: "grid", About: "match the options of several lists", Size: Range{3, 4, 8}, Categories: Range{3, 4, 6}, Themed: true, draft: draftGrid},
	{Name: "lion-unicorn", About: "find the day from two creatures who lie on some days", draft: byChance(draftForest), every: everyForest},
	{Name: "knights", About: "tell truthful knights from lying knaves", Size: Range{2, 3, 9}, draft: byChance(draftKnights)},
	{Name: "caskets", About: "find the right casket from inscriptions that may be false", draft: byChance(draftCaskets)},
	{Name: "craig", About: "find the guilty from Inspector Craig's evidence", Size: Range{3, 4, 8}, draft: draftCraig},
	{Name: "tigers", About: "tell tigers from treasure by the signs on two doors", draft: byChance(draftTigers)},
	{Name: "dreams", About: "find who is diurnal and who is awake from their beliefs", Size: Range{2, 2, 4}, draft: byChance(draftDreams)},
}

// Find looks up a family by its name.
func Find(name string) (Family, error) {
	var names []string
	for _, f := range Families {
		if f.Name == name {
			return f, nil
		}
		names = append(names, f.Name)
	}
	return Family{}, fmt.Errorf("there is no family %q; the families are %s", name, series(names, "and"))
}

// complete checks options against the family, and fills in its defaults.
func (f Family) complete(opts Options) (Options, error) {
	err := cmp.Or(
		f.Size.check(f.Name, "size", opts.Size),
		f.Categories.check(f.Name, "number of categories", opts.Categories),
		checkChoice(f, "theme", opts.Theme, Themes()),
		checkChoice(f, "grade", opts.Grade, Grades),
	)
	opts.Size, opts.Categories = cmp.Or(opts.Size, f.Size.Usual), cmp.Or(opts.Categories, f.Categories.Usual)
	return opts, err
}

func (r Range) check(family, what string, n int) error {
	switch {
	case n == 0 || r.Least <= n && n <= r.Most:
		return nil
	case r == Range{}:
		return fmt.Errorf("%s puzzles have no %s to choose", family, what)
	}
	return fmt.Errorf("the %s of a %s puzzle is from %d to %d, not %d", what, family, r.Least, r.Most, n)
}

func checkChoice[S ~string](f Family, what string, choice S, choices []S) error {
	switch {
	case choice == "":
		return nil
	case !f.Themed:
		return fmt.Errorf("%s puzzles have no %s to choose", f.Name, what)
	case !slices.Contains(choices, choice):
		return fmt.Errorf("there is no %s %q; the %ss are %s", what, choice, what, series(choices, "and"))
	}
	return nil
}

func (f Family) id(opts Options) string {
	size := ""
	if opts.Size > 0 {
		size = strconv.Itoa(opts.Size)
	}
	if opts.Categories > 0 {
		size += "x" + strconv.Itoa(opts.Categories)
	}
	parts := []string{f.Name, size, opts.Theme, string(opts.Grade), strconv.FormatUint(opts.Seed, 10)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "-")
}
