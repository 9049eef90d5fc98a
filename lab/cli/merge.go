package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/fuzz"
)

func (a *app) mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "merge DIR...",
		Short: "Join the output folders of several fuzz campaigns",
		Long: `Join the --out folders of shards, or of campaigns with different seeds, into one report with
one finding for each cause. The campaigns on a property must have used the same settings.`,
		Example: `  inferlab merge shards/* --out found`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, "name the folders that fuzz --out wrote")
			}
			return nil
		},
	}
	out := cmd.Flags().String("out", "", "write the merged findings and report to `DIR`")
	asJSON := cmd.Flags().Bool("json", false, "print JSON Lines")
	cmd.RunE = func(_ *cobra.Command, folders []string) error {
		merged := map[string]*savedReport{}
		for _, folder := range folders {
			if err := mergeFolder(merged, folder); err != nil {
				return err
			}
		}
		for _, property := range slices.Sorted(maps.Keys(merged)) {
			s := merged[property]
			slices.SortFunc(s.Findings, func(a, b *fuzz.Finding) int { return cmp.Compare(a.Cause, b.Cause) })
			if err := s.write(*out, s.Findings); err != nil {
				return err
			}
			a.noteMissingShards(s)
			a.printCampaign(s, "", *out, *asJSON)
		}
		return nil
	}
	return cmd
}

func mergeFolder(merged map[string]*savedReport, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.HasSuffix(e.Name(), reportSuffix) })
	if len(entries) == 0 {
		return fmt.Errorf("%s holds no report of a campaign (*%s)", folder, reportSuffix)
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		s, err := readReport(path)
		switch {
		case err == nil && merged[s.Property] == nil:
			merged[s.Property] = s
		case err == nil:
			err = merged[s.Property].merge(s)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func readReport(path string) (*savedReport, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	s := &savedReport{}
	if err := json.Unmarshal(data, s); err != nil {
		return nil, err
	}
	if s.Format != reportFormat || slices.Contains(s.Findings, nil) || slices.ContainsFunc(s.Parts, func(p campaignPart) bool { return p.Shards < 1 }) {
		return nil, fmt.Errorf("not a campaign's report in format %d", reportFormat)
	}
	_, err = fuzz.FindProperty(s.Property)
	return s, err
}

func (s *savedReport) merge(other *savedReport) error {
	if other.Flags != s.Flags {
		return fmt.Errorf("this campaign ran with %s, and an earlier one with %s", other.Flags, s.Flags)
	}
	for _, part := range other.Parts {
		if slices.ContainsFunc(s.Parts, part.overlaps) {
			return fmt.Errorf("programs of seed %d in this campaign are in an earlier one too", part.Seed)
		}
	}
	whole := s.report()
	whole.Merge(other.report())
	s.Parts = append(s.Parts, other.Parts...)
	s.fill(whole, s.Seconds+other.Seconds)
	return nil
}

func (p campaignPart) overlaps(other campaignPart) bool {
	divisor, rest := p.Shards, other.Shards
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	return p.Seed == other.Seed && (p.Shard-other.Shard)%divisor == 0
}

func (s *savedReport) report() *fuzz.Report {
	r := &fuzz.Report{Property: s.Property, Runs: s.Runs, Findings: s.Findings, Coverage: fuzz.Coverage{}}
	for _, count := range s.Coverage {
		r.Coverage[count.Counter] = count.Times
	}
	return r
}

// noteMissingShards warns when a scheduler has lost part of a campaign.
func (a *app) noteMissingShards(s *savedReport) {
	present := map[campaignPart]int64{}
	for _, part := range s.Parts {
		present[campaignPart{Seed: part.Seed, Shards: part.Shards}]++
	}
	for _, part := range s.Parts {
		whole := campaignPart{Seed: part.Seed, Shards: part.Shards}
		if n := present[whole]; n > 0 && n < part.Shards {
			a.note("inferlab: %s, seed %d: only %d of %d shards were given", s.Property, part.Seed, n, part.Shards)
		}
		delete(present, whole)
	}
}
