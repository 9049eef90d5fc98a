package world_test

import (
	"fmt"
	"testing"

	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// Each call is looked up with advice and, in a program whose later method overlaps all calls, without.
func TestAdviceChangesNoAnswerAndNoCost(t *testing.T) {
	const calls = `code_typed(+, (Int64, Float64))
code_typed(+, (Integer, Int64))
code_typed(+, (Symbol, Nothing))
code_typed(+, (Any, Any))
code_typed(convert, (Type{Int64}, Union{Int8, Float64}))
code_typed(getindex, (Tuple{Int64, Vararg{Char}}, Int64))
code_typed(iterate, (Vector{Val{3}},))
`
	const overlapping = "Base.:+(xs...) = 0\nBase.convert(xs...) = 0\nBase.getindex(xs...) = 0\nBase.iterate(xs...) = 0\n"
	base := must(load.Prelude())
	lookUp := func(text string) (answers string, steps int64) {
		p := must(load.File(base, &source.File{Name: "test.jl", Text: text}, nil))
		p.World.Types.Meter().Reset(0)
		for _, q := range p.Queries {
			found := p.World.Matches(q.Sig, world.View{Age: q.Age}, 3)
			answers += fmt.Sprintln(q.Text, found.TooMany, found.Ambiguous)
			for _, m := range found.Matches {
				answers += fmt.Sprintln(" ", m.Method.At, m.Sig, m.StaticParams, m.Covers)
			}
		}
		return answers, p.World.Types.Meter().Spent()
	}
	unadvised, searchSteps := lookUp(calls + overlapping)
	cold, coldSteps := lookUp(calls)
	warm, warmSteps := lookUp(calls)
	if cold != unadvised || warm != unadvised {
		t.Errorf("without advice:\n%s\nwith a new adviser:\n%s\nwith a warm one:\n%s", unadvised, cold, warm)
	}
	if coldSteps != warmSteps || warmSteps >= searchSteps {
		t.Errorf("%d steps without advice, %d with a new adviser and %d with a warm one", searchSteps, coldSteps, warmSteps)
	}
}
