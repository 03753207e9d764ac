// Package hugeheap, once imported, puts the start of the heap on huge pages
// where the system has them. A run of a few milliseconds otherwise spends a
// third of its time in page faults, one for each 4 KB that it allocates.
// A long run gains too, by fewer misses of the address cache.
//
// It imports next to nothing, so that it is initialised before the packages that allocate.
package hugeheap
