// Package setup holds the table of settings and the profiles, and turns them into an engine's configuration.
package setup

import (
	"errors"

	"github.com/inferlab/inferlab/constprop"
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/infer/limit"
	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/semiconcrete"
)

// Config is everything that decides a program's answers. It may be shared between goroutines.
type Config struct {
	Settings Settings
	// Budget is the steps that one query may take; 0 means infer.DefaultBudget.
	Budget int64
	// Overlay makes dispatch prefer the program's overlay table.
	Overlay bool
	Plugins []Plugin
	// Tracer, if set, is told of every step.
	Tracer func(infer.Event)
	// BriefTrace is [infer.Config.BriefTrace].
	BriefTrace bool
}

// Plugin edits an engine's configuration after the settings have been applied. It runs once for
// each engine, so a heuristic with state should be made inside it.
type Plugin func(*infer.Config)

// Assemble applies the settings and then the plug-ins.
func (c Config) Assemble() infer.Config {
	engine, _ := c.assemble()
	return engine
}

// assemble also returns the settings with those that the plug-ins declared.
func (c Config) assemble() (infer.Config, Settings) {
	s := c.Settings
	semiConcrete, constProp := s.NewStrategies()
	engine := infer.Config{
		Settings: s.Infer, Lattice: s.Lattice, Builtins: s.Builtins, Optimiser: s.Optimiser,
		Limiter:    limit.New(s.Limit),
		Gate:       s.Tuned.Gate(constprop.Profit{Settings: s.ConstProp}),
		Guard:      constprop.Guard{Settings: s.ConstProp, ConstProp: constProp},
		Recycle:    len(c.Plugins) == 0, // the built-in heuristics keep nothing
		Strategies: s.Tuned.First(),
		Budget:     c.Budget, Overlay: c.Overlay, Tracer: c.Tracer, BriefTrace: c.BriefTrace,
	}
	if semiConcrete != nil {
		engine.Strategies = append(engine.Strategies, semiConcrete)
	}
	if s.ConstProp.Enabled {
		engine.Strategies = append(engine.Strategies, constProp)
	}
	if len(c.Plugins) == 0 {
		return engine, s
	}
	edited, declaring := engine, s
	edited.Setting = declaring.declare
	for _, plugin := range c.Plugins {
		plugin(&edited)
	}
	edited.Setting = nil
	return edited, declaring
}

// NewStrategies builds the two strategies for one engine. The first is nil if it is turned off.
func (s Settings) NewStrategies() (semiConcrete infer.Strategy, constProp *constprop.Strategy) {
	constProp = constprop.New(s.ConstProp)
	if s.SemiConcrete.Enabled {
		semiConcrete = semiconcrete.New(s.SemiConcrete)
		if s.ConstProp.Enabled {
			semiConcrete = s.Tuned.SemiConcrete(semiConcrete, constProp)
		}
	}
	return semiConcrete, constProp
}

// With returns the configuration after changes that are known to be valid.
func (c Config) With(changes []Change) Config {
	if err := c.Settings.Apply(changes...); err != nil {
		panic(err)
	}
	return c
}

// Strategies names the choices of [StrategyChanges].
func Strategies() []string { return []string{"auto", "constprop", "semiconcrete", "plain"} }

// StrategyChanges turns off what the named strategy leaves out: nothing for auto, semi-concrete evaluation
// for constprop, const-prop for semiconcrete, and both and concrete evaluation for plain.
func StrategyChanges(name string) ([]Change, error) {
	off := []Change{{"semiconcrete", "false"}, {"constprop", "false"}, {"concrete_evaluation", "false"}, {"pure_evaluation", "false"}}
	switch name {
	case "auto":
		return nil, nil
	case "constprop":
		return off[:1], nil
	case "semiconcrete":
		return off[1:2], nil
	case "plain":
		return off, nil
	}
	return nil, errors.New(suggest.Unknown("strategy", name, Strategies()))
}
