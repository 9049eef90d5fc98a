package plots

import (
	"bytes"
	"fmt"
	"io"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// pinnedSVG gives each text the width that it was laid out with, so that nothing overlaps for a reader with other fonts.
type pinnedSVG struct {
	*vgsvg.Canvas
	widths []vg.Length
}

func (c *pinnedSVG) FillString(face font.Face, at vg.Point, text string) {
	c.widths = append(c.widths, face.Width(text))
	c.Canvas.FillString(face, at, text)
}

func (c *pinnedSVG) WriteTo(w io.Writer) (int64, error) {
	var plain, pinned bytes.Buffer
	if _, err := c.Canvas.WriteTo(&plain); err != nil {
		return 0, err
	}
	// The figure's own text is escaped, so these are all tags.
	parts := bytes.Split(plain.Bytes(), []byte("<text "))
	pinned.Write(parts[0])
	for i, part := range parts[1:] {
		fmt.Fprintf(&pinned, `<text textLength="%.2f" lengthAdjust="spacingAndGlyphs" `, c.widths[i].Points())
		pinned.Write(bytes.Replace(part, []byte("Liberation Sans;"), []byte("Liberation Sans,Arial,Helvetica,sans-serif;"), 1))
	}
	return pinned.WriteTo(w)
}
