package archive

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/inferlab/inferlab/internal/fuzz"
)

// Merge adds another campaign on the same property, unless it was set up otherwise or has the same programs.
func (r *Report) Merge(other *Report) error {
	if err := r.sameSetup(other); err != nil {
		return fmt.Errorf("this campaign cannot join the earlier ones: %w", err)
	}
	for _, part := range other.Parts {
		if slices.ContainsFunc(r.Parts, part.overlaps) {
			return fmt.Errorf("programs of seed %d in this campaign are in an earlier one too", part.Seed)
		}
	}
	whole := r.Outcome()
	whole.Merge(other.Outcome())
	r.Parts, r.Command = append(r.Parts, other.Parts...), nil
	r.Update(whole, r.Seconds+other.Seconds)
	return nil
}

func (r *Report) sameSetup(other *Report) error {
	switch {
	case r.Setup != nil && other.Setup != nil:
		return r.Setup.same(other.Setup)
	case r.Setup != nil || other.Setup != nil:
		return errors.New("only one of them is from a release that did not record its settings, so they cannot be compared")
	case r.Flags != other.Flags:
		return fmt.Errorf("it ran with %s, against %s", other.Flags, r.Flags)
	}
	return nil
}

func (p Part) overlaps(other Part) bool {
	if p.Seed != other.Seed {
		return false
	}
	divisor, rest := p.Shards, other.Shards
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	return (p.Shard-other.Shard)%divisor == 0
}

// Supersedes reports that nothing is lost if r takes the place of old.
func (r *Report) Supersedes(old *Report) bool {
	lacksPart := func(p Part) bool { return !slices.Contains(r.Parts, p) }
	lacksCause := func(f *fuzz.Finding) bool {
		return !slices.ContainsFunc(r.Findings, func(own *fuzz.Finding) bool { return own.Cause == f.Cause })
	}
	return r.sameSetup(old) == nil && r.Runs >= old.Runs && !slices.ContainsFunc(old.Parts, lacksPart) && !slices.ContainsFunc(old.Findings, lacksCause)
}

// MissingShards has an error for each seed of which the parts leave out programs.
func (r *Report) MissingShards() (missing []error) {
	shares, finest := map[uint64]*big.Rat{}, map[uint64]int64{}
	for _, p := range r.Parts {
		if shares[p.Seed] == nil {
			shares[p.Seed] = new(big.Rat)
		}
		shares[p.Seed].Add(shares[p.Seed], big.NewRat(1, p.Shards))
		finest[p.Seed] = max(finest[p.Seed], p.Shards)
	}
	for _, seed := range slices.Sorted(maps.Keys(shares)) {
		if share, whole := shares[seed], big.NewRat(finest[seed], 1); share.Cmp(big.NewRat(1, 1)) < 0 {
			missing = append(missing, fmt.Errorf("%s, seed %d: only %s of %d shards were given", r.Property, seed, whole.Mul(whole, share).RatString(), finest[seed]))
		}
	}
	return missing
}
