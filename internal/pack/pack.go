// Package pack gathers the nodes of trees that are kept for long into arrays, one for each type.
// Left where they were made, among garbage, they cost the collector a miss of the cache each.
package pack

import (
	"reflect"
	"sync"
)

const (
	// treesInCrate bounds how many trees one that is kept can hold in memory.
	treesInCrate = 256
	nodesInArray = 256
)

// Crate packs trees. Its zero value is ready, and it is safe for concurrent use.
type Crate struct {
	lock  sync.Mutex
	trees int
	// room has, for each type of slice, what is left of its array.
	room map[reflect.Type]reflect.Value
}

// Pack moves all that a root points to, through pointers, slices and exported fields.
// No two of those may lead to one node. The first trees stay where they are, to keep a short run short.
func (c *Crate) Pack(root any) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.trees++; c.trees%treesInCrate == 0 {
		c.room = map[reflect.Type]reflect.Value{}
	}
	if c.room != nil {
		c.move(reflect.ValueOf(root).Elem())
	}
}

func (c *Crate) move(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Pointer && !v.IsNil():
		node := c.take(v.Type().Elem(), 1).Index(0)
		node.Set(v.Elem())
		v.Set(node.Addr())
		c.move(node)
	case kind == reflect.Slice && v.Len() > 0:
		items := c.take(v.Type().Elem(), v.Len())
		reflect.Copy(items, v)
		v.Set(items)
		for i := range v.Len() {
			c.move(v.Index(i))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			c.move(v.Field(i))
		}
	}
}

// take gives a slice of n nodes that has no room to grow.
func (c *Crate) take(node reflect.Type, n int) reflect.Value {
	room := c.room[node]
	if !room.IsValid() || room.Len() < n {
		size := max(n, nodesInArray)
		room = reflect.MakeSlice(reflect.SliceOf(node), size, size)
	}
	c.room[node] = room.Slice(n, room.Len())
	return room.Slice3(0, n, n)
}
