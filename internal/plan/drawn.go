package plan

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// captions may stand in a drawing beside its labels.
const captions = wordlist.List(`left right top bottom upper lower middle front back rear north south east west row floor shelf side
	corridor hall aisle street road stage window door`)

// drawn reads a run of lines that hold only strokes, captions and each of size labels once.
func drawn(text string, size int) *Plan {
	p := &Plan{}
	for line := range strings.Lines(text + "\nend of the drawing\n") {
		places, name, ok := drawnRow(line)
		switch {
		case !ok && len(p.Places) == size && p.Rows() > 1 && p.Rows() < size && p.spaceOut():
			return p
		case !ok && p.Places != nil:
			p = &Plan{}
		case len(places) > 0 && len(p.Places) <= size:
			for _, place := range places {
				place.Row = p.Rows()
				p.Places = append(p.Places, place)
			}
			p.Names = append(p.Names, name)
		}
	}
	return nil
}

// drawnRow finds the labels on a line that has its line break, and the caption that names their row. ok is false for a line of prose.
func drawnRow(line string) (places []Place, name string, ok bool) {
	if strings.Contains(line, ",") {
		return nil, "", false
	}
	word := make([]rune, 0, 32)
	column := 0
	for _, r := range line {
		if column++; r == '\t' {
			column += 7 - (column-1)%8
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			word = append(word, r)
			continue
		}
		switch text := string(word); {
		case text == "":
		case isLabel(text):
			places = append(places, Place{Label: text, Across: float64(column) - float64(len(word))/2})
		case !captions.Has(strings.ToLower(text)):
			return nil, "", false
		case heights[strings.ToLower(text)] != 0:
			name = strings.ToLower(text)
		}
		word = word[:0]
	}
	return places, name, true
}

// spaceOut measures Across in places and not in characters. It fails if a label stands twice.
func (p *Plan) spaceOut() bool {
	width := math.Inf(1)
	for i, place := range p.Places {
		if slices.ContainsFunc(p.Places[:i], func(other Place) bool { return other.Label == place.Label }) {
			return false
		}
		if i > 0 && p.Places[i-1].Row == place.Row {
			width = min(width, place.Across-p.Places[i-1].Across)
		}
	}
	for i := range p.Places {
		p.Places[i].Across /= width
	}
	if _, length := p.Column(p.Places[0]); !slices.ContainsFunc(p.Places, func(place Place) bool {
		_, own := p.Column(place)
		return own != length
	}) {
		// Rows of one length are a grid, however carelessly they were typed.
		for i := range p.Places {
			p.Places[i].Across = float64(i % length)
		}
	}
	return true
}
