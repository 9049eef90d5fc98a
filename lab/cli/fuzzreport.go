package cli

import (
	"fmt"
	"path"
	"slices"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
)

func replayCommand(file, flags string) string {
	return "inferlab reduce " + shellWord(file) + " " + flags
}

// findingLine is a finding in JSON Lines.
type findingLine struct {
	*fuzz.Finding
	Profile string `json:"profile,omitempty"`
	Lines   int    `json:"lines"`
	File    string `json:"file,omitempty"`
	// Evidence hides the finding's own, which only a report needs.
	Evidence struct{} `json:"evidence,omitzero"`
}

// printCampaign also enters the campaign in the ledger. It names the profile unless that is empty.
func (a *app) printCampaign(s *archive.Report, profile string, folder *findingsFolder, asJSON bool) {
	title := s.Property
	if profile != "" {
		title += " under " + profile
	}
	if a.ledger.Enter(title, s.Sample()); len(s.Findings) > 0 {
		a.flag(statusFlagged)
	}
	names := archive.FileNames(s.Findings)
	place := func(f *fuzz.Finding) string {
		if folder == nil {
			return ""
		}
		return folder.Path(path.Join(profile, names[f]))
	}
	if asJSON {
		for _, f := range s.Findings {
			a.printJSON(findingLine{Finding: f, Profile: profile, Lines: f.Lines(), File: place(f)})
		}
		a.printJSON(struct {
			Property string       `json:"property"`
			Profile  string       `json:"profile,omitempty"`
			Runs     int64        `json:"runs"`
			Findings int          `json:"findings"`
			Seconds  float64      `json:"seconds"`
			Queries  int64        `json:"queries"`
			Checked  int64        `json:"checked"`
			Partial  bool         `json:"partial,omitempty"`
			Coverage []fuzz.Count `json:"coverage"`
		}{s.Property, profile, s.Runs, len(s.Findings), s.Seconds, s.Queries, s.Checked, s.Partial, s.Coverage})
		return
	}
	a.printCoverage(s, title)
	for _, f := range s.Findings {
		if folder == nil && f.Report != "" {
			a.printf("%s\n", f.Report)
		} else if folder == nil && f.Root == "" {
			a.printf("%s\n", f.Text(replayCommand("FILE", s.Flags)))
		}
	}
	a.printf("%s: %s in %s, %.1f s; %d of %s checked", title, plural(len(s.Findings), "finding", "findings"),
		plural(int(s.Runs), "program", "programs"), s.Seconds, s.Checked, plural(int(s.Queries), "query", "queries"))
	if s.Partial {
		a.printf("; partial")
	}
	a.printf("\n")
	for _, f := range s.Findings {
		a.printf("  %s (%s, %s)\n", f.Cause, plural(int(f.Hits), "hit", "hits"), plural(f.Lines(), "line", "lines"))
		if folder != nil {
			a.printf("    %s\n", place(f))
		}
		if f.Julia != nil {
			a.printf("    %s\n", f.Julia)
		}
		if f.Root != "" {
			a.printf("    Reported with: %s\n", f.Root)
		} else if f.Report != "" && folder != nil {
			a.printf("    Ready to file: %s\n", markdownName(place(f)))
		}
	}
}

func (a *app) printCoverage(s *archive.Report, title string) {
	if len(s.Coverage) == 0 {
		return
	}
	largest := slices.MaxFunc(s.Coverage, func(a, b fuzz.Count) int { return int(a.Times - b.Times) })
	width, group := len(fmt.Sprint(largest.Times)), ""
	a.printf("Exercised by %s:\n", title)
	for _, count := range s.Coverage {
		if count.Group != group {
			group = count.Group
			a.printf("  %s\n", group)
		}
		a.printf("    %*d  %s\n", width, count.Times, count.Name)
	}
	a.printf("\n")
}
