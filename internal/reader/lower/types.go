package lower

import (
	"strconv"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
)

func (l *Lowerer) typeComparison(n *syntax.Node) *expr {
	if len(n.Args) != 2 {
		l.invalid(n.Pos, "%v needs two operands outside braces", n.Kind)
	}
	return l.call(l.name(n.Kind.String()), l.expandAll(n.Args)...)
}

// typeApplication expands A{B, <:C}, where each lone bound stands for a new variable.
func (l *Lowerer) typeApplication(n *syntax.Node) *expr {
	s := l.steps()
	var implicit []*expr
	args := make([]argument, len(n.Args))
	for i, param := range n.Args {
		if param.Kind != syntax.Subtype && param.Kind != syntax.Supertype || len(param.Args) != 1 {
			args[i] = l.argument(param)
			continue
		}
		bounds := typeVariable{name: "#s" + strconv.Itoa(len(implicit)+1), upper: param.Args[0]}
		if param.Kind == syntax.Supertype {
			bounds.lower, bounds.upper = bounds.upper, nil
		}
		args[i].value = s.hold(l.newTypeVar(bounds))
		implicit = append(implicit, args[i].value)
	}
	e := l.callWith(l.builtin(builtin.ApplyType), args)
	for i := len(implicit) - 1; i >= 0; i-- {
		e = l.callBuiltin(builtin.UnionAll, implicit[i], e)
	}
	return s.then(e)
}

// where expands `body where {clauses...}`.
func (l *Lowerer) where(body *syntax.Node, clauses []*syntax.Node) *expr {
	if len(clauses) == 0 {
		return l.expand(body)
	}
	bounds := l.typeVariable(clauses[0])
	s := l.steps()
	typeVar := s.hold(l.newTypeVar(bounds))
	return s.then(l.scoped(func() *expr {
		v := l.declare(classTemporary, bounds.name)
		return l.block(l.set(v, typeVar), l.callBuiltin(builtin.UnionAll, typeVar, l.where(body, clauses[1:])))
	}))
}

// typeVariable is one clause of a where. A bound that is not given is nil.
type typeVariable struct {
	name         string
	lower, upper *syntax.Node
}

func (u *Unit) typeVariable(clause *syntax.Node) typeVariable {
	name, bounds := typeexpr.SplitClause(clause)
	if name.Kind != syntax.Name {
		u.invalid(clause.Pos, `invalid variable expression in "where"`)
	}
	return typeVariable{name.Text, bounds[0], bounds[1]}
}

func (l *Lowerer) newTypeVar(v typeVariable) *expr {
	bound := func(n *syntax.Node, otherwise *types.Type) *expr {
		if n == nil {
			return l.literal(otherwise)
		}
		return l.expand(n)
	}
	return l.callBuiltin(builtin.TypeVar, l.symbol(v.name), bound(v.lower, types.Bottom), bound(v.upper, types.Any))
}
