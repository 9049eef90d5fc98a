package builtin

import (
	"math/rand/v2"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
)

const (
	// MaxAllocation is how many bytes of tuples, structs, vectors, strings and types one run may allocate.
	MaxAllocation = 1 << 29
	// MaxLargeAllocation is how many bytes of large objects all the runs of one host may allocate.
	// Those cost few steps, and constants keep them from one run to the next.
	MaxLargeAllocation = 1 << 30
	largeBytes         = 1 << 20
)

// What an object, and each of its fields or items, counts towards MaxAllocation.
const (
	objectBytes = 32
	slotBytes   = 16
	// A new type is never freed, and brings signatures and instances with it.
	typeBytes     = 4096
	typePartBytes = 128
)

// Host is the state that evaluation needs. It belongs to one goroutine.
type Host struct {
	types     *types.Universe
	random    rand.PCG
	allocated int64
	large     int64
}

// NewHost returns a host as Reset(0) leaves it.
func NewHost(u *types.Universe) *Host { return &Host{types: u} }

// Reset starts a run: nothing has been allocated, and random numbers follow from seed.
func (h *Host) Reset(seed uint64) {
	h.random.Seed(seed, 0)
	h.allocated = 0
}

// allocate counts an object of n items, and panics with *budget.Exceeded past MaxAllocation.
func (h *Host) allocate(n, itemBytes int64) {
	bytes := objectBytes + min(n, MaxAllocation)*itemBytes
	if h.allocated += bytes; h.allocated > MaxAllocation {
		panic(&budget.Exceeded{What: "bytes of memory", Limit: MaxAllocation})
	}
	if bytes >= largeBytes {
		if h.large += bytes; h.large > MaxLargeAllocation {
			panic(&budget.Exceeded{What: "bytes of large vectors and strings in one program", Limit: MaxLargeAllocation})
		}
	}
}

// allocateType counts a type of so many parameters, if the universe has grown from the given size.
func (h *Host) allocateType(sizeBefore, parameters int) {
	if h.types.Size() > sizeBefore {
		h.allocate(1, typeBytes+int64(parameters)*typePartBytes)
	}
}

// Refusal takes the place of a thrown value when an operation is outside the subset.
// It is no Julia exception, and no catch block may see it.
type Refusal struct{ What string }

// TypeOf returns Union{}, as no Julia value is a refusal.
func (*Refusal) TypeOf() *types.Type { return types.Bottom }

func refuses(what string) evaluator {
	refusal := &Refusal{What: what}
	return func(*Host, []types.Value) (_, _ types.Value) { return nil, refusal }
}

func exception(t *types.Type, fields ...types.Value) types.Value {
	return &types.Object{Type: t, Fields: fields}
}

func errorException(message string) types.Value {
	return exception(types.ErrorException, types.String(message))
}

func argumentError(message string) types.Value {
	return exception(types.ArgumentError, types.String(message))
}

func typeError(function string, expected *types.Type, got types.Value) types.Value {
	return exception(types.TypeError, types.Symbol(function), types.String(""), expected, got)
}

func boundsError(collection, index types.Value) types.Value {
	return exception(types.BoundsError, collection, index)
}
