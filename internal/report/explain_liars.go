package report

import (
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Week is the table of the week. See solver.Week.
type Week struct {
	// Days are all the days, and Possible those that suit every speaker.
	Days     []string  `json:"days"`
	Speakers []DaySets `json:"speakers"`
	Possible []string  `json:"possible"`
}

// DaySets are the days that one clue allows. See solver.DaySets.
type DaySets struct {
	Clue    string   `json:"clue"`
	Speaker string   `json:"speaker"`
	Holds   []string `json:"holds"`
	Lying   []string `json:"lying"`
	Truths  []string `json:"truths"`
	Lies    []string `json:"lies"`
	Fits    []string `json:"fits"`
}

func newWeek(p *model.Puzzle, w *solver.Week) *Week {
	if w == nil {
		return nil
	}
	days := func(options []int) []string { return optionNames(p, w.Category, options) }
	week := &Week{Possible: days(w.Days)}
	for day := range p.Categories[w.Category].Options {
		week.Days = append(week.Days, days([]int{day})...)
	}
	week.Speakers = each(w.Speakers, func(s solver.DaySets) DaySets {
		return DaySets{p.Clues[s.Clue].Label, s.Speaker, days(s.Holds), days(s.Lying), days(s.Truths), days(s.Lies), days(s.Fits)}
	})
	return week
}

// Cases tries every statement on every way that things could stand.
type Cases struct {
	// Unknowns name what differs between the cases: an entity, or a variable.
	Unknowns []string `json:"unknowns"`
	// Statements are the clues that are tried.
	Statements []Statement `json:"statements"`
	Rows       []Case      `json:"rows"`
}

// Statement is a clue's label and its speaker.
type Statement struct {
	Clue    string `json:"clue"`
	Speaker string `json:"speaker"`
}

// Case has the options of each unknown, and a verdict on each statement.
type Case struct {
	Options  [][]string `json:"options"`
	Verdicts []Verdict  `json:"verdicts"`
	// Fits says that the case is a solution.
	Fits bool `json:"fits"`
}

// Verdict says whether a claim is true in a case, and whether its speaker could then have made it.
type Verdict struct {
	True bool `json:"true"`
	Fits bool `json:"fits"`
}

func newCases(p *model.Puzzle, cases []solver.Case) *Cases {
	if len(cases) == 0 {
		return nil
	}
	table := &Cases{Statements: each(cases[0].Verdicts, func(v solver.Verdict) Statement {
		return Statement{p.Clues[v.Clue].Label, p.Clues[v.Clue].Statement.Speaker}
	})}
	table.Rows = each(cases, func(c solver.Case) Case {
		row := Case{Fits: c.Fits, Verdicts: each(c.Verdicts, func(v solver.Verdict) Verdict { return Verdict{v.True, v.Fits} })}
		table.Unknowns, row.Options = unknowns(p, c.Table)
		return row
	})
	return table
}

// unknowns lists the variables, and then the entities that have anything to them, each with its options in a table.
func unknowns(p *model.Puzzle, t model.Table) (names []string, options [][]string) {
	for c, category := range p.Categories {
		if category.Kind == model.Variable {
			names, options = append(names, category.Name), append(options, optionNames(p, c, t[0][c:c+1]))
		}
	}
	for entity, row := range t {
		var own []string
		for c := 1; c < len(row); c++ {
			if p.Categories[c].Kind != model.Variable {
				own = append(own, optionNames(p, c, row[c:c+1])...)
			}
		}
		if len(own) > 0 {
			name := p.Name(model.Ref{Option: entity})
			if strings.Trim(name, "0123456789") == "" {
				name = strings.TrimSuffix(p.Categories[0].Name, "s") + " " + name
			}
			names, options = append(names, name), append(options, own)
		}
	}
	return names, options
}
