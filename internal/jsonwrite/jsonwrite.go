// Package jsonwrite writes JSON piece by piece, to the same bytes as encoding/json with no escaping of HTML.
// It is for the few objects that every answer has many of, where reflection took a tenth of the time.
package jsonwrite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"strconv"
)

// Writer gathers JSON, and puts in the commas. The zero value is ready.
type Writer struct {
	Bytes []byte
	// Err is the first failure of Value.
	Err error
}

func (w *Writer) separate() {
	if n := len(w.Bytes); n > 0 && w.Bytes[n-1] != ':' && w.Bytes[n-1] != '{' && w.Bytes[n-1] != '[' {
		w.Bytes = append(w.Bytes, ',')
	}
}

// Begin starts an object, and End finishes it.
func (w *Writer) Begin() *Writer {
	w.separate()
	w.Bytes = append(w.Bytes, '{')
	return w
}

// End finishes the object that Begin started.
func (w *Writer) End() { w.Bytes = append(w.Bytes, '}') }

// Key starts a field, whose name must need no escapes. A value must follow.
func (w *Writer) Key(name string) *Writer {
	w.separate()
	w.Bytes = append(append(append(w.Bytes, '"'), name...), '"', ':')
	return w
}

// Raw writes a value that is compact JSON already.
func (w *Writer) Raw(value []byte) {
	w.separate()
	w.Bytes = append(w.Bytes, value...)
}

// Value leaves any value to encoding/json.
func (w *Writer) Value(value any) {
	w.separate()
	out := bytes.NewBuffer(w.Bytes)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	w.Err = cmp.Or(w.Err, encoder.Encode(value))
	w.Bytes = bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

// plain marks the bytes that stand for themselves in a string.
var plain = func() (plain [256]bool) {
	for c := ' '; c <= '~'; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()

// String writes a string.
func (w *Writer) String(s string) {
	for i := range len(s) {
		if !plain[s[i]] {
			w.Value(s)
			return
		}
	}
	w.separate()
	w.Bytes = append(append(append(w.Bytes, '"'), s...), '"')
}

// StringOrNull writes a string, or null for nil.
func (w *Writer) StringOrNull(s *string) {
	if s == nil {
		w.Raw([]byte("null"))
	} else {
		w.String(*s)
	}
}

// Int writes a whole number.
func (w *Writer) Int(n int) {
	w.separate()
	w.Bytes = strconv.AppendInt(w.Bytes, int64(n), 10)
}

// Float writes any number.
func (w *Writer) Float(x float64) {
	if x < 1e9 && x == math.Trunc(x) && !math.Signbit(x) {
		w.Int(int(x))
	} else {
		w.Value(x)
	}
}

// Bool writes true or false.
func (w *Writer) Bool(b bool) {
	w.separate()
	w.Bytes = strconv.AppendBool(w.Bytes, b)
}

// Text writes a field unless it is empty.
func (w *Writer) Text(name, value string) {
	if value != "" {
		w.Key(name).String(value)
	}
}

// Flag writes a field unless it is false.
func (w *Writer) Flag(name string, value bool) {
	if value {
		w.Key(name).Bool(true)
	}
}

// List writes a list, which is [] for nil.
func List[T any](w *Writer, items []T, write func(*Writer, T)) {
	w.separate()
	w.Bytes = append(w.Bytes, '[')
	for i := range items {
		write(w, items[i])
	}
	w.Bytes = append(w.Bytes, ']')
}

// Some writes a field with a list, unless that is empty.
func Some[T any](w *Writer, name string, items []T, write func(*Writer, T)) {
	if len(items) > 0 {
		List(w.Key(name), items, write)
	}
}
