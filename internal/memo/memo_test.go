package memo

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWorkIsDoneOnceUnlessTheWordIsHuge(t *testing.T) {
	for word, want := range map[string]int{"": 1, "newt": 1, strings.Repeat("x", Longest+1): 3} {
		var table Table[int]
		calls := 0
		for range 3 {
			assert.Equal(t, len(word), *table.Get(word, func(w string) int { calls++; return len(w) }))
		}
		assert.Equal(t, want, calls, word)
	}
}

func TestAFullTableNeverMixesWordsUp(t *testing.T) {
	var table Table[string]
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for i := range 3 << mostBits {
				word := strings.Repeat("w", i%13) + strconv.Itoa(i)
				assert.Equal(t, strings.ToUpper(word), *table.Get(word, strings.ToUpper))
			}
		})
	}
	readers.Wait()
}

func TestAGrowingTableKeepsNearlyAllItsWords(t *testing.T) {
	const words = 8 << fewestBits
	var table Table[int]
	calls := 0
	for i := range 2 * words {
		table.Get("word"+strconv.Itoa(i%words), func(string) int { calls++; return 0 })
	}
	assert.InEpsilon(t, words, calls, 0.01)
}
