package setup

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/internal/tomlfile"
	"github.com/inferlab/inferlab/source"
)

//go:embed profiles/*.toml
var profileFiles embed.FS

// DefaultProfile is the newest release that is followed.
const DefaultProfile = "1.12"

const (
	profileFormat = 1
	// maxBases bounds a chain of profiles, and so catches one that is its own base.
	maxBases = 32
)

// Profile is a named set of settings.
type Profile struct {
	Name, Description string
	Settings          Settings
}

// Profiles names the built-in profiles: the releases from newest to oldest, then the others.
func Profiles() []string {
	entries, _ := profileFiles.ReadDir("profiles") // embedded, so it is there
	var names []string
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".toml"))
	}
	minor := func(name string) int {
		n, _ := strconv.Atoi(strings.TrimPrefix(name, "1.")) // 0 for what is no release
		return n
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(minor(b), minor(a)) })
	return names
}

// LoadProfile returns the built-in profile of that name, or else reads the TOML file at that path.
// It may set what the plug-ins declare.
func LoadProfile(nameOrPath string, plugins ...Plugin) (Profile, error) {
	return loadProfile(nameOrPath, "", Defaults().Declaring(plugins...), 0)
}

func loadProfile(name, folder string, usual Settings, depth int) (Profile, error) {
	if depth > maxBases {
		return Profile{}, fmt.Errorf("more than %d profiles are based on one another: is one its own base?", maxBases)
	}
	if text, err := profileFiles.ReadFile("profiles/" + name + ".toml"); err == nil {
		return parseProfile(&source.File{Name: name, Text: string(text)}, usual, depth)
	}
	path := name
	if folder != "" && !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	f, err := source.Read(path)
	if errors.Is(err, fs.ErrNotExist) && !strings.HasSuffix(name, ".toml") && filepath.Base(name) == name {
		err = errors.New(suggest.Unknown("profile", name, Profiles()))
	}
	if err != nil {
		return Profile{}, err
	}
	return parseProfile(f, usual, depth)
}

func parseProfile(f *source.File, usual Settings, depth int) (Profile, error) {
	var file struct {
		Format      int            `toml:"format"`
		Description string         `toml:"description"`
		Base        string         `toml:"base"`
		Settings    map[string]any `toml:"settings"`
	}
	doc, err := tomlfile.Decode(f, profileFormat, &file)
	if err != nil {
		return Profile{}, err
	}
	p := Profile{Name: f.Name, Description: file.Description, Settings: usual}
	if file.Base != "" {
		base, err := loadProfile(file.Base, filepath.Dir(f.Name), usual, depth+1)
		if err != nil {
			return Profile{}, doc.Wrap([]string{"base"}, err)
		}
		p.Settings = base.Settings
	}
	for _, key := range doc.Keys("settings") {
		if err := p.Settings.Set(key, fmt.Sprint(file.Settings[key])); err != nil {
			return Profile{}, doc.Wrap([]string{"settings", key}, err)
		}
	}
	return p, nil
}

// TOML writes the profile as a file to copy and edit, with every setting and what it does.
func (p Profile) TOML() string {
	var text strings.Builder
	fmt.Fprintf(&text, "# Use an edited copy with --profile FILE. A setting that is left out keeps its value in %s,\n", DefaultProfile)
	fmt.Fprintf(&text, "# or in the profile that a line such as base = \"1.10\" names.\n")
	fmt.Fprintf(&text, "format = %d\ndescription = %s\n\n[settings]\n", profileFormat, tomlfile.Quote(p.Description))
	group, defaults := "", Defaults()
	for _, s := range p.Settings.Table() {
		if s.Group != group {
			group = s.Group
			fmt.Fprintf(&text, "\n## %s\n", group)
		}
		fmt.Fprintf(&text, "\n# %s\n", s.Help)
		value := s.Of(p.Settings)
		if s.kind == reflect.String {
			fmt.Fprintf(&text, "# One of: %s.\n", strings.Join(s.Values, ", "))
			value = strconv.Quote(value)
		}
		if usual := s.Of(defaults); usual != s.Of(p.Settings) && s.field != nil {
			value += fmt.Sprintf("  # %s in %s", usual, DefaultProfile)
		}
		fmt.Fprintf(&text, "%s = %s\n", s.Key, value)
	}
	return text.String()
}
