package wordlist

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyWholeWordsAreFound(t *testing.T) {
	const pets List = " cat caterpillar\n\t\tdog cot cat "
	for word, place := range map[string]int{"cat": 1, "caterpillar": 2, "dog": 3, "cot": 4, "cut": 0, "pillar": 0, "dog cot": 0, "": 0, " ": 0} {
		assert.Equal(t, place, pets.Place(word), word)
	}
	assert.Equal(t, "dog", pets.Nth(3))
	assert.Len(t, slices.Collect(pets.Words()), 5)
	assert.True(t, pets.HasAny([]string{"eel", "cot"}))
	assert.False(t, List("").Has("cat"))
}

func TestMoreListsThanShelvesAreToldApart(t *testing.T) {
	for n := range 2 * len(shelves) {
		l := List(fmt.Sprintf("a %02d and some more", n))
		assert.Equal(t, 2, l.Place(fmt.Sprintf("%02d", n)))
		assert.False(t, l.Has(fmt.Sprintf("%02d", n+1)))
	}
}
