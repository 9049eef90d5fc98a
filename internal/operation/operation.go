// Package operation computes the binary operations of the lattice on text.
package operation

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/lattice"
)

// Operation is one of the lattice's binary operations, on text.
type Operation struct {
	Name, Help string

	operands operandKind
	apply    func(o operands) string
}

// Scope is a program, whose types the operands may name.
type Scope interface {
	Element(text string) (lattice.Element, error)
	Lattice(setup.Settings) *lattice.Lattice
}

type operandKind uint8

const (
	anyElements operandKind = iota
	typesOnly
	signatures
)

type operands struct {
	l          *lattice.Lattice
	tupleDepth int
	x, y       lattice.Element
	a, b       *types.Type
}

// All lists the operations.
func All() []Operation {
	truth := strconv.FormatBool
	return []Operation{
		{"subtype", "A <: B", typesOnly, func(o operands) string { return truth(o.l.Types.Subtype(o.a, o.b)) }},
		{"intersect", "typeintersect(A, B)", typesOnly, func(o operands) string { return types.Longhand(o.l.Types.Intersect(o.a, o.b)) }},
		{"typejoin", "typejoin(A, B)", typesOnly, func(o operands) string { return types.Longhand(o.l.Types.Join(o.a, o.b)) }},
		{"morespecific", "whether a method with signature A is preferred to one with B", typesOnly,
			func(o operands) string { return truth(o.l.Types.MoreSpecific(o.a, o.b)) }},
		{"leq", "A ⊑ B, on elements", anyElements, func(o operands) string { return truth(o.l.Leq(o.x, o.y)) }},
		{"tmerge", "the merge of two elements where control flow joins", anyElements,
			func(o operands) string { return lattice.Longhand(o.l.Merge(o.x, o.y)) }},
		{"complex", "whether the signature A has grown beyond B (type_more_complex)", typesOnly, func(o operands) string {
			return truth(o.l.MoreComplex(o.a, o.b, []*types.Type{o.b.Unwrap()}, 1, o.tupleDepth, nil))
		}},
		{"limit", "the signature A, widened until it has not grown beyond B (limit_type_size)", signatures, func(o operands) string {
			return types.Longhand(o.l.LimitSize(o.a, o.b, o.b, o.tupleDepth, len(o.b.Unwrap().Params())+1, nil))
		}},
	}
}

// Find returns the operation of that name.
func Find(name string) (Operation, error) {
	var names []string
	for _, op := range All() {
		if op.Name == name {
			return op, nil
		}
		names = append(names, op.Name)
	}
	return Operation{}, errors.New(suggest.Unknown("operation", name, names))
}

// Apply reads two operands in the program's scope and spells the operation's answer.
func (op Operation) Apply(p Scope, c setup.Config, a, b string) (answer string, err error) {
	o := operands{l: p.Lattice(c.Settings), tupleDepth: c.Settings.Limit.TupleDepth}
	if o.x, o.a, err = op.operand(p, a); err != nil {
		return "", err
	}
	if o.y, o.b, err = op.operand(p, b); err != nil {
		return "", err
	}
	meter := o.l.Types.Meter()
	meter.Reset(cmp.Or(c.Budget, infer.DefaultBudget))
	defer meter.Reset(0)
	if exceeded := budget.Catch(func() { answer = op.apply(o) }); exceeded != nil {
		return "", fmt.Errorf("computing %s: %w", op.Name, exceeded)
	}
	return answer, nil
}

func (op Operation) operand(p Scope, text string) (lattice.Element, *types.Type, error) {
	e, err := p.Element(text)
	t, isType := e.(*types.Type)
	switch {
	case err != nil:
	case isType && !t.IsType(), !isType && op.operands != anyElements:
		err = fmt.Errorf("%s takes types, and %s is not one", op.Name, e)
	case op.operands == signatures && !t.Unwrap().IsTuple():
		err = fmt.Errorf("%s takes tuple types, and %s is not one", op.Name, e)
	}
	return e, t, err
}
