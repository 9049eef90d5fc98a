package fuzz

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
)

const (
	groupConsulted = "plug-ins consulted"
	groupDiffered  = "plug-ins decided differently from stock"
)

// watch counts the decisions of one hook of one plug-in.
type watch struct {
	name  string
	tally *tally
}

// decided counts a decision. The elements are what it was about, and tell one kind of difference from another.
func (w watch) decided(differs bool, about ...lattice.Element) { w.decidedOn("", differs, about) }

// decidedCall is decided for a call, whose arguments start with the function.
func (w watch) decidedCall(differs bool, args []lattice.Element) {
	callee := ""
	if function := lattice.SingleValue(args[0]); function != nil {
		callee = function.TypeOf().Name().Name
	}
	w.decidedOn(callee, differs, args)
}

// decidedCode is decided for optimised code, whose kinds are told apart by the builtins that it calls.
func (w watch) decidedCode(differs bool, f *ir.Func) {
	w.decidedOn(f.Instance.Method.Name, differs, nil)
	for i := 0; differs && i < len(f.Nodes); i++ {
		if n := &f.Nodes[i]; n.Op == ir.OpCall {
			if callee, ok := lattice.SingleValue(f.ElementOf(n.Args[0])).(*types.Builtin); ok {
				w.tally.noteCall(traitOf(w.name+callee.Name)|1, f.Instance.Method.Name)
			}
		}
	}
}

func (w watch) decidedOn(callee string, differs bool, about []lattice.Element) {
	w.tally.count(groupConsulted, w.name)
	if !differs {
		return
	}
	w.tally.count(groupDiffered, w.name)
	w.tally.noteCall(traitOf(w.name, min(len(about), 8))|1, callee)
	for i, e := range about[:min(len(about), 4)] {
		w.tally.noteCall(traitOf(w.name+detailOf(e), i, shapeOf(e))|1, callee)
	}
}

// watched returns the plug-ins with each hook that they install wrapped, so that it counts into t.
// It also tells installed, if that is not nil, of the name of each.
func watched(plugins []lab.Plugin, t *tally, installed func(plugin int, name string)) []lab.Plugin {
	return []lab.Plugin{func(c *infer.Config) {
		stock := *c
		for i, plugin := range plugins {
			before := *c
			before.Strategies, before.Layers, before.Passes = slices.Clone(c.Strategies), slices.Clone(c.Layers), slices.Clone(c.Passes)
			plugin(c)
			watchChanges(c, before, stock, func(hook string, value any) watch {
				name := fmt.Sprintf("%d: %s", i+1, hook)
				if value != nil {
					name += fmt.Sprintf(" %T", value)
				}
				if installed != nil {
					installed(i, name)
				}
				return watch{name, t}
			})
		}
	}}
}

// isSame is == that takes values which cannot be compared, such as functions, to differ.
func isSame(a, b any) bool {
	return reflect.TypeOf(a) == reflect.TypeOf(b) && (a == nil || reflect.ValueOf(a).Comparable() && a == b)
}

// isReplaced compares a function hook with the one before. That one is nil or a watch, which no plug-in can make.
func isReplaced(now, before any) bool {
	f := reflect.ValueOf(now)
	return !f.IsNil() && f.Pointer() != reflect.ValueOf(before).Pointer()
}

func watchChanges(c *infer.Config, before, stock infer.Config, start func(hook string, value any) watch) {
	if c.Limiter != nil && !isSame(c.Limiter, before.Limiter) {
		c.Limiter = &watchedLimiter{start("limiter", c.Limiter), c.Limiter, stock.Limiter}
	}
	if c.Gate != nil && !isSame(c.Gate, before.Gate) {
		c.Gate = &watchedGate{start("gate", c.Gate), c.Gate, stock.Gate}
	}
	if c.Guard != nil && !isSame(c.Guard, before.Guard) {
		c.Guard = &watchedGate{start("guard", c.Guard), c.Guard, stock.Guard}
	}
	if c.Merger != nil && !isSame(c.Merger, before.Merger) {
		c.Merger = &watchedMerger{start("merger", c.Merger), c.Merger}
	}
	c.Strategies, c.Layers, c.Passes = slices.Clone(c.Strategies), slices.Clone(c.Layers), slices.Clone(c.Passes)
	for i, s := range c.Strategies {
		if !slices.ContainsFunc(before.Strategies, func(old infer.Strategy) bool { return isSame(s, old) }) {
			c.Strategies[i] = &watchedStrategy{start("strategy", s), s}
		}
	}
	for i, layer := range c.Layers {
		if _, done := layer.(*watchedLayer); !done {
			c.Layers[i] = &watchedLayer{start("layer", layer), layer}
		}
	}
	for i := len(before.Passes); i < len(c.Passes); i++ {
		w, run := start("pass "+c.Passes[i].Name, nil), c.Passes[i].Run
		c.Passes[i].Run = func(l *lattice.Lattice, f *ir.Func) {
			old := *f
			old.Nodes, old.Blocks = slices.Clone(f.Nodes), slices.Clone(f.Blocks)
			for k := range old.Nodes {
				old.Nodes[k].Args = slices.Clone(old.Nodes[k].Args)
			}
			run(l, f)
			w.decidedCode(!sameCode(&old, f), f)
		}
	}
	watchFunctions(c, before, start)
}

// watchFunctions compares each decision with the one that the hook was handed by the engine, which is the stock one.
func watchFunctions(c *infer.Config, before infer.Config, start func(hook string, value any) watch) {
	if decide := c.MaxMethods; isReplaced(decide, before.MaxMethods) {
		w := start("max methods", nil)
		c.MaxMethods = func(args []lattice.Element, limit int) int {
			own := decide(args, limit)
			w.decidedCall(own != limit, args)
			return own
		}
	}
	if decide := c.SplitUnions; isReplaced(decide, before.SplitUnions) {
		w := start("union splitting", nil)
		c.SplitUnions = func(args []lattice.Element, split bool) bool {
			own := decide(args, split)
			w.decidedCall(own != split, args)
			return own
		}
	}
	if decide := c.Evaluate; isReplaced(decide, before.Evaluate) {
		w := start("evaluation", nil)
		c.Evaluate = func(callee *ir.Instance, args []lattice.Element, effects ir.Effects, run bool) bool {
			own := decide(callee, args, effects, run)
			if w.decidedOn(callee.Method.Name, own != run, args); own != run {
				w.tally.noteCall(traitOf(w.name, int(effects))|1, callee.Method.Name)
			}
			return own
		}
	}
	if decide := c.InlineCost; isReplaced(decide, before.InlineCost) {
		w := start("inlining cost", nil)
		c.InlineCost = func(code *ir.Func, cost int) int {
			own := decide(code, cost)
			w.decidedCode(min(own, ir.MaxCost) != cost, code)
			return own
		}
	}
}

type watchedLimiter struct {
	watch
	own, stock infer.Limiter
}

func (w *watchedLimiter) Limit(c *infer.Call, stack infer.Stack) (*types.Type, infer.Reason) {
	sig, reason := w.own.Limit(c, stack)
	usual, _ := w.stock.Limit(c, stack)
	w.decidedCall(sig != usual, c.Args)
	return sig, reason
}

type watchedGate struct {
	watch
	own, stock infer.Gate
}

func (w *watchedGate) Admit(c *infer.Call, plain infer.Result) (bool, infer.Reason) {
	admitted, reason := w.own.Admit(c, plain)
	usual, _ := w.stock.Admit(c, plain)
	w.decidedCall(admitted != usual, c.Args)
	return admitted, reason
}

type watchedMerger struct {
	watch
	own infer.Merger
}

func (w *watchedMerger) Merge(at infer.Join, old, next lattice.Element) lattice.Element {
	merged := w.own.Merge(at, old, next)
	w.decided(merged == nil || !at.Lattice.Equal(merged, at.Default(old, next)), old, next)
	return merged
}

// watchedStrategy counts every call that the strategy takes as a difference, since the stock ones then never see it.
type watchedStrategy struct {
	watch
	own infer.Strategy
}

func (w *watchedStrategy) Refine(h infer.Host, c *infer.Call, plain infer.Result) (infer.Result, infer.Reason) {
	r, reason := w.own.Refine(h, c, plain)
	w.decidedCall(reason == "", c.Args)
	return r, reason
}

type watchedLayer struct {
	watch
	own lattice.Layer
}

func (w *watchedLayer) Merge(l *lattice.Lattice, a, b lattice.Element) lattice.Element {
	merged := w.own.Merge(l, a, b)
	w.decided(merged != nil, a, b)
	return merged
}

func (w *watchedLayer) Refine(l *lattice.Lattice, op lattice.Op) lattice.Element {
	refined := w.own.Refine(l, op)
	differs := refined != nil && !l.Equal(refined, op.Result)
	if w.decidedOn(op.Name, differs, op.Args); differs {
		w.tally.noteCall(traitOf(w.name+op.Name, shapeOf(refined))|1, op.Name)
	}
	return refined
}

// Untested has an error for each plug-in that never decided anything differently from the stock rule.
// One that installs no hook passes if it changes the engine's configuration at all.
func (c Coverage) Untested(config lab.Config) (untested []error) {
	hooks, plugins := make([][]string, len(config.Plugins)), config.Plugins
	config.Plugins = watched(plugins, nil, func(i int, name string) { hooks[i] = append(hooks[i], name) })
	config.Assemble()
	for i, names := range hooks {
		var consulted, differed int64
		for _, name := range names {
			consulted, differed = consulted+c[Counter{groupConsulted, name}], differed+c[Counter{groupDiffered, name}]
		}
		if names != nil && differed == 0 {
			untested = append(untested, fmt.Errorf("plug-in %s is untested: it was consulted %d times, and never decided differently from the stock rule", strings.Join(names, " and "), consulted))
		} else if names == nil && !changesAnything(config, plugins[i]) {
			untested = append(untested, fmt.Errorf("plug-in %d is untested: it changes nothing in the engine", i+1))
		}
	}
	return untested
}

func changesAnything(c lab.Config, plugin lab.Plugin) bool {
	c.Plugins = []lab.Plugin{func(*infer.Config) {}}
	stock := c.Assemble()
	c.Plugins = []lab.Plugin{plugin}
	return !reflect.DeepEqual(stock, c.Assemble())
}
