package layers_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"
)

// maxExported bounds what users can come to depend on. docs/architecture.md says which of it is promised.
const maxExported = 650

func TestFewNamesAreExported(t *testing.T) {
	counts, total := map[string]int{}, 0
	for name := range packages(t) {
		if strings.HasPrefix(name, "internal/") {
			continue
		}
		paths, _ := filepath.Glob(filepath.Join("../..", name, "*.go")) // the pattern is well formed
		for _, path := range paths {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			if file.Name.Name != "main" && !strings.HasSuffix(path, "_test.go") {
				n := exportedBy(file)
				counts[name] += n
				total += n
			}
		}
	}
	t.Logf("%d names: %v", total, counts)
	if total > maxExported || counts["infer"] == 0 {
		t.Errorf("%d names are exported, and at most %d may be", total, maxExported)
	}
}

// exportedBy counts a file's constants, variables, functions and types, and the fields and methods of those types.
func exportedBy(file *ast.File) (n int) {
	ast.FileExports(file)
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil || isExportedType(node.Recv.List[0].Type) {
				n++
			}
			return false
		case *ast.ValueSpec:
			n += len(node.Names)
			return false
		case *ast.TypeSpec:
			n++
		case *ast.Field:
			n += len(node.Names)
			return false
		case *ast.FuncType:
			return false
		}
		return true
	})
	return n
}

func isExportedType(receiver ast.Expr) bool {
	if pointer, ok := receiver.(*ast.StarExpr); ok {
		receiver = pointer.X
	}
	name, ok := receiver.(*ast.Ident)
	return !ok || name.IsExported()
}
