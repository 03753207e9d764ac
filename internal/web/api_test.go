package web

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/generate"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

const kites = `Kite Day

Three friends flew kites.

Names: Ida, Jon, Kit
Kites: box, delta, sled
Towns: Ayr, Bude, Cley

1. Ida flew the box.
2. Jon didn't fly the sled.
3. The delta was from Ayr.
4. Kit was from Bude.
`

type object = map[string]any

func start(t *testing.T, options Options) *httptest.Server {
	server := httptest.NewServer(Handler(options))
	t.Cleanup(server.Close)
	return server
}

// send posts a body: a string as it is, and anything else as JSON.
func send(t *testing.T, handler http.Handler, name string, body any) *httptest.ResponseRecorder {
	t.Helper()
	data, err := json.Marshal(body)
	require.NoError(t, err)
	if text, ok := body.(string); ok {
		data = []byte(text)
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "http://localhost/api/"+name, bytes.NewReader(data)))
	return w
}

func ask[Reply any](t *testing.T, name string, body any) (reply Reply) {
	t.Helper()
	w := send(t, Handler(Options{}), name, body)
	require.Equal(t, http.StatusOK, w.Code, w.Body.String())
	require.NoError(t, json.Unmarshal(w.Body.Bytes(), &reply))
	return reply
}

func fact(entity, attribute string, value bool) report.Fact {
	return report.Fact{Entity: entity, Attribute: attribute, Value: value}
}

func TestCallsReturnTheCommandsObjects(t *testing.T) {
	must := func(result any, err error) any {
		require.NoError(t, err)
		return result
	}
	ctx := t.Context()
	p := must(report.Load(ctx, []byte(kites))).(*model.Puzzle)
	for name, want := range map[string]any{
		"solve":   must(report.Solve(ctx, p, report.Options{})),
		"parse":   report.Parse(p),
		"explain": must(report.Explain(ctx, p)),
		"hint":    must(report.Hint(ctx, p, nil, report.HintMark)),
		"check":   must(report.Check(ctx, p)),
	} {
		got := ask[object](t, name, object{"text": kites})
		delete(got, "board")
		assert.JSONEq(t, string(must(json.Marshal(want)).([]byte)), string(must(json.Marshal(got)).([]byte)), name)
	}
}

func TestBoard(t *testing.T) {
	b := ask[struct{ Board board }](t, "explain", object{"text": kites}).Board
	assert.Equal(t, []string{"Three friends flew kites."}, b.Story)
	assert.Equal(t, []string{"box", "delta", "sled"}, b.Names[1])
	assert.Equal(t, [][]int{{1, 2}, {0, 2}}, [][]int{b.Columns, b.Rows})
	assert.Len(t, b.Answer, 9)
	assert.Contains(t, b.Answer, fact("Cley", "box", true))

	empty := ask[object](t, "explain", object{"text": ""})
	assert.Equal(t, "unread", empty["status"])
	assert.Equal(t, []any{}, empty["board"].(object)["columns"])
}

func TestMarks(t *testing.T) {
	chained := []report.Fact{
		fact("Ida", "box", true), fact("delta", "Jon", true), fact("Kit", "sled", true),
		fact("box", "Cley", true), fact("Ayr", "delta", true), fact("Kit", "Bude", true),
	}
	open := strings.Replace(kites, "4. Kit was from Bude.\n", "", 1)
	for name, c := range map[string]struct {
		text     string
		marks    []report.Fact
		status   report.Status
		wrong    int
		complete bool
	}{
		"none":                  {kites, nil, report.Solved, 0, false},
		"all but one":           {kites, chained[:5], report.Solved, 0, false},
		"a chain of Os":         {kites, chained, report.Solved, 0, true},
		"two wrong":             {kites, []report.Fact{fact("box", "Ida", false), chained[1], fact("Cley", "sled", true)}, report.Solved, 2, false},
		"from two solutions":    {open, []report.Fact{fact("Ida", "Bude", true), fact("sled", "Bude", true)}, report.Ambiguous, 1, false},
		"no solution to go by":  {kites + "5. Ida flew the sled.\n", chained, report.Contradictory, 0, false},
		"not judged, if unread": {kites + "5. Ida sat catty-corner to Jon.\n", chained, report.Unread, 0, false},
	} {
		got := ask[checkedMarks](t, "marks", object{"text": c.text, "marks": c.marks})
		assert.Equal(t, c.status, got.Status, name)
		assert.Len(t, got.Wrong, c.wrong, name)
		assert.Equal(t, c.complete, got.Complete, name)
	}
}

func TestConvertNamesItsFile(t *testing.T) {
	w := send(t, Handler(Options{}), "convert", object{"text": strings.Replace(kites, "Kite Day", `Kite/"Day"`, 1), "to": "csv", "solved": true})
	assert.Equal(t, `attachment; filename="kite-day-solved.csv"`, w.Header().Get("Content-Disposition"))
	assert.Contains(t, w.Body.String(), "Ida,box,Cley")
}

func TestAllThatTheMenuOffersIsSolved(t *testing.T) {
	server := start(t, Options{})
	response, err := server.Client().Get(server.URL + "/api/menu")
	require.NoError(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	var o offers
	require.NoError(t, json.Unmarshal(data, &o))
	require.Len(t, o.Examples, len(examples))
	require.Len(t, o.Families, len(generate.Families))

	texts := map[string]string{}
	for _, e := range o.Examples {
		texts[e.Title] = e.Text
	}
	for _, f := range o.Families {
		texts[f.Name] = ask[generate.Puzzle](t, "generate", object{"family": f.Name, "seed": 2}).Text
	}
	for name, text := range texts {
		explained := ask[struct {
			Status report.Status
			Steps  []report.Step
		}](t, "explain", object{"text": text})
		assert.Equal(t, report.Solved, explained.Status, name)
		var marks []report.Fact
		for _, step := range explained.Steps {
			marks = append(marks, step.Marks...)
		}
		assert.True(t, ask[checkedMarks](t, "marks", object{"text": text, "marks": marks}).Complete, "the steps should finish %s", name)
	}
}

func TestBadRequests(t *testing.T) {
	for _, c := range []struct {
		call    string
		body    any
		status  int
		message string
	}{
		{"solve", "Names: Ida", 400, "must be a JSON object"},
		{"solve", "[]", 400, "is a JSON array"},
		{"solve", object{}, 400, `no "text"`},
		{"parse", object{"text": 4}, 400, `"text" cannot be a JSON number`},
		{"solve", object{"text": kites, "limit": 1e6}, 400, "from 1 to 1000"},
		{"hint", object{"text": kites, "strength": 4}, 400, "1, 2 or 3"},
		{"hint", object{"text": kites, "marks": []report.Fact{fact("Ida", "Jon", true)}}, 400, `mark 1: the grid has no cell for "Ida" and "Jon"`},
		{"convert", object{"text": kites, "to": "pdf"}, 400, "choose from json"},
		{"convert", object{"text": kites + "5. Ida flew the sled.", "to": "svg", "solved": true}, 422, "contradictory"},
		{"generate", object{"family": "sudoku"}, 422, "sudoku"},
		{"explain", object{"text": `{"version": 99}`}, 422, "version"},
		{"solve", object{"text": strings.Repeat("a", model.MaxTextBytes+1)}, 413, "bytes of text"},
		{"solve", strings.Repeat(" ", maxBodyBytes+1), 413, "bytes in a request"},
		{"guess", object{}, 404, "choose from check"},
		{"menu", object{}, 405, "takes GET"},
	} {
		w := send(t, Handler(Options{}), c.call, c.body)
		var refusal struct{ Error string }
		require.NoError(t, json.Unmarshal(w.Body.Bytes(), &refusal))
		assert.Equal(t, c.status, w.Code, c.message)
		assert.Contains(t, refusal.Error, c.message)
	}
}
