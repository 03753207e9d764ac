// Package marks reads and writes a user's own marks, one line to an option:
//
//	Ann = red
//	Bob != green, 30
package marks

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nlsolve/nlsolve/model"
)

// signs are the words that may stand between the two sides. Those that start with another come before it.
var signs = []struct {
	words string
	value bool
}{
	{"!=", false}, {"<>", false}, {"≠", false}, {"=", true},
	{" does not go with ", false}, {" doesn't go with ", false}, {" goes with ", true},
	{" is not ", false}, {" isn't ", false}, {" is ", true}, {" x ", false}, {" o ", true},
}

// separators may stand between the options on the right.
var separators = []string{", or ", ", and ", ",", ";", " or ", " and "}

// maxLine is the longest line, in bytes, that is taken for marks.
const maxLine = 2000

// Problem is a line that is not a mark.
type Problem struct {
	Line    int
	Message string
}

// Problems is the error of Parse: every line that could not be read.
type Problems []Problem

func (problems Problems) Error() string {
	var lines []string
	for _, p := range problems {
		lines = append(lines, fmt.Sprintf("line %d: %s", p.Line, p.Message))
	}
	return strings.Join(lines, "\n")
}

// Parse reads marks. Blank lines and those that start with "# " are passed
// over. Any error is a Problems.
func Parse(p *model.Puzzle, text string) ([]model.Fact, error) {
	var facts []model.Fact
	var problems Problems
	r := newReader(p)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		if line = tidy(line); line == "" || line == "#" || strings.HasPrefix(line, "# ") {
			continue
		}
		more, err := r.line(line)
		if facts = append(facts, more...); err != nil {
			problems = append(problems, Problem{i + 1, err.Error()})
		}
	}
	if problems != nil {
		return facts, problems
	}
	return facts, nil
}

// Format writes a mark as Parse reads it.
func Format(p *model.Puzzle, mark model.Fact) string {
	subject, sign := p.Name(mark.Entity), " != "
	if mark.Entity == model.Whole {
		subject = p.Categories[mark.Attribute.Category].Name
	}
	if mark.Value {
		sign = " = "
	}
	return subject + sign + p.Name(mark.Attribute)
}

func tidy(words string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(words), " "), "’", "'")
}

func fold(words string) string { return norm.NFC.String(strings.ToLower(tidy(words))) }

func startsWith(text, words string) bool {
	return len(text) >= len(words) && strings.EqualFold(text[:len(words)], words)
}

// reader knows the ways to name each option. A variable's own name stands for its category, with option -1.
type reader struct {
	puzzle *model.Puzzle
	named  map[string][]model.Ref
}

func newReader(p *model.Puzzle) reader {
	r := reader{p, map[string][]model.Ref{}}
	add := func(name string, ref model.Ref) {
		if name = fold(name); !slices.Contains(r.named[name], ref) {
			r.named[name] = append(r.named[name], ref)
		}
	}
	for c, category := range p.Categories {
		if category.Kind == model.Variable {
			add(category.Name, model.Ref{Category: c, Option: -1})
		}
		for i, option := range category.Options {
			ref := model.Ref{Category: c, Option: i}
			if add(p.Name(ref), ref); option.Label != "" {
				add(option.Label, ref)
				add(option.Label+" ("+category.Name+")", ref)
				add(strings.TrimSuffix(category.Name, "s")+" "+option.Label, ref)
			}
		}
	}
	return r
}

func (r reader) lookUp(words string) []model.Ref {
	words = fold(words)
	for _, lead := range []string{"", "in ", "the ", "in the ", "a ", "an "} {
		name := strings.TrimPrefix(words, lead)
		for _, spelling := range []string{name, strings.TrimSuffix(name, "."), strings.Trim(name, `"`)} {
			if refs := r.named[spelling]; refs != nil {
				return refs
			}
		}
	}
	return nil
}

// line tries each sign at each place, as a label may hold one: "Love Is Blind = Ann".
func (r reader) line(line string) ([]model.Fact, error) {
	if len(line) > maxLine {
		return nil, fmt.Errorf("a line of marks may have at most %d bytes", maxLine)
	}
	var first error
	for _, sign := range signs {
		for at := range len(line) {
			if !startsWith(line[at:], sign.words) {
				continue
			}
			facts, err := r.sides(line[:at], line[at+len(sign.words):], sign.value)
			if err == nil {
				return facts, nil
			} else if first == nil {
				first = err
			}
		}
	}
	if first == nil {
		first = errors.New(`expected a mark such as "Ann = red" or "Ann != red"`)
	}
	return nil, first
}

func (r reader) sides(left, right string, value bool) (facts []model.Fact, err error) {
	if r.lookUp(left) == nil {
		return nil, unknown(left)
	}
	for more := true; more; {
		var name string
		if name, right, more = r.firstName(right); r.lookUp(name) == nil {
			return nil, unknown(name)
		}
		fact, err := r.cell(strings.TrimSpace(left), strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		fact.Value = value
		facts = append(facts, fact)
	}
	return facts, nil
}

func unknown(name string) error {
	return fmt.Errorf("the puzzle has no option %q", strings.TrimSpace(name))
}

// firstName cuts the longest known name from the start of a list, as in "8,500, 9,000", or else the shortest unknown one.
func (r reader) firstName(list string) (name, rest string, more bool) {
	name = list
	for at := len(list) - 1; at > 0 && r.lookUp(name) == nil; at-- {
		for _, separator := range separators {
			if startsWith(list[at:], separator) {
				name, rest, more = list[:at], list[at+len(separator):], true
				break
			}
		}
	}
	return name, rest, more
}

// cell finds the one cell that two names can mean.
func (r reader) cell(left, right string) (model.Fact, error) {
	var cells []model.Fact
	for _, a := range r.lookUp(left) {
		for _, b := range r.lookUp(right) {
			if fact, ok := r.pair(a, b); ok {
				cells = append(cells, fact)
			} else if fact, ok := r.pair(b, a); ok {
				cells = append(cells, fact)
			}
		}
	}
	switch len(cells) {
	case 0:
		return model.Fact{}, fmt.Errorf("the grid has no cell for %q and %q", left, right)
	case 1:
		return cells[0], nil
	}
	return model.Fact{}, fmt.Errorf("%q and %q could mean more than one cell; name the category, as in %q", left, right, Format(r.puzzle, model.Fact{Entity: cells[0].Entity, Attribute: cells[0].Attribute, Value: true}))
}

func (r reader) pair(entity, attribute model.Ref) (model.Fact, bool) {
	switch categories := r.puzzle.Categories; {
	case attribute.Option < 0:
		return model.Fact{}, false
	case categories[attribute.Category].Kind == model.Variable:
		return model.Fact{Entity: model.Whole, Attribute: attribute}, entity == model.Ref{Category: attribute.Category, Option: -1}
	default:
		return model.Fact{Entity: entity, Attribute: attribute}, categories[entity.Category].Kind == model.OneToOne && entity.Category != attribute.Category
	}
}
