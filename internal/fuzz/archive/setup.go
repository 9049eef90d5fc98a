package archive

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/setup"
)

// Setup is what decides a campaign's results, apart from which programs it takes. It holds
// values and no names, since the file behind a name can change.
type Setup struct {
	Generator string `json:"generator"`
	// Build is a digest of the executable.
	Build    string            `json:"build"`
	Plugins  []string          `json:"plugins,omitempty"`
	Budget   int64             `json:"budget"`
	Overlay  bool              `json:"overlay"`
	Settings map[string]string `json:"settings"`
	Against  map[string]string `json:"against,omitempty"`
	// Corpus is a digest of the files that were varied, and Julia the version that every program was put to.
	Corpus  string `json:"corpus,omitempty"`
	Julia   string `json:"julia,omitempty"`
	Steered bool   `json:"steered,omitempty"`
}

// SetupOf reads the whole executable the first time.
func SetupOf(s fuzz.Subject) *Setup {
	recorded := &Setup{
		Generator: generatorVersion(), Build: buildDigest(), Plugins: describePlugins(s.Config),
		Budget: s.Config.Budget, Overlay: s.Config.Overlay, Settings: values(s.Config.Settings),
	}
	if s.Against != nil {
		recorded.Against = values(s.Against.Settings)
	}
	return recorded
}

func values(s setup.Settings) map[string]string {
	all := map[string]string{}
	for _, setting := range s.Table() {
		all[setting.Key] = setting.Of(s)
	}
	return all
}

// generatorVersion is a digest of what the generator makes, so that no one has to remember to raise it.
var generatorVersion = sync.OnceValue(func() string {
	const programs = 256 // each feature is in about half of them
	digest := sha256.New()
	for n := range int64(programs) {
		fmt.Fprintln(digest, syntax.Format(gen.Variant(0, n, gen.Edit{Salt: uint64(n)})))
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
})

var buildDigest = sync.OnceValue(func() string {
	path, _ := os.Executable() // opening then fails
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		digest := sha256.New()
		if _, err = io.Copy(digest, file); err == nil {
			return fmt.Sprintf("%.8x", digest.Sum(nil))
		}
	}
	return "unknown"
})

// same names the first thing in which other differs.
func (s *Setup) same(other *Setup) error {
	switch {
	case s.Generator != other.Generator:
		return fmt.Errorf("the generator's version is %s, against %s", other.Generator, s.Generator)
	case !slices.Equal(s.Plugins, other.Plugins):
		return fmt.Errorf("the plug-ins are %q, against %q", other.Plugins, s.Plugins)
	case s.Plugins != nil && s.Build != other.Build:
		return errors.New("the plug-ins are in different executables, so their code may differ")
	case s.Corpus != other.Corpus:
		return errors.New("the files of --corpus differ")
	case s.Julia != other.Julia:
		return fmt.Errorf("the Julia is %s, against %s", other.Julia, s.Julia)
	case s.Steered != other.Steered:
		return errors.New("only one was steered")
	case s.Budget != other.Budget:
		return fmt.Errorf("--budget is %d, against %d", other.Budget, s.Budget)
	case s.Overlay != other.Overlay:
		return errors.New("only one ran with --overlay")
	case (s.Against == nil) != (other.Against == nil):
		return errors.New("only one ran with --against")
	}
	return cmp.Or(sameValues("setting", s.Settings, other.Settings), sameValues("--against setting", s.Against, other.Against))
}

func sameValues(kind string, own, other map[string]string) error {
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(own)), slices.Sorted(maps.Keys(other))) {
		if own[key] != other[key] {
			return fmt.Errorf("the %s %s is %s, against %s", kind, key, cmp.Or(other[key], "unknown"), cmp.Or(own[key], "unknown"))
		}
	}
	return nil
}
