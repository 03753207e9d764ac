package report

import (
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func (r *Report) message(p *model.Puzzle, result *solver.Result) string {
	switch r.Status {
	case Unread:
		return unreadMessage(p, result)
	case Undecided:
		return "Undecided: time ran out before the search ended."
	case Contradictory:
		return "Contradictory: there is no solution." + clash(r.Conflict)
	case Ambiguous:
		return "Ambiguous: " + r.count() + "." + openDoubts(p.Doubts)
	}
	if len(result.Solutions) > 1 || result.Truncated {
		return "Solved: every solution gives the same answer."
	}
	return "Solved: this is the only solution."
}

func (r *Report) count() string {
	switch {
	case r.Solutions == nil:
		return "there is more than one solution, and the table shows what they all share"
	case r.Truncated:
		return fmt.Sprintf("there are more solutions than the %d listed", len(r.Solutions))
	}
	return fmt.Sprintf("there are %d solutions", len(r.Solutions))
}

func unreadMessage(p *model.Puzzle, result *solver.Result) string {
	if len(p.Categories) == 0 {
		return "Unread: " + strings.TrimSuffix(p.Unread()[0].Message, ".") + "."
	}
	var labels []string
	for _, clue := range p.Clues {
		if clue.Problem != nil {
			labels = append(labels, clue.Label)
		}
	}
	what := "some of the text"
	if len(p.Problems) == 0 {
		what = ClueList(labels)
	}
	message := "Unread: " + what + " could not be read."
	switch result.Status {
	case Contradictory:
		return message + " The rest has no solution." + clash(each(result.Conflict, func(i int) string { return p.Clues[i].Label }))
	case Undecided:
		return message + " Time ran out on the rest."
	}
	return message + " The table shows only what the rest forces."
}

func clash(labels []string) string {
	switch len(labels) {
	case 0:
		return ""
	case 1:
		return " No table satisfies " + ClueList(labels) + "."
	}
	return " No table satisfies " + ClueList(labels) + " together."
}

func openDoubts(doubts []model.Doubt) string {
	var text strings.Builder
	for _, doubt := range doubts {
		if doubt.Open {
			fmt.Fprintf(&text, " In %s, %q may mean %q or %q, and each gives a different solution.",
				ClueList(doubt.Clues), doubt.Words, doubt.Taken, doubt.Rival)
		}
	}
	return text.String()
}

// ClueList names clues in prose: "clue 4", "clues 2, 4 and 7".
func ClueList(labels []string) string {
	switch last := len(labels) - 1; last {
	case -1:
		return "the text"
	case 0:
		return "clue " + labels[0]
	default:
		return "clues " + strings.Join(labels[:last], ", ") + " and " + labels[last]
	}
}
