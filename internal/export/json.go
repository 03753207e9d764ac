package export

import (
	"bytes"
	"encoding/json"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// jsonWidth is the longest list or object that stays on one line.
const jsonWidth = 100

func writeJSON(p *model.Puzzle, _ *solver.Result) ([]byte, error) {
	compact, err := p.MarshalJSON()
	if err != nil {
		return nil, err
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, compact, "", "  "); err != nil {
		return nil, err
	}
	return report.Inert(foldJSON(indented.Bytes())), nil
}

// foldJSON puts each short list or object of indented JSON back on one line, so that a fact takes one and not five.
func foldJSON(indented []byte) []byte {
	var out [][]byte
	var open []int
	for line := range bytes.SplitSeq(indented, []byte("\n")) {
		out = append(out, line)
		switch text := bytes.TrimSpace(line); {
		case text[0] == '}' || text[0] == ']':
			start := open[len(open)-1]
			open = open[:len(open)-1]
			if folded, ok := foldLines(out[start:]); ok {
				out = append(out[:start], folded)
			}
		case text[len(text)-1] == '{' || text[len(text)-1] == '[':
			open = append(open, len(out)-1)
		}
	}
	return append(bytes.Join(out, []byte("\n")), '\n')
}

func foldLines(block [][]byte) ([]byte, bool) {
	folded := bytes.Clone(block[0])
	indent := len(folded) - len(bytes.TrimSpace(folded))
	for _, line := range block[1:] {
		if folded[len(folded)-1] == ',' {
			folded = append(folded, ' ')
		}
		if folded = append(folded, bytes.TrimSpace(line)...); len(folded)-indent > jsonWidth {
			return nil, false
		}
	}
	return folded, true
}
