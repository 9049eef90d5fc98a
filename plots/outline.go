package plots

import (
	"strings"
	"unicode"

	imagefont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgpdf"
)

// outlinedPDF draws text that is not ASCII as shapes, because vgpdf would read its UTF-8 as Windows-1252.
type outlinedPDF struct{ *vgpdf.Canvas }

func (c outlinedPDF) FillString(face font.Face, at vg.Point, text string) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		c.Canvas.FillString(face, at, text)
		return
	}
	em := fixed.Int26_6(face.Face.UnitsPerEm())
	unit := face.Font.Size / vg.Length(em)
	var scratch sfnt.Buffer
	for _, r := range text {
		// The embedded font is well formed, and a rune that it lacks gives glyph 0, the empty box.
		glyph, _ := face.Face.GlyphIndex(&scratch, r)
		segments, _ := face.Face.LoadGlyph(&scratch, glyph, em, nil)
		if len(segments) > 0 {
			c.Fill(outline(segments, at, unit))
		}
		advance, _ := face.Face.GlyphAdvance(&scratch, glyph, em, imagefont.HintingNone)
		at.X += vg.Length(advance) * unit
	}
}

func outline(segments sfnt.Segments, origin vg.Point, unit vg.Length) vg.Path {
	var path vg.Path
	var pen vg.Point
	for _, s := range segments {
		point := func(i int) vg.Point {
			return origin.Add(vg.Point{X: vg.Length(s.Args[i].X), Y: -vg.Length(s.Args[i].Y)}.Scale(unit))
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(point(0))
		case sfnt.SegmentOpLineTo:
			path.Line(point(0))
		case sfnt.SegmentOpQuadTo: // PDF has only cubic curves
			pull := point(0).Scale(2.0 / 3)
			path.CubeTo(pen.Scale(1.0/3).Add(pull), point(1).Scale(1.0/3).Add(pull), point(1))
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(point(0), point(1), point(2))
		}
		pen = path[len(path)-1].Pos
	}
	return path
}
