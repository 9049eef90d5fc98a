package infer

import (
	"slices"

	"github.com/inferlab/inferlab/lattice"
)

// causes is a sorted set of frame serial numbers: the frames that must end
// before a result that was cut short by the limiter may be cached.
type causes []int

func (c *causes) add(serials ...int) {
	for _, serial := range serials {
		if i, found := slices.BinarySearch(*c, serial); !found {
			*c = slices.Insert(*c, i, serial)
		}
	}
}

func (c *causes) remove(serial int) {
	if i, found := slices.BinarySearch(*c, serial); found {
		*c = slices.Delete(*c, i, i+1)
	}
}

// mark wraps an element with the causes, if there are any.
func (c causes) mark(e lattice.Element) lattice.Element {
	if len(c) == 0 {
		return e
	}
	return &lattice.LimitedAccuracy{Element: e, Causes: slices.Clone(c)}
}

// collect unwraps an element and remembers its causes.
func (c *causes) collect(e lattice.Element) lattice.Element {
	if limited, ok := e.(*lattice.LimitedAccuracy); ok {
		c.add(limited.Causes...)
		return limited.Element
	}
	return e
}

// liftCauses drops the causes that end with the cycle whose first frame has the given serial number.
// Frames start in the order of their numbers, so those are all the numbers from it on.
func liftCauses(e lattice.Element, first int) (lifted lattice.Element, stillLimited bool) {
	limited, ok := e.(*lattice.LimitedAccuracy)
	if !ok {
		return e, false
	}
	outer, _ := slices.BinarySearch(limited.Causes, first)
	if outer == len(limited.Causes) && outer > 0 {
		return e, true
	}
	return causes(limited.Causes[:outer]).mark(limited.Element), outer > 0
}
