package experiments

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/plots"
)

//go:embed index.html
var pageTemplate string

const indexFile = "index.html"

// Prepare makes sure that the folder can be written, and takes away its index.html.
// [Write] puts that in last, so a folder that has one is whole.
func Prepare(folder string) error {
	index := filepath.Join(folder, indexFile)
	if err := outfile.Write(index, nil); err != nil {
		return err
	}
	return os.Remove(index)
}

// Write saves each report's table, plots and programs in a folder named for its experiment, and then index.html.
func Write(folder string, reports ...*Report) error {
	if err := Prepare(folder); err != nil {
		return err
	}
	var sections []section
	for _, r := range reports {
		files := r.files()
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if err := outfile.Write(filepath.Join(folder, r.experiment.Name, name), files[name]); err != nil {
				return err
			}
		}
		sections = append(sections, r.section())
	}
	var page bytes.Buffer
	if err := template.Must(template.New(indexFile).Parse(pageTemplate)).Execute(&page, sections); err != nil {
		return err
	}
	return outfile.Write(filepath.Join(folder, indexFile), page.Bytes())
}

func (r *Report) files() map[string][]byte {
	files := map[string][]byte{"outcomes.csv": plots.EncodeCSV(r.csv())}
	for _, p := range r.pictures {
		for format, data := range p.files {
			files[p.stem+"."+string(format)] = data
		}
	}
	for _, p := range r.experiment.programs {
		files[filepath.Join("programs", p.Name)] = []byte(p.Text)
	}
	return files
}

// section is one experiment's part of the page.
type section struct {
	Name, Title, Conclusion, Verdict string
	Failures                         []error
	Command, Source                  string
	Queries                          int
	Small                            bool
	Totals                           []total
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
}

type listing struct{ Name, Text string }

func (r *Report) section() section {
	const mostContrasts, mostListings, longestListing = 200, 80, 20_000
	e, contrasts := r.experiment, r.contrasts()
	s := section{
		Name: e.Name, Title: e.Title, Conclusion: e.Conclusion, Failures: r.Failures(), Command: e.reproduction(), Source: e.file.Text,
		Queries: len(r.rows), Small: r.small(), Totals: r.totals(), Contrasts: contrasts[:min(len(contrasts), mostContrasts)], Explanations: r.explanations,
	}
	if len(e.expected) > 0 {
		s.Verdict = r.verdict()
	}
	for _, p := range r.pictures {
		formats := names(p.formats, func(f plots.Format) string { return "." + string(f) })
		image := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(p.files[plots.SVG])
		s.Figures = append(s.Figures, figure{p.title, e.Name + "/" + p.stem + strings.Join(formats, ", "), template.URL(image)})
	}
	if s.Conclusion == "" && len(s.Figures) > 0 {
		s.Conclusion = strings.TrimSuffix(s.Figures[0].Title, ".") + "."
	}
	for _, p := range e.programs {
		notable := slices.ContainsFunc(r.rows, func(r row) bool { return r.program == p && r.notable() })
		if len(s.Listings) < mostListings && len(p.Text) <= longestListing && (notable || s.Small || p == e.programs[0]) {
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
	return command
}
