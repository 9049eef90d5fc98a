package heap

import (
	"math"
	"runtime"
	"syscall"
)

// advisedSize covers the heap of the largest workloads. Only what is used takes memory.
const advisedSize = 384 << 20

// useHugePages asks the kernel to back the heap with huge pages, since faulting in small ones is
// a third of a short run. Go has no call for that, so it advises a large block and frees it for
// the heap to grow into.
func useHugePages() {
	// Under ulimit -v the block might not fit, which Go treats as fatal.
	var space syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &space) == nil && space.Cur == math.MaxUint64 {
		_ = syscall.Madvise(make([]byte, advisedSize), syscall.MADV_HUGEPAGE) // refused advice only costs speed
	}
	runtime.GC()
}
