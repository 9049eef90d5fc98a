package builtin

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// fixture reads elements, spelt as the tables spell them, over the types of testdata/types.jl.
type fixture struct {
	rules
	reader  typeexpr.Evaluator
	globals map[string]types.Value
}

func newFixture(t testing.TB, s Settings, ls lattice.Settings) *fixture {
	u := types.NewUniverse()
	f := &fixture{rules: rules{lattice.New(u, ls), u, &s}, globals: map[string]types.Value{}}
	for _, name := range types.CoreTypes() {
		f.globals[name.Name] = name.Wrapper
	}
	f.globals["Vararg"], f.globals["nothing"] = u.Vararg(types.Any, nil), types.NothingValue
	n, item := u.NewVar("N", nil, nil), u.NewVar("T", nil, nil)
	f.globals["NTuple"] = u.UnionAll(n, u.UnionAll(item, u.Tuple(u.Vararg(item, n))))
	f.globals["Vector"] = u.UnionAll(item, u.Vector(item))
	file, err := source.Read("testdata/types.jl")
	check(t, err)
	tree, err := syntax.Parse(file)
	check(t, err)
	f.reader = typeexpr.Evaluator{Types: u, File: file, Value: f.value}
	for _, def := range tree.Args {
		declared, err := f.reader.Declare(def, "Main")
		check(t, err)
		f.globals[declared.Name.Name] = declared.Name.Wrapper
	}
	return f
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// value evaluates a global name, a tuple or a default constructor.
func (f *fixture) value(e *syntax.Node, scope *typeexpr.Scope) (types.Value, error) {
	if v, ok := f.globals[e.Text]; ok && (e.Kind == syntax.Name || e.Kind == syntax.Dot) {
		return v, nil
	}
	parts := make([]types.Value, len(e.Args))
	for i, arg := range e.Args {
		var err error
		if parts[i], err = f.reader.Eval(arg, scope); err != nil {
			return nil, err
		}
	}
	if e.Kind == syntax.Tuple {
		return f.u.NewTuple(parts...), nil
	}
	if e.Kind == syntax.Call {
		if v, thrown := NewHost(f.u).New(parts[0], parts[1:]); thrown == nil {
			return v, nil
		}
	}
	return nil, fmt.Errorf("cannot evaluate the %s %q", e.Kind, e.Text)
}

func (f *fixture) element(t testing.TB, text string) lattice.Element {
	t.Helper()
	file, err := source.Decode("element", strings.NewReader(text))
	check(t, err)
	e, err := syntax.ParseExpr(file)
	check(t, err)
	f.reader.File = file
	return f.elementOf(t, e)
}

func (f *fixture) elementOf(t testing.TB, e *syntax.Node) lattice.Element {
	t.Helper()
	if e.Kind != syntax.Call {
		typ, err := f.reader.Type(e, nil)
		check(t, err)
		return typ
	}
	v, err := f.reader.Eval(e.Args[1], nil)
	check(t, err)
	if e.Args[0].Text == "Const" {
		return constOf(v)
	}
	var fields []lattice.Element
	for _, field := range e.Args[2].Args {
		fields = append(fields, f.elementOf(t, field))
	}
	return f.l.Partial(typeValue(v), fields)
}

// operands reads elements separated by bars.
func (f *fixture) operands(t testing.TB, text string) (args []lattice.Element) {
	t.Helper()
	for part := range strings.SplitSeq(text, " | ") {
		args = append(args, f.element(t, part))
	}
	return args
}

// infer applies the row of that name, or the rule for new.
func (f *fixture) infer(t testing.TB, name, operands string) Result {
	t.Helper()
	args := f.operands(t, operands)
	if name == "new" {
		return New(f.l, f.s, args[0], args[1:])
	}
	return rowNamed(t, name).Infer(f.l, f.s, args)
}

// same is equality of elements, which takes two constants for one if they are equal types.
func (f *fixture) same(a, b lattice.Element) bool {
	if x, y := typeValue(literal(a)), typeValue(literal(b)); x != nil && y != nil {
		return f.u.Equal(x, y)
	}
	return (literal(a) == nil) == (literal(b) == nil) && f.l.Equal(a, b)
}
