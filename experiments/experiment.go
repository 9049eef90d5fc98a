// Package experiments runs programs under several variants of the settings, checks the outcomes
// against what was expected, and reports them as tables, plots and one page of HTML.
//
// An experiment is a TOML file, described in docs/experiments.md. The built-in ones are such files too.
package experiments

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/internal/tomlfile"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

//go:embed builtin/*.toml
var builtinFiles embed.FS

const fileFormat = 1

// definition is an experiment as its file has it.
type definition struct {
	Format     int    `toml:"format"`
	Title      string `toml:"title"`
	Conclusion string `toml:"conclusion"`
	Budget     int64  `toml:"budget"`
	Verify     bool   `toml:"verify"`

	Programs []string           `toml:"programs"`
	Inline   []inlineDefinition `toml:"program"`
	Families []familyDefinition `toml:"family"`
	Corpora  []corpusDefinition `toml:"generate"`
	Samples  []sampleDefinition `toml:"sample"`

	Profiles []string            `toml:"profiles"`
	Variants []variantDefinition `toml:"variant"`
	Sweeps   []sweepDefinition   `toml:"sweep"`

	Expectations []expectDefinition `toml:"expect"`
	Explanations []subject          `toml:"explain"`
	Plots        []plotDefinition   `toml:"plot"`
}

// subject picks one query under one variant. Each part defaults to the first.
type subject struct {
	Program string `toml:"program"`
	Query   int    `toml:"query"`
	Variant string `toml:"variant"`
}

// Options change every variant of an experiment, as the command line's flags do.
type Options struct {
	// Profile is used by the variants that name none. Empty means the release of the Julia or the snapshots, or else setup.DefaultProfile.
	Profile string
	Changes []lab.Change
	// Budget, if not 0, replaces the file's.
	Budget  int64
	Overlay bool
	Plugins []lab.Plugin
	// Julia, if it has a Path, reads the programs and takes the samples. That runs their code.
	Julia lab.Julia
}

// Experiment is a checked experiment file, with its programs read.
type Experiment struct {
	// Name is that of the file, and of the folder that its results go to.
	Name string

	definition
	options Options
	file    *source.File
	doc     *tomlfile.Document
	// origin is the name or path that the experiment was loaded by.
	origin   string
	programs []*program
	// taken has the programs' names, in lower case.
	taken    map[string]bool
	variants []variant
	expected []expectation
	// opened is the one program whose Julia is running.
	opened        *program
	commonRelease func() (string, error)
}

// Builtins names the built-in experiments, in the order in which they are best read.
func Builtins() []string {
	var names []string
	for _, path := range builtinPaths() {
		names = append(names, builtinName(path))
	}
	return names
}

func builtinPaths() []string {
	paths, _ := fs.Glob(builtinFiles, "builtin/*.toml") // the pattern is well formed
	return paths
}

// builtinName drops the number that orders the files.
func builtinName(path string) string {
	_, name, _ := strings.Cut(strings.TrimSuffix(path, ".toml"), "-")
	return name
}

// Load reads the built-in experiment of that name, or else the file at that path, and checks all the names in it.
// It runs no program in Julia, so the numbers of such a program's queries are checked later, by Run.
func Load(nameOrPath string, o Options) (*Experiment, error) {
	f, err := read(nameOrPath)
	if err != nil {
		return nil, err
	}
	base := filepath.Base(f.Name)
	e := &Experiment{Name: strings.TrimSuffix(base, filepath.Ext(base)), options: o, file: f, origin: nameOrPath, taken: map[string]bool{}}
	e.commonRelease = sync.OnceValues(e.release)
	if strings.Trim(e.Name, ".") == "" {
		e.Name = "experiment"
	}
	if e.doc, err = tomlfile.Decode(f, fileFormat, &e.definition); err != nil {
		return nil, err
	}
	if e.Title == "" {
		e.Title = e.Name
	}
	for _, step := range []func() error{e.gatherPrograms, e.buildVariants, e.checkSubjects} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return e, nil
}

func (e *Experiment) checkSubjects() error {
	return cmp.Or(e.checkExpectations(), e.checkExplanations(), e.checkPlots())
}

// NeedsJulia reports an experiment that samples real code.
func (e *Experiment) NeedsJulia() bool { return len(e.Samples) > 0 }

// Source returns the text of the experiment's file.
func (e *Experiment) Source() string { return e.file.Text }

func read(nameOrPath string) (*source.File, error) {
	for _, path := range builtinPaths() {
		if builtinName(path) == nameOrPath {
			text, err := builtinFiles.ReadFile(path)
			return &source.File{Name: nameOrPath + ".toml", Text: string(text)}, err
		}
	}
	f, err := source.Read(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(nameOrPath) == "" {
		err = errors.New(suggest.Unknown("experiment", nameOrPath, Builtins()))
	}
	return f, err
}

// beside resolves a path that the experiment's file names.
func (e *Experiment) beside(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(e.file.Name), path)
}

// place is the path of a key in the experiment's file.
type place []string

func entry(table string, i int) place { return place{table, strconv.Itoa(i)} }

func (p place) key(names ...string) place { return slices.Concat(p, names) }

// target is a subject whose names have been looked up.
type target struct {
	program *program
	// query and variant are indexes.
	query, variant int
}

func (e *Experiment) resolve(at place, s subject) (t target, err error) {
	t.program, t.query = e.programs[0], cmp.Or(s.Query, 1)-1
	if s.Program != "" {
		i, err := e.lookUp(at.key("program"), "program", s.Program, names(e.programs, func(p *program) string { return p.Name }))
		if err != nil {
			return t, err
		}
		t.program = e.programs[i]
	}
	if t.query < 0 || t.query >= len(t.program.queries) && !t.program.unread {
		return t, e.doc.Errorf(at.key("query"), "%s has no query %d: it has %d", t.program.Name, t.query+1, len(t.program.queries))
	}
	if s.Variant != "" {
		t.variant, err = e.findVariant(at.key("variant"), s.Variant)
	}
	return t, err
}

func (e *Experiment) findVariant(at place, name string) (int, error) {
	return e.lookUp(at, "variant", name, e.variantNames())
}

func (e *Experiment) variantNames() []string {
	return names(e.variants, func(v variant) string { return v.name })
}

func (e *Experiment) lookUp(at place, kind, name string, valid []string) (int, error) {
	if i := slices.Index(valid, name); i >= 0 {
		return i, nil
	}
	return 0, e.doc.Errorf(at, "%s", suggest.Unknown(kind, name, valid))
}

func names[T any](items []T, name func(T) string) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = name(item)
	}
	return all
}

func (e *Experiment) checkExplanations() error {
	for i, s := range e.Explanations {
		if _, err := e.resolve(entry("explain", i), s); err != nil {
			return err
		}
	}
	return nil
}
