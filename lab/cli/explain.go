package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/webpage"
	"github.com/inferlab/inferlab/lab"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain FILE",
		Short: "Say where an answer became wide, and which edit or setting cures it",
		Long: `Follow a wide answer, and each run-time dispatch, back to its origin: a global, a field, a boxed
capture, a container, a variable, an undefined name, a branch, an argument or a heuristic. For
a hang, show the cycle that never ends. Then list the edits of the source and the settings
that give a narrower answer, each proved by inferring the file again with it. The file itself
is never changed. The exit status is 1 if a query diverges or can be improved.`,
		Example: `  inferlab explain report.jl
  inferlab explain report.jl --query 2 --profile 1.10
  inferlab explain report.jl --patched > fixed.jl
  inferlab explain report.jl --html report.html`,
		Args: files(true),
	}
	f := a.withJulia(cmd, addInferFlags(cmd).withQuery(cmd))
	patched := cmd.Flags().Bool("patched", false, "print only the program, with the best edit applied")
	html := cmd.Flags().String("html", "", "also write a page that unfolds every frame to `FILE`")
	cmd.Flags().Bool("dynamic-calls", true, "list the run-time dispatches, as explain always does")
	cmd.MarkFlagsMutuallyExclusive("patched", "json")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if (*patched || *html != "") && len(paths) > 1 {
			return usageError(cmd, "--patched and --html take one file")
		}
		config, err := a.config(f)
		if err != nil {
			return err
		}
		if err := webpage.CheckPlace(*html); err != nil {
			return err
		}
		separator := ""
		return a.eachProgram(paths, f, func(j job) error {
			search, done := a.search(j)
			search.AllFrames = *html != ""
			all := slices.DeleteFunc(search.Explain(config), func(x lab.Explanation) bool { return !j.shows(x.Result.Query) })
			done()
			if *patched {
				a.printPatched(j, search, all)
			} else {
				a.printExplanations(j, config, all, f.json, &separator)
			}
			if *html == "" {
				return nil
			}
			return webpage.Write(*html, search.Page(config, all))
		})
	}
	return cmd
}

func (a *app) printExplanations(j job, config lab.Config, all []lab.Explanation, json bool, separator *string) {
	for _, x := range all {
		if json {
			a.printJSON(explanationLine(j, j.Lattice(config.Settings), x))
		}
		if a.judge(j, x.Result) && !json {
			a.printf("%s%s: %s", *separator, j.where(x.Result.Query), x)
			*separator = "\n"
		}
		if len(x.Cures)+len(x.Edits) > 0 {
			a.flag(statusFlagged)
		}
	}
	if slices.ContainsFunc(all, func(x lab.Explanation) bool { return x.CutShort }) && !a.ledger.Raised() {
		a.ledger.Missed(fmt.Errorf("%s: the search was cut short before it found anything", j.File.Name))
	}
}

// printPatched applies the best edit of the first query that has one.
func (a *app) printPatched(j job, search *diagnose.Program, all []lab.Explanation) {
	for _, x := range all {
		if a.reportFaults(j, x.Result) && len(x.Edits) > 0 {
			a.printf("%s", x.Edits[0].Text)
			return
		}
	}
	if search.Reload == nil {
		a.report(fmt.Errorf("%s: found no edit that the built-in reader can prove, and a snapshot cannot be edited: explain its source with --julia", j.File.Name))
	} else {
		a.report(fmt.Errorf("%s: found no edit that narrows an answer or removes a dispatch", j.File.Name))
	}
}
