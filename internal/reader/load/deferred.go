package load

import (
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// Most of the prelude is methods that a given program never calls. Loading only finds out whose they are,
// from the start of each one's first line, and a world parses a callee's methods when it first looks for them.

// statementText is one top-level statement of a file of the prelude.
type statementText struct {
	module     *namespace
	file       *source.File
	start, end int
	// rank orders the statement's methods among all of the prelude's, and before any of a program's.
	rank int
}

const (
	firstRank         = -1 << 30
	ranksPerStatement = 16
)

func (s statementText) parse() (*syntax.Node, error) {
	return syntax.ParseFrom(s.file, s.file.Text[:s.end], source.Pos(s.start))
}

// statementStarts returns the offset of each line that starts a top-level statement, and then the length of the text.
func statementStarts(text string) (starts []int) {
	offset := 0
	for line := range strings.Lines(text) {
		if !strings.ContainsRune(" #\n", rune(line[0])) && line != "end\n" {
			starts = append(starts, offset)
		}
		offset += len(line)
	}
	return append(starts, offset)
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
	byCallee map[callee][]statementText
	// callees lists the keys in a fixed order.
	callees []callee
}

func (d *deferred) add(c callee, s statementText) {
	if d.byCallee[c] == nil {
		d.callees = append(d.callees, c)
	}
	d.byCallee[c] = append(d.byCallee[c], s)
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
}

func (d *deferred) supplierTo(w *world.World) *supplier {
	return &supplier{d, newProgram(w), map[callee]bool{}, map[*source.File]*reader{}}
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
	statements := s.byCallee[c]
	if statements == nil || s.done[c] {
		return
	}
	s.done[c] = true
	for _, statement := range statements {
		r := s.readers[statement.file]
		if r == nil {
			own := *statement.module
			own.program, own.world = s.program, s.program.World
			r = own.reading(statement.file)
			s.readers[statement.file] = r
		}
		// The tests load every method, so this cannot fail.
		if err := r.runText(statement); err != nil {
			panic(err)
		}
	}
}

// runText runs a statement of the prelude.
func (r *reader) runText(s statementText) *source.Error {
	tree, err := s.parse()
	if err != nil {
		return r.positioned(0, err)
	}
	r.nextRank = s.rank
	if err := r.statement(tree); err != nil || len(r.program.Warnings) == 0 {
		return err
	}
	return r.program.Warnings[0]
}

// addStandIn enters a method of the prelude, which has been there from the first age however late it is defined.
func (ns *namespace) addStandIn(m *ir.Method) {
	m.Defined = 1
	ns.world.AddSupplied(m, ns.nextRank)
	ns.nextRank++
}
