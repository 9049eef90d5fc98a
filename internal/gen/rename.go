package gen

import (
	"strconv"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Rename gives the file's own functions, types, fields and variables the plain names of a bug report, in order of appearance.
// The result may mean something else, if the file leans on a name in a way that its tree does not show.
func Rename(file *syntax.Node) *syntax.Node {
	var (
		functions  = []string{"f", "g", "h"}
		typeNames  = []string{"A", "B", "C"}
		fields     = []string{"a", "b", "c"}
		variables  = []string{"x", "y", "z", "u", "v", "w"}
		parameters = []string{"T", "S", "N"}
	)
	free, renamed, isField, taken := freeNames(file), map[string]string{}, map[string]bool{}, map[string]bool{}
	give := func(old string, words []string) {
		for i := 0; old != "" && old != "_" && !free[old] && renamed[old] == ""; i++ {
			word := words[i%len(words)]
			if round := i / len(words); round > 0 {
				word += strconv.Itoa(round + 1)
			}
			if !taken[word] && !free[word] {
				renamed[old], taken[word] = word, true
			}
		}
	}
	for _, statement := range file.Args {
		switch n := unannotated(statement); {
		case n.Kind == syntax.Struct:
			give(definedName(n), typeNames)
			for _, member := range n.Args[1].Args {
				if signatureOf(member) == nil {
					isField[headName(member)] = true
					give(headName(member), fields)
				}
			}
		case n.Kind == syntax.Abstract:
			give(definedName(n), typeNames)
		case signatureOf(n) != nil:
			give(definedName(n), functions)
		}
	}
	walk(file, func(n *node) {
		if signatureOf(n) != nil && signatureOf(n).Args[0].Kind == syntax.Name {
			give(definedName(n), functions)
		}
	})
	for _, statement := range file.Args {
		for _, bound := range boundNames(statement) {
			if 'A' <= bound[0] && bound[0] <= 'Z' {
				give(bound, parameters)
			} else {
				give(bound, variables)
			}
		}
	}
	return rewrite(file, func(n *node) *node {
		if word := renamed[n.Text]; word != "" && (n.Kind == syntax.Name || isField[n.Text] && (n.Kind == syntax.Dot || n.Kind == syntax.Symbol)) {
			n = withArgs(n, n.Args)
			n.Text = word
		}
		return n
	})
}
