package translate

import (
	"encoding/binary"
	"errors"
	"slices"
	"strconv"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/runtime/builtin"
	"github.com/inferlab/inferlab/source"
)

// question spells values as records that Julia can build them from. It is also the key of the
// answer in a snapshot, so it must not depend on what was decoded or asked before.
type question struct {
	*Program
	out     facts.Writer
	count   int
	numbers map[types.Value]int
	vars    []*types.Type
	// named keeps the names of type variables, which depend on the equal type that was met first.
	named bool
	// refused is the first value that Julia cannot be given.
	refused types.Value
}

// reference is a record of the program's table that is no value here.
type reference facts.ID

func (reference) TypeOf() *types.Type { return types.Any }

// ask returns a record of the program's table, and the type variables in the question.
// The subject says in a few words what is asked for.
func (p *Program) ask(kind facts.Request, subject string, values ...types.Value) (facts.ID, []*types.Type, *source.Error) {
	q := question{Program: p, numbers: map[types.Value]int{}, named: kind == facts.Spell}
	q.list(facts.List, nil, values)
	if q.refused != nil {
		return 0, nil, source.Unsupportedf(source.Location{}, "Julia cannot be asked for %s, as that involves a %s which it does not hold", subject, q.refused.TypeOf())
	}
	answer, err := p.store.Ask(kind, q.out)
	p.own.Table = p.store.Program().Table
	if errors.Is(err, facts.ErrNotCaptured) {
		return 0, nil, source.Unsupportedf(source.Location{}, "the snapshot lacks %s", subject)
	} else if err != nil {
		return 0, nil, source.Errorf(source.Location{}, "asking for %s: %v", subject, err)
	}
	return answer, q.vars, nil
}

// record writes the start of a record, whose parts have all been written, and returns its number.
func (q *question) record(tag facts.Tag, parts ...int) int {
	q.out.Int(int(tag))
	q.out.Int(parts...)
	q.count++
	return q.count
}

func (q *question) text(tag facts.Tag, text string, parts ...int) int {
	number := q.record(tag, parts...)
	q.out.Text(text)
	return number
}

func (q *question) list(tag facts.Tag, head []int, values []types.Value) int {
	parts := append(head, len(values))
	for _, v := range values {
		parts = append(parts, q.value(v))
	}
	return q.record(tag, parts...)
}

func (q *question) value(v types.Value) int {
	if bits, ok := v.(*types.Bits); ok {
		return q.bits(bits) // equal ones need not share their storage
	}
	number, known := q.numbers[v]
	if !known {
		q.u.Meter().Deep(func() { number = q.write(v) })
		q.numbers[v] = number
	}
	return number
}

func (q *question) write(v types.Value) int {
	switch v := v.(type) {
	case reference:
		return q.record(facts.Reference, int(v))
	case types.Symbol:
		return q.text(facts.Symbol, string(v))
	case types.String:
		return q.text(facts.String, string(v))
	case *types.Builtin:
		if v.Code != int(builtin.Unruled) {
			return q.text(facts.Builtin, v.Name)
		}
	case *types.Type:
		return q.typ(v)
	case *types.Module:
		return q.module(q.namespace[v])
	case *types.Opaque:
		if v.Declares != nil {
			return q.typeName(v.Declares)
		} else if h, known := q.handles[v]; known && h.owner == nil {
			return q.value(reference(h.id))
		} else if known {
			return q.text(facts.Binding, h.name, q.value(h.owner.value))
		}
	case *types.Object:
		if v.Type == types.SimpleVector {
			return q.list(facts.Svec, nil, v.Fields)
		}
		given := v.Fields
		for len(given) > 0 && given[len(given)-1] == nil {
			given = given[:len(given)-1]
		}
		if !slices.Contains(given, nil) && !v.Type.IsMutable() {
			return q.list(facts.Struct, []int{q.value(v.Type)}, given)
		}
	}
	q.refused = v
	return 0
}

func (q *question) bits(b *types.Bits) int {
	if builtin.IsAddress(b) {
		q.refused = b
	}
	bytes := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, b.Bits), b.High)
	return q.text(facts.Bits, string(bytes), q.value(b.Type))
}

func (q *question) module(m *module) int {
	switch {
	case !m.shared:
		return q.value(reference(m.id))
	case m.parent == nil:
		return q.text(facts.Module, m.name, 0)
	}
	return q.text(facts.Module, m.name, q.value(m.parent.value))
}

func (q *question) typeName(name *types.TypeName) int {
	d := q.declarationOf(name)
	if function, isBuiltin := name.Wrapper.Instance().(*types.Builtin); isBuiltin {
		return q.text(facts.TypeName, "", q.value(function))
	} else if d.id != 0 {
		return q.value(reference(d.id))
	}
	return q.text(facts.TypeName, d.symbol, q.value(d.owner.value))
}

func (q *question) typ(t *types.Type) int {
	switch t.Kind() {
	case types.KindBottom:
		return q.record(facts.Bottom)
	case types.KindData:
		return q.list(facts.DataType, []int{q.value(q.NameValue(t.Name()))}, asValues(t.Params()))
	case types.KindUnion:
		return q.list(facts.Union, nil, asValues(t.Members()))
	case types.KindUnionAll:
		return q.record(facts.UnionAll, q.value(t.Var()), q.value(t.Body()))
	case types.KindVararg:
		if t.Count() == nil {
			return q.record(facts.Vararg, q.value(t.Elem()), 0)
		}
		return q.record(facts.Vararg, q.value(t.Elem()), q.value(t.Count().AsValue()))
	case types.KindVar:
		lower, upper, name := q.value(t.Lower()), q.value(t.Upper()), "T"
		q.vars = append(q.vars, t)
		if q.named && t.VarName() == "#s" {
			name = "#s" + strconv.Itoa(len(q.vars))
		} else if q.named {
			name = t.VarName()
		}
		return q.text(facts.TypeVar, name, lower, upper)
	}
	return q.value(t.Literal())
}

func asValues(params []*types.Type) []types.Value {
	values := make([]types.Value, len(params))
	for i, p := range params {
		values[i] = p.AsValue()
	}
	return values
}

// Evaluate implements world.Source.
func (p *Program) Evaluate(age ir.Age, fAndArgs []types.Value) (types.Value, *source.Error) {
	defer p.decoding()()
	answer, vars, err := p.ask(facts.Evaluate, "the value of a call of "+types.Repr(fAndArgs[0]), slices.Insert(slices.Clone(fAndArgs), 0, types.Int(int64(age)))...)
	if err != nil {
		return nil, err
	}
	r := p.own.Expect(answer, facts.List)
	items := r.IDs()
	facts.Check(len(items) == 1+len(vars), "an answer does not fit its question")
	// Julia has made variables of its own for ours, and the value may hold them.
	for i, v := range vars {
		p.own.Expect(items[1+i], facts.TypeVar)
		p.own.values.set(items[1+i], v)
	}
	return p.own.value(items[0]), nil
}

// Spell implements types.Runtime.
func (p *Program) Spell(v types.Value) (string, bool) {
	defer p.decoding()()
	answer, _, err := p.ask(facts.Spell, "a spelling", v)
	if err != nil || answer == 0 {
		return "", false
	}
	text, ok := p.own.value(answer).(types.String)
	return string(text), ok
}
