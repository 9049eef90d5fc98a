package diagnose

import (
	"hash/maphash"
	"math"
	"slices"
	"sort"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

// A run consults a setting if changing it alters one of the run's decisions. Most runs consult few. To find
// them, many changes are made at once, and the run is stopped at the first decision that differs. The change
// to blame is found by halving, with runs that stop at that same point, and the rest are tried again.

// cheapSearch is the steps up to which trying every change is as quick as sifting them first.
const cheapSearch = 500_000

func (t *trials) isCheap(changes []setup.Change) bool {
	return t.cost*int64(len(changes)) <= cheapSearch
}

// consulted returns those of the changes to c that alter its run, in their order.
func (t *trials) consulted(c setup.Config, changes []setup.Change) []setup.Change {
	if t.isCheap(changes) {
		return changes
	}
	course := &course{trials: t, config: c, seed: maphash.MakeSeed()}
	course.follow(nil, func(mark uint64) bool { course.marks = append(course.marks, mark); return true })
	alters := map[setup.Change]bool{}
	for _, batch := range batches(changes) {
		for len(batch) > 0 && t.affords() {
			at, departs := course.departure(batch, math.MaxInt)
			if !departs {
				break
			}
			culprit := sort.Search(len(batch)-1, func(last int) bool {
				_, departs := course.departure(batch[:last+1], at)
				return departs
			})
			alters[batch[culprit]] = true
			batch = slices.Delete(batch, culprit, culprit+1)
		}
	}
	return slices.DeleteFunc(slices.Clone(changes), func(change setup.Change) bool { return !alters[change] })
}

// batches deals the changes out in turn. That parts the changes of one setting, and those of
// neighbours in the table, such as a cost and its threshold, which might cancel out.
func batches(changes []setup.Change) (all [8][]setup.Change) {
	for i, change := range changes {
		all[i%len(all)] = append(all[i%len(all)], change)
	}
	return all
}

// course holds a hash of each decision of one run.
type course struct {
	*trials
	config setup.Config
	seed   maphash.Seed
	marks  []uint64
}

// departure returns the first decision that the changes alter. It looks no further than the one numbered last.
func (c *course) departure(changes []setup.Change, last int) (at int, departs bool) {
	c.follow(changes, func(mark uint64) bool {
		if departs = at == len(c.marks) || c.marks[at] != mark; departs {
			return false
		}
		at++
		return at <= last
	})
	return at, departs
}

// follow runs the queries under the changes for as long as next returns true.
func (c *course) follow(changes []setup.Change, next func(mark uint64) bool) {
	config, going := c.config.With(changes), true
	config.BriefTrace = true
	config.Tracer = func(e infer.Event) {
		if going = next(c.mark(e)); !going {
			panic(&source.Error{Message: "the trial has shown enough"}) // ends the query, as bad input would
		}
	}
	engine := c.program.Engine(config)
	for _, q := range c.queries {
		r := ask.One(engine, q)
		if c.charge(r.Steps()); !going || !next(maphash.String(c.seed, r.String())) {
			return
		}
	}
}

func (c *course) mark(e infer.Event) uint64 {
	type decision struct {
		kind    infer.EventKind
		how     ir.How
		index   int
		callee  *ir.Instance
		reason  infer.Reason
		outcome uint64
	}
	const fieldLevels = 2
	return maphash.Comparable(c.seed, decision{e.Kind, e.How, e.Index, e.Callee, e.Reason, precision(e.After, fieldLevels)})
}

// precision hashes how much an element says, down to some levels of fields.
func precision(e lattice.Element, levels int) (hash uint64) {
	switch e := e.(type) {
	case *types.Type:
		return uint64(e.Hash())
	case *lattice.Const:
		return ^uint64(e.Value.TypeOf().Hash())
	case *lattice.Conditional:
		return precision(e.Then, levels)*31 + precision(e.Else, levels)
	case *lattice.LimitedAccuracy:
		return precision(e.Element, levels) + 1
	}
	if fields, ok := lattice.Fields(e); ok && levels > 0 {
		for _, field := range fields {
			hash = hash*31 + precision(field, levels-1)
		}
	}
	return hash
}
