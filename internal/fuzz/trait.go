package fuzz

import (
	"cmp"
	"math/bits"
	"strconv"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/lattice"
)

// trait is a digest of one kind of decision, coarse enough that the common kinds are soon all seen.
// Its lowest bit marks a decision in which a plug-in departs from the stock rule.
type trait uint32

func (t trait) isDifference() bool { return t&1 != 0 }

func traitOf(words string, numbers ...int) trait {
	const offset, prime = 2166136261, 16777619 // FNV-1a
	hash := uint32(offset)
	for i := range len(words) {
		hash = (hash ^ uint32(words[i])) * prime
	}
	for _, n := range numbers {
		hash = (hash ^ uint32(n)) * prime
	}
	return trait(hash << 1)
}

// note adds a trait to a steered program's.
func (t *tally) note(found trait) { t.noteCall(found, "") }

// noteCall is note for a decision about a call of the named function.
func (t *tally) noteCall(found trait, callee string) {
	if t != nil && t.traits != nil {
		t.traits[found] = t.aim(callee)
	}
}

func (t *tally) aim(callee string) (at gen.Aim) {
	if len(t.within) > 0 {
		at = t.within[len(t.within)-1]
	}
	at.Call = cmp.Or(at.Call, callee)
	return at
}

func (t *tally) noteEvent(e infer.Event) {
	kind := int(e.Kind)
	switch e.Kind {
	case infer.LeaveFrame:
		t.within = t.within[:max(len(t.within)-1, 0)]
	case infer.EnterFrame:
		at := gen.Aim{Within: e.Callee.Method.Name}
		if e.Callee.Method.Library || at.Within == "kwcall" {
			at = t.aim(at.Within)
		}
		t.within = append(t.within, at)
		t.note(traitOf("", kind, int(e.How), min(bits.Len(uint(e.Frame.Depth())), 3), min(len(e.Args), 8)))
	case infer.Called:
		t.note(traitOf("", kind, int(e.How), shapeOf(e.Before), shapeOf(e.After)))
	case infer.Limited:
		t.note(traitOf(string(e.Reason), kind, shapeOf(e.Args[len(e.Args)-1]), min(len(e.Args), 8)))
	case infer.Refused, infer.Discarded, infer.TooManyMethods:
		t.note(traitOf(string(e.Reason), kind, shapeOf(e.Before)))
	case infer.Merged:
		t.note(traitOf("", kind, shapeOf(e.Before), shapeOf(e.Other)))
	}
}

// detailOf tells elements of one shape apart: by a small constant, or by the names that Base gave to the outer two levels of a type.
func detailOf(e lattice.Element) string {
	switch e := e.(type) {
	case *lattice.Const:
		if n, ok := types.AsInt(e.Value); ok {
			return strconv.FormatInt(max(-9, min(n, 9)), 10)
		}
		return nameOf(e.Value.TypeOf())
	case *lattice.PartialStruct:
		return strconv.Itoa(len(e.Fields))
	case *types.Type:
		if body := e.Unwrap(); body.Kind() == types.KindData && len(body.Params()) > 0 {
			return nameOf(body) + nameOf(body.Params()[0])
		}
		return nameOf(e)
	}
	return ""
}

func nameOf(t *types.Type) string {
	if name := t.Unwrap().Name(); name != nil && name.Module != "Main" {
		return name.Name
	}
	return ""
}

// shapeOf sorts elements into a few dozen classes.
func shapeOf(e lattice.Element) int {
	const classes = 16 // of types
	switch e := e.(type) {
	case *types.Type:
		return shapeOfType(e)
	case *lattice.Const:
		return classes + shapeOfType(e.Value.TypeOf())
	case *lattice.PartialTuple:
		return 2*classes + min(len(e.Fields), 4)
	case *lattice.PartialStruct:
		return 3 * classes
	case *lattice.Conditional:
		return 4 * classes
	case *lattice.LimitedAccuracy:
		return 5 * classes
	}
	return 6 * classes
}

func shapeOfType(t *types.Type) int {
	switch {
	case t == types.Bottom:
		return 0
	case t.Kind() == types.KindUnion:
		return min(len(t.Members()), 4) - 1
	case t.Kind() != types.KindData || t.IsAbstract():
		return 4
	case t.IsTuple() && t.IsConcrete():
		return 5
	case t.IsTuple():
		return 6
	case t == types.Bool:
		return 7
	case t.Name().Bits > 0:
		return 8
	case t.IsKind():
		return 9
	case t.IsMutable():
		return 10
	case t.Instance() != nil:
		return 11
	}
	return 12
}
