package experiments

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/inferlab/inferlab/internal/outfile"
)

// Shard is one of Count parts of an experiment, which deal its batches out in turn.
type Shard struct {
	// Index runs from 0.
	Index int `json:"index"`
	Count int `json:"count"`
	// Build names the executable and its plug-ins. Shards merge only if it is the same.
	Build string `json:"build"`
}

func whole() Shard { return Shard{Count: 1} }

// share returns the shard's batches of the experiment's ith program.
func (s Shard) share(i int, p *program) (own []batch) {
	for k, b := range p.batches() {
		if (i+k)%s.Count == s.Index {
			own = append(own, b)
		}
	}
	return own
}

const (
	shardFormat = 1
	// ShardSuffix ends the name of a shard's file.
	ShardSuffix = ".shard.json"
)

// Part is what one shard of an experiment measured.
type Part struct {
	name   string
	stored storedPart
}

type storedPart struct {
	Format int   `json:"format"`
	Shard  Shard `json:"shard"`
	// Variants is a digest of what every program is run under, and Programs has one for each that was run.
	Variants string            `json:"variants"`
	Programs map[string]string `json:"programs"`
	Rows     [][]storedOutcome `json:"rows"`
}

type storedOutcome struct {
	Outcome
	Gap     gap  `json:"gap,omitempty"`
	Invalid bool `json:"invalid,omitempty"`
}

func digest(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

func (e *Experiment) variantsDigest() string {
	return digest(fmt.Sprint(e.Verify, names(e.variants, func(v variant) string { return fmt.Sprint(v.name, v.flags(), len(v.config.Plugins)) })))
}

// Queries counts the queries that the shard answered.
func (p *Part) Queries() int { return len(p.stored.Rows) }

// RunShard measures one shard's programs under every variant.
func (e *Experiment) RunShard(ctx context.Context, s Shard, progress func()) (*Part, error) {
	defer e.close()
	rows, err := e.measureAll(ctx, s, oneAtATime(progress))
	if err != nil {
		return nil, err
	}
	stored := storedPart{Format: shardFormat, Shard: s, Variants: e.variantsDigest(), Programs: map[string]string{}}
	for _, r := range rows {
		var outcomes []storedOutcome
		for _, o := range r.outcomes {
			outcomes = append(outcomes, storedOutcome{o, o.gap, o.invalid})
		}
		if stored.Rows = append(stored.Rows, outcomes); stored.Programs[r.program.Name] == "" {
			stored.Programs[r.program.Name] = digest(r.program.Text)
		}
	}
	return &Part{e.Name, stored}, nil
}

// WriteParts saves one shard of some experiments, in place of what an earlier call wrote.
func WriteParts(folder string, parts ...*Part) error {
	var files []outfile.File
	for _, p := range parts {
		data, err := json.Marshal(p.stored)
		if err != nil {
			return err
		}
		files = append(files, outfile.File{Name: p.name + ShardSuffix, Data: data})
	}
	out, err := open(folder)
	if err != nil {
		return err
	}
	defer out.Close()
	return out.Replace(files...)
}

// Merge gives the report of an unbroken run, from the shards in the folder's subfolders. They must all be there.
func (e *Experiment) Merge(ctx context.Context, folder, build string, progress func()) (*Report, error) {
	defer e.close()
	parts, err := e.readParts(folder, build)
	if err != nil {
		return nil, err
	}
	var rows []row
	for i, p := range e.programs {
		if p.unread {
			if err := e.open(ctx, p); err != nil {
				return nil, err
			}
		}
		for k, b := range p.batches() {
			more, err := parts[(i+k)%len(parts)].take(b, len(e.variants))
			if err != nil {
				return nil, err
			}
			rows = append(rows, more...)
		}
	}
	return e.report(ctx, rows, oneAtATime(progress))
}

// readParts returns the shards by index. The name of each is its path.
func (e *Experiment) readParts(folder, build string) ([]*Part, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	found, count := map[int]*Part{}, 0
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			continue
		}
		p := &Part{name: filepath.Join(folder, entry.Name(), e.Name+ShardSuffix)}
		data, err := os.ReadFile(p.name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		damage := json.Unmarshal(data, &p.stored)
		switch s := p.stored.Shard; {
		case damage != nil || p.stored.Format != shardFormat || s.Index < 0 || s.Index >= s.Count:
			return nil, fmt.Errorf("%s is not a shard in format %d", p.name, shardFormat)
		case s.Build != build:
			return nil, fmt.Errorf("%s is from another build of inferlab, or had other plug-ins", p.name)
		case p.stored.Variants != e.variantsDigest():
			return nil, fmt.Errorf("%s had other variants or settings: merge with the file and flags that it had", p.name)
		case count != 0 && s.Count != count:
			return nil, fmt.Errorf("%s is one of %d shards, and another is one of %d", p.name, s.Count, count)
		case found[s.Index] != nil:
			return nil, fmt.Errorf("%s and %s are the same shard", found[s.Index].name, p.name)
		default:
			found[s.Index], count = p, s.Count
		}
	}
	if count == 0 {
		return nil, fmt.Errorf("no folder in %s holds a shard of %s", folder, e.Name)
	}
	var parts []*Part
	for i := range count {
		if found[i] == nil {
			return nil, fmt.Errorf("%s lacks shard %d/%d of %s", folder, (i+count-1)%count+1, count, e.Name)
		}
		parts = append(parts, found[i])
	}
	return parts, nil
}

// take removes the next batch from a part.
func (p *Part) take(b batch, variants int) (rows []row, err error) {
	if p.stored.Programs[b.program.Name] != digest(b.program.Text) {
		return nil, fmt.Errorf("%s was not run on %s as it is now", p.name, b.program.Name)
	}
	for q := b.from; q < b.to; q++ {
		left := p.stored.Rows
		if len(left) == 0 || len(left[0]) != variants || left[0][0].Program != b.program.Name || left[0][0].Query != q+1 {
			return nil, fmt.Errorf("%s lacks query %d of %s", p.name, q+1, b.program.Name)
		}
		r := row{program: b.program, query: q}
		for _, o := range left[0] {
			o.gap, o.invalid = o.Gap, o.Invalid
			r.outcomes = append(r.outcomes, o.Outcome)
		}
		rows, p.stored.Rows = append(rows, r), left[1:]
	}
	return rows, nil
}
