package standin

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// class is a set of argument types that Base treats alike, so that a few probes stand for all of them.
type class struct {
	family string
	level  level
	// isType marks Type{T}, for a T of that family and level.
	isType bool
}

// level says how much of a type is known.
type level uint8

const (
	concrete      level = iota
	holdsUnion          // Vector{Union{Int, Missing}}
	holdsAbstract       // Vector{Real}
	abstract            // AbstractVector{Int}, Tuple{Real}
	open                // Vector
)

func (l level) mark() string { return [...]string{"", "{union}", "{abstract}", "?", "??"}[l] }

const typeMark = "Type:"

func (c class) String() string {
	if c.isType {
		return typeMark + c.family + c.level.mark()
	}
	return c.family + c.level.mark()
}

// is reports whether pattern is the class, in full or roughly.
func (c class) is(pattern string) bool {
	if pattern[0] == '_' {
		return pattern == c.rough()
	}
	pattern, isType := strings.CutPrefix(pattern, typeMark)
	mark, sameFamily := strings.CutPrefix(pattern, c.family)
	return sameFamily && isType == c.isType && mark == c.level.mark()
}

func classOf(u *types.Universe, t *types.Type) class {
	var c class
	if of := t.Unwrap().TypeParam(); of != nil {
		if of.Kind() == types.KindVar {
			return class{familyOf(u, of.Upper()), open, true}
		}
		c.isType, t = true, u.Rewrap(of, t)
	}
	c.family, c.level = familyOf(u, t), levelOf(t)
	return c
}

func levelOf(t *types.Type) level {
	switch {
	case t.Kind() == types.KindUnionAll:
		return open
	case t.IsTuple() && t.HasVararg():
		if slices.ContainsFunc(t.Params(), func(p *types.Type) bool { return !p.IsConcrete() && !(p.IsVararg() && p.Elem().IsConcrete()) }) {
			return open
		}
		return abstract
	case !t.IsConcrete():
		return abstract
	}
	return heldLevel(t, 3)
}

func heldLevel(t *types.Type, depth int) (held level) {
	for _, p := range t.Params()[:min(len(t.Params()), longTuple)] {
		switch {
		case p.Kind() == types.KindUnion:
			held = max(held, holdsUnion)
		case p.IsType() && !p.IsConcrete() && p.TypeParam() == nil:
			return holdsAbstract
		case p.Kind() == types.KindData && depth > 0:
			held = max(held, heldLevel(p, depth-1))
		}
	}
	return held
}

// longTuple is the length from which some release of Base no longer unrolls a tuple.
const longTuple = 16

// familyOf names the prelude's type that t is or lies under. A type of the program's own has a family apart.
func familyOf(u *types.Universe, t *types.Type) string {
	switch t = t.Unwrap(); {
	case t.Kind() != types.KindData:
		return "Union"
	case t.IsTuple():
		return tupleFamily(t)
	case t.Name().IsFunction || t.Name().IsClosure:
		return "function"
	case t.Name().Module == "Main":
		return ownFamily(u, t)
	}
	switch name := t.Name().Name; name {
	case "Int8", "Int16", "Int32", "UInt8", "UInt16", "UInt32", "UInt64":
		return "Int8"
	case "Float32", "Float64":
		return "Float"
	case "Signed", "Unsigned":
		return "Integer"
	case "DenseArray":
		return "AbstractArray"
	case "OrdinalRange", "AbstractUnitRange":
		return "AbstractRange"
	case "Union", "UnionAll":
		return "DataType"
	case "Array":
		if n, known := t.Params()[1].IntLiteral(); known && n == 1 {
			return "Vector"
		}
		return name
	case "Val":
		// Base generates code for any length of a tuple, and the prelude only up to this one.
		if n, known := t.Params()[0].IntLiteral(); n > 64 {
			return "LargeVal"
		} else if known && n == 0 {
			return "ZeroVal"
		}
		return name
	case "Filter", "Flatten", "Enumerate", "Reverse", "Rest", "Take", "Drop", "TakeWhile", "Count", "Repeated", "Zip", "ProductIterator":
		if !t.IsConcrete() {
			return "Iterator"
		}
		return name
	case "Any", "Int64", "Bool", "Char", "String", "Symbol", "Nothing", "Missing", "Irrational", "Integer", "AbstractFloat", "Real", "Number",
		"AbstractChar", "AbstractString", "Function", "DataType", "AbstractArray", "AbstractRange", "UnitRange", "StepRange", "OneTo",
		"NamedTuple", "Pairs", "Pair", "Ref", "RefValue", "Ptr", "Some", "Generator":
		return name
	}
	return ownFamily(u, t)
}

func ownFamily(u *types.Universe, t *types.Type) string {
	for ; t != types.Any; t = u.Super(t) {
		if name := t.Name(); name.Module == "Core" {
			switch name.Name {
			case "Function":
				return "function"
			case "Number":
				return "OwnNumber"
			case "AbstractArray":
				return "OwnArray"
			}
		}
	}
	return "Own"
}

func tupleFamily(t *types.Type) string {
	switch fields := t.Params(); {
	case t == types.AnyTuple:
		return "AnyTuple"
	case t.HasVararg():
		return "Vararg"
	case len(fields) == 0:
		return "()"
	case len(fields) >= longTuple:
		return "LongTuple"
	case slices.ContainsFunc(fields, func(field *types.Type) bool { return field != fields[0] }):
		return "Tuple"
	case fields[0].IsBits() && slices.Contains([]string{"Bool", "Int8", "Int16", "Int32", "UInt8", "UInt16", "UInt32"}, fields[0].Name().Name):
		return "SmallIntegers" // which a sum may widen
	}
	return "NTuple"
}

// rough is what is kept of an argument beside the one that a difference is put down to.
func (c class) rough() string {
	switch {
	case c.level >= abstract && (!c.isType || c.level == open):
		return "_abstract"
	case c.isType:
		return "_type"
	case c.family == "function":
		return "_function"
	case c.isNumber():
		return "_number"
	}
	return "_other"
}

func (c class) isNumber() bool {
	return c.family == "Int64" || c.family == "Int8" || c.family == "Float" || c.family == "Bool"
}

// oddity ranks the arguments of a call by how likely each is to be the cause of a difference.
func (c class) oddity() int {
	switch {
	case c == class{family: "Any", level: abstract}:
		return 5
	case c.level >= abstract:
		return 6
	case c.level > concrete:
		return 4
	case c.family == "function":
		return 0
	case c.family == "Int64" && !c.isType:
		return 1
	case c.isType:
		return 2
	}
	return 3
}

// outcomeOf sorts the prelude's answers. One call can be right with a concrete result and wrong with an abstract one.
func outcomeOf(l *lattice.Lattice, result lattice.Element) string {
	switch t := l.Widen(result); {
	case t == types.Bottom:
		return throws
	case lattice.SingleValue(result) != nil:
		return constant
	case t.IsConcrete():
		return "concrete"
	case t == types.Any:
		return "Any"
	case t.Kind() == types.KindUnion:
		return "union"
	}
	return "abstract"
}
