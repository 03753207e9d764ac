package corpus

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nlsolve/nlsolve/internal/report"
)

// label is a JSON string, or a number taken as one.
type label string

func (l *label) UnmarshalJSON(data []byte) error {
	if strings.IndexAny(string(data), "-0123456789") == 0 {
		*l = label(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(l))
}

// puzzleKey is what a line of JSON expects of its puzzle. With no field set, it expects one solution.
type puzzleKey struct {
	// Answer is rows of labels, which may leave out what the text never spells.
	Answer [][]label `json:"answer"`
	// Style, whatever its value, says that no list spells the options, so that the answer may spell them otherwise.
	Style json.RawMessage `json:"style"`
	// Reply is the answer to the last question.
	Reply  *label        `json:"reply"`
	Status report.Status `json:"status"`
	// Certain is what all solutions of an ambiguous puzzle share, and States the labels that count as a claim.
	Certain [][]label `json:"certain"`
	States  []label   `json:"states"`
}

func (k puzzleKey) check() error {
	switch {
	case !slices.Contains([]report.Status{"", report.Solved, report.Ambiguous, report.Contradictory}, k.Status):
		return fmt.Errorf(`"status" is %q, but must be solved, ambiguous or contradictory`, k.Status)
	case k.Certain != nil && len(k.States) == 0:
		return errors.New(`"certain" needs "states"`)
	}
	return nil
}

func (k puzzleKey) expected() string {
	switch {
	case k.Reply != nil:
		return string(*k.Reply)
	case k.Answer != nil:
		return formatRows(k.Answer)
	}
	return strings.TrimSpace(string(cmp.Or(k.Status, report.Solved)) + " " + formatRows(k.Certain))
}

func (k puzzleKey) prepare(context.Context) (report.Options, judge, error) {
	return report.Options{}, k.judge, nil
}

func (k puzzleKey) judge(r *report.Report) Outcome {
	rows := labelsOf(r.Rows)
	switch wanted := cmp.Or(k.Status, report.Solved); {
	case r.Status != wanted && r.Status == report.Solved:
		return Wrong
	case r.Status != wanted:
		return Misread
	case r.Status != report.Solved && k.Certain != nil:
		return rightIf(matches(k.Certain, rows) && k.claims(rows) == len(slices.Concat(k.Certain...))-len(k.Certain), Wrong)
	case r.Status == report.Solved && k.Reply != nil:
		return k.judgeReply(r.Questions)
	case r.Status == report.Solved && k.Answer != nil:
		return k.judgeTable(rows)
	}
	return Right
}

// claims counts the cells that give a state, as a partly settled puzzle must claim no more than is certain.
func (k puzzleKey) claims(rows [][]label) (count int) {
	for _, cell := range phrases(slices.Concat(rows...)) {
		if slices.ContainsFunc(phrases(k.States), func(state phrase) bool {
			first, _, _ := strings.Cut(string(state[1:]), " ")
			return cell.contains(phrase(" " + first + " "))
		}) {
			count++
		}
	}
	return count
}

var replyOpening = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^((in|the|room|casket|door|mr\.?|colonel) )+`)
})

func (k puzzleKey) judgeReply(questions []report.Question) Outcome {
	if len(questions) == 0 || questions[len(questions)-1].Answer == nil || *questions[len(questions)-1].Answer == "" {
		return Unread
	}
	bare := func(reply string) string { return string(words(replyOpening().ReplaceAllString(reply, ""))) }
	return rightIf(strings.HasPrefix(bare(*questions[len(questions)-1].Answer), bare(string(*k.Reply))), Wrong)
}

func (k puzzleKey) judgeTable(rows [][]label) Outcome {
	answer := k.Answer
	if k.Style != nil {
		answer = respelled(answer, rows)
	}
	if len(rows) != len(answer) || !matches(answer, rows) {
		return Wrong
	}
	return rightIf(len(slices.Concat(answer...)) == len(slices.Concat(k.Answer...)), Misread)
}

// matches reports whether each expected row lies within a row of its own, which
// holds no other. A label that no cell spells exactly may be part of a cell, so
// "red" finds "red house" but "short" never finds "very short".
func matches(expected, rows [][]label) bool {
	spelled := phrases(slices.Concat(rows...))
	wanted := make([][]phrase, len(expected))
	for i, row := range expected {
		wanted[i] = slices.Sorted(slices.Values(phrases(row)))
	}
	held := make([][][]phrase, len(rows))
	for i, row := range rows {
		cells := phrases(row)
		for _, labels := range wanted {
			if assignable(len(labels), len(cells), func(l, c int) bool {
				return cells[c] == labels[l] || cells[c].contains(labels[l]) && !slices.Contains(spelled, labels[l])
			}) {
				held[i] = append(held[i], labels)
			}
		}
	}
	return assignable(len(wanted), len(rows), func(w, r int) bool {
		return len(held[r]) > 0 && !slices.ContainsFunc(held[r], func(labels []phrase) bool { return !slices.Equal(labels, wanted[w]) })
	})
}

// assignable reports whether every entry can take a place that fits it, no two the same.
func assignable(entries, places int, fits func(entry, place int) bool) bool {
	holder := slices.Repeat([]int{-1}, places)
	var seat func(entry int, seen []bool) bool
	seat = func(entry int, seen []bool) bool {
		for place := range places {
			if seen[place] || !fits(entry, place) {
				continue
			}
			if seen[place] = true; holder[place] < 0 || seat(holder[place], seen) {
				holder[place] = entry
				return true
			}
		}
		return false
	}
	for entry := range entries {
		if !seat(entry, make([]bool, places)) {
			return false
		}
	}
	return true
}

// respelled spells a label that no cell holds as the one spare cell with which
// it shares a word, so that "fire" may stand for "kitchen fire". A label with
// no such cell is left out.
func respelled(answer, rows [][]label) [][]label {
	labels, cells := slices.Concat(answer...), slices.Compact(slices.Sorted(slices.Values(slices.Concat(rows...))))
	cellWords, labelWords := phrases(cells), phrases(labels)
	spelling := func(l label) []label {
		own := words(string(l))
		if slices.ContainsFunc(cellWords, func(cell phrase) bool { return cell.contains(own) }) {
			return []label{l}
		}
		stems := own.stems()
		for i, other := range labels {
			if other != l {
				stems = slices.DeleteFunc(stems, func(stem string) bool { return slices.Contains(labelWords[i].stems(), stem) })
			}
		}
		var near []label
		for i, cell := range cellWords {
			spare := !slices.ContainsFunc(labelWords, cell.contains)
			if spare && slices.ContainsFunc(cell.stems(), func(stem string) bool { return slices.Contains(stems, stem) }) {
				near = append(near, cells[i])
			}
		}
		if len(near) != 1 {
			return nil
		}
		return near
	}
	result := make([][]label, len(answer))
	for i, row := range answer {
		for _, l := range row {
			result[i] = append(result[i], spelling(l)...)
		}
	}
	return result
}

func phrases(labels []label) []phrase {
	list := make([]phrase, len(labels))
	for i, l := range labels {
		list[i] = words(string(l))
	}
	return list
}

// labelsOf leaves out the cells that are unnamed or unsettled.
func labelsOf(rows []report.Row) [][]label {
	labels := make([][]label, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			if cell != nil {
				labels[i] = append(labels[i], label(*cell))
			}
		}
	}
	return labels
}

func formatRows(rows [][]label) string {
	var texts []string
	for _, row := range rows {
		texts = append(texts, fmt.Sprintf("%q", row))
	}
	return strings.Join(texts, " ")
}
