package world

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// resolvedCall is the outcome of dispatch on one list of concrete argument types.
type resolvedCall struct {
	args     []argKey
	overlay  bool
	valid    ir.Ages
	instance *ir.Instance
	// next is another call of the same hash.
	next *resolvedCall
}

// argKey is Core.Typeof of an argument, without the cost of building Type{T}.
type argKey struct {
	typ    *types.Type
	isType bool
}

func keyOf(v types.Value) argKey {
	if t, ok := v.(*types.Type); ok && t.IsType() && !t.HasFreeVars() {
		return argKey{t, true}
	}
	return argKey{v.TypeOf(), false}
}

func (c *resolvedCall) fits(args []types.Value, overlay bool) bool {
	if len(args) != len(c.args) || overlay != c.overlay {
		return false
	}
	for i, arg := range args {
		if keyOf(arg) != c.args[i] {
			return false
		}
	}
	return true
}

// Dispatch returns the instance that runs for a function and its arguments, or nil if no method
// applies or the call is ambiguous. It allocates nothing for argument types that it has seen.
func (w *World) Dispatch(view View, fAndArgs []types.Value) *ir.Instance {
	const prime = 1099511628211
	var hash uint64
	for _, arg := range fAndArgs {
		hash = (hash ^ keyOf(arg).typ.Hash()) * prime
	}
	c := w.calls[hash]
	for c != nil && !c.fits(fAndArgs, view.Overlay) {
		c = c.next
	}
	if c == nil {
		c = w.newCall(hash, view, fAndArgs)
	}
	if !c.valid.Contains(view.Age) {
		match, valid, ok := w.Invoked(w.Signature(fAndArgs), view)
		if c.valid, c.instance = valid, nil; ok {
			c.instance = w.Instance(match)
		}
	}
	return c.instance
}

// newCall remembers a call that is not yet resolved for any age.
func (w *World) newCall(hash uint64, view View, fAndArgs []types.Value) *resolvedCall {
	c := &resolvedCall{args: make([]argKey, len(fAndArgs)), overlay: view.Overlay, valid: ir.Ages{Min: 1}, next: w.calls[hash]}
	for i, arg := range fAndArgs {
		c.args[i] = keyOf(arg)
	}
	if w.calls == nil {
		w.calls = map[uint64]*resolvedCall{}
	}
	w.calls[hash] = c
	return c
}

// Signature returns the tuple type that dispatch sees for a function and its arguments.
func (w *World) Signature(fAndArgs []types.Value) *types.Type {
	params := make([]*types.Type, len(fAndArgs))
	for i, arg := range fAndArgs {
		params[i] = w.Types.TypeOfArg(arg)
	}
	return w.Types.Tuple(params...)
}
