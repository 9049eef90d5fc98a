// Package layers adds two layers to the lattice. It is a module of its own, as yours would be,
// so it can use only what inferlab exports.
package layers

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
)

// Alias is the value of field Index of the variable Slot, which holds Owner. Julia's MustAlias is the same idea.
type Alias struct {
	Slot, Index int
	Owner       lattice.Element
	Type        *types.Type
}

func (a Alias) IsElement()         {}
func (a Alias) String() string     { return fmt.Sprintf("Alias(%d, %d, %s)", a.Slot, a.Index+1, a.Type) }
func (a Alias) Widen() *types.Type { return a.Type }

// Variable makes it a lattice.LocalFact, which the engine forgets when the variable is assigned.
func (a Alias) Variable() int { return a.Slot }

// Holds is the order: only an alias of the same field lies below an alias.
func (a Alias) Holds(l *lattice.Lattice, e lattice.Element) bool {
	b, ok := e.(Alias)
	return ok && a.Slot == b.Slot && a.Index == b.Index && l.Leq(b.Owner, a.Owner) && l.Leq(b.Type, a.Type)
}

// Aliases is the layer. With it, a test of x.f narrows x, and so the next x.f.
type Aliases struct{}

// Merge leaves two aliases to the layers below, which see their types.
func (Aliases) Merge(*lattice.Lattice, lattice.Element, lattice.Element) lattice.Element { return nil }

// Refine implements lattice.Layer.
func (Aliases) Refine(l *lattice.Lattice, op lattice.Op) lattice.Element {
	if len(op.Args) == 2 && (op.Name == "getproperty" || op.Name == "getfield") {
		return read(l, op)
	}
	if len(op.Args) == 0 || op.Result != types.Bool {
		return nil
	}
	a, ok := op.Args[0].(Alias)
	if !ok {
		return nil
	}
	tested := types.Nothing
	switch last := op.Args[len(op.Args)-1]; {
	case op.Name == "isa":
		var exact bool
		if tested, exact, _, _ = l.InstanceOf(last); !exact {
			return nil
		}
	case (op.Name == "===" || op.Name == "!==") && l.Widen(last).Instance() != nil:
		tested = l.Widen(last)
	case op.Name != "isnothing":
		return nil
	}
	then, otherwise := a.narrowed(l, l.Meet(a.Type, tested)), a.narrowed(l, l.Subtract(a.Type, tested, 0))
	if op.Name == "!==" {
		then, otherwise = otherwise, then
	}
	return &lattice.Conditional{Slot: a.Slot, Then: then, Else: otherwise}
}

// read makes an alias of a field that cannot change, in a struct of the program's whose fields are all defined.
func read(l *lattice.Lattice, op lattice.Op) lattice.Element {
	owner := l.Widen(op.Args[0])
	field, _ := lattice.SingleValue(op.Args[1]).(types.Symbol)
	t, isType := op.Result.(*types.Type)
	if op.Slots[0] < 0 || !isType || t.IsConcrete() || !owner.IsConcrete() || owner.IsMutable() {
		return nil
	}
	name := owner.Name()
	index := slices.Index(name.FieldNames, string(field))
	if index < 0 || name.Module != "Main" || name.MinInitialised < len(name.FieldNames) {
		return nil
	}
	return Alias{op.Slots[0], index, op.Args[0], t}
}

// narrowed returns the owner, given that its field holds e.
func (a Alias) narrowed(l *lattice.Lattice, e lattice.Element) lattice.Element {
	if e == types.Bottom {
		return e
	}
	owner := l.Widen(a.Owner)
	fields, partial := lattice.Fields(a.Owner)
	if fields = slices.Clone(fields); !partial {
		for _, declared := range l.Types.FieldTypes(owner) {
			fields = append(fields, declared)
		}
	}
	if l.Leq(fields[a.Index], e) {
		return a.Owner
	}
	fields[a.Index] = e
	return l.Partial(owner, fields)
}
