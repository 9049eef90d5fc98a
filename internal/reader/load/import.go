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
	for len(parts) > 1 && parts[0].Text == "." {
		parts = parts[1:]
	}
	last := parts[len(parts)-1].Text
	if slices.Contains(toolPackages, parts[0].Text) || strings.HasPrefix(last, "@") {
		return nil
	}
	var from lower.Module = r
	for _, part := range parts[:len(parts)-1] {
		if from = from.Submodule(part.Text); from == nil {
			return source.Unsupportedf(r.at(path.Pos), "package or module %s", part.Text)
		}
	}
	name := cmp.Or(path.Text, last)
	if m := from.Submodule(last); m != nil {
		r.aliases[name] = m
		if !extensible {
			r.useExports(m.(library).module)
		}
		return nil
	}
	if len(parts) == 1 {
		return source.Unsupportedf(r.at(path.Pos), "package or module %s", last)
	}
	if g, imported := r.module.Global(name), from.Global(last); g.Value == nil && g != imported.Resolve() {
		g.Imported, r.imports[name] = imported, extensible || r.imports[name]
	}
	return nil
}

// useExports brings into sight what m exports, if the module does not see it already.
func (r *reader) useExports(m *world.Module) {
	if m == nil || m != r.world.Iterators && m != r.world.Intrinsics {
		return
	}
	for _, exported := range m.Exports() {
		if g := r.module.Global(exported.Name); g.Value == nil && g.Imported == nil {
			g.Imported = exported
		}
	}
}
