package load

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

//go:embed prelude
var preludeFiles embed.FS

// absentMethods is read in place, as a copy of the largest file would slow a small query.
//
//go:embed prelude/absent.jl
var absentMethods string

// Prelude returns a frozen world that holds our Core and Base. Its forks share all their methods, which suits many programs.
func Prelude() (*world.World, error) { return prelude(true, nil) }

// PreparedPrelude is Prelude, which prepare may use before it is frozen. It is handed the signatures of calls such as f(::Int).
func PreparedPrelude(calls []string, prepare func(*world.World, []*types.Type)) (*world.World, error) {
	return prelude(true, func(p *Program) error {
		p.ownModule(p.World.NewModule("Calls"), nil)
		sigs := make([]*types.Type, len(calls))
		for i, call := range calls {
			q := p.Query(call)
			if sigs[i] = q.Sig; q.Err != nil {
				return fmt.Errorf("preparing the prelude: %w", q.Err)
			}
		}
		prepare(p.World, sigs)
		p.World.Types.Meter().Reset(0)
		return nil
	})
}

// LazyPrelude is Prelude, except that each fork defines a function's methods when it first needs them.
// That suits a few programs. Answers are the same, but their steps differ a little.
func LazyPrelude() (*world.World, error) { return prelude(false, nil) }

func prelude(whole bool, last func(*Program) error) (*world.World, error) {
	p := newProgram(world.New())
	w := p.World
	bindPrimitives(w)
	bindRealNames(w)
	core, base, iterators := p.namespace(w.Core), p.namespace(w.Base), p.namespace(w.Iterators)
	const usualCallees = 800
	l := &preludeLoader{deferred: deferred{byCallee: make(map[callee][]passage, usualCallees)}, rank: firstRank}
	if err := cmp.Or(l.include(core, "core.jl"), l.include(base, "base.jl"), l.include(iterators, "iterators.jl"), l.read(base, "absent.jl", absentMethods)); err != nil {
		return nil, fmt.Errorf("loading the prelude: %w", err)
	}
	settleRealNames(w, iterators.imports)
	hideValueless(w, core, base, iterators)
	if w.StandIns = true; whole {
		l.supplierTo(w).defineAll()
	} else {
		w.Deferred = func(fork *world.World) func(*types.Type) { return l.supplierTo(fork).supply }
	}
	if last != nil {
		if err := last(p); err != nil {
			return nil, err
		}
	}
	w.Freeze()
	return w, nil
}

// bindPrimitives names what is implemented in Go.
func bindPrimitives(w *world.World) {
	bind := func(g *ir.Global, v types.Value) { g.Fix(v).Imported = nil }
	for _, row := range builtin.Rows() {
		if row.Real {
			continue
		} else if row.Intrinsic {
			bind(w.Intrinsics.Export(row.Name), row.Value)
		} else if row.Code != builtin.Svec {
			bind(w.Core.Global(row.Name), row.Value)
		}
	}
	for _, name := range types.CoreTypes() {
		// Only the optimiser makes simple vectors: the prelude has no methods for them.
		if name.Wrapper != types.SimpleVector {
			bind(w.Core.Global(name.Name), name.Wrapper)
		}
	}
	bind(w.Core.Global("Vararg"), w.Types.Vararg(types.Any, nil))
	bind(w.Core.Global("Int"), types.Int64)
	bind(w.Core.Global("UInt"), types.UInt64)
	bind(w.Core.Global("nothing"), types.NothingValue)
}

// markSeveral notes that the method of a signature stands for several of Base's.
func (r *reader) markSeveral(signature *syntax.Node) error {
	m, err := r.lowerer.Bare(signature)
	if err != nil {
		return err
	}
	match, _, found := r.world.Invoked(m.Sig, world.View{Age: r.world.Age()})
	if !found {
		return source.Errorf(m.At, "no method has this signature")
	}
	match.Method.StandsForSeveral = true
	return nil
}

// preludeLoader runs the prelude's types and constants, and defers its methods.
type preludeLoader struct {
	deferred
	rank  int
	trees syntax.Stream
}

func (l *preludeLoader) include(ns *namespace, name string) error {
	data, err := preludeFiles.ReadFile("prelude/" + name)
	if err != nil {
		return err
	}
	return l.read(ns, name, string(data))
}

func (l *preludeLoader) read(ns *namespace, file, text string) (err error) {
	r := ns.reading(&source.File{Name: "prelude/" + file, Text: text})
	// latest is the passage of the statement before, if that added methods to lastName.
	var latest *passage
	lastName := ""
	for start, end := range statements(text) {
		l.rank += ranksPerStatement
		name, inType := calleeOf(text[start:end])
		switch p := (passage{ns, r.file, start, end, l.rank}); name {
		case "include":
			err = l.include(ns, strings.Split(text[start:end], `"`)[1])
		case "":
			err = orNil(r.runPassage(p, &l.trees))
		case lastName:
			latest.end = end
		default:
			var c callee
			c, err = r.findCallee(name, inType)
			latest = l.add(c, p)
		}
		if lastName = name; err != nil {
			return err
		}
	}
	return nil
}
