// Package lists has the few helpers for slices that the standard library lacks.
package lists

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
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

// Where returns the items that keep accepts, or nil. Unlike slices.DeleteFunc, it leaves items as it is.
func Where[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Last returns the items in their order, but with those that waits accepts at the end.
func Last[T any](items []T, waits func(T) bool) []T {
	return append(Where(items, func(item T) bool { return !waits(item) }), Where(items, waits)...)
}

// InParallel maps items through do on every core, keeping their order. do must alter nothing but its own item.
func InParallel[T, R any](items []T, do func(T) R) []R {
	results := make([]R, len(items))
	var taken atomic.Int64
	var wg sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		wg.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
				results[i] = do(items[i])
			}
		})
	}
	wg.Wait()
	return results
}
