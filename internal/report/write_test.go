package report

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fill sets every field, however deep, so that one that writeFields forgets is missed.
func fill(v reflect.Value, text string, number float64) {
	switch v.Kind() {
	case reflect.Pointer:
		if text != "" {
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem(), text, number)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, text, number)
		}
	case reflect.Slice:
		if v.Type() == reflect.TypeFor[json.RawMessage]() {
			v.SetBytes([]byte(`{"op":"and"}`))
			return
		}
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), text, number)
		fill(v.Index(1), text+text, -number)
	case reflect.String:
		v.SetString(text)
	case reflect.Bool:
		v.SetBool(number > 0)
	case reflect.Int:
		v.SetInt(int64(number))
	default:
		v.SetFloat(number)
	}
}

func TestAReportIsWrittenAsItsTagsSay(t *testing.T) {
	reports := []*Report{{
		Columns: []string{}, Rows: []Row{}, Questions: []Question{},
		Reading: Reading{Categories: []Category{{Options: []*string{}}}, Clues: []Clue{{Facts: []Fact{}}}, Assumptions: []string{}},
	}}
	for text, number := range map[string]float64{"": 0, "plain <b>[{:": 3, `"a\b"`: 2.5, "\t\x1b\x7f": 1e-9, "Zoë\u2028\xff": 1e15} {
		reports = append(reports, new(Report))
		fill(reflect.ValueOf(reports[len(reports)-1]).Elem(), text, number)
	}
	for _, r := range reports {
		var own, byTags bytes.Buffer
		require.NoError(t, Write(&own, r))
		require.NoError(t, Write(&byTags, *r))
		assert.Equal(t, byTags.String(), own.String())
	}
}
