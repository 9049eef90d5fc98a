package types_test

import (
	"os"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/source"
)

const casesFolder = "../../../testdata/cases/lattice"

// library declares what the cases use of Base.
const library = `
struct Missing end
struct Val{x} end
struct Some{T}; value::T; end
struct Pair{A, B}; first::A; second::B; end
struct UnitRange{T<:Real}; start::T; stop::T; end
const Int = Int64
const Vector = Array{T, 1} where T
const AbstractVector = AbstractArray{T, 1} where T
const DenseVector = DenseArray{T, 1} where T
const Matrix = Array{T, 2} where T
const AbstractMatrix = AbstractArray{T, 2} where T
const DenseMatrix = DenseArray{T, 2} where T
const NTuple = Tuple{Vararg{T, N}} where {N, T}
function identity end
function abs end
`

// fixture evaluates type expressions over the core types, library and the cases' types.jl.
type fixture struct {
	*types.Universe
	tb      testing.TB
	globals map[string]types.Value
}

func newFixture(tb testing.TB) *fixture {
	f := &fixture{types.NewUniverse(), tb, map[string]types.Value{}}
	for _, n := range types.CoreTypes() {
		f.globals[n.Name] = n.Wrapper
	}
	f.globals["Vararg"] = f.Vararg(types.Any, nil)
	f.declare("Base", library)
	f.declare("Main", readFile(tb, casesFolder+"/types.jl"))
	return f
}

func readFile(tb testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// readRows returns the tab-separated cells of each line that is not blank or a comment.
func readRows(tb testing.TB, path string) (rows [][]string) {
	for line := range strings.Lines(readFile(tb, path)) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}

func (f *fixture) check(err error) {
	if err != nil {
		f.tb.Helper()
		f.tb.Fatal(err)
	}
}

func (f *fixture) evaluator(file *source.File) *typeexpr.Evaluator {
	ev := &typeexpr.Evaluator{Types: f.Universe, File: file}
	ev.Value = func(e *syntax.Node, scope *typeexpr.Scope) (types.Value, error) {
		if e.Kind == syntax.Call && e.Args[0].IsName("typeof") {
			return f.globals[e.Args[1].Text].TypeOf(), nil
		}
		if e.Kind == syntax.Tuple {
			items := make([]types.Value, len(e.Args))
			for i, item := range e.Args {
				items[i] = typeexpr.Literal(item)
			}
			return f.NewTuple(items...), nil
		}
		if v := f.globals[e.Text]; v != nil {
			return v, nil
		}
		return nil, source.Errorf(source.Location{File: file, Pos: e.Pos}, "cannot evaluate %s", e)
	}
	return ev
}

func (f *fixture) declare(module, text string) {
	file := &source.File{Name: module, Text: text}
	tree, err := syntax.Parse(file)
	f.check(err)
	for _, def := range tree.Args {
		switch def.Kind {
		case syntax.Function:
			f.globals[def.Args[0].Text] = f.DeclareFunction(def.Args[0].Text, module)
		case syntax.Const:
			f.globals[def.Args[0].Args[0].Text], err = f.evaluator(file).Eval(def.Args[0].Args[1], nil)
			f.check(err)
		default:
			d, err := f.evaluator(file).Declare(def, module)
			f.check(err)
			f.globals[d.Name.Name] = d.Name.Wrapper
		}
	}
}

func (f *fixture) typ(text string) *types.Type {
	file := &source.File{Name: text, Text: text}
	e, err := syntax.ParseExpr(file)
	f.check(err)
	t, err := f.evaluator(file).Type(e, nil)
	f.check(err)
	return t
}
