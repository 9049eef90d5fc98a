package plots

import (
	"image/color"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Sizes, in points.
const (
	bodyWidth   vg.Length = 600
	chartHeight vg.Length = 290
	margin      vg.Length = 16
	titleSize   vg.Length = 15
	textSize    vg.Length = 11
	smallSize   vg.Length = 9.5
	legendRow   vg.Length = 17
	swatchWidth vg.Length = 26
)

// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
var (
	blue      = color.RGBA{0x00, 0x72, 0xb2, 0xff}
	vermilion = color.RGBA{0xd5, 0x5e, 0x00, 0xff}
	green     = color.RGBA{0x00, 0x9e, 0x73, 0xff}
	orange    = color.RGBA{0xe6, 0x9f, 0x00, 0xff}
	purple    = color.RGBA{0xcc, 0x79, 0xa7, 0xff}
	sky       = color.RGBA{0x56, 0xb4, 0xe9, 0xff}
	ink       = color.RGBA{0x22, 0x22, 0x22, 0xff}
	grey      = color.RGBA{0x77, 0x77, 0x77, 0xff}
	faint     = color.RGBA{0xe6, 0xe6, 0xe6, 0xff}
)

func seriesColour(i int) color.RGBA {
	palette := [...]color.RGBA{blue, vermilion, green, orange, purple, sky, ink}
	return palette[i%len(palette)]
}

// tint mixes a colour with white, so that dark text can be read on it.
func tint(c color.RGBA, strength float64) color.RGBA {
	mix := func(v uint8) uint8 { return uint8(255 - float64(255-v)*strength) }
	return color.RGBA{mix(c.R), mix(c.G), mix(c.B), 0xff}
}

func textStyle(size vg.Length, x text.XAlignment, y text.YAlignment) text.Style {
	return text.Style{
		Color: ink, XAlign: x, YAlign: y, Handler: plot.DefaultTextHandler,
		Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
	}
}

func measure(s string, size vg.Length) vg.Point {
	style := textStyle(size, text.XLeft, text.YTop)
	return vg.Point{X: style.Width(s), Y: style.Height(s)}
}

// printable replaces what XML and a line of text cannot hold.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, s)
}

// fitting counts the leading runes that fit in width, and at least one.
func fitting(runes []rune, size, width vg.Length) int {
	if vg.Length(len(runes))*size <= width {
		return len(runes)
	}
	used := vg.Length(0)
	for i, r := range runes {
		if used += measure(string(r), size).X; used > width {
			return max(i, 1)
		}
	}
	return len(runes)
}

// shorten cuts s to one line of at most the given width. The figure's table keeps the whole text.
func shorten(s string, size, width vg.Length) string {
	runes := []rune(printable(s))
	if fitting(runes, size, width) == len(runes) {
		return string(runes)
	}
	return string(runes[:fitting(runes, size, width-size)]) + "…"
}

// wrap breaks s into at most maxLines lines, at spaces and braces where it can.
func wrap(s string, size, width vg.Length, maxLines int) string {
	var lines []string
	rest := []rune(printable(s))
	for len(lines) < maxLines-1 {
		end := fitting(rest, size, width)
		if end == len(rest) {
			break
		}
		for i := end; i > end/3; i-- {
			if strings.ContainsRune(" {(", rest[i-1]) {
				end = i
				break
			}
		}
		lines, rest = append(lines, strings.TrimSpace(string(rest[:end]))), rest[end:]
	}
	return strings.Join(append(lines, shorten(string(rest), size, width)), "\n")
}

func fill(c draw.Canvas, r vg.Rectangle, colour color.Color) {
	c.SetColor(colour)
	c.Fill(r.Path())
}

func around(centre, size vg.Point) vg.Rectangle {
	return vg.Rectangle{Min: centre.Sub(size.Scale(0.5)), Max: centre.Add(size.Scale(0.5))}
}

// key is one entry of a legend.
type key struct {
	name   string
	swatch func(c draw.Canvas, centre vg.Point)
}

func colourKey(name string, colour color.Color) key {
	return key{name, func(c draw.Canvas, centre vg.Point) { fill(c, around(centre, vg.Point{X: 16, Y: 10}), colour) }}
}

// page is what every figure shares: a title, a legend under it, and a body under that.
type page struct {
	title  string
	legend []key
	extent vg.Point // of the body
	body   func(draw.Canvas)
}

func emptyPage(title string) page {
	return page{title: title, extent: vg.Point{X: bodyWidth, Y: 60}, body: func(c draw.Canvas) {
		c.FillText(textStyle(textSize, text.XCenter, text.YCenter), c.Center(), "No data")
	}}
}

func (p page) heading() string { return wrap(p.title, titleSize, p.extent.X, 4) }

// header returns the height of the title and legend, and the offset of each key from the top left corner.
func (p page) header() (height vg.Length, keys []vg.Point) {
	at := vg.Point{Y: measure(p.heading(), titleSize).Y + 6}
	for _, k := range p.legend {
		width := swatchWidth + measure(p.keyName(k), textSize).X
		if at.X > 0 && at.X+width > p.extent.X {
			at = vg.Point{Y: at.Y + legendRow}
		}
		keys = append(keys, at)
		at.X += width + 14
	}
	if len(keys) > 0 {
		at.Y += legendRow
	}
	return at.Y + 8, keys
}

func (p page) keyName(k key) string { return shorten(k.name, textSize, p.extent.X-swatchWidth) }

func (p page) size() (width, height vg.Length) {
	top, _ := p.header()
	return p.extent.X + 2*margin, top + p.extent.Y + 2*margin
}

func (p page) draw(c draw.Canvas) {
	c = draw.Crop(c, margin, -margin, margin, -margin)
	c.FillText(textStyle(titleSize, text.XLeft, text.YTop), vg.Point{X: c.Min.X, Y: c.Max.Y}, p.heading())
	top, offsets := p.header()
	for i, k := range p.legend {
		left, middle := c.Min.X+offsets[i].X, c.Max.Y-offsets[i].Y-legendRow/2
		k.swatch(c, vg.Point{X: left + swatchWidth/2 - 2, Y: middle})
		writeLine(c, textSize, text.XLeft, vg.Point{X: left + swatchWidth, Y: middle}, p.keyName(k))
	}
	p.body(draw.Crop(c, 0, 0, 0, -top))
}

// writeLine centres text on a height by its lower-case letters, which gonum/plot sets a little low.
func writeLine(c draw.Canvas, size vg.Length, align text.XAlignment, at vg.Point, s string) {
	at.Y += size * 0.17
	c.FillText(textStyle(size, align, text.YCenter), at, s)
}
