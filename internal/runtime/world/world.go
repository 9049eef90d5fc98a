// Package world holds what a program has defined: modules with their globals, and the
// method tables, which it searches as Julia's dispatch does.
//
// Every definition carries the age at which it appeared and nothing is ever removed, so one
// World answers for all ages. The prelude's World is frozen once and each program forks it.
package world

import (
	"cmp"
	"sync"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
)

// World is the definitions of one program. It is used by one goroutine, unless frozen.
type World struct {
	Types *types.Universe
	// Source is nil if all facts are defined beforehand.
	Source Source

	Core, Intrinsics, Base, Iterators, Main *Module

	// StandIns reports that Base is the prelude, whose answers hold only where they have been compared with Julia's.
	StandIns bool
	// Deferred, in a frozen world that lacks some of its methods, gives each fork the function that supplies them for a call.
	Deferred func(fork *World) func(sig *types.Type)
	supplier func(sig *types.Type)

	age              ir.Age
	methods, overlay *table
	vague            *table
	instances        instanceSet
	// searches counts the lookups that were not remembered.
	searches int

	// The memos are dropped whenever a method is added.
	lookups sigMap[lookupKey, Lookup]
	calls   map[uint64]*resolvedCall

	// scratch serves one search at a time: none starts another.
	scratch struct {
		search search
		call   shape
		places [usualArguments]place
	}

	// extendsBase is set once a fork has a method that a call of its base's functions or types could reach.
	extendsBase bool

	frozen bool
	// base is the frozen world that this one forked, and advisers are a frozen world's idle ones.
	base     *World
	advisers sync.Pool
	shared   Scratch
}

// View selects the methods that a lookup sees.
type View struct {
	Age ir.Age
	// Overlay puts the overlay table in front of the ordinary one.
	Overlay bool
	Order   Order
}

// New returns a world with empty modules and no methods.
func New() *World {
	w := &World{Types: types.NewUniverse(), methods: &table{}, overlay: &table{}, vague: &table{}}
	w.Intrinsics = newModule("Intrinsics")
	w.Core = newModule("Core", w.Intrinsics)
	w.Base = newModule("Base", w.Core, w.Intrinsics)
	w.Iterators = newModule("Iterators", w.Base, w.Core)
	w.Main = newModule("Main", w.Base, w.Core)
	return w
}

// NewModule returns a module of the program, which sees Base and Core.
func (w *World) NewModule(name string) *Module { return newModule(name, w.Base, w.Core) }

// Freeze ends all changes to w, after which many goroutines may fork it.
func (w *World) Freeze() {
	w.frozen = true
	w.Types.Freeze()
	for _, t := range []*table{w.methods, w.overlay, w.vague} {
		t.freeze()
	}
	for _, m := range []*Module{w.Core, w.Intrinsics, w.Base, w.Iterators, w.Main} {
		m.frozen = true
	}
}

// Fork returns a world that starts with the definitions of the frozen w and has its own Main.
func (w *World) Fork() *World {
	fork := w.bareFork()
	if w.Deferred != nil {
		fork.supplier = w.Deferred(fork)
	}
	return fork
}

// bareFork never gains the deferred methods.
func (w *World) bareFork() *World {
	if !w.frozen {
		panic("world: Fork before Freeze")
	}
	return &World{
		Types: w.Types.Fork(),
		Core:  w.Core, Intrinsics: w.Intrinsics, Base: w.Base, Iterators: w.Iterators,
		Main:     w.Main.fork(),
		StandIns: w.StandIns,
		base:     w,
		age:      w.age,
		methods:  w.methods.fork(),
		overlay:  w.overlay.fork(),
		vague:    w.vague.fork(),

		instances: instanceSet{count: w.instances.count},
	}
}

// Scratch is working storage that programs hand on, so that a small one need not grow its own from nothing.
type Scratch struct{ Lowering, Optimiser sync.Pool }

// Scratch returns the one that a world shares with all its forks.
func (w *World) Scratch() *Scratch { return &cmp.Or(w.base, w).shared }

// Age returns the newest age.
func (w *World) Age() ir.Age { return w.age }

// Advance starts a new age and returns it.
func (w *World) Advance() ir.Age {
	w.age++
	return w.age
}

// AddMethod enters m into its table. From m.Defined on it hides any older method of equal signature.
func (w *World) AddMethod(m *ir.Method) {
	if m.Overlay {
		w.add(w.overlay, m)
	} else {
		w.add(w.methods, m)
	}
}

// AddVague enters a method whose signature lies outside the subset, so that m.Sig is only a bound
// on it. No call that overlaps the bound can be resolved: each finds m alone, whose Body says why.
func (w *World) AddVague(m *ir.Method) { w.add(w.vague, m) }

func (w *World) add(t *table, m *ir.Method) {
	if w.frozen {
		panic("world: a method added after Freeze")
	}
	t.add(m, shapeOf(m.Sig, nil), t.size)
	w.lookups, w.calls = sigMap[lookupKey, Lookup]{}, nil
	if w.base != nil && !w.extendsBase {
		w.extendsBase = !w.owns(CalleeName(m.Sig))
	}
}

// ExtendsBase reports whether w has given a method to anything but the functions and types that it has declared itself.
func (w *World) ExtendsBase() bool { return w.extendsBase }

func (w *World) owns(name *types.TypeName) bool {
	if name == nil || name.Wrapper == nil {
		return false
	}
	_, own := w.Types.Serial(name.Wrapper)
	return own
}
