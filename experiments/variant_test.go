package experiments

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lab"
)

func TestStockVariantHasNoPlugins(t *testing.T) {
	path := filepath.Join(t.TempDir(), "e.toml")
	text := "format = 1\nprograms = ['cases:regressions/semi_loop.jl']\nvariant = [{ stock = true }, {}]\n" +
		"expect = [{ answers = { '1.12 stock' = 'Int64', '1.12' = 'diverged' } }]"
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	e, err := Load(path, Options{Plugins: []lab.Plugin{func(c *infer.Config) { c.Budget = 1 }}})
	if err != nil {
		t.Fatal(err)
	}
	report, err := e.Run(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, failure := range report.Failures() {
		t.Error(failure)
	}
}

func TestFlagsNeedNoProfileFile(t *testing.T) {
	profile := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(profile, []byte("format = 1\nbase = '1.8'\n[settings]\nmax_methods = 5"), 0o666); err != nil {
		t.Fatal(err)
	}
	e, err := loadText(t, "format = 1\nprograms = ['cases:regressions/semi_loop.jl']\nprofiles = ['"+profile+"']")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := e.variants[0].flags(), "--profile 1.8 --set max_methods=5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
