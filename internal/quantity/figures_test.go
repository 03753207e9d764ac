package quantity

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDatesInFiguresAreNoNumbers(t *testing.T) {
	for _, labels := range [][][]string{{{"1", "/", "2"}, {"1", "/", "4"}}, {{"1.2"}, {"1.10"}}} {
		_, ordered := ScaleOf([]string{"dates"}, labels)
		assert.False(t, ordered, labels)
		_, ordered = ScaleOf([]string{"weights"}, labels)
		assert.True(t, ordered, labels)
	}
}
