package report

import (
	"encoding/json"
	"io"
	"sync"

	"github.com/nlsolve/nlsolve/internal/jsonwrite"
)

// Write writes an object as one line of JSON.
func Write(out io.Writer, object any) error {
	w := new(jsonwrite.Writer)
	if r, ok := object.(*Report); ok {
		writeFields(w.Begin(), r)
		w.End()
	} else {
		w.Value(object)
	}
	if w.Err != nil {
		return w.Err
	}
	_, err := out.Write(append(Inert(w.Bytes), '\n'))
	return err
}

var spareWriters = sync.Pool{New: func() any { return new(jsonwrite.Writer) }}

// batchLine is a report with an id, in memory that release gives back.
type batchLine struct{ *jsonwrite.Writer }

func newBatchLine(id json.RawMessage, r *Report) batchLine {
	w := spareWriters.Get().(*jsonwrite.Writer)
	w.Bytes, w.Err = w.Bytes[:0], nil
	w.Begin().Key("id").Value(id)
	writeFields(w, r)
	w.End()
	if w.Bytes = append(Inert(w.Bytes), '\n'); w.Err != nil {
		w.Bytes = nil
	}
	return batchLine{w}
}

func (l batchLine) release() { spareWriters.Put(l.Writer) }

// writeFields writes what encoding/json would make of a Report's tags. A test holds the two together.
func writeFields(w *jsonwrite.Writer, r *Report) {
	w.Key("version").Int(r.Version)
	w.Key("status").String(string(r.Status))
	w.Key("message").String(r.Message)
	jsonwrite.List(w.Key("columns"), r.Columns, (*jsonwrite.Writer).String)
	writeRows(w.Key("rows"), r.Rows)
	jsonwrite.Some(w, "provisional", r.Provisional, writeRare)
	jsonwrite.Some(w, "variables", r.Variables, writeRare)
	w.Text("title", r.Title)
	w.Text("family", r.Family)
	jsonwrite.List(w.Key("categories"), r.Categories, writeCategory)
	jsonwrite.List(w.Key("clues"), r.Clues, writeClue)
	jsonwrite.List(w.Key("assumptions"), r.Assumptions, (*jsonwrite.Writer).String)
	jsonwrite.Some(w, "doubts", r.Doubts, writeRare)
	jsonwrite.Some(w, "passed_over", r.PassedOver, func(w *jsonwrite.Writer, p Passage) { beginPassage(w, p).End() })
	jsonwrite.Some(w, "problems", r.Problems, writeRare)
	jsonwrite.List(w.Key("questions"), r.Questions, writeRare)
	jsonwrite.Some(w, "conflict", r.Conflict, (*jsonwrite.Writer).String)
	if r.Solutions != nil {
		jsonwrite.List(w.Key("solutions"), r.Solutions, writeRows)
	}
	w.Flag("truncated", r.Truncated)
}

func writeRare[T any](w *jsonwrite.Writer, value T) { w.Value(value) }

func writeRows(w *jsonwrite.Writer, rows []Row) {
	jsonwrite.List(w, rows, func(w *jsonwrite.Writer, row Row) { jsonwrite.List(w, row, (*jsonwrite.Writer).StringOrNull) })
}

func writeCategory(w *jsonwrite.Writer, c Category) {
	w.Begin().Key("name").String(c.Name)
	w.Key("kind").String(string(c.Kind))
	jsonwrite.List(w.Key("options"), c.Options, (*jsonwrite.Writer).StringOrNull)
	jsonwrite.Some(w, "values", c.Values, (*jsonwrite.Writer).Float)
	w.Text("unit", c.Unit)
	w.Flag("ordered", c.Ordered)
	w.Flag("cyclic", c.Cyclic)
	w.Flag("position", c.Position)
	w.Flag("hidden", c.Hidden)
	w.Flag("guessed", c.Guessed)
	w.End()
}

func writeClue(w *jsonwrite.Writer, c Clue) {
	w.Begin().Key("label").String(c.Label)
	w.Key("text").String(c.Text)
	w.Key("read").Bool(c.Read)
	w.Text("reading", c.Reading)
	jsonwrite.List(w.Key("facts"), c.Facts, writeFact)
	if len(c.Formula) > 0 {
		w.Key("formula").Raw(c.Formula)
	}
	if c.Problem != nil {
		w.Key("problem").Value(c.Problem)
	}
	writeSpan(w, c.Span)
	jsonwrite.Some(w, "mentions", c.Mentions, writeMention)
	jsonwrite.Some(w, "constructions", c.Constructions, (*jsonwrite.Writer).String)
	w.End()
}

func writeFact(w *jsonwrite.Writer, f Fact) {
	w.Begin().Key("entity").String(f.Entity)
	w.Key("attribute").String(f.Attribute)
	w.Key("value").Bool(f.Value)
	w.End()
}

func writeMention(w *jsonwrite.Writer, m Mention) {
	beginPassage(w, m.Passage).Key("category").Int(m.Category)
	w.Key("option").String(m.Option)
	w.End()
}

func beginPassage(w *jsonwrite.Writer, p Passage) *jsonwrite.Writer {
	w.Begin().Key("text").String(p.Text)
	writeSpan(w, p.Span)
	return w
}

func writeSpan(w *jsonwrite.Writer, s Span) {
	w.Key("span").Begin().Key("start").Int(s.Start)
	w.Key("end").Int(s.End)
	w.End()
}
