package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// Kind says how a value first became wide.
type Kind string

// The kinds of Origin.
const (
	Undefined    Kind = "undefined" // a name that is not defined
	Global       Kind = "global"    // a global that is not constant
	Capture      Kind = "capture"   // a variable that is boxed for a closure
	Field        Kind = "field"     // a field whose declared type is not concrete
	Element      Kind = "element"   // the elements of a container, named by its variable
	Argument     Kind = "argument"  // an argument of the query
	Variable     Kind = "variable"  // a variable that changes type
	ByAHeuristic Kind = "heuristic" // a decision of inference, named by the callee
	Branch       Kind = "branch"    // a choice of type at run time, named by its function
)

// rank puts first the kinds that spoil the most, and are least often meant.
func (k Kind) rank() int {
	return slices.Index([]Kind{Undefined, Global, Capture, Field, Element, Argument, Variable, ByAHeuristic, Branch}, k)
}

// Origin is a place where a value became wide although nothing that it was made from was.
type Origin struct {
	Kind Kind
	Name string
	// Says is a sentence on what happens there.
	Says string
	At   source.Location
	// Via is the user's line that led there, if At is in Base or a package.
	Via source.Location
	// Nearest is the defined name that is most like an undefined one, if any is.
	Nearest string
	// Way leads through the user's code from the origin to the answer, or to a run-time dispatch.
	Way []Hop

	frame *frameRecord
	// library marks an origin outside the user's code, and doubtful one that stands only if no other is found.
	library, doubtful bool
	// subject is the type of a global's value, a field's struct or a container.
	subject *types.Type
	// owner is the struct whose field holds a container.
	owner *types.Type
	// arms are the values of different types that meet in a variable or a branch.
	arms []Hop
}

// Hop is a statement that a wide value passes through.
type Hop struct {
	At source.Location
	// In names the function.
	In      string
	Element lattice.Element

	frame *frameRecord
	index int
}

// isDeclared reports a cause in the user's own declarations, which constants could only hide from one call.
func (o *Origin) isDeclared() bool {
	return !o.library && !o.doubtful && o.Kind.rank() <= Field.rank()
}

// same reports whether two origins have one cause, though it may be met at several places.
func (o *Origin) same(other *Origin) bool {
	if o.Kind != other.Kind || o.Name != other.Name {
		return false
	}
	switch o.Kind {
	case Undefined, Global, Capture, ByAHeuristic:
		return true
	case Field:
		return o.subject.Name() == other.subject.Name()
	case Element:
		return o.subject == other.subject
	}
	return o.frame.call.Instance.Method == other.frame.call.Instance.Method
}

// way is a list of hops that is cheap to extend and to join. The nil way is empty.
type way struct {
	before, after *way
	hop           *Hop
}

func (w *way) then(next *way) *way {
	if w == nil || next == nil {
		return cmp.Or(w, next)
	}
	return &way{before: w, after: next}
}

// hops keeps the last of those that are on one line.
func (w *way) hops() (hops []Hop) {
	const most = 100_000 // shared parts can make a way exponentially long
	for todo, visits := []*way{w}, 0; len(todo) > 0 && visits < most; visits++ {
		w, todo = todo[len(todo)-1], todo[:len(todo)-1]
		switch last := len(hops) - 1; {
		case w == nil:
		case w.hop == nil:
			todo = append(todo, w.after, w.before)
		case last >= 0 && hops[last].frame == w.hop.frame && sameLine(hops[last].At, w.hop.At):
			hops[last] = *w.hop
		default:
			hops = append(hops, *w.hop)
		}
	}
	return hops
}

func sameLine(a, b source.Location) bool { return a.File == b.File && lineNumber(a) == lineNumber(b) }

// lineNumber is 0 for nowhere.
func lineNumber(at source.Location) int {
	if at.File == nil {
		return 0
	}
	line, _ := at.LineColumn()
	return line
}

// ranked turns finished leads into origins, the likeliest cause first.
func ranked(leads []lead) (origins []Origin) {
	sure := slices.ContainsFunc(leads, func(l lead) bool { return !l.origin.doubtful })
	for _, l := range leads {
		if o := *l.origin; !(sure && o.doubtful) {
			// Julia gives the body of a generator no line, so it takes that of the statement that uses it.
			o.Way = slices.DeleteFunc(l.way.hops(), func(h Hop) bool { return lineNumber(h.At) == 0 })
			if o.library && len(o.Way) > 0 {
				o.Via = o.Way[0].At
			} else if lineNumber(o.At) == 0 && len(o.Way) > 0 {
				o.At = o.Way[0].At
			}
			origins = withOrigin(origins, o)
		}
	}
	slices.SortStableFunc(origins, func(a, b Origin) int {
		if a.library != b.library && a.library {
			return 1
		} else if a.library != b.library {
			return -1
		}
		return cmp.Compare(a.Kind.rank(), b.Kind.rank())
	})
	return origins
}

func withOrigin(origins []Origin, o Origin) []Origin {
	if slices.ContainsFunc(origins, func(known Origin) bool { return known.same(&o) }) {
		return origins
	}
	return append(origins, o)
}

// withDecision adds the decision that a cure undoes. It goes first only if no flow of data accounts for the
// width: where a wide value meets a limit, the damage surfaces but does not start.
func withDecision(l *lattice.Lattice, origins []Origin, path Path, cured []infer.Answer) []Origin {
	d := path.Decision
	concrete := !slices.ContainsFunc(cured, func(a infer.Answer) bool { return a.Status == infer.OK && isWide(l, a.Element) })
	surfaced := d.Heuristic == ByMaxMethods || d.Heuristic == ByUnionSplitting || d.Heuristic == ByMerge || d.Heuristic == ByStatement
	others := slices.DeleteFunc(slices.Clone(origins), func(o Origin) bool { return o.Kind == ByAHeuristic })
	switch {
	case len(others) > 0 && others[0].isDeclared():
		return origins
	case len(others) == 0, concrete && !surfaced:
	case others[0].Kind == Branch && (concrete || !surfaced || others[0].library):
	case others[0].doubtful || others[0].library && others[0].Kind == Variable:
	default:
		return origins
	}
	last := path.Links[len(path.Links)-1]
	o := Origin{Kind: ByAHeuristic, Name: last.Call.name(), At: d.At, Says: "inference lost precision by " + string(d.Heuristic) + ": " + string(d.Reason)}
	if d.Call != nil {
		o.Name = d.Call.name()
	}
	for _, link := range slices.Backward(path.Links) {
		if isOwn(link.Call.Instance.Method) {
			o.Way = append(o.Way, Hop{At: link.At, In: link.Call.name(), Element: link.Result, frame: link.frame, index: -1})
		}
	}
	if o.frame, o.library = last.frame, !isOwn(last.Call.Instance.Method); o.library && len(o.Way) > 0 {
		o.Via = o.Way[0].At
	}
	return append([]Origin{o}, others...)
}

func isOwn(m *ir.Method) bool { return !m.Library }

// name returns the function's name as its author wrote it, also for the methods that lowering makes for keywords.
func (c Call) name() string {
	name := ""
	if c.Instance != nil {
		name = c.Instance.Method.Name
	}
	if (name == "" || name == "kwcall") && len(c.Args) > 0 {
		name = functionName(c.Args[0])
	}
	if name == "kwcall" && len(c.Args) > 2 {
		name = functionName(c.Args[2])
	}
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "#"), "#")
	if strings.Trim(name, "0123456789") == "" {
		return "an anonymous function"
	}
	return name
}

// functionName is empty if the element is not one known function.
func functionName(e lattice.Element) string {
	switch v := lattice.SingleValue(lattice.Plain(e)).(type) {
	case nil:
		return ""
	case *types.Builtin:
		return v.Name
	case *types.Type:
		return v.String()
	default:
		return v.TypeOf().Name().Name
	}
}
