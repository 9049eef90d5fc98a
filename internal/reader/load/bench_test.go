package load_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/internal/reader/load"
)

func BenchmarkPrelude(b *testing.B) {
	for b.Loop() {
		if _, err := load.Prelude(); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLazyPrelude(b *testing.B) {
	for b.Loop() {
		if _, err := load.LazyPrelude(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkFile loads 10,000 small programs, each with a type, a loop, a closure and a query.
func BenchmarkFile(b *testing.B) {
	const template = `struct Rec%[1]d{T}; a::T; end
function p%[1]d(x, n)
    for i in 1:n
        n += x * i
    end
    map(y -> Rec%[1]d(y + x), (n, 2.5))
end
code_typed(p%[1]d, (Int, Int))
`
	var text strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&text, template, i)
	}
	for b.Loop() {
		if _, err := tryLoad(b, "many.jl", text.String()); err != nil {
			b.Fatal(err)
		}
	}
}
