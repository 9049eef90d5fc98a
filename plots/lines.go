package plots

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Lines is a line chart. Points that are not finite are left out of the picture.
type Lines struct {
	Title  string
	X, Y   Axis
	Series []Series
}

// Series is one line, through its points in order.
type Series struct {
	Name   string
	Points []XY
}

// XY is a point of a line.
type XY struct{ X, Y float64 }

// Heading returns the title.
func (l Lines) Heading() string { return l.Title }

// Table has a row for each point.
func (l Lines) Table() [][]string {
	rows := [][]string{{"series", l.X.Label, l.Y.Label}}
	for _, s := range l.Series {
		for _, p := range s.Points {
			rows = append(rows, []string{s.Name, number(p.X), number(p.Y)})
		}
	}
	return rows
}

// lineStyle dashes later lines, so that one which runs along an earlier one does not hide it.
func lineStyle(series int) draw.LineStyle {
	dashes := [...][]vg.Length{nil, {7, 4}, {2, 3}, {9, 3, 2, 3}, {4, 6}}
	return draw.LineStyle{Color: seriesColour(series), Width: 1.6, Dashes: dashes[series%len(dashes)]}
}

func drawLine(c draw.Canvas, series int, line, marks []vg.Point) {
	c.StrokeLines(lineStyle(series), line)
	const mostMarks = 24
	for i := 0; i < len(marks); i += len(marks)/mostMarks + 1 {
		c.DrawGlyphNoClip(marker(series), marks[i])
	}
}

func (l Lines) layout() page {
	var xs, ys []float64
	var legend []key
	chart := newChart()
	for i, s := range l.Series {
		first := len(xs)
		for _, p := range s.Points {
			if finite(p.X) && finite(p.Y) {
				xs, ys = append(xs, p.X), append(ys, p.Y)
			}
		}
		end := len(xs)
		chart.Add(painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			var line []vg.Point
			for j := first; j < end; j++ {
				line = append(line, at(xs[j], ys[j]))
			}
			drawLine(c, i, line, line)
		}))
		legend = append(legend, key{s.Name, func(c draw.Canvas, centre vg.Point) {
			arm := vg.Point{X: 11}
			drawLine(c, i, []vg.Point{centre.Sub(arm), centre.Add(arm)}, []vg.Point{centre})
		}})
	}
	if len(xs) == 0 {
		return emptyPage(l.Title)
	}
	l.X.fit(&chart.X, xs, bodyWidth)
	l.Y.fit(&chart.Y, ys, chartHeight)
	return page{l.Title, legend, vg.Point{X: bodyWidth, Y: chartHeight}, func(c draw.Canvas) {
		drawChart(c, chart, l.X.Label, l.Y.Label)
	}}
}
