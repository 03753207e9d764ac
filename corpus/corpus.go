// Package corpus holds nlsolve's own clues and puzzles as data files, and
// measures how much of any corpus is read, and read right.
package corpus

import (
	"cmp"
	"context"
	"embed"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/parallel"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

//go:embed clues puzzles
var builtIn embed.FS

// Options says what to measure.
type Options struct {
	// Paths are files and folders. With none, the built-in corpus is measured.
	Paths []string
	// Timeout is the time allowed for each case. Zero means no limit.
	Timeout time.Duration
	// Progress, if set, is told how many cases are done, after each one.
	Progress func(done int)
}

// Outcome is how a case ended.
type Outcome string

// The outcomes.
const (
	// Right is the expected table, verdict, reply, meaning or refusal. A case
	// with no key is right when its puzzle is solved, or its single clue is read.
	Right Outcome = "right"
	// Unread is honest, but no answer: some text was not read, or time ran out.
	Unread Outcome = "unread"
	// Misread is a sound puzzle called ambiguous or contradictory, one of
	// those verdicts given for the other, or options left out.
	Misread Outcome = "misread"
	// Wrong is an answer or a meaning that is not the right one.
	Wrong Outcome = "wrong"
	// Crash is an error or a panic in place of a verdict.
	Crash Outcome = "crash"
)

// Coverage is the result of a run. It can be saved as JSON, for Regressions.
type Coverage struct {
	Version int `json:"version"`
	// Total counts every case. Clues, Refusals and Puzzles divide it into
	// single clues, sentences that must be refused, and whole puzzles.
	Total    Tally `json:"total"`
	Clues    Tally `json:"clues"`
	Refusals Tally `json:"refusals"`
	Puzzles  Tally `json:"puzzles"`
	// CluesMet counts the clues of all cases but the refusals, and CluesRead those that were read.
	CluesMet  int `json:"clues_met"`
	CluesRead int `json:"clues_read"`
	// Files has a tally for each file, in the order given.
	Files []Tally `json:"files"`
	// Constructions has a tally of clues for each rule of the grammar that
	// read any, commonest first. A clue counts with the outcome of its case.
	Constructions []Tally `json:"constructions"`
	// Unused names the rules that read no clue.
	Unused []string `json:"unused"`
	// Stoppers groups what was unread by the words that stopped it, commonest first.
	Stoppers []Stopper `json:"stoppers"`
	// Malformed has a message, with its file and line, for each line or file that holds no case.
	Malformed []string `json:"malformed"`
	Cases     []Case   `json:"cases"`
}

// Tally counts outcomes.
type Tally struct {
	Name    string `json:"name,omitempty"`
	Cases   int    `json:"cases"`
	Right   int    `json:"right"`
	Unread  int    `json:"unread"`
	Misread int    `json:"misread"`
	Wrong   int    `json:"wrong"`
	Crash   int    `json:"crash"`
}

// Percent is the share of the cases that are right.
func (t Tally) Percent() float64 { return 100 * float64(t.Right) / float64(max(t.Cases, 1)) }

func (t *Tally) add(outcome Outcome) {
	t.Cases++
	*map[Outcome]*int{Right: &t.Right, Unread: &t.Unread, Misread: &t.Misread, Wrong: &t.Wrong, Crash: &t.Crash}[outcome]++
}

// Stopper is some words that could not be read, with the first clue that they stopped.
type Stopper struct {
	Words   string `json:"words"`
	Count   int    `json:"count"`
	Example string `json:"example"`
}

// Case is the result for one clue or puzzle.
type Case struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// ID is a puzzle's id or file name, or a clue after the title of its scene.
	ID      string  `json:"id"`
	Outcome Outcome `json:"outcome"`
	// Details says, for a case that is not right, what was expected and what came instead.
	Details []string `json:"details,omitempty"`
}

// Measure runs a corpus on all cores. The error is for a path that does not
// exist, or the context's; any other fault in the files goes under Malformed.
func Measure(ctx context.Context, options Options) (*Coverage, error) {
	sources, err := findSources(options.Paths)
	if err != nil {
		return nil, err
	}
	m := measurer{constructions: map[string]*Tally{}, stoppers: map[string]*Stopper{}}
	m.Coverage = Coverage{Version: report.Version, Files: []Tally{}, Malformed: []string{}, Cases: []Case{}}
	for t := range parallel.Map(trials(sources), func(t trial) trial { return t.run(ctx, report.Budget(options.Timeout)) }) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		m.add(t)
		if options.Progress != nil {
			options.Progress(m.Total.Cases)
		}
	}
	return m.finish(), nil
}

type measurer struct {
	Coverage
	constructions map[string]*Tally
	stoppers      map[string]*Stopper
}

func (m *measurer) add(t trial) {
	if t.malformed != nil {
		m.Malformed = append(m.Malformed, t.fault())
		return
	}
	if len(m.Files) == 0 || m.Files[len(m.Files)-1].Name != t.File {
		m.Files = append(m.Files, Tally{Name: t.File})
	}
	m.Cases = append(m.Cases, t.Case)
	m.Total.add(t.Outcome)
	m.Files[len(m.Files)-1].add(t.Outcome)
	map[kind]*Tally{singleClue: &m.Clues, refusal: &m.Refusals, wholePuzzle: &m.Puzzles}[t.kind].add(t.Outcome)
	if t.kind == refusal || t.puzzle == nil {
		return
	}
	for _, problem := range t.puzzle.Problems {
		m.stopped(problem, t.ID)
	}
	for _, clue := range t.puzzle.Clues {
		m.addClue(clue, t.Outcome)
	}
}

func (m *measurer) addClue(clue model.Clue, outcome Outcome) {
	m.CluesMet++
	if clue.Problem != nil {
		m.stopped(*clue.Problem, clue.Text)
		return
	}
	m.CluesRead++
	for _, name := range slices.Compact(slices.Sorted(slices.Values(clue.Constructions))) {
		if m.constructions[name] == nil {
			m.constructions[name] = &Tally{Name: name}
		}
		m.constructions[name].add(outcome)
	}
}

func (m *measurer) stopped(problem model.Problem, example string) {
	words := cmp.Or(strings.ToLower(problem.Text), problem.Message)
	if m.stoppers[words] == nil {
		m.stoppers[words] = &Stopper{Words: words, Example: example}
	}
	m.stoppers[words].Count++
}

func (m *measurer) finish() *Coverage {
	m.Constructions = commonestFirst(m.constructions, func(t Tally) int { return t.Cases })
	m.Stoppers = commonestFirst(m.stoppers, func(s Stopper) int { return s.Count })
	m.Unused = slices.DeleteFunc(append([]string{}, grammar.Constructions()...), func(name string) bool { return m.constructions[name] != nil })
	return &m.Coverage
}

func commonestFirst[T any](byName map[string]*T, count func(T) int) []T {
	list := []T{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		list = append(list, *byName[name])
	}
	slices.SortStableFunc(list, func(a, b T) int { return count(b) - count(a) })
	return list
}

// Regressions lists the cases that are worse than in an earlier run: right
// then and not now, or honest then and now wrong. Cases are matched by their
// IDs and their files' base names, so the runs may start from different folders.
func (c *Coverage) Regressions(earlier *Coverage) []Case {
	harm := map[Outcome]int{Right: 0, Unread: 1, Misread: 2, Wrong: 3, Crash: 3}
	key := func(c Case) [2]string { return [2]string{c.File[strings.LastIndexAny(c.File, `/\`)+1:], c.ID} }
	before := map[[2]string][]Outcome{}
	for _, old := range earlier.Cases {
		before[key(old)] = append(before[key(old)], old.Outcome)
	}
	worse := []Case{}
	for _, now := range c.Cases {
		if old := before[key(now)]; len(old) > 0 {
			before[key(now)] = old[1:]
			if harm[now.Outcome] > harm[old[0]] {
				now.Details = append([]string{"was " + string(old[0])}, now.Details...)
				worse = append(worse, now)
			}
		}
	}
	return worse
}
