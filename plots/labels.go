package plots

import (
	"iter"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// cluster is points too close to tell apart, which share one label.
type cluster struct {
	at     vg.Point
	labels []string
}

func distance(a, b vg.Point) vg.Length {
	return vg.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

func clusters(points []Point, at func(x, y float64) vg.Point) (all []cluster) {
	const touching = 7
	for _, p := range points {
		label, where := shorten(p.Label, smallSize, bodyWidth/3), at(p.X, p.Y)
		if p.Barred != "" {
			label += " (" + p.Barred + ")"
		}
		if label == "" {
			continue
		}
		i := slices.IndexFunc(all, func(c cluster) bool { return distance(c.at, where) < touching })
		if i < 0 {
			i, all = len(all), append(all, cluster{at: where})
		}
		all[i].labels = append(all[i].labels, label)
	}
	return all
}

// labelRoom hands out the free space of a chart.
type labelRoom struct {
	bounds vg.Rectangle
	taken  []vg.Rectangle
	// written is the part of taken that a leader must not cross.
	written []vg.Rectangle
}

func overlaps(box vg.Rectangle, others []vg.Rectangle) bool {
	return slices.ContainsFunc(others, func(t vg.Rectangle) bool {
		return box.Min.X < t.Max.X && t.Min.X < box.Max.X && box.Min.Y < t.Max.Y && t.Min.Y < box.Max.Y
	})
}

func (r *labelRoom) free(box vg.Rectangle) bool {
	inside := box.Min.X >= r.bounds.Min.X && box.Max.X <= r.bounds.Max.X && box.Min.Y >= r.bounds.Min.Y && box.Max.Y <= r.bounds.Max.Y
	return inside && !overlaps(box, r.taken)
}

// track covers a line with small boxes.
func track(from, to vg.Point) (boxes []vg.Rectangle) {
	const size = 2
	for length, done := distance(from, to), vg.Length(size); done < length-size; done += size {
		boxes = append(boxes, around(from.Add(to.Sub(from).Scale(done/length)), vg.Point{X: size, Y: size}))
	}
	return boxes
}

// spot is where a label could go, and the end of the leader to it.
type spot struct {
	box      vg.Rectangle
	near     vg.Point
	adjacent bool
}

// spots yields the places for a label round a point, nearest first.
func spots(point, size vg.Point) iter.Seq[spot] {
	const beside, first, stride, farthest = 6, 22, 10, 160
	straight := []vg.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}
	slanted := []vg.Point{{Y: 1}, {Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 0.4, Y: -1}, {X: -0.4, Y: 1}, {X: 0.4, Y: 1}, {X: -0.4, Y: -1}}
	return func(yield func(spot) bool) {
		for gap, sides := vg.Length(beside), straight; gap < farthest; gap, sides = max(gap+stride, first), slanted {
			for _, side := range sides {
				near := point.Add(side.Scale(gap))
				if !yield(spot{around(near.Add(vg.Point{X: side.X * size.X / 2, Y: side.Y * size.Y / 2}), size), near, gap == beside}) {
					return
				}
			}
		}
	}
}

// place writes a label at the nearest free spot that is close to none of the other points, with a leader
// if that is not next to its own. The leader crosses another label only if it must.
func (r *labelRoom) place(c draw.Canvas, own cluster, all []cluster) {
	const aloof = 30
	var others []vg.Rectangle
	for _, other := range all {
		if other.at != own.at {
			others = append(others, around(other.at, vg.Point{X: aloof, Y: aloof}))
		}
	}
	label := strings.Join(own.labels, "\n")
	for _, shunned := range [][]vg.Rectangle{r.written, nil} {
		for s := range spots(own.at, measure(label, smallSize).Add(vg.Point{X: 3, Y: 2})) {
			leader := track(own.at, s.near)
			if !r.free(s.box) || overlaps(s.box, others) || slices.ContainsFunc(leader, func(part vg.Rectangle) bool { return overlaps(part, shunned) }) {
				continue
			}
			r.taken, r.written = slices.Concat(r.taken, leader, []vg.Rectangle{s.box}), append(r.written, s.box)
			if !s.adjacent {
				c.StrokeLines(draw.LineStyle{Color: grey, Width: 0.5}, []vg.Point{own.at, s.near})
			}
			writeLine(c, smallSize, text.XCenter, s.box.Min.Add(s.box.Max).Scale(0.5), label)
			return
		}
	}
}
