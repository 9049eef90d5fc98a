package lattice

import (
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/engine/widening"
)

// sizeRules are the steps of the size limit on which releases differ.
type sizeRules struct {
	// excuses reports that t is no growth on c, whatever their structure.
	excuses func(g *growth, t, c *types.Type) bool
	// derivable reports whether a type may be excused for occurring in the sources, where tupleDepth levels may still vary.
	derivable func(tupleDepth int) bool
	// searches reports whether t is looked for in c at all.
	searches func(t, c *types.Type) bool
	// loneWhere gives what is compared of t when the comparison type has no where.
	loneWhere    func(t *types.Type) *types.Type
	vararg       varargRule
	typeArgument typeArgumentRule
}

func chooseSizeRules(s Settings) sizeRules {
	r := sizeRules{
		excuses:      either(s.SupertypeIsSimpler, excusesSupertypes, excusesNothing),
		derivable:    either(s.DerivedOnlyInTuples, derivableInTuples, derivableAnywhere),
		searches:     either(s.DerivedWithFreeVars, searchesAllTypes, searchesClosedTypes),
		loneWhere:    either(s.ComplexitySeesWhere, (*types.Type).Unwrap, keepsWhere),
		vararg:       either[varargRule](s.VarargNeedsVararg, varargAsType{}, varargAsElement{}),
		typeArgument: boundedArgument{},
	}
	switch s.TypeArgumentLimit {
	case widening.TypeArgNested:
		r.typeArgument = nestedArgument{}
	case widening.TypeArgPeeled:
		r.typeArgument = peeledArgument{}
	case widening.TypeArgDerived:
		r.typeArgument = derivedArgument{}
	}
	return r
}

// either picks the rule for a setting that is on or off.
func either[Rule any](setting bool, on, off Rule) Rule {
	if setting {
		return on
	}
	return off
}

func excusesNothing(*growth, *types.Type, *types.Type) bool { return false }

func excusesSupertypes(g *growth, t, c *types.Type) bool {
	return t.Unwrap().Kind() == types.KindData && c.IsType() && c != types.Bottom && g.Types.Subtype(c, t)
}

func derivableAnywhere(int) bool            { return true }
func derivableInTuples(tupleDepth int) bool { return tupleDepth > 0 }

func searchesAllTypes(_, _ *types.Type) bool    { return true }
func searchesClosedTypes(t, c *types.Type) bool { return !t.HasFreeVars() && !c.HasFreeVars() }

func keepsWhere(t *types.Type) *types.Type { return t }

// varargRule compares t with c where one of them is a Vararg, and limits a t that is one.
type varargRule interface {
	grew(g *growth, t, c *types.Type, depth, tupleDepth int) bool
	limit(g *growth, t, c *types.Type, depth int) *types.Type
	// isLevel reports whether a Vararg's element lies one level deeper than the Vararg.
	isLevel() bool
}

// varargAsElement lets a Vararg stand for its element type.
type varargAsElement struct{}

func (varargAsElement) grew(g *growth, t, c *types.Type, depth, tupleDepth int) bool {
	return g.typeGrew(t.Elem(), c.Elem(), depth, tupleDepth)
}

func (varargAsElement) limit(g *growth, t, c *types.Type, depth int) *types.Type {
	return g.limitVararg(t, c, depth)
}

func (varargAsElement) isLevel() bool { return false }

// varargAsType takes a Vararg for an ordinary type, which only another Vararg is like.
type varargAsType struct{}

func (varargAsType) grew(g *growth, t, c *types.Type, depth, tupleDepth int) bool {
	return !c.IsVararg() || g.grew(t.Elem(), c.Elem(), depth+1, tupleDepth)
}

func (varargAsType) limit(g *growth, t, c *types.Type, depth int) *types.Type {
	if !c.IsVararg() {
		return g.Types.Vararg(types.Any, nil)
	}
	return g.limitVararg(t, c, depth)
}

func (varargAsType) isLevel() bool { return true }
