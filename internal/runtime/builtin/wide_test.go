package builtin

import (
	"testing"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func TestWideConversionIsInferredButNotRun(t *testing.T) {
	u, s := types.NewUniverse(), Defaults()
	wide := u.Declare(types.Declaration{Name: "Wide", Module: "Main", Bits: 128})
	u.SetFields(wide, nil, 0)
	row := Get(ZextInt)
	got := row.Infer(lattice.New(u, lattice.Defaults()), &s, []lattice.Element{&lattice.Const{Value: wide.Wrapper}, &lattice.Const{Value: types.Int(1)}})
	if got.Element != lattice.Element(wide.Wrapper) || got.Unsupported != "" || got.Effects.Foldable() {
		t.Errorf("inferred %v %v %q", got.Element, got.Effects, got.Unsupported)
	}
	if value, thrown := row.Eval(NewHost(u), []types.Value{wide.Wrapper, types.Int(1)}); value != nil || thrown.TypeOf() != types.Bottom {
		t.Errorf("got %v and %v, want a refusal", value, thrown)
	}
}
