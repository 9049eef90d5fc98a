package fuzz

import (
	"errors"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lab"
)

func checkTermination(t *trial) {
	for _, r := range t.firstAnswers() {
		d := hangOf(r)
		if d == nil {
			continue
		}
		cause := "a fixed point never settles"
		if d.Symptom == infer.Growing {
			cause = "a signature grows without end"
		}
		cause += t.cureToward(lab.Defaults(), func(c lab.Config) bool {
			for again := range t.program.Infer(c) {
				if again.Query.Number == r.Query.Number {
					return hangOf(again) != nil
				}
			}
			return false
		})
		details := append([]string{"Query " + r.Query.String()}, strings.Split(d.Error(), "\n")...)
		t.report(cause, &evidence{query: r.Query.Number, sides: []side{{}}}, details...)
		return
	}
}

// hangOf returns the sign that a query would never finish, or nil if it finished or is merely big.
func hangOf(r lab.Result) *infer.Divergence {
	for _, a := range r.Answers {
		if d, ok := errors.AsType[*infer.Divergence](a.Err); ok && d.Symptom != infer.Big {
			return d
		}
	}
	return nil
}
