package builtin

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Memory and MemoryRef, of which Array is made from Julia 1.11 on.

// memoryRef is a MemoryRef that the interpreter made. Equal ones are identical, as in Julia.
type memoryRef struct {
	typ    *types.Type
	memory *types.Vector
	index  int64
}

func (r memoryRef) TypeOf() *types.Type { return r.typ }

const readsMemory = ir.ReadsMutable | ir.ArgumentMemory

// core returns a type of a real Julia's Core, or Union{} if this release lacks it.
func (c rules) core(name string) *types.Type { return coreType(c.u, name) }

func coreType(u *types.Universe, name string) *types.Type {
	if u.Runtime != nil {
		if t := u.Runtime.CoreType(name); t != nil {
			return t
		}
	}
	return types.Bottom
}

func (c rules) memoryNew(args []lattice.Element) Result {
	asked, _, _, _ := c.l.InstanceOf(args[0])
	t := c.l.Widen(c.l.Meet(asked, c.core("GenericMemory")))
	if t == types.Bottom || !c.mayBe(args[1], types.Int64) {
		return throws(types.Any)
	}
	const largest = 1 << 40 // no size of an item makes this overflow
	n, known := types.AsInt(literal(args[1]))
	var made lattice.Element = t
	if t.Unwrap().Kind() == types.KindData {
		made = c.l.Partial(t, []lattice.Element{args[1], c.u.FieldTypes(t.Unwrap())[1]})
	}
	return outcome(made, ir.Allocates, known && 0 <= n && n < largest && literal(args[0]) != nil && t.IsConcrete())
}

// refTo returns the type of a reference into a memory of type t.
func refTo(u *types.Universe, t *types.Type) *types.Type {
	ref, body := coreType(u, "GenericMemoryRef"), t.Unwrap()
	if !body.Name().IsCore("GenericMemory") || t.HasFreeVars() {
		return ref
	}
	return u.Rewrap(u.Instantiate(ref.Unwrap().Name(), body.Params()), t)
}

func (c rules) memoryRefNew(args []lattice.Element) Result {
	if len(args) == 1 {
		return outcome(refTo(c.u, c.l.Widen(args[0])), ir.ArgumentMemory, c.is(args[0], c.core("GenericMemory")))
	}
	var check lattice.Element = lattice.BoolConst(true)
	if len(args) == 3 {
		check = args[2]
	}
	if !c.mayBe(args[1], types.Int64) {
		return throws(types.Any)
	}
	return c.access(args[0], nil, check, args[0], ir.ArgumentMemory, c.is(args[1], types.Int64))
}

// access is the result of an operation on a reference. Only an unchecked one is sure not to throw, and only a checked one to be defined.
func (c rules) access(ref, order, check, element lattice.Element, effects ir.Effects, fine bool) Result {
	if element == types.Bottom || !c.mayAccess(ref, order, check) {
		return throws(types.Any)
	}
	checked, known := types.AsBool(literal(check))
	if on, settled := lattice.ConstBool(lattice.WidenConditional(check)); !settled || !on {
		effects |= ir.Undefined
	}
	return outcome(element, effects, fine && known && !checked && c.is(ref, c.core("GenericMemoryRef")) && (order == nil || c.is(order, types.SymbolType)))
}

func (c rules) mayAccess(ref, order, check lattice.Element) bool {
	return c.mayBe(ref, c.core("GenericMemoryRef")) && (order == nil || c.mayBe(order, types.SymbolType)) && c.mayBe(check, types.Bool)
}

// referent returns the type of what a reference points to (memoryref_elemtype).
func (c rules) referent(ref lattice.Element) *types.Type {
	t := c.l.Widen(ref)
	return c.itemType(t, t.Unwrap().Name().IsCore("GenericMemoryRef"), 1)
}

// itemType returns parameter i of a container's type t, or Any if t is not known to be that container.
func (c rules) itemType(t *types.Type, isContainer bool, i int) *types.Type {
	if !isContainer || t.HasFreeVars() {
		return types.Any
	}
	if item := t.Unwrap().Params()[i]; c.l.Inhabited(item) {
		return c.u.Rewrap(item, t)
	}
	return types.Bottom
}

// isAlwaysAssigned reports whether a container of such items has no undefined ones.
func (c rules) isAlwaysAssigned(item *types.Type) bool {
	return item.IsBits() || item.Kind() == types.KindUnion && isInline(c.u, item)
}

func (c rules) memoryRefOffset(args []lattice.Element) Result {
	if !c.mayBe(args[0], c.core("GenericMemoryRef")) {
		return throws(types.Any)
	}
	return outcome(types.Int64, ir.ArgumentMemory, c.is(args[0], c.core("GenericMemoryRef")))
}

func (c rules) memoryRefGet(args []lattice.Element) Result {
	assigned := c.allMembers(c.l.Widen(args[0]), func(m *types.Type) bool { return c.isAlwaysAssigned(c.referent(m.Unwrap())) })
	return c.access(args[0], args[1], args[2], c.referent(args[0]), readsMemory, assigned)
}

func (c rules) memoryRefSet(args []lattice.Element) Result {
	item := c.referent(args[0])
	if !c.mayBe(args[1], item) {
		return throws(types.Any)
	}
	fits := c.l.Widen(args[0]).Kind() == types.KindData && c.is(args[1], item)
	return c.access(args[0], args[2], args[3], args[1], readsMemory|ir.WritesMutable, fits)
}

func (c rules) memoryIsAssigned(args []lattice.Element) Result {
	return c.access(args[0], args[1], args[2], types.Bool, readsMemory, true)
}

// exchange is the result of an atomic operation that stores value, unless that is nil, through a reference.
func (c rules) exchange(args []lattice.Element, value, element lattice.Element) Result {
	item, last := c.referent(args[0]), len(args)-1
	if item == types.Bottom || !c.mayAccess(args[0], args[last-1], args[last]) || value != nil && !c.mayBe(value, item) {
		return throws(types.Any)
	}
	return outcome(element, unruledEffects, false)
}

func (c rules) memoryRefSwap(args []lattice.Element) Result {
	return c.exchange(args, args[1], c.referent(args[0]))
}

func (c rules) memoryRefModify(args []lattice.Element) Result {
	return c.exchange(args, nil, c.oldAndNew(c.referentType(args[0])))
}

func (c rules) memoryRefReplace(args []lattice.Element) Result {
	return c.exchange(args, args[2], c.oldAndSuccess(c.referentType(args[0])))
}

func (c rules) memoryRefSetOnce(args []lattice.Element) Result {
	return c.exchange(args, args[1], types.Bool)
}

// referentType returns the element for the type itself of what a reference points to.
func (c rules) referentType(ref lattice.Element) lattice.Element {
	t := c.l.Widen(ref)
	if !t.Unwrap().Name().IsCore("GenericMemoryRef") {
		return types.AnyType
	}
	if item := t.Unwrap().Params()[1]; !item.HasFreeVars() {
		return &lattice.Const{Value: item.AsValue()}
	}
	return c.u.Rewrap(c.u.TypeType(t.Unwrap().Params()[1]), t)
}

func evalMemoryNew(h *Host, args []types.Value) (_, _ types.Value) {
	t := typeValue(args[0])
	if t == nil || !t.IsConcrete() || !t.Name().IsCore("GenericMemory") {
		return nil, typeError("memorynew", types.DataType, args[0])
	}
	return h.newVector(t, args[1])
}

func (h *Host) newVector(t *types.Type, length types.Value) (_, _ types.Value) {
	made := &types.Vector{Type: t}
	if thrown := h.grow(made, length); thrown != nil {
		return nil, thrown
	}
	return made, nil
}

func heldByJulia(v types.Value) *Refusal {
	return &Refusal{What: "reading the contents of a constant " + v.TypeOf().String()}
}

func evalMemoryRefNew(h *Host, args []types.Value) (_, _ types.Value) {
	if memory, ok := args[0].(*types.Vector); ok && len(args) == 1 {
		return memoryRef{typ: refTo(h.types, memory.Type), memory: memory}, nil
	}
	ref, ok := args[0].(memoryRef)
	if !ok || len(args) == 1 {
		return nil, heldByJulia(args[0])
	}
	offset, ok := types.AsInt(args[1])
	if !ok {
		return nil, typeError("memoryrefnew", types.Int64, args[1])
	}
	if ref.index += offset - 1; (len(args) == 2 || args[2] != types.False) && !ref.isValid() {
		return nil, boundsError(args[0], args[1])
	}
	return ref, nil
}

func (r memoryRef) isValid() bool { return 0 <= r.index && r.index < int64(len(r.memory.Items)) }

// place returns the item that a reference points to.
func place(v types.Value) (item *types.Value, thrown types.Value) {
	switch ref, ok := v.(memoryRef); {
	case !ok:
		return nil, heldByJulia(v)
	case !ref.isValid():
		return nil, boundsError(v, types.Int(1))
	default:
		return &ref.memory.Items[ref.index], nil
	}
}

func evalMemoryRefOffset(_ *Host, args []types.Value) (_, _ types.Value) {
	if ref, ok := args[0].(memoryRef); ok {
		return types.Int(ref.index + 1), nil
	}
	return nil, heldByJulia(args[0])
}

func evalMemoryRefGet(_ *Host, args []types.Value) (_, _ types.Value) {
	item, thrown := place(args[0])
	switch {
	case thrown != nil:
		return nil, thrown
	case *item == nil:
		return nil, types.UndefRefError.Instance()
	}
	return *item, nil
}

func evalMemoryRefSet(h *Host, args []types.Value) (_, _ types.Value) {
	item, thrown := place(args[0])
	if thrown != nil {
		return nil, thrown
	}
	if declared := args[0].(memoryRef).memory.Elem(); !h.types.Isa(args[1], declared) {
		return nil, typeError("memoryrefset!", declared, args[1])
	}
	*item = args[1]
	return args[1], nil
}

func evalMemoryIsAssigned(_ *Host, args []types.Value) (_, _ types.Value) {
	item, thrown := place(args[0])
	if refusal, ok := thrown.(*Refusal); ok {
		return nil, refusal
	}
	return types.BoolOf(thrown == nil && *item != nil), nil
}
