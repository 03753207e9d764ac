package hugeheap

import (
	"iter"
	"syscall"
	"unsafe"

	"github.com/nlsolve/nlsolve/internal/parallel"
)

const (
	// size is how much of the heap is advised. Pages that are never touched cost nothing.
	size     = 16 << 20
	hugePage = 2 << 20
	// usualPages is how many huge pages a usual puzzle fills.
	usualPages = 3
)

// Advice that syscall has no name for.
const (
	populateWrite = 23
	collapse      = 25
)

// start is where the heap starts.
var start uintptr

// Advice holds only for memory that is already mapped, and Go maps its heap a
// little at a time. So a goroutine asks for a huge stack, which comes from the
// heap and, unlike a huge slice, goes back to it without waiting for the
// collector. iter.Pull runs that goroutine without waking another thread.
func init() {
	next, stop := iter.Pull(func(yield func(uintptr) bool) { yield(hugeStack(false)) })
	top, _ := next()
	stop()

	start = (top - size) &^ (hugePage - 1)
	advise(start, top-start, syscall.MADV_HUGEPAGE)
	// The first page is partly in use already.
	advise(start, hugePage, collapse)
	parallel.GrowStack()
	// Another core can clear the next ones while packages are initialised.
	go func() {
		for page := uintptr(1); page < usualPages; page++ {
			advise(start+page*hugePage, 1, populateWrite)
		}
	}()
}

// Extend moves the first bytes of the heap to huge pages, for a long run that has filled them.
func Extend(bytes uintptr) {
	advise(start, bytes, syscall.MADV_HUGEPAGE)
	advise(start, bytes, collapse)
}

// advise gives only advice that leaves the contents alone, so if it fails or misses, nothing changes but the speed.
func advise(start, length, advice uintptr) {
	_, _, _ = syscall.RawSyscall(syscall.SYS_MADVISE, start, length, advice)
}

// hugeStack gives the top of its stack. It needs half of size, which Go rounds up, for a call that it never makes.
//
//go:noinline
func hugeStack(call bool) uintptr {
	if call {
		occupy([size / 2]byte{})
	}
	var top byte
	return uintptr(unsafe.Pointer(&top))
}

//go:noinline
func occupy([size / 2]byte) {}
