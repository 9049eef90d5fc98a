package setup

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the tables of docs/settings.md")

func profile(t *testing.T, name string) Profile {
	t.Helper()
	p, err := LoadProfile(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEverySettingIsWellFormed(t *testing.T) {
	seen, snakeCase := map[string]bool{}, regexp.MustCompile(`^[a-z]+(_[a-z]+)*$`)
	for _, s := range Defaults().Table() {
		if seen[s.Key] || !snakeCase.MatchString(s.Key) || !strings.HasSuffix(s.Help, ".") {
			t.Errorf("%s is declared twice, is not snake case, or has no sentence of help", s.Key)
		}
		seen[s.Key] = true
		for _, value := range append(s.Alternatives(Defaults()), s.Of(Defaults())) {
			settings := Defaults()
			if err := settings.Set(s.Key, value); err != nil || s.Of(settings) != value {
				t.Errorf("%s=%s reads back as %s: %v", s.Key, value, s.Of(settings), err)
			}
		}
	}
}

func TestDefaultProfileIsTheDefaults(t *testing.T) {
	if changes := Defaults().ChangesTo(profile(t, DefaultProfile).Settings); changes != nil {
		t.Errorf("it differs by %v", changes)
	}
}

func TestPrintedProfileReadsBack(t *testing.T) {
	for _, name := range Profiles() {
		want, path := profile(t, name), filepath.Join(t.TempDir(), "my copy.toml")
		saved := "\ufeff" + strings.ReplaceAll(strings.TrimSpace(want.TOML()), "\n", "\r\n")
		if err := os.WriteFile(path, []byte(saved), 0o666); err != nil {
			t.Fatal(err)
		}
		if got := profile(t, path); got.Settings != want.Settings || got.Description != want.Description {
			t.Errorf("%s changed by %v", name, want.Settings.ChangesTo(got.Settings))
		}
	}
}

func TestSettingsPageIsCurrent(t *testing.T) {
	const path, marker = "../../docs/settings.md", "<!-- The rest is generated: go test ./internal/setup -run SettingsPage -update -->\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), marker)
	want := prose + marker + settingsTables(t)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if string(page) != want {
		t.Error("docs/settings.md is stale: run go test ./internal/setup -run SettingsPage -update")
	}
}

func settingsTables(t *testing.T) string {
	var profiles []Profile
	text := "\n## Built-in profiles\n\n| Name | Description |\n| --- | --- |\n"
	for _, name := range Profiles() {
		profiles = append(profiles, profile(t, name))
		text += fmt.Sprintf("| `%s` | %s |\n", name, profiles[len(profiles)-1].Description)
	}
	group, escape := "", strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`, "_", `\_`)
	for _, s := range Defaults().Table() {
		if s.Group != group {
			group = s.Group
			text += "\n## " + group + "\n\n| Key | What it does | In 1.12 | Elsewhere |\n| --- | --- | --- | --- |\n"
		}
		var values []string
		holders := map[string][]string{}
		for _, p := range profiles {
			if value := s.Of(p.Settings); value != s.Of(Defaults()) {
				if holders[value] = append(holders[value], p.Name); len(holders[value]) == 1 {
					values = append(values, value)
				}
			}
		}
		for i, value := range values {
			values[i] = fmt.Sprintf("`%s` in %s", value, strings.Join(holders[value], ", "))
		}
		help := escape.Replace(s.Help)
		if s.Values != nil && s.Values[0] != "false" {
			help += " One of `" + strings.Join(s.Values, "`, `") + "`."
		}
		text += fmt.Sprintf("| `%s` | %s | `%s` | %s |\n", s.Key, help, s.Of(Defaults()), strings.Join(values, "; "))
	}
	return text
}
