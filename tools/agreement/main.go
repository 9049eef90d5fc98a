// Command agreement measures how often inferlab agrees with a real Julia on generated programs:
// on the answer to each query, and on the value of a call of each entry point.
//
//	go run ./tools/agreement -julia PATH -runs 2000 -out DIR
//
// Each program on which the two differ is written to DIR. Julia's replies are kept there too, so
// measuring again after a change to the engine does not need to wait for Julia.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

const (
	batchSize = 250
	timeout   = 30 * time.Second
)

type program struct {
	file *source.File
	// calls is empty for a program that draws random numbers.
	calls []*syntax.Node
}

type tally struct{ agreed, asked int }

func (t *tally) add(agrees bool) bool {
	if t.asked++; agrees {
		t.agreed++
	}
	return agrees
}

func (t tally) String() string {
	return fmt.Sprintf("%d of %d (%.2f%%)", t.agreed, t.asked, 100*float64(t.agreed)/float64(max(1, t.asked)))
}

type survey struct {
	julia                  *julia.Julia
	config                 lab.Config
	out                    string
	loads, answers, values tally
}

func main() {
	path := flag.String("julia", "julia", "the Julia executable")
	seed := flag.Uint64("seed", 1, "the number that decides the programs")
	runs := flag.Int64("runs", 2000, "the number of programs")
	out := flag.String("out", "out/agreement", "the folder for disagreements and Julia's replies")
	flag.Parse()
	log.SetFlags(0)
	installed, err := julia.Find(context.Background(), *path, timeout)
	if err != nil {
		log.Fatal(err)
	}
	profile, err := lab.LoadProfile(installed.Release)
	if err != nil {
		log.Fatal(err)
	}
	s := &survey{julia: installed, config: lab.Config{Settings: profile.Settings, Budget: 10 * fuzz.DefaultBudget}, out: *out}
	for batch := range slices.Chunk(programs(*seed, *runs), batchSize) {
		if err := s.compare(batch); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("Julia %s\nprograms that load  %v\nanswers that agree  %v\nvalues that agree   %v\n", installed.Version, s.loads, s.answers, s.values)
}

func programs(seed uint64, runs int64) (all []program) {
	for number := range runs {
		tree, calls := gen.CaseWithCalls(seed, number)
		p := program{file: &source.File{Name: fmt.Sprintf("%d-%d.jl", seed, number), Text: syntax.Format(tree)}}
		if !strings.Contains(p.file.Text, "rand(") {
			p.calls = calls
		}
		all = append(all, p)
	}
	return all
}

func (s *survey) compare(batch []program) error {
	replies, err := s.ask(batch)
	if err != nil {
		return err
	}
	for i, p := range batch {
		if differences := s.differences(p, replies[i]); len(differences) > 0 {
			header := strings.ReplaceAll(strings.Join(differences, "\n"), "\n", "\n# ")
			if err := outfile.Write(filepath.Join(s.out, p.file.Name), []byte("# "+header+"\n\n"+p.file.Text)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *survey) differences(p program, r reply) (lines []string) {
	theirs := record.ByQuery(r.Records)
	if !s.loads.add(theirs[0] == nil && r.Failure == "") {
		return []string{"Julia fails: " + r.Failure + record.Describe(theirs[0])}
	}
	loaded, err := lab.Load(p.file)
	if err != nil {
		s.answers.asked, s.values.asked = s.answers.asked+strings.Count(p.file.Text, "code_typed("), s.values.asked+len(p.calls)
		return []string{"inferlab fails: " + err.Error()}
	}
	for result := range loaded.Infer(s.config) {
		n := result.Query.Number
		if ours := record.All(loaded.Lattice(s.config.Settings), p.file.Name, n, result.Answers); !s.answers.add(record.Agree(ours, theirs[n])) {
			lines = append(lines, fmt.Sprintf("query %d\n  inferlab %s\n  Julia    %s", n, record.Describe(ours), record.Describe(theirs[n])))
		}
	}
	for i, value := range r.Values {
		if ours := valueOf(loaded, p.calls[i]); !s.values.add(record.SameSpelling(ours, value)) {
			lines = append(lines, fmt.Sprintf("call %s\n  inferlab %s\n  Julia    %s", p.calls[i], ours, value))
		}
	}
	return lines
}

func valueOf(p *lab.Program, call *syntax.Node) string {
	value, err := p.Run(call.String())
	if thrown, ok := errors.AsType[*lab.Thrown](err); ok {
		return thrown.Error()
	} else if err != nil {
		return err.Error()
	}
	return types.Repr(value)
}
