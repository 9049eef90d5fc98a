package fuzz

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

func checkTermination(t *trial) {
	for _, r := range t.firstAnswers() {
		d := divergenceOf(r)
		if d == nil {
			t.coverage.query(r.Status() == infer.OK)
			continue
		}
		cause, account := "a fixed point never settles", d.Error()
		switch d.Symptom {
		case stop.Growing:
			cause = "a signature grows without end"
		case stop.Big:
			if account = t.longestClimb(r.Query); account == "" {
				t.coverage.count(groupPrograms, merelyBig)
				t.coverage.query(false)
				continue
			}
		}
		t.coverage.query(true)
		cause += t.cureToward(lab.Defaults(), func(c lab.Config) bool { return divergenceOf(answerTo(t.program, c, r.Query.Number)) != nil })
		t.report(cause, &evidence{Query: r.Query.Number, Sides: []side{{}}}, strings.Split("Query "+r.Query.String()+"\n"+account, "\n")...)
		return
	}
}

func divergenceOf(r lab.Result) *stop.Divergence {
	for _, a := range r.Answers {
		if d, ok := errors.AsType[*stop.Divergence](a.Err); ok {
			return d
		}
	}
	return nil
}

// answerTo asks a program's queries up to the one with that number.
func answerTo(p *lab.Program, c lab.Config, number int) (r lab.Result) {
	for r = range p.Infer(c) {
		if r.Query.Number == number {
			break
		}
	}
	return r
}

// honestClimb is more steps up the lattice than a merge that generalises takes at one place.
const honestClimb = 10

// longestClimb describes a variable that kept rising, or returns "". The engine itself sees a fixed
// point move only after many rounds, which a small budget does not reach if each costs more than the last.
func (t *trial) longestClimb(q lab.Query) (account string) {
	type place struct {
		frame    *infer.Frame
		index    int
		variable string
	}
	type climb struct {
		steps int
		at    lattice.Element
	}
	climbs := map[place]climb{}
	c := t.Config
	c.Tracer = func(e infer.Event) {
		at := place{e.Frame, e.Index, e.Name}
		if e.Kind != infer.Merged || e.After == e.Before || e.After == climbs[at].at {
			return
		}
		if climbs[at] = (climb{climbs[at].steps + 1, e.After}); climbs[at].steps == honestClimb+1 {
			account = fmt.Sprintf("over the budget; in %s, %s rose more than %d times, to %.200s",
				infer.Spell(e.Frame.Instance().Sig), cmp.Or(e.Name, "a result"), honestClimb, e.After)
		}
	}
	answerTo(t.program, c, q.Number)
	return account
}
