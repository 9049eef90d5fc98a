package ir

import (
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// FragmentType returns the type of the part of the variable that r describes, or nil if its type has no such part.
func (r DebugRecord) FragmentType(u *types.Universe) *types.Type {
	t := r.Type
	for _, field := range r.Fragment {
		if t.Kind() != types.KindData || t.IsAbstract() || t.HasVararg() || field < 0 || int(field) >= len(u.FieldTypes(t)) {
			return nil
		}
		t = u.FieldTypes(t)[field]
	}
	return t
}

// VariableOf names the source variables that hold node i, or is empty. One of an inlined method is
// followed by that method's name, as in "later in keep", and the box of x is &x. It needs debug records.
func (f *Func) VariableOf(i int) string { return strings.Join(f.variablesByNode()[i], ", ") }

// maxNamesPerNode keeps a value that is copied to many variables from filling the line.
const maxNamesPerNode = 4

func (f *Func) variablesByNode() map[int][]string {
	byNode := map[int][]string{}
	for _, r := range f.Debug {
		i := int(r.Value.Index)
		if names := byNode[i]; r.Value.Kind == Value && len(names) < maxNamesPerNode && !slices.Contains(names, f.variableName(r)) {
			byNode[i] = append(names, f.variableName(r))
		}
	}
	return byNode
}

func (f *Func) variableName(r DebugRecord) string {
	name := r.Name
	if r.Deref {
		name = "&" + name
	}
	if r.Site > 0 && int(r.Site) < len(f.Sites) {
		name += " in " + f.Sites[r.Site].Innermost().Name
	}
	return name
}
