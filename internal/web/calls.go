package web

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/nlsolve/nlsolve/internal/export"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

func calls() map[string]call {
	return map[string]call{
		"solve":    post(solve),
		"parse":    onPuzzle(parse),
		"explain":  onPuzzle(explain),
		"hint":     onPuzzle(hint),
		"marks":    onPuzzle(checkMarks),
		"check":    onPuzzle(check),
		"convert":  onPuzzle(convert),
		"generate": post(newPuzzle),
		"menu":     {http.MethodGet, menu},
	}
}

// request is the body of every call about a puzzle. Each call uses the fields that it needs.
type request struct {
	Text     *string       `json:"text"`
	All      bool          `json:"all"`
	Limit    int           `json:"limit"`
	Marks    []report.Fact `json:"marks"`
	Strength int           `json:"strength"`
	To       string        `json:"to"`
	Solved   bool          `json:"solved"`
}

func (r request) data() ([]byte, error) {
	if r.Text == nil {
		return nil, badf(`the request has no "text"`)
	}
	return []byte(*r.Text), nil
}

// onPuzzle makes a call that starts by reading the request's text.
func onPuzzle(run func(context.Context, *model.Puzzle, request) (any, error)) call {
	return post(func(ctx context.Context, r request) (any, error) {
		data, err := r.data()
		if err != nil {
			return nil, err
		}
		p, err := report.Load(ctx, data)
		if err != nil {
			return nil, err
		}
		return run(ctx, p, r)
	})
}

func solve(ctx context.Context, r request) (any, error) {
	data, err := r.data()
	if err != nil {
		return nil, err
	}
	if r.Limit < 0 || r.Limit > report.DefaultLimit {
		return nil, badf(`"limit" must be from 1 to %d`, report.DefaultLimit)
	}
	_, answer, err := report.Answer(ctx, data, report.Options{All: r.All, Limit: r.Limit})
	return answer, err
}

func parse(_ context.Context, p *model.Puzzle, _ request) (any, error) { return report.Parse(p), nil }

func check(ctx context.Context, p *model.Puzzle, _ request) (any, error) { return report.Check(ctx, p) }

func explain(ctx context.Context, p *model.Puzzle, _ request) (any, error) {
	explained, err := report.Explain(ctx, p)
	if err != nil {
		return nil, err
	}
	return struct {
		*report.Explained
		Board board `json:"board"`
	}{explained, newBoard(p, explained.Source.Certain)}, nil
}

func hint(ctx context.Context, p *model.Puzzle, r request) (any, error) {
	if r.Strength < 0 || r.Strength > report.HintMark {
		return nil, badf(`"strength" must be 1, 2 or 3`)
	}
	marks, err := resolve(p, r.Marks)
	if err != nil {
		return nil, err
	}
	return report.Hint(ctx, p, marks, cmp.Or(r.Strength, report.HintMark))
}

func convert(ctx context.Context, p *model.Puzzle, r request) (any, error) {
	format, err := export.Find(r.To)
	if err != nil {
		return nil, badRequest{err}
	}
	f := &file{name: fileName(p.Title), mediaType: format.MediaType}
	if r.Solved {
		f.name += "-solved"
		f.data, _, err = format.WriteSolved(ctx, p)
	} else {
		f.data, err = format.Write(p)
	}
	f.name += format.Extension
	return f, err
}

// fileName keeps only the ASCII letters and digits of a title, which are safe in a header and on any disk.
func fileName(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := strings.Join(words, "-")
	return cmp.Or(name[:min(len(name), 60)], "puzzle")
}
