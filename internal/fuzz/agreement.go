package fuzz

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/record"
)

// checkAgreement compares each answer with a real Julia's.
func checkAgreement(t *trial) {
	results := t.firstAnswers()
	if !t.ends(results) {
		return
	}
	reply, ok := t.askJulia(nil)
	replies := record.ByQuery(reply.Records)
	for _, r := range results {
		theirs := replies[r.Query.Number]
		comparable := ok && r.Status() <= infer.NoMethod && len(theirs) > 0 && theirs[0].Status != infer.Failed.String()
		if t.coverage.query(comparable || len(t.faults) > 0); !comparable {
			continue
		}
		ours := record.All(t.lattice, t.program.File.Name, r.Query.Number, r.Answers)
		if record.Agree(ours, theirs) {
			t.coverage.count(groupComparisons, "Julia: same")
			continue
		}
		// Such an answer says itself that it leaves an unsound rule of Julia's, and would crowd out every other finding.
		if slices.ContainsFunc(r.Answers, func(a infer.Answer) bool { return len(a.Notes) > 0 }) {
			t.coverage.count(groupComparisons, "Julia: different, as the answer notes")
			continue
		}
		t.coverage.count(groupComparisons, "Julia: different")
		t.report(disagreement(ours, theirs), nil, "Query "+r.Query.String(), labelled("inferlab", record.Describe(ours)), labelled("Julia", record.Describe(theirs)))
	}
}

func disagreement(ours, theirs []record.Record) string {
	sameType := func(a, b record.Record) bool { return a.Status == b.Status && record.SameSpelling(a.Type, b.Type) }
	switch {
	case len(ours) != len(theirs):
		return "Julia matches other methods"
	case !slices.EqualFunc(ours, theirs, sameType):
		return "Julia infers another type"
	case detail(theirs[0].Element) > detail(ours[0].Element):
		return "Julia knows more of a value of the same type"
	}
	return "Julia knows less of a value of the same type"
}

// detail counts the constants and fields of an element.
func detail(e record.Element) (n int) {
	if e.Const != "" {
		return 1 << 10
	}
	for _, field := range e.Fields {
		n += 1 + detail(field)
	}
	return n
}
