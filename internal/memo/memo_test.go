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
			for i := range 3 * slots {
				word := strings.Repeat("w", i%13) + strconv.Itoa(i)
				assert.Equal(t, strings.ToUpper(word), *table.Get(word, strings.ToUpper))
			}
		})
	}
	readers.Wait()
}
