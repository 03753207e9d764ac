package jsonl

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALongLineOrAFailureCostsOnlyItself(t *testing.T) {
	text := strings.Repeat("x", maxLineBytes+1) + "\r\n\r\n{\"a\": \"caf\xe9\"}\r\n"
	lines := slices.Collect(Lines(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrClosedPipe))))
	require.Len(t, lines, 3)
	var object struct{ A string }
	assert.ErrorContains(t, lines[0].Decode(&object), "bytes in a line")
	require.NoError(t, lines[1].Decode(&object))
	assert.Equal(t, "café", object.A)
	assert.Equal(t, 3, lines[1].Number)
	assert.ErrorIs(t, lines[2].Decode(&object), io.ErrClosedPipe)
}

func TestTextDecodesWhatEditorsSave(t *testing.T) {
	for _, saved := range []string{"{é", "\ufeff{é", "{\xe9", "\xff\xfe{\x00\xe9\x00", "{\x00\xe9\x00", "\xfe\xff\x00{\x00\xe9", "\x00{\x00\xe9"} {
		assert.Equal(t, "{é", string(Text([]byte(saved))), "%q", saved)
	}
}

func TestCarriageReturnsAloneEndLines(t *testing.T) {
	var numbers []int
	for line := range Lines(strings.NewReader("{\"a\": 1}\r\r{\"a\": 3}\r{\"a\": 4}\r")) {
		var object struct{ A int }
		require.NoError(t, line.Decode(&object))
		assert.Equal(t, object.A, line.Number)
		numbers = append(numbers, line.Number)
	}
	assert.Equal(t, []int{1, 3, 4}, numbers)
}
