package grammar_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestScrambledCluesAreReadOrRefused drops, swaps and splices the words of the
// corpus's clues. That reaches far more of the grammar than changing bytes does.
func TestScrambledCluesAreReadOrRefused(t *testing.T) {
	file, err := os.ReadFile("../corpus/clues/scales.txt")
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for _, scene := range strings.Split(string(file), "\n== ")[1:] {
		_, scene, _ = strings.Cut(scene, "\n")
		lists, lines, _ := strings.Cut(scene, "--\n")
		var clues [][]string
		for line := range strings.Lines(lines) {
			if clue, _, ok := strings.Cut(line, " => "); ok {
				clues = append(clues, strings.Fields(clue))
			}
		}
		for _, clue := range slices.Repeat(clues, 3) {
			text := lists + "\n1. " + strings.Join(scrambled(random, clue, clues[random.IntN(len(clues))]), " ") + "\n"
			require.NotPanics(t, func() {
				if p := readText(t, text); len(p.Categories) > 0 {
					require.NoError(t, p.Validate(), text)
				}
			}, text)
		}
	}
}

func scrambled(random *rand.Rand, clue, other []string) []string {
	words := slices.Clone(clue)
	i, j, k := random.IntN(len(words)), random.IntN(len(words)), random.IntN(len(other))
	switch random.IntN(4) {
	case 0:
		return slices.Delete(words, i, i+1)
	case 1:
		words[i], words[j] = words[j], words[i]
		return words
	case 2:
		return slices.Insert(words, i, other[k])
	}
	return append(words[:i], other[k:]...)
}
