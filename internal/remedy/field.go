package remedy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/reader/syntax"
)

// field is the declaration of one field of a struct.
type field struct {
	owner *syntax.Node
	// header is the struct's name, with its parameters if it has any.
	header *syntax.Node
	// declared is nil for a field with no type, and initial for one with no default.
	name, declared, initial *syntax.Node
	index, count            int
	hasConstructor          bool
}

func (s *Source) field(owner, name string) (f field, ok bool) {
	for _, n := range s.find(func(n *syntax.Node) bool { return n.Kind == syntax.Struct }) {
		f = field{owner: n, header: n.Args[0]}
		if f.header.Kind == syntax.Subtype {
			f.header = f.header.Args[0]
		}
		if !bare(f.header).IsName(owner) {
			continue
		}
		for _, item := range n.Args[1].Args {
			f.read(item, name)
		}
		return f, f.name != nil
	}
	return f, false
}

// bare strips a type of its parameters.
func bare(t *syntax.Node) *syntax.Node {
	if t.Kind == syntax.Curly {
		return t.Args[0]
	}
	return t
}

func (f *field) read(item *syntax.Node, name string) {
	var declared, initial *syntax.Node
	if item.Kind == syntax.Const {
		item = item.Args[0]
	}
	if item.Kind == syntax.Assign && !isMethod(item) {
		item, initial = item.Args[0], item.Args[1]
	}
	if item.Kind == syntax.Decl && len(item.Args) == 2 {
		item, declared = item.Args[0], item.Args[1]
	}
	if item.Kind != syntax.Name {
		f.hasConstructor = f.hasConstructor || item.Kind != syntax.String
		return
	}
	if item.Text == name {
		f.name, f.declared, f.initial, f.index = item, declared, initial, f.count
	}
	f.count++
}

func (f field) retype(t string) splice {
	if f.declared == nil {
		return insert(f.name.End, "::"+t)
	}
	return replace(f.declared, t)
}

// FixField gives a field a type parameter, or else the concrete type that it is seen to hold.
func (s *Source) FixField(owner, name string, stored []string) (changes []Change) {
	f, ok := s.field(owner, name)
	if !ok {
		return nil
	}
	if stored = s.withConstructed(f, owner, stored); len(stored) == 0 && f.declared != nil {
		stored = s.usualTypes(f.declared)
	}
	changes = s.parametric(f, owner)
	if len(stored) == 1 {
		concrete := s.change(fmt.Sprintf("declare the field %s as %s", name, stored[0]),
			fmt.Sprintf("%s only ever holds a %s, or what converts to one without loss", name, stored[0]), f.retype(stored[0]))
		changes = append(changes, concrete...)
	}
	return changes
}

// withConstructed adds the types of the literals that the file's calls of the constructor give the field.
func (s *Source) withConstructed(f field, owner string, stored []string) []string {
	given := []*syntax.Node{f.initial}
	for _, call := range s.find(func(n *syntax.Node) bool { return n.Kind == syntax.Call && bare(n.Args[0]).IsName(owner) }) {
		positional, keywords := syntax.SplitKeywords(call.Args[1:])
		if len(positional) == f.count {
			given = append(given, positional[f.index])
		}
		for _, k := range keywords {
			if k.Kind == syntax.Keyword && k.Args[0].IsName(f.name.Text) {
				given = append(given, k.Args[1])
			}
		}
	}
	for _, n := range given {
		if n != nil && s.literalType(n) != "" && !slices.Contains(stored, s.literalType(n)) {
			stored = append(slices.Clip(stored), s.literalType(n))
		}
	}
	return stored
}

// usualTypes guesses the concrete type that is most often meant by an abstract one.
func (s *Source) usualTypes(declared *syntax.Node) []string {
	name, params := s.text(bare(declared)), strings.TrimPrefix(s.text(declared), s.text(bare(declared)))
	switch name {
	case "Real", "AbstractFloat", "Number":
		return []string{"Float64"}
	case "Integer", "Signed":
		return []string{"Int"}
	case "AbstractString":
		return []string{"String"}
	case "AbstractVector", "AbstractMatrix", "AbstractArray", "AbstractDict", "AbstractSet":
		if params != "" {
			return []string{strings.TrimPrefix(name, "Abstract") + params}
		}
	}
	return nil
}

func (s *Source) parametric(f field, owner string) []Change {
	param := ""
	for _, letter := range []string{"T", "S", "U", "V", "W", "X", "Y", "Z"} {
		if param == "" && !slices.ContainsFunc(s.nodes, func(n *syntax.Node) bool { return n.IsName(letter) && s.holds(f.owner, n) }) {
			param = letter
		}
	}
	if f.hasConstructor || param == "" {
		return nil // its calls of new would need the parameter too
	}
	bounded := param
	if f.declared != nil && !f.declared.IsName("Any") {
		bounded += "<:" + s.text(f.declared)
	}
	header := insert(f.header.End, "{"+bounded+"}")
	if f.header.Kind == syntax.Curly {
		header = insert(f.header.Args[len(f.header.Args)-1].End, ", "+bounded)
	}
	assumes := "each call of " + owner + " passes its fields with no need to convert them"
	if f.owner.Text == "mutable" {
		assumes += ", and " + f.name.Text + " keeps the type that it starts with"
	}
	return s.change(fmt.Sprintf("make the type of the field %s a parameter of %s", f.name.Text, owner), assumes, header, f.retype(param))
}
