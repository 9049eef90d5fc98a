package interp

import (
	"cmp"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

// Stale holds the globals and mutable objects that skipped code may have changed, each with the refusal
// that reading it gets. The type and the identity of a stale object are still known.
type Stale struct {
	globals map[*ir.Global]string
	objects map[types.Value]string
	// printing is set once a method of show or print has been skipped.
	printing string
}

// Global says why the value of g is not known, or is empty.
func (s *Stale) Global(g *ir.Global) string { return s.globals[g] }

// SpoilGlobal makes the value of g unknown until it is next assigned.
func (s *Stale) SpoilGlobal(g *ir.Global, why string) {
	if s.globals == nil {
		s.globals = map[*ir.Global]string{}
	}
	s.globals[g] = why
}

// Spoil makes unknown the contents of each mutable object that v leads to.
func (s *Stale) Spoil(v types.Value, why string) {
	s.visitMutables(v, func(object types.Value) bool {
		if s.objects == nil {
			s.objects = map[types.Value]string{}
		}
		fresh := s.objects[object] == ""
		if fresh {
			s.objects[object] = why
		}
		return fresh
	})
}

// SpoilPrinting makes unknown how all but numbers and text are printed.
func (s *Stale) SpoilPrinting(why string) { s.printing = why }

func (s *Stale) any() bool { return s.objects != nil || s.printing != "" }

// Within says why some part of v is not known, or is empty.
func (s *Stale) Within(v types.Value) (why string) {
	if s.objects != nil {
		s.visitMutables(v, func(object types.Value) bool {
			if why == "" {
				why = s.objects[object]
			}
			return why == ""
		})
	}
	return why
}

// visitMutables looks inside a mutable object only if visit returns true.
func (s *Stale) visitMutables(v types.Value, visit func(types.Value) bool) {
	seen := map[types.Value]bool{}
	for pending := []types.Value{v}; len(pending) > 0; {
		v, pending = pending[len(pending)-1], pending[:len(pending)-1]
		var parts []types.Value
		switch v := v.(type) {
		case *types.Object:
			parts = v.Fields
		case *types.Vector:
			parts = v.Items
		default:
			continue
		}
		if !seen[v] && (!types.IsMutableValue(v) || visit(v)) {
			pending = append(pending, parts...)
		}
		seen[v] = true
	}
}

// readBy says why a builtin cannot be run on args, or is empty.
func (s *Stale) readBy(code builtin.Code, args []types.Value) string {
	switch code {
	case builtin.TypeOf, builtin.Isa, builtin.TypeAssert, builtin.Egal, builtin.Tuple, builtin.ArrayOf:
		return ""
	}
	for _, arg := range args {
		why := s.objects[arg]
		if code == builtin.String || code == builtin.Repr {
			why = s.unprintable(arg)
		}
		if why != "" {
			return why
		}
	}
	return ""
}

func (s *Stale) unprintable(v types.Value) string {
	switch v.(type) {
	case *types.Bits, types.String, types.Symbol:
		return ""
	}
	return cmp.Or(s.printing, s.Within(v))
}
