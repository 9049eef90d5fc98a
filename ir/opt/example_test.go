package opt_test

import (
	"fmt"

	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/ir/opt"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/lattice/types"
	"github.com/inferlab/inferlab/source"
)

// dropAddZero replaces add_int(x, 0) by x.
func dropAddZero(_ *lattice.Lattice, f *ir.Func) {
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if n.Op != ir.OpCall || len(n.Args) != 3 {
			continue
		}
		callee, _ := lattice.SingleValue(f.ElementOf(n.Args[0])).(*types.Builtin)
		addend := lattice.SingleValue(f.ElementOf(n.Args[2]))
		if callee != nil && callee.Name == "add_int" && types.Identical(addend, types.Int(0)) {
			n.Op, n.Args = ir.OpCopy, n.Args[1:2]
		}
	}
}

func ExamplePass() {
	profile, _ := lab.LoadProfile("1.12")
	config := lab.Config{
		Settings: profile.Settings,
		Plugins:  []lab.Plugin{lab.WithPass(opt.Pass{Name: "add-zero", After: opt.Inline, Run: dropAddZero})},
	}
	program, _ := lab.Load(&source.File{Name: "square.jl", Text: "f(x) = (x + 0) * x\ncode_typed(f, (Int,))"})
	for o := range program.Optimise(config, lab.Inspection{Verify: true}) {
		fmt.Print(ir.Printer{Lattice: program.Lattice(config.Settings)}.Func(o.Code[0]))
	}
	// Output:
	// 1 ─ %1 = mul_int(x, x)::Int64  # from *
	//   └      return %1
}
