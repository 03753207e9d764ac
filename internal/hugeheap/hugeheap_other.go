//go:build !linux

package hugeheap

// Extend does nothing on this system.
func Extend(uintptr) {}
