package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/julia"
)

// subjectFlags are the flags that fuzz and reduce share.
type subjectFlags struct {
	*inferFlags
	flags          *pflag.FlagSet
	properties     []string
	against, julia string
	timeout        time.Duration
}

func addSubjectFlags(cmd *cobra.Command) *subjectFlags {
	f, flags := &subjectFlags{inferFlags: addInferFlags(cmd), flags: cmd.Flags()}, cmd.Flags()
	flags.StringSliceVar(&f.properties, "property", nil, "the `NAME` of a property to check (repeatable; default all of them)")
	completeFlag(cmd, "property", cobra.FixedCompletions(fuzz.PropertyNames(), cobra.ShellCompDirectiveNoFileComp))
	addProfileFlag(cmd, &f.against, "against", "", "for precision: compare each answer with that of this `PROFILE`, taken as it is")
	flags.StringVar(&f.julia, "julia", "", "confirm each finding by running it in the Julia at `PATH`")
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
		names = fuzz.PropertyNames()
	}
	for i, name := range names {
		if s.Property, err = fuzz.FindProperty(name); err != nil {
			return nil, err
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
	if f.timeout <= 0 {
		return nil, errors.New("--timeout must be positive")
	}
	if f.julia != "" {
		_, err = julia.Find(ctx, f.julia, f.timeout)
	}
	return subjects, err
}

// under returns the flags with another --profile.
func (f subjectFlags) under(profile string) *subjectFlags {
	changed := *f.inferFlags
	changed.profile, f.inferFlags = profile, &changed
	return &f
}

// confirm asks Julia if --julia was given. An interruption only leaves the findings without a verdict.
func (f *subjectFlags) confirm(ctx context.Context, s fuzz.Subject, findings []*fuzz.Finding) error {
	if f.julia == "" || len(findings) == 0 {
		return nil
	}
	if err := s.Confirm(ctx, f.julia, f.timeout, findings); ctx.Err() == nil {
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
	return strings.Join(words, " ")
}

func shellWord(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:,"
	if word != "" && strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
