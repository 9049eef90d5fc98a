package experiments

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/plots"
)

type plotDefinition struct {
	Kind  string `toml:"kind"`
	Title string `toml:"title"`
	subject
	Against  string   `toml:"against"`
	Variable string   `toml:"variable"`
	Elements []string `toml:"elements"`
	Rounds   int      `toml:"rounds"`
	Measure  string   `toml:"measure"`
}

// plotRequest is a plot's definition with its names looked up.
type plotRequest struct {
	plotDefinition
	target  target
	against int
	measure measure
	at      place
	// open must be called before a program is loaded.
	open func(*program) error
}

// plotKind is one kind of plot. It titles its figure with what it found, unless the file gives a title.
type plotKind struct {
	name string
	// needs and takes list the keys that it must and may have, besides kind and title.
	needs, takes []string
	draw         func(r *Report, p plotRequest) (plots.Figure, error)
}

func plotKinds() []plotKind {
	query, one := []string{"program", "query", "rounds"}, []string{"program", "query", "variant"}
	priced := []string{"measure"}
	return []plotKind{
		{"answers", nil, nil, (*Report).answerMap},
		{"heatmap", nil, nil, (*Report).programMap},
		{"pareto", nil, priced, (*Report).pareto},
		{"gains", nil, nil, (*Report).gainBars},
		{"cost", nil, priced, (*Report).cost},
		{"concentration", nil, priced, (*Report).concentration},
		{"scaling", nil, priced, (*Report).scaling},
		{"gaps", nil, []string{"variant"}, (*Report).gaps},
		{"causes", []string{"against"}, []string{"variant"}, (*Report).causes},
		{"depth", nil, query, (*Report).depthByRound},
		{"size", nil, query, (*Report).sizeByRound},
		{"callgraph", nil, one, (*Report).callGraph},
		{"hasse", []string{"elements"}, []string{"program"}, (*Report).hasse},
		{"climb", []string{"variable"}, append(one, "rounds"), (*Report).climb},
	}
}

func (e *Experiment) checkPlots() error {
	for i := range e.Plots {
		if _, _, err := e.request(i); err != nil {
			return err
		}
	}
	return nil
}

func (e *Experiment) request(i int) (kind plotKind, p plotRequest, err error) {
	const mostRounds = 100
	p = plotRequest{plotDefinition: e.Plots[i], at: entry("plot", i)}
	k, err := e.lookUp(p.at.key("kind"), "kind of plot", p.Kind, names(plotKinds(), func(k plotKind) string { return k.name }))
	if err != nil {
		return kind, p, err
	}
	kind, keys := plotKinds()[k], e.doc.Keys(p.at...)
	for _, key := range kind.needs {
		if !slices.Contains(keys, key) {
			return kind, p, e.doc.Errorf(p.at.key("kind"), "a %s plot needs the key %q", kind.name, key)
		}
	}
	valid := slices.Concat([]string{"kind", "title"}, kind.needs, kind.takes)
	for _, key := range keys {
		if !slices.Contains(valid, key) {
			return kind, p, e.doc.Errorf(p.at.key(key), "a %s plot takes only %s", kind.name, strings.Join(valid, ", "))
		}
	}
	if p.Rounds < 0 || p.Rounds > mostRounds {
		return kind, p, e.doc.Errorf(p.at.key("rounds"), "rounds must be from 1 to %d", mostRounds)
	}
	if slices.Contains(keys, "against") {
		if p.against, err = e.findVariant(p.at.key("against"), p.Against); err != nil {
			return kind, p, err
		}
	}
	m, err := e.lookUp(p.at.key("measure"), "measure", cmp.Or(p.Measure, measures()[0].key), names(measures(), func(m measure) string { return m.key }))
	if err != nil {
		return kind, p, err
	}
	p.measure = measures()[m]
	if !slices.Contains(kind.takes, "program") { // the first may be a file of shared definitions
		p.Program = e.programs[max(0, slices.IndexFunc(e.programs, func(p *program) bool { return p.unread || len(p.queries) > 0 }))].Name
	}
	p.target, err = e.resolve(p.at, p.subject)
	return kind, p, err
}

// picture is a figure in each of its formats.
type picture struct {
	stem, title string
	formats     []plots.Format
	files       map[plots.Format][]byte
	// lists has the queries behind a figure that the tables do not account for.
	lists []evidence
}

func (r *Report) draw(ctx context.Context, i int) (picture, error) {
	kind, request, err := r.experiment.request(i)
	if err != nil {
		return picture{}, err
	}
	request.open = func(p *program) error { return r.experiment.open(ctx, p) }
	if slices.Contains(kind.takes, "query") {
		if err := request.open(request.target.program); err != nil {
			return picture{}, err
		}
	}
	figure, err := kind.draw(r, request)
	if err != nil {
		return picture{}, r.experiment.doc.Wrap(request.at, err)
	}
	p := picture{stem: fmt.Sprintf("%d-%s", i+1, kind.name), title: figure.Heading(), formats: plots.Formats(figure), files: map[plots.Format][]byte{}}
	if with, ok := figure.(evidenced); ok {
		p.lists = with.lists
	}
	for _, format := range p.formats {
		if p.files[format], err = plots.Render(figure, format); err != nil {
			return p, err
		}
	}
	return p, nil
}

func (p plotRequest) titled(format string, args ...any) string {
	if p.Title != "" {
		return p.Title
	}
	return fmt.Sprintf(format, args...)
}
