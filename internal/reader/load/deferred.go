package load

import (
	"iter"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// Most of the prelude is methods that a given program never calls. Loading only finds out whose they are,
// from the start of each one's first line, and a world parses a callee's methods when it first looks for them.

// passage is a run of top-level statements in a file of the prelude.
type passage struct {
	module     *namespace
	file       *source.File
	start, end int
	// rank orders the first statement's methods among all of the prelude's, and before any of a program's.
	rank int
}

const (
	firstRank         = -1 << 30
	ranksPerStatement = 16
)

// statements yields the offsets at which each top-level statement of a text starts and ends.
func statements(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		start, offset := -1, 0
		for line := range strings.Lines(text) {
			if first := line[0]; first != ' ' && first != '#' && first != '\n' && line != "end\n" {
				if start >= 0 && !yield(start, offset) {
					return
				}
				start = offset
			}
			offset += len(line)
		}
		_ = start < 0 || yield(start, offset)
	}
}

// calleeOf returns the name of the function or type that a statement adds methods to, if its start shows that.
// The name of a type may also be that of a variable, as in (::Type{T}).
func calleeOf(statement string) (name string, inType bool) {
	for strings.HasPrefix(statement, "@") || strings.HasPrefix(statement, "Base.@") || statement[0] == ':' {
		_, statement, _ = strings.Cut(statement, " ")
	}
	statement = strings.TrimPrefix(statement, "function ")
	if rest, ok := strings.CutPrefix(statement, "(::Type{"); ok {
		return rest[:strings.IndexAny(rest, "{} ")], true
	}
	if rest, ok := strings.CutPrefix(statement, "("); ok {
		if name, _, _ = strings.Cut(rest, ")"); strings.Contains(name, "::") {
			return "", false
		}
		return name, false
	}
	if end := strings.IndexAny(statement, "({ \n"); statement[end] == '(' || statement[end] == '{' {
		name = statement[:end]
	}
	return name, false
}

// callee identifies a function by the name of its type, and a constructor by the name of the type that it makes.
// A constructor with no name may make any type.
type callee struct {
	name          *types.TypeName
	isConstructor bool
}

// deferred is the methods that are not yet defined. It does not change once the prelude is loaded.
type deferred struct {
	byCallee map[callee][]passage
	// callees lists the keys in a fixed order.
	callees []callee
}

// add returns the place of p, which holds until the next is added.
func (d *deferred) add(c callee, p passage) *passage {
	passages := append(d.byCallee[c], p)
	if d.byCallee[c] = passages; len(passages) == 1 {
		d.callees = append(d.callees, c)
	}
	return &passages[len(passages)-1]
}

// findCallee returns the callee of that name, and declares it if it is a new function.
func (r *reader) findCallee(name string, inType bool) (callee, error) {
	n := &syntax.Node{Kind: syntax.Name, Text: name}
	if module, member, qualified := strings.Cut(name, "."); qualified {
		n = &syntax.Node{Kind: syntax.Dot, Text: member, Args: []*syntax.Node{{Kind: syntax.Name, Text: module}}}
	} else if g := r.module.Lookup(name); inType && (g == nil || g.Resolve().Value == nil) {
		return callee{isConstructor: true}, nil
	}
	value, err := r.Function(n, false)
	if err != nil {
		return callee{}, err
	}
	if t, ok := value.(*types.Type); ok {
		return callee{t.Unwrap().Name(), true}, nil
	}
	return callee{name: value.TypeOf().Name()}, nil
}

// supplier defines deferred methods in one world.
type supplier struct {
	*deferred
	program *Program
	done    map[callee]bool
	readers map[*source.File]*reader
	trees   syntax.Stream
}

func (d *deferred) supplierTo(w *world.World) *supplier {
	return &supplier{deferred: d, program: newProgram(w), done: map[callee]bool{}, readers: map[*source.File]*reader{}}
}

// supply defines at least the methods that a call may reach.
func (s *supplier) supply(sig *types.Type) {
	params := sig.Unwrap().Params()
	if len(params) == 0 {
		s.defineAll()
		return
	}
	switch called := params[0].Unwrap(); {
	case called.TypeParam() != nil && called.TypeParam().Unwrap().Name() != nil:
		s.define(callee{called.TypeParam().Unwrap().Name(), true})
		s.define(callee{isConstructor: true})
	case called.Kind() == types.KindData && !called.Name().Abstract && !called.IsKind():
		s.define(callee{name: called.Name()})
	default:
		s.defineAll()
	}
}

func (s *supplier) defineAll() {
	if len(s.done) < len(s.callees) {
		for _, c := range s.callees {
			s.define(c)
		}
	}
}

func (s *supplier) define(c callee) {
	passages := s.byCallee[c]
	if passages == nil || s.done[c] {
		return
	}
	s.done[c] = true
	for _, p := range passages {
		r := s.readers[p.file]
		if r == nil {
			own := *p.module
			own.program, own.world = s.program, s.program.World
			r = own.reading(p.file)
			s.readers[p.file] = r
		}
		// The tests load every method, so this cannot fail.
		if err := r.runPassage(p, &s.trees); err != nil {
			panic(err)
		}
	}
}

// runPassage runs statements of the prelude. Their trees stay, as a body is lowered on first use.
func (r *reader) runPassage(p passage, trees *syntax.Stream) *source.Error {
	err := trees.Start(p.file, p.file.Text[:p.end], source.Pos(p.start))
	for rank := p.rank; err == nil; rank += ranksPerStatement {
		var n *syntax.Node
		if n, _, err = trees.Next(); n == nil {
			break
		}
		r.nextRank = rank
		if failure := r.statement(n); failure != nil {
			return failure
		} else if len(r.program.Warnings) > 0 {
			return r.program.Warnings[0]
		}
	}
	if err != nil {
		return r.positioned(0, err)
	}
	return nil
}

// addStandIn enters a method of the prelude, which has been there from the first age however late it is defined.
func (ns *namespace) addStandIn(m *ir.Method) {
	m.Defined = 1
	ns.world.AddSupplied(m, ns.nextRank)
	ns.nextRank++
}
