package lab

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/source"
)

var damageRuns = flag.Int("damage-runs", 60, "how many damaged snapshots to infer from")

// The facts of a real Julia cannot be kept as a corpus for Go's fuzzer, so this damages fresh ones, by seed.
func TestJuliaDamagedFactsEndInAnAnswerOrAnError(t *testing.T) {
	path := os.Getenv("INFERLAB_JULIA")
	if path == "" {
		t.Skip("INFERLAB_JULIA names no Julia")
	}
	const text = `struct P{T<:Real}; x::T; end
@generated width(t::Tuple) = length(t.parameters)
f(p::P, v) = try sum(v .* p.x) + width((1, 2)) catch; nothing end
code_typed(f, (P{Int}, Tuple{Int,Float32}))`
	live, err := Capture(t.Context(), Julia{Path: path}, &source.File{Name: "test.jl", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	if status := inferAll(live); status != infer.OK {
		t.Fatalf("the whole facts give %v", status)
	}
	whole, program := live.store.Pack(facts.Private{}), live.store.Program()
	noticed := 0
	for seed := range uint64(*damageRuns) {
		random, contents := rand.New(rand.NewPCG(seed, 0)), slices.Clone(whole)
		// A query reads most of the program's own records, which come last, and few of Base's.
		from, changes := len(contents)-len(program.Bytes()), 1+random.IntN(4)
		if seed%2 == 0 {
			from, changes = 0, 200
		}
		for range changes {
			contents[from+random.IntN(len(contents)-from)] ^= 1 << random.IntN(7)
		}
		store, err := facts.Unpack(live.store.Version, contents)
		if err != nil || inferAll(&Facts{store: store}) != infer.OK {
			noticed++
		}
	}
	if noticed == 0 {
		t.Error("no damage was ever met")
	}
}

// inferAll returns the worst status. A crash or a hang fails the test by itself.
func inferAll(f *Facts) (worst infer.Status) {
	p, err := f.Program()
	if err != nil {
		return infer.Failed
	}
	for r := range p.Infer(Config{Settings: Defaults()}) {
		worst = max(worst, r.Status())
	}
	return worst
}
