package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/julia/server"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/julia"
)

// subjectFlags are the flags that fuzz and reduce share.
type subjectFlags struct {
	*inferFlags
	flags      *pflag.FlagSet
	properties []string
	against    string
	// julias are those of --julia. The first is the one that counts.
	julias  []string
	project string
	timeout time.Duration
	// jobs bounds the Julia processes.
	jobs int
	// captures is set if Julia reads the file.
	captures bool
}

func addSubjectFlags(cmd *cobra.Command) *subjectFlags {
	f, flags := &subjectFlags{inferFlags: addInferFlags(cmd), flags: cmd.Flags()}, cmd.Flags()
	flags.StringSliceVar(&f.properties, "property", nil, "the `NAME` of a property to check (repeatable; default all that need no Julia)")
	completeFlag(cmd, "property", cobra.FixedCompletions(fuzz.PropertyNames(), cobra.ShellCompDirectiveNoFileComp))
	addProfileFlag(cmd, &f.against, "against", "", "for precision: compare each answer with that of this `PROFILE`, taken as it is")
	flags.StringArrayVar(&f.julias, "julia", nil, "confirm each finding by running it in the Julia at `PATH`, which also reads files outside the subset; repeat it to try other releases")
	flags.StringVar(&f.project, "project", "", "the environment `DIR` in which that Julia reads a file outside the subset")
	flags.DurationVar(&f.timeout, "timeout", time.Minute, "the time on one query after which Julia counts as hung")
	return f
}

func describeProperties() string {
	text := "\n\nProperties:"
	for _, p := range fuzz.Properties() {
		text += fmt.Sprintf("\n  %-13s %s", p.Name, p.Help)
	}
	return text
}

// subjects checks the flags, Julia's path included, so that a long campaign cannot end in a usage error.
// A property that the settings make vacuous is an error if it was asked for by name, unless it is optional.
func (a *app) subjects(ctx context.Context, f *subjectFlags, optional bool) (subjects []fuzz.Subject, err error) {
	var s fuzz.Subject
	if f.timeout <= 0 {
		return nil, errors.New("--timeout must be positive")
	}
	var installed *julia.Julia
	for _, path := range slices.Backward(f.julias) {
		if installed, err = julia.Find(ctx, path, f.timeout); err != nil {
			return nil, err
		}
	}
	if installed != nil && !f.flags.Changed("profile") && slices.Contains(lab.Profiles(), installed.Release) {
		f.profile = installed.Release
	}
	if s.Config, err = a.config(f.inferFlags); err != nil {
		return nil, err
	}
	names := f.properties
	if f.against != "" {
		if len(names) > 1 || len(names) == 1 && names[0] != "precision" {
			return nil, errors.New("--against goes only with --property precision")
		}
		against, err := a.configFrom(f.against, &inferFlags{strategy: "auto", budget: f.budget, overlay: f.overlay})
		if err != nil {
			return nil, err
		}
		against.Plugins = nil
		names, s.Against = []string{"precision"}, &against
	} else if len(names) == 0 {
		for _, p := range fuzz.UsualProperties(s.Config) {
			names = append(names, p.Name)
		}
	}
	for i, name := range names {
		if s.Property, err = fuzz.FindProperty(name); err != nil {
			return nil, err
		}
		if s.Property.AsksJulia && installed == nil {
			return nil, fmt.Errorf(`the property %s needs a real Julia: add --julia "$(which julia)"`, name)
		}
		switch err := s.Vacuous(); {
		case err != nil && (optional || len(f.properties) == 0):
			a.note("inferlab: left out under %s: %v", f.profile, err)
		case err != nil:
			return nil, err
		case !slices.Contains(names[:i], name):
			subjects = append(subjects, s)
		}
	}
	return subjects, nil
}

// warm gives a subject the Julia processes that its property needs. They last until done is called.
func (f *subjectFlags) warm(ctx context.Context, s *fuzz.Subject) (done func(), err error) {
	if !s.Property.AsksJulia {
		return func() {}, nil
	}
	installed, err := julia.Find(ctx, f.julias[0], f.timeout)
	if err != nil {
		return nil, err
	}
	s.Julia, err = installed.NewPool(ctx, julia.Options{Overlay: f.overlay, Timeout: f.timeout}, cmp.Or(f.jobs, runtime.GOMAXPROCS(0)))
	return s.Julia.Close, err
}

// reader returns the front end for a file outside the subset. It offers no Julia unless --julia was given.
func (f *subjectFlags) reader() frontEnd {
	front := frontEnd{project: f.project, timeout: server.DefaultTimeout, offered: true}
	if len(f.julias) > 0 {
		front.julia = f.julias[0]
	}
	return front
}

// inSubset reports whether the built-in reader can load a file and answer its queries.
func inSubset(file *source.File, c lab.Config) bool {
	p, err := lab.Load(file)
	if err != nil {
		return false
	}
	for r := range p.Infer(c) {
		if r.Status() >= infer.Unsupported && !errors.As(r.Answers[0].Err, new(*stop.Fault)) {
			return false
		}
	}
	return true
}

// under returns the flags with another --profile.
func (f subjectFlags) under(profile string) *subjectFlags {
	changed := *f.inferFlags
	changed.profile, f.inferFlags = profile, &changed
	return &f
}

// confirm asks Julia if --julia was given. An interruption only leaves the findings without a verdict.
func (f *subjectFlags) confirm(ctx context.Context, s fuzz.Subject, findings []*fuzz.Finding) error {
	if len(f.julias) == 0 || len(findings) == 0 {
		return nil
	}
	if err := s.WriteUp(ctx, f.julias, f.timeout, findings); ctx.Err() == nil {
		return err
	}
	return nil
}

// replayFlags spells the flags that decide a property's outcome.
func (f *subjectFlags) replayFlags(property string) string {
	words := []string{"--property", property, "--profile", f.profile}
	for _, set := range f.sets {
		words = append(words, "--set", set)
	}
	if f.strategy != "auto" {
		words = append(words, "--strategy", f.strategy)
	}
	if f.against != "" {
		words = append(words, "--against", f.against)
	}
	if f.overlay {
		words = append(words, "--overlay")
	}
	if f.flags.Changed("budget") {
		words = append(words, "--budget", strconv.FormatInt(f.budget, 10))
	}
	for i, word := range words {
		words[i] = shellWord(word)
	}
	if p, _ := fuzz.FindProperty(property); p.AsksJulia || f.captures {
		words = append(words, `--julia "$(which julia)"`)
	}
	return strings.Join(words, " ")
}

func shellWord(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:,"
	if word != "" && strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
