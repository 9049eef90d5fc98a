package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
	"github.com/inferlab/inferlab/internal/julia"
)

// saveInterval bounds the work that is lost if a campaign is killed.
const saveInterval = 2 * time.Second

// track is one property under one profile.
type track struct {
	fuzz.Campaign
	flags *subjectFlags
	// profile names the track's folder below --out. It is empty unless --profiles was given.
	profile string
	report  *archive.Report
	// corpus is the digest of --corpus.
	corpus string
}

func (t *track) reportName() string { return reportName(t.profile, t.report) }

// claim makes the folder the tracks' own. They take up its reports if those are of this very run.
func (f *findingsFolder) claim(tracks []*track) error {
	if f == nil {
		return nil
	}
	planned := map[string]*archive.Report{}
	for _, t := range tracks {
		t.report.Setup, planned[t.reportName()] = archive.SetupOf(t.Subject), t.report
		t.report.Setup.Corpus, t.report.Setup.Steered = t.corpus, t.Steer
		if t.Property.AsksJulia {
			installed, err := julia.Find(f.app.command.Context(), t.flags.julias[0], t.flags.timeout)
			if err != nil {
				return err
			}
			t.report.Setup.Julia = installed.Version
		}
	}
	conflict := f.conflict(campaignsRun, func(name string, old *archive.Report) error {
		if planned[name] == nil {
			return errNotPartOfRun
		}
		return old.Resumes(planned[name])
	})
	// The same command, after a change to the code or the profile, loses nothing if it had found nothing.
	worthKeeping := f.conflict(campaignsRun, func(name string, old *archive.Report) error {
		if planned[name] == nil || old.Partial || len(old.Findings) > 0 || !slices.Equal(old.Command, planned[name].Command) {
			return errNotPartOfRun
		}
		return nil
	}) != nil
	if conflict != nil && worthKeeping && !f.replace {
		return refuseFolder(conflict)
	}
	for _, t := range tracks {
		if err := f.Check(t.reportName()); err != nil {
			return err
		}
	}
	if conflict != nil || f.replace {
		if err := f.empty(); err != nil {
			return err
		}
	}
	f.Begin(campaignsRun)
	// Every report is there from the start, so that a run which is killed between two properties is seen to be partial.
	for _, t := range slices.Backward(tracks) {
		if old := f.reports[t.reportName()]; old != nil {
			t.report = old
		} else if err := f.save(t.profile, t.report); err != nil {
			return err
		}
	}
	return nil
}

// campaign runs the tracks of one property, which share their programs, to their end or until ctx ends.
func (a *app) campaign(ctx context.Context, tracks []*track, folder *findingsFolder) error {
	if first := tracks[0].report; first.Runs > 0 {
		a.note("inferlab: %s: taking up the %s already in %s", first.Property, plural(int(first.Runs), "program", "programs"), folder.path)
	}
	done, err := tracks[0].flags.warm(ctx, &tracks[0].Subject) // --julia goes with one profile
	if err != nil {
		return err
	}
	defer done()
	if slices.ContainsFunc(tracks, func(t *track) bool { return t.report.Partial }) {
		if err := a.advance(ctx, tracks, folder); err != nil {
			return err
		}
	}
	for _, t := range tracks {
		err = errors.Join(err, t.flags.confirm(ctx, t.Subject, t.report.Findings), folder.save(t.profile, t.report, t.report.Findings...))
		a.printCampaign(t.report, t.profile, folder, t.flags.json)
		for _, untested := range t.report.Outcome().Coverage.Untested(t.Config) {
			if ctx.Err() == nil && len(t.report.Findings) == 0 {
				a.report(fmt.Errorf("%s: %w", t.Property.Name, untested))
			}
		}
	}
	return errors.Join(err, a.flush())
}

func (a *app) advance(ctx context.Context, tracks []*track, folder *findingsFolder) error {
	start, before := time.Now(), tracks[0].report.Seconds
	seconds := func() float64 { return before + time.Since(start).Seconds() }
	bar := a.startProgress(tracks[0].Campaign, time.Duration(before*float64(time.Second)))
	defer bar.finish()
	campaigns := make([]fuzz.Campaign, len(tracks))
	for i, t := range tracks {
		saved, counted := start, 0
		save := func(r *fuzz.Report, findings ...*fuzz.Finding) error {
			saved = time.Now()
			t.report.Update(r, seconds())
			return folder.save(t.profile, t.report, findings...)
		}
		c := t.Campaign
		if c.Resume = t.report.Outcome(); c.Time > 0 {
			c.Time = max(c.Time-time.Duration(before*float64(time.Second)), time.Nanosecond)
		}
		c.Found = func(r *fuzz.Report, found *fuzz.Finding) error { return save(r, found) }
		c.Checked = func(r *fuzz.Report) error {
			bar.update(r.Runs, len(r.Findings)-counted)
			if counted = len(r.Findings); time.Since(saved) < saveInterval {
				return nil
			}
			return save(r)
		}
		campaigns[i] = c
	}
	outcomes, err := campaigns[0].RunWith(ctx, campaigns[1:]...)
	for i, t := range tracks {
		if t.report.Update(outcomes[i], seconds()); err == nil {
			err = folder.save(t.profile, t.report)
		}
	}
	return err
}
