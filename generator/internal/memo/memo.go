// Package memo spares a program that reads the same files again and again from parsing those that have not changed.
package memo

import (
	"hash/maphash"
	"sync"
)

// Files holds what was made of each file's latest content. A nil one holds nothing.
type Files struct{ latest sync.Map }

type parsed[T, E any] struct {
	sum      uint64
	result   T
	problems E
}

var seed = maphash.MakeSeed()

// Parse returns what parse makes of data, which callers share and so must not alter.
// key names the file and whatever else the result depends on.
func Parse[T, E any](files *Files, key string, data []byte, parse func() (T, E)) (T, E) {
	if files == nil {
		return parse()
	}
	sum := maphash.Bytes(seed, data)
	held, _ := files.latest.Load(key)
	p, ok := held.(parsed[T, E])
	if !ok || p.sum != sum {
		p.sum = sum
		p.result, p.problems = parse()
		files.latest.Store(key, p)
	}
	return p.result, p.problems
}
