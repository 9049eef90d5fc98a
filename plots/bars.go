package plots

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Bars is a chart of horizontal bars, from the top down, that start at zero.
type Bars struct {
	Title string
	// Category says what the bars' labels are.
	Category string
	Value    Axis
	Bars     []Bar
}

// Bar is one bar. Bars of one Group share a colour and an entry in the legend.
type Bar struct {
	Label, Group string
	Value        float64
}

// Heading returns the title.
func (b Bars) Heading() string { return b.Title }

// Table has a row for each bar.
func (b Bars) Table() [][]string {
	rows := [][]string{{b.Category, "group", b.Value.Label}}
	for _, bar := range b.Bars {
		rows = append(rows, []string{bar.Label, bar.Group, number(bar.Value)})
	}
	return rows
}

func (b Bars) layout() page {
	const valueRoom, thickness = 44, 14
	rowHeight := vg.Length(22)
	bars := slices.DeleteFunc(slices.Clone(b.Bars), func(bar Bar) bool { return !finite(bar.Value) })
	if len(bars) == 0 {
		return emptyPage(b.Title)
	}
	var groups []string
	var legend []key
	var labels []plot.Tick
	values := []float64{0}
	for i, bar := range bars {
		if !slices.Contains(groups, bar.Group) {
			if bar.Group != "" {
				legend = append(legend, colourKey(bar.Group, seriesColour(len(groups))))
			}
			groups = append(groups, bar.Group)
		}
		label := wrap(bar.Label, textSize, bodyWidth/2, 2)
		rowHeight = max(rowHeight, measure(label, textSize).Y+8)
		labels = append(labels, plot.Tick{Value: -float64(i), Label: label})
		values = append(values, bar.Value)
	}
	height := rowHeight*vg.Length(max(len(bars), 3)) + 50
	chart := newChart()
	b.Value.fit(&chart.X, values, bodyWidth/3)
	chart.Y.Min, chart.Y.Max = 0.4-float64(len(bars)), 0.6
	chart.Y.Tick.Marker, chart.Y.Tick.Label.Font.Size, chart.Y.Tick.Length = plot.ConstantTicks(labels), textSize, 3
	chart.Add(painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		half := vg.Point{Y: thickness / 2}
		for i, bar := range bars {
			left, right := at(min(bar.Value, 0), -float64(i)), at(max(bar.Value, 0), -float64(i))
			fill(c, vg.Rectangle{Min: left.Sub(half), Max: right.Add(half)}, seriesColour(slices.Index(groups, bar.Group)))
			label, start := brief(bar.Value), right.Add(vg.Point{X: 4})
			size := measure(label, smallSize)
			fill(c, around(start.Add(vg.Point{X: size.X / 2}), size), tint(ink, 0))
			writeLine(c, smallSize, text.XLeft, start, label)
		}
	}))
	return page{b.Title, legend, vg.Point{X: bodyWidth, Y: height}, func(c draw.Canvas) {
		drawChart(draw.Crop(c, 0, -valueRoom, 0, 0), chart, b.Value.Label, b.Category)
	}}
}
