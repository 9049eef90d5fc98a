// Package heap fits Go's memory management to inference, which makes much garbage and keeps little.
package heap

import "runtime/debug"

// ballastSize is small enough to keep the largest workloads under half of Julia's memory.
const ballastSize = 80 << 20

// Ballast is memory that is never touched, and so takes no room. The collector paces itself by the
// live heap, so while one is kept alive a small query needs no collection and a campaign few.
type Ballast []byte

// NewBallast returns a Ballast, to be given to runtime.KeepAlive when the work is done.
func NewBallast() Ballast { return make(Ballast, ballastSize) }

// Prepare is NewBallast for a process that has just started, whose heap it also puts on huge pages.
func Prepare() Ballast {
	// Each large block would start a collection of its own.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	ballast := NewBallast()
	useHugePages()
	return ballast
}
