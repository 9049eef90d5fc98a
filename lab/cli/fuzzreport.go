package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/outfile"
)

const (
	reportFormat = 1
	reportSuffix = ".report.json"
)

// savedReport is the file from which campaigns are merged.
type savedReport struct {
	Format   int    `json:"format"`
	Property string `json:"property"`
	// Flags are those that replay a finding.
	Flags    string          `json:"flags"`
	Parts    []campaignPart  `json:"parts"`
	Runs     int64           `json:"runs"`
	Seconds  float64         `json:"seconds"`
	Findings []*fuzz.Finding `json:"findings"`
	Coverage []fuzz.Count    `json:"coverage"`
}

// campaignPart names the programs of a seed whose number is Shard modulo Shards.
type campaignPart struct {
	Seed   uint64 `json:"seed"`
	Shard  int64  `json:"shard"`
	Shards int64  `json:"shards"`
}

func (s *savedReport) fill(r *fuzz.Report, seconds float64) {
	s.Runs, s.Findings, s.Coverage, s.Seconds = r.Runs, r.Findings, r.Coverage.Sorted(), math.Round(seconds*1000)/1000
}

// write saves the given findings and then the report, unless folder is empty.
func (s *savedReport) write(folder string, findings []*fuzz.Finding) error {
	if folder == "" {
		return nil
	}
	for _, f := range findings {
		if err := outfile.Write(filepath.Join(folder, f.FileName()), []byte(f.Text(replayCommand(f.FileName(), s.Flags)))); err != nil {
			return err
		}
	}
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return outfile.Write(filepath.Join(folder, s.Property+reportSuffix), append(data, '\n'))
}

func replayCommand(file, flags string) string {
	return "inferlab reduce " + shellWord(file) + " " + flags
}

// findingLine is a finding in JSON Lines.
type findingLine struct {
	*fuzz.Finding
	Profile string `json:"profile,omitempty"`
	Lines   int    `json:"lines"`
	File    string `json:"file,omitempty"`
}

// printCampaign names the profile unless that is empty.
func (a *app) printCampaign(s *savedReport, profile, folder string, asJSON bool) {
	a.ledger.Worked()
	if len(s.Findings) > 0 {
		a.flag(statusFlagged)
	}
	path := func(f *fuzz.Finding) string {
		if folder == "" {
			return ""
		}
		return filepath.Join(folder, f.FileName())
	}
	if asJSON {
		for _, f := range s.Findings {
			a.printJSON(findingLine{f, profile, f.Lines(), path(f)})
		}
		a.printJSON(struct {
			Property string       `json:"property"`
			Profile  string       `json:"profile,omitempty"`
			Runs     int64        `json:"runs"`
			Findings int          `json:"findings"`
			Seconds  float64      `json:"seconds"`
			Coverage []fuzz.Count `json:"coverage"`
		}{s.Property, profile, s.Runs, len(s.Findings), s.Seconds, s.Coverage})
		return
	}
	title := s.Property
	if profile != "" {
		title += " under " + profile
	}
	a.printCoverage(s, title)
	for _, f := range s.Findings {
		if folder == "" {
			a.printf("%s\n", f.Text(replayCommand("FILE", s.Flags)))
		}
	}
	a.printf("%s: %s in %s, %.1f s\n", title, plural(len(s.Findings), "finding", "findings"), plural(int(s.Runs), "program", "programs"), s.Seconds)
	for _, f := range s.Findings {
		a.printf("  %s (%s, %s)\n", f.Cause, plural(int(f.Hits), "hit", "hits"), plural(f.Lines(), "line", "lines"))
		if folder != "" {
			a.printf("    %s\n", path(f))
		}
		if f.Julia != nil {
			a.printf("    %s\n", f.Julia)
		}
	}
}

func (a *app) printCoverage(s *savedReport, title string) {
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
