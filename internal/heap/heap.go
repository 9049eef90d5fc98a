// Package heap fits Go's memory management to inference, which makes much garbage and keeps little.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// floor is the size to which the heap grows before it is collected. It is small enough
// to keep the largest workloads under half of Julia's memory.
const floor = 300 << 20

// Prepare tunes the collector of a process that has just started, unless GOGC does.
func Prepare() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(-1) // so that the large block of useHugePages starts no collection
		useHugePages()
		pace()
	}
}

// pace sets the next collection at the floor or at twice the live heap, and does so again after that collection.
func pace() {
	const smallestHeap = 4 << 20 // Go's own floor, which it scales by the percentage
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(100, int(100*floor/max(live[0].Value.Uint64(), smallestHeap))-100))
	runtime.AddCleanup(new(*int), func(struct{}) { pace() }, struct{}{})
}
