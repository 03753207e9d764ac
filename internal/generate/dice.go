package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// dice are the only source of chance. PCG and the methods of rand.Rand give
// the same numbers on every platform and in every release of Go.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice {
	const stream = 0x6e6c736f6c7665
	return dice{rand.New(rand.NewPCG(seed, stream))}
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// say fills in one of several wordings.
func (d dice) say(wordings []string, args ...any) string {
	return fmt.Sprintf(pick(d, wordings...), args...)
}

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// sample draws n different items, and keeps their order.
func sample[T any](d dice, items []T, n int) []T {
	places := d.Perm(len(items))[:n]
	slices.Sort(places)
	drawn := make([]T, n)
	for i, place := range places {
		drawn[i] = items[place]
	}
	return drawn
}

func shuffle[T any](d dice, items []T) {
	d.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// others lists the numbers below n but for some, in random order.
func (d dice) others(n int, but ...int) []int {
	return slices.DeleteFunc(d.Perm(n), func(i int) bool { return slices.Contains(but, i) })
}
