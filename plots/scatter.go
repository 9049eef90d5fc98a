package plots

import (
	"cmp"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Scatter plots a benefit Y against a cost X, with the Pareto front.
type Scatter struct {
	Title  string
	X, Y   Axis
	Points []Point
}

// Point is one choice. Its label is drawn if there is room, those on the front first. Points that touch share one.
type Point struct {
	Label, Group string
	X, Y         float64
	// Barred, if set, says why the point is no real choice. It is then crossed out, and neither on the front nor in its way.
	Barred string
}

func (p Point) beats(q Point) bool { return p.X <= q.X && p.Y >= q.Y && (p.X < q.X || p.Y > q.Y) }

func (p Point) drawable() bool { return finite(p.X) && finite(p.Y) }

func (p Point) competes() bool { return p.drawable() && p.Barred == "" }

func (s Scatter) optimal(p Point) bool {
	return p.competes() && !slices.ContainsFunc(s.Points, func(q Point) bool { return q.competes() && q.beats(p) })
}

// Front returns the points that no other beats on both cost and benefit, cheapest first.
func (s Scatter) Front() []Point {
	front := slices.DeleteFunc(slices.Clone(s.Points), func(p Point) bool { return !s.optimal(p) })
	slices.SortStableFunc(front, func(p, q Point) int { return cmp.Compare(p.X, q.X) })
	return front
}

// Heading returns the title.
func (s Scatter) Heading() string { return s.Title }

// Table has a row for each point.
func (s Scatter) Table() [][]string {
	rows := [][]string{{"group", "label", s.X.Label, s.Y.Label, "on the Pareto front", "barred"}}
	for _, p := range s.Points {
		rows = append(rows, []string{p.Group, p.Label, number(p.X), number(p.Y), strconv.FormatBool(s.optimal(p)), p.Barred})
	}
	return rows
}

func (s Scatter) layout() page {
	front := s.Front()
	if !slices.ContainsFunc(s.Points, Point.drawable) {
		return emptyPage(s.Title)
	}
	cross := draw.GlyphStyle{Color: ink, Radius: 4, Shape: draw.CrossGlyph{}}
	frontStyle := draw.LineStyle{Color: grey, Width: 1, Dashes: []vg.Length{4, 3}}
	var xs, ys []float64
	var groups []string
	var legend []key
	points := slices.Clone(front)
	for _, p := range s.Points {
		if !p.drawable() {
			continue
		}
		xs, ys = append(xs, p.X), append(ys, p.Y)
		if !s.optimal(p) {
			points = append(points, p)
		}
		if style := marker(len(groups)); !slices.Contains(groups, p.Group) {
			groups = append(groups, p.Group)
			if p.Group != "" {
				legend = append(legend, key{p.Group, func(c draw.Canvas, centre vg.Point) { c.DrawGlyphNoClip(style, centre) }})
			}
		}
	}
	if slices.ContainsFunc(points, func(p Point) bool { return p.Barred != "" }) {
		legend = append(legend, key{"barred from the front", func(c draw.Canvas, centre vg.Point) { c.DrawGlyphNoClip(cross, centre) }})
	}
	legend = append(legend, key{"Pareto front", func(c draw.Canvas, centre vg.Point) {
		c.StrokeLine2(frontStyle, centre.X-10, centre.Y, centre.X+10, centre.Y)
	}})
	chart := newChart()
	s.X.fit(&chart.X, xs, bodyWidth)
	s.Y.fit(&chart.Y, ys, chartHeight)
	padding := (chart.Y.Max - chart.Y.Min) / 25 // keeps points off the axis
	chart.Y.Min, chart.Y.Max = chart.Y.Min-padding, chart.Y.Max+padding
	chart.Add(painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		room := labelRoom{bounds: draw.Crop(c, 0, margin/2, -4, 10).Rectangle}
		for i := 1; i < len(front); i++ {
			from, corner, to := at(front[i-1].X, front[i-1].Y), at(front[i].X, front[i-1].Y), at(front[i].X, front[i].Y)
			c.StrokeLines(frontStyle, []vg.Point{from, corner, to})
			room.taken = append(room.taken, vg.Rectangle{Min: from, Max: corner}, vg.Rectangle{Min: corner, Max: to})
		}
		for _, p := range points {
			style := marker(slices.Index(groups, p.Group))
			if p.Barred != "" {
				style.Radius, style.Shape = cross.Radius, cross.Shape
			}
			c.DrawGlyphNoClip(style, at(p.X, p.Y))
			room.taken = append(room.taken, around(at(p.X, p.Y), vg.Point{X: 8, Y: 8}))
		}
		labelled := clusters(points, at)
		for _, own := range labelled {
			room.place(c, own, labelled)
		}
	}))
	return page{s.Title, legend, vg.Point{X: bodyWidth, Y: chartHeight + 50}, func(c draw.Canvas) {
		drawChart(draw.Crop(c, 0, 0, 0, -6), chart, s.X.Label, s.Y.Label)
	}}
}
