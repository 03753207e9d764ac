package mention

import (
	"hash/fnv"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/nlp"
)

// Most words name no option. This file turns them away before any map is searched.

// sieve is a set of marks. It may seem to have a key that it was not given, but never lacks one that it was.
type sieve [marks / 64]uint64

// mark is a short hash of a key.
type mark uint16

const (
	marks = 1 << 13
	// startLength is how much of a key is compared with the start of a word.
	startLength = 3
)

func (s *sieve) add(m mark)      { s[m/64] |= 1 << (m % 64) }
func (s *sieve) has(m mark) bool { return s[m/64]&(1<<(m%64)) != 0 }

func markOf(key string) mark {
	hash := fnv.New32a()
	hash.Write([]byte(key))
	return mark(hash.Sum32() >> 7 % marks)
}

func markOfStart(key string) mark { return markOf(key[:min(len(key), startLength)]) }

// trace is how a word could come to name an option.
type trace struct {
	// keys has the mark of its start, and then that of each key of which it could be a part or another form.
	keys []mark
	// value says that it can start a quantity. slip says that it may be a slip for a label, and slipAsName that it may be if it has a capital.
	value, slip, slipAsName bool
}

var traces memo.Table[trace]

func traceOf(word string) trace {
	stem := stemOf(word)
	t := trace{keys: []mark{markOfStart(stem)}, value: quantity.CanStart(word)}
	if distinctive(nlp.Token{Word: word}) {
		t.slipAsName = len(stem) >= shortestSlip
		t.slip = t.slipAsName && lexicon.Classes(word) == 0
		t.keys = append(t.keys, markOf(stem))
		for _, form := range *derivations.Get(word, sourcesOf) {
			t.keys = append(t.keys, markOf(form))
		}
	}
	return t
}

// turnsAway reports whether it is certain that no match starts with a token.
func (m *Matcher) turnsAway(token *nlp.Token, t *trace) bool {
	return !t.value && !t.slip && !(t.slipAsName && token.IsCapitalized()) && !slices.ContainsFunc(t.keys, m.known.has)
}
