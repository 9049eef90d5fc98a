package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
)

// inferFlags are the flags of every command that infers.
type inferFlags struct {
	profile, strategy string
	sets              []string
	budget            int64
	overlay, json     bool
	// queries is filled by --query, where a command has it.
	queries []string
	frontEnd
}

func addInferFlags(cmd *cobra.Command) *inferFlags {
	f, flags := &inferFlags{}, cmd.Flags()
	addProfileFlag(cmd, &f.profile, "profile", setup.DefaultProfile, "the built-in profile or TOML file to start from")
	flags.StringArrayVar(&f.sets, "set", nil, "change one setting, as `KEY=VALUE` (repeatable; see 'inferlab profiles 1.12')")
	flags.StringVar(&f.strategy, "strategy", "auto", "how constant arguments are used: "+strings.Join(setup.Strategies(), ", "))
	flags.Int64Var(&f.budget, "budget", infer.DefaultBudget, "the `STEPS` after which a query counts as diverged")
	flags.BoolVar(&f.overlay, "overlay", false, "use the file's overlay method table")
	flags.BoolVar(&f.json, "json", false, "print JSON Lines")
	completeFlag(cmd, "strategy", cobra.FixedCompletions(setup.Strategies(), cobra.ShellCompDirectiveNoFileComp))
	completeFlag(cmd, "set", completeSetting)
	return f
}

// withQuery adds --query.
func (f *inferFlags) withQuery(cmd *cobra.Command) *inferFlags {
	cmd.Flags().StringArrayVar(&f.queries, "query", nil, "ask a `CALL` such as 'f(::Int, ::Float64)' in place of the file's queries, or pick one of those by number (repeatable)")
	return f
}

func addProfileFlag(cmd *cobra.Command, into *string, name, usual, help string) {
	cmd.Flags().StringVar(into, name, usual, help)
	completeFlag(cmd, name, completeProfile)
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err)
	}
}

func completeProfile(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return lab.Profiles(), cobra.ShellCompDirectiveDefault
}

func completeSetting(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	for _, s := range lab.Defaults().Table() {
		if !strings.HasPrefix(typed, s.Key+"=") {
			choices = append(choices, cobra.CompletionWithDesc(s.Key+"=", s.Help))
			continue
		}
		var values []string
		for _, value := range s.Values {
			values = append(values, s.Key+"="+value)
		}
		return values, cobra.ShellCompDirectiveNoFileComp
	}
	return choices, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

// config applies the flags to --profile.
func (a *app) config(f *inferFlags) (lab.Config, error) { return a.configFrom(f.profile, f) }

// configFrom applies the flags to any profile.
func (a *app) configFrom(profile string, f *inferFlags) (lab.Config, error) {
	p, err := lab.LoadProfile(profile, a.plugins...)
	if err != nil {
		return lab.Config{}, err
	}
	c := lab.Config{Settings: p.Settings, Budget: f.budget, Overlay: f.overlay, Plugins: a.plugins}
	if f.budget <= 0 {
		return c, errors.New("--budget must be at least 1")
	}
	changes, err := f.changes()
	if err == nil {
		err = c.Settings.Apply(changes...)
	}
	return c, err
}

// changes lists what --set and --strategy ask for.
func (f *inferFlags) changes() ([]lab.Change, error) {
	var changes []lab.Change
	for _, set := range f.sets {
		key, value, ok := strings.Cut(set, "=")
		if !ok {
			return nil, fmt.Errorf("--set takes KEY=VALUE, not %q", set)
		}
		changes = append(changes, lab.Change{Key: strings.TrimSpace(key), Value: strings.Trim(value, ` "`)})
	}
	more, err := setup.StrategyChanges(f.strategy)
	return append(changes, more...), err
}
