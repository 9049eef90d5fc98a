package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/experiments"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
)

func (a *app) mergeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "merge DIR...",
		Short: "Join the output folders of several fuzz campaigns",
		Long: `Join the --out folders of shards, or of campaigns with different seeds, into one report with
one finding for each cause. The campaigns on a property must have had the same settings,
plug-ins and generator. The exit status is 2 if a campaign is partial or a shard is missing.`,
		Example: `  inferlab merge shards/* --out found`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, "name the folders that fuzz --out wrote")
			}
			return nil
		},
	}
	out := addOutFlags(cmd, "write the merged findings and report to `DIR`")
	asJSON := cmd.Flags().Bool("json", false, "print JSON Lines")
	cmd.RunE = func(_ *cobra.Command, inputs []string) error {
		merged := map[string]*archive.Report{}
		for _, input := range inputs {
			if err := a.mergeFolder(merged, input); err != nil {
				return err
			}
		}
		folder, err := a.openFindings(out)
		if err != nil {
			return err
		}
		defer folder.close()
		if err := folder.claimForMerged(merged); err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(merged)) {
			r := merged[name]
			if err := folder.save("", r, r.Findings...); err != nil {
				return err
			}
			for _, missing := range r.MissingShards() {
				a.report(missing)
			}
			if r.Setup == nil {
				a.note("inferlab: %s: reports of format 1 do not say whether they were cut short, and only their flags could be compared", r.Property)
			}
			a.printCampaign(r, "", folder, *asJSON)
		}
		return nil
	}
	return cmd
}

// mergeFolder adds a folder's reports to merged, which has them by the names of their files.
func (a *app) mergeFolder(merged map[string]*archive.Report, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return strings.HasSuffix(e.Name(), experiments.ShardSuffix) }) {
		return fmt.Errorf("%s is a shard of an experiment: run that experiment with --merge %s", folder, filepath.Dir(filepath.Clean(folder)))
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.HasSuffix(e.Name(), archive.Suffix) })
	if len(entries) == 0 {
		return fmt.Errorf("%s holds no report of a campaign (*%s)", folder, archive.Suffix)
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		r, err := readReport(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if r.Partial {
			a.report(fmt.Errorf("%s is partial: it was cut short after %s, or is still running", path, plural(int(r.Runs), "program", "programs")))
		}
		whole := merged[reportName("", r)]
		if whole == nil {
			whole, merged[reportName("", r)] = r, r
		} else if err := whole.Merge(r); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		slices.SortFunc(whole.Findings, func(a, b *fuzz.Finding) int { return cmp.Compare(a.Cause, b.Cause) })
	}
	return nil
}

// claimForMerged lets a merge take the place of reports that it holds all of.
func (f *findingsFolder) claimForMerged(merged map[string]*archive.Report) error {
	if f == nil {
		return nil
	}
	conflict := f.conflict(campaignsRun, func(name string, old *archive.Report) error {
		if merged[name] == nil || !merged[name].Supersedes(old) {
			return errors.New("it is not among those that are merged")
		}
		return nil
	})
	if conflict != nil && !f.replace {
		return refuseFolder(conflict)
	}
	if conflict != nil {
		if err := f.empty(); err != nil {
			return err
		}
	}
	f.Begin(campaignsRun)
	return nil
}
