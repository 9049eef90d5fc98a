package load

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/reader/lower"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// toolPackages only look at code, so a file that uses one means the same without it.
var toolPackages = []string{"InteractiveUtils", "Test", "BenchmarkTools", "Cthulhu", "JET", "Printf"}

// importNames runs using, import or export.
func (r *reader) importNames(n *syntax.Node) error {
	for _, path := range n.Args {
		if n.Text != "using" && n.Text != "import" {
			r.module.Export(path.Args[0].Text)
		} else if err := r.importPath(path, n.Text == "import"); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) importPath(path *syntax.Node, extensible bool) error {
	parts := path.Args
	start := r.namespace
	for dots := 0; len(parts) > 1 && parts[0].Text == "."; dots++ {
		if parts = parts[1:]; dots > 0 {
			start = start.parent
		}
	}
	last := parts[len(parts)-1].Text
	if slices.Contains(toolPackages, parts[0].Text) || strings.HasPrefix(last, "@") {
		return nil
	}
	var from lower.Module = start
	for _, part := range parts[:len(parts)-1] {
		if from = from.Submodule(part.Text); from == nil {
			return source.Unsupportedf(r.at(path.Pos), "package or module %s", part.Text)
		}
	}
	name := cmp.Or(path.Text, last)
	if m := from.Submodule(last); m != nil {
		r.aliases[name] = m
		if own, isOwn := m.(*namespace); isOwn && !extensible {
			r.useExports(own.module)
		} else if !extensible && (m.(library).module == r.world.Iterators || m.(library).module == r.world.Intrinsics) {
			r.useExports(m.(library).module)
		}
		return nil
	}
	if len(parts) == 1 && (start == r.namespace || start.ownGlobal(last) == nil) {
		return source.Unsupportedf(r.at(path.Pos), "package or module %s", last)
	}
	if g, imported := r.module.Global(name), from.Global(last); g.Value == nil && g != imported.Resolve() {
		g.Imported, r.imports[name] = imported, extensible || r.imports[name]
		r.seeUnqualified(g)
	}
	return nil
}

// useExports brings into sight what m exports, if the module does not see it already.
func (r *reader) useExports(m *world.Module) {
	for _, exported := range m.Exports() {
		_, explicit := r.imports[exported.Name]
		switch g := r.module.Global(exported.Name); {
		case g.Value != nil || g.Unsupported != "" || explicit || g == exported.Resolve():
		case g.Imported == nil:
			g.Imported = exported
			r.seeUnqualified(g)
		case g.Resolve() != exported.Resolve() && m != r.world.Iterators:
			g.Imported, g.Unsupported = nil, g.Name+", which two modules in use export"
		}
	}
}
