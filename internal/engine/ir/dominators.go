package ir

// Dominators tells which blocks lie on every path from the entry to another.
type Dominators struct {
	parent []int32
	// A block's subtree of the dominator tree is numbered from enter up to, and without, leave.
	enter, leave []int32
}

// Dominators computes the dominator tree by the iteration of Cooper, Harvey and Kennedy
// ("A Simple, Fast Dominance Algorithm"). Every block but the first must have an earlier
// predecessor, as the verifier demands, so that dominators come before what they dominate.
func (f *Func) Dominators() *Dominators {
	count := len(f.Blocks)
	d := &Dominators{parent: make([]int32, count), enter: make([]int32, count), leave: make([]int32, count)}
	for first, changed := true, true; changed; first = false {
		changed = first
		for b := int32(1); int(b) < count; b++ {
			parent := int32(-1)
			// Latest first: along a chain of branches each step up the tree is then a short one.
			for i := len(f.Blocks[b].Preds) - 1; i >= 0; i-- {
				if p := f.Blocks[b].Preds[i]; p < b || !first {
					parent = d.commonAncestor(parent, p)
				}
			}
			changed = changed || parent != d.parent[b]
			d.parent[b] = parent
		}
	}
	d.numberSubtrees()
	return d
}

func (d *Dominators) commonAncestor(a, b int32) int32 {
	for a >= 0 && a != b {
		if a > b {
			a = d.parent[a]
		} else {
			b = d.parent[b]
		}
	}
	return b
}

func (d *Dominators) numberSubtrees() {
	size := make([]int32, len(d.parent))
	for b := len(size) - 1; b > 0; b-- {
		size[b]++
		size[d.parent[b]] += size[b]
	}
	d.leave[0] = 1
	for b := 1; b < len(size); b++ {
		// Until its last child is placed, a block's leave is where the next child goes.
		d.enter[b] = d.leave[d.parent[b]]
		d.leave[b] = d.enter[b] + 1
		d.leave[d.parent[b]] += size[b]
	}
}

// Dominates reports whether every path from the entry to b passes a. A block dominates itself.
func (d *Dominators) Dominates(a, b int) bool {
	return d.enter[a] <= d.enter[b] && d.enter[b] < d.leave[a]
}

// Nearest returns the last block before b on every path to it. That of the entry is itself.
func (d *Dominators) Nearest(b int32) int32 { return d.parent[b] }
