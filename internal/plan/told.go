package plan

import (
	"slices"
	"strconv"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// heights ranks the words that name a row: the greater is drawn higher.
var heights = map[string]int{
	"top": 90, "upper": 90, "upstairs": 90, "back": 90, "rear": 90, "north": 90, "northern": 90, "far": 90,
	"middle": 50, "center": 50, "centre": 50,
	"bottom": -1, "lower": -1, "downstairs": -1, "ground": -1, "front": -1, "south": -1, "southern": -1, "near": -1,
}

// Height ranks a word that names a row, the greater above the lesser. It is 0 for other words.
func Height(word string) int { return heights[word] }

const rowNouns = wordlist.List("row floor storey story level shelf tier deck side rack")

// IsRowNoun reports whether a noun in the singular can stand for a row of places.
func IsRowNoun(noun string) bool { return rowNouns.Has(noun) }

func isRowNoun(word string) bool {
	return rowNouns.Has(word) || rowNouns.Has(lexicon.Lemma(word, lexicon.Noun))
}

// runAt reads labels that stand together from i on, as "1, 2 and 3" and "A to C" do, and returns the index after them.
func runAt(words []nlp.Token, i int) (labels []string, end int) {
	for ; i < len(words) && isLabel(words[i].Text); i++ {
		labels = append(labels, words[i].Text)
		next := i + 1
		for next < len(words) && next < i+3 && (words[next].Word == "," || words[next].Word == "and") {
			next++
		}
		if next == i+1 && next < len(words) {
			// A hyphen between two labels is no token.
			if word := words[next].Word; word == "to" || word == "through" || word == "-" {
				next++
			}
			if next < len(words) && isLabel(words[next].Text) && len(labels) == 1 {
				return labelsUpTo(words[i].Text, words[next].Text), next + 1
			}
		}
		if next == len(words) || !isLabel(words[next].Text) || len(labels) > 1 && words[i-1].Word == "and" {
			return labels, i + 1
		}
		i = next - 1
	}
	return labels, i + 1
}

// labelsUpTo counts from one label to another that differs in its last number or letter.
func labelsUpTo(first, last string) []string {
	var labels []string
	if from, err := strconv.Atoi(first); err == nil {
		to, _ := strconv.Atoi(last)
		for n := from; n <= to && len(labels) < model.MaxOptions; n++ {
			labels = append(labels, strconv.Itoa(n))
		}
		return labels
	}
	stem := first[:len(first)-1]
	for c := first[len(stem)]; len(last) == len(first) && last[:len(stem)] == stem && c <= last[len(stem)]; c++ {
		labels = append(labels, stem+string(c))
	}
	return labels
}

// rowNameAt reads "upper floor", "upstairs" or "second floor", and gives its height.
func rowNameAt(words []nlp.Token, i int) (name string, height int) {
	word := words[i].Word
	switch {
	case word == "one" && i+1 < len(words) && isRowNoun(words[i+1].Word):
		// "in one row ... in the other" does not say which is which.
		return word, 2
	case word == "other" && slices.ContainsFunc(words[:i], func(w nlp.Token) bool { return w.Word == "one" }) && (i+1 == len(words) || !words[i+1].IsWord() || isRowNoun(words[i+1].Word)):
		return word, 1
	case word == "upstairs" || word == "downstairs":
		return word, heights[word]
	case i+1 == len(words) || !isRowNoun(words[i+1].Word) && words[i+1].Word != "one":
		if word == "top" || word == "bottom" || word == "front" || word == "back" {
			return word, heights[word]
		}
		return "", 0
	}
	if q, n := quantity.Read([]string{word}); n > 0 && q.Form == quantity.Ordinal && words[i+1].Word != "row" {
		return word, int(q.Value)
	}
	return word, heights[word]
}

// nextRows place a row that has no name, as "directly below them" does, higher or lower than the first.
var nextRows = map[string]int{"below": -1, "beneath": -1, "underneath": -1, "above": 1, "behind": 1}

// listedRows reads "offices 1, 2 and 3 are on the upper floor, and 4, 5 and 6 on the lower floor".
func listedRows(story []nlp.Passage, size int) *Plan {
	var runs [][]string
	var names []string
	var levels []int
	for _, sentence := range story {
		words := sentence.Tokens
		if !slices.ContainsFunc(words, func(w nlp.Token) bool { return len(w.Word) < 4 && isLabel(w.Text) }) {
			continue
		}
		before, named := len(runs), len(names)
		for i := 0; i < len(words); {
			if name, height := rowNameAt(words, i); height != 0 && !slices.Contains(names, name) {
				names, levels = append(names, name), append(levels, height)
			} else if step := nextRows[words[i].Word]; step != 0 && len(names) == 1 && !slices.ContainsFunc(words[i:], func(w nlp.Token) bool { return heights[w.Word] != 0 }) {
				names, levels = append(names, ""), append(levels, levels[0]+step)
			}
			labels, next := runAt(words, i)
			if i = next; len(labels) > 1 && len(labels) < size {
				runs = append(runs, labels)
			}
		}
		if len(runs) == before {
			names, levels = names[:named], levels[:named]
		}
	}
	if len(runs) < 2 || len(runs) != len(names) || len(runs)*len(runs[0]) != size {
		return nil
	}
	order := make([]int, len(runs))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return levels[b] - levels[a] })
	var rows [][]string
	var sorted []string
	for _, i := range order {
		rows, sorted = append(rows, runs[i]), append(sorted, names[i])
	}
	return ofRows(rows, sorted)
}

// oddsAndEvens reads "odd numbers on one side of the street and even numbers on the other".
func oddsAndEvens(story []nlp.Passage, size int) *Plan {
	for _, sentence := range story {
		words := sentence.Tokens
		odd, even := index(words, "odd"), index(words, "even")
		if odd < 0 || even < 0 || index(words, "side") < 0 || size%2 == 1 {
			continue
		}
		rows, names := [][]string{nil, nil}, []string{"", ""}
		for n := range size {
			rows[n%2] = append(rows[n%2], strconv.Itoa(n+1))
		}
		for i := range words {
			if name, height := rowNameAt(words, i); height != 0 {
				names[map[bool]int{true: 1}[(i > max(odd, even)) == (even > odd)]] = name
			}
		}
		if heights[names[0]] < heights[names[1]] {
			slices.Reverse(rows)
			slices.Reverse(names)
		}
		return ofRows(rows, names)
	}
	return nil
}

// countedRows reads "two rows of three, numbered from left to right and from top to bottom".
func countedRows(story []nlp.Passage, size int) *Plan {
	var words []nlp.Token
	for _, sentence := range story {
		if index(sentence.Tokens, "numbered") >= 0 || slices.ContainsFunc(sentence.Tokens, func(t nlp.Token) bool { return t.Word == "rows" || t.Word == "floors" || t.Word == "shelves" }) {
			words = append(words, sentence.Tokens...)
		}
	}
	top, bottom := index(words, "top"), index(words, "bottom")
	left, right := index(words, "left"), index(words, "right")
	if index(words, "numbered") < 0 || top < 0 || left < 0 || right >= 0 && right < left || bottom >= 0 && bottom < top {
		return nil
	}
	for i := 1; i < len(words); i++ {
		q, n := quantity.Read([]string{words[i-1].Word})
		count := int(q.Value)
		if n == 0 || q.Form != quantity.Cardinal || count < 2 || count >= size || size%count != 0 || !isRowNoun(words[i].Word) {
			continue
		}
		rows := make([][]string, count)
		for n := range size {
			rows[n/(size/count)] = append(rows[n/(size/count)], strconv.Itoa(n+1))
		}
		return ofRows(rows, make([]string, count))
	}
	return nil
}

func index(words []nlp.Token, word string) int {
	return slices.IndexFunc(words, func(w nlp.Token) bool { return w.Word == word })
}
