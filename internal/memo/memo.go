// Package memo remembers what was worked out about words. Puzzles use few words, and use them often.
package memo

import (
	"strings"
	"sync/atomic"
)

const (
	slotBits = 13
	slots    = 1 << slotBits
	// Longest bounds the words that are remembered, to keep a table small whatever the input.
	Longest = 64
)

// Table holds a value for each of some thousands of recent words. Its zero
// value is ready, and it is safe for concurrent use. Values are shared, so they must not be changed.
type Table[V any] struct {
	// slots are made at first use: on the heap they cost fewer page faults than in a variable.
	slots atomic.Pointer[[slots]atomic.Pointer[entry[V]]]
}

type entry[V any] struct {
	digest uint64
	word   string
	value  V
}

// exact is the length up to which no two words of one length have the same digest.
const exact = 8

// digestOf is the bytes of a short word, or a hash of a long one. Words that
// are made to collide only miss the table, so it need not be a strong one.
func digestOf(word string) (digest uint64) {
	for ; len(word) > exact; word = word[4:] {
		digest = (digest ^ four(word)) * golden
	}
	if n := len(word); n >= 4 {
		return digest ^ four(word) ^ four(word[n-4:])<<32
	} else if n > 0 {
		return uint64(word[0]) | uint64(word[n/2])<<8 | uint64(word[n-1])<<16
	}
	return 0
}

// golden is 2⁶⁴ over the golden ratio. A product with it has well mixed high bits.
const golden = 0x9e3779b97f4a7c15

func four(s string) uint64 {
	_ = s[3]
	return uint64(uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24)
}

// placeIn gives the slots in which a word may lie. There are several, so that words that collide do not keep evicting each other.
func placeIn[T any](all *[slots]T, digest uint64) *[4]T {
	return (*[4]T)(all[(digest^digest>>29)*golden>>(64-slotBits)&^3:])
}

// Load gives a word's value, or nil if it is not remembered.
func (t *Table[V]) Load(word string) *V {
	digest := digestOf(word)
	all := t.slots.Load()
	if all == nil {
		return nil
	}
	place := placeIn(all, digest)
	for i := range place {
		if e := place[i].Load(); e != nil && e.digest == digest && len(e.word) == len(word) && (len(word) <= exact || e.word == word) {
			return &e.value
		}
	}
	return nil
}

// Get gives a word's value, and works it out if it is not remembered. It may then forget another's.
func (t *Table[V]) Get(word string, work func(string) V) *V {
	if value := t.Load(word); value != nil {
		return value
	}
	// The copy keeps the table from holding on to a whole puzzle.
	own := strings.Clone(word)
	made := &entry[V]{digestOf(own), own, work(own)}
	if len(own) <= Longest {
		if t.slots.Load() == nil {
			t.slots.CompareAndSwap(nil, new([slots]atomic.Pointer[entry[V]]))
		}
		place, moving := placeIn(t.slots.Load(), made.digest), made
		for i := 0; i < len(place) && moving != nil; i++ {
			moving = place[i].Swap(moving)
		}
	}
	return &made.value
}
