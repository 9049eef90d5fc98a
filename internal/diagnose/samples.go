package diagnose

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/setup"
)

// samples are calls of a query's function, with what the unedited program gave. They are Julia text, so any version can run them.
type samples struct {
	original *Program
	calls    []string
	// results is filled on first use. It has nil for a call that gave no value.
	results []types.Value
}

func (p *Program) newSamples(q ask.Query) *samples {
	const rounds = 3
	s := &samples{original: p}
	var lists [][]string
	if own := p.syntax().CallIn(q.Text); own != nil {
		lists = append(lists, own)
	}
	if q.Sig.IsDispatchTuple() {
		u := p.Lattice(setup.Defaults()).Types
		for round := range rounds {
			if list, ok := sampleList(u, q.Sig.Params(), round, 0); ok {
				lists = append(lists, list)
			}
		}
	}
	for _, list := range lists {
		// The arguments are returned too, as the call may change them.
		var names, bindings []string
		for i, arg := range list[1:] {
			names = append(names, fmt.Sprint("sample_", i))
			bindings = append(bindings, names[i]+" = "+arg)
		}
		s.calls = append(s.calls, fmt.Sprintf("let %s\n((%s)(%s), %[3]s)\nend", strings.Join(bindings, ", "), list[0], strings.Join(names, ", ")))
	}
	return s
}

func sampleList(u *types.Universe, ts []*types.Type, round, depth int) ([]string, bool) {
	list := make([]string, len(ts))
	for i, t := range ts {
		if list[i] = sample(u, t, round, i, depth); list[i] == "" {
			return nil, false
		}
	}
	return list, true
}

// sample spells a value of type t, or returns "". Round 0 has zeros and empty vectors.
func sample(u *types.Universe, t *types.Type, round, position, depth int) string {
	const deepest = 4
	n := round * (2*round + position - 1)
	switch {
	case depth > deepest || !t.IsType():
		return ""
	case t.TypeParam() != nil:
		return t.TypeParam().String()
	case t.Instance() != nil:
		return types.Repr(t.Instance())
	case t == types.Bool:
		return fmt.Sprint((round+position)%2 == 0)
	case t == types.StringType:
		return `"` + "abc"[:round] + `"`
	case t == types.Char:
		return "'a'"
	case t == types.SymbolType:
		return ":a"
	case u.Subtype(types.Float64, t):
		return fmt.Sprintf("%.2f", float64(n)*0.75)
	case u.Subtype(types.Int64, t):
		return fmt.Sprint(n)
	case !t.IsConcrete():
		return ""
	case t.Name().Bits > 0:
		return fmt.Sprintf("%s(%d)", t, n)
	case t.Name().Name == "Array":
		items, ok := sampleList(u, slices.Repeat(t.Params()[:1], 2*round), round, depth+1)
		if dims, _ := t.Params()[1].IntLiteral(); ok && dims == 1 {
			return fmt.Sprintf("%s[%s]", t.Params()[0], strings.Join(items, ", "))
		}
		return ""
	}
	fields, ok := sampleList(u, u.FieldTypes(t), round, depth+1)
	switch {
	case !ok || len(fields) == 0:
		return ""
	case t.IsTuple():
		return "(" + strings.Join(fields, ", ") + ",)"
	}
	return t.Name().Name + "(" + strings.Join(fields, ", ") + ")"
}

// check runs the calls in the edited program. It counts those that gave equal results, and reports false if
// one gave another, or threw where the original did not.
func (s *samples) check(edited *Program) (compared int, agree bool) {
	if len(s.calls) == 0 {
		return 0, true
	}
	if s.results == nil {
		run := s.original.Interpreter()
		s.results = make([]types.Value, len(s.calls))
		for i, call := range s.calls {
			if v, failure := run(call); failure == nil {
				s.results[i] = v
			}
		}
	}
	run := edited.Interpreter()
	for i, call := range s.calls {
		if s.results[i] == nil {
			continue
		}
		got, err := run(call)
		if _, threw := errors.AsType[*ask.Thrown](err); threw || err == nil && !equalValues(s.results[i], got, 0) {
			return 0, false
		} else if err == nil {
			compared++
		}
	}
	return compared, true
}

// equalValues is like Julia's isequal, for the values of two programs: 0 equals 0.0, and containers are equal if their contents are.
func equalValues(a, b types.Value, depth int) bool {
	const deepest = 12 // a structure may hold itself
	if a == nil || b == nil || depth == deepest {
		return (a == nil) == (b == nil)
	}
	if x, ok := asNumber(a); ok {
		if y, ok := asNumber(b); ok && a.TypeOf() != b.TypeOf() {
			return x == y || math.IsNaN(x) && math.IsNaN(y)
		}
	}
	if a.TypeOf().Name().IsClosure {
		return b.TypeOf().Name().IsClosure // what it holds is just what an edit changes
	}
	xs, ok := contentsOf(a)
	if ys, alike := contentsOf(b); ok && alike {
		return a.TypeOf().Name().Name == b.TypeOf().Name().Name && slices.EqualFunc(xs, ys, func(x, y types.Value) bool { return equalValues(x, y, depth+1) })
	}
	return types.Repr(a) == types.Repr(b)
}

func contentsOf(v types.Value) ([]types.Value, bool) {
	switch v := v.(type) {
	case *types.Object:
		return v.Fields, true
	case *types.Vector:
		return v.Items, true
	}
	return nil, false
}

func asNumber(v types.Value) (float64, bool) {
	bits, ok := v.(*types.Bits)
	if !ok {
		return 0, false
	}
	switch bits.Type {
	case types.Float64:
		return math.Float64frombits(bits.Bits), true
	case types.Float32:
		return float64(math.Float32frombits(uint32(bits.Bits))), true
	case types.Int8, types.Int16, types.Int32, types.Int64:
		return float64(bits.Signed()), true
	case types.UInt8, types.UInt16, types.UInt32, types.UInt64:
		return float64(bits.Bits), true
	}
	return 0, false
}
