package experiments

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
)

type variantDefinition struct {
	Name     string         `toml:"name"`
	Group    string         `toml:"group"`
	Profile  string         `toml:"profile"`
	Strategy string         `toml:"strategy"`
	Overlay  bool           `toml:"overlay"`
	Stock    bool           `toml:"stock"`
	Set      map[string]any `toml:"set"`
}

type sweepDefinition struct {
	Setting string `toml:"setting"`
	Values  []any  `toml:"values"`
	Profile string `toml:"profile"`
}

// variant is one configuration that every program is run under.
type variant struct {
	name string
	// group gives its colour in a plot.
	group string
	// profile is a built-in one, so that a reader of the page needs no file to use the flags.
	profile lab.Profile
	config  lab.Config
}

// flags spells the variant for the command line.
func (v variant) flags() string {
	text := strings.TrimSpace("--profile " + v.profile.Name + " " + diagnose.Flags(v.profile.Settings.ChangesTo(v.config.Settings)))
	if v.config.Overlay {
		text += " --overlay"
	}
	if v.config.Budget != 0 {
		text += " --budget " + strconv.FormatInt(v.config.Budget, 10)
	}
	return text
}

// quoteWord keeps a name one inert word in a shell.
func quoteWord(s string) string {
	if strings.HasPrefix(s, "-") {
		s = "./" + s
	}
	if strings.Trim(s, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/") == "" {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'"
}

func (e *Experiment) buildVariants() error {
	if e.Budget < 0 {
		return e.doc.Errorf(place{"budget"}, "the budget must be at least 1")
	}
	for i, name := range e.Profiles {
		if err := e.addVariant(entry("profiles", i), variantDefinition{Profile: name}); err != nil {
			return err
		}
	}
	for i, d := range e.Variants {
		if err := e.addVariant(entry("variant", i), d); err != nil {
			return err
		}
	}
	for i, s := range e.Sweeps {
		if err := e.addSweep(entry("sweep", i), s); err != nil {
			return err
		}
	}
	if e.variants == nil {
		return e.addVariant(nil, variantDefinition{})
	}
	return nil
}

func (e *Experiment) addSweep(at place, s sweepDefinition) error {
	if _, err := e.lookUp(at.key("setting"), "setting", s.Setting, names(lab.Defaults().Declaring(e.options.Plugins...).Table(), func(s setup.Setting) string { return s.Key })); err != nil {
		return err
	}
	if len(s.Values) == 0 {
		return e.doc.Errorf(at, "a sweep needs values, such as values = [1, 2, 3]")
	}
	for i, value := range s.Values {
		d := variantDefinition{Name: fmt.Sprint(s.Setting, "=", value), Group: s.Setting, Profile: s.Profile, Set: map[string]any{s.Setting: value}}
		if s.Profile != "" {
			d.Name, d.Group = s.Profile+" "+d.Name, s.Profile+" "+d.Group
		}
		if err := e.addVariant(at.key("values", strconv.Itoa(i)), d); err != nil {
			return err
		}
	}
	return nil
}

func (e *Experiment) addVariant(at place, d variantDefinition) error {
	o, name := e.options, d.Profile
	if name == "" {
		var err error
		if name, err = e.usualProfile(); err != nil {
			return err
		}
	} else if strings.HasSuffix(name, ".toml") {
		name = e.beside(name)
	}
	profile, err := lab.LoadProfile(name, o.Plugins...)
	if err != nil {
		return e.doc.Wrap(at.key("profile"), err)
	}
	config := lab.Config{Settings: profile.Settings, Budget: cmp.Or(o.Budget, e.Budget), Overlay: d.Overlay || o.Overlay, Plugins: o.Plugins}
	if err := config.Settings.Apply(o.Changes...); err != nil {
		return err
	}
	described := []string{cmp.Or(d.Profile, name)}
	if d.Stock {
		config.Plugins, described = nil, append(described, "stock")
	}
	for _, key := range slices.Sorted(maps.Keys(d.Set)) {
		if err := config.Settings.Set(key, fmt.Sprint(d.Set[key])); err != nil {
			return e.doc.Wrap(at.key("set", key), err)
		}
		described = append(described, fmt.Sprint(key, "=", d.Set[key]))
	}
	off, err := setup.StrategyChanges(cmp.Or(d.Strategy, "auto"))
	if err = cmp.Or(err, config.Settings.Apply(off...)); err != nil {
		return e.doc.Wrap(at.key("strategy"), err)
	}
	name = cmp.Or(d.Name, strings.TrimSpace(strings.Join(append(described, d.Strategy), " ")))
	if slices.Contains(e.variantNames(), name) {
		return e.doc.Errorf(at.key("name"), "there is already a variant named %q", name)
	}
	e.variants = append(e.variants, variant{name, d.Group, nearestBuiltin(profile, o.Plugins), config})
	return nil
}

// usualProfile is for the variants that name none.
func (e *Experiment) usualProfile() (string, error) {
	if e.options.Profile != "" {
		return e.options.Profile, nil
	}
	return e.commonRelease()
}

// nearestBuiltin returns the built-in profile that differs from p in the fewest settings.
func nearestBuiltin(p lab.Profile, plugins []lab.Plugin) lab.Profile {
	if slices.Contains(lab.Profiles(), p.Name) {
		return p
	}
	var builtins []lab.Profile
	for _, name := range lab.Profiles() {
		builtin, _ := lab.LoadProfile(name, plugins...) // embedded, so it loads
		builtins = append(builtins, builtin)
	}
	distance := func(from lab.Profile) int { return len(from.Settings.ChangesTo(p.Settings)) }
	return slices.MinFunc(builtins, func(a, b lab.Profile) int { return cmp.Compare(distance(a), distance(b)) })
}
