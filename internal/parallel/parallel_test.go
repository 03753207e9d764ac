package parallel

import (
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMapKeepsOrderAndReadsOnlyALittleAhead(t *testing.T) {
	var read atomic.Int64
	endless := func(yield func(int64) bool) {
		for yield(read.Add(1)) {
		}
	}
	next := int64(1)
	for n := range Map(endless, func(n int64) int64 {
		time.Sleep(time.Duration(n%3) * 50 * time.Microsecond)
		return n
	}) {
		require.Equal(t, next, n)
		require.LessOrEqual(t, read.Load()-n, int64(runtime.GOMAXPROCS(0)*ahead+1))
		if next++; next > 500 {
			break
		}
	}
}

func TestMapSaysWhenNothingIsWaiting(t *testing.T) {
	answered := make(chan bool)
	conversation := func(yield func(int) bool) {
		for yield(0) && <-answered {
		}
	}
	turns := 0
	for _, idle := range Map(conversation, func(n int) int { return n }) {
		assert.True(t, idle)
		turns++
		answered <- turns < 3
	}
	assert.Equal(t, 3, turns)
}
