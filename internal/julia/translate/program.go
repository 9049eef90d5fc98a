// Package translate turns the facts of a real Julia into a world for the engine. It decodes a record
// only when inference first needs it, so a query costs what it touches and not what Julia has loaded.
package translate

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/budget"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/runtime/world"
	"github.com/inferlab/inferlab/source"
)

// Program is one world made from a store of facts. It is for one goroutine, and a store may have many.
type Program struct {
	World    *world.World
	Queries  []Query
	Warnings []*source.Error

	store *facts.Store
	u     *types.Universe
	// image holds what Julia starts with, and own what the program and the answers to questions have added.
	image, own *layer
	// depth counts the records being decoded, one inside the other.
	depth int

	names     map[nameKey]*types.TypeName
	declared  map[*types.TypeName]*declaration
	modules   map[string]*module
	namespace map[*types.Module]*module
	// handles tell how Julia can find an opaque object again.
	handles map[*types.Opaque]handle
	groups  map[string][]ref
	// callees holds those whose groups have all been supplied.
	callees map[*types.Type]bool
	files   map[string]*source.File
	core    map[string]*types.Type
	// superseded holds the signatures of the image's methods that the program has deleted or overwritten.
	superseded map[*types.Type]bool
	scratch    codeScratch
}

// Query is one request to infer a call.
type Query struct {
	At   source.Location
	Text string
	// Asks is as in [facts.NotedQuery].
	Asks int
	// Sig is nil if Err is set.
	Sig *types.Type
	Age ir.Age
	Err *source.Error
}

// layer is a table, with what has been decoded of it.
type layer struct {
	facts.Table
	*Program
	values   byID[types.Value]
	texts    byID[string]
	names    map[facts.ID]*types.TypeName
	bindings byID[*ir.Global]
	supplied byID[bool]
	paths    byID[*source.File]
}

// ref is a record of one layer.
type ref struct {
	*layer
	id facts.ID
}

func (p *Program) newLayer(t facts.Table) *layer {
	return &layer{Table: t, Program: p, names: map[facts.ID]*types.TypeName{}}
}

// New reads the queries of a store. Where the facts are damaged, this and all later work panics with a *source.Error.
func New(store *facts.Store) *Program {
	p := &Program{
		World: world.New(), store: store, names: map[nameKey]*types.TypeName{}, declared: map[*types.TypeName]*declaration{},
		modules: map[string]*module{}, namespace: map[*types.Module]*module{}, handles: map[*types.Opaque]handle{},
		groups: map[string][]ref{}, files: map[string]*source.File{store.File.Name: store.File},
		core: map[string]*types.Type{}, superseded: map[*types.Type]bool{},
	}
	program := store.Program()
	p.u, p.image, p.own = p.World.Types, p.newLayer(store.Image.Table), p.newLayer(program.Table)
	p.World.Source, p.u.Runtime = p, p
	defer p.decoding()()
	image := facts.ReadFacts(p.image.Expect(store.Image.Root, facts.Facts))
	p.declareCore(image.CoreTypes)
	p.image.add(image)
	p.Queries = p.own.add(facts.ReadFacts(p.own.Expect(program.Root, facts.Facts)))
	return p
}

// decoding starts work that is not charged to the query: what it costs depends on what was decoded
// before, and a budget that ran out in the middle would leave a type half declared. Defer what it returns.
func (p *Program) decoding() func() {
	meter, depth := p.u.Meter(), p.depth
	running := *meter
	meter.Reset(maxDecodingSteps)
	return func() {
		*meter, p.depth = running, depth
		switch failure := recover().(type) {
		case nil:
		case *source.Error:
			panic(failure)
		case *facts.Damaged, *budget.Exceeded:
			panic(source.Errorf(source.Location{}, "%v", failure))
		default:
			panic(source.Errorf(source.Location{}, "the facts cannot be decoded: %v", failure))
		}
	}
}

// The limits on decoding, which no real program comes near.
const (
	maxDecodingSteps = 200_000_000
	maxNesting       = 20_000
)

// add takes in a Facts record, and returns its queries.
func (l *layer) add(c facts.Contents) []Query {
	for _, s := range c.Sources {
		name := l.text(s.Path)
		l.files[name] = &source.File{Name: name, Text: s.Text}
	}
	l.callees = map[*types.Type]bool{}
	// What was added last comes first, so that the program's facts hide the image's.
	for pair := range slices.Chunk(c.Groups, 2) {
		key := l.text(pair[0])
		l.groups[key] = slices.Insert(l.groups[key], 0, ref{l, pair[1]})
	}
	for pair := range slices.Chunk(c.Bindings, 2) {
		m := l.module(pair[0])
		m.unread = append(m.unread, ref{l, pair[1]})
	}
	for _, w := range c.Warnings {
		l.Warnings = append(l.Warnings, source.Errorf(l.file(w.Path).AtLine(w.Line), "%s", w.Text))
	}
	queries := make([]Query, len(c.Queries))
	for i, noted := range c.Queries {
		q := Query{Text: noted.Text, Asks: noted.Asks, Age: ir.Age(noted.Epoch)}
		if noted.Line > 0 {
			q.At = l.file(noted.Path).AtLine(noted.Line)
		}
		if noted.Unsupported {
			q.Err = source.Unsupportedf(q.At, "%s", noted.Fault)
		} else if noted.Sig == 0 {
			q.Err = source.Errorf(q.At, "%s", noted.Fault)
		} else if q.Sig = l.typ(noted.Sig); !q.Sig.Unwrap().IsTuple() {
			q.Sig, q.Err = nil, source.Errorf(q.At, "no argument has type Union{}")
		}
		queries[i] = q
	}
	return queries
}

func (l *layer) file(path facts.ID) *source.File {
	if known := l.paths.at(path); known != nil {
		return known
	}
	name := l.text(path)
	if l.files[name] == nil {
		l.files[name] = source.Library(shortPath(name), func() string {
			if l.store.ReadLibrary == nil {
				return ""
			}
			return l.store.ReadLibrary(name)
		})
	}
	l.paths.set(path, l.files[name])
	return l.files[name]
}

// shortPath names a file of Base or a standard library as it lies in Julia's own tree.
func shortPath(path string) string {
	if _, rest, built := strings.Cut(path, "/stdlib/v"); built {
		_, rest, _ = strings.Cut(rest, "/")
		return "stdlib/" + rest
	} else if !filepath.IsAbs(path) && !strings.HasPrefix(path, "~") && strings.HasSuffix(path, ".jl") {
		return filepath.Join("base", path)
	}
	return path
}

// Query reads a query given apart from the file. It sees every definition.
func (p *Program) Query(text string) Query {
	defer p.decoding()()
	answer, _, err := p.ask(facts.Query, "this query", types.String(text))
	if err != nil {
		return Query{Text: text, Err: err}
	}
	queries := p.own.add(facts.ReadFacts(p.own.Expect(answer, facts.Facts)))
	facts.Check(len(queries) > 0, "a query is missing")
	queries[0].Text = text
	return queries[0]
}
