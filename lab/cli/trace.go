package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/suggest"
)

func (a *app) traceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trace FILE",
		Short: "Stream the start and stop of every frame and pass",
		Long: `Print the start and stop of every frame of inference and every pass of the optimiser as it
happens, so that the last line of a run that is killed names the culprit.
--format chrome, or --json, is for Perfetto and speedscope, with a microsecond for each step.`,
		Example: `  inferlab trace report.jl --depth 3 --decisions
  inferlab trace report.jl --function simplify --profile 1.11-dev
  inferlab trace report.jl --format chrome > trace.json`,
		Args: files(false),
	}
	f := a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))
	var options diagnose.TraceOptions
	formats := []string{"text", "chrome"}
	format := cmd.Flags().String("format", "text", "text or chrome")
	completeFlag(cmd, "format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	cmd.Flags().IntVar(&options.Depth, "depth", 0, "show at most `N` levels (0: all)")
	cmd.Flags().StringVar(&options.Function, "function", "", "show only the frames of the function `NAME`, and all inside them")
	cmd.Flags().BoolVar(&options.Decisions, "decisions", false, "also show each refusal, limit and merge")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		if !slices.Contains(formats, *format) {
			return errors.New(suggest.Unknown("format", *format, formats))
		}
		if options.Depth < 0 {
			return errors.New("--depth must not be negative")
		}
		config, err := a.config(f)
		if err != nil {
			return err
		}
		options.Chrome = *format == "chrome" || f.json
		return a.eachProgram(paths, f, func(j job) error {
			options.Shows = j.shows
			results, err := j.Diagnosis().Trace(config, a.stdout, options)
			if err != nil {
				return outfile.Failure("standard output", err)
			}
			for _, r := range results {
				if j.shows(r.Query) && a.judge(j, r) && r.Status() == infer.Diverged {
					a.note("%s: %s diverged", j.where(r.Query), r.Query)
				}
			}
			return nil
		})
	}
	return cmd
}
