package grammar

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/nlsolve/nlsolve/internal/parallel"
	"github.com/nlsolve/nlsolve/nlp"
)

// This file has the work that a second core does ahead of the first. None of it changes a result.

// warmUp builds the vocabulary and the parser while the first text is laid out.
var warmUp = sync.OnceFunc(func() {
	go func() {
		parallel.GrowStack()
		vocabulary()
		gridParser()
	}()
})

var firstDocument sync.Once

// lookUpAhead looks up the words of the first text while its categories are found. Later texts find most words known.
func lookUpAhead(doc *nlp.Document) {
	const enough = 64
	firstDocument.Do(func() {
		var words []string
		for _, passages := range [][]nlp.Passage{doc.Story, doc.Clues} {
			for _, passage := range passages[:min(len(passages), enough)] {
				words = append(words, plainWords(passage.Tokens)...)
			}
		}
		go func() {
			parallel.GrowStack()
			for _, word := range words {
				lexemeOf(word)
			}
		}()
	})
}

// readAll gives every source its first reading, in order. If a core is free,
// it meanwhile reads from the end, against a copy of the scene.
func (d *draft) readAll() error {
	const fewest = 4
	other := &backwardReader{readings: make([]atomic.Pointer[reading], len(d.sources))}
	if len(d.sources) >= fewest && runtime.GOMAXPROCS(0) > 1 {
		go other.read(d.fork())
		defer other.stop()
	}
	categories := len(d.categories)
	for i, s := range d.sources {
		if err := d.ctx.Err(); err != nil {
			return err
		}
		other.taken.Store(int64(i + 1))
		// A clue may add a hidden category, which bears on the clues after it.
		if r := other.readings[i].Load(); r != nil && len(d.categories) == categories {
			s.reading = *r
		} else {
			s.reading = d.read(s, nil)
		}
	}
	return nil
}

// fork copies all of a draft that reading a clue may change.
func (d *draft) fork() *draft {
	forked, scene, puzzle := *d, *d.scene, *d.puzzle
	puzzle.Categories, scene.categories = slices.Clip(puzzle.Categories), slices.Clip(scene.categories)
	scene.puzzle, scene.matcher, forked.scene = &puzzle, scene.matcher.Fork(), &scene
	return &forked
}

// backwardReader reads sources from the last until it meets the reader that started from the first.
type backwardReader struct {
	readings []atomic.Pointer[reading]
	// taken counts the sources that the other reader has begun.
	taken   atomic.Int64
	running sync.Mutex
}

func (b *backwardReader) read(d *draft) {
	b.running.Lock()
	defer b.running.Unlock()
	// The other reader will meet the same panic, where its caller can recover.
	defer func() { _ = recover() }()
	categories := len(d.categories)
	for i := len(b.readings) - 1; int64(i) >= b.taken.Load(); i-- {
		parallel.GrowStack()
		r := d.read(d.sources[i], nil)
		if len(d.categories) != categories {
			return
		}
		b.readings[i].Store(&r)
	}
}

// stop waits for the source in hand, but not for a reader that has yet to start.
func (b *backwardReader) stop() {
	b.taken.Store(int64(len(b.readings)))
	b.running.Lock()
	defer b.running.Unlock()
}
