// Package standin knows the calls for which the prelude does not answer as a release's Base does.
//
// tools/prelude/compare asks both about every function of the prelude, on arguments of every class, and writes
// a row of differences.tsv for each disagreement. A call is refused if it is like a row: the same function, the
// same class for the argument that the difference is put down to, roughly the same other arguments, and the
// same sort of answer from the prelude.
package standin

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

//go:embed differences.tsv
var differences string

const (
	// CountedMethods is the count of matching methods up to which the prelude lists all that Base has.
	CountedMethods = 3
	// maxArguments is how many leading arguments tell calls apart.
	maxArguments = 3
	constant     = "constant"
	throws       = "throws"
	// anyOutcome is the outcome of a row that holds whatever the prelude answers.
	anyOutcome = "*"
	// nested is the outcome of a row that holds for nested calls alone.
	nested = "nested"
	// unfolded is the outcome of a row of constants for which Base gives the type of the prelude's constant.
	unfolded = "unfolded"
	// constantMark follows an argument that must be a constant.
	constantMark = "="
)

// Call is a call of a function or a type of the prelude, with the prelude's answer.
type Call struct {
	Lattice *lattice.Lattice
	// Args starts with the function.
	Args   []lattice.Element
	Result lattice.Element
	// Nested reports that the call is made, through the program, from another call of the same method.
	// Base's helpers then meet the recursion limit in other places than the prelude's.
	Nested bool
}

// Verdict is what is known of the prelude's answer to a call.
type Verdict uint8

// From best to worst. FoldsAlone means that the answer holds, but that Base might not fold the call where the prelude does.
// Unfolded means that Base gives the answer's type and not its value.
const (
	Agrees Verdict = iota
	FoldsAlone
	Unfolded
	Differs
)

type row struct {
	args    []string
	outcome string
}

// Table holds one release's rows, by function.
type Table map[string][]row

var tables = sync.OnceValue(func() map[string]func() Table {
	lazy := map[string]func() Table{}
	for _, release := range Releases() {
		lazy[release] = sync.OnceValue(func() Table { return parse(release) })
	}
	return lazy
})

// Releases lists those that the prelude has been compared with.
func Releases() []string { return []string{"1.12", "1.10", "1.9", "1.8", "1.6"} }

// Of returns the table of one of the Releases. It is shared.
func Of(release string) Table { return tables()[release]() }

func parse(release string) Table {
	t := Table{}
	for line := range strings.Lines(differences) {
		rest, releases, _ := strings.Cut(strings.TrimSpace(line), "\t@")
		if !strings.Contains(releases+" ", " "+release+" ") {
			continue
		}
		fields := strings.Split(rest, "\t")
		t[fields[0]] = append(t[fields[0]], row{strings.Fields(fields[1]), fields[2]})
	}
	return t
}

// callee names the function, and returns its arguments. The name is empty for a function of the program.
func (c Call) callee() (name string, args []lattice.Element) {
	f, args := lattice.SingleValue(c.Args[0]), c.Args[1:]
	if f == nil {
		return "", nil
	}
	if t, ok := f.(*types.Type); ok && t.IsType() {
		switch name = familyOf(c.Lattice.Types, t); {
		case !strings.HasPrefix(name, "Own"):
			return name, args
		case t.Unwrap().Name().Module != "Main":
			return t.Unwrap().Name().Name, args
		}
		return "", nil
	}
	switch declared := f.TypeOf().Name(); {
	case declared.Module == "Main":
		return "", nil
	case declared.Name == "kwcall" && len(args) > 1:
		name, args = Call{Lattice: c.Lattice, Args: args[1:]}.callee()
		return name + ";", args
	case declared.Module == "Base.Iterators":
		return "Iterators." + declared.Name, args
	default:
		return declared.Name, args
	}
}

// argument is one of a call's, with a class for each member too if it is a union.
type argument struct {
	class
	members  []class
	constant bool
}

func (c Call) classify(args []lattice.Element, room *[maxArguments]argument) []argument {
	u, list := c.Lattice.Types, room[:min(len(args), maxArguments)]
	for i := range list {
		arg := args[i]
		if rest, ok := arg.(*types.Type); ok && rest.IsVararg() {
			arg = rest.Elem()
		}
		t := c.Lattice.Widen(arg)
		list[i] = argument{classOf(u, t), nil, lattice.SingleValue(lattice.Plain(arg)) != nil}
		if t.Kind() == types.KindUnion {
			for _, member := range t.Members() {
				list[i].members = append(list[i].members, classOf(u, member))
			}
		}
	}
	return list
}

// Judge compares a call with the rows of its function.
func (t Table) Judge(c Call) (verdict Verdict) {
	name, given := c.callee()
	rows := t[name]
	if rows == nil {
		return Agrees
	}
	args, outcome := c.classify(given, new([maxArguments]argument)), outcomeOf(c.Lattice, lattice.Plain(c.Result))
	for _, r := range rows {
		if r.outcome == unfolded {
			if r.outcome = constant; r.judge(args, outcome) == Differs {
				return Unfolded // it names the very classes, so it outranks a rough row
			}
		} else if r.outcome == nested && c.Nested {
			r.outcome = anyOutcome
		} else if r.outcome == nested {
			continue
		}
		verdict = max(verdict, r.judge(args, outcome))
	}
	return verdict
}

func (r row) judge(args []argument, outcome string) Verdict {
	if len(r.args) != len(args) {
		return Agrees
	}
	lacksConstant, allConstant, byMember := false, true, false
	for i, arg := range args {
		pattern, mustBeConstant := strings.CutSuffix(r.args[i], constantMark)
		if !arg.is(pattern) {
			if byMember = true; !slices.ContainsFunc(arg.members, func(c class) bool { return c.is(pattern) }) {
				return Agrees
			}
		}
		// A closure that captures something is no constant, yet is called as the probe's function was.
		lacks := mustBeConstant && !arg.constant && (r.outcome == constant || arg.family != "function")
		lacksConstant, allConstant = lacksConstant || lacks, allConstant && mustBeConstant
	}
	switch {
	case lacksConstant && allConstant && r.outcome == constant:
		return FoldsAlone
	case lacksConstant:
		return Agrees
	// The probes' types have no methods, so Base's share of the answer shows only as one that does not throw.
	case r.outcome == throws && slices.ContainsFunc(r.args, func(pattern string) bool {
		return strings.HasPrefix(pattern, typeMark+"Own") && strings.HasSuffix(pattern, open.mark())
	}):
		return Differs
	// The answer for one member of a union is merged with the others, and constants may sharpen a concrete one.
	case r.outcome == outcome, r.outcome == anyOutcome, byMember && outcome != "Any", outcome == constant && r.outcome == "concrete" && !allConstant:
		return Differs
	}
	return Agrees
}

// UnfoldedRow turns the exact row of a call on constants into one that keeps the type of its answer. It is false for any other.
func UnfoldedRow(exact string) (string, bool) {
	call, folds := strings.CutSuffix(exact, constantMark+"\t"+constant)
	return call + constantMark + "\t" + unfolded, folds && strings.Count(call, constantMark) == strings.Count(call, " ")
}

// Rows spells, without their releases, the row that refuses calls of the very classes of this one,
// and for each of its oddest arguments the row that keeps the others only roughly.
func (c Call) Rows(whateverOutcome bool) (exact string, rough []string) {
	name, given := c.callee()
	args, outcome := c.classify(given, new([maxArguments]argument)), outcomeOf(c.Lattice, lattice.Plain(c.Result))
	if c.Nested {
		outcome = nested
	} else if whateverOutcome {
		outcome = anyOutcome
	}
	spell := func(inFull func(i int) bool) string {
		patterns := make([]string, len(args))
		for i, arg := range args {
			if patterns[i] = arg.rough(); inFull(i) {
				patterns[i] = arg.String()
			}
			if arg.constant {
				patterns[i] += constantMark
			}
		}
		return name + "\t" + strings.Join(patterns, " ") + "\t" + outcome
	}
	for blamed, arg := range args {
		if !slices.ContainsFunc(args, func(other argument) bool { return other.oddity() > arg.oddity() }) {
			rough = append(rough, spell(func(i int) bool { return i == blamed }))
		}
	}
	return spell(func(int) bool { return true }), rough
}
