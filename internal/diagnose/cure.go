package diagnose

import (
	"slices"
	"sort"
	"strconv"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
)

// Cure is a change of settings under which a query was run again and gave a narrower answer.
type Cure struct {
	Changes []setup.Change
	Result  ask.Result
}

// cureSearch looks for cures of all of a program's queries at once.
type cureSearch struct {
	*trials
	config  setup.Config
	lattice *lattice.Lattice
	results []ask.Result
	// cures holds, for each query, those that no other is narrower than.
	cures [][]Cure
}

// findCures tries each setting that the queries consult alone, and then the other profiles and the usual remedies together.
func (t *trials) findCures(c setup.Config, results []ask.Result) [][]Cure {
	s := &cureSearch{t, probing(c, results), t.program.Lattice(c.Settings), results, make([][]Cure, len(results))}
	var singles []setup.Change
	for _, setting := range c.Settings.Table() {
		if !mayCure(setting) {
			continue
		}
		for _, value := range setting.Alternatives(c.Settings) {
			singles = append(singles, setup.Change{Key: setting.Key, Value: value})
		}
	}
	consulted := map[string]bool{}
	for _, change := range t.consulted(s.config, singles) {
		consulted[change.Key] = true
		s.try([]setup.Change{change})
	}
	for _, settings := range combinations(c.Settings) {
		changes := c.Settings.ChangesTo(settings)
		if len(changes) > 1 && slices.ContainsFunc(changes, func(change setup.Change) bool { return consulted[change.Key] }) {
			s.try(changes)
		}
	}
	return s.cures
}

// mayCure leaves out the planted faults, and the settings that change no answer but can cost much.
func mayCure(s setup.Setting) bool {
	return s.Group != "Optimiser faults" && !slices.Contains([]string{"debug_records", "by_address", "by_address_fields"}, s.Key)
}

func combinations(current setup.Settings) []setup.Settings {
	starts := []setup.Settings{current}
	for _, name := range setup.Profiles() {
		if profile, err := setup.LoadProfile(name); err == nil && !slices.Contains(starts, profile.Settings) {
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

func (s *cureSearch) try(changes []setup.Change) {
	for i, r := range s.run(s.config.With(changes)) {
		if r.Status() != infer.OK || r.Against(s.lattice, s.results[i]) != ask.Narrower {
			continue
		}
		// Several changes must do better than one did, and one must do no worse.
		if slices.ContainsFunc(s.cures[i], func(known Cure) bool {
			relation := r.Against(s.lattice, known.Result)
			return relation == ask.Wider || relation == ask.Same && len(changes) > 1
		}) {
			continue
		}
		s.cures[i] = slices.DeleteFunc(s.cures[i], func(known Cure) bool { return known.Result.Against(s.lattice, r) == ask.Wider })
		s.cures[i] = append(s.cures[i], Cure{s.mildest(changes, i, r), r})
	}
}

// mildest drops the changes that query i's result does not need, and raises numbers no more than it must.
func (s *cureSearch) mildest(changes []setup.Change, i int, target ask.Result) []setup.Change {
	holds := func(changes []setup.Change) bool {
		return s.gives(s.config.With(changes), i, target)
	}
	changes = slices.Clone(fewest(changes, holds))
	for k, change := range changes {
		setting, _ := s.config.Settings.Find(change.Key) // it came from the table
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
