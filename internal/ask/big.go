package ask

import (
	"errors"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/stop"
)

// MerelyBig reports, of a query that diverged, that nothing shows that it would never end.
func MerelyBig(r Result) bool {
	return !slices.ContainsFunc(r.Answers, func(a infer.Answer) bool {
		d, ok := errors.AsType[*stop.Divergence](a.Err)
		return ok && d.Symptom != stop.Big
	})
}
