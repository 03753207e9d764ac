// Package memo remembers what was worked out about words. Puzzles use few words, and use them often.
package memo

import (
	"math/rand/v2"
	"strings"
	"sync/atomic"
)

const (
	// A table starts small, which keeps it in the processor's cache. At its largest it forgets old words.
	fewestBits, mostBits = 9, 14
	// ways is how many slots a word may lie in, so that words that collide do not keep evicting each other.
	ways = 8
	// Longest bounds the words that are remembered, to keep a table small whatever the input.
	Longest = 64
)

// Table holds a value for each of some thousands of recent words. Its zero
// value is ready, and it is safe for concurrent use. Values are shared, so they must not be changed.
type Table[V any] struct {
	slots atomic.Pointer[slots[V]]
}

// slots has 1<<bits places at which a word's ways can start, and room for the ways of the last.
type slots[V any] struct {
	all  []atomic.Pointer[entry[V]]
	bits uint8
	used atomic.Int32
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

func newSlots[V any](bits uint8) *slots[V] {
	return &slots[V]{all: make([]atomic.Pointer[entry[V]], 1<<bits+ways), bits: bits}
}

// place gives the slots in which a word may lie. They fill from the first.
func (s *slots[V]) place(digest uint64) *[ways]atomic.Pointer[entry[V]] {
	return (*[ways]atomic.Pointer[entry[V]])(s.all[(digest^digest>>29)*golden>>((64-s.bits)&63):])
}

// put takes the first free slot, or else the place of another word.
func (s *slots[V]) put(e *entry[V]) {
	place := s.place(e.digest)
	for i := range place {
		if place[i].CompareAndSwap(nil, e) {
			return
		}
	}
	place[rand.N(ways)].Store(e)
}

func (s *slots[V]) doubled() *slots[V] {
	larger := newSlots[V](s.bits + 1)
	larger.used.Store(s.used.Load())
	for i := range s.all {
		if e := s.all[i].Load(); e != nil {
			larger.put(e)
		}
	}
	return larger
}

// load gives a word's value, or nil if it is not remembered.
func (t *Table[V]) load(word string) *V {
	digest := digestOf(word)
	s := t.slots.Load()
	if s == nil {
		return nil
	}
	place := s.place(digest)
	for i := range place {
		e := place[i].Load()
		if e == nil {
			break
		}
		if e.digest == digest && len(e.word) == len(word) && (len(word) <= exact || e.word == word) {
			return &e.value
		}
	}
	return nil
}

// Get gives a word's value, and works it out if it is not remembered. It may then forget another's.
func (t *Table[V]) Get(word string, work func(string) V) *V {
	if value := t.load(word); value != nil {
		return value
	}
	// The copy keeps the table from holding on to a whole puzzle.
	own := strings.Clone(word)
	made := &entry[V]{digestOf(own), own, work(own)}
	if len(own) <= Longest {
		if t.slots.Load() == nil {
			t.slots.CompareAndSwap(nil, newSlots[V](fewestBits))
		}
		s := t.slots.Load()
		if s.put(made); s.bits < mostBits && s.used.Add(1) == 1<<s.bits/3 {
			t.slots.Store(s.doubled())
		}
	}
	return &made.value
}
