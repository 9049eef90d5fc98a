package lattice

import "slices"

// mergeLimited merges two elements of which at least one is a LimitedAccuracy (tmerge_limited).
// An operand's causes are dropped when the other operand is wider, since they then cost nothing.
func (l *Lattice) mergeLimited(a, b Element) Element {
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
		return limitedBy(l.mergeConditional(a, b, 0), causesB)
	case above && l.isSimpler(a, b):
		return limitedBy(a, causesA)
	case above:
		return limitedBy(l.mergeConditional(a, b, 0), causesA)
	}
	return limitedBy(l.mergeConditional(a, b, 0), unionOf(causesA, causesB))
}

// mergeKeepingCauses is mergeLimited for marks that stick.
func (l *Lattice) mergeKeepingCauses(a, b Element) Element {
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
