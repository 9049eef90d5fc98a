// Package parallel spreads independent work over all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns f of each item, in order. A panic in f is raised again in the caller.
func Map[T, R any](items []T, f func(T) R) []R {
	results := make([]R, len(items))
	failures := make([]any, min(runtime.GOMAXPROCS(0), len(items)))
	var next atomic.Int64
	var workers sync.WaitGroup
	for w := range failures {
		workers.Go(func() {
			defer func() { failures[w] = recover() }()
			for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
				results[i] = f(items[i])
			}
		})
	}
	workers.Wait()
	for _, failure := range failures {
		if failure != nil {
			panic(failure)
		}
	}
	return results
}
