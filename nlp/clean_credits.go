package nlp

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	creditLabels wordlist.List = "author setter compiler publication publisher source page pages stars difficulty rating level copyright"
	// dateLabels may have a comma in their value, as in "Issue: April, 1998".
	dateLabels wordlist.List = "issue published posted"
	// linesOfCredits is how far from the top the credits may reach.
	linesOfCredits = 12
)

// blankCredits empties the lines that are about the puzzle and no part of it:
// a byline, "Difficulty: easy", "Solution on page 42".
func blankCredits(lines []textLine) {
	for i, line := range lines {
		if len(line.text) > 80 || line.kind != proseLine || i >= linesOfCredits && i < len(lines)-4 {
			continue
		}
		afresh := i == 0 || lines[i-1].kind == blankLine || isHeadline(lines[i-1].text) || endsSentence(lines[i-1].text) || strings.Contains(lines[i-1].text, ":")
		if afresh && (pointsToSolution(line.text) || i < linesOfCredits && isCredit(line.text)) {
			lines[i] = textLine{kind: blankLine}
		}
	}
}

func isCredit(text string) bool {
	if label, value, ok := strings.Cut(text, ":"); ok {
		label, words := strings.ToLower(strings.TrimSpace(label)), len(strings.Fields(value))
		// "Level: 1 2 3" and "Author: Ames, Bly" are lists.
		isList := strings.ContainsAny(value, ",;/|") || words > 2 && !strings.Contains(label, "publi") || words > 5
		return words > 0 && (creditLabels.Has(label) && !isList || dateLabels.Has(label) && words < 4 && strings.Count(value, ",") < 2)
	}
	name, ok := strings.CutPrefix(text, "by ")
	if !ok {
		name, ok = strings.CutPrefix(text, "By ")
	}
	return ok && len(strings.Fields(name)) < 5 && !slices.ContainsFunc(strings.Fields(name), startsLower) && !endsSentence(name) && !strings.Contains(name, ",")
}

func pointsToSolution(text string) bool {
	if !slices.ContainsFunc([]string{"olution", "OLUTION", "nswer", "NSWER"}, func(part string) bool { return strings.Contains(text, part) }) {
		return false
	}
	words := lowerWords(text)
	return len(words) > 2 && len(words) < 9 && slices.ContainsFunc(words[:2], wordlist.List("solution solutions answer answers").Has) &&
		slices.ContainsFunc(words, wordlist.List("page overleaf").Has)
}
