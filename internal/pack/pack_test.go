package pack

import (
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type node struct {
	Numbers  []int
	Children []*node
	Next     *node
	note     *string
}

func sample(n int) *node {
	return &node{Numbers: make([]int, n), Children: []*node{{Numbers: []int{n, 2}}, nil, {Next: &node{}}}, note: new("kept")}
}

func TestPackedTreesAreUnchanged(t *testing.T) {
	var crate Crate
	trees := make([]*node, 3*treesInCrate)
	for n := range trees {
		trees[n] = sample(n)
		crate.Pack(&trees[n])
	}
	for _, tree := range trees {
		_ = append(tree.Children[0].Numbers, -1)
	}
	for n, tree := range trees {
		require.Equal(t, sample(n), tree)
	}
}

func TestNodesOfLaterTreesLieTogether(t *testing.T) {
	var crate Crate
	var tree *node
	for range treesInCrate {
		tree = sample(1)
		crate.Pack(&tree)
	}
	assert.Same(t, &unsafe.Slice(tree, 2)[1], tree.Children[0])
}
