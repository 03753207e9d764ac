package corpus

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/meaning"
	"github.com/nlsolve/nlsolve/internal/report"
)

const (
	titleMark   = "== "
	cluesMark   = "--"
	meaningMark = "=>"
	// A meaning is tried on every table, and a row is a set of options in 64 bits.
	maxTables, maxSceneOptions = 2_000_000, 64
)

var (
	listLine    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_ ]+: (.*)$`) })
	firstNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+(\.\d+)?`) })
)

// scene is a story and option lists, of which the last is the scale, under which single clues are tried.
type scene struct {
	title, head string
	lists       [][]string
}

func hasScenes(lines []string) bool {
	has := func(test func(string) bool) bool { return slices.ContainsFunc(lines, test) }
	titled := has(func(line string) bool { return strings.HasPrefix(line, titleMark) })
	divided := has(func(line string) bool { return strings.TrimSpace(line) == cluesMark })
	keyed := has(func(line string) bool { return strings.Contains(line, " "+meaningMark+" ") })
	return divided && (titled || keyed) || titled && keyed
}

func sceneTrials(lines []string) (found []trial) {
	current, inClues := new(scene), false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, titleMark):
			current, inClues = &scene{title: line[len(titleMark):]}, false
		case isComment(line), line == "" && inClues:
		case line == cluesMark:
			inClues = true
		case inClues:
			t := current.trial(line)
			t.Line = i + 1
			found = append(found, t)
		case strings.Contains(line, meaningMark):
			found = append(found, trial{Case: Case{Line: i + 1}, malformed: errors.New(`a line of "--" must come before the clues`)})
		default:
			current.head += line + "\n"
			if list := listLine().FindStringSubmatch(line); list != nil {
				current.lists = append(current.lists, strings.Split(list[1], ", "))
			}
		}
	}
	return found
}

// isComment lets a clue start with "#3".
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") && strings.IndexFunc(line, unicode.IsDigit) != 1
}

func (s *scene) trial(line string) trial {
	clue, means, keyed := strings.Cut(line, meaningMark)
	clue, means = strings.TrimSpace(clue), strings.TrimSpace(means)
	t := trial{text: fmt.Appendf(nil, "%s\n1. %s\n", s.head, clue), key: clueKey{s, means}}
	t.ID = strings.TrimPrefix(s.title+": "+clue, ": ")
	if means == "refuse" {
		t.kind = refusal
	}
	if clue == "" || keyed && means == "" {
		t.malformed = errors.New(`expected "clue => meaning"`)
	}
	return t
}

// clueKey is a Python expression, "refuse", or nothing for a clue that need only be read.
type clueKey struct {
	*scene
	means string
}

func (k clueKey) expected() string {
	if k.means == "" {
		return "any reading"
	}
	return k.means
}

func (k clueKey) prepare(ctx context.Context) (report.Options, judge, error) {
	switch k.means {
	case "":
		return report.Options{}, func(*report.Report) Outcome { return Right }, nil
	case "refuse":
		return report.Options{}, func(r *report.Report) Outcome { return rightIf(r.Status == report.Unread, Wrong) }, nil
	}
	allowed, err := k.allowed(ctx)
	return report.Options{All: true, Limit: len(allowed) + 1}, func(r *report.Report) Outcome {
		found, bitOf := map[string]bool{}, k.speller()
		for _, solution := range r.Solutions {
			rows := make([]uint64, len(solution))
			for i, row := range solution {
				for _, cell := range row {
					rows[i] |= bitOf(cell)
				}
			}
			if !allowed[tableKey(rows)] {
				return Wrong
			}
			found[tableKey(rows)] = true
		}
		return rightIf(len(found) == len(allowed) && (r.Status == report.Solved) == (len(allowed) == 1), Wrong)
	}, err
}

func rightIf(ok bool, otherwise Outcome) Outcome {
	if ok {
		return Right
	}
	return otherwise
}

// bit stands for an option in a row. A label that is in two lists has one bit.
func (s *scene) bit(option string) uint64 {
	return 1 << slices.Index(slices.Concat(s.lists...), option)
}

// speller returns a function that finds the bit of the option that a cell spells, or 0.
func (s *scene) speller() func(cell *string) uint64 {
	byWords, byCell := map[string]uint64{}, map[string]uint64{}
	for _, option := range slices.Concat(s.lists...) {
		byWords[string(words(option))] = s.bit(option)
	}
	return func(cell *string) uint64 {
		if cell == nil {
			return 0
		}
		if _, ok := byCell[*cell]; !ok {
			byCell[*cell] = byWords[string(words(*cell))]
		}
		return byCell[*cell]
	}
}

func tableKey(rows []uint64) string {
	slices.Sort(rows)
	var key []byte
	for _, row := range rows {
		key = append(strconv.AppendUint(key, row, 32), ' ')
	}
	return string(key)
}

// allowed finds, by trying them all, the tables on which the meaning holds.
func (k clueKey) allowed(ctx context.Context) (map[string]bool, error) {
	if err := k.check(); err != nil {
		return nil, err
	}
	options, size := slices.Concat(k.lists...), len(k.lists[0])
	names, bits, rowOf := map[string]int{}, make([]uint64, len(options)), make([]int, len(options))
	for i, option := range options {
		names[identifier(option)], bits[i], rowOf[i] = i, k.bit(option), i%size
	}
	means, err := meaning.Compile(k.means, names, k.scale())
	if err != nil {
		return nil, err
	}
	allowed := map[string]bool{}
	for more := true; more; more = nextTable(rowOf[:len(rowOf)-size], size) {
		if holds, err := means.Holds(rowOf); err != nil || ctx.Err() != nil {
			return nil, errors.Join(err, ctx.Err())
		} else if holds {
			rows := make([]uint64, size)
			for i, row := range rowOf {
				rows[row] |= bits[i]
			}
			allowed[tableKey(rows)] = true
		}
	}
	if len(allowed) == 0 {
		return nil, errors.New("the meaning holds on no table")
	}
	return allowed, nil
}

func (s *scene) check() error {
	if len(s.lists) < 2 {
		return errors.New(`the scene needs two or more lists, such as "pets: cat, dog, fish"`)
	}
	tables := 1.0
	for _, list := range s.lists[1:] {
		if len(list) != len(s.lists[0]) {
			return errors.New("the scene's lists differ in length")
		}
		tables *= math.Gamma(float64(len(list) + 1))
	}
	if tables > maxTables || len(s.lists)*len(s.lists[0]) > maxSceneOptions {
		return fmt.Errorf("the scene is past the limit of %d tables or %d options", maxTables, maxSceneOptions)
	}
	return nil
}

// scale gives the first number in each option of the last list, or NaN.
func (s *scene) scale() (values []float64) {
	for _, option := range s.lists[len(s.lists)-1] {
		value, err := strconv.ParseFloat(firstNumber().FindString(strings.ReplaceAll(option, ",", "")), 64)
		if err != nil {
			value = math.NaN()
		}
		values = append(values, value)
	}
	return values
}

// identifier is an option's name in a meaning: MrFox for "Mr. Fox".
func identifier(option string) string {
	return strings.Map(func(r rune) rune {
		if isWordRune(r) {
			return r
		}
		return -1
	}, option)
}

// nextTable turns the lists like the wheels of a counter, each through all its
// orders, and is false once they are back at the start.
func nextTable(rowOf []int, size int) bool {
	for list := range slices.Chunk(rowOf, size) {
		i := size - 1
		for i > 0 && list[i-1] > list[i] {
			i--
		}
		slices.Reverse(list[i:])
		if i > 0 {
			j := i + slices.IndexFunc(list[i:], func(row int) bool { return row > list[i-1] })
			list[i-1], list[j] = list[j], list[i-1]
			return true
		}
	}
	return false
}
