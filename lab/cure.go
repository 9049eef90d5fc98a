package lab

import (
	"slices"
	"sort"
	"strconv"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lattice"
)

// Cure is a change of settings under which a query was run again and gave a narrower answer.
type Cure struct {
	Changes []Change
	Result  Result
}

// cureSearch looks for cures of all of a program's queries at once.
type cureSearch struct {
	program *Program
	config  Config
	lattice *lattice.Lattice
	results []Result
	// cures holds, for each query, those that no other is narrower than.
	cures [][]Cure
}

// findCures tries every setting alone, and then the other profiles and the usual remedies together.
func (p *Program) findCures(c Config, results []Result) [][]Cure {
	s := &cureSearch{p, c.probing(results), p.Lattice(c.Settings), results, make([][]Cure, len(results))}
	for _, setting := range table() {
		if setting.Group == "Optimiser faults" {
			continue
		}
		for _, value := range setting.alternatives(c.Settings) {
			s.try([]Change{{setting.Key, value}})
		}
	}
	for _, settings := range combinations(c.Settings) {
		if changes := c.Settings.ChangesTo(settings); len(changes) > 1 {
			s.try(changes)
		}
	}
	return s.cures
}

func (setting Setting) alternatives(s Settings) []string {
	const factor, least = 20, 16
	current, values := setting.Of(s), slices.Clone(setting.Values)
	if values == nil {
		n, _ := strconv.Atoi(current) // Of spells a number
		values = []string{"0", strconv.Itoa(min(max(n*factor, least), maxNumber))}
	}
	return slices.DeleteFunc(values, func(v string) bool { return v == current })
}

func combinations(current Settings) []Settings {
	starts := []Settings{current}
	for _, name := range Profiles() {
		if profile, err := LoadProfile(name); err == nil && !slices.Contains(starts, profile.Settings) {
			starts = append(starts, profile.Settings)
		}
	}
	all := slices.Clone(starts[1:])
	for _, s := range starts {
		const roomy = 16
		s.ConstProp.Aggressive, s.Optimiser.WidenCachedIR = true, false
		s.Infer.MaxMethods, s.Infer.MaxUnionSplitting = max(s.Infer.MaxMethods, roomy), max(s.Infer.MaxUnionSplitting, roomy)
		s.Lattice.MaxUnionLength, s.Lattice.MaxUnionComplexity = max(s.Lattice.MaxUnionLength, roomy), max(s.Lattice.MaxUnionComplexity, roomy)
		all = append(all, s)
		s.SemiConcrete.Enabled = false
		all = append(all, s)
	}
	return all
}

func (s *cureSearch) try(changes []Change) {
	for i, r := range slices.Collect(s.program.Infer(s.config.with(changes))) {
		if r.Status() != infer.OK || r.Against(s.lattice, s.results[i]) != Narrower {
			continue
		}
		// Several changes must do better than one did, and one must do no worse.
		if slices.ContainsFunc(s.cures[i], func(known Cure) bool {
			relation := r.Against(s.lattice, known.Result)
			return relation == Wider || relation == Same && len(changes) > 1
		}) {
			continue
		}
		s.cures[i] = slices.DeleteFunc(s.cures[i], func(known Cure) bool { return known.Result.Against(s.lattice, r) == Wider })
		s.cures[i] = append(s.cures[i], Cure{s.mildest(changes, i, r), r})
	}
}

// mildest drops the changes that query i's result does not need, and raises numbers no more than it must.
func (s *cureSearch) mildest(changes []Change, i int, target Result) []Change {
	holds := func(changes []Change) bool {
		return s.program.replay(s.config.with(changes), i).Against(s.lattice, target) == Same
	}
	changes = slices.Clone(fewest(changes, holds))
	for k, change := range changes {
		setting, _ := findSetting(change.Key) // it came from the table
		low, _ := strconv.Atoi(setting.Of(s.config.Settings))
		if high, err := strconv.Atoi(change.Value); err == nil && high > low {
			changes[k].Value = strconv.Itoa(low + 1 + sort.Search(high-low-1, func(extra int) bool {
				changes[k].Value = strconv.Itoa(low + 1 + extra)
				return holds(changes)
			}))
		}
	}
	return changes
}
