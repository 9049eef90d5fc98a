package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/operation"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/parallel"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lab"
)

const witnessFile = "settings.tsv"

// witness is a query whose output one setting changes.
type witness struct {
	// change is made on top of a built-in profile and of given, the changes without which it has no effect.
	change, profile, given string
	file                   string
	query                  int
	// command says what changes: "infer" the answer, "lattice" a line of a table, "ir" the optimised code with its cost
	// and effects, "verify" its validity, and "steps" only the cost of inference.
	command string
}

func (w witness) key() string {
	key, _, _ := strings.Cut(w.change, "=")
	return key
}

func readWitnesses(testdata string) (list []witness, err error) {
	lines, err := readLines(filepath.Join(testdata, witnessFile))
	for _, line := range lines {
		cells := strings.Split(line, "\t")
		if strings.HasPrefix(line, "#") {
			continue
		} else if len(cells) < 5 {
			return nil, fmt.Errorf("%s: too few columns in %q", witnessFile, line)
		}
		query, err := strconv.Atoi(cells[3])
		if err != nil {
			return nil, err
		}
		list = append(list, witness{cells[0], cells[1], strings.Join(cells[5:], " "), cells[2], query, cells[4]})
	}
	return list, err
}

// outputs returns what the witness's command gives for each query of its file, under the changes.
func (w witness) outputs(testdata, changes string) (outputs []string, err error) {
	const budget = 100_000 // quick to run out where a change makes inference endless
	profile, err := lab.LoadProfile(w.profile)
	if err != nil {
		return nil, err
	}
	for change := range strings.FieldsSeq(changes) {
		key, value, _ := strings.Cut(change, "=")
		if err := profile.Settings.Set(key, value); err != nil {
			return nil, err
		}
	}
	path := filepath.Join(testdata, "cases", w.file)
	if w.command == "lattice" {
		return tableOutputs(path, lab.Config{Settings: profile.Settings})
	}
	p, err := load(path)
	if err != nil {
		return nil, err
	}
	config := lab.Config{Settings: profile.Settings, Budget: budget, Overlay: strings.Contains(p.File.Text, "@overlay")}
	l := p.Lattice(config.Settings)
	if w.command == "infer" || w.command == "steps" {
		for r := range p.Infer(config) {
			text := record.Describe(record.All(l, "", r.Query.Number, r.Answers))
			if w.command == "steps" {
				text = fmt.Sprint(r.Answers[0].Steps)
			}
			outputs = append(outputs, text)
		}
		return outputs, nil
	}
	for o := range p.Optimise(config, lab.Inspection{Verify: w.command == "verify", Keep: func(string) bool { return true }}) {
		text := fmt.Sprint(o.Violation != nil, len(o.Stages))
		for _, code := range o.Code {
			if code != nil {
				text += fmt.Sprint(code.Cost, code.Effects, ir.Printer{Lattice: l}.Func(code))
			}
		}
		outputs = append(outputs, text)
	}
	return outputs, nil
}

func tableOutputs(path string, config lab.Config) (outputs []string, err error) {
	p, err := load(filepath.Join(filepath.Dir(path), "types.jl"))
	if err != nil {
		return nil, err
	}
	rows, err := readTriples(path)
	for _, op := range operation.All() {
		for i := 0; op.Name+".tsv" == filepath.Base(path) && i < len(rows); i++ {
			got, err := op.Apply(p, config, rows[i][0], rows[i][1])
			outputs = append(outputs, fmt.Sprint(got, err))
		}
	}
	return outputs, err
}

// unchanged is outputs without the change. Many witnesses share it, so known remembers it.
func (w witness) unchanged(testdata string, known *sync.Map) ([]string, error) {
	w.change, w.query = "", 0
	if outputs, ok := known.Load(w); ok {
		return outputs.([]string), nil
	}
	outputs, err := w.outputs(testdata, w.given)
	if err == nil {
		known.Store(w, outputs)
	}
	return outputs, err
}

// changed lists the queries of the witness's file whose output the change alters. One that only becomes a refusal comes last.
func (w witness) changed(testdata string, known *sync.Map) (queries []int, err error) {
	before, err := w.unchanged(testdata, known)
	if err != nil {
		return nil, err
	}
	after, err := w.outputs(testdata, w.given+" "+w.change)
	var refusals []int
	for i := range min(len(before), len(after)) {
		if before[i] == after[i] {
			continue
		} else if strings.Contains(before[i]+after[i], "unsupported") {
			refusals = append(refusals, i+1)
		} else {
			queries = append(queries, i+1)
		}
	}
	return append(queries, refusals...), err
}

func (w witness) holds(testdata string) bool {
	queries, err := w.changed(testdata, new(sync.Map))
	return err == nil && slices.Contains(queries, w.query)
}

// tries lists the changes worth a search, first under a release that does not have the setting's default.
func tries(s setup.Setting) (list []witness) {
	for _, name := range []string{"1.10", "1.9", "1.8", "1.6"} {
		if profile, _ := lab.LoadProfile(name); s.Of(profile.Settings) != s.Of(lab.Defaults()) {
			list = append(list, witness{change: s.Key + "=" + s.Of(lab.Defaults()), profile: name})
			break
		}
	}
	for _, value := range s.Alternatives(lab.Defaults()) {
		list = append(list, witness{change: s.Key + "=" + value, profile: setup.DefaultProfile})
	}
	return list
}

// findWitness completes the first try that some case shows, looking at the quickest cases first. It returns the zero witness if there is none.
func findWitness(testdata string, tries []witness, known *sync.Map) witness {
	for _, search := range [][]string{
		{"infer", "settings/*.jl", "fuzzed/*.jl"}, {"ir", "settings/*.jl", "faults/*.jl"}, {"verify", "faults/*.jl", "regressions/semi_try.jl"},
		{"lattice", "lattice/tmerge.tsv", "lattice/limit.tsv", "lattice/complex.tsv", "lattice/leq.tsv"},
		{"infer", "corners/*.jl", "reports/*.jl", "regressions/*.jl", "inference/*.jl", "lowering/*.jl", "programs/*.jl", "varied/*.jl"},
		{"steps", "regressions/*.jl", "inference/*.jl"},
	} {
		for _, w := range tries {
			for _, pattern := range search[1:] {
				paths, _ := filepath.Glob(filepath.Join(testdata, "cases", pattern)) // the pattern is well formed
				for _, path := range paths {
					w.command, w.file = search[0], filepath.Dir(pattern)+"/"+filepath.Base(path)
					if queries, _ := w.changed(testdata, known); len(queries) > 0 {
						w.query = queries[0]
						return w
					}
				}
			}
		}
	}
	return witness{}
}

// updateWitnesses keeps the rows that hold, finds another case for those that do not, and adds the missing ones.
func updateWitnesses(testdata string) error {
	old, err := readWitnesses(testdata)
	if err != nil {
		return err
	}
	known := new(sync.Map)
	text := "# For each setting: a change, a profile, the case and query that show it, the command that does, and any changes that it needs.\n" +
		"# Fill in with: go run ./tools/conformance -settings\n"
	for _, row := range parallel.Map(lab.Defaults().Table(), func(s setup.Setting) string {
		var w witness
		candidates := tries(s)
		if i := slices.IndexFunc(old, func(w witness) bool { return w.key() == s.Key }); i >= 0 {
			w, candidates = old[i], old[i:i+1]
		}
		if !w.holds(testdata) {
			w = findWitness(testdata, candidates, known)
		}
		if w.file == "" {
			return "# No case shows " + s.Key
		}
		return strings.TrimSpace(fmt.Sprintf("%s\t%s\t%s\t%d\t%s\t%s", w.change, w.profile, w.file, w.query, w.command, w.given))
	}) {
		text += row + "\n"
	}
	return outfile.Write(filepath.Join(testdata, witnessFile), []byte(text))
}
