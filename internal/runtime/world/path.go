package world

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// A path places a type in the tree of type names: one step for each supertype below Any, such as
// Number, Real, Integer, Bool, and a last step for the parameters of a concrete type. Type{T} is a
// step of its own followed by the path of T. Two types can only overlap if the path of one is a
// prefix of the other's, which is far cheaper to test than an intersection, and can be indexed.
// Steps are hashes: a collision lets a useless candidate through and does no other harm.
type path string

const (
	stepSize      = types.StepSize
	typeStep path = "Type"
	// maxPlainDepth bounds the search of a concrete type for parameters with several spellings.
	maxPlainDepth = 5
)

func (p path) parent() path { return p[:len(p)-stepSize] }

func (p path) hasPrefix(q path) bool { return strings.HasPrefix(string(p), string(q)) }

func (p path) commonPrefix(q path) path {
	for !q.hasPrefix(p) {
		p = p.parent()
	}
	return p
}

// place is the path of one parameter of a signature.
type place struct {
	path path
	// holdsBottom marks Type{<:T}. Any two of those overlap, in Type{Union{}}, whatever their paths.
	holdsBottom bool
}

func (p place) mayOverlap(q place) bool {
	return p.path.hasPrefix(q.path) || q.path.hasPrefix(p.path) || p.holdsBottom && q.holdsBottom
}

// shape is the outline of a signature: its fixed parameters, and whether more may follow.
type shape struct {
	params  []*types.Type
	places  []place
	varargs bool
	digest  digest
}

// digest holds a few bits of each step of the first arguments' paths. Those that are known are set in mask.
type digest struct{ bits, mask uint64 }

const digestedArguments, digestedSteps, bitsPerStep = 2, 8, 4

func (d digest) mayOverlap(e digest) bool { return (d.bits^e.bits)&d.mask&e.mask == 0 }

// add records the place of an argument, counted from 0.
func (d *digest) add(argument int, p place) {
	const stepMask = 1<<bitsPerStep - 1
	if p.holdsBottom {
		return
	}
	for step := range min(len(p.path)/stepSize, digestedSteps) {
		shift := (argument*digestedSteps + step) * bitsPerStep
		d.bits |= uint64(p.path[step*stepSize]&stepMask) << shift
		d.mask |= stepMask << shift
	}
}

func (s *shape) callee() place {
	if len(s.places) == 0 {
		return place{}
	}
	return s.places[0]
}

// mayOverlap is false only for signatures that are certainly disjoint.
func (s *shape) mayOverlap(t *shape) bool {
	if len(s.places) > len(t.places) {
		s, t = t, s
	}
	if len(s.places) < len(t.places) && !s.varargs {
		return false
	}
	for i := len(s.places) - 1; i >= 0; i-- {
		if !s.places[i].mayOverlap(t.places[i]) {
			return false
		}
	}
	return true
}

// usualArguments is the room that is kept for the places of a call.
const usualArguments = 10

// shapeOf keeps the places in room, if they fit.
func shapeOf(sig *types.Type, room []place) shape {
	tuple := sig.Unwrap()
	if !tuple.IsTuple() {
		return shape{varargs: true}
	}
	s := shape{params: tuple.Params(), varargs: tuple.HasVararg()}
	if s.varargs {
		s.params = s.params[:len(s.params)-1]
	}
	if len(room) < len(s.params) {
		room = make([]place, len(s.params))
	}
	s.places = room[:len(s.params)]
	for i, p := range s.params {
		s.places[i] = placeOf(p)
		if 0 < i && i <= digestedArguments {
			s.digest.add(i-1, s.places[i])
		}
	}
	return s
}

// unionPlaces holds the place of each member of one argument, which rules out more methods than the path that they share.
type unionPlaces struct {
	argument int
	places   []place
}

// firstUnion describes the first argument that is a small union, if there is one.
func firstUnion(call *shape) (u unionPlaces) {
	const mostMembers = 8
	for i, param := range call.params {
		if members := param.Members(); 1 < len(members) && len(members) <= mostMembers {
			for _, member := range members {
				u.argument, u.places = i, append(u.places, placeOf(member))
			}
			break
		}
	}
	return u
}

func (u unionPlaces) mayOverlap(method *shape) bool {
	return u.places == nil || u.argument >= len(method.places) || slices.ContainsFunc(u.places, method.places[u.argument].mayOverlap)
}

// outermost strips the wheres of t and replaces a variable by its upper bound.
func outermost(t *types.Type) *types.Type {
	for t = t.Unwrap(); t.Kind() == types.KindVar; {
		t = t.Upper().Unwrap()
	}
	return t
}

func placeOf(t *types.Type) place {
	t = outermost(t)
	switch {
	case t.Kind() == types.KindUnion:
		members := t.Members()
		shared := placeOf(members[0])
		for _, m := range members[1:] {
			p := placeOf(m)
			shared = place{shared.path.commonPrefix(p.path), shared.holdsBottom || p.holdsBottom}
		}
		return shared
	case t.Kind() != types.KindData:
		return place{}
	case t.IsKind():
		return place{path: typeStep}
	case t.TypeParam() != nil:
		inner := t.TypeParam()
		// No choice of parameters empties a named type, as one can a tuple.
		named := inner.Kind() == types.KindData && !inner.IsTuple()
		return place{typeStep + placeOf(inner).path, inner.HasFreeVars() && !named}
	}
	p := path(t.Name().Lineage())
	if len(t.Params()) > 0 && t.IsConcrete() && t.Depth() <= maxPlainDepth && isPlain(t) {
		p = path(types.Step(string(p), t.Hash()))
	}
	return place{path: p}
}

// isPlain reports whether t is built of names and literals alone, so that it has one spelling.
func isPlain(t *types.Type) bool {
	if t.Kind() != types.KindData {
		return t.Kind() == types.KindLiteral
	}
	for _, p := range t.Params() {
		if !isPlain(p) {
			return false
		}
	}
	return true
}
