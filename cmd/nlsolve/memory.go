package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	_ "github.com/nlsolve/nlsolve/internal/hugeheap"
)

// smallHeap is the size up to which garbage is left alone. Go would start at
// 4 MB, which costs a short run a tenth of its time, and a batch a fifth.
const smallHeap = 32 << 20

// collectLess lets the heap reach smallHeap between collections. A larger one doubles, as usual. GOGC overrides it.
func collectLess() {
	if os.Getenv("GOGC") == "" {
		paceFor(0)
	}
}

// paceFor sets the pace for the bytes in use, and again after the next collection.
func paceFor(live uint64) {
	const goStartsAt = 4 << 20
	debug.SetGCPercent(max(100, int(100*smallHeap/max(live, goStartsAt))))
	runtime.AddCleanup(new(*byte), func(name string) {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		paceFor(sample[0].Value.Uint64())
	}, "/gc/heap/live:bytes")
}
