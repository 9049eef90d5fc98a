package lattice

import (
	"slices"

	"github.com/inferlab/inferlab/internal/engine/types"
)

// limitedLayer has LimitedAccuracy, which lies just below the element that it wraps.
type limitedLayer struct{ below layer }

func (y *limitedLayer) leq(l *Lattice, a, b Element, depth int) bool {
	plainA := IgnoreLimited(a)
	limitedB, ok := b.(*LimitedAccuracy)
	if !ok {
		return y.below.leq(l, plainA, b, depth)
	}
	if !y.below.leq(l, plainA, limitedB.Element, depth) {
		return false
	}
	if limitedA, ok := a.(*LimitedAccuracy); ok && isSubset(limitedB.Causes, limitedA.Causes) {
		return true
	}
	if l.Settings.LimitedAccuracySticks {
		return a == types.Bottom
	}
	return !y.below.leq(l, limitedB.Element, plainA, depth)
}

func (y *limitedLayer) meet(l *Lattice, e Element, t *types.Type, depth int) Element {
	limited, ok := e.(*LimitedAccuracy)
	if !ok {
		return y.below.meet(l, e, t, depth)
	}
	narrowed := l.meet(limited.Element, t, depth)
	if narrowed == types.Bottom {
		return narrowed
	}
	return &LimitedAccuracy{narrowed, limited.Causes}
}

func (y *limitedLayer) contains(l *Lattice, e Element, v types.Value, depth int) bool {
	return y.below.contains(l, IgnoreLimited(e), v, depth)
}

func (y *limitedLayer) merge(l *Lattice, a, b Element, depth int) Element {
	if IgnoreLimited(a) != a || IgnoreLimited(b) != b {
		return l.merging.limited(y, l, a, b)
	}
	return y.below.merge(l, a, b, depth)
}

// mergeDroppingCauses merges two elements of which at least one is a LimitedAccuracy (tmerge_limited).
// An operand's causes are dropped when the other operand is wider, since they then cost nothing.
func (y *limitedLayer) mergeDroppingCauses(l *Lattice, a, b Element) Element {
	if _, ok := a.(*LimitedAccuracy); !ok {
		a, b = b, a
	}
	causesA, causesB := causesOf(a), causesOf(b)
	_, bothLimited := b.(*LimitedAccuracy)
	a, b = IgnoreLimited(a), IgnoreLimited(b)
	below, above := l.Leq(a, b), l.Leq(b, a)
	switch {
	case below && above && bothLimited:
		return limitedBy(b, fewerOf(causesA, causesB))
	case below && l.isSimpler(b, a):
		return limitedBy(b, causesB)
	case below && above:
		return a
	case below:
		return limitedBy(y.below.merge(l, a, b, 0), causesB)
	case above && l.isSimpler(a, b):
		return limitedBy(a, causesA)
	case above:
		return limitedBy(y.below.merge(l, a, b, 0), causesA)
	}
	return limitedBy(y.below.merge(l, a, b, 0), unionOf(causesA, causesB))
}

// mergeKeepingCauses is mergeDroppingCauses for marks that stick.
func (*limitedLayer) mergeKeepingCauses(l *Lattice, a, b Element) Element {
	return limitedBy(l.Merge(IgnoreLimited(a), IgnoreLimited(b)), unionOf(causesOf(a), causesOf(b)))
}

func causesOf(e Element) []int {
	if limited, ok := e.(*LimitedAccuracy); ok {
		return limited.Causes
	}
	return nil
}

func limitedBy(e Element, causes []int) Element {
	if len(causes) == 0 {
		return e
	}
	return &LimitedAccuracy{e, causes}
}

// fewerOf picks the causes for two equal elements, either of which explains the loss (merge_causes).
func fewerOf(a, b []int) []int {
	switch {
	case len(a) < len(b):
		return a
	case len(b) < len(a):
		return b
	}
	return unionOf(a, b)
}

func isSubset(a, b []int) bool {
	for _, cause := range a {
		if _, found := slices.BinarySearch(b, cause); !found {
			return false
		}
	}
	return true
}

func unionOf(a, b []int) []int {
	switch {
	case isSubset(a, b):
		return b
	case isSubset(b, a):
		return a
	}
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}
