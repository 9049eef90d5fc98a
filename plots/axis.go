package plots

import (
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Axis describes a numeric axis.
type Axis struct {
	Label string
	// Log spaces the powers of ten evenly. Zero and below sit one such step under the least positive value.
	Log bool
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func newChart() *plot.Plot {
	p := plot.New()
	for _, a := range []*plot.Axis{&p.X, &p.Y} {
		a.Tick.Label.Font = textStyle(smallSize, text.XLeft, text.YTop).Font
		a.Color, a.Tick.Color, a.Tick.Label.Color, a.Tick.Length = grey, grey, ink, 4
	}
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = faint, faint
	p.Add(grid)
	return p
}

// drawChart draws a chart with its axes' labels. gonum/plot's own would squeeze a logarithmic axis to make room for a long one.
func drawChart(c draw.Canvas, chart *plot.Plot, xLabel, yLabel string) {
	const gap = 6
	yLabel = wrap(yLabel, textSize, c.Size().Y-3*textSize, 2)
	c.Min.X += measure(yLabel, textSize).Y + gap
	xLabel = wrap(xLabel, textSize, chart.DataCanvas(c).Size().X, 2)
	c.Min.Y += measure(xLabel, textSize).Y + gap
	chart.Draw(c)
	middle := chart.DataCanvas(c).Rectangle
	centre := middle.Min.Add(middle.Max).Scale(0.5)
	c.FillText(textStyle(textSize, text.XCenter, text.YTop), vg.Point{X: centre.X, Y: c.Min.Y - gap}, xLabel)
	upright := textStyle(textSize, text.XCenter, text.YBottom)
	upright.Rotation = math.Pi / 2
	c.FillText(upright, vg.Point{X: c.Min.X - gap - 3, Y: centre.Y}, yLabel)
}

// fit gives the axis round ends that hold all values, which must be finite and not empty.
func (a Axis) fit(to *plot.Axis, values []float64, length vg.Length) {
	var ticks []plot.Tick
	if a.Log {
		ticks, to.Scale = logTicks(values)
	} else {
		ticks = linearTicks(values)
	}
	thin(ticks, length)
	to.Min, to.Max = ticks[0].Value, ticks[len(ticks)-1].Value
	to.Tick.Marker = plot.ConstantTicks(ticks)
}

// thin drops labels until the rest cannot touch.
func thin(ticks []plot.Tick, length vg.Length) {
	widest := vg.Length(0)
	for _, t := range ticks {
		widest = max(widest, measure(t.Label, smallSize).X)
	}
	stride := int(math.Ceil(float64((widest + 4) * vg.Length(len(ticks)-1) / length)))
	for i := range ticks {
		if i%stride != 0 {
			ticks[i].Label = ""
		}
	}
}

func linearTicks(values []float64) []plot.Tick {
	low, high, whole := values[0], values[0], true
	for _, v := range values {
		low, high, whole = min(low, v), max(high, v), whole && v == math.Trunc(v)
	}
	if low == high {
		low, high = min(low, 0), max(high, 1)
	}
	power := math.Pow(10, math.Floor(math.Log10((high-low)/7)))
	step := 10 * power
	for _, multiple := range []float64{5, 2, 1} {
		if (high-low)/(multiple*power) <= 7 {
			step = multiple * power
		}
	}
	if whole {
		step = max(step, 1)
	}
	var ticks []plot.Tick
	first := math.Floor(low / step)
	for i := range int(math.Ceil(high/step)-first) + 1 {
		ticks = append(ticks, tick((first+float64(i))*step))
	}
	return ticks
}

// flooredLog is a logarithmic scale on which everything up to floor lies at one end.
type flooredLog struct{ floor float64 }

func (s flooredLog) Normalize(low, high, x float64) float64 {
	log := func(v float64) float64 { return math.Log(max(v, s.floor)) }
	return (log(x) - log(low)) / (log(high) - log(low))
}

func logTicks(values []float64) ([]plot.Tick, plot.Normalizer) {
	low, high, zero := math.Inf(1), 0.0, false
	for _, v := range values {
		if v > 0 {
			low, high = min(low, v), max(high, v)
		}
		zero = zero || v <= 0
	}
	if high == 0 {
		low, high = 1, 1
	}
	first := int(math.Floor(math.Log10(low)))
	last := max(int(math.Ceil(math.Log10(high))), first+1)
	var ticks []plot.Tick
	if zero {
		ticks = append(ticks, tick(0))
	}
	for power := first; power <= last; power++ {
		ticks = append(ticks, tick(math.Pow10(power)))
	}
	return ticks, flooredLog{math.Pow10(first - 1)}
}

func tick(v float64) plot.Tick { return plot.Tick{Value: v, Label: brief(v)} }

// brief spells a number for people, with commas between the thousands.
func brief(v float64) string {
	if math.Abs(v) < 1000 || math.Abs(v) >= 1e10 {
		return strconv.FormatFloat(v+0, 'g', 5, 64)
	}
	digits := strconv.FormatFloat(v, 'f', 0, 64)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// painter lets a function draw in a chart's data area.
type painter func(c draw.Canvas, at func(x, y float64) vg.Point)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	paint(c, func(x, y float64) vg.Point { return vg.Point{X: toX(x), Y: toY(y)} })
}

// marker differs in shape as well as colour from its neighbours, for print in grey.
func marker(series int) draw.GlyphStyle {
	shapes := [...]draw.GlyphDrawer{
		draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}, draw.RingGlyph{}, draw.SquareGlyph{}, draw.TriangleGlyph{},
	}
	return draw.GlyphStyle{Color: seriesColour(series), Radius: 3.2, Shape: shapes[series%len(shapes)]}
}
