package plots

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Graph is a small directed graph, drawn in layers from the top down.
type Graph struct {
	Title string
	Nodes []Node
	Edges []Edge
	// Hasse draws edges as plain lines, each from an element down to one that it covers.
	Hasse bool
	// Marked says in the legend what the marked nodes and edges are.
	Marked string
}

// Node is a box with a label and a smaller note under it.
type Node struct {
	Label, Note string
	Marked      bool
}

// Edge joins two nodes, given by their indices.
type Edge struct {
	From, To int
	Marked   bool
}

// Heading returns the title.
func (g Graph) Heading() string { return g.Title }

// Table has a row for each edge, and one for each node that no edge leaves.
func (g Graph) Table() [][]string {
	rows := [][]string{{"from", "note", "to", "marked"}}
	for i, n := range g.Nodes {
		before := len(rows)
		for _, e := range g.Edges {
			if e.From == i {
				rows = append(rows, []string{n.Label, n.Note, g.Nodes[e.To].Label, strconv.FormatBool(e.Marked)})
			}
		}
		if len(rows) == before {
			rows = append(rows, []string{n.Label, n.Note, "", strconv.FormatBool(n.Marked)})
		}
	}
	return rows
}

func (g Graph) dot() []byte {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)
	quoted := func(s string) string { return escape.Replace(printable(s)) }
	mark := map[bool]string{true: `, color="#d55e00", penwidth=2`}
	direction := map[bool]string{true: "none", false: "forward"}[g.Hasse]
	var out bytes.Buffer
	fmt.Fprintf(&out, "digraph {\n\tlabel=\"%s\"\n\tlabelloc=t\n\tnode [shape=box]\n", quoted(g.Title))
	for i, n := range g.Nodes {
		label := quoted(n.Label)
		if n.Note != "" {
			label += `\n` + quoted(n.Note)
		}
		fmt.Fprintf(&out, "\tn%d [label=\"%s\"%s]\n", i, label, mark[n.Marked])
	}
	for _, e := range g.Edges {
		fmt.Fprintf(&out, "\tn%d -> n%d [dir=%s%s]\n", e.From, e.To, direction, mark[e.Marked])
	}
	out.WriteString("}\n")
	return out.Bytes()
}

func stroke(marked bool) draw.LineStyle {
	if marked {
		return draw.LineStyle{Color: vermilion, Width: 2.2}
	}
	return draw.LineStyle{Color: grey, Width: 0.9}
}

func (g Graph) layout() page {
	if len(g.Nodes) == 0 {
		return emptyPage(g.Title)
	}
	l := layOut(g)
	var legend []key
	if g.Marked != "" {
		legend = []key{{g.Marked, func(c draw.Canvas, centre vg.Point) {
			c.StrokeLine2(stroke(true), centre.X-10, centre.Y, centre.X+10, centre.Y)
		}}}
	}
	extent := vg.Point{X: max(bodyWidth, l.extent.X), Y: l.extent.Y}
	return page{g.Title, legend, extent, func(c draw.Canvas) {
		at := func(p vg.Point) vg.Point { return vg.Point{X: c.Center().X + p.X, Y: c.Max.Y - p.Y} }
		for i, e := range g.Edges {
			route := l.route(i, e)
			for j := range route {
				route[j] = at(route[j])
			}
			c.StrokeLines(stroke(e.Marked), route)
			if !g.Hasse {
				drawArrowHead(c, stroke(e.Marked), route[len(route)-2], route[len(route)-1])
			}
		}
		for i, n := range g.Nodes {
			drawBox(c, l.boxes[i], at(l.boxes[i].centre), n.Marked)
		}
	}}
}

func drawArrowHead(c draw.Canvas, style draw.LineStyle, from, tip vg.Point) {
	back := from.Sub(tip)
	back = back.Scale((6 + style.Width) / vg.Length(math.Hypot(float64(back.X), float64(back.Y))))
	side := vg.Point{X: -back.Y, Y: back.X}.Scale(0.42)
	c.FillPolygon(style.Color, []vg.Point{tip, tip.Add(back).Add(side), tip.Add(back).Sub(side)})
}

func drawBox(c draw.Canvas, b *box, centre vg.Point, marked bool) {
	frame := around(centre, b.size)
	if marked {
		fill(c, frame, tint(orange, 0.2))
	} else {
		fill(c, frame, tint(sky, 0.15))
	}
	c.SetLineStyle(stroke(marked))
	c.Stroke(frame.Path())
	labelHeight := measure(b.label, textSize).Y
	writeLine(c, textSize, text.XCenter, vg.Point{X: centre.X, Y: frame.Max.Y - boxPadding - labelHeight/2}, b.label)
	if b.note != "" {
		writeLine(c, smallSize, text.XCenter, vg.Point{X: centre.X, Y: centre.Y - labelHeight/2 - 1}, b.note)
	}
}
