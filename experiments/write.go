package experiments

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/plots"
)

//go:embed index.html
var pageTemplate string

const indexFile = "index.html"

// owner is the run that a folder of experiments is of. Any such run may replace another, as its page says how to repeat it.
const owner = "experiment"

// Prepare makes sure that [Write] could use the folder, and changes none of the results in it.
func Prepare(folder string) error {
	out, err := open(folder)
	if err == nil {
		out.Close()
	}
	return err
}

func open(folder string) (*outfile.Folder, error) {
	out, err := outfile.Open(folder)
	if err != nil {
		return nil, err
	}
	if other, _, _ := strings.Cut(out.Owner(), " "); other != "" && other != owner {
		err = fmt.Errorf("%s holds the results of a run of %s: give the experiments a folder of their own", folder, other)
	} else {
		err = out.Check(indexFile)
	}
	if err != nil {
		out.Close()
		return nil, err
	}
	out.Begin(owner)
	return out, nil
}

// Write saves each report's table, plots and programs in a folder named for its experiment, in place of what
// an earlier call wrote. It takes index.html away first and puts it in last, so a folder that has one is whole.
// It changes nothing if a file that it did not write is in the way.
func Write(folder string, reports ...*Report) error {
	var sections []section
	var all []outfile.File
	for _, r := range reports {
		files := r.files()
		for _, name := range slices.Sorted(maps.Keys(files)) {
			all = append(all, outfile.File{Name: path.Join(r.experiment.Name, name), Data: files[name]})
		}
		sections = append(sections, r.section())
	}
	var page bytes.Buffer
	if err := template.Must(template.New(indexFile).Parse(pageTemplate)).Execute(&page, sections); err != nil {
		return err
	}
	out, err := open(folder)
	if err != nil {
		return err
	}
	defer out.Close()
	return out.Replace(append(all, outfile.File{Name: indexFile, Data: page.Bytes()})...)
}

func (r *Report) files() map[string][]byte {
	files := map[string][]byte{"outcomes.csv": plots.EncodeCSV(r.csv())}
	for _, p := range r.pictures {
		for format, data := range p.files {
			files[p.stem+"."+string(format)] = data
		}
	}
	for _, p := range r.experiment.programs {
		if p.snapshot != nil {
			files[path.Join("programs", p.Name)] = p.snapshot
		}
		if p.request != nil {
			files[path.Join("programs", p.request.Name()+".sample.jl")] = []byte(p.Text)
		} else if p.snapshot == nil {
			files[path.Join("programs", p.Name)] = []byte(p.Text)
		}
	}
	return files
}

// section is one experiment's part of the page.
type section struct {
	Name, Title, Conclusion, Verdict string
	Failures                         []error
	Command, Source                  string
	Queries                          int
	Small, UsesPrelude               bool
	Tables                           []*figureTable
	Variants                         []listing
	Contrasts                        []contrast
	Figures                          []figure
	Explanations                     []explanation
	Listings                         []listing
	// Unlisted counts the programs that are too many or too long for the page.
	Unlisted int
}

type figure struct {
	Title, Files string
	Image        template.URL
	Lists        []evidence
}

type listing struct{ Name, Text string }

func (r *Report) section() section {
	const mostContrasts, mostListings, longestListing = 200, 80, 20_000
	e, contrasts := r.experiment, r.contrasts()
	failures := slices.Concat(r.Failures(), r.Shortfalls(), r.Unanswered())
	s := section{
		Name: e.Name, Title: e.Title, Conclusion: e.Conclusion, Verdict: r.verdict(), Failures: failures[:min(len(failures), mostContrasts)],
		Command: e.reproduction(), Source: e.file.Text,
		Queries: len(r.rows), Small: r.small(), UsesPrelude: e.usesPrelude(), Tables: r.tables(),
		Contrasts: contrasts[:min(len(contrasts), mostContrasts)], Explanations: r.explanations,
	}
	for _, p := range r.pictures {
		formats := names(p.formats, func(f plots.Format) string { return "." + string(f) })
		image := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(p.files[plots.SVG])
		s.Figures = append(s.Figures, figure{p.title, e.Name + "/" + p.stem + strings.Join(formats, ", "), template.URL(image), p.lists})
	}
	for _, v := range e.variants {
		s.Variants = append(s.Variants, listing{v.name, v.flags()})
	}
	if s.Conclusion == "" && len(s.Figures) > 0 {
		s.Conclusion = strings.TrimSuffix(s.Figures[0].Title, ".") + "."
	}
	notable := map[*program]bool{}
	for _, row := range r.rows {
		notable[row.program] = notable[row.program] || row.notable()
	}
	for _, p := range e.programs {
		if len(s.Listings) < mostListings && len(p.Text) <= longestListing && (notable[p] || s.Small || p == e.programs[0]) {
			s.Listings = append(s.Listings, listing{p.Name, p.Text})
		}
	}
	s.Unlisted = len(e.programs) - len(s.Listings)
	return s
}

func (e *Experiment) reproduction() string {
	o, command := e.options, "inferlab experiment "+quoteWord(e.origin)
	if o.Profile != "" {
		command += " --profile " + quoteWord(o.Profile)
	}
	if len(o.Changes) > 0 {
		command += " " + diagnose.Flags(o.Changes)
	}
	if o.Budget != 0 {
		command += fmt.Sprint(" --budget ", o.Budget)
	}
	if o.Overlay {
		command += " --overlay"
	}
	if o.Julia.Path != "" {
		command += juliaFlag
	}
	return command
}
