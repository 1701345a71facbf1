// Package memo spares a program that reads the same files again and again from working on what has not changed.
package memo

import (
	"hash/maphash"
	"sync"
)

// Cache holds what was made of files, which callers share and so must not alter. A nil one holds nothing.
type Cache struct{ files sync.Map }

type parsed[T, E any] struct {
	sum      uint64
	result   T
	problems E
}

var seed = maphash.MakeSeed()

// Parse returns what parse makes of data. key names the file and whatever else the result depends on.
func Parse[T, E any](cache *Cache, key string, data []byte, parse func() (T, E)) (T, E) {
	if cache == nil {
		return parse()
	}
	sum := maphash.Bytes(seed, data)
	held, _ := cache.files.Load(key)
	p, ok := held.(parsed[T, E])
	if !ok || p.sum != sum {
		p.sum = sum
		p.result, p.problems = parse()
		cache.files.Store(key, p)
	}
	return p.result, p.problems
}
