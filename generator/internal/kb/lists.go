package kb

import (
	"slices"
	"sync"
)

// Union returns list plus the items that it lacks. It never writes into list's array.
func Union[T comparable](list []T, more ...T) []T {
	list = slices.Clip(list)
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// Where returns the items that keep accepts, or nil.
func Where[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// InParallel returns what do makes of each item. It must alter nothing but that item.
func InParallel[T, R any](items []T, do func(T) R) []R {
	const batch = 500 // few enough goroutines to cost nothing, and enough to keep the cores busy
	results := make([]R, len(items))
	var wg sync.WaitGroup
	for start := 0; start < len(items); start += batch {
		wg.Go(func() {
			for i := start; i < min(start+batch, len(items)); i++ {
				results[i] = do(items[i])
			}
		})
	}
	wg.Wait()
	return results
}
