// Package plots turns tables and small graphs into pictures. It knows nothing of inference.
//
// A [Figure] is plain data. [Render] draws it as SVG, PNG or PDF, or writes its data as CSV or DOT,
// and gives the same bytes on every run. A figure takes the room that its text needs.
package plots

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Figure is one of [Lines], [Bars], [Scatter], [HeatMap] and [Graph].
type Figure interface {
	// Heading returns the figure's title.
	Heading() string
	// Table returns the figure's data, headings first.
	Table() [][]string
	layout() page
}

// Format is a kind of output, spelled as its file extension.
type Format string

// The formats. Only a [Graph] has DOT.
const (
	SVG Format = "svg"
	PNG Format = "png"
	PDF Format = "pdf"
	CSV Format = "csv"
	DOT Format = "dot"
)

// Formats lists the formats that a figure has.
func Formats(f Figure) []Format {
	if _, ok := f.(Graph); ok {
		return []Format{SVG, PNG, PDF, CSV, DOT}
	}
	return []Format{SVG, PNG, PDF, CSV}
}

const pngDPI = 144

// fpdf stamps the time and lists fonts in map order unless told otherwise, and gonum/plot
// reaches it only through these defaults.
func init() {
	epoch := time.Unix(0, 0).UTC()
	fpdf.SetDefaultCreationDate(epoch)
	fpdf.SetDefaultModificationDate(epoch)
	fpdf.SetDefaultCatalogSort(true)
}

// Render returns the contents of the figure's file in one format.
func Render(f Figure, format Format) (data []byte, err error) {
	// vgpdf prepares its font in a temporary folder, and panics if that cannot be written.
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("cannot draw %s: %v", format, failure)
		}
	}()
	if format == CSV {
		return EncodeCSV(f.Table()), nil
	}
	if graph, ok := f.(Graph); ok && format == DOT {
		return graph.dot(), nil
	}
	p := f.layout()
	width, height := p.size()
	var canvas vg.CanvasWriterTo
	switch format {
	case SVG:
		canvas = &pinnedSVG{Canvas: vgsvg.New(width, height)}
	case PNG:
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(pngDPI))}
	case PDF:
		canvas = outlinedPDF{vgpdf.New(width, height)}
	default:
		return nil, fmt.Errorf("this figure has no %q format", format)
	}
	whole := draw.New(canvas)
	fill(whole, whole.Rectangle, color.White)
	p.draw(whole)
	var out bytes.Buffer
	if _, err := canvas.WriteTo(&out); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// EncodeCSV writes rows as CSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
func EncodeCSV(rows [][]string) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = cell
			if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@\t\r") == 0 {
				cells[i] = "'" + cell
			}
		}
		_ = w.Write(cells) // a bytes.Buffer takes every write
	}
	w.Flush()
	return out.Bytes()
}

// number leaves the cell empty for what was not measured.
func number(x float64) string {
	if !finite(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
