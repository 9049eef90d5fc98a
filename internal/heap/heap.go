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
	"sync/atomic"
	"time"
)

// usualFloor is the size to which the heap grows before it is collected. It is small enough
// to keep the largest workloads under half of Julia's memory.
const usualFloor = 300 << 20

// realCodeFloor is the same for real code. Most of what that allocates stays in the
// code cache, so an early collection is slow and frees little. Julia needs more still.
const realCodeFloor = 512 << 20

// limit is a bound on the process's memory.
type limit struct {
	name string
	// bytes is the bound as the user gave it, and room the part of it that is left for the heap.
	bytes, room uint64
}

// Prepare tunes the collector of a process that has just started, unless GOGC does. Go dies with a
// stack dump when memory runs out, so exhausted is called shortly before that, and should exit.
func Prepare(exhausted func(error)) *Pacer {
	p := &Pacer{limit: tightest(limits()), exhausted: exhausted, manual: os.Getenv("GOGC") != ""}
	p.floor.Store(usualFloor)
	runtime.MemProfileRate = 0 // nothing reads the profile
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(p.room/4*3)))
	if p.watch(); p.name != "" {
		go p.watchStacks()
	}
	return p
}

// watchStacks is for deep recursion, which can use up a limit without ever starting a collection.
func (p *Pacer) watchStacks() {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/stacks:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(4 * time.Millisecond) {
		metrics.Read(samples)
		if stacks, objects := samples[0].Value.Uint64(), samples[1].Value.Uint64(); stacks > p.room/8 && stacks+objects > p.room/5*3 {
			runtime.GC() // after which watch judges what is live
		}
	}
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

// Pacer decides when the collector runs. A nil Pacer leaves that to Go.
type Pacer struct {
	limit
	floor atomic.Uint64
	// manual is set if the user paces the collector.
	manual    bool
	exhausted func(error)
}

// ExpectRealCode lets the heap grow further before it is collected.
func (p *Pacer) ExpectRealCode() {
	if p != nil {
		p.floor.Store(realCodeFloor)
		p.pace()
	}
}

// watch paces now, and again after each collection.
func (p *Pacer) watch() {
	p.pace()
	runtime.AddCleanup(new(*int), (*Pacer).watch, p)
}

// pace sets the next collection at the floor or at twice the live heap.
func (p *Pacer) pace() {
	const smallestHeap = 4 << 20 // Go's own floor, which it scales by the percentage
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	live, stacks := samples[0].Value.Uint64(), samples[1].Value.Uint64()
	if live+stacks > p.room/5*3 {
		p.exhausted(fmt.Errorf("out of memory: this needs more than the %d MiB that %s allows", p.bytes>>20, p.name))
	}
	if floor := min(p.floor.Load(), p.room/3); !p.manual {
		debug.SetGCPercent(max(100, int(100*floor/max(live, smallestHeap))-100))
	}
}
