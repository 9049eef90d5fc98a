package ir

import (
	"fmt"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// The rules about types compare a node only with what its own operation fixes. They cannot ask
// that operands fit: inlining puts values into branches that are dead for them, and that is valid.
// Whether each value lies in its element is checked by running the code.

func (c *checker) typeOf(x Operand) *types.Type { return c.Lattice.Widen(c.f.ElementOf(x)) }

func (c *checker) types() *Violation {
	for i := range c.f.Nodes {
		switch c.f.Nodes[i].Element.(type) {
		case nil, *lattice.Conditional, *lattice.LimitedAccuracy:
			return c.atNode(RuleTypes, i, "its element is missing, or means something only during inference")
		}
	}
	for i := range c.f.Nodes {
		if violation := c.nodeType(i, &c.f.Nodes[i]); violation != nil {
			return violation
		}
	}
	return nil
}

func (c *checker) nodeType(i int, n *Node) *Violation {
	u, t := c.Lattice.Types, c.Lattice.Widen(n.Element)
	if n.Op == OpCopyMemory {
		if to, from := c.typeOf(n.Args[0]), c.typeOf(n.Args[1]); !u.Equal(to, from) {
			return c.atNode(RuleCopyTypes, i, "copies from %v to %v", from, to)
		}
	}
	if gives := c.fixedType(n); gives != nil && t != types.Bottom && !u.Intersects(t, gives) {
		return c.atNode(RuleTypes, i, "it gives %v, never %v", gives, t)
	}
	if n.Op == OpNew && t.IsConcrete() && len(n.Args)-1 > len(u.FieldTypes(t)) {
		return c.atNode(RuleTypes, i, "%v has fewer than %d fields", t, len(n.Args)-1)
	}
	if n.Op == OpThrowUndefined && (c.typeOf(n.Args[0]) != types.SymbolType || !u.Subtype(c.typeOf(n.Args[1]), types.Bool)) {
		return c.atNode(RuleTypes, i, "it takes a Symbol and a Bool")
	}
	return nil
}

// fixedType returns a type that n's value has whatever its other operands are, or nil.
func (c *checker) fixedType(n *Node) *types.Type {
	switch n.Op {
	case OpIsDefined, OpHasParam, OpBoundsCheck:
		return types.Bool
	case OpCopy:
		if n.Args[0].Kind == Literal {
			return c.typeOf(n.Args[0])
		}
	case OpNew, OpSplatNew:
		if n.Args[0].Kind == Literal {
			t, _ := n.Args[0].Const.Value.(*types.Type)
			return t
		}
	case OpCall:
		if callee, ok := lattice.SingleValue(c.f.ElementOf(n.Args[0])).(*types.Builtin); ok {
			return c.builtinType(callee.Name, len(n.Args)-1)
		}
	}
	return nil
}

func (c *checker) builtinType(name string, argc int) *types.Type {
	switch name {
	case "isa", "===", "<:", "isdefined":
		return types.Bool
	case "tuple":
		u := c.Lattice.Types
		return u.Tuple(u.Vararg(types.Any, u.IntParam(int64(argc))))
	}
	return nil
}

func (c *checker) atRecord(rule Rule, r DebugRecord, format string, args ...any) *Violation {
	v := &Violation{Rule: rule, Node: -1, Message: fmt.Sprintf(format, args...)}
	v.Where = fmt.Sprintf("debug %s::%v = %s", c.f.variableName(r), r.Type, c.f.spelling().operand(r.Value))
	if r.Value.Kind == Value && c.exists(r.Value) {
		v.Node = int(r.Value.Index)
		v.Where += ", where " + c.spell(v.Node)
	}
	return v
}

func (c *checker) debugRecords() *Violation {
	type variable struct{ site, slot int32 }
	declared := map[variable]*types.Type{}
	for _, r := range c.f.Debug {
		if r.Type == nil || !c.exists(r.Value) || r.Site < 0 || int(r.Site) >= len(c.f.Sites) {
			return &Violation{Rule: RuleOperands, Node: -1, Where: "debug " + r.Name, Message: "the record's type, value or site does not exist"}
		}
		if held := c.typeOf(r.Value); r.Deref && !c.mayBe(held, types.Box) {
			return c.atRecord(RuleDebugDeref, r, "deref of a value of type %v, which is no cell", held)
		}
		if violation := c.fragment(r); violation != nil {
			return violation
		}
		t := r.Type
		if c.VariableType != nil {
			t = c.VariableType(r)
		}
		v := variable{r.Site, r.Slot}
		if first, seen := declared[v]; seen && first != t {
			return c.atRecord(RuleDebugType, r, "%s has type %v here and %v in an earlier record", r.Name, t, first)
		}
		declared[v] = t
	}
	return nil
}

func (c *checker) fragment(r DebugRecord) *Violation {
	field, held := r.FragmentType(c.Lattice.Types), c.typeOf(r.Value)
	if field == nil {
		return c.atRecord(RuleDebugFragment, r, "%v has no such field", r.Type)
	} else if len(r.Fragment) > 0 && !r.Deref && !c.mayBe(held, field) {
		return c.atRecord(RuleDebugFragment, r, "a value of type %v stands for a field of type %v", held, field)
	}
	return nil
}

// mayBe allows for a type that inlining has widened, and for a value that is never made.
func (c *checker) mayBe(held, wanted *types.Type) bool {
	return held == types.Bottom || c.Lattice.Types.Intersects(held, wanted)
}
