package load

import (
	_ "embed"
	"iter"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/runtime/world"
)

//go:embed prelude/missing.txt
var juliasNames string

// sessionNames are what Main has in a Julia session, besides the exports of Base and Core.
var sessionNames = []string{"eval", "include", "code_llvm", "code_native", "subtypes", "supertypes", "versioninfo"}

// realName is a name that a module of real Julia has.
type realName struct {
	module   *world.Module
	name     string
	exported bool
}

func realNames(w *world.World) iter.Seq[realName] {
	return func(yield func(realName) bool) {
		modules := []*world.Module{w.Base, w.Core, w.Iterators}
		for line := range strings.SplitSeq(juliasNames, "\n") {
			module, entry, _ := strings.Cut(line, " ")
			name, exported := strings.CutSuffix(entry, " exported")
			for _, m := range modules {
				if m.Name == module && !yield(realName{m, name, exported}) {
					return
				}
			}
		}
	}
}

// bindRealNames exports the names that Julia does. Most of Base's others need no binding,
// as any name that a library lacks is unsupported.
func bindRealNames(w *world.World) {
	const usualNames = 1700
	w.Base.Reserve(usualNames)
	for n := range realNames(w) {
		var ofCore *ir.Global
		if n.module == w.Base {
			ofCore = w.Core.Lookup(n.name) // Base imports more of Core than Core exports
		}
		if n.exported {
			n.module.Export(n.name)
		} else if n.module != w.Base {
			n.module.Global(n.name)
		}
		if ofCore != nil {
			w.Base.Global(n.name).Imported = ofCore
		}
	}
}

// settleRealNames makes each of Julia's names that the prelude has not defined unsupported, and says how the others print.
func settleRealNames(w *world.World, importedByIterators map[string]bool) {
	shared := types.CoreTypes()
	for n := range realNames(w) {
		g := n.module.Own(n.name)
		if g == nil {
			continue
		}
		// Iterators has functions of its own, such as map, under names that Base exports.
		_, explicit := importedByIterators[g.Name]
		if g.Resolve().Value == nil || n.module == w.Iterators && g.Imported != nil && !explicit {
			g.Imported, g.Unsupported = nil, n.module.Name+"."+g.Name
		} else if name := declaredBy(g); name != nil && name.Module == n.module.Name && !slices.Contains(shared, name) {
			visible := w.Main.Lookup(g.Name)
			name.Unexported = visible == nil || visible.Resolve().Value != g.Value
			if n.module == w.Iterators {
				name.Module = "Base.Iterators"
			}
		}
	}
	for _, name := range sessionNames {
		w.Main.Global(name).Imported = &ir.Global{Name: name, Unsupported: name}
	}
}

// declaredBy returns the type or function that g holds under its own name, or nil.
func declaredBy(g *ir.Global) (name *types.TypeName) {
	switch v := g.Value.(type) {
	case *types.Type:
		name = v.Unwrap().Name()
	case *types.Object:
		name = v.Type.Name()
	}
	if name == nil || name.Name != g.Name {
		return nil
	}
	return name
}
