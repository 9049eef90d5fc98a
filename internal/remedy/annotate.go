package remedy

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Annotation is a macro that asks inference for more.
type Annotation struct{ macro, argument, assumes string }

// The annotations.
var (
	Aggressive = Annotation{"@constprop", ":aggressive", "Julia is 1.8 or later, and the longer time to compile is worth it"}
	Terminates = Annotation{"@assume_effects", ":terminates_globally", "the function ends for all arguments, and Julia is 1.8 or later"}
)

func (s *Source) methodsNamed(name string) []*syntax.Node {
	return s.find(func(n *syntax.Node) bool { return isMethod(n) && n.Args[0].Signature().Args[0].IsName(name) })
}

// Definitions returns the line of each method of the function.
func (s *Source) Definitions(name string) (lines []int) {
	for _, n := range s.methodsNamed(name) {
		lines = append(lines, s.line(n.Pos))
	}
	return lines
}

// Annotate marks the methods that span the lines.
func (s *Source) Annotate(lines []int, a Annotation) []Change {
	var splices []splice
	var names []string
	for _, line := range lines {
		method := s.methodAt(line)
		if method == nil || s.around(method, func(n *syntax.Node) bool { return n.Kind == syntax.Macro && n.Args[0].Text == a.macro }) != nil {
			continue
		}
		if mark := insert(method.Pos, "Base."+a.macro+" "+a.argument+" "); !slices.Contains(splices, mark) {
			splices, names = append(splices, mark), append(names, s.text(method.Args[0].Signature().Args[0]))
		}
	}
	return s.change("mark "+strings.Join(slices.Compact(names), " and ")+" "+a.macro+" "+a.argument, a.assumes, splices...)
}
