package index

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFindGivesAKeysLineInEachFile(t *testing.T) {
	var numbers strings.Builder
	for n := range 3000 {
		fmt.Fprintf(&numbers, "%d\t%d squared\n", n*n, n)
	}
	files := Files{numbers.String(), "4\tfour\tquatre\nten\t10\n", ""}
	table := files.Make()
	assert.Equal(t, Files{"2 squared", "four\tquatre"}, files.Find(table, "4"))
	assert.Equal(t, Files{1: "10"}, files.Find(table, "ten"))
	assert.Zero(t, files.Find(table, ""))
	for n := 3; n < 3000; n++ {
		assert.Equal(t, Files{fmt.Sprintf("%d squared", n)}, files.Find(table, fmt.Sprint(n*n)))
		assert.Zero(t, files.Find(table, fmt.Sprint(n*n+1)))
	}
}
