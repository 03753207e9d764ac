// Package memo remembers what was worked out about words. Puzzles use few words, and use them often.
package memo

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
)

const (
	slots = 8192
	// longest keeps a table small whatever the input.
	longest = 64
)

// Table holds a value for each of some thousands of recent words. Its zero
// value is ready, and it is safe for concurrent use. Values are shared, so they must not be changed.
type Table[V any] struct {
	// slots are made at first use: on the heap they cost fewer page faults than in a variable.
	slots atomic.Pointer[[slots]atomic.Pointer[entry[V]]]
}

type entry[V any] struct {
	word  string
	value V
}

var seed = maphash.MakeSeed()

// pair is the two slots in which a word may lie, so that two words that collide do not keep evicting each other.
func (t *Table[V]) pair(word string) []atomic.Pointer[entry[V]] {
	if t.slots.Load() == nil {
		t.slots.CompareAndSwap(nil, new([slots]atomic.Pointer[entry[V]]))
	}
	first := maphash.String(seed, word) % slots &^ 1
	return t.slots.Load()[first : first+2]
}

// Load gives a word's value, if it is remembered.
func (t *Table[V]) Load(word string) (value V, ok bool) {
	pair := t.pair(word)
	for i := range pair {
		if e := pair[i].Load(); e != nil && e.word == word {
			return e.value, true
		}
	}
	return value, false
}

// Store remembers a word's value, and may forget another's.
func (t *Table[V]) Store(word string, value V) {
	if len(word) <= longest {
		pair := t.pair(word)
		// The copy keeps the table from holding on to a whole puzzle.
		pair[1].Store(pair[0].Swap(&entry[V]{strings.Clone(word), value}))
	}
}

// Get gives a word's value, and works it out if it is not remembered.
func (t *Table[V]) Get(word string, work func(string) V) V {
	value, ok := t.Load(word)
	if !ok {
		value = work(strings.Clone(word))
		t.Store(word, value)
	}
	return value
}
