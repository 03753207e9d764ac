package corpus

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/report"
)

func TestBuiltInCorpusIsAllRight(t *testing.T) {
	run, err := Measure(t.Context(), Options{})
	require.NoError(t, err)
	assert.Empty(t, run.Malformed)
	assert.GreaterOrEqual(t, run.Clues.Cases, 1000)
	assert.GreaterOrEqual(t, run.Refusals.Cases, 150)
	assert.GreaterOrEqual(t, run.Puzzles.Cases, 60)
	assert.Empty(t, run.Unused, "rules of the grammar that no clue uses")
	for _, c := range run.Cases {
		if c.Outcome != Right {
			t.Errorf("%s:%d: %s: %s\n%s", c.File, c.Line, c.Outcome, c.ID, strings.Join(c.Details, "\n"))
		}
	}
}

func TestMeasureStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Measure(ctx, Options{Progress: func(int) { cancel() }})
	assert.ErrorIs(t, err, context.Canceled)
}

func runFile(ctx context.Context, name, text string) (done []trial) {
	file := source{name, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
	for t := range trials([]source{file}) {
		done = append(done, t.run(ctx, report.Budget(time.Minute)))
	}
	return done
}

const scenery = "== Pets\r\npeople: Ann, Bob, Cy\r\npets: cat, dog, fish\r\nages: 20, 30, 40\r\n--\r\n"

func TestCluesAreJudgedByMeaning(t *testing.T) {
	for line, wanted := range map[string]Outcome{
		"Ann is older than Bob. => not v[Ann] <= v[Bob]":     Right,
		"Ann is older than Bob. => Ann == Bob + 1":           Wrong,
		"Ann is 10 years older than Bob. => Ann > Bob":       Wrong,
		"Ann is older than Bob. => refuse":                   Wrong,
		"Ann is older than Bob.":                             Right,
		"Ann sat catty-corner to Bob. => refuse":             Right,
		"Ann sat catty-corner to Bob. => abs(Ann - Bob) > 1": Unread,
	} {
		done := runFile(t.Context(), "scene.txt", scenery+line)
		require.Len(t, done, 1)
		assert.Equal(t, wanted, done[0].Outcome, line)
	}
}

func TestPuzzlesAreJudgedByTheirKeys(t *testing.T) {
	const solved = `{"status": "solved", "rows": [["Ann", "red house", "2nd"], ["Bob", "Moroccan", null]], "questions": [{"answer": "the Red House"}]}`
	const open = `{"status": "ambiguous", "rows": [["Ann", "guilty"], ["Bob", null]]}`
	for _, c := range []struct {
		report, key string
		wanted      Outcome
	}{
		{solved, `{}`, Right},
		{solved, `{"answer": [["bob"], ["second", "red", "Ann"]]}`, Right},
		{solved, `{"answer": [["Bob", 2], ["Ann"]]}`, Wrong},
		{solved, `{"answer": [["Ann", "red"]]}`, Wrong},
		{solved, `{"answer": [["Ann"], ["Bob", "Morocco"]]}`, Wrong},
		{solved, `{"answer": [["Ann"], ["Bob", "Morocco"]], "style": "prose"}`, Right},
		{solved, `{"answer": [["Ann"], ["Bob", "zebra"]], "style": "prose"}`, Misread},
		{solved, `{"reply": "red"}`, Right},
		{solved, `{"reply": "house"}`, Wrong},
		{solved, `{"status": "ambiguous"}`, Wrong},
		{open, `{}`, Misread},
		{open, `{"status": "contradictory"}`, Misread},
		{open, `{"status": "ambiguous", "certain": [["Ann", "guilty"]], "states": ["guilty", "innocent"]}`, Right},
		{open, `{"status": "ambiguous", "certain": [], "states": ["guilty", "innocent"]}`, Wrong},
	} {
		var r report.Report
		var key puzzleKey
		require.NoError(t, json.Unmarshal([]byte(c.report), &r))
		require.NoError(t, json.Unmarshal([]byte(c.key), &key))
		assert.Equal(t, c.wanted, key.judge(&r), c.key)
	}
}

func TestLabelsHaveAPlainForm(t *testing.T) {
	for label, wanted := range map[string]phrase{
		"$1,250,000": " 1250000 ", "Mrs. O’Hara’s 3rd": " mrs o hara 3 ", "-5 at 9:30": " -5 at 9:30 ", "B+": " b+ ", "T-shirts 4-5": " t shirt 4 5 ",
	} {
		assert.Equal(t, wanted, words(label))
	}
}

// FuzzFiles checks that every case in any file is either judged or reported, and that nothing panics.
func FuzzFiles(f *testing.F) {
	f.Add(scenery+"Ann has the cat. => Ann == cat\n# note\n => \nBob is 20. => {v[Bob]} & {20} and max(x for x in v) // 0", false)
	f.Add("== A\na: b, c\nd: e\n--\nb is e. => b\n== B\nx => y", false)
	f.Add(`{"id": 1, "text": "a: Ann, Bob\nb: cat, dog\n\n1. Ann has the cat.", "answer": [["Ann", 1], []], "style": 0}`+"\n[\n", true)
	f.Add("\xff\xfe{\x00}\x00", true)
	f.Fuzz(func(t *testing.T, text string, jsonLines bool) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		for _, done := range runFile(ctx, map[bool]string{true: "f.jsonl", false: "f.txt"}[jsonLines], text) {
			assert.NotEqual(t, done.malformed == nil, done.Outcome == "")
			assert.NotEqual(t, Crash, done.Outcome, done.Details)
		}
	})
}
