package lower

import (
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/source"
)

// constructorSelf names the type that an inner constructor T{A, B}(...) is called on.
const constructorSelf = "#ctor-self#"

// structure is a struct type that has just been declared.
type structure struct {
	name *types.TypeName
	pos  source.Pos
	// params and fields are the type's variables, and its field types in terms of them.
	params, fields []*types.Type
}

// Constructors adds the methods that the body of a struct defines, or the default constructors
// if there are none.
func (l *Lowerer) Constructors(name *types.TypeName, pos source.Pos, definitions []*syntax.Node) *source.Error {
	body := name.Wrapper.Unwrap()
	s := &structure{name: name, pos: pos, params: body.Params(), fields: l.Eval.Types.FieldTypes(body)}
	if len(definitions) == 0 {
		l.defaultConstructors(s)
	}
	for _, def := range definitions {
		if def.Kind == syntax.Global && len(def.Args) == 1 {
			def = def.Args[0]
		} else if IsDefinition(def) && Callee(def).Kind == syntax.Name && Callee(def).Text != name.Name {
			return source.Unsupportedf(l.at(def.Pos), "local function in the body of a struct")
		}
		if !IsDefinition(def) {
			return source.Unsupportedf(l.at(def.Pos), "%v in the body of a struct", def.Kind)
		}
		if err := l.define(def, s); err != nil {
			return err
		}
	}
	return nil
}

// defaultConstructors adds one that converts any arguments, and one for arguments of exactly
// the field types, which for a parametric type also finds the parameters.
func (l *Lowerer) defaultConstructors(s *structure) {
	u := l.Eval.Types
	l.structure = s
	loose := slices.Repeat([]*types.Type{types.Any}, len(s.fields))
	l.addConstructor(s, s.name.Wrapper.Unwrap(), loose, func(l *Lowerer, f *function) *expr {
		return l.newObject(l.read(f.args[0]), nil, l.readAll(f.args[1:]))
	})
	if len(s.params) == 0 && slices.Equal(s.fields, loose) || !s.fieldsFixParams() || u.Tuple(s.fields...) == types.Bottom {
		return
	}
	l.addConstructor(s, s.name.Wrapper, s.fields, func(l *Lowerer, f *function) *expr {
		t := l.read(f.args[0])
		if len(s.params) > 0 {
			args := []*expr{l.literal(s.name.Wrapper)}
			for i := range s.params {
				args = append(args, l.instr(ir.OpStaticParam))
				args[i+1].index = int32(i)
			}
			t = l.callBuiltin(builtin.ApplyType, args...)
		}
		return l.apply(ir.OpNew, t, l.readAll(f.args[1:]))
	})
}

// fieldsFixParams reports whether each parameter occurs in a field or in a later parameter's bound.
func (s *structure) fieldsFixParams() bool {
	for i, p := range s.params {
		inBound := func(later *types.Type) bool { return later.Upper().HasVar(p) || later.Lower().HasVar(p) }
		if !slices.ContainsFunc(s.fields, func(t *types.Type) bool { return t.HasVar(p) }) && !slices.ContainsFunc(s.params[i+1:], inBound) {
			return false
		}
	}
	return true
}

func (l *Lowerer) addConstructor(s *structure, called *types.Type, args []*types.Type, build func(*Lowerer, *function) *expr) {
	u := l.Eval.Types
	body := l.onFirstUse(func() *outline {
		params := []param{{name: constructorSelf}}
		for _, name := range s.name.FieldNames {
			params = append(params, param{name: name})
		}
		return &outline{pos: s.pos, params: params, notes: noNotes, build: build}
	})
	sig := u.Signature(s.params, u.Tuple(append([]*types.Type{u.TypeType(called)}, args...)...))
	l.Host.AddMethod(&ir.Method{
		Name: s.name.Name, At: l.at(s.pos), Sig: sig, NumArgs: 1 + len(args), Module: l.Module, Library: l.Prelude, StandIn: l.Prelude, Body: body,
	}, false)
}

func (l *Lowerer) readAll(variables []*variable) []*expr {
	reads := l.nodes.children.Take(len(variables))
	for i, v := range variables {
		reads[i] = l.read(v)
	}
	return reads
}

// isOwnApplication reports whether callee is the struct's name with all its parameters.
func (s *structure) isOwnApplication(callee *syntax.Node) bool {
	return callee.Kind == syntax.Curly && callee.Args[0].IsName(s.name.Name) && len(callee.Args)-1 == len(s.params)
}

// newExpression expands new(...) or new{...}(...) in the body of a struct.
func (l *Lowerer) newExpression(callee *syntax.Node, args []*syntax.Node) *expr {
	s := l.steps()
	t, params := l.newType(&s, callee.Args)
	if slices.ContainsFunc(args, isSplat) {
		return s.then(l.newObject(t, params, l.splattedFields(&s, args)))
	}
	if len(args) > len(l.structure.fields) {
		return s.then(l.wrongFieldCount("many"))
	}
	return s.then(l.newObject(t, params, l.expandAll(args)))
}

// newType returns the type that `new` makes, and its parameters if they are written out.
// braces is empty, or `new` and what follows it in braces.
func (l *Lowerer) newType(s *steps, braces []*syntax.Node) (t *expr, params []*expr) {
	wrapper, expected := l.literal(l.structure.name.Wrapper), len(l.structure.params)
	switch {
	case len(braces) == 0 && expected == 0:
		return wrapper, nil
	case len(braces) == 0 && l.function.outermost().params[0].name == constructorSelf:
		return l.name(constructorSelf), nil
	case slices.ContainsFunc(braces, isSplat):
		return s.hold(l.callWith(l.builtin(builtin.ApplyType), append([]argument{{value: wrapper}}, l.arguments(braces[1:])...))), nil
	case len(braces)-1 < expected:
		l.invalid(l.pos, `too few type parameters specified in "new{...}"`)
	case len(braces)-1 > expected:
		l.invalid(l.pos, `too many type parameters specified in "new{...}"`)
	}
	for _, p := range braces[1:] {
		params = append(params, s.once(l.expand(p)))
	}
	return s.hold(l.callBuiltin(builtin.ApplyType, append([]*expr{wrapper}, params...)...)), params
}

// splattedFields gathers the arguments of new in a tuple, which must have one for each field.
func (l *Lowerer) splattedFields(s *steps, args []*syntax.Node) []*expr {
	fields := make([]*expr, len(l.structure.fields))
	all := s.hold(l.callNodes(l.builtin(builtin.Tuple), args))
	given, expected := s.hold(l.callBuiltin(builtin.NFields, all)), l.integer(len(fields))
	require := func(smaller, larger *expr, fault string) {
		s.add(l.branch(l.callBuiltin(builtin.UltInt, smaller, larger), l.wrongFieldCount(fault), l.nothing()))
	}
	require(given, expected, "few")
	require(expected, given, "many")
	for i := range fields {
		fields[i] = l.callBuiltin(builtin.GetField, all, l.integer(i+1), l.constant(constFalse))
	}
	return fields
}

func (l *Lowerer) wrongFieldCount(fault string) *expr {
	message := fmt.Sprintf("new: too %s arguments (expected %d)", fault, len(l.structure.fields))
	return l.throw(l.callHelper("ArgumentError", l.literal(types.String(message))))
}

// newObject makes an object of type t, converting each value to its field's type.
func (l *Lowerer) newObject(t *expr, params, values []*expr) *expr {
	for i, value := range values {
		declared := l.structure.fields[i]
		if p := slices.Index(l.structure.params, declared); p >= 0 && params != nil {
			values[i] = l.node(formConvert, params[p], value)
		} else if declared != types.Any {
			values[i] = l.node(formConvert, l.callBuiltin(builtin.FieldType, t, l.integer(i+1)), value)
		}
	}
	return l.apply(ir.OpNew, t, values)
}
