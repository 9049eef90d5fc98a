package lab

import (
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/ir"
	"github.com/inferlab/inferlab/ir/opt"
	"github.com/inferlab/inferlab/lattice"
)

type (
	// Config is everything that decides a program's answers: its Settings, its Plugins, the Budget of
	// steps for one query, and whether to use the Overlay table. It may be shared between goroutines.
	Config = setup.Config
	// Plugin is a func(*infer.Config), which edits an engine's configuration after the settings have been applied. It runs
	// once for each engine, so a heuristic with state should be made inside it. The With functions cover those with none.
	Plugin = setup.Plugin
	// Settings holds a value for every setting of docs/settings.md. Set(key, value) changes one.
	Settings = setup.Settings
	// Change gives the setting Key a Value.
	Change = setup.Change
	// Profile is Settings with a Name.
	Profile = setup.Profile
)

// Defaults returns the settings of Julia 1.12.
func Defaults() Settings { return setup.Defaults() }

// Profiles names the built-in profiles: the releases from newest to oldest, then the others.
func Profiles() []string { return setup.Profiles() }

// LoadProfile returns the built-in profile of that name, or else reads the TOML file at that path.
// Its settings include those that the plug-ins declare.
func LoadProfile(nameOrPath string, plugins ...Plugin) (Profile, error) {
	return setup.LoadProfile(nameOrPath, plugins...)
}

// WithLimiter replaces the recursion limiter.
func WithLimiter(l infer.Limiter) Plugin { return func(c *infer.Config) { c.Limiter = l } }

// WithGate replaces Julia's guess at whether refining a call will pay. The recursion guard stays.
func WithGate(g infer.Gate) Plugin { return func(c *infer.Config) { c.Gate = g } }

// WithMerger replaces the merge where control flow joins.
func WithMerger(m infer.Merger) Plugin { return func(c *infer.Config) { c.Merger = m } }

// WithStrategy adds a strategy that is tried before the others.
func WithStrategy(s infer.Strategy) Plugin {
	return func(c *infer.Config) { c.Strategies = slices.Insert(c.Strategies, 0, s) }
}

// WithPass adds a pass to the optimiser.
func WithPass(p opt.Pass) Plugin { return func(c *infer.Config) { c.Passes = append(c.Passes, p) } }

// WithLayer adds a layer to the lattice, above those added before.
func WithLayer(layer lattice.Layer) Plugin {
	return func(c *infer.Config) { c.Layers = slices.Insert(c.Layers, 0, layer) }
}

// WithMaxMethods revises how many methods a call may match. Like the next three, it is handed
// the decision of the settings, as revised by any earlier plug-in. [infer.Config] describes each.
func WithMaxMethods(decide func(args []lattice.Element, limit int) int) Plugin {
	return func(c *infer.Config) { c.MaxMethods = chain(c.MaxMethods, decide) }
}

// WithUnionSplitting revises whether a call is split over the members of its unions.
func WithUnionSplitting(decide func(args []lattice.Element, split bool) bool) Plugin {
	return func(c *infer.Config) { c.SplitUnions = chain(c.SplitUnions, decide) }
}

// WithInlineCost revises the cost of inlining a body.
func WithInlineCost(decide func(code *ir.Func, cost int) int) Plugin {
	return func(c *infer.Config) { c.InlineCost = chain(c.InlineCost, decide) }
}

// WithEvaluation revises whether a call on constants is run.
func WithEvaluation(decide func(callee *ir.Instance, args []lattice.Element, effects ir.Effects, run bool) bool) Plugin {
	return func(c *infer.Config) {
		earlier := c.Evaluate
		c.Evaluate = func(callee *ir.Instance, args []lattice.Element, effects ir.Effects, run bool) bool {
			if earlier != nil {
				run = earlier(callee, args, effects, run)
			}
			return decide(callee, args, effects, run)
		}
	}
}

func chain[Subject, Decision any](first, second func(Subject, Decision) Decision) func(Subject, Decision) Decision {
	if first == nil {
		return second
	}
	return func(s Subject, d Decision) Decision { return second(s, first(s, d)) }
}
