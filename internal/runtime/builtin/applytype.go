package builtin

import (
	"errors"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func evalApplyType(h *Host, args []types.Value) (_, _ types.Value) {
	head, ok := args[0].(*types.Type)
	if !ok || !takesParameters(head) && head != types.UnionKind {
		return nil, typeError("Type{...} expression", types.UnionAllKind, args[0])
	}
	var buffer [8]*types.Type
	params, size := buffer[:0], h.types.Size()
	for _, a := range args[1:] {
		p, ok := h.types.Param(a)
		if !ok {
			return nil, typeError("Type", types.AnyType, a)
		}
		params = append(params, p)
	}
	t, err := instantiate(h.types, head, params)
	if err == nil {
		h.allocateType(size, len(t.Unwrap().Params()))
		return t, nil
	}
	if bad := (*types.ParamError)(nil); errors.As(err, &bad) {
		return nil, typeError(bad.In, bad.Expected, bad.Got.AsValue())
	}
	return nil, errorException(err.Error())
}

func takesParameters(head *types.Type) bool {
	return head == types.AnyTuple || head.Kind() == types.KindUnionAll || head.IsVararg()
}

var errVarargParameters = errors.New("too many parameters for Vararg")

// instantiate returns head{params...}. Vararg{Any} stands for the bare Vararg too.
func instantiate(u *types.Universe, head *types.Type, params []*types.Type) (*types.Type, error) {
	if !head.IsVararg() {
		return u.Apply(head, params...)
	}
	all := [2]*types.Type{head.Elem()}
	free := all[:]
	if head.Count() != nil {
		free, all[1] = nil, head.Count()
	} else if head.Elem() != types.Any {
		free = all[1:]
	}
	if copy(free, params) < len(params) {
		return nil, errVarargParameters
	}
	return u.ApplyVararg(all[0], all[1])
}

// applyType is apply_type_tfunc.
func (c rules) applyType(args []lattice.Element) Result {
	known := lattice.SingleValue(args[0])
	if known == nil && c.s.ApplyTypeGivesType {
		return outcome(types.AnyType, ir.Total, false)
	} else if known == nil {
		return outcome(types.Any, ir.Total, false)
	}
	head, ok := known.(*types.Type)
	params := args[1:]
	switch {
	case !ok:
		return throws(types.Any)
	case endsInVararg(params) && head.IsVararg():
		return outcome(types.VarargType, ir.Total, false)
	case endsInVararg(params):
		return outcome(types.AnyType, ir.Total, false)
	case head == types.UnionKind:
		union := c.applyUnion(params)
		return outcome(union, ir.Total, union != types.AnyType && !slices.ContainsFunc(params, func(p lattice.Element) bool {
			return !c.isType(p) && !c.is(p, types.TypeVarType)
		}))
	case !takesParameters(head):
		return throws(types.Any)
	}
	var element lattice.Element
	if n := lattice.SplitCost(params); 1 < n && n <= c.s.ApplyTypeUnionSplitting {
		element = c.applyToMembers(head, slices.Clone(params), 0)
	} else {
		element = c.applyTo(head, params)
	}
	return outcome(element, ir.Total, literal(element) != nil || element != types.AnyType && c.withinBounds(head, params))
}

// applyUnion infers Union{params...}.
func (c rules) applyUnion(params []lattice.Element) lattice.Element {
	members := make([]*types.Type, 0, len(params))
	unique := true
	for _, p := range params {
		if v := literal(p); v != nil {
			if typeOrVar(v) == nil {
				return types.Bottom
			}
			if t := typeValue(v); t != nil {
				members = append(members, t)
			}
		} else if t := typeParam(p); t != nil {
			members, unique = append(members, t), unique && lattice.HasUniqueRep(t)
		} else if !c.mayBe(p, types.AnyType) && !c.mayBe(p, types.TypeVarType) {
			return types.Bottom
		}
	}
	switch {
	case len(params) == 1:
		return c.l.Meet(c.l.Widen(params[0]), c.u.Union(types.AnyType, types.TypeVarType))
	case len(members) < len(params):
		return types.AnyType
	case unique:
		return &lattice.Const{Value: c.u.Union(members...)}
	}
	return c.u.TypeType(c.u.Union(members...))
}

// applyToMembers unites the applications to each choice of members of the unions from params[from] on.
func (c rules) applyToMembers(head *types.Type, params []lattice.Element, from int) *types.Type {
	for i := from; i < len(params); i++ {
		if t, ok := params[i].(*types.Type); ok && t.Kind() == types.KindUnion {
			results := make([]*types.Type, len(t.Members()))
			for j, m := range t.Members() {
				params[i] = m
				results[j] = c.applyToMembers(head, params, i+1)
			}
			params[i] = t
			return c.u.Union(results...)
		}
	}
	return c.l.Widen(c.applyTo(head, params))
}

// application collects the parameters of head{...}, with variables for those that are not known.
type application struct {
	rules
	head   *types.Type
	params []*types.Type
	// vars are the variables that stand for unknowns, outermost first, and invented counts those we named.
	vars     []*types.Type
	invented int
	// uncertain: some parameter is unknown. inexact: all are known, but not as objects.
	uncertain, inexact bool
}

// applyTo is _apply_type_tfunc.
func (c rules) applyTo(head *types.Type, params []lattice.Element) lattice.Element {
	if head.Kind() == types.KindUnionAll && len(params) > whereDepth(head) && c.s.ApplyTypeKeepsBounds {
		return types.Bottom
	}
	a := application{rules: c, head: head, params: make([]*types.Type, 0, len(params))}
	for i, p := range params {
		a.add(lattice.WidenConditional(p), i == len(params)-1)
	}
	t, err := instantiate(c.u, head, a.params)
	switch {
	case err == nil && !a.uncertain && !a.inexact:
		return &lattice.Const{Value: t}
	case err != nil && !a.uncertain && c.s.ApplyTypeKeepsBounds:
		return types.Bottom
	case head.IsVararg():
		return types.VarargType
	case err != nil && (head == types.AnyTuple || !c.s.ApplyTypeKeepsBounds):
		return c.subtypesOf(head)
	case head == types.AnyTuple:
		return c.subtypesOf(t)
	case err != nil: // our stand-ins broke a bound, so leave those parameters open
		t, a.vars = head, nil
		for range params {
			t, a.vars = t.Body(), append(a.vars, t.Var())
		}
	}
	result := c.u.TypeType(t)
	for _, v := range slices.Backward(a.vars) {
		result = c.u.UnionAll(v, result)
	}
	return result
}

func whereDepth(t *types.Type) (depth int) {
	for ; t.Kind() == types.KindUnionAll; t = t.Body() {
		depth++
	}
	return depth
}

func (a *application) add(e lattice.Element, last bool) {
	p := typeParam(e)
	if v, ok := e.(*lattice.PartialTypeVar); ok {
		p, a.inexact = v.Var, true
	} else if p != nil {
		a.inexact = a.inexact || p.HasFreeVars()
	} else if v := literal(e); v != nil {
		if known, ok := a.u.Param(v); ok && (!known.IsVararg() || a.head == types.AnyTuple) {
			p = known
		}
	}
	if p == nil {
		p, a.uncertain = a.standIn(e, last), true
	}
	a.params = append(a.params, p)
}

// maxKeptWheres is how many where clauses a parameter may have before only its name is kept.
const maxKeptWheres = 3

// standIn returns a parameter that covers every value of e.
func (a *application) standIn(e lattice.Element, last bool) *types.Type {
	t := a.l.Widen(e)
	inner := t.Unwrap().TypeParam()
	if _, plain := e.(*types.Type); !plain || !a.s.ApplyTypeKeepsBounds {
		inner = nil
	}
	if a.head == types.AnyTuple {
		var upper *types.Type
		if inner != nil {
			upper = a.u.Rewrap(inner, t)
		} else {
			upper = a.upperBound(e)
		}
		if last && upper == types.Any {
			return a.u.Vararg(types.Any, nil)
		}
		if !a.s.ApplyTypeKeepsBounds {
			return types.Any
		}
		return upper
	}
	if inner != nil && whereDepth(t) > maxKeptWheres {
		if inner = inner.Unwrap(); inner.Kind() != types.KindData {
			return a.invent(types.Any)
		}
		wrapper := inner.Name().Wrapper
		t = a.u.Rewrap(a.u.TypeType(wrapper.Unwrap()), wrapper)
	}
	if inner != nil {
		return a.open(t).TypeParam()
	}
	// Only the value types of a NamedTuple with known names are worth a bound.
	if body := a.head.Unwrap(); isNamedTuple(body) && last {
		names := body.Params()[0]
		if len(a.params) == 1 {
			names = a.params[0]
		}
		if names.Literal() != nil {
			return a.invent(a.upperBound(e))
		}
	}
	return a.invent(types.Any)
}

// upperBound returns a supertype of every value of e, if those are all types, and otherwise Any.
func (a *application) upperBound(e lattice.Element) *types.Type {
	if !a.isType(e) {
		return types.Any
	}
	t, _, _, _ := a.l.InstanceOf(e)
	return t
}

// invent returns a new variable, named _A, _B and so on as Julia names them.
func (a *application) invent(upper *types.Type) *types.Type {
	v := a.u.NewVar("_"+string(rune(min('A'+a.invented, 'Z'))), nil, upper)
	a.invented++
	a.vars = append(a.vars, v)
	return v
}

// open takes over the variables of t and returns its body. Variables already in use are replaced.
func (a *application) open(t *types.Type) *types.Type {
	for t.Kind() == types.KindUnionAll {
		v := t.Var()
		t = t.Body()
		if slices.Contains(a.vars, v) || a.head.Unwrap().HasVar(v) {
			fresh := a.u.NewVar(v.VarName(), v.Lower(), v.Upper())
			t, v = a.u.Substitute(t, []*types.Type{v}, []*types.Type{fresh}), fresh
		}
		a.vars = append(a.vars, v)
	}
	return t
}

// withinBounds reports whether head certainly accepts params (apply_type_nothrow).
func (c rules) withinBounds(head *types.Type, params []lattice.Element) bool {
	for _, p := range params {
		if head.Kind() != types.KindUnionAll || !c.fitsVariable(lattice.WidenConditional(p), head.Var()) {
			return false
		}
		head = head.Body()
	}
	return true
}

func (c rules) fitsVariable(e lattice.Element, v *types.Type) bool {
	unbounded := v.Lower() == types.Bottom && v.Upper() == types.Any
	if e == types.DataType || c.is(e, types.TypeVarType) {
		return unbounded
	}
	t, exact, _, _ := c.l.InstanceOf(e)
	isType := c.isType(e)
	if t == types.Bottom && !isType {
		return unbounded && c.allMembers(c.l.Widen(e), types.IsLiteralType)
	}
	if !isType || v.Lower().HasFreeVars() || v.Upper().HasFreeVars() {
		return false
	}
	return unbounded || c.u.Subtype(t, v.Upper()) && (v.Lower() == types.Bottom || exact && c.u.Subtype(v.Lower(), t))
}
