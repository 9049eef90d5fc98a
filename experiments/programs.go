package experiments

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/julia/sample"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
	"github.com/inferlab/inferlab/testdata/cases"
)

// shipped is the prefix of the programs that are built in.
const shipped = "cases:"

// maxRepeats bounds the size of a family's member.
const maxRepeats = 100_000

// inlineDefinition is a program written out in the experiment's file.
type inlineDefinition struct {
	Name string `toml:"name"`
	Text string `toml:"text"`
}

// familyDefinition makes a program of each size: Start, then Repeat for i from 1 to the size, then End.
type familyDefinition struct {
	Name   string `toml:"name"`
	Sizes  []int  `toml:"sizes"`
	Start  string `toml:"start"`
	Repeat string `toml:"repeat"`
	End    string `toml:"end"`
}

// sampleDefinition has Julia choose signatures that it has inferred: those of Modules, or those that running Script adds.
type sampleDefinition struct {
	Modules []string `toml:"modules"`
	Script  string   `toml:"script"`
	Seed    uint64   `toml:"seed"`
	Count   int      `toml:"count"`
}

// maxGenerated bounds a corpus. Campaigns are the tool for more.
const maxGenerated = 5_000

// corpusDefinition takes the first programs of the fuzzer's campaign with that seed.
type corpusDefinition struct {
	Seed  uint64 `toml:"seed"`
	Count int64  `toml:"count"`
}

func (e *Experiment) gatherPrograms() error {
	for i, name := range e.Programs {
		if err := e.addFiles(name); err != nil {
			return e.doc.Wrap(entry("programs", i), err)
		}
	}
	for i, p := range e.Inline {
		if !isFileName(p.Name) {
			return e.doc.Errorf(entry("program", i).key("name"), `a program needs a name without slashes, such as "small.jl"`)
		}
		if err := e.addSource(&source.File{Name: p.Name, Text: p.Text}); err != nil {
			return e.doc.Wrap(entry("program", i), err)
		}
	}
	for i, f := range e.Families {
		if err := e.addFamily(f); err != nil {
			return e.doc.Wrap(entry("family", i), err)
		}
	}
	for i, c := range e.Corpora {
		if err := e.addCorpus(c); err != nil {
			return e.doc.Wrap(entry("generate", i).key("count"), err)
		}
	}
	for i, s := range e.Samples {
		if err := e.addSample(s); err != nil {
			return e.doc.Wrap(entry("sample", i), err)
		}
	}
	if e.programs == nil {
		return e.doc.Errorf(place{"programs"}, `an experiment needs programs, such as programs = ["report.jl"]`)
	}
	return nil
}

func (e *Experiment) addFiles(name string) error {
	inside, isShipped := strings.CutPrefix(name, shipped)
	folder, root := fs.FS(cases.Programs), ""
	if !isShipped {
		full, err := filepath.Abs(e.beside(name))
		if err != nil {
			return err
		}
		root, inside = filepath.Dir(full), filepath.Base(full)
		folder = os.DirFS(root)
	}
	paths, err := juliaFiles(folder, strings.TrimSuffix(inside, "/"))
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	before := len(e.programs)
	for _, p := range paths {
		switch err := e.addFile(folder, root, p); {
		case err == nil:
			e.programs[len(e.programs)-1].optional = len(paths) > 1
		case !errors.Is(err, errNoQuery): // a folder may have a file of shared definitions
			return err
		}
	}
	if len(e.programs) == before {
		return fmt.Errorf("%s holds no Julia file with a query", name)
	}
	return nil
}

// juliaFiles lists a file itself, or the .jl files of a folder.
func juliaFiles(folder fs.FS, name string) ([]string, error) {
	if info, err := fs.Stat(folder, name); err != nil || !info.IsDir() {
		return []string{name}, err
	}
	entries, err := fs.ReadDir(folder, name)
	var paths []string
	for _, entry := range entries {
		if path.Ext(entry.Name()) == ".jl" && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, path.Join(name, entry.Name()))
		}
	}
	return paths, err
}

// addFile takes source or a snapshot. The folder is at root, which is empty for the built-in one.
func (e *Experiment) addFile(folder fs.FS, root, name string) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	r := bufio.NewReader(file)
	if start, _ := r.Peek(facts.MaxHeader); facts.IsSnapshot(start) {
		return e.addSnapshot(path.Base(name), r)
	}
	f, err := source.Decode(path.Base(name), r)
	if err == nil {
		err = e.addSource(f)
	}
	if err == nil && root != "" {
		e.programs[len(e.programs)-1].path = filepath.Join(root, name)
	}
	return err
}

func isFileName(name string) bool {
	return strings.Trim(name, ".") != "" && !strings.ContainsAny(name, `/\:`)
}

func (e *Experiment) addFamily(f familyDefinition) error {
	if !isFileName(f.Name) || len(f.Sizes) == 0 {
		return errors.New("a family needs a name without slashes, and sizes")
	}
	for _, size := range f.Sizes {
		if size < 1 || size > maxRepeats || size*len(f.Repeat) > source.MaxSize {
			return fmt.Errorf("a size must be from 1 to %d, and give at most %d MiB", maxRepeats, source.MaxSize>>20)
		}
		var text strings.Builder
		expand := func(part string, i int) {
			numbers := strings.NewReplacer("$i", strconv.Itoa(i), "$previous", strconv.Itoa(i-1))
			text.WriteString(strings.TrimSuffix(numbers.Replace(part), "\n") + "\n")
		}
		expand(f.Start, 0)
		for i := 1; i <= size; i++ {
			expand(f.Repeat, i)
		}
		expand(f.End, size)
		if err := e.addSource(&source.File{Name: fmt.Sprintf("%s_%d.jl", f.Name, size), Text: text.String()}); err != nil {
			return err
		}
	}
	return nil
}

func (e *Experiment) addCorpus(c corpusDefinition) error {
	if c.Count < 1 || c.Count > maxGenerated {
		return fmt.Errorf("count must be from 1 to %d", maxGenerated)
	}
	for n := range c.Count {
		f := &source.File{Name: fmt.Sprintf("seed%d_%d.jl", c.Seed, n), Text: syntax.Format(gen.Case(c.Seed, n))}
		if err := e.addSource(f); err != nil {
			return err
		}
		e.programs[len(e.programs)-1].generated = true
	}
	return nil
}

func (e *Experiment) addSample(s sampleDefinition) (err error) {
	request := &sample.Request{Modules: s.Modules, Seed: s.Seed, Count: s.Count}
	if s.Script != "" {
		if request.Script, err = source.Read(e.beside(s.Script)); err != nil {
			return err
		}
	}
	if err := request.Check(); err != nil {
		return err
	}
	return e.add(&program{File: &source.File{Name: request.Name() + ".snapshot"}, request: request, byJulia: true, unread: true, sampled: true})
}

var errNoQuery = errors.New("has no query: add a line such as code_typed(f, (Int,))")

func (e *Experiment) addSource(f *source.File) error {
	p := &program{File: f, byJulia: e.options.Julia.Path != ""}
	p.unread = p.byJulia
	return e.add(p)
}

func (e *Experiment) addSnapshot(name string, r io.Reader) (err error) {
	var stored bytes.Buffer
	p := &program{File: &source.File{Name: name}}
	if p.facts, err = lab.ReadSnapshot(io.TeeReader(r, &stored)); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	p.snapshot = stored.Bytes()
	return e.add(p)
}

// add gives the program a name of its own, and reads its queries unless that takes Julia.
func (e *Experiment) add(p *program) error {
	extension := path.Ext(p.Name)
	stem := strings.TrimSuffix(p.Name, extension)
	for n := 2; e.taken[strings.ToLower(p.Name)]; n++ { // some file systems ignore case
		p.Name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	if !p.unread {
		if err := p.readQueries(); err != nil {
			return err
		}
	}
	e.taken[strings.ToLower(p.Name)] = true
	e.programs = append(e.programs, p)
	return nil
}
