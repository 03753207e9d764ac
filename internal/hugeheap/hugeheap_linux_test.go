package hugeheap

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// kept is allocated once, however often the test runs.
var kept = sync.OnceValue(func() []byte { return make([]byte, size/4) })

// flagsAt gives the kernel's flags for the mapping that holds a byte. "hg" is advice to use huge pages.
func flagsAt(t *testing.T, b *byte) []string {
	if _, err := os.Stat("/sys/kernel/mm/transparent_hugepage"); err != nil {
		t.Skip("this kernel has no huge pages")
	}
	address := uintptr(unsafe.Pointer(b))
	mappings, err := os.ReadFile("/proc/self/smaps")
	require.NoError(t, err)
	inside, flags := false, ""
	for line := range strings.Lines(string(mappings)) {
		var start, end uintptr
		if _, err := fmt.Sscanf(line, "%x-%x", &start, &end); err == nil {
			inside = start <= address && address < end
		} else if inside && strings.HasPrefix(line, "VmFlags:") {
			flags = line
		}
	}
	return strings.Fields(flags)
}

// The package leans on how Go reuses stacks. This fails if a release of Go stops doing so.
func TestNewMemoryIsAdvised(t *testing.T) {
	assert.Contains(t, flagsAt(t, &kept()[size/8]), "hg")
}

func TestExtendAdvisesMoreAndKeepsItsContents(t *testing.T) {
	more := make([]byte, 2*size)
	last := &more[len(more)-1]
	*last = 7
	Extend(uintptr(unsafe.Pointer(last))&^(hugePage-1) + hugePage - start)
	assert.Contains(t, flagsAt(t, last), "hg")
	assert.EqualValues(t, 7, *last)
}
