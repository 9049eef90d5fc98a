package plots

import (
	"cmp"
	"image/color"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// HeatMap is a grid whose cells each fall into one of a few classes.
type HeatMap struct {
	Title string
	// RowKind and ColumnKind say what the rows and columns are.
	RowKind, ColumnKind string
	Columns             []string
	Rows                []Row
	// Classes fixes the colours: the first is good, the second poor, the third bad and the rest neutral.
	Classes []string
}

// Row is a label and a cell for each column.
type Row struct {
	Label string
	Cells []Cell
}

// Cell is coloured by its Class, and shows its Text or else the name of its class.
type Cell struct{ Class, Text string }

// Heading returns the title.
func (h HeatMap) Heading() string { return h.Title }

// Table has a row for each cell.
func (h HeatMap) Table() [][]string {
	rows := [][]string{{h.RowKind, h.ColumnKind, "class", "text"}}
	for _, row := range h.Rows {
		for i, cell := range row.Cells[:min(len(row.Cells), len(h.Columns))] {
			rows = append(rows, []string{row.Label, h.Columns[i], cell.Class, cell.Text})
		}
	}
	return rows
}

func (h HeatMap) colour(class string) color.Color {
	colours := []color.Color{tint(sky, 0.45), tint(orange, 0.5), tint(vermilion, 0.85), tint(purple, 0.5), tint(green, 0.4)}
	if i := slices.Index(h.Classes, class); i >= 0 && i < len(colours) {
		return colours[i]
	}
	return faint
}

func (h HeatMap) legend() []key {
	var legend []key
	for _, class := range h.Classes {
		if slices.ContainsFunc(h.Rows, func(r Row) bool {
			return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Class == class })
		}) {
			legend = append(legend, colourKey(class, h.colour(class)))
		}
	}
	return legend
}

// cellTexts wraps each cell's text, and returns how far down each row ends, after a leading 0.
func (h HeatMap) cellTexts(least vg.Point) (texts [][]string, bottoms []vg.Length) {
	bottoms = []vg.Length{0}
	for r, row := range h.Rows {
		height := least.Y
		texts = append(texts, make([]string, len(row.Cells)))
		for i, cell := range row.Cells {
			texts[r][i] = wrap(cmp.Or(cell.Text, cell.Class), smallSize, least.X-6, 5)
			height = max(height, measure(texts[r][i], smallSize).Y+8)
		}
		bottoms = append(bottoms, bottoms[r]+height)
	}
	return texts, bottoms
}

func (h HeatMap) layout() page {
	const rowHeight, narrowestCell, widestLabel, padding = 19, 58, 250, 8
	if len(h.Rows) == 0 || len(h.Columns) == 0 {
		return emptyPage(h.Title)
	}
	left := min(measure(h.RowKind, textSize).X, widestLabel)
	for _, row := range h.Rows {
		left = max(left, measure(shorten(row.Label, textSize, widestLabel), textSize).X)
	}
	left += padding
	columns := vg.Length(len(h.Columns))
	cell := vg.Point{X: max((bodyWidth-left)/columns, narrowestCell), Y: rowHeight}
	headings, top := make([]string, len(h.Columns)), vg.Length(0)
	for i, column := range h.Columns {
		headings[i] = wrap(column, smallSize, cell.X-4, 4)
		top = max(top, measure(headings[i], smallSize).Y+rowHeight+4)
	}
	texts, bottoms := h.cellTexts(cell)
	extent := vg.Point{X: left + cell.X*columns, Y: top + bottoms[len(h.Rows)]}
	return page{h.Title, h.legend(), extent, func(c draw.Canvas) {
		centre := func(row, column int) vg.Point {
			return vg.Point{X: c.Min.X + left + (vg.Length(column)+0.5)*cell.X, Y: c.Max.Y - top - (bottoms[row]+bottoms[row+1])/2}
		}
		kind := textStyle(textSize, text.XCenter, text.YTop)
		kind.Color = grey
		c.FillText(kind, vg.Point{X: (c.Min.X + left + c.Max.X) / 2, Y: c.Max.Y}, shorten(h.ColumnKind, textSize, extent.X-left))
		kind.XAlign, kind.YAlign = text.XRight, text.YBottom
		c.FillText(kind, vg.Point{X: c.Min.X + left - padding, Y: c.Max.Y - top + 5}, shorten(h.RowKind, textSize, widestLabel))
		for i, heading := range headings {
			writeLine(c, smallSize, text.XCenter, vg.Point{X: centre(0, i).X, Y: c.Max.Y - (top+rowHeight)/2}, heading)
		}
		for r, row := range h.Rows {
			label := shorten(row.Label, textSize, widestLabel)
			writeLine(c, textSize, text.XRight, vg.Point{X: c.Min.X + left - padding, Y: centre(r, 0).Y}, label)
			for i, entry := range row.Cells[:min(len(row.Cells), len(h.Columns))] {
				fill(c, around(centre(r, i), vg.Point{X: cell.X - 1.5, Y: bottoms[r+1] - bottoms[r] - 1.5}), h.colour(entry.Class))
				writeLine(c, smallSize, text.XCenter, centre(r, i), texts[r][i])
			}
		}
	}}
}
