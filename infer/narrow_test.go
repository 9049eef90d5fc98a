package infer_test

import (
	"testing"

	"github.com/inferlab/inferlab/internal/labtest"
)

// The answers are Julia 1.12.5's.
func TestACallNarrowsAnArgumentButNoLocal(t *testing.T) {
	labtest.Expect(t, `
f(x::Int) = 0
argument(y) = (f(y); y)
function assigned(x)
    y = Base.inferencebarrier(x)
    f(y)
    y
end
code_typed(argument, (Any,))
code_typed(assigned, (Int,))`, "1.12", "Int64; Any")
}
