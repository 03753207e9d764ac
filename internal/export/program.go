package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nlsolve/nlsolve/model"
)

// program is what the ASP and MiniZinc writers share.
type program struct {
	lines
	*model.Puzzle
	// anchor is the category whose options stand for the entities.
	anchor int
	// measured holds, for each category, the operators that some clue applies to it.
	measured map[measure]bool
	taken    map[string]bool
}

// measure is the value or the rank of a category's options.
type measure struct {
	op       model.TermOp
	category int
}

func newProgram(p *model.Puzzle, reserved string) program {
	taken := map[string]bool{}
	for word := range strings.FieldsSeq(reserved) {
		taken[word] = true
	}
	// Two unnamed options in the anchor would show each solution twice, with the two swapped.
	anchor := slices.IndexFunc(p.Categories, func(c model.Category) bool {
		return c.Kind == model.OneToOne && !c.Hidden && unnamedOptions(c) < 2
	})
	return program{Puzzle: p, anchor: max(anchor, 0), measured: map[measure]bool{}, taken: taken}
}

// identifier makes a name in ASCII that nothing else has. It starts with a
// letter: the fallback's first, if the words have none to start with.
func (g *program) identifier(words, fallback string, recase func(string) string) string {
	plain := strings.Map(func(r rune) rune {
		if r >= 0x300 && r < 0x370 || r == '\'' {
			return -1
		}
		return r
	}, norm.NFKD.String(words))
	parts := strings.FieldsFunc(plain, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9')
	})
	if len(parts) == 0 || parts[0][0] <= '9' {
		parts = append([]string{fallback}, parts...)
	}
	base := recase(strings.Join(parts, "_"))
	name := base
	for n := 2; g.taken[name]; n++ {
		name = base + "_" + strconv.Itoa(n)
	}
	g.taken[name] = true
	return name
}

// comment suits both languages. The space keeps "%*" from opening a block comment.
func comment(out *lines, text string) { out.add("%s", strings.TrimSpace("% "+oneLine(text))) }

// preface names the puzzle, and says how to run the program and what it leaves out.
func (g *program) preface(command string) {
	if g.Title != "" {
		comment(&g.lines, g.Title)
	}
	comment(&g.lines, "List the solutions with: "+command)
	for _, assumption := range g.Assumptions {
		comment(&g.lines, "Assumption: "+assumption)
	}
	for _, problem := range g.Problems {
		comment(&g.lines, "NOT READ, and so left out: "+problem.Text)
	}
	g.gap()
}

// clues writes each clue as a comment, with a constraint for each of its parts below.
func (g *program) clues(constrain func(*lines, model.Formula) error) (string, error) {
	var out lines
	for _, clue := range g.Clues {
		comment(&out, clue.Label+". "+clueText(g.Puzzle, clue))
		if clue.Problem != nil {
			comment(&out, "NOT READ, and so left out.")
		}
		for _, part := range clue.Formula.Conjuncts() {
			if err := constrain(&out, part); err != nil {
				return "", &clueError{clue.Label, err}
			}
		}
		out.gap()
	}
	for _, question := range g.Questions {
		comment(&out, "Question: "+question.Text)
	}
	out.gap()
	return out.String(), nil
}

type clueError struct {
	label string
	err   error
}

func (e *clueError) Error() string { return "clue " + oneLine(e.label) + ": " + e.err.Error() }
func (e *clueError) Unwrap() error { return e.err }

// clueText is the clue's own words, or its reading if it has none.
func clueText(p *model.Puzzle, clue model.Clue) string {
	if clue.Text == "" {
		return p.Say(clue.Formula)
	}
	return clue.Text
}

// quoted writes a string as both languages do.
func quoted(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(oneLine(text)) + `"`
}

// distinctLabel is the label by which a program shows an option. It is empty
// for an unnamed one, and numbered for one that looks like another.
func distinctLabel(c model.Category, option int) string {
	label := oneLine(c.Options[option].Label)
	for i, other := range c.Options {
		if i != option && c.Options[option].Label != "" && (label == "" || oneLine(cmp.Or(other.Label, "?")) == label) {
			return strings.TrimSpace(label + " #" + strconv.Itoa(option+1))
		}
	}
	return label
}

func (g *program) refs(category int) []model.Ref {
	refs := make([]model.Ref, len(g.Categories[category].Options))
	for i := range refs {
		refs[i] = model.Ref{Category: category, Option: i}
	}
	return refs
}

// measures lists those that the clues use of a category, and so need declaring.
func (g *program) measures(category int) []measure {
	all := []measure{{model.TermValue, category}, {model.TermRank, category}}
	return slices.DeleteFunc(all, func(m measure) bool { return !g.measured[m] })
}
