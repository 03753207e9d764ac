package hugeheap

import (
	"iter"
	"syscall"
	"unsafe"
)

const (
	// size is how much of the heap is advised. Pages that are never touched cost nothing.
	size     = 32 << 20
	hugePage = 2 << 20
)

// Advice holds only for memory that is already mapped, and Go maps its heap a
// little at a time. So a goroutine asks for a huge stack, which comes from the
// heap and, unlike a huge slice, goes back to it without waiting for the
// collector. iter.Pull runs that goroutine without waking another thread.
func init() {
	run, stop := iter.Pull(func(func(struct{}) bool) { adviseStack(false) })
	defer stop()
	run()
}

// adviseStack needs more than half of size for a call that it never makes, and Go rounds that up.
//
//go:noinline
func adviseStack(call bool) {
	if call {
		occupy([size / 2]byte{})
	}
	var top byte
	end := uintptr(unsafe.Pointer(&top))
	start := (end - size) &^ (hugePage - 1)
	// This is only advice: if it fails or misses, nothing changes but the speed.
	_, _, _ = syscall.RawSyscall(syscall.SYS_MADVISE, start, end-start, syscall.MADV_HUGEPAGE)
}

//go:noinline
func occupy([size / 2]byte) {}
