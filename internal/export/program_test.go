package export

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// mostSolutions bounds the solutions that are compared for one puzzle.
const mostSolutions = 300

// peer is another solver. Its solutions and nlsolve's are compared as it prints them.
type peer struct {
	program, format string
	arguments       []string
	// parse cuts its output into solutions, each a list of lines.
	parse func(t *testing.T, output string) [][]string
	// look is what it should print for a table.
	look func(p *model.Puzzle, table model.Table) []string
}

var clingo = peer{
	"clingo", "asp", []string{"--project", "0", "--out-ifs=\t"},
	func(t *testing.T, output string) (solutions [][]string) {
		require.Regexp(t, `(?m)^(UN)?SATISFIABLE\n\nModels +: \d+$`, output)
		printed := strings.Split(output, "\n")
		for i, line := range printed {
			if strings.HasPrefix(line, "Answer:") {
				solutions = append(solutions, strings.FieldsFunc(printed[i+1], func(r rune) bool { return r == '\t' }))
			}
		}
		return solutions
	},
	func(p *model.Puzzle, table model.Table) (atoms []string) {
		a := newASP(p)
		for _, row := range table {
			for _, c := range visible(p) {
				owner, option := model.Ref{Category: a.anchor, Option: row[a.anchor]}, model.Ref{Category: c, Option: row[c]}
				if p.Categories[c].Kind == model.Variable {
					owner = model.Whole
				}
				if c != a.anchor && p.Option(option).Label != "" {
					atoms = append(atoms, fmt.Sprintf("answer(%s,%s)", a.option(owner), a.option(option)))
				}
			}
		}
		slices.Sort(atoms)
		return slices.Compact(atoms)
	},
}

var gecode = peer{
	"minizinc", "minizinc", []string{"--all-solutions"},
	func(t *testing.T, output string) (solutions [][]string) {
		blocks := strings.Split(output, "\n----------\n")
		require.Regexp(t, `^(==========|=====UNSATISFIABLE=====)\n$`, blocks[len(blocks)-1])
		return mapped(blocks[:len(blocks)-1], func(block string) []string { return strings.Split(block, "\n") })
	},
	func(p *model.Puzzle, table model.Table) []string {
		return mapped(table, func(row []int) string {
			return strings.Join(mapped(visible(p), func(c int) string { return cmp.Or(distinctLabel(p.Categories[c], row[c]), "?") }), "\t")
		})
	},
}

func (other peer) skipIfAbsent(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath(other.program); err != nil {
		t.Skipf("%s is not installed: on Debian, install gringo and minizinc", other.program)
	}
}

func write(t *testing.T, name string, p *model.Puzzle) []byte {
	t.Helper()
	format, err := Find(name)
	require.NoError(t, err)
	data, err := format.Write(p)
	require.NoError(t, err)
	return data
}

// agrees runs the real program, and is false for a puzzle with too many solutions to compare.
func (other peer) agrees(t *testing.T, name string, p *model.Puzzle) bool {
	t.Helper()
	ours, err := solver.Solve(t.Context(), p, solver.Options{Limit: mostSolutions, Brief: true})
	require.NoError(t, err, name)
	// Where every category has unnamed options to swap, the programs tell more solutions apart than nlsolve does.
	anchor := p.Categories[newProgram(p, "").anchor]
	if ours.Truncated || unnamedOptions(anchor) > 1 {
		return false
	}
	format, _ := Find(other.format)
	source, file := write(t, other.format, p), filepath.Join(t.TempDir(), "puzzle"+format.Extension)
	require.NoError(t, os.WriteFile(file, source, 0o600))
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, other.program, append(slices.Clone(other.arguments), file)...)
	var messages bytes.Buffer
	command.Stderr = &messages
	// clingo's exit code is its verdict, which parse reads from the output.
	output, _ := command.Output()
	require.NotRegexp(t, `(?i)error|info:`, messages.String(), "%s\n%s", name, source)

	sorted := func(solution []string) string { return strings.Join(slices.Sorted(slices.Values(solution)), "\n") }
	want := mapped(ours.Solutions, func(table model.Table) string { return sorted(other.look(p, table)) })
	assert.ElementsMatch(t, want, mapped(other.parse(t, string(output)), sorted), "%s\n%s", name, source)
	return true
}

func TestProgramsOnRandomPuzzles(t *testing.T) {
	for other, seeds := range map[*peer]int{&clingo: 200, &gecode: 30} {
		t.Run(other.program, func(t *testing.T) {
			other.skipIfAbsent(t)
			t.Parallel()
			compared := 0
			for seed := range seeds {
				if other.agrees(t, fmt.Sprint("seed ", seed), puzzletest.Random(seed)) {
					compared++
				}
			}
			assert.Greater(t, compared, seeds*3/4)
		})
	}
}

func TestProgramsPutEachConstraintUnderItsClue(t *testing.T) {
	p := street()
	assert.Contains(t, string(write(t, "asp", p)), `% 1. Ann wears red.
:- not is(people("Ann"), hats("red")).

% 2. Bob is ten years older than Ann.
:- value(people("Bob"), ages, N1), value(people("Ann"), ages, N2), N1 != N2 + 10.
`)
	assert.Contains(t, string(write(t, "minizinc", p)), `% 1. Ann wears red.
constraint hats_of[Ann] = Red;

% 2. Bob is ten years older than Ann.
constraint ages_value[ages_of[Bob]] = ages_value[ages_of[Ann]] + 10;
`)
}

func TestProgramsRefuseWhatTheyCannotCount(t *testing.T) {
	p := &model.Puzzle{Categories: []model.Category{{Kind: model.OneToOne}, {Kind: model.OneToOne, Ordered: true}}}
	sum := model.Number(0)
	for i := range 8 {
		p.Categories[0].Options = append(p.Categories[0].Options, model.Option{})
		p.Categories[1].Options = append(p.Categories[1].Options, model.Option{Value: float64(i) / 7})
		sum = model.Arithmetic(model.TermPlus, sum, model.Value(model.Ref{Option: i}, 1))
	}
	p.Clues = []model.Clue{{Label: "3", Formula: model.Compare(sum, model.Equal, model.Number(4))}}
	for _, other := range []peer{clingo, gecode} {
		format, _ := Find(other.format)
		_, err := format.Write(p)
		assert.ErrorContains(t, err, "clue 3: its numbers are too large or too fine")
	}
}
