package report

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestJSONMayHaveAFenceOrACommentAboveIt(t *testing.T) {
	p, err := Load(t.Context(), []byte(numbered(1, "Ida has the cat.")))
	require.NoError(t, err)
	data, err := p.MarshalJSON()
	require.NoError(t, err)
	for _, saved := range []string{"```json\n" + string(data) + "\n```\n", "// saved today\r\n" + string(data)} {
		back, err := Load(t.Context(), []byte(saved))
		require.NoError(t, err)
		assert.Equal(t, p.Clues[0].Formula, back.Clues[0].Formula)
	}
	_, err = Load(t.Context(), []byte("```json\n\n{\"version\": x}\n```"))
	assert.ErrorContains(t, err, "line 3")
}
