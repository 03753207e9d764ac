package nlp

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// cellSeparators are tried in turn. A tab stands for a run of spaces too.
var cellSeparators = [...]string{"|│", "\t", ",", ";"}

// takeTables finds the tables that hold a list in each column or each row.
func (l *layouter) takeTables() {
	var listed map[string]int
	for _, separator := range cellSeparators {
		for i := 0; i+1 < len(l.lines); i++ {
			if l.lines[i].kind != proseLine || l.lines[i+1].kind != proseLine {
				continue
			}
			rows, end := l.tableAt(i, separator)
			if len(rows) < 2 || isFloorPlan(rows) {
				continue
			}
			if listed == nil {
				listed = l.listedWords()
			}
			drafts := tableLists(rows)
			if len(drafts) > 0 && (separator == "|│" || separator == "\t" || l.startsAfresh(i) || isHeadline(l.lines[i-1].text)) && !isGridOrCalendar(rows, listed) {
				for _, draft := range drafts {
					draft.first, draft.end, draft.closed = i, end, true
					l.keep(draft)
				}
			}
			i = end - 1
		}
	}
}

// isFloorPlan reports whether a table holds nothing but numbers, and so is a drawing of places and no lists.
func isFloorPlan(rows [][]excerpt) bool {
	return !slices.ContainsFunc(slices.Concat(rows...), func(cell excerpt) bool { return !allDigits(cell.text) })
}

// startsTable tells a table under a caption from a list that is wrapped under its heading.
func (l *layouter) startsTable(i int) bool {
	if i+1 == len(l.lines) {
		return false
	}
	return slices.ContainsFunc(cellSeparators[:], func(separator string) bool {
		cells := len(splitCells(l.lines[i].excerpt, separator))
		return cells > 1 && cells == len(splitCells(l.lines[i+1].excerpt, separator))
	})
}

// tableAt returns the cells of the rows from line i on, and the line after them.
func (l *layouter) tableAt(i int, separator string) (rows [][]excerpt, end int) {
	for end = i; end < len(l.lines) && l.lines[end].kind == proseLine; end++ {
		line := l.lines[end]
		if len(rows) > 0 && !strings.ContainsFunc(line.text, isAlphanumeric) && strings.ContainsAny(line.text, "-=─═") {
			continue
		}
		if label, ok := readLabel(line.text); ok && label.text == "" {
			line.excerpt = line.from(label.size)
		} else if ok && label.style != "1" && label.style != "A." {
			break
		}
		cells := splitCells(line.excerpt, separator)
		if len(cells) < 2 || len(rows) > 0 && separator == "," && len(cells) != len(rows[0]) {
			break
		}
		rows = append(rows, cells)
	}
	return rows, end
}

func splitCells(line excerpt, separator string) []excerpt {
	var cells []excerpt
	switch {
	case separator == "\t" && (strings.Contains(line.text, "\t") || strings.Contains(line.text, "  ")):
		cells = splitAtGaps(line)
	case strings.ContainsAny(line.text, separator):
		cells = splitAt(line, separator)
	}
	for i, cell := range cells {
		prose := len(strings.Fields(cell.text)) > 5 || hasFiniteVerb(cell.text) && !isHeadline(cell.text) && !isClockTime(cell.text) ||
			endsSentence(cell.text) && !endsInAbbreviation(cell.text) && cell.text != "?"
		if prose && (separator != "|│" || !strings.Contains(cell.text, ",")) || separator == "," && (dangles(line.text) || headingColon(cell.text) > 0 || strings.HasPrefix(cell.text, "and ")) {
			return nil
		}
		cells[i] = unquoted(cell.trimAny(": "))
	}
	return cells
}

// tableLists reads a table by column or by row, whichever gives lists of like options under likely headings.
func tableLists(rows [][]excerpt) []listDraft {
	if drafts := listsInCells(rows); drafts != nil {
		return drafts
	}
	columns := make([][]excerpt, len(rows[0]))
	for _, row := range rows {
		if len(row) != len(columns) {
			return unevenLists(rows)
		}
		for i, cell := range row {
			columns[i] = append(columns[i], cell)
		}
	}
	downMix, downHeads := judgeLists(columns)
	acrossMix, acrossHeads := judgeLists(rows)
	lists, heads := columns, downHeads
	if len(rows) < 3 || len(columns) > 2 && acrossHeads-2*acrossMix > downHeads-2*downMix {
		lists, heads = rows, acrossHeads
	}
	if heads < 0.4 && len(columns) > 2 && !slices.ContainsFunc(rows, func(row []excerpt) bool { return oddCells(row) > 0 }) && downHeads < 0.4 {
		return draftsOf(rows, false)
	}
	return draftsOf(lists, true)
}

// unevenLists keeps the rows of a table that has a list too short or too long, so that it can be reported.
func unevenLists(rows [][]excerpt) []listDraft {
	if _, heads := judgeLists(rows); heads < 0.6 {
		return nil
	}
	return draftsOf(rows, true)
}

// listsInCells reads "| Pets | cat, dog, fish |", under a header row or none.
func listsInCells(rows [][]excerpt) []listDraft {
	var drafts []listDraft
	for i, row := range rows {
		options, plain := splitOptions(row[len(row)-1])
		if len(row) == 2 && plain && strings.ContainsAny(row[1].text, ",;") && areOptions(options, row[0].text) {
			drafts = append(drafts, listDraft{heading: row[0], options: options})
		} else if i > 0 {
			return nil
		}
	}
	return drafts
}

func draftsOf(lists [][]excerpt, headed bool) []listDraft {
	var drafts []listDraft
	for i, cells := range lists {
		draft := listDraft{options: cells}
		if headed {
			draft = listDraft{heading: cells[0], options: cells[1:]}
			if i == 0 && len(cells) > 1 && strings.HasPrefix(strings.ToLower(cells[0].text), "categor") && strings.HasPrefix(strings.ToLower(cells[1].text), "option") {
				continue
			}
		}
		if !areOptions(draft.options, "options") || headed && cellShape(draft.heading.text) == 0 && len(typedWords(draft.heading.text)) < 2 {
			return nil
		}
		drafts = append(drafts, draft)
	}
	return drafts
}

// judgeLists returns the share of options unlike the rest of their list, and the share of likely headings.
func judgeLists(lists [][]excerpt) (mixed, headed float64) {
	for _, cells := range lists {
		mixed += float64(oddCells(cells[1:])) / float64(max(len(cells)-1, 1))
		if looksLikeCategory(cells[0].text) {
			headed++
		}
	}
	return mixed / float64(len(lists)), headed / float64(len(lists))
}

func oddCells(cells []excerpt) int {
	var shapes [3]int
	for _, cell := range cells {
		shapes[cellShape(cell.text)]++
	}
	return len(cells) - slices.Max(shapes[:])
}

// isGridOrCalendar knows the tables that list nothing new: a calendar, a grid of marks, or options listed already.
func isGridOrCalendar(rows [][]excerpt, listed map[string]int) bool {
	cells, days, marks, known := 0, 0, 0, 0
	for i, row := range rows {
		for _, cell := range row {
			cells++
			words := lowerWords(cell.text)
			switch {
			case len(words) == 0 && cell.text != "?", len(words) == 1 && (words[0] == "x" || words[0] == "o"):
				marks++
			case len(words) == 0:
			case i == 0 && (dayNames.Has(words[0]) || wordlist.List("su mo tu we th fr sa").Has(words[0])):
				days++
			case listed[words[0]] > 0:
				known++
			}
		}
	}
	return days >= 5 && days == len(rows[0]) && allDigits(rows[1][len(rows[1])-1].text) || marks*4 > cells || known*3 > cells*2
}
