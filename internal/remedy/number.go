package remedy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// Arm is a number that meets one of another type, in a variable or at the end of a branch.
type Arm struct {
	Line int
	Type string
	// Literal reports that its value is known.
	Literal bool
}

// Target is the type that the arms should have. Like, unless "", is an expression of the method that has or is that type.
type Target struct{ Type, Like string }

// Convert gives the arms the target's type. The variable is "" for a branch.
func (s *Source) Convert(variable string, arms []Arm, to Target) []Change {
	var values []*syntax.Node
	var parameter []splice
	for _, arm := range arms {
		found := s.find(func(n *syntax.Node) bool { return s.isArm(n, variable, arm) })
		if method := s.methodAt(arm.Line); len(found) == 0 && method != nil && hasParameter(method, variable) && method.Kind == syntax.Function && len(method.Args[1].Args) > 0 {
			first := method.Args[1].Args[0]
			parameter = []splice{insert(first.Pos, fmt.Sprintf("%s = %s(%[1]s)%[3]s", variable, to.Type, s.separator(first)))}
		}
		for _, n := range found {
			if !slices.Contains(values, n) {
				values = append(values, n)
			}
		}
	}
	does := "give each side of the branch the type " + to.Type
	if variable != "" {
		does = "start " + variable + " as a " + to.Type
	}
	assumes := "no caller needs the value to be of type " + strings.Join(typesOf(arms), " or ")
	generic, plain := []splice{}, parameter
	for _, n := range values {
		plain = append(plain, replace(n, s.converted(n, to.Type)))
		if like, ok := map[string]string{"0": "zero", "1": "one"}[strings.TrimSuffix(s.text(n), ".0")]; ok && to.Like != "" && to.Like != variable {
			generic = append(generic, replace(n, like+"("+to.Like+")"))
		}
	}
	var changes []Change
	if len(generic) == len(plain) {
		changes = s.change(does+", taking the type from "+to.Like, assumes, generic...)
	}
	return append(changes, s.change(does, assumes, plain...)...)
}

func typesOf(arms []Arm) (names []string) {
	for _, arm := range arms {
		if !slices.Contains(names, arm.Type) {
			names = append(names, arm.Type)
		}
	}
	return names
}

// isArm reports the expression that an arm stands for.
func (s *Source) isArm(n *syntax.Node, variable string, arm Arm) bool {
	parent := s.parents[n]
	if parent == nil || arm.Literal != (n.Kind == syntax.Number) || arm.Literal && s.literalType(n) != arm.Type {
		return false
	}
	if parent.Kind == syntax.Tuple { // a, b = 0, 0
		i, whole := slices.Index(parent.Args, n), s.parents[parent]
		if whole.Kind == syntax.Assign && whole.Args[1] == parent && whole.Args[0].Kind == syntax.Tuple && i < len(whole.Args[0].Args) {
			return s.spans(whole, arm.Line) && whole.Args[0].Args[i].IsName(variable)
		}
	}
	if parent.Kind == syntax.Assign && parent.Args[1] == n && parent.Args[0].Kind == syntax.Name {
		return s.spans(parent, arm.Line) && (parent.Args[0].IsName(variable) || variable == "" && arm.Literal)
	}
	if variable != "" || !arm.Literal {
		return false
	}
	switch last := parent.Args[len(parent.Args)-1] == n; parent.Kind {
	case syntax.Return, syntax.If:
		return s.spans(parent, arm.Line)
	case syntax.Block:
		return last && (s.spans(n, arm.Line) || s.parents[parent] != nil && s.line(s.parents[parent].Pos) == arm.Line)
	case syntax.Call:
		return parent.Args[0].IsName("ifelse") && s.spans(n, arm.Line)
	}
	return false
}

func (s *Source) converted(n *syntax.Node, t string) string {
	text := s.text(n)
	if n.Kind == syntax.Number && n.Number == syntax.Int64 {
		if suffix, ok := map[string]string{"Float64": ".0", "Float32": ".0f0"}[t]; ok {
			return text + suffix
		}
	}
	return t + "(" + text + ")"
}
