package translate

import (
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/source"
)

// Methods are filed in groups by their callee, under these keys. A key that two callees share only costs time.
//
//	callee N   the type of the callee is called N          below N   it is a proper subtype of one called N
//	type N     the callee is a type, called or bounded by N  types     it is any type
//	any        it may be anything
//
// A method of Core.kwcall is filed by the function that it is for, with "keywords " before the key.

// Supply implements world.Source.
func (p *Program) Supply(sig *types.Type) {
	params := sig.Unwrap().Params()
	if len(params) == 0 {
		return
	}
	if !p.callees[params[0]] {
		p.supplyCallee("", params[0])
		p.callees[params[0]] = true
	}
	if name := outermost(params[0]).Name(); name != nil && name.IsFunction && name.Name == "kwcall" && name.Module == "Core" {
		p.supplyCallee("keywords ", params[min(2, len(params)-1)])
	}
}

func outermost(t *types.Type) *types.Type {
	for t = t.Elem().Unwrap(); t.Kind() == types.KindVar; {
		t = t.Upper().Unwrap()
	}
	return t
}

func (p *Program) supplyCallee(prefix string, callee *types.Type) {
	p.supplyGroup(prefix, "any", "")
	switch t := outermost(callee); {
	case t.Kind() == types.KindUnion:
		for _, member := range t.Members() {
			p.supplyCallee(prefix, member)
		}
	case t.Kind() != types.KindData:
	case t.TypeParam() != nil && t.TypeParam().Unwrap().Kind() == types.KindData:
		p.supplyAncestors(prefix, "type ", t.TypeParam().Unwrap())
	case t.TypeParam() != nil || t.IsKind():
		p.supplyGroup(prefix, "types", "")
	default:
		p.supplyAncestors(prefix, "callee ", t)
		if t.Name().Abstract {
			p.supplyGroup(prefix, "below ", p.declarationOf(t.Name()).symbol)
		}
		if t == types.Any {
			p.supplyGroup(prefix, "types", "")
		}
	}
}

func (p *Program) supplyAncestors(prefix, kind string, t *types.Type) {
	for {
		p.supplyGroup(prefix, kind, p.declarationOf(t.Name()).symbol)
		if t == types.Any {
			return
		}
		t = p.u.Super(t.Name().Wrapper.Unwrap())
	}
}

func (p *Program) supplyGroup(prefix, kind, name string) {
	lists := p.groups[prefix+kind+name]
	if lists == nil {
		return
	}
	defer p.decoding()()
	for _, list := range lists {
		r := list.Expect(list.id, facts.List)
		for _, id := range r.IDs() {
			list.supply(id)
		}
	}
	delete(p.groups, prefix+kind+name)
}

func (l *layer) supply(id facts.ID) {
	if l.supplied.at(id) {
		return
	}
	m, rank := l.method(id), int(id)
	l.supplied.set(id, true)
	if l == l.own {
		rank += facts.MaxSize
		l.superseded[m.Sig] = l.superseded[m.Sig] || m.Defined == 0
	} else if l.superseded[m.Sig] {
		return
	}
	l.World.AddSupplied(m, rank)
}

func (l *layer) method(id facts.ID) *ir.Method {
	r := l.Expect(id, facts.Method)
	m := &ir.Method{Sig: l.typ(r.ID()), Defined: ir.Age(r.Int()), Deleted: ir.Age(r.Int()), Overlay: r.Bool(), Name: l.text(r.ID())}
	owner := l.module(r.ID())
	m.Module, m.Library = owner.value.Path, !owner.isUsers()
	m.At = l.file(r.ID()).AtLine(r.Int())
	m.NumArgs, m.Varargs = r.Int(), r.Bool()
	// Julia's masks leave out the function itself.
	m.NoSpecialize, m.NoSpecializeInfer, m.Called = uint64(r.Int())<<1, r.Bool(), uint64(r.Int())<<1
	m.ConstProp, m.Assumed = ir.Hint(r.Int()), assumptions(r.Int())
	m.Assumed.Pure, m.MaxMethods, m.Inline = r.Bool(), r.Int(), ir.Hint(r.Int())
	facts.Check(m.NumArgs > 0 && m.NumArgs <= types.MaxTupleLength, "a method has no arguments")
	body := r.ID()
	var code *ir.Code
	m.Body = func() (*ir.Code, *source.Error) {
		if code == nil {
			code = l.code(body, m)
		}
		return code, nil
	}
	if r.Bool() {
		g := &generator{Program: l.Program, method: ref{l, id}, reads: r.IDs(), expanded: map[*ir.Instance]*ir.Code{}}
		m.Generate = g.generate
	}
	return m
}

// assumptions reads the bits of Base.@assume_effects.
func assumptions(bits int) (a ir.Assumptions) {
	for bit, effects := range [...]ir.Effects{
		0: ir.NotConsistent, 1: ir.NotEffectFree, 2: ir.Throws, 3: ir.MayLoop, 5: ir.TaskState,
		6: ir.TouchesMemory, 7: ir.MaybeUndefined, 9: ir.Overlaid, 10: ir.AsksInference,
	} {
		if bits>>bit&1 != 0 {
			a.Never |= effects
		}
	}
	a.TerminatesLocally, a.UndefinedOnlyIfInbounds = bits>>4&1 != 0, bits>>8&1 != 0
	return a
}

// generator expands one generated method.
type generator struct {
	*Program
	method ref
	// reads is not 0 for each static parameter and argument that the generator looks at.
	reads    []facts.ID
	expanded map[*ir.Instance]*ir.Code
}

func (g *generator) generate(inst *ir.Instance) (*ir.Code, *source.Error) {
	if code, known := g.expanded[inst]; known || !g.mayRun(inst) {
		return code, nil
	}
	defer g.decoding()()
	var method types.Value = inst.Method.Sig
	if g.method.layer == g.own {
		method = reference(g.method.id)
	}
	answer, _, err := g.ask(facts.Expand, "the expansion of "+inst.Method.Name+" for "+inst.Sig.String(), method, inst.Sig)
	if err != nil {
		return nil, err
	}
	g.expanded[inst] = g.own.code(answer, inst.Method)
	return g.expanded[inst], nil
}

// mayRun reports whether all that the generator looks at is known (may_invoke_generator).
func (g *generator) mayRun(inst *ir.Instance) bool {
	if inst.Sig.IsDispatchTuple() {
		return true
	}
	m, params := inst.Method, inst.Sig.Unwrap().Params()
	if len(params) == 0 || len(g.reads) < len(inst.StaticParams)+m.NumArgs {
		return false
	}
	for i, p := range inst.StaticParams {
		if p.Kind() == types.KindVar && g.reads[i] != 0 {
			return false
		}
	}
	for i, p := range params {
		if g.reads[len(inst.StaticParams)+min(i, m.NumArgs-1)] != 0 && !g.u.Tuple(p).IsDispatchTuple() {
			return false
		}
	}
	return true
}
