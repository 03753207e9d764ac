package jsonwrite

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func encoded(t *testing.T, value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	require.NoError(t, encoder.Encode(value))
	return strings.TrimSuffix(out.String(), "\n")
}

func TestValuesAreWrittenAsEncodingJSONWritesThem(t *testing.T) {
	texts := []string{"", "Ann's <b>&", "ends in [", "ends in :", `"a" \ b`, "tab\t\x1b[31m\x7f", "Zoë 猫 \u2028", "\xff"}
	numbers := []float64{0, math.Copysign(0, -1), 7, -7, 2.5, 1e-9, 999999999, 1e9, 1e21}
	var w Writer
	List(w.Begin().Key("a"), texts, (*Writer).String)
	List(w.Key("b"), numbers, (*Writer).Float)
	List(w.Key("c"), []*string{nil, &texts[1]}, (*Writer).StringOrNull)
	List(w.Key("d"), []bool{true, false}, (*Writer).Bool)
	w.End()
	require.NoError(t, w.Err)
	assert.Equal(t, encoded(t, map[string]any{"a": texts, "b": numbers, "c": []any{nil, texts[1]}, "d": []bool{true, false}}), string(w.Bytes))
}

func TestEmptyFieldsAreLeftOut(t *testing.T) {
	var w Writer
	w.Begin().Text("none", "")
	w.Text("text", "a")
	w.Flag("off", false)
	w.Flag("on", true)
	Some(&w, "nothing", nil, (*Writer).Int)
	Some(&w, "some", []int{1, -2}, (*Writer).Int)
	List(w.Key("always"), nil, (*Writer).Int)
	w.End()
	assert.Equal(t, `{"text":"a","on":true,"some":[1,-2],"always":[]}`, string(w.Bytes))
}

func TestAFailureIsKept(t *testing.T) {
	var w Writer
	List(&w, []float64{math.NaN(), 0.5}, (*Writer).Float)
	assert.ErrorContains(t, w.Err, "NaN")
}
