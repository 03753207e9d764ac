package grammar

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASecondCoreChangesNothing(t *testing.T) {
	const lists = "Names: Ida, Jon, Kit, Lea\nPets: cat, dog, eel, fox\n\n"
	plain := strings.Repeat("- Ida has the cat or the dog.\n- The person with the eel is not Kit.\n", 100)
	// A comparison that no list gives adds a hidden category.
	const taller, older = "- Jon is taller than Kit.\n", "- Lea is older than Ida.\n"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, clues := range map[string]string{"plain": plain, "first": taller + plain, "last": plain + older, "both": taller + plain + older + taller} {
		runtime.GOMAXPROCS(1)
		alone, err := Read(t.Context(), []byte(lists+clues))
		require.NoError(t, err, name)
		require.Equal(t, name != "plain", len(alone.Categories) > 2, name)
		runtime.GOMAXPROCS(2)
		helped, err := Read(t.Context(), []byte(lists+clues))
		require.NoError(t, err, name)
		assert.Equal(t, alone, helped, name)
	}
}
