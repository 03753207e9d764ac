// Naming each mapping of memory for debuggers costs a system call.
//go:debug decoratemappings=0

package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"

	"github.com/nlsolve/nlsolve/internal/hugeheap"
)

// The memory up to which garbage is left alone. Go would start at 4 MB, which
// costs a short run a tenth of its time. A batch has a cache of trees to go through each time.
const (
	runMemory   = 64 << 20
	batchMemory = 128 << 20
)

var (
	allowance atomic.Int64
	paced     sync.Once
)

// collectLess collects only when memory reaches a size, so that a batch stays at that
// size however full its caches are. A larger heap doubles, as usual. GOGC or GOMEMLIMIT overrides it.
func collectLess(size int64) {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		allowance.Store(size)
		paceFor(0)
		paced.Do(paceAfterCollecting)
	}
}

func paceFor(live int64) {
	if size := allowance.Load(); live < size/3 {
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(size)
	} else {
		debug.SetGCPercent(100)
		debug.SetMemoryLimit(math.MaxInt64)
	}
}

// collectBetweenPuzzles gives a function for a batch to call after each puzzle. It collects just before
// Go would start to: a collection that runs beside the work slows it, and must start much earlier.
func collectBetweenPuzzles() func() {
	if collectLess(2 * batchMemory); allowance.Load() == 0 {
		return nil
	}
	var collecting sync.Mutex
	extend := sync.OnceFunc(func() { hugeheap.Extend(batchMemory) })
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	return func() {
		collecting.Lock()
		defer collecting.Unlock()
		if metrics.Read(heap); heap[0].Value.Uint64() > max(batchMemory, 2*heap[1].Value.Uint64()) {
			runtime.GC()
			extend()
		}
	}
}

// paceAfterCollecting sets the pace for the bytes in use after each collection.
func paceAfterCollecting() {
	runtime.AddCleanup(new(*byte), func(name string) {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		paceFor(int64(sample[0].Value.Uint64()))
		paceAfterCollecting()
	}, "/gc/heap/live:bytes")
}
