// Package heap fits Go's memory management to inference, which makes much garbage and keeps little.
package heap

// ballastSize is small enough to keep the largest workloads under half of Julia's memory.
const ballastSize = 96 << 20

// Ballast is memory that is never touched, and so takes no room. The collector paces itself by the
// live heap, so while one is kept alive a small query needs no collection and a campaign few.
type Ballast []byte

// NewBallast returns a Ballast, to be given to runtime.KeepAlive when the work is done.
func NewBallast() Ballast { return make(Ballast, ballastSize) }
