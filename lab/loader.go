package lab

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/reader/load"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

//go:embed usual.txt
var usualCalls string

// Loader returns a Load for thousands of programs. The usual calls of Base are inferred once under each configuration,
// and the programs share the results. Answers are the same, but they take fewer steps and frames.
// It is safe for concurrent use.
func Loader(configs ...Config) func(*source.File) (*Program, error) {
	known := map[Settings]*infer.Known{}
	prelude := sync.OnceValues(func() (*world.World, error) {
		return load.PreparedPrelude(expand(usualCalls), func(w *world.World, calls []*types.Type) {
			for _, c := range configs {
				if mayShare(c) && known[c.Settings] == nil {
					known[c.Settings] = infer.Learn(w, Config{Settings: c.Settings}.Assemble, calls)
				}
			}
		})
	})
	return func(f *source.File) (*Program, error) {
		p, err := loadWithin(prelude, f, load.MaxSteps)
		if err == nil {
			p.known = known
		}
		return p, err
	}
}

// mayShare is false if something watches or changes how Base is inferred, or remembers it past a query.
func mayShare(c Config) bool {
	return len(c.Plugins) == 0 && !c.Overlay && (c.Tracer == nil || c.BriefTrace) && !c.Settings.ConstProp.Keep
}

// expand lists the calls of a table. A line "for A B" repeats those that follow it with each type in place of $.
func expand(table string) (calls []string) {
	choices := []string{""}
	for line := range strings.Lines(table) {
		if list, ok := strings.CutPrefix(line, "for "); ok {
			choices = strings.Fields(list)
		} else if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			for _, choice := range choices {
				calls = append(calls, strings.ReplaceAll(line, "$", choice))
			}
		}
	}
	return calls
}
