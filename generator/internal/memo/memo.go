// Package memo spares a program that reads the same files again and again from parsing those that have not changed.
package memo

import (
	"hash/maphash"
	"sync"
)

// Files holds what was made of each file's latest content. A nil one holds nothing.
type Files struct{ latest sync.Map }

type parsed struct {
	sum    uint64
	result any
}

var seed = maphash.MakeSeed()

// Parse returns what parse makes of data, which callers share and so must not alter.
// key names the file and whatever else the result depends on.
func Parse[T any](files *Files, key string, data []byte, parse func() T) T {
	if files == nil {
		return parse()
	}
	sum := maphash.Bytes(seed, data)
	if before, ok := files.latest.Load(key); ok && before.(parsed).sum == sum {
		return before.(parsed).result.(T)
	}
	result := parse()
	files.latest.Store(key, parsed{sum, result})
	return result
}
