package lower

import (
	"cmp"
	"errors"
	"sync"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/reader/typeexpr"
	"github.com/inferlab/inferlab/internal/slab"
	"github.com/inferlab/inferlab/source"
)

// Module is a namespace that code can name, as in Base.tail.
type Module interface {
	// Global returns the binding of a name, defined or not.
	Global(name string) *ir.Global
	// Submodule returns the module that name stands for, or nil.
	Submodule(name string) Module
	// IsComplete reports that no later code can give one of its names another meaning.
	IsComplete() bool
}

// Host is the module whose code is being lowered, and the world around it.
type Host interface {
	Module
	// Assigned returns the module's own binding of a name that code assigns.
	Assigned(name string) *ir.Global
	// Helper returns a library name that lowered code calls, whatever the module calls by that name.
	Helper(name string) *ir.Global
	// Function returns the value that a definition with this Name or Dot adds a method to,
	// making a new function if there is none.
	Function(callee *syntax.Node, overlay bool) (types.Value, error)
	// AddMethod enters a method in the world. A vague method's signature is only an upper
	// bound, because part of it is outside the subset.
	AddMethod(m *ir.Method, vague bool)
	// UpperBound returns a supertype of a type that is outside the subset.
	UpperBound(annotation *syntax.Node) *types.Type
	// AssignsGlobal reports whether an assignment in a top-level loop or try, to a name
	// that is no local variable, is to the global. That is so only in the REPL's soft scope.
	AssignsGlobal(name string, pos source.Pos) bool
	// Warn reports a method that is outside the subset.
	Warn(err *source.Error)
}

// Unit is one file's code in one module.
type Unit struct {
	Host   Host
	Module string
	// Eval evaluates signatures, and holds the file and the universe.
	Eval *typeexpr.Evaluator
	// Prelude marks library code. It may use Core.new, and its methods are lowered on first use
	// unless they declare closure types.
	Prelude bool
	// Scratch holds working storage between definitions. Units may share one, but nothing else may use it.
	Scratch *sync.Pool
}

// Lowerer lowers the definitions of a Unit, one after another.
type Lowerer struct {
	Unit
	counters map[string]int // the next closure number, by outermost function

	expansion
	resolution
	structure *structure  // the struct whose body holds the definition, if any
	functions []*function // resolved and not yet emitted, inner ones first
	closures  []*closure
	// operands backs the Args of finished code.
	operands slab.Of[ir.Operand]
	// heads is used again for each definition, except in the prelude, whose methods are lowered later.
	heads heads
	// workspace is nil between definitions.
	*workspace
}

// workspace is the storage that no finished code points into.
type workspace struct {
	nodes   arena
	emitter emitter
}

// New returns a Lowerer for the unit.
func New(unit Unit) *Lowerer {
	return &Lowerer{Unit: unit, counters: map[string]int{}, resolution: resolution{names: map[string]*variable{}}}
}

// Define adds the methods of a top-level definition, for which IsDefinition holds. If only
// their code is outside the subset they are added all the same, to say so when they are reached.
func (l *Lowerer) Define(def *syntax.Node) *source.Error { return l.define(def, nil) }

func (l *Lowerer) define(def *syntax.Node, within *structure) *source.Error {
	if l.structure = within; !l.Prelude {
		l.heads.headers.Reset()
		l.heads.params.Reset()
	}
	err := l.attempt(func() {
		h := l.header(def)
		self := l.calledObject(h)
		methods := l.globalMethods(h, self)
		lazy := l.Prelude && !shapesMethods(h.call) && !shapesMethods(h.body)
		for _, f := range methods {
			l.install(f, lazy)
		}
	})
	if err != nil && def.Kind == syntax.Macro {
		// An unknown macro might have made sense of what we could not.
		l.attempt(func() { err = cmp.Or(l.methodNotes(def, def).unsupported, err) })
	}
	return err
}

// Placeholder adds a method that real Julia has and the prelude lacks, given its bare signature.
// It takes part in dispatch, and reaching its body is unsupported.
func (l *Lowerer) Placeholder(signature *syntax.Node) *source.Error {
	m, err := l.Bare(signature)
	if err == nil {
		l.Host.AddMethod(m, false)
	}
	return err
}

// Bare returns a method of the signature whose body is unsupported, and adds it to no table.
func (l *Lowerer) Bare(signature *syntax.Node) (m *ir.Method, err *source.Error) {
	l.structure = nil
	err = l.attempt(func() {
		h := l.header(&syntax.Node{Kind: syntax.Assign, Pos: signature.Pos, Args: []*syntax.Node{signature, signature}})
		var vague *source.Error
		if m, vague = l.method(&outline{name: h.name, pos: h.pos, params: h.paramsWith(l.calledObject(h)), where: h.where, notes: h.notes}, nil); vague != nil {
			l.fail(vague)
		}
		m.Body = func() (*ir.Code, *source.Error) {
			return nil, source.Unsupportedf(m.At, "the Base method %s", signature)
		}
	})
	return m, err
}

// Thunk lowers top-level code, which takes no arguments. The names in bound stand for their values.
func (l *Lowerer) Thunk(n *syntax.Node, bound map[string]types.Value) (*ir.Code, *source.Error) {
	f := &outline{pos: n.Pos, topLevel: true, notes: noNotes}
	f.build = func(l *Lowerer, _ *function) *expr { return l.withValues(n, bound) }
	// A signature may hold any code, so l may be in the middle of a definition.
	private := New(l.Unit)
	private.counters = l.counters
	return private.code(f)
}

// install adds the global method f to the world.
func (l *Lowerer) install(f *outline, lazy bool) {
	m, err := l.method(f, nil)
	vague := err != nil
	switch err = cmp.Or(err, f.notes.unsupported); {
	case err != nil:
	case lazy:
		m.Body = l.onFirstUse(func() *outline { return f })
	default:
		err = l.compile(f, func(g *function) { l.complete(m, g) })
	}
	if err != nil {
		l.refuseBody(m, err)
	}
	l.Host.AddMethod(m, vague)
}

// refuseBody makes reaching m unsupported. Any other error ends the definition.
func (l *Lowerer) refuseBody(m *ir.Method, err *source.Error) {
	if !err.Unsupported {
		l.fail(err)
	}
	l.Host.Warn(err)
	m.Body = func() (*ir.Code, *source.Error) { return nil, err }
}

// complete gives m what lowering has made of its body.
func (l *Lowerer) complete(m *ir.Method, f *function) {
	code := f.code
	m.Body = func() (*ir.Code, *source.Error) { return code, nil }
	m.Assumed.TerminatesLocally = l.loopsEnd(f) || m.Assumed.TerminatesLocally
}

// onFirstUse puts off the lowering of a method that declares no closure. That only
// reads the world, so any goroutine may lower it.
func (l *Lowerer) onFirstUse(f func() *outline) func() (*ir.Code, *source.Error) {
	unit, within := &l.Unit, l.structure
	return sync.OnceValues(func() (*ir.Code, *source.Error) {
		private := New(*unit)
		private.structure = within
		return private.code(f())
	})
}

func (l *Lowerer) code(f *outline) (code *ir.Code, err *source.Error) {
	err = l.compile(f, func(g *function) { code = g.code })
	return code, err
}

// compile lowers an outermost function, and hands it to use, which must not keep it.
func (l *Lowerer) compile(outermost *outline, use func(*function)) *source.Error {
	if l.workspace, _ = l.Scratch.Get().(*workspace); l.workspace == nil {
		l.workspace = new(workspace)
	}
	l.emitter.operands = &l.operands
	err := l.attempt(func() { use(l.lower(outermost)) })
	l.nodes.reset()
	l.Scratch.Put(l.workspace)
	l.workspace = nil
	return err
}

// lower also adds the methods of the closures inside the function.
func (l *Lowerer) lower(outermost *outline) *function {
	l.reset()
	f := l.resolveFunction(outermost, nil)
	for _, c := range l.closures {
		l.declareClosure(c)
	}
	for _, g := range l.functions {
		g.code = l.emitter.function(&l.Unit, g)
	}
	l.addClosureMethods()
	return f
}

func (l *Lowerer) reset() {
	clear(l.names)
	l.expansion = expansion{}
	l.resolution = resolution{names: l.names, shadowed: l.shadowed[:0]}
	l.functions, l.closures = l.functions[:0], l.closures[:0]
}

// bailout is the panic that abandons a definition.
type bailout struct{ err *source.Error }

func (u *Unit) attempt(f func()) (err *source.Error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case bailout:
			err = failure.err
		default:
			panic(failure)
		}
	}()
	f()
	return nil
}

func (u *Unit) fail(err *source.Error) { panic(bailout{err}) }

func (u *Unit) at(pos source.Pos) source.Location {
	return source.Location{File: u.Eval.File, Pos: pos}
}

// invalid rejects code that Julia rejects too.
func (u *Unit) invalid(pos source.Pos, format string, args ...any) {
	u.fail(source.Errorf(u.at(pos), format, args...))
}

func (u *Unit) unsupported(pos source.Pos, format string, args ...any) {
	u.fail(source.Unsupportedf(u.at(pos), format, args...))
}

// check fails with err, if there is one, at pos unless it has a position of its own.
func (u *Unit) check(pos source.Pos, err error) {
	if err == nil {
		return
	}
	var positioned *source.Error
	if !errors.As(err, &positioned) {
		positioned = source.Errorf(u.at(pos), "%v", err)
	}
	u.fail(positioned)
}
