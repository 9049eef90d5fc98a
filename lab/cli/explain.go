package cli

import (
	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain FILE",
		Short: "Say why an answer is no narrower, and which settings restore it",
		Long: `Show the chain of calls down to the decision that lost precision, or the cycle that never
ends, and the settings that give a narrower answer. Each of those is proved by running
the file again with it. The exit status is 1 if a query diverges or can be narrowed.`,
		Example: `  inferlab explain report.jl
  inferlab explain report.jl --query 2 --profile 1.10`,
		Args: files(true),
	}
	f := addInferFlags(cmd).withQuery(cmd)
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		config, err := a.config(f)
		if err != nil {
			return err
		}
		separator := ""
		return a.eachProgram(paths, f, func(j job) error {
			for _, x := range j.Explain(config) {
				if !j.shows(x.Result.Query) {
					continue
				}
				if f.json {
					a.printJSON(explanationLine(j, j.Lattice(config.Settings), x))
				}
				if a.judge(j, x.Result) && !f.json {
					a.printf("%s%s: %s", separator, j.where(x.Result.Query), x)
					separator = "\n"
				}
				if len(x.Cures) > 0 {
					a.flag(statusFlagged)
				}
			}
			return nil
		})
	}
	return cmd
}

type explanationJSON struct {
	File     string          `json:"file"`
	Query    int             `json:"query"`
	Answers  []record.Record `json:"answers"`
	Chain    []linkJSON      `json:"chain,omitempty"`
	Decision *decisionJSON   `json:"decision,omitempty"`
	Cures    []cureJSON      `json:"cures"`
}

type linkJSON struct {
	Call string `json:"call"`
	How  string `json:"how"`
	At   string `json:"at"`
}

type decisionJSON struct {
	Heuristic string         `json:"heuristic"`
	Reason    string         `json:"reason"`
	Detail    string         `json:"detail,omitempty"`
	At        string         `json:"at"`
	Call      string         `json:"call,omitempty"`
	Got       record.Element `json:"got"`
	Restored  record.Element `json:"restored,omitzero"`
}

type cureJSON struct {
	Settings []string        `json:"settings"`
	Answers  []record.Record `json:"answers"`
}

func explanationLine(j job, l *lattice.Lattice, x lab.Explanation) explanationJSON {
	file, number := j.File.Name, x.Result.Query.Number
	line := explanationJSON{File: file, Query: number, Answers: record.All(l, file, number, x.Result.Answers), Cures: []cureJSON{}}
	for _, c := range x.Cures {
		line.Cures = append(line.Cures, cureJSON{spellChanges(c.Changes), record.All(l, file, number, c.Result.Answers)})
	}
	for _, link := range x.Path.Links {
		line.Chain = append(line.Chain, linkJSON{link.Call.String(), link.How.String(), link.At.String()})
	}
	if d := x.Path.Decision; line.Chain != nil {
		line.Decision = &decisionJSON{Heuristic: string(d.Heuristic), Reason: string(d.Reason), Detail: d.Detail, At: d.At.String(), Got: record.Spell(l, d.Got)}
		if d.Call != nil {
			line.Decision.Call = d.Call.String()
		}
		if d.Restored != nil {
			line.Decision.Restored = record.Spell(l, d.Restored)
		}
	}
	return line
}

func spellChanges(changes []lab.Change) []string {
	spelled := make([]string, len(changes))
	for i, c := range changes {
		spelled[i] = c.String()
	}
	return spelled
}
