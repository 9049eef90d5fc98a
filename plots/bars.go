package plots

import (
	"image/color"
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
// A negative bar shares the row of the bar before it, if that has the same Label and is not negative.
type Bar struct {
	Label, Group string
	Value        float64
	// Low and High, if they differ, are the ends of an interval.
	Low, High float64
}

// Heading returns the title.
func (b Bars) Heading() string { return b.Title }

// Table has a row for each bar, and two more columns if there are intervals.
func (b Bars) Table() [][]string {
	rows := [][]string{{b.Category, "group", b.Value.Label}}
	for _, bar := range b.Bars {
		rows = append(rows, []string{bar.Label, bar.Group, number(bar.Value)})
	}
	if slices.ContainsFunc(b.Bars, Bar.hasInterval) {
		rows[0] = append(rows[0], "low", "high")
		for i, bar := range b.Bars {
			rows[i+1] = append(rows[i+1], number(bar.Low), number(bar.High))
		}
	}
	return rows
}

func (b Bar) hasInterval() bool { return b.Low != b.High && finite(b.Low) && finite(b.High) }

// leftward counts a zero whose interval lies below it.
func (b Bar) leftward() bool { return b.Value < 0 || b.hasInterval() && b.High <= 0 }

// reach is the end of the bar, or of its interval, that is farthest from zero.
func (b Bar) reach() float64 {
	switch {
	case !b.hasInterval():
		return b.Value
	case b.leftward():
		return min(b.Value, b.Low)
	}
	return max(b.Value, b.High)
}

func (b Bars) layout() page {
	const valueRoom = 44
	rowHeight := vg.Length(22)
	bars := slices.DeleteFunc(slices.Clone(b.Bars), func(bar Bar) bool { return !finite(bar.Value) })
	if len(bars) == 0 {
		return emptyPage(b.Title)
	}
	var groups []string
	var legend []key
	var labels []plot.Tick
	values, rows := []float64{0}, make([]float64, len(bars))
	for i, bar := range bars {
		if !slices.Contains(groups, bar.Group) {
			if bar.Group != "" {
				legend = append(legend, colourKey(bar.Group, seriesColour(len(groups))))
			}
			groups = append(groups, bar.Group)
		}
		if i == 0 || bar.Label != bars[i-1].Label || !bar.leftward() || bars[i-1].leftward() {
			label := wrap(bar.Label, textSize, bodyWidth/2, 2)
			rowHeight = max(rowHeight, measure(label, textSize).Y+8)
			labels = append(labels, plot.Tick{Value: -float64(len(labels)), Label: label})
		}
		values, rows[i] = append(values, bar.reach()), labels[len(labels)-1].Value
	}
	if least := slices.Min(values); least < 0 {
		values = append(values, least-(slices.Max(values)-least)/12) // room for its number
	}
	height := rowHeight*vg.Length(max(len(labels), 3)) + 60
	chart := newChart()
	b.Value.fit(&chart.X, values, bodyWidth/3)
	chart.Y.Min, chart.Y.Max = 0.4-float64(len(labels)), 0.6
	chart.Y.Tick.Marker, chart.Y.Tick.Label.Font.Size, chart.Y.Tick.Length = plot.ConstantTicks(labels), textSize, 3
	chart.Add(painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
		for i, bar := range bars {
			bar.draw(c, func(x float64) vg.Point { return at(x, rows[i]) }, seriesColour(slices.Index(groups, bar.Group)))
		}
	}))
	return page{b.Title, legend, vg.Point{X: bodyWidth, Y: height}, func(c draw.Canvas) {
		drawChart(draw.Crop(c, 0, -valueRoom, 0, 0), chart, b.Value.Label, b.Category)
	}}
}

func (b Bar) draw(c draw.Canvas, at func(x float64) vg.Point, colour color.Color) {
	half, tip := vg.Point{Y: 7}, vg.Point{Y: 3}
	fill(c, vg.Rectangle{Min: at(min(b.Value, 0)).Sub(half), Max: at(max(b.Value, 0)).Add(half)}, colour)
	if low, high := at(b.Low), at(b.High); b.hasInterval() {
		c.StrokeLines(draw.LineStyle{Color: ink, Width: 0.8}, []vg.Point{low, high}, []vg.Point{low.Sub(tip), low.Add(tip)}, []vg.Point{high.Sub(tip), high.Add(tip)})
	}
	label := brief(b.Value)
	size := measure(label, smallSize)
	offset := vg.Point{X: 4 + size.X/2}
	if b.leftward() {
		offset.X = -offset.X
	}
	centre := at(b.reach()).Add(offset)
	fill(c, around(centre, size), tint(ink, 0))
	writeLine(c, smallSize, text.XCenter, centre, label)
}
