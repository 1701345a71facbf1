package cache

import (
	"hash/maphash"
	"sync"
)

// Memory holds what was made of files, which callers share and so must not alter. A nil one holds nothing.
type Memory struct{ files sync.Map }

type parsed[T, E any] struct {
	sum      uint64
	result   T
	problems E
}

var seed = maphash.MakeSeed()

// Parse returns what parse makes of data. key names the file and whatever else the result depends on.
func Parse[T, E any](memory *Memory, key string, data []byte, parse func() (T, E)) (T, E) {
	if memory == nil {
		return parse()
	}
	sum := maphash.Bytes(seed, data)
	held, _ := memory.files.Load(key)
	p, ok := held.(parsed[T, E])
	if !ok || p.sum != sum {
		p.sum = sum
		p.result, p.problems = parse()
		memory.files.Store(key, p)
	}
	return p.result, p.problems
}
