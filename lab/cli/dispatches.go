package cli

import (
	"fmt"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/lab"
)

// dispatches lists the run-time dispatches of each answer. The list is nil, not empty, where they could not be counted.
func (a *app) dispatches(engine *infer.Engine, r lab.Result) [][]diagnose.Dispatch {
	all := make([][]diagnose.Dispatch, len(r.Answers))
	for i, answer := range r.Answers {
		if answer.Status != infer.OK {
			continue
		}
		if found, err := diagnose.Dispatches(engine, answer); err != nil {
			a.report(fmt.Errorf("%s could not be optimised, so its dispatches were not counted: %w", r.Query, err))
		} else {
			all[i] = append([]diagnose.Dispatch{}, found...)
		}
	}
	return all
}

func (a *app) printDispatches(all []diagnose.Dispatch) {
	a.printf("  %s\n", plural(len(all), "run-time dispatch", "run-time dispatches"))
	for _, d := range all {
		a.printf("    %s\n", d)
	}
}
