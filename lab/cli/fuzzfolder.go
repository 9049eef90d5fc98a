package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/fuzz/archive"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/source"
)

// campaignsRun owns a folder of campaigns. Their reports say which they are.
const campaignsRun = "fuzz"

// outFlags say where findings go.
type outFlags struct {
	path    string
	replace bool
}

func addOutFlags(cmd *cobra.Command, help string) *outFlags {
	f := &outFlags{}
	cmd.Flags().StringVar(&f.path, "out", "", help)
	cmd.Flags().BoolVar(&f.replace, "replace", false, "remove what another run wrote to --out, findings too")
	return f
}

// findingsFolder is the folder of --out. The nil folder saves nothing.
type findingsFolder struct {
	*outfile.Folder
	*outFlags
	app *app
	// reports are those that it held when it was opened, by the names of their files.
	reports map[string]*archive.Report
}

// openFindings also looks for reports in the given folders below --out.
func (a *app) openFindings(flags *outFlags, below ...string) (*findingsFolder, error) {
	if flags.path == "" {
		return nil, nil
	}
	folder, err := outfile.Open(flags.path)
	if err != nil {
		return nil, err
	}
	f := &findingsFolder{folder, flags, a, map[string]*archive.Report{}}
	names := folder.Names()
	for _, sub := range append(below, ".") {
		entries, _ := os.ReadDir(folder.Path(sub)) // it may not be there yet
		for _, entry := range entries {
			names = append(names, path.Join(sub, entry.Name()))
		}
	}
	for _, name := range names {
		if strings.HasSuffix(name, archive.Suffix) {
			f.adopt(name)
		}
	}
	return f, nil
}

// adopt knows a campaign's files by their contents, as the folder's list of them may not have been copied.
func (f *findingsFolder) adopt(name string) {
	r, err := readReport(f.Path(name))
	if err != nil || path.Base(name) != r.Property+archive.Suffix {
		return
	}
	if f.Owner() == "" {
		f.Begin(campaignsRun)
	}
	f.reports[name] = r
	data, _ := os.ReadFile(f.Path(name)) // it was just read
	f.Adopt(outfile.File{Name: name, Data: data})
	for found, file := range archive.FileNames(r.Findings) {
		for _, own := range findingFiles(path.Dir(name), file, found, r.Flags) {
			f.Adopt(own)
		}
	}
}

func readReport(path string) (*archive.Report, error) {
	file, err := source.Read(path)
	if err != nil {
		return nil, err
	}
	return archive.Decode(file)
}

// findReport returns any one report in a folder or just below it.
func findReport(folder string) (*archive.Report, error) {
	for _, pattern := range []string{"*" + archive.Suffix, "*/*" + archive.Suffix} {
		if names, _ := fs.Glob(os.DirFS(folder), pattern); names != nil { // the pattern is well formed
			return readReport(filepath.Join(folder, names[0]))
		}
	}
	return nil, fmt.Errorf("%s holds no report of a campaign (*%s)", folder, archive.Suffix)
}

func (f *findingsFolder) close() {
	if f != nil {
		f.Close()
	}
}

// conflict returns why the folder cannot be run's as it is, or nil. It asks differs about each report.
func (f *findingsFolder) conflict(run string, differs func(name string, old *archive.Report) error) error {
	if owner, _, _ := strings.Cut(f.Owner(), " "); owner != "" && f.Owner() != run {
		return fmt.Errorf("%s holds the results of another run of %s", f.path, owner)
	}
	for _, name := range slices.Sorted(maps.Keys(f.reports)) {
		if old := f.reports[name]; old != nil {
			if err := differs(name, old); err != nil {
				return fmt.Errorf("%s is of another campaign, with %s: %w", f.Path(name), plural(len(old.Findings), "finding", "findings"), err)
			}
		}
	}
	for _, name := range f.Names() {
		if strings.HasSuffix(name, archive.Suffix) && f.reports[name] == nil {
			return fmt.Errorf("%s cannot be read by this inferlab", f.Path(name))
		}
	}
	return nil
}

func refuseFolder(conflict error) error {
	return fmt.Errorf("%w\nGive --out another folder, or pass --replace to remove what inferlab wrote there", conflict)
}

// empty removes the reports last, so that no finding is ever there without its report.
func (f *findingsFolder) empty() error {
	clear(f.reports)
	isReport := func(name string) bool { return strings.HasSuffix(name, archive.Suffix) }
	if err := f.Remove(slices.DeleteFunc(f.Names(), isReport)...); err != nil {
		return err
	}
	return f.Remove(f.Names()...)
}

func reportName(sub string, r *archive.Report) string {
	return path.Join(sub, r.Property+archive.Suffix)
}

// findingFiles returns a finding's program and, if it has one, its report.
func findingFiles(sub, name string, found *fuzz.Finding, flags string) []outfile.File {
	files := []outfile.File{{Name: path.Join(sub, name), Data: []byte(found.Text(replayCommand(name, flags)))}}
	if found.Report != "" {
		files = append(files, outfile.File{Name: markdownName(files[0].Name), Data: []byte(found.Report)})
	}
	return files
}

func markdownName(program string) string { return strings.TrimSuffix(program, ".jl") + ".md" }

// save writes a report and the given findings of it. A finding's file that the user has changed is kept, as the report has the program too.
func (f *findingsFolder) save(sub string, r *archive.Report, findings ...*fuzz.Finding) error {
	if f == nil {
		return nil
	}
	data, err := r.Encode()
	if err != nil {
		return err
	}
	files, names := []outfile.File{{Name: reportName(sub, r), Data: data}}, archive.FileNames(r.Findings)
	for _, found := range findings {
		for _, file := range findingFiles(sub, names[found], found, r.Flags) {
			if err := f.Check(file.Name); err != nil {
				f.app.note("inferlab: %v; the finding is in %s", err, f.Path(files[0].Name))
			} else {
				files = append(files, file)
			}
		}
	}
	return f.Put(files...)
}

var errNotPartOfRun = errors.New("it is no part of this run")
