package export

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func writeCSV(p *model.Puzzle, result *solver.Result) ([]byte, error) {
	var rows [][]string
	if result == nil {
		rows = factRows(p)
	} else {
		rows = append([][]string{answerColumns(p)}, answerRows(p, result.Certain)...)
	}
	var out bytes.Buffer
	rows = mapped(rows, func(row []string) []string { return mapped(row, inertCell) })
	if err := csv.NewWriter(&out).WriteAll(rows); err != nil {
		return nil, err
	}
	// Without the mark, Excel takes UTF-8 for its own code page.
	if utf8.RuneCount(out.Bytes()) < out.Len() {
		return append([]byte("\ufeff"), out.Bytes()...), nil
	}
	return out.Bytes(), nil
}

// factRows has a row for each part of each clue. A part that is not a plain fact has only its reading.
func factRows(p *model.Puzzle) [][]string {
	rows := [][]string{{"clue", "entity", "attribute", "value", "reading"}}
	for _, problem := range p.Problems {
		rows = append(rows, []string{"", "", "", "", "Unread: " + problem.Text})
	}
	for _, clue := range p.Clues {
		if clue.Problem != nil {
			rows = append(rows, []string{clue.Label, "", "", "", "Unread: " + clue.Text})
		}
		for _, part := range clue.Formula.Conjuncts() {
			row := []string{clue.Label, "", "", "", p.Say(part)}
			if fact := part.Fact; part.Op == model.OpFact {
				row[1], row[2], row[3] = p.Name(fact.Entity), p.Name(fact.Attribute), strconv.FormatBool(fact.Value)
				if fact.Entity == model.Whole {
					row[1], row[2] = p.Categories[fact.Attribute.Category].Name, p.Option(fact.Attribute).Label
				}
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// inertCell puts an apostrophe before whatever a spreadsheet would run as a
// formula. Where semicolons divide the cells, one may also start after a semicolon.
func inertCell(text string) string {
	parts := strings.Split(oneLine(text), ";")
	for i, part := range parts {
		start := strings.TrimLeft(norm.NFKC.String(part), ` "`)
		_, err := strconv.ParseFloat(start, 64)
		number := err == nil && strings.Trim(start, "-.0123456789") == ""
		if start != "" && strings.ContainsAny(start[:1], "=+-@") && !number {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
