// Package ask holds a query, its result, and how two results compare.
package ask

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/source"
)

// Query asks what a call infers to.
type Query struct {
	// Number counts the file's queries from 1.
	Number int
	At     source.Location
	Text   string
	// Asks is what the query wants to know: the return type, the effects or the exception type.
	Asks load.Question
	// Sig is nil if Err is set.
	Sig *types.Type
	Age ir.Age
	Err *source.Error
}

// String spells the query as a call: f(::Int64).
func (q Query) String() string {
	if q.Sig == nil {
		return q.Text
	}
	return infer.Spell(q.Sig)
}

// Thrown is the error of an expression that throws.
type Thrown struct{ Exception types.Value }

func (t *Thrown) Error() string { return "throws " + t.Exception.TypeOf().String() }
