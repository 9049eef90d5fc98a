package plots

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
)

const awkward = `=a<b> & "θ\n" </svg>` + "\x01"

func samples() map[string]Figure {
	long := strings.Repeat("Flatten{Generator{", 12)
	return map[string]Figure{
		"lines": Lines{Title: awkward + long, X: Axis{Label: "round"}, Y: Axis{Label: "size", Log: true}, Series: []Series{
			{awkward, []XY{{1, 0}, {2, 30}, {3, 900}, {4, math.NaN()}, {5, 27000}}}, {"flat", []XY{{1, 3}, {5, 3}}}, {"none", nil},
		}},
		"one point": Lines{Y: Axis{Log: true}, Series: []Series{{"zero", []XY{{0, 0}}}}},
		"bars": Bars{Title: "Bars", Category: "cause", Value: Axis{Label: "steps"},
			Bars: []Bar{{awkward, "a", 1200000, 0, 0}, {long, "b", 0, 0, 0}, {"third", "a", 450000, 400000, 600000}, {"third", "b", -90000, -200000, -10000}}},
		"scatter": Scatter{Title: "Scatter", X: Axis{Label: "cost"}, Y: Axis{Label: "gain"},
			Points: []Point{
				{awkward, "a", 1, 1, ""}, {"beaten", "a", 3, 2, ""}, {"best", "b", 2, 4, ""}, {"twin", "b", 2, 4, ""}, {long, "c", 5, 5, ""}, {"unfair", "c", 0, 6, "hangs"},
			}},
		"heat map": HeatMap{Title: "Heat", RowKind: "case", ColumnKind: "release", Columns: []string{"1.9", long}, Classes: []string{"exact", "wider", "diverged"},
			Rows: []Row{{awkward, []Cell{{"exact", ""}, {"wider", long}}}, {long, []Cell{{"diverged", ""}, {"other", ""}}}}},
		"graph": Graph{Title: "Graph", Marked: "loses",
			Nodes: []Node{{awkward, "note", false}, {long, long, true}, {"c", "", false}, {"d", "Any", false}},
			Edges: []Edge{{0, 1, true}, {0, 2, false}, {1, 3, false}, {0, 3, false}, {3, 0, false}, {2, 2, false}}},
		"no lines": Lines{Title: awkward}, "no bars": Bars{}, "no points": Scatter{}, "no cells": HeatMap{}, "no nodes": Graph{},
	}
}

func render(t *testing.T, f Figure, format Format) []byte {
	t.Helper()
	data, err := Render(f, format)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryFormatRepeats(t *testing.T) {
	for name, figure := range samples() {
		for _, format := range Formats(figure) {
			if first := render(t, figure, format); len(first) == 0 || !bytes.Equal(first, render(t, figure, format)) {
				t.Errorf("%s as %s is empty or differs between runs", name, format)
			}
		}
	}
}

func TestNothingIsClipped(t *testing.T) {
	for name, figure := range samples() {
		picture, err := png.Decode(bytes.NewReader(render(t, figure, PNG)))
		if err != nil {
			t.Fatal(err)
		}
		size := picture.Bounds().Size()
		for i := range max(size.X, size.Y) {
			for _, p := range [][2]int{{i % size.X, 2}, {i % size.X, size.Y - 3}, {2, i % size.Y}, {size.X - 3, i % size.Y}} {
				if r, g, b, _ := picture.At(p[0], p[1]).RGBA(); r&g&b != 0xffff {
					t.Fatalf("%s has ink at its edge, at %v", name, p)
				}
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	for name, figure := range samples() {
		decoder := xml.NewDecoder(bytes.NewReader(render(t, figure, SVG)))
		var err error
		for err == nil {
			_, err = decoder.Token()
		}
		if err != io.EOF {
			t.Errorf("%s is not well-formed SVG: %v", name, err)
		}
	}
	if svg := render(t, samples()["bars"], SVG); bytes.Count(svg, []byte("<text textLength=")) != bytes.Count(svg, []byte("</text>")) {
		t.Error("some text's width depends on the reader's fonts")
	}
	if dot := render(t, samples()["graph"], DOT); !bytes.Contains(dot, []byte(`label="=a<b> &amp; \"θ\\n\" </svg> \nnote"`)) {
		t.Errorf("DOT does not quote a label:\n%s", dot)
	}
	if got := string(EncodeCSV([][]string{{"=1+1", "-2", "-x", "a,b"}})); got != "'=1+1,-2,'-x,\"a,b\"\n" {
		t.Errorf("CSV is %q", got)
	}
}

func TestFront(t *testing.T) {
	var labels []string
	for _, p := range samples()["scatter"].(Scatter).Front() {
		labels = append(labels, p.Label[:4])
	}
	if want := []string{"=a<b", "best", "twin", "Flat"}; !slices.Equal(labels, want) {
		t.Errorf("front is %q, want %q", labels, want)
	}
}

func TestBoxesDoNotOverlap(t *testing.T) {
	room := labelRoom{bounds: around(vg.Point{}, vg.Point{X: 1e4, Y: 1e4})}
	g := samples()["graph"].(Graph)
	for i, b := range layOut(g).boxes[:len(g.Nodes)] {
		if !room.free(around(b.centre, b.size)) {
			t.Errorf("node %d overlaps another", i)
		}
		room.taken = append(room.taken, around(b.centre, b.size))
	}
}

func ExampleRender() {
	figure := Bars{
		Title:    "Const-prop doubles the cost",
		Category: "strategy",
		Value:    Axis{Label: "steps"},
		Bars:     []Bar{{Label: "plain", Value: 120}, {Label: "constprop", Value: 240}},
	}
	data, _ := Render(figure, CSV)
	fmt.Print(string(data))
	// Output:
	// strategy,group,steps
	// plain,,120
	// constprop,,240
}
