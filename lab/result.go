package lab

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
)

type (
	// Query asks what a call infers to. It prints as that call: f(::Int64).
	Query = ask.Query
	// Result holds a Query and its Answers: an infer.Answer for each matching method, or one that says why there are none.
	Result = ask.Result
)

// Ask puts one query to an engine of its program.
func Ask(e *infer.Engine, q Query) Result { return ask.One(e, q) }
