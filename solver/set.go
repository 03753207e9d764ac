package solver

import "math/bits"

// set holds small numbers as bits: options of one category, or categories.
type set uint64

func only(i int) set { return 1 << uint(i) }

func firstN(n int) set { return 1<<uint(n) - 1 }

func (s set) has(i int) bool { return s&only(i) != 0 }

func (s set) count() int { return bits.OnesCount64(uint64(s)) }

func (s set) first() int { return bits.TrailingZeros64(uint64(s)) }

func (s set) single() bool { return s != 0 && s&(s-1) == 0 }

// each yields the members in rising order.
func (s set) each(yield func(int) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(s.first()) {
			return
		}
	}
}
