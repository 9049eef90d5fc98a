package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/julia/sample"
	"github.com/inferlab/inferlab/internal/parallel"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/internal/verdict"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) sampleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sample MODULE... or SCRIPT.jl --julia PATH --out SNAPSHOT",
		Short: "Store a seeded sample of the signatures that real code calls",
		Long: `Choose signatures that Julia has inferred for Base or for packages, or that it infers to run a
script, and store them as the queries of a snapshot. Experiments and the other commands take that
as a program. The snapshot has what this profile and the usual variations of it need.`,
		Example: `  inferlab sample Base --julia "$(which julia)" --out base.snapshot
  inferlab sample work.jl --project . --seed 2 --count 500 --julia "$(which julia)" --out work.snapshot`,
	}
	f, request := addInferFlags(cmd), sample.Request{}
	f.frontEnd.addTo(cmd)
	cmd.Flags().Uint64Var(&request.Seed, "seed", 1, "the seed of the choice")
	cmd.Flags().IntVar(&request.Count, "count", 1000, "the most signatures to take")
	out := cmd.Flags().String("out", "", "the `SNAPSHOT` file to write")
	cmd.RunE = func(cmd *cobra.Command, names []string) (err error) {
		if f.julia == "" || *out == "" || f.timeout <= 0 {
			return usageError(cmd, "name a Julia with --julia and the file to write with --out, and keep --timeout above 0")
		}
		if err := a.checkSnapshotPath(*out); err != nil {
			return err
		}
		if len(names) != 1 || !strings.HasSuffix(names[0], ".jl") {
			request.Modules = names
		} else if request.Script, err = a.read(names[0]); err != nil {
			return err
		}
		if !cmd.Flags().Changed("profile") {
			f.profile, _ = a.releaseOf(cmd.Context(), f.julia, nil) // only inputs can disagree
		}
		config, err := a.config(f)
		if err != nil {
			return err
		}
		return a.writeSample(request, f.frontEnd, config, *out)
	}
	return cmd
}

func (a *app) writeSample(request sample.Request, front frontEnd, config lab.Config, out string) error {
	file, err := sample.Program(a.command.Context(), a.juliaOf(front), request)
	if err != nil {
		return err
	}
	captured, err := a.capture(file, front)
	if err != nil {
		return err
	}
	defer captured.Close()
	configs := slices.Insert(sampleVariations(config), 0, config)
	a.note("Gathering what the sample needs under %d variants", len(configs))
	runs := parallel.Map(configs, func(c lab.Config) rehearsal { return rehearse(captured, c) })
	if err := runs[0].err; err != nil {
		return err
	}
	if err := a.saveSnapshot(captured, out); err != nil {
		return err
	}
	a.ledger.Enter(out, runs[0].Sample)
	a.note("Wrote %s: %s, of which %d have an answer", out, plural(int(runs[0].Queries), "signature", "signatures"), runs[0].Checked)
	return nil
}

type rehearsal struct {
	verdict.Sample
	err error
}

// rehearse has Julia answer all that the queries will ask of a snapshot.
func rehearse(captured *lab.Facts, c lab.Config) (r rehearsal) {
	p, err := captured.Program()
	if err != nil {
		return rehearsal{err: err}
	}
	for result := range p.Infer(c) {
		record.All(p.Lattice(c.Settings), "", 0, result.Answers)
		if r.Queries++; result.Status() == infer.OK {
			r.Checked++
		}
	}
	return r
}

// sampleVariations lists the variants that experiments usually have.
func sampleVariations(config lab.Config) (configs []lab.Config) {
	if tuned, err := lab.LoadProfile("tuned"); err == nil {
		configs = append(configs, config.With(lab.Defaults().ChangesTo(tuned.Settings)))
	}
	for _, change := range []string{
		"aggressive_constant_propagation=true", "semiconcrete=false", "constprop=false", "concrete_evaluation=false",
		"max_methods=1", "max_methods=2", "max_methods=4", "max_methods=6", "max_methods=8", "max_union_splitting=1", "max_union_splitting=8",
		"inline_cost_threshold=10", "inline_cost_threshold=400", "constprop_relevance_gate=true", "bounded_evaluation_steps=1000",
	} {
		key, value, _ := strings.Cut(change, "=")
		configs = append(configs, config.With([]lab.Change{{Key: key, Value: value}}))
	}
	return configs
}
