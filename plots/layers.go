package plots

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Sizes of a graph's parts, in points.
const (
	boxPadding vg.Length = 5
	boxGap     vg.Length = 18
	layerGap   vg.Length = 30
	loopReach  vg.Length = 12
)

// box is a node, or a sizeless waypoint where a long edge crosses a layer.
type box struct {
	label, note  string
	layer        int
	above        []*box
	size, centre vg.Point // x from the middle, y from the top
}

// layering places a graph in Sugiyama's way: cycles are broken, nodes take the layer of their
// longest path, and each layer is ordered by the mean position of the neighbours above.
type layering struct {
	boxes   []*box   // the nodes, then the waypoints
	chains  [][]*box // for each edge, from its upper end down
	heights []vg.Length
	extent  vg.Point
}

func layOut(g Graph) *layering {
	l := &layering{}
	for i, layer := range assignLayers(g) {
		l.boxes = append(l.boxes, &box{label: g.Nodes[i].Label, note: g.Nodes[i].Note, layer: layer})
	}
	for _, e := range g.Edges {
		upper, lower := l.boxes[e.From], l.boxes[e.To]
		if upper.layer > lower.layer {
			upper, lower = lower, upper
		}
		chain := []*box{upper}
		for layer := upper.layer + 1; layer <= lower.layer; layer++ {
			next := lower
			if layer < lower.layer {
				next = &box{layer: layer}
				l.boxes = append(l.boxes, next)
			}
			next.above = append(next.above, chain[len(chain)-1])
			chain = append(chain, next)
		}
		l.chains = append(l.chains, chain)
	}
	var layers [][]*box
	for _, b := range l.boxes {
		for len(layers) <= b.layer {
			layers = append(layers, nil)
		}
		layers[b.layer] = append(layers[b.layer], b)
	}
	for _, layer := range layers {
		l.place(layer)
	}
	l.extent.Y -= layerGap
	return l
}

// assignLayers ignores the edges that close a cycle in a depth-first walk.
func assignLayers(g Graph) []int {
	seen, finished := make([]bool, len(g.Nodes)), []int(nil)
	var visit func(n int)
	visit = func(n int) {
		if seen[n] {
			return
		}
		seen[n] = true
		for _, e := range g.Edges {
			if e.From == n {
				visit(e.To)
			}
		}
		finished = append(finished, n)
	}
	for n := range g.Nodes {
		visit(n)
	}
	layers := make([]int, len(g.Nodes))
	for i, n := range slices.Backward(finished) {
		for _, e := range g.Edges {
			if e.From == n && slices.Contains(finished[:i], e.To) {
				layers[e.To] = max(layers[e.To], layers[n]+1)
			}
		}
	}
	return layers
}

// place puts one layer under those placed so far.
func (l *layering) place(layer []*box) {
	const narrowest, widest = 130, 420
	nodes := vg.Length(0)
	for _, b := range layer {
		if b.label != "" {
			nodes++
		}
	}
	share := (bodyWidth-boxGap*vg.Length(len(layer)+1))/max(nodes, 1) - 2*boxPadding
	width, height := -boxGap, vg.Length(0)
	for _, b := range layer {
		b.measure(min(max(share, narrowest), widest))
		for _, a := range b.above {
			b.centre.X += a.centre.X / vg.Length(len(b.above))
		}
		width, height = width+b.size.X+boxGap, max(height, b.size.Y)
	}
	slices.SortStableFunc(layer, func(a, b *box) int { return cmp.Compare(a.centre.X, b.centre.X) })
	x := -width / 2
	for _, b := range layer {
		b.centre = vg.Point{X: x + b.size.X/2, Y: l.extent.Y + height/2}
		x += b.size.X + boxGap
	}
	l.heights = append(l.heights, height)
	l.extent = vg.Point{X: max(l.extent.X, width+2*loopReach), Y: l.extent.Y + height + layerGap}
}

func (b *box) measure(width vg.Length) {
	if b.label == "" && b.note == "" {
		return
	}
	b.label = wrap(b.label, textSize, width, 3)
	b.size = measure(b.label, textSize)
	if b.note != "" {
		b.note = wrap(b.note, smallSize, width, 3)
		note := measure(b.note, smallSize)
		b.size = vg.Point{X: max(b.size.X, note.X), Y: b.size.Y + note.Y + 2}
	}
	b.size = b.size.Add(vg.Point{X: 2*boxPadding + 2, Y: 2 * boxPadding})
}

// route lists the corners of edge i. It slants only between layers, so it never crosses a box.
func (l *layering) route(i int, e Edge) []vg.Point {
	chain := l.chains[i]
	if b := chain[0]; len(chain) == 1 {
		x, y := b.centre.X+b.size.X/2, b.centre.Y
		return []vg.Point{{X: x, Y: y - 6}, {X: x + loopReach, Y: y - 6}, {X: x + loopReach, Y: y + 6}, {X: x, Y: y + 6}}
	}
	upward := chain[0] != l.boxes[e.From]
	var route []vg.Point
	for j, b := range chain {
		x := b.centre.X
		if upward {
			x += b.size.X / 4 // clear of an edge that runs the other way
		}
		border, band := b.size.Y/2, l.heights[b.layer]/2
		offsets := []vg.Length{-band, band}
		if j == 0 {
			offsets[0] = border
		} else if j == len(chain)-1 {
			offsets[1] = -border
		}
		for _, dy := range slices.Compact(offsets) {
			route = append(route, vg.Point{X: x, Y: b.centre.Y + dy})
		}
	}
	if upward {
		slices.Reverse(route)
	}
	return route
}
