package fuzz

import (
	"math/rand/v2"
	"slices"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/paste"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// Original is an input that a campaign varies: the tree of a file, or the facts of a real Julia.
type Original struct {
	Tree  *syntax.Node
	Facts *lab.Facts
}

// Parse reads the code of a file, a transcript or a pasted issue.
func Parse(file *source.File) (*syntax.Node, error) {
	code, err := paste.Read(file)
	if err != nil {
		return nil, err
	}
	return syntax.ParseFrom(file, code.Text, 0)
}

// recipe names a program: a case of the campaign's seed, changed by each edit.
type recipe struct {
	Case  int64      `json:"case"`
	Edits []gen.Edit `json:"edits,omitempty"`
}

// specimen is one program of a campaign.
type specimen struct {
	recipe
	// file is its text. For facts it is only the query.
	file     *source.File
	program  *lab.Program
	captured bool
	err      error
}

// prepare makes the program. One from a corpus is its original at first, and is varied from the second round on.
func (c Campaign) prepare(r recipe) *specimen {
	if len(c.Corpus) == 0 {
		return &specimen{recipe: r, file: fileOf(gen.Variant(c.Seed, r.Case, r.Edits...))}
	}
	random := rand.New(rand.NewPCG(c.Seed, uint64(r.Case)))
	var edits []gen.Edit
	for n := 1 + random.IntN(3); r.Case >= int64(len(c.Corpus)) && len(edits) < n; {
		edits = append(edits, gen.Edit{Salt: random.Uint64()})
	}
	original, edits := c.Corpus[r.Case%int64(len(c.Corpus))], append(edits, r.Edits...)
	if original.Facts == nil {
		return &specimen{recipe: r, file: fileOf(gen.Mutate(original.Tree, edits...))}
	}
	s := &specimen{recipe: r, file: &source.File{}, captured: true}
	if s.program, s.err = original.Facts.Program(); s.err == nil {
		s.err = varyQueries(s.program, edits)
		for _, q := range s.program.Queries {
			s.file.Text += q.Text + "\n"
		}
	}
	return s
}

func (s *specimen) load(read func(*source.File) (*lab.Program, error)) {
	if !s.captured {
		s.program, s.err = read(s.file)
	}
}

// varyQueries replaces a program's queries by two: a signature that one of them leads to, and the same with
// narrower or wider arguments. No code changes, so facts can answer them.
func varyQueries(p *lab.Program, edits []gen.Edit) (err error) {
	p.Queries = slices.DeleteFunc(p.Queries, func(q lab.Query) bool { return q.Sig == nil })
	if len(edits) == 0 || len(p.Queries) == 0 {
		return nil
	}
	defer func() {
		if recover() != nil {
			err = source.Errorf(source.Location{}, "the facts do not reach as far as this signature")
		}
	}()
	s := newSampler(p, p.Lattice(lab.Defaults()), types.Any)
	s.random = rand.New(rand.NewPCG(edits[0].Salt, 0))
	first := choose(s, p.Queries...)
	reached := []*types.Type{first.Sig}
	lab.Ask(p.Engine(lab.Config{Settings: lab.Defaults(), Budget: DefaultBudget, BriefTrace: true, Tracer: func(e infer.Event) {
		if e.Kind == infer.EnterFrame && e.Callee.Sig.IsTuple() {
			reached = append(reached, e.Callee.Sig)
		}
	}}), first)
	first.Sig = choose(s, first.Sig, choose(s, reached...))
	second := first
	for _, edit := range edits {
		s.random = rand.New(rand.NewPCG(edit.Salt, 1))
		second.Sig = s.vary(second.Sig)
	}
	p.Queries = []lab.Query{first, second}
	for i := range p.Queries {
		q := &p.Queries[i]
		q.Number, q.Text = i+1, "Base.code_typed_by_type("+q.Sig.String()+")"
	}
	return nil
}

// vary makes one argument of a signature narrower or wider.
func (s *sampler) vary(sig *types.Type) *types.Type {
	if !sig.IsTuple() || len(sig.Params()) < 2 {
		return sig
	}
	params := slices.Clone(sig.Params())
	i := 1 + s.random.IntN(len(params)-1)
	t := params[i]
	if t.IsVararg() {
		return sig
	}
	choices := slices.Concat(t.Members(), s.subtypes(t), []*types.Type{types.Any, s.types.Union(t, types.Nothing), s.types.Union(t, types.Float64)})
	if t.Kind() == types.KindData {
		choices = append(choices, t.Name().Wrapper, s.types.Super(t))
	}
	if choices = slices.DeleteFunc(choices, func(c *types.Type) bool { return c == t }); len(choices) > 0 {
		params[i] = choose(s, choices...)
	}
	return s.types.Tuple(params...)
}
