// Package archive is the stored form of a campaign: the report from which it is resumed, and with which it is merged.
package archive

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/verdict"
	"github.com/inferlab/inferlab/source"
)

const (
	format = 2
	// Suffix follows the property in the name of a report's file.
	Suffix = ".report.json"
)

// Report is one property's campaign, or several that were merged.
type Report struct {
	Format   int    `json:"format"`
	Property string `json:"property"`
	// Partial is set if any part has not reached its end.
	Partial bool `json:"partial"`
	// Flags are those that replay a finding, and Command those that ran the campaign, unless it is a merged one.
	Flags   string   `json:"flags"`
	Command []string `json:"command,omitempty"`
	Parts   []Part   `json:"parts"`

	Runs     int64           `json:"runs"`
	Queries  int64           `json:"queries"`
	Checked  int64           `json:"checked"`
	Seconds  float64         `json:"seconds"`
	Findings []*fuzz.Finding `json:"findings"`
	Coverage []fuzz.Count    `json:"coverage"`
	// Kept is what a steered campaign needs to go on. It is dropped at the end.
	Kept []fuzz.Kept `json:"kept,omitempty"`
	// Setup is nil in what was first stored in format 1, which did not record it, nor whether it was partial.
	Setup *Setup `json:"setup,omitempty"`
}

// Part names the programs of a seed whose number is Shard modulo Shards, and below Runs.
type Part struct {
	Seed   uint64        `json:"seed"`
	Shard  int64         `json:"shard"`
	Shards int64         `json:"shards"`
	Runs   int64         `json:"runs,omitempty"`
	Time   time.Duration `json:"nanoseconds,omitempty"`
}

// New returns the report of a campaign that has yet to start. It needs a Setup before it is stored.
func New(c fuzz.Campaign, flags string, command []string) *Report {
	return &Report{
		Format: format, Property: c.Property.Name, Partial: true, Flags: flags, Command: command,
		Parts: []Part{{c.Seed, c.Shard, c.Shards, c.Runs, c.Time}},
	}
}

// Decode reads a report of any format so far.
func Decode(file *source.File) (*Report, error) {
	r := &Report{}
	if err := json.Unmarshal([]byte(file.Text), r); err != nil {
		return nil, fmt.Errorf("not a campaign's report: %w", err)
	}
	if r.Format > format {
		return nil, fmt.Errorf("this report has format %d, and needs a newer inferlab", r.Format)
	}
	if r.Format == 1 {
		sample := r.Outcome().Coverage.Sample(r.Property)
		r.Format, r.Queries, r.Checked = format, sample.Queries, sample.Checked
	}
	damaged := func(p Part) bool { return p.Shard < 0 || p.Shard >= p.Shards }
	if r.Format != format || min(r.Runs, r.Checked, r.Queries-r.Checked) < 0 || slices.Contains(r.Findings, nil) || len(r.Parts) == 0 || slices.ContainsFunc(r.Parts, damaged) {
		return nil, errors.New("not a campaign's report")
	}
	_, err := fuzz.FindProperty(r.Property)
	return r, err
}

// Encode gives the contents of the report's file.
func (r *Report) Encode() ([]byte, error) {
	data, err := json.MarshalIndent(r, "", "  ")
	return append(data, '\n'), err
}

// Sample says how much was checked.
func (r *Report) Sample() verdict.Sample {
	return verdict.Sample{Queries: r.Queries, Checked: r.Checked}
}

// Outcome returns what the campaign has found so far. It shares the findings.
func (r *Report) Outcome() *fuzz.Report {
	o := &fuzz.Report{Property: r.Property, Runs: r.Runs, Sample: r.Sample(), Partial: r.Partial, Findings: r.Findings, Kept: r.Kept, Coverage: fuzz.Coverage{}}
	for _, count := range r.Coverage {
		o.Coverage[count.Counter] = count.Times
	}
	return o
}

// Update is the reverse of Outcome.
func (r *Report) Update(o *fuzz.Report, seconds float64) {
	r.Runs, r.Queries, r.Checked, r.Partial = o.Runs, o.Queries, o.Checked, o.Partial
	r.Findings, r.Coverage, r.Seconds = o.Findings, o.Coverage.Sorted(), math.Round(seconds*1000)/1000
	if r.Kept = o.Kept; !o.Partial {
		r.Kept = nil
	}
}

// Resumes returns an error unless r is the campaign that planned describes, as far as it had come.
func (r *Report) Resumes(planned *Report) error {
	if err := r.sameSetup(planned); err != nil {
		return err
	}
	if !slices.Equal(r.Parts, planned.Parts) || r.Command == nil {
		return errors.New("the seed, shard, runs or time differ")
	}
	if r.Setup.Build != planned.Setup.Build {
		return errors.New("another build of inferlab ran it")
	}
	return nil
}

// FileNames gives each finding the name of its file. Causes that differ only in punctuation are numbered.
func FileNames(findings []*fuzz.Finding) map[*fuzz.Finding]string {
	names, taken := map[*fuzz.Finding]string{}, map[string]int{}
	for _, f := range findings {
		name := f.FileName()
		if taken[name]++; taken[name] > 1 {
			name = fmt.Sprintf("%s.%d.jl", strings.TrimSuffix(name, ".jl"), taken[name])
		}
		names[f] = name
	}
	return names
}
