package main

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	_ "github.com/nlsolve/nlsolve/internal/hugeheap"
)

// smallHeap is the memory up to which garbage is left alone. Go would start at
// 4 MB, which costs a short run a tenth of its time, and a batch a third.
const smallHeap = 64 << 20

// collectLess collects only when memory reaches smallHeap, so that a batch stays at
// that size however full its caches are. A larger heap doubles, as usual. GOGC or GOMEMLIMIT overrides it.
func collectLess() {
	runtime.MemProfileRate = 0
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		paceFor(0)
	}
}

// paceFor sets the pace for the bytes in use, and again after the next collection.
func paceFor(live uint64) {
	if live < smallHeap/3 {
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(smallHeap)
	} else {
		debug.SetGCPercent(100)
		debug.SetMemoryLimit(math.MaxInt64)
	}
	runtime.AddCleanup(new(*byte), func(name string) {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		paceFor(sample[0].Value.Uint64())
	}, "/gc/heap/live:bytes")
}

// growStack makes room for the parser while the stack is still shallow. Go
// would otherwise double it several times, and walk all its frames each time.
// The room is that of a call that is never made.
//
//go:noinline
func growStack(call bool) {
	if call {
		occupy([100 << 10]byte{})
	}
}

//go:noinline
func occupy([100 << 10]byte) {}
