package fuzz

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// WriteUp gives the findings plain names, confirms them with the first of the Julias, and writes a report for each
// root of those that are confirmed. The other Julias, each under the profile of its release, add to the releases that show it.
func (s Subject) WriteUp(ctx context.Context, julias []string, timeout time.Duration, findings []*Finding) error {
	for _, f := range findings {
		f.Report, f.Root = "", ""
		s.rename(f)
	}
	unanswered := s.Confirm(ctx, julias[0], timeout, findings)
	var roots []*root
	for _, f := range findings {
		if !f.Julia.isConfirmed() || ctx.Err() != nil {
			continue
		}
		r, err := s.examine(f)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(roots, r.same); i >= 0 {
			roots[i].others, f.Root = append(roots[i].others, f), roots[i].Cause
		} else {
			roots = append(roots, r)
		}
	}
	for _, path := range julias[1:] {
		if err := s.tryRelease(ctx, path, timeout, roots); err != nil {
			return err
		}
	}
	for _, r := range roots {
		r.Report = r.markdown(s)
	}
	return unanswered
}

// rename keeps the names if the fault depends on them.
func (s Subject) rename(f *Finding) {
	tree, err := Parse(&source.File{Text: f.Program})
	if err != nil || f.OfFacts || f.Evidence == nil && !s.Property.AsksJulia {
		return
	}
	plain := gen.Rename(tree)
	if syntax.Equal(plain, tree) {
		return
	}
	if found, ok := s.withPatience().has(plain, f.Cause); ok && (found.evidence != nil) == (f.Evidence != nil) {
		f.show(plain, found)
	}
}

// root is a confirmed finding with all that its report says.
type root struct {
	*Finding
	// run is the call that shows it, if no query does.
	run string
	// cures each remove the fault alone. The profiles are those of the releases whose model has it.
	cures, profiles []string
	// shown and absent are versions of Julia.
	shown, absent []string
	others        []*Finding
}

// same takes two findings for one fault if they shrink to one program, or just the same settings cure them.
func (r *root) same(other *root) bool {
	return r.Program == other.Program || len(r.cures) > 0 && slices.Equal(r.cures, other.cures)
}

func (s Subject) examine(f *Finding) (*root, error) {
	r := &root{Finding: f, shown: []string{f.Julia.Version}}
	program, done, err := s.open(&source.File{Name: f.FileName(), Text: f.Program})
	if err != nil {
		return nil, err
	}
	defer done()
	under := func(settings lab.Settings) (faults []fault, checked bool) {
		varied, coverage := s, newTally()
		varied.Config.Settings = settings
		faults, _ = varied.check(program, s.Capture != nil, coverage) // a failure leaves it unchecked
		return faults, coverage.Checked > 0 && coverage.Checked == coverage.Queries
	}
	if s.Property.Name == "execution" { // no setting of ours reaches Julia's compiler
		if f.Cause != causeHang {
			faults, _ := under(s.Config.Settings)
			found, _ := withCause(faults, f.Cause)
			r.run = found.run
		}
		return r, nil
	}
	if f.Cause == causeHang || f.Cause == causeCrash {
		return r, nil
	}
	if _, cure, named := strings.Cut(f.Cause, curedByWords); named {
		r.cures = []string{cure}
	} else {
		for _, change := range switches(s.Config.Settings) {
			if faults, checked := under(s.Config.With([]lab.Change{change}).Settings); checked && len(faults) == 0 {
				r.cures = append(r.cures, change.String())
			}
		}
	}
	for _, name := range lab.Profiles() {
		if isRelease := strings.Trim(name, "0123456789.") == ""; isRelease && !s.Property.AsksJulia {
			profile, _ := lab.LoadProfile(name) // embedded, so it loads
			if faults, _ := under(profile.Settings); len(faults) > 0 {
				r.profiles = append(r.profiles, name)
			}
		}
	}
	return r, nil
}

// switches lists the changes of one switch or choice, save those that turn a whole mechanism off.
func switches(s lab.Settings) (changes []lab.Change) {
	off, _ := setup.StrategyChanges("plain") // the name is valid
	off = append(off, lab.Change{Key: "infer_effects", Value: "false"})
	for _, setting := range s.Table() {
		for _, value := range setting.Alternatives(s) {
			if change := (lab.Change{Key: setting.Key, Value: value}); setting.Values != nil && !slices.Contains(off, change) {
				changes = append(changes, change)
			}
		}
	}
	return changes
}

// tryRelease asks another Julia. It shows a fault if its release's profile has that too, and it answers as the profile does.
func (s Subject) tryRelease(ctx context.Context, path string, timeout time.Duration, roots []*root) error {
	installed, err := julia.Find(ctx, path, timeout)
	if err != nil {
		return err
	}
	profile, err := lab.LoadProfile(installed.Release)
	if err != nil {
		return err
	}
	s.Config.Settings = profile.Settings
	copies := make([]*Finding, len(roots))
	for i, r := range roots {
		copies[i] = &Finding{Property: r.Property, Cause: r.Cause, Program: r.Program}
		if slices.Contains(r.profiles, installed.Release) {
			copies[i].Evidence = r.Evidence
		}
	}
	err = s.Confirm(ctx, path, timeout, copies)
	for i, f := range copies {
		switch {
		case f.Julia == nil:
			return err
		case f.Julia.Confirmed:
			roots[i].shown = append(roots[i].shown, installed.Version)
		case f.Julia.Asked && f.Julia.Failure == "":
			roots[i].absent = append(roots[i].absent, installed.Version)
		}
	}
	return nil
}

func (r *root) markdown(s Subject) string {
	var text strings.Builder
	title, _, _ := strings.Cut(r.Cause, curedByWords)
	fmt.Fprintf(&text, "# %s\n\n", strings.ToUpper(title[:1])+title[1:])
	text.WriteString(fenced("julia", r.Program+r.run))
	fmt.Fprintf(&text, "**Expected:** %s.\n\n**Actual:**\n\n%s", s.Property.expected, fenced("", strings.Join(r.Details, "\n")))
	fmt.Fprintf(&text, "**Releases:** seen in Julia %s.", strings.Join(r.shown, ", "))
	if r.absent != nil {
		fmt.Fprintf(&text, " Not seen in %s.", strings.Join(r.absent, ", "))
	}
	if r.profiles != nil {
		fmt.Fprintf(&text, " inferlab's models of these releases have it: %s.", strings.Join(r.profiles, ", "))
	}
	if text.WriteString("\n\n**Cure:** "); r.cures == nil {
		text.WriteString("no one setting of inferlab removes it.\n")
	} else {
		text.WriteString("in inferlab's model of the compiler, any one of these settings removes it.\n\n")
	}
	for _, cure := range r.cures {
		key, _, _ := strings.Cut(cure, "=")
		setting, _ := s.Config.Settings.Find(key) // it came from the table
		fmt.Fprintf(&text, "- `%s`: %s\n", cure, setting.Help)
	}
	for _, other := range r.others {
		if other.Program != r.Program {
			fmt.Fprintf(&text, "\nThe same settings cure this program (%s):\n\n%s", other.Cause, fenced("julia", other.Program))
		}
	}
	return text.String()
}

// fenced makes a code block that nothing in the code can close.
func fenced(language, code string) string {
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.TrimRight(code, "\n") + "\n" + fence + "\n\n"
}
