// Package heap fits Go's memory management to inference, which makes much garbage and keeps little,
// and to the memory that the process is allowed.
package heap

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// usualFloor is the size to which the heap grows before it is collected. It is small enough
// to keep the largest workloads under half of Julia's memory.
const usualFloor = 300 << 20

// limit is a bound on the process's memory.
type limit struct {
	name string
	// bytes is the bound as the user gave it, and room the part of it that is left for the heap.
	bytes, room uint64
}

// Prepare tunes the collector of a process that has just started, unless GOGC does. Go dies with a
// stack dump when memory runs out, so exhausted is called shortly before that, and should exit.
func Prepare(exhausted func(error)) {
	p := pacer{limit: tightest(limits()), exhausted: exhausted}
	if os.Getenv("GOGC") == "" {
		p.floor = min(usualFloor, p.room/3)
	}
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(p.room/4*3)))
	p.pace()
}

func tightest(limits []limit) limit {
	least := limit{room: math.MaxInt64}
	for _, l := range limits {
		if l.room < least.room {
			least = l
		}
	}
	return least
}

type pacer struct {
	limit
	// floor is 0 if the user paces the collector.
	floor     uint64
	exhausted func(error)
}

// pace sets the next collection at the floor or at twice the live heap, and does so again after that collection.
func (p pacer) pace() {
	const smallestHeap = 4 << 20 // Go's own floor, which it scales by the percentage
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	live, stacks := samples[0].Value.Uint64(), samples[1].Value.Uint64()
	if live+stacks > p.room/5*3 {
		p.exhausted(fmt.Errorf("out of memory: this needs more than the %d MiB that %s allows", p.bytes>>20, p.name))
	}
	if p.floor > 0 {
		debug.SetGCPercent(max(100, int(100*p.floor/max(live, smallestHeap))-100))
	}
	runtime.AddCleanup(new(*int), pacer.pace, p)
}
