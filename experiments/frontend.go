package experiments

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/julia/sample"
	"github.com/inferlab/inferlab/internal/julia/server"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// program is a file of queries, for either front end. Its Name is unique in the experiment, and has no folder.
type program struct {
	*source.File
	queries []string
	// generated is for a program of the fuzzer's, and sampled for signatures of real code.
	generated, sampled bool
	// optional is for one of a folder's files, which need have no query.
	optional bool

	// byJulia is for a program that Julia must open. It is unread until then, and has no queries.
	byJulia, unread bool
	// path is the name by which Julia knows it, so that include finds the files beside it.
	path string
	// request is for a sample that Julia is to take.
	request *sample.Request
	// facts are those of a snapshot, or of a program that is open.
	facts    *lab.Facts
	snapshot []byte
}

// isReal reports a program whose Base is Julia's own.
func (p *program) isReal() bool { return p.byJulia || p.facts != nil }

func (p *program) tryLoad() (*lab.Program, error) {
	if p.facts != nil {
		return p.facts.Program()
	}
	return lab.Load(p.File)
}

// load gives an open program with nothing remembered, so that its cost does not depend on earlier runs.
func (p *program) load() *lab.Program {
	loaded, err := p.tryLoad()
	if err != nil {
		panic(fmt.Sprintf("%s loaded once and then did not: %v", p.Name, err))
	}
	return loaded
}

func (p *program) readQueries() error {
	loaded, err := p.tryLoad()
	if err != nil {
		return err
	}
	p.Text, p.queries, p.unread = loaded.File.Text, names(loaded.Queries, lab.Query.String), false
	p.sampled = p.isReal() && sample.IsSample(p.File)
	if len(p.queries) == 0 && !p.optional {
		return fmt.Errorf("%s %w", p.Name, errNoQuery)
	}
	return nil
}

// open makes a program ready to load. It ends the Julia of the one before, as each takes hundreds of megabytes.
func (e *Experiment) open(ctx context.Context, p *program) (err error) {
	if !p.byJulia || p == e.opened {
		return nil
	}
	e.close()
	if p.request != nil {
		if err := e.takeSample(ctx, p); err != nil {
			return err
		}
	}
	if p.facts, err = lab.Capture(ctx, e.options.Julia, &source.File{Name: cmp.Or(p.path, p.Name), Text: p.Text}); err != nil {
		return err
	}
	if e.opened = p; !p.unread {
		return nil
	}
	return cmp.Or(p.readQueries(), e.checkSubjects())
}

func (e *Experiment) takeSample(ctx context.Context, p *program) error {
	if p.Text != "" {
		return nil
	} else if e.options.Julia.Path == "" {
		return fmt.Errorf(`%s samples real code, which takes a Julia: add --julia "$(which julia)"`, e.Name)
	}
	taken, err := sample.Program(ctx, e.options.Julia, *p.request)
	if err == nil {
		p.path, p.Text = taken.Name, taken.Text
	}
	return err
}

func (e *Experiment) close() {
	if e.opened != nil {
		e.opened.facts.Close()
		e.opened.facts, e.opened = nil, nil
	}
}

// release names the profile that goes with the facts of all the programs.
func (e *Experiment) release() (string, error) {
	common, ofSource := "", setup.DefaultProfile
	if j := e.options.Julia; j.Path != "" {
		found, err := julia.Find(context.Background(), j.Path, j.Timeout)
		if err != nil {
			return "", err
		}
		if ofSource = found.Release; !slices.Contains(server.Releases(), ofSource) {
			return "", server.CheckRelease(j.Path, found.Version)
		}
	}
	for _, p := range e.programs {
		own := ofSource
		if p.facts != nil {
			own = p.facts.Release()
		}
		if common = cmp.Or(common, own); own != common {
			return "", fmt.Errorf("the programs are for Julia %s and %s: give each variant a profile, or pass --profile", common, own)
		}
	}
	return common, nil
}
