package cli

import (
	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/lab"
)

func (a *app) profilesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "profiles [NAME]",
		Short: "List the profiles, or print one with what each setting does",
		Long: `List the built-in profiles. Given a name or a file, print every setting of that profile
with a line on what it does, as a TOML file that you can edit and pass to --profile.`,
		Example: `  inferlab profiles
  inferlab profiles 1.10 > mine.toml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeProfile,
	}
	json := cmd.Flags().Bool("json", false, "print JSON Lines")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 1 {
			return a.printProfile(args[0], *json)
		}
		for _, name := range lab.Profiles() {
			p, err := lab.LoadProfile(name)
			if err != nil {
				return err
			}
			if *json {
				a.printJSON(map[string]string{"name": name, "description": p.Description})
			} else {
				a.printf("%-9s %s\n", name, p.Description)
			}
		}
		return nil
	}
	return cmd
}

func (a *app) printProfile(name string, json bool) error {
	p, err := lab.LoadProfile(name, a.plugins...)
	if err != nil {
		return err
	}
	if !json {
		a.printf("%s", p.TOML())
		return nil
	}
	for _, s := range p.Settings.Table() {
		a.printJSON(struct {
			Key    string   `json:"key"`
			Value  string   `json:"value"`
			Values []string `json:"values,omitempty"`
			Help   string   `json:"help"`
		}{s.Key, s.Of(p.Settings), s.Values, s.Help})
	}
	return nil
}
