package lattice

import "github.com/inferlab/inferlab/internal/engine/types"

var constTrue, constFalse = &Const{types.True}, &Const{types.False}

// BoolConst returns the constant b without allocating.
func BoolConst(b bool) *Const {
	if b {
		return constTrue
	}
	return constFalse
}

// ConstBool returns the value of a constant Bool, or of a condition that can go only one way
// (maybe_extract_const_bool).
func ConstBool(e Element) (value, ok bool) {
	switch e := e.(type) {
	case *Const:
		return types.AsBool(e.Value)
	case *Conditional:
		mayHold, mayFail := e.Then != types.Bottom, e.Else != types.Bottom
		return mayHold && !mayFail, mayHold != mayFail
	}
	return false, false
}

// Fields returns the known fields of either kind of partial element.
func Fields(e Element) ([]Element, bool) {
	switch e := e.(type) {
	case *PartialTuple:
		return e.Fields, true
	case *PartialStruct:
		return e.Fields, true
	}
	return nil, false
}

// WidenConditional turns a Conditional into Bool or a constant, even inside a LimitedAccuracy,
// and leaves other elements alone (widenwrappedconditional).
func WidenConditional(e Element) Element {
	switch e := e.(type) {
	case *Conditional:
		switch {
		case e.Then == types.Bottom:
			return constFalse
		case e.Else == types.Bottom:
			return constTrue
		}
		return types.Bool
	case *LimitedAccuracy:
		if c, ok := e.Element.(*Conditional); ok {
			return &LimitedAccuracy{WidenConditional(c), e.Causes}
		}
	}
	return e
}

// IgnoreLimited removes a LimitedAccuracy mark.
func IgnoreLimited(e Element) Element {
	if limited, ok := e.(*LimitedAccuracy); ok {
		return limited.Element
	}
	return e
}

// Plain strips what means something only inside a frame of inference: conditions, local facts and marks of limited accuracy.
func Plain(e Element) Element {
	switch e := IgnoreLimited(e).(type) {
	case *types.Type, *Const:
		return e
	case LocalFact:
		return e.Widen()
	default:
		return WidenConditional(e)
	}
}

// SingleValue returns the only value of a constant, a Type{T} or a singleton type, and otherwise nil
// (singleton_type).
func SingleValue(e Element) types.Value {
	switch e := e.(type) {
	case *Const:
		return e.Value
	case *types.Type:
		if t := e.TypeParam(); t != nil {
			if t.IsType() && HasUniqueRep(t) {
				return t
			}
			return nil
		}
		return e.Instance()
	}
	return nil
}

// HasUniqueRep reports whether every type equal to t is identical to it, so that Type{t} has
// only one value (hasuniquerep).
func HasUniqueRep(t *types.Type) bool {
	switch {
	case t == types.TypeofBottom:
		return false
	case t == types.Bottom || t.Kind() == types.KindLiteral || t.IsConcrete():
		return true
	case t.Kind() != types.KindData || t.IsTuple():
		return false
	}
	for i, p := range t.Params() {
		if (i == 0 || p != t.Params()[i-1]) && !HasUniqueRep(p) {
			return false
		}
	}
	return true
}

// identical is Julia's === on elements.
func identical(a, b Element) bool {
	ca, aIsConst := a.(*Const)
	cb, bIsConst := b.(*Const)
	return a == b || aIsConst && bIsConst && types.Identical(ca.Value, cb.Value)
}

func isVararg(e Element) bool {
	t, ok := e.(*types.Type)
	return ok && t.IsVararg()
}

func repeatedElement(e Element) Element {
	if t, ok := e.(*types.Type); ok {
		return t.Elem()
	}
	return e
}

// upperBound replaces a variable by its upper bound (unwraptv).
func upperBound(t *types.Type) *types.Type {
	for t.Kind() == types.KindVar {
		t = t.Upper()
	}
	return t
}

// soleName returns the type name that all of t shares, or nil (_typename).
func soleName(t *types.Type) *types.TypeName {
	if t = t.Unwrap(); t.Kind() != types.KindUnion {
		return t.Name()
	}
	name := soleName(t.Members()[0])
	for _, m := range t.Members()[1:] {
		if soleName(m) != name {
			return nil
		}
	}
	return name
}
