// Package wordlist searches the lists of words that rules are written with.
// A list is a constant, so it costs nothing at start-up. It is indexed when it is first searched.
package wordlist

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"
)

// List is words with white space between them. It must be shorter than 64 KB.
type List string

// Has reports whether a word is in the list.
func (l List) Has(word string) bool { return l.Place(word) > 0 }

// HasAny reports whether any of some words is in the list.
func (l List) HasAny(words []string) bool { return slices.ContainsFunc(words, l.Has) }

// Words yields the words in order.
func (l List) Words() iter.Seq[string] { return strings.FieldsSeq(string(l)) }

// Nth gives the word at a place, counting from 1.
func (l List) Nth(place int) string { return strings.Fields(string(l))[place-1] }

// Place counts from 1 to a word, or gives 0 if it is not in the list.
func (l List) Place(word string) int {
	if word == "" {
		return 0
	}
	key, at := l.key(), hash(word)
	s := &shelves[key*golden>>(64-shelfBits)]
	if s.key.Load() != key {
		s = l.shelve()
	}
	if s.sieve[at>>14&1]&(1<<(at>>8&63)) == 0 {
		return 0
	}
	for x := s.index.Load(); ; at++ {
		found := x.slots[at&uint(len(x.slots)-1)]
		if found.place == 0 || int(found.length) == len(word) && string(l[found.start:found.start+found.length]) == word {
			return int(found.place)
		}
	}
}

// key is a list's address and length. Unlike its text, they can be had without a miss of the cache.
// A shelf keeps its list alive, so no other comes to have them.
func (l List) key() uint64 {
	return uint64(uintptr(unsafe.Pointer(unsafe.StringData(string(l))))) ^ uint64(len(l)+1)<<48
}

// shelf holds one list for good. Its key is set last.
type shelf struct {
	key atomic.Uint64
	// sieve has a bit for each word, and turns most others away.
	sieve [2]uint64
	index atomic.Pointer[index]
}

// index is a hash table of a list's words, at most half full.
type index struct {
	list  List
	slots []slot
}

type slot struct{ start, length, place uint16 }

const (
	// shelfBits gives twice as many shelves as there are lists.
	shelfBits = 11
	// reach is how many shelves are tried for a list. Past that, it is indexed for each search.
	reach = 32
	// golden is 2⁶⁴ over the golden ratio. A product with it has well mixed high bits.
	golden = 0x9e3779b97f4a7c15
)

var shelves = make([]shelf, 1<<shelfBits)

func (l List) shelve() *shelf {
	key := l.key()
	for n := range uint64(reach) {
		if s := &shelves[(key*golden>>(64-shelfBits)+n)%(1<<shelfBits)]; s.key.Load() == key || s.index.Load() == nil && s.take(l) {
			return s
		}
	}
	own := new(shelf)
	own.take(l)
	return own
}

// take fails if another goroutine is first.
func (s *shelf) take(l List) bool {
	x, sieve := newIndex(l)
	if !s.index.CompareAndSwap(nil, x) {
		return false
	}
	s.sieve = sieve
	s.key.Store(l.key())
	return true
}

func newIndex(l List) (x *index, sieve [2]uint64) {
	most := 1 + strings.Count(string(l), " ") + strings.Count(string(l), "\n") + strings.Count(string(l), "\t")
	x = &index{l, make([]slot, 1<<bits.Len(uint(2*most-1)))}
	mask, place := uint(len(x.slots)-1), uint16(0)
	for start, end := 0, 0; start < len(l); start = end + 1 {
		for end = start; end < len(l) && l[end] > ' '; {
			end++
		}
		if end == start {
			continue
		}
		at := hash(string(l[start:end]))
		sieve[at>>14&1] |= 1 << (at >> 8 & 63)
		for x.slots[at&mask].place != 0 {
			at++
		}
		place++
		x.slots[at&mask] = slot{uint16(start), uint16(end - start), place}
	}
	return x, sieve
}

// hash makes 16 bits of a word's length and three of its bytes.
func hash(s string) uint {
	n := len(s)
	return uint((uint32(n)<<24 | uint32(s[0])<<16 | uint32(s[n/2])<<8 | uint32(s[n-1])) * 0x9e3779b1 >> 16)
}
