package ask

import (
	"errors"
	"slices"

	"github.com/inferlab/inferlab/infer"
)

// MerelyBig reports, of a query that diverged, that nothing shows that it would never end.
func MerelyBig(r Result) bool {
	return !slices.ContainsFunc(r.Answers, func(a infer.Answer) bool {
		d, ok := errors.AsType[*infer.Divergence](a.Err)
		return ok && d.Symptom != infer.Big
	})
}
