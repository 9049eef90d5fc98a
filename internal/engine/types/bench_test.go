package types_test

import (
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// BenchmarkSubtypeTable answers the recorded table in a new fork each time, so no answer is remembered.
func BenchmarkSubtypeTable(b *testing.B) {
	f := newFixture(b)
	var pairs [][2]*types.Type
	for _, row := range readRows(b, casesFolder+"/subtype.tsv") {
		pairs = append(pairs, [2]*types.Type{f.typ(row[0]), f.typ(row[1])})
	}
	f.Freeze()
	for b.Loop() {
		u := f.Fork()
		for _, p := range pairs {
			u.Subtype(p[0], p[1])
		}
	}
}

func BenchmarkMatchSig(b *testing.B) {
	for _, c := range []struct{ name, call, sig string }{
		{"plain", "Tuple{typeof(abs), Int, Float64}", "Tuple{typeof(abs), Integer, Real}"},
		{"disjoint", "Tuple{typeof(abs), Int, Float64}", "Tuple{typeof(abs), T, T} where T<:Real"},
		{"parametric", "Tuple{typeof(abs), Vector{Int}, Int}", "Tuple{typeof(abs), AbstractVector{T}, T} where T<:Real"},
	} {
		b.Run(c.name, func(b *testing.B) {
			f := newFixture(b)
			call, sig := f.typ(c.call), f.typ(c.sig)
			b.ReportAllocs()
			for b.Loop() {
				f.MatchSig(call, sig)
			}
		})
	}
}

func BenchmarkUnionOf5000(b *testing.B) {
	f := newFixture(b)
	members := f.manyTypes(5000)
	for b.Loop() {
		f.Union(members...)
	}
}
