package experiments

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/plots"
)

// mostNodes bounds a graph to what can be read.
const mostNodes = 40

// callGraph draws the path that explain finds, with the calls beside it.
func (r *Report) callGraph(p plotRequest) (plots.Figure, error) {
	const mostCallees = 3
	x := r.experiment.explain(p.target)
	if d, ok := errors.AsType[*stop.Divergence](x.Result.Answers[0].Err); ok && d.Symptom == stop.Growing {
		return cycleGraph(p, d), nil
	}
	g, d := plots.Graph{Title: p.titled("No decision that loses precision was found in %s", x.Result.Query)}, x.Path.Decision
	add := func(parent int, n plots.Node) int {
		if g.Nodes = append(g.Nodes, n); parent >= 0 {
			g.Edges = append(g.Edges, plots.Edge{From: parent, To: len(g.Nodes) - 1, Marked: n.Marked})
		}
		return len(g.Nodes) - 1
	}
	links, last := x.Path.Links[max(0, len(x.Path.Links)-mostNodes/mostCallees):], -1
	for i, link := range links {
		loses := i == len(links)-1 && d.Call == nil
		last = add(last, plots.Node{Label: link.Call.String(), Note: fmt.Sprintf("%s gives %s", link.How, link.Result), Marked: loses})
		for _, callee := range link.Callees[:min(len(link.Callees), mostCallees)] {
			add(last, plots.Node{Label: callee.String()})
		}
	}
	if last < 0 {
		add(last, plots.Node{Label: x.Result.Query.String(), Note: x.Result.String()})
		return g, nil
	}
	if d.Call != nil {
		add(last, plots.Node{Label: d.Call.String(), Note: "gives " + d.Got.String(), Marked: true})
	}
	g.Marked = "where precision is lost: " + string(d.Reason)
	g.Title = p.titled("Under %s, %s loses precision by %s", mention(r.experiment.variants[p.target.variant].name), x.Result.Query, d.Heuristic)
	return g, nil
}

func cycleGraph(p plotRequest, d *stop.Divergence) plots.Graph {
	g := plots.Graph{Title: p.titled("Each round calls %s with a larger signature", d.Instance.Method.Name), Marked: "the call that is not limited"}
	cycle := d.Cycle[:min(len(d.Cycle), mostNodes)]
	for i, inst := range cycle {
		g.Nodes = append(g.Nodes, plots.Node{Label: infer.Spell(inst.Sig)})
		g.Edges = append(g.Edges, plots.Edge{From: i, To: (i + 1) % len(cycle), Marked: i == len(cycle)-1})
	}
	return g
}

// diagram orders distinct elements, with an edge from each to those just below it.
type diagram struct {
	lattice  *lattice.Lattice
	elements []lattice.Element
	graph    plots.Graph
}

func (d *diagram) add(e lattice.Element) *plots.Node {
	i := slices.IndexFunc(d.elements, func(known lattice.Element) bool { return ask.Relate(d.lattice, e, known) == ask.Same })
	if i < 0 {
		i, d.elements = len(d.elements), append(d.elements, e)
		d.graph.Nodes = append(d.graph.Nodes, plots.Node{Label: lattice.Plain(e).String()})
	}
	return &d.graph.Nodes[i]
}

func (d *diagram) finish(title string) plots.Graph {
	above := func(a, b lattice.Element) bool { return ask.Relate(d.lattice, a, b) == ask.Wider }
	for i, a := range d.elements {
		for j, b := range d.elements {
			if above(a, b) && !slices.ContainsFunc(d.elements, func(c lattice.Element) bool { return above(a, c) && above(c, b) }) {
				d.graph.Edges = append(d.graph.Edges, plots.Edge{From: i, To: j, Marked: d.graph.Nodes[i].Marked && d.graph.Nodes[j].Marked})
			}
		}
	}
	d.graph.Title, d.graph.Hasse = title, true
	return d.graph
}

func (r *Report) hasse(p plotRequest) (plots.Figure, error) {
	if len(p.Elements) > mostNodes {
		return nil, fmt.Errorf("over the limit of %d elements", mostNodes)
	}
	program, err := lab.Load(p.target.program.File) // only the built-in reader knows how elements are spelled
	if err != nil {
		return nil, err
	}
	d := diagram{lattice: program.Lattice(lab.Defaults())}
	for i, text := range p.Elements {
		e, err := program.Element(text)
		if err != nil {
			return nil, r.experiment.doc.Errorf(p.at.key("elements", strconv.Itoa(i)), "%v", err)
		}
		d.add(e)
	}
	return d.finish(p.titled("Each element says less than those below it")), nil
}

// climb draws the merges that widen a variable of the query's own method.
func (r *Report) climb(p plotRequest) (plots.Figure, error) {
	var merges []infer.Event
	var variables []string
	config := r.experiment.variants[p.target.variant].config
	config.Tracer = func(e infer.Event) {
		if e.Kind != infer.Merged || e.Name == "" || e.Frame.Caller() != nil {
			return
		}
		if !slices.Contains(variables, e.Name) {
			variables = append(variables, e.Name)
		}
		if e.Name == p.Variable && len(merges) < mostNodes*mostNodes {
			merges = append(merges, e)
		}
	}
	program := p.target.upTo()
	engine := program.Engine(config)
	for _, q := range program.Queries {
		merges, variables = nil, nil
		lab.Ask(engine, q)
	}
	if variables == nil {
		return plots.Graph{Title: p.titled("No variable of %s is merged", p.target.program.queries[p.target.query])}, nil
	}
	if _, err := r.experiment.lookUp(p.at.key("variable"), "merged variable", p.Variable, variables); err != nil {
		return nil, err
	}
	d := diagram{lattice: engine.Lattice(), graph: plots.Graph{Marked: "what " + p.Variable + " holds, merge by merge"}}
	top, steps, variant := merges[0].Before, 0, mention(r.experiment.variants[p.target.variant].name)
	*d.add(top) = plots.Node{Label: top.String(), Note: "at first", Marked: true}
	for _, m := range merges {
		if ask.Relate(d.lattice, m.After, top) != ask.Wider {
			continue
		}
		if steps == min(cmp.Or(p.Rounds, defaultRounds), mostNodes) {
			return d.finish(p.titled("Under %s, %s is still climbing after merge %d", variant, p.Variable, steps)), nil
		}
		top, steps = m.After, steps+1
		if other := d.add(m.Other); other.Note == "" {
			other.Note = fmt.Sprintf("comes in at merge %d", steps)
		}
		node := d.add(top)
		node.Note, node.Marked = fmt.Sprintf("after merge %d", steps), true
	}
	if r.outcome(p.target).Class == Diverged {
		return d.finish(p.titled("Under %s, %s has climbed to merge %d when the budget runs out", variant, p.Variable, steps)), nil
	}
	return d.finish(p.titled("Under %s, %s settles at merge %d", variant, p.Variable, steps)), nil
}
