// Package index finds lines of text by their first field, through a hash
// table that is made beforehand. A search then reads two places in memory,
// where halving would read twenty, none of them yet in a new process's cache.
package index

import (
	"encoding/binary"
	"hash/fnv"
	"math/bits"
	"strings"
)

// Files holds lines that each have a key, a tab, the rest, and a line break. A file is less than 4 MB long.
type Files [3]string

// A slot of the table is four bytes, and 0 if it is empty. From its lowest
// bit it has the offset of a line, the number of its file from 1, and eight bits of its key's hash.
const (
	slotSize   = 4
	offsetBits = 22
	fileBits   = 2
	checkShift = offsetBits + fileBits
)

func hashOf(key string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(key))
	return hash.Sum32()
}

// Make gives the table for some files. It is at most three quarters full.
func (files Files) Make() string {
	lines := 0
	for _, file := range files {
		lines += strings.Count(file, "\n")
	}
	slots := make([]uint32, 1<<bits.Len(uint(lines+lines/3)))
	for n, file := range files {
		if len(file) >= 1<<offsetBits {
			panic("index: a file is too long")
		}
		offset := 0
		for line := range strings.Lines(file) {
			key, _, _ := strings.Cut(line, "\t")
			hash := hashOf(key)
			at := int(hash % uint32(len(slots)))
			for slots[at] != 0 {
				at = (at + 1) % len(slots)
			}
			slots[at] = hash>>checkShift<<checkShift | uint32((n+1)<<offsetBits|offset)
			offset += len(line)
		}
	}
	var table []byte
	for _, slot := range slots {
		table = binary.LittleEndian.AppendUint32(table, slot)
	}
	return string(table)
}

// Find gives the rest of a key's line in each file, or "" where it has none.
func (files *Files) Find(table, key string) (rests Files) {
	hash, slots := hashOf(key), uint32(len(table)/slotSize)
	for at := hash % slots; ; at = (at + 1) % slots {
		slot := binary.LittleEndian.Uint32([]byte(table[at*slotSize:][:slotSize]))
		if slot == 0 {
			return rests
		} else if slot>>checkShift != hash>>checkShift {
			continue
		}
		n := slot>>offsetBits%(1<<fileBits) - 1
		line, _, _ := strings.Cut(files[n][slot%(1<<offsetBits):], "\n")
		if own, rest, _ := strings.Cut(line, "\t"); own == key {
			rests[n] = rest
		}
	}
}
