package fuzz

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

// callsPerQuery is how many samples of a query's arguments Julia runs.
const callsPerQuery = 2

// checkExecution runs each query's function in Julia. The value must lie in what Julia inferred, and be our interpreter's.
func checkExecution(t *trial) {
	if !t.ends(t.firstAnswers()) {
		return
	}
	calls, expected := t.planCalls()
	reply, ok := t.askJulia(calls)
	ran := slices.DeleteFunc(slices.Clone(reply.Records), func(r record.Record) bool { return !isOfCall(r) })
	for _, q := range t.program.Queries {
		t.coverage.query(len(t.faults) > 0 || slices.ContainsFunc(ran, func(r record.Record) bool { return r.Query == q.Number }))
	}
	if !ok {
		return
	}
	inferred := record.ByQuery(slices.DeleteFunc(reply.Records, isOfCall))
	for i, got := range ran[:min(len(ran), len(calls))] {
		call, want := "Call "+calls[i].String(), expected[i]
		switch t.coverage.count(groupRuns, got.Status+" in Julia"); {
		case got.Status == julia.Outside:
			t.report("a value lies outside the type that Julia inferred", nil, call+", for the query "+t.program.Queries[got.Query-1].String(),
				labelled("inferred", record.Describe(inferred[got.Query])), labelled("run", spellRecord(got)))
		case want == nil || got.Type == "StackOverflowError":
			t.coverage.count(groupRuns, "not compared with the interpreter")
		case want.Status != got.Status || !want.Matches(got.Element):
			cause := "Julia returns another value than the interpreter"
			if want.Status != got.Status || got.Status == julia.Threw {
				cause = "Julia and the interpreter differ in what is thrown"
			}
			t.report(cause, nil, call, labelled("interpreter", spellRecord(*want)), labelled("Julia", spellRecord(got)))
		}
		if len(t.faults) > 0 {
			t.faults[0].run = calls[i].String()
			return // the two sides' globals may differ from here on
		}
	}
}

func isOfCall(r record.Record) bool {
	return r.Status == julia.Returned || r.Status == julia.Outside || r.Status == julia.Threw
}

func spellRecord(r record.Record) string {
	if r.Status == julia.Threw {
		return "throws " + r.Type
	}
	return spellContents(r.Element)
}

func spellContents(e record.Element) string {
	parts := make([]string, len(e.Fields))
	for i, field := range e.Fields {
		parts[i] = spellContents(field)
	}
	if e.Const != "" {
		return e.Const + "::" + e.Type
	}
	return e.Type + "(" + strings.Join(parts, ", ") + ")"
}

// planCalls samples calls, and runs them as Julia will. An expected record is nil if there is nothing to compare with.
func (t *trial) planCalls() (calls []julia.Call, expected []*record.Record) {
	// The runs change globals, and other subjects may yet look at t.program.
	own, err := lab.Load(t.program.File)
	interpreted := err == nil && !t.captured
	random := strings.Contains(t.program.File.Text, "rand(")
	for _, q := range t.program.Queries {
		if q.Sig == nil {
			continue
		}
		s := newSampler(t.program, t.lattice, q.Sig)
		for range callsPerQuery {
			s.left = maxSampleSize
			call := julia.Call{Query: q.Number, Parts: spellArguments(s.items(s.instantiate(q.Sig), 0))}
			if len(call.Parts) == 0 {
				break
			}
			var want *record.Record
			if interpreted {
				if want = interpret(own, call); want == nil {
					t.coverage.count(groupRuns, "undecided")
					return calls, expected // it may never end in Julia either
				}
			}
			if random {
				want = nil
			}
			calls, expected = append(calls, call), append(expected, want)
		}
	}
	return calls, expected
}

// interpret returns nil if the call has no outcome.
func interpret(p *lab.Program, call julia.Call) *record.Record {
	u := p.Lattice(lab.Defaults()).Types
	value, err := p.Run(call.String())
	if thrown, ok := errors.AsType[*lab.Thrown](err); ok && thrown.Exception.TypeOf() != types.StackOverflowError {
		return &record.Record{Status: julia.Threw, Element: record.Element{Type: u.Spell(thrown.Exception.TypeOf())}}
	} else if err != nil {
		return nil
	}
	return &record.Record{Status: julia.Returned, Element: record.Contents(u, value)}
}

func spellArguments(values []types.Value) []string {
	parts := make([]string, len(values))
	for i, v := range values {
		parts[i] = spellArgument(v)
	}
	return parts
}

// spellArgument writes an expression for a sample. Unlike repr, it keeps the type of every number.
func spellArgument(v types.Value) string {
	switch v := v.(type) {
	case *types.Bits:
		if text := types.Repr(v); v.Type != types.Int64 && strings.HasPrefix(v.Type.Name().Name, "Int") {
			return fmt.Sprintf("%s(%s)", v.Type, text)
		}
	case *types.Vector:
		return v.Elem().String() + "[" + strings.Join(spellArguments(v.Items), ", ") + "]"
	case *types.Object:
		fields := strings.Join(spellArguments(v.Fields), ", ")
		switch {
		case v.Type.IsTuple() && len(v.Fields) == 1:
			return "(" + fields + ",)"
		case v.Type.IsTuple():
			return "(" + fields + ")"
		case lattice.SingleValue(v.Type) == nil:
			return v.Type.String() + "(" + fields + ")"
		}
	}
	return types.Repr(v)
}

// ends reports whether our own inference of every query ended. If not, Julia is not asked: that is for termination to report.
func (t *trial) ends(results []lab.Result) bool {
	if !slices.ContainsFunc(results, func(r lab.Result) bool { return r.Status() == infer.Diverged }) {
		return true
	}
	for range results {
		t.coverage.query(false)
	}
	return false
}

const (
	causeHang  = "Julia hangs"
	causeCrash = "Julia crashes"
)

// askJulia reports a Julia that hangs or crashes as a fault. It returns false unless Julia got through the program.
func (t *trial) askJulia(calls []julia.Call) (julia.Reply, bool) {
	reply, err := t.Julia.Ask(julia.Program{File: t.program.File, Queries: t.program.Queries, Calls: calls})
	switch refusal := record.ByQuery(reply.Records)[0]; {
	case err != nil:
		t.failure = err
	case reply.Hung != 0:
		t.report(causeHang, nil, "Query "+t.program.Queries[reply.Hung-1].String()+", or a call of it", labelled("expected", "an end"), labelled("Julia", "none within the timeout"))
	case reply.Crashed:
		t.report(causeCrash, nil, labelled("expected", "a result or an exception"), labelled("Julia", reply.Failure))
	case reply.Failure != "" || refusal != nil:
		t.coverage.count(groupPrograms, "not loaded by Julia")
	default:
		return reply, true
	}
	return reply, false
}
