package solver

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// maxTableOfCases is the most cases that are worth laying out in full.
const maxTableOfCases = 32

// Case is one way that things could stand before anyone has spoken.
type Case struct {
	Table model.Table
	// Verdicts has an entry for each clue that is a statement, in order.
	Verdicts []Verdict
	// Fits says that every statement fits, so that the case is a solution.
	Fits bool
}

// Verdict is what becomes of a statement in one case.
type Verdict struct {
	Clue int
	// True says that the claim holds, and Fits that the speaker could then have made it.
	True, Fits bool
}

// isInscription reports whether a clue is a statement that binds nobody, and that only other clues count.
func isInscription(c model.Clue) bool { return c.Statement != nil && c.Formula.IsTrue() }

// dealsOut reports whether a formula only says how many of all the entities have each of some options.
func dealsOut(f *model.Formula, size int) bool {
	return !slices.ContainsFunc(f.Conjuncts(), func(part model.Formula) bool {
		var entities []model.Ref
		for _, arg := range part.Args {
			if arg.Op == model.OpFact && arg.Fact.Value && arg.Fact.Attribute == part.Args[0].Fact.Attribute {
				entities = appendNew(entities, arg.Fact.Entity)
			}
		}
		return part.Op != model.OpCount || len(entities) != size
	})
}

// casesOfLiars tries the statements on every table that the other clues allow.
// It is nil if nobody speaks, or if there are too many tables.
func casesOfLiars(ctx context.Context, p *model.Puzzle) []Case {
	if !hasStatements(p) {
		return nil
	}
	silent := *p
	silent.Questions, silent.Categories = nil, slices.Clone(p.Categories)
	silent.Clues = slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool {
		// A count of true inscriptions is what the cases are tried against.
		return c.Statement != nil || slices.ContainsFunc(p.Clues, isInscription) && !dealsOut(&c.Formula, p.Size())
	})
	for c := range silent.Categories {
		silent.Categories[c].Hidden = false
	}
	tables := newSearch(ctx, &silent).enumerate(maxTableOfCases + 1)
	if len(tables) > maxTableOfCases {
		return nil
	}
	slices.SortFunc(tables, func(x, y model.Table) int { return slices.CompareFunc(x, y, slices.Compare) })
	var cases []Case
	for _, table := range tables {
		c := Case{Table: table, Fits: p.Satisfies(table)}
		for i, clue := range p.Clues {
			if clue.Statement != nil {
				c.Verdicts = append(c.Verdicts, Verdict{i, p.Holds(clue.Statement.Claim, table), p.Holds(clue.Formula, table)})
			}
		}
		cases = append(cases, c)
	}
	return cases
}
