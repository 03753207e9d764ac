package nlp

import (
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// dropPageMarks removes page numbers that say what they are ("Page 3", "- 3 -"),
// copyright lines, and the running heads beside them.
func dropPageMarks(lines []textLine) []textLine {
	return dropFurniture(lines, func(i int) bool { return isPageMark(lines[i].text) })
}

// dropPageNumbers removes the numbers that stand alone, once lists and labels have taken theirs.
func dropPageNumbers(lines []textLine) []textLine {
	return dropFurniture(lines, func(i int) bool {
		if lines[i].kind != proseLine || len(lines[i].text) > 3 || !allDigits(lines[i].text) {
			return false
		}
		// The number may be the last word of a wrapped clue that has no full stop.
		ends := i+1 == len(lines) || lines[i+1].kind != proseLine
		return !ends || i == 0 || !lines[i-1].isText() || endsSentence(lines[i-1].text)
	})
}

const pageWords wordlist.List = "page p pg of continued cont on from next overleaf turn over"

func isPageMark(text string) bool {
	if text == "" || len(text) > 100 || isDigitByte(text[0]) {
		return false
	}
	lower := strings.ToLower(text)
	for _, start := range []string{"©", "copyright ©", "copyright (c)", "copyright 19", "copyright 20", "http://", "https://", "www."} {
		if strings.HasPrefix(lower, start) && (!endsSentence(text) || start[0] != 'w' && start[0] != 'h') {
			return true
		}
	}
	if inner := strings.Trim(text, "-–—~[] "); allDigits(inner) {
		return !isDigitByte(text[0]) && !isDigitByte(text[len(text)-1]) && text[0] != '['
	}
	if strings.HasSuffix(text, ".") || strings.Contains(text, ",") {
		return false
	}
	words := typedWords(lower)
	if len(words) == 0 || !wordlist.List("page p pg continued").Has(words[0]) || len(words) == 1 && words[0] != "continued" {
		return lower == "advertisement"
	}
	for _, word := range words {
		if !pageWords.Has(word) && !allDigits(word) {
			return false
		}
	}
	return true
}

// dropFurniture removes the marked lines and the running heads at the same page break,
// and closes the gap when the break fell within a sentence.
func dropFurniture(lines []textLine, isMark func(int) bool) []textLine {
	drop, found := make([]bool, len(lines)), false
	for i := range lines {
		drop[i] = isMark(i)
		found = found || drop[i] || lines[i].newPage
	}
	if !found {
		return lines
	}
	markRunningHeads(lines, drop)
	kept := make([]textLine, 0, len(lines))
	for i := 0; i < len(lines); {
		end, pageBreak := i, false
		for ; end < len(lines) && (drop[end] || lines[end].kind == blankLine); end++ {
			pageBreak = pageBreak || drop[end] || lines[end].newPage
		}
		if end == i {
			kept = append(kept, lines[i])
			i++
			continue
		}
		within := len(kept) > 0 && end < len(lines) && (pageBreak || lines[end].newPage) && !endsSentence(kept[len(kept)-1].text)
		if !within {
			kept = append(kept, textLine{kind: blankLine})
		}
		i = end
	}
	return kept
}

// markRunningHeads marks the headline-like lines beside a page break that
// are printed more than once or name a publication.
func markRunningHeads(lines []textLine, drop []bool) {
	key := func(text string) string {
		return strings.TrimFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	printed, first := map[string]int{}, -1
	for i, line := range lines {
		printed[key(line.text)]++
		if first < 0 && line.text != "" && !drop[i] {
			first = i
		}
	}
	var heads []int
	for i, line := range lines {
		if line.kind != proseLine || i == first || !isHeadline(line.text) {
			continue
		}
		atBreak := false
		for j := max(i-2, 0); j <= min(i+2, len(lines)-1); j++ {
			beside := j >= i-1 && j <= i+1 || lines[(i+j)/2].kind == blankLine
			atBreak = atBreak || beside && (drop[j] || lines[j].newPage)
		}
		if atBreak && (printed[key(line.text)] > 1 || publicationWords.HasAny(lowerWords(line.text))) {
			heads = append(heads, i)
		}
	}
	for _, i := range heads {
		drop[i] = true
	}
}

const publicationWords wordlist.List = "puzzle puzzles puzzler logic problems magazine issue vol volume chapter page edition monthly weekly quarterly teasers brainteasers"

// isHeadline reports whether text is set as a title is: short, with capitals and no full stop.
func isHeadline(text string) bool {
	if len(text) > 90 || endsSentence(text) || strings.ContainsRune(",;:", lastRune(text)) || dangles(text) {
		return false
	}
	words := typedWords(text)
	for _, word := range words {
		if startsLower(word) && !linkingWords.Has(word) {
			return false
		}
	}
	return len(words) > 0 && len(words) <= 12 && strings.ContainsFunc(text, unicode.IsUpper) && (hasLower(text) || !hasFiniteVerb(text))
}
