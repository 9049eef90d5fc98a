package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/operation"
	"github.com/inferlab/inferlab/internal/parallel"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

const newest = "1.12.5"

// releases lists the recorded releases that have a profile.
func releases() []string { return []string{newest, "1.10.4", "1.9.4", "1.8.5", "1.6.5"} }

// check is one answer of ours beside Julia's.
type check struct {
	name, release string
	// suites are the rows of the table that it counts in.
	suites    []string
	agrees    bool
	got, want string
}

type task func() []check

// score runs every check of every folder. A folder's files say which kinds it has.
// hangBudget, if not 0, replaces the default budget for a file on which Julia hung.
func score(cases string, hangBudget int64) ([]check, error) {
	folders, err := os.ReadDir(cases)
	if err != nil {
		return nil, err
	}
	var tasks []task
	answers := func(folder string) ([]task, error) { return planAnswers(folder, hangBudget) }
	for _, folder := range folders {
		if !folder.IsDir() {
			continue
		}
		for _, plan := range []func(string) ([]task, error){answers, planStrategies, planRuns, planLattice} {
			more, err := plan(filepath.Join(cases, folder.Name()))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			tasks = append(tasks, more...)
		}
	}
	return slices.Concat(parallel.Map(tasks, func(t task) []check { return t() })...), nil
}

func readLines(path string) ([]string, error) {
	f, err := source.Read(path)
	if err != nil {
		return nil, err
	}
	return strings.FieldsFunc(f.Text, func(r rune) bool { return r == '\n' }), nil
}

func readJSON[T any](path string) ([]T, error) {
	lines, err := readLines(path)
	rows := make([]T, len(lines))
	for i, line := range lines {
		if err := json.Unmarshal([]byte(line), &rows[i]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	return rows, err
}

func readTriples(path string) ([][]string, error) {
	lines, err := readLines(path)
	rows := make([][]string, len(lines))
	for i, line := range lines {
		if rows[i] = strings.Split(line, "\t"); len(rows[i]) != 3 {
			return nil, fmt.Errorf("%s:%d: expected three columns", path, i+1)
		}
	}
	return rows, err
}

func load(path string) (*lab.Program, error) {
	f, err := source.Read(path)
	if err != nil {
		return nil, err
	}
	return lab.Load(f)
}

// answers returns our records for the queries of a file up to the last, under a release's profile.
func answers(path, release string, last int, adjust func(*lab.Config, *lab.Program)) func(query int) []record.Record {
	profile, profileErr := lab.LoadProfile(release[:strings.LastIndex(release, ".")])
	p, err := load(path)
	if err = errors.Join(profileErr, err); err != nil {
		return func(int) []record.Record { return []record.Record{{Status: "error", Message: err.Error()}} }
	}
	config, byQuery := lab.Config{Settings: profile.Settings}, map[int][]record.Record{}
	adjust(&config, p)
	p.Queries = p.Queries[:min(last, len(p.Queries))]
	for r := range p.Infer(config) {
		byQuery[r.Query.Number] = record.All(p.Lattice(config.Settings), "", r.Query.Number, r.Answers)
	}
	return func(query int) []record.Record { return byQuery[query] }
}

func planAnswers(folder string, hangBudget int64) ([]task, error) {
	rows, err := readJSON[struct {
		record.Record
		Julia string
	}](filepath.Join(folder, "answers.jsonl"))
	recorded := map[string]map[string][]record.Record{}
	for _, row := range rows {
		if recorded[row.File] == nil {
			recorded[row.File] = map[string][]record.Record{}
		}
		recorded[row.File][row.Julia] = append(recorded[row.File][row.Julia], row.Record)
	}
	var tasks []task
	for _, file := range slices.Sorted(maps.Keys(recorded)) {
		for _, release := range releases() {
			if byRelease := recorded[file]; byRelease[release] != nil {
				tasks = append(tasks, func() []check {
					return checkAnswers(folder, file, release, hangBudget, record.ByQuery(byRelease[release]), record.ByQuery(byRelease[newest]))
				})
			}
		}
	}
	return tasks, err
}

func checkAnswers(folder, file, release string, hangBudget int64, wanted, latest map[int][]record.Record) []check {
	suite, last := filepath.Base(folder), slices.Max(slices.Collect(maps.Keys(wanted)))
	// Julia hung on the query after the last that it answered.
	hung := wanted[0] != nil && wanted[0][0].Status == record.Timeout
	if delete(wanted, 0); hung {
		last++
		wanted[last] = []record.Record{{Status: infer.Diverged.String()}}
	}
	ours := answers(filepath.Join(folder, file), release, last, func(c *lab.Config, _ *lab.Program) {
		if hung {
			c.Budget = hangBudget
		}
	})
	var checks []check
	for n, want := range wanted {
		c := check{
			name: fmt.Sprintf("%s/%s query %d on %s", suite, file, n, release), release: release, suites: []string{suite},
			agrees: record.Agree(ours(n), want), got: record.Describe(ours(n)), want: record.Describe(want),
		}
		if hung && n == last {
			c.suites = []string{"hangs"}
		} else if !record.Agree(latest[n], want) {
			c.suites = append(c.suites, suite+", answers that differ from "+newest)
		}
		checks = append(checks, c)
	}
	return checks
}

func planStrategies(folder string) ([]task, error) {
	rows, err := readJSON[struct {
		File    string
		Query   int
		On, Off record.Element
	}](filepath.Join(folder, "strategies.jsonl"))
	var tasks []task
	for _, row := range rows {
		tasks = append(tasks, func() []check {
			suite := filepath.Base(folder)
			c := check{
				name: fmt.Sprintf("%s/%s query %d by each strategy", suite, row.File, row.Query), release: newest,
				suites: []string{suite + ", semi-concrete evaluation on and off"}, agrees: true, want: fmt.Sprint(row.On, " against ", row.Off),
			}
			var got []string
			for i, want := range []record.Element{row.On, row.Off} {
				ours := answers(filepath.Join(folder, row.File), newest, row.Query, func(c *lab.Config, p *lab.Program) {
					c.Settings.SemiConcrete.Enabled, c.Overlay = i == 0, strings.Contains(p.File.Text, "@overlay")
				})(row.Query)
				c.agrees, got = c.agrees && record.Agree(ours, []record.Record{{Status: infer.OK.String(), Element: want}}), append(got, record.Describe(ours))
			}
			c.got = strings.Join(got, " against ")
			return []check{c}
		})
	}
	return tasks, err
}

func spelled(suite, name, got, want string, err error) check {
	if err != nil {
		got = err.Error()
	}
	return check{name, newest, []string{suite}, record.SameSpelling(got, want), got, want}
}

func planRuns(folder string) ([]task, error) {
	rows, err := readTriples(filepath.Join(folder, "runs.tsv"))
	var tasks []task
	for _, row := range rows {
		tasks = append(tasks, func() []check {
			suite, file, call := filepath.Base(folder), row[0], row[1]
			got, err := run(filepath.Join(folder, file), call)
			return []check{spelled(suite+", calls run", fmt.Sprintf("%s/%s run %s", suite, file, call), got, row[2], err)}
		})
	}
	return tasks, err
}

func run(path, call string) (string, error) {
	p, err := load(path)
	if err != nil {
		return "", err
	}
	value, err := p.Run(call)
	if err != nil {
		return "", err
	}
	return types.Repr(value), nil
}

func planLattice(folder string) ([]task, error) {
	var tasks []task
	for _, op := range operation.All() {
		rows, err := readTriples(filepath.Join(folder, op.Name+".tsv"))
		if err != nil {
			return tasks, err
		}
		p, err := load(filepath.Join(folder, "types.jl"))
		if err != nil {
			return nil, fmt.Errorf("%s: %v", folder, err)
		}
		tasks = append(tasks, func() (checks []check) {
			suite := filepath.Base(folder)
			for i, row := range rows {
				got, err := op.Apply(p, lab.Config{Settings: lab.Defaults()}, row[0], row[1])
				checks = append(checks, spelled(suite+", "+op.Name, fmt.Sprintf("%s/%s.tsv line %d", suite, op.Name, i+1), got, row[2], err))
			}
			return checks
		})
	}
	return tasks, nil
}
