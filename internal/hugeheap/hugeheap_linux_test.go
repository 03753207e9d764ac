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

// The package leans on how Go reuses stacks. This fails if a release of Go stops doing so.
func TestNewMemoryIsAdvised(t *testing.T) {
	if _, err := os.Stat("/sys/kernel/mm/transparent_hugepage"); err != nil {
		t.Skip("this kernel has no huge pages")
	}
	address := uintptr(unsafe.Pointer(&kept()[size/8]))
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
	assert.Contains(t, strings.Fields(flags), "hg")
}
