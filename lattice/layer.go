package lattice

import (
	"fmt"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// layer is one level of the lattice. Each method handles the layer's own elements, and passes the rest to the layer below.
// An operation on a part of an element, such as a field, starts again at the top.
type layer interface {
	leq(l *Lattice, a, b Element, depth int) bool
	merge(l *Lattice, a, b Element, depth int) Element
	meet(l *Lattice, e Element, t *types.Type, depth int) Element
	contains(l *Lattice, e Element, v types.Value, depth int) bool
}

// stack is the layers from the top down. It is shared by every lattice, as a layer has no state.
var stack = &limitedLayer{&conditionalLayer{&factLayer{&partialLayer{&constLayer{&typeLayer{}}}}}}

// A Layer adds elements of its own, which are [Fact]s. Added layers lie below Conditional
// and above the partial elements. A Layer is shared by all engines, and must have no state.
type Layer interface {
	// Merge returns an element that holds both a and b, or nil to leave them to the layers below.
	// It is asked about any two elements, so it can make a fact of two constants. Repeated merging must not climb for ever.
	Merge(l *Lattice, a, b Element) Element
	// Refine returns an element below op.Result, or nil to leave that as it is.
	// For a Bool it may return a *Conditional, which narrows a variable at a branch.
	Refine(l *Lattice, op Op) Element
}

// A Fact is an element of an added [Layer]. It must be comparable with ==.
type Fact interface {
	Element
	// Widen returns the type of its values, which is all that the layers below see of it.
	Widen() *types.Type
	// Holds is the order: it reports whether e lies below the fact. A value is in the fact if its Const does.
	Holds(l *Lattice, e Element) bool
}

// A LocalFact says something of a variable of the frame, such as that a value is one of its fields. The engine shows
// it to Refine only as the direct argument of a call, while the variable is unchanged. Everywhere else it is widened.
type LocalFact interface {
	Fact
	Variable() int
}

// Op is a call whose result a [Layer] may refine.
type Op struct {
	// Name is that of a builtin or an intrinsic, such as "getfield" or "add_int",
	// or of a function of Base, such as "<", if the call can reach only Base's own methods.
	Name string
	// Args leaves out the function, and has no Vararg. Slots holds the variable passed as each, or -1.
	Args  []Element
	Slots []int
	// Result is what is known so far. It is never Union{}.
	Result Element
}

// factLayer stands for all added layers. Facts give their own order, so any lattice can compare them.
type factLayer struct{ below layer }

func widenFact(e Element) Element {
	if fact, ok := asFact(e); ok {
		return fact.Widen()
	}
	return e
}

// asFact spares the common elements a search of their methods.
func asFact(e Element) (Fact, bool) {
	switch e.(type) {
	case *types.Type, *Const, *PartialTuple, *PartialStruct:
		return nil, false
	}
	fact, ok := e.(Fact)
	return fact, ok
}

func isFact(e Element) bool {
	_, ok := asFact(e)
	return ok
}

func (y *factLayer) leq(l *Lattice, a, b Element, depth int) bool {
	if fact, ok := asFact(b); ok {
		return fact.Holds(l, a)
	}
	return y.below.leq(l, widenFact(a), b, depth)
}

func (y *factLayer) merge(l *Lattice, a, b Element, depth int) Element {
	for _, added := range l.Layers {
		merged := added.Merge(l, a, b)
		if merged == nil {
			continue
		}
		if !l.leq(a, merged, depth) || !l.leq(b, merged, depth) {
			panic(fmt.Sprintf("a layer merged %s and %s into %s, which is no upper bound", a, b, merged))
		}
		return merged
	}
	return y.below.merge(l, widenFact(a), widenFact(b), depth)
}

func (y *factLayer) meet(l *Lattice, e Element, t *types.Type, depth int) Element {
	if fact, ok := asFact(e); ok && l.Types.Subtype(fact.Widen(), t) {
		return e
	}
	return y.below.meet(l, widenFact(e), t, depth)
}

func (y *factLayer) contains(l *Lattice, e Element, v types.Value, depth int) bool {
	if _, local := e.(LocalFact); local || !isFact(e) {
		return y.below.contains(l, widenFact(e), v, depth)
	}
	return l.leq(&Const{v}, e, depth)
}
