// Package plan finds places that lie in more than one row: the floors of a
// building, the two sides of a street, a grid of lockers. The text may draw
// them or tell of them.
package plan

import (
	"math"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/nlp"
)

// Place is one place of a plan.
type Place struct {
	Label string
	// Row counts from 0 at the top. Across grows to the right, by about 1 a place.
	Row    int
	Across float64
}

// Plan is a set of places in rows.
type Plan struct {
	Places []Place
	// Names has, for each row, the word that the text calls it by: "upper", "front", "2nd". It may be empty.
	Names []string
}

// Find looks for a plan of size places in a document's drawings, and then in the sentences of its story.
func Find(doc *nlp.Document, size int) *Plan {
	if size < 4 {
		return nil
	}
	if p := drawn(doc.Text, size); p != nil {
		return p
	}
	for _, read := range []func([]nlp.Passage, int) *Plan{listedRows, oddsAndEvens, countedRows} {
		if p := read(doc.Story, size); p != nil {
			return p
		}
	}
	return nil
}

// AreRows reports whether lists are only the rows of a plan: "top: 1, 2, 3" and "bottom: 4, 5, 6".
func AreRows(lists []nlp.List) bool {
	return len(lists) > 1 && !slices.ContainsFunc(lists, func(list nlp.List) bool {
		name, _, _ := strings.Cut(strings.ToLower(list.Name), " ")
		return heights[name] == 0 || slices.ContainsFunc(list.Options, func(option nlp.Passage) bool { return !isLabel(option.Text) })
	})
}

// Rows is the number of rows.
func (p *Plan) Rows() int { return len(p.Names) }

// Column is a place's position in its row, from 1 at the left, and the length of that row.
func (p *Plan) Column(place Place) (column, length int) {
	column = 1
	for _, other := range p.Places {
		if other.Row == place.Row {
			if length++; other.Across < place.Across {
				column++
			}
		}
	}
	return column, length
}

// Aligned reports whether two places are in one column.
func Aligned(a, b Place) bool { return math.Abs(a.Across-b.Across) < 0.25 }

// IsGrid reports whether every place is aligned with one in each row, as it is not in a pyramid.
func (p *Plan) IsGrid() bool {
	return !slices.ContainsFunc(p.Places, func(a Place) bool {
		n := 0
		for _, b := range p.Places {
			if Aligned(a, b) {
				n++
			}
		}
		return n != p.Rows()
	})
}

// ofRows makes a plan of rows that are equally long, the top one first. It returns nil if a label stands twice.
func ofRows(rows [][]string, names []string) *Plan {
	p := &Plan{Names: names}
	for r, row := range rows {
		for c, label := range row {
			if len(row) != len(rows[0]) || slices.ContainsFunc(p.Places, func(other Place) bool { return other.Label == label }) {
				return nil
			}
			p.Places = append(p.Places, Place{label, r, float64(c)})
		}
	}
	return p
}

// isLabel knows the ways to label a place: "7", "B", "U1" or "2A".
func isLabel(text string) bool {
	letters, digits := 0, 0
	for _, r := range text {
		switch {
		case r >= '0' && r <= '9':
			digits++
		case r >= 'A' && r <= 'Z':
			letters++
		default:
			return false
		}
	}
	return letters <= 1 && digits <= 3 && text != ""
}
