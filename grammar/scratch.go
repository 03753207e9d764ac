package grammar

import "sync"

// scratch is the memory in which one clue is read. The next clue uses it
// again, so a reading must keep no symbol, labeller or phrase.
type scratch struct {
	spots   slab[spot]
	words   slab[string]
	symbols slab[symbol]
	phrases slab[phraseMatch]
	// runs are the symbols of paths and candidates.
	runs       slab[*symbol]
	candidates slab[candidate]
	// The parts of the meaning that every noun phrase needs.
	described slab[phrase]
	settings  slab[setting]
	linkings  slab[linking]
	groups    slab[group]
	entities  slab[entity]
	meaning   meaning
}

var spareScratch = sync.Pool{New: func() any { return new(scratch) }}

func (s *scratch) release() {
	s.spots.reset()
	s.words.reset()
	s.symbols.reset()
	s.phrases.reset()
	s.runs.reset()
	s.candidates.reset()
	s.described.reset()
	s.settings.reset()
	s.linkings.reset()
	s.groups.reset()
	s.entities.reset()
	s.meaning = meaning{}
	spareScratch.Put(s)
}

// slab hands out zeroed runs of one block. When that is full it starts a larger one, up to a bound.
type slab[T any] []T

func (s *slab[T]) take(n int) []T {
	const least, most = 16, 1024
	if cap(*s)-len(*s) < n {
		*s = make([]T, 0, max(n, least, min(2*cap(*s), most)))
	}
	start := len(*s)
	*s = (*s)[:start+n]
	return (*s)[start : start+n : start+n]
}

// keep gives a copy of a value.
func (s *slab[T]) keep(value T) *T {
	kept := &s.take(1)[0]
	*kept = value
	return kept
}

func (s *slab[T]) reset() {
	clear(*s)
	*s = (*s)[:0]
}
