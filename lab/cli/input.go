package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/source"
)

// read reads a file, or standard input for "-".
func (a *app) read(path string) (*source.File, error) {
	r, closer, err := a.input(path)
	if err != nil {
		return nil, err
	}
	defer closer.Close()
	return source.Decode(path, r)
}

// load loads a program with the built-in reader, and prints its warnings.
func (a *app) load(path string) (*lab.Program, error) {
	j, err := a.open(path, frontEnd{})
	return j.Program, err
}

// open loads a program with the front end that it needs, and prints its warnings. The job must be closed.
func (a *app) open(path string, front frontEnd) (j job, err error) {
	const shownWarnings = 10
	j = job{path: path, front: front}
	if j.facts, err = a.facts(path, front); j.facts != nil {
		j.Program, err = j.facts.Program()
	} else if err == nil {
		var f *source.File
		if f, err = a.read(path); err == nil {
			j.Program, err = lab.LoadLazily(f)
		}
		err = a.withRemedy(err, path, front)
	}
	if err != nil {
		return j, err
	}
	for _, w := range j.Warnings[:min(len(j.Warnings), shownWarnings)] {
		a.note("%s: warning: %s", w.Location, w.Message)
	}
	if rest := len(j.Warnings) - shownWarnings; rest > 0 {
		a.note("%s: and %d more warnings", path, rest)
	}
	return j, nil
}

// job is a program with the queries that were asked for.
type job struct {
	*lab.Program
	// picked holds the numbers given to --query. The queries before them are still asked, for the cache's sake.
	picked []int
	path   string
	front  frontEnd
	// facts is nil under the built-in reader.
	facts *lab.Facts
}

func (j job) close() {
	if j.facts != nil {
		j.facts.Close()
	}
}

// advised returns an answer's error as the user should see it.
func (a *app) advised(j job, err error) error {
	if j.facts != nil {
		return err
	}
	return a.withRemedy(err, j.path, j.front)
}

func (j job) shows(q lab.Query) bool { return j.picked == nil || slices.Contains(j.picked, q.Number) }

// eachProgram does the work for each file that loads, and reports the others. An error of the work ends the command.
func (a *app) eachProgram(paths []string, f *inferFlags, work func(job) error) error {
	for _, path := range paths {
		if err := a.withProgram(path, f, work); err != nil {
			return err
		}
		if err := a.flush(); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) withProgram(path string, f *inferFlags, work func(job) error) error {
	j, err := a.open(path, f.frontEnd)
	defer j.close()
	if err == nil {
		j, err = j.asking(f.queries)
	}
	if err != nil {
		a.refuse(path, f, err)
		return nil
	}
	return work(j)
}

// asking applies --query.
func (j job) asking(queries []string) (job, error) {
	path := j.path
	var calls []lab.Query
	for _, text := range queries {
		n, err := strconv.Atoi(text)
		if err != nil {
			q := j.Query(text)
			q.Number = len(calls) + 1
			calls = append(calls, q)
		} else if j.picked = append(j.picked, n); n < 1 || n > len(j.Queries) {
			return j, fmt.Errorf("%s has %s, and no query %d", path, plural(len(j.Queries), "query", "queries"), n)
		}
	}
	switch {
	case calls != nil && j.picked != nil:
		return j, errors.New("--query takes either calls or numbers, not both")
	case calls != nil:
		j.Queries = calls
	case j.picked != nil:
		j.Queries = j.Queries[:slices.Max(j.picked)]
	case len(j.Queries) == 0:
		return j, fmt.Errorf("%s has no query: add a line such as code_typed(f, (Int,)), or pass --query 'f(::Int)'", path)
	}
	return j, nil
}

// refuse reports a fault of a whole file.
func (a *app) refuse(path string, f *inferFlags, err error) {
	if f.json {
		status := infer.Failed
		if placed, ok := errors.AsType[*source.Error](err); ok && placed.Unsupported {
			status = infer.Unsupported
		}
		a.printJSON(record.Record{File: path, Status: status.String(), Message: err.Error()})
	}
	a.report(err)
}

// judge reports a result's faults and raises the exit status for them. It tells whether there was none.
// A query that diverges is flagged, but is no fault of the input.
func (a *app) judge(j job, r lab.Result) bool {
	if r.Status() == infer.Diverged {
		a.flag(statusFlagged)
	}
	return a.reportFaults(j, r)
}

func (a *app) reportFaults(j job, r lab.Result) bool {
	a.account(j, r)
	for _, answer := range r.Answers {
		if answer.Status != infer.Unsupported && answer.Status != infer.Failed {
			continue
		}
		if placed, ok := errors.AsType[*source.Error](a.advised(j, answer.Err)); ok && placed.File != nil {
			a.report(placed)
		} else if ok && r.Query.At.File != nil {
			a.report(source.Errorf(r.Query.At, "%s", placed.Message))
		} else {
			a.report(fmt.Errorf("%s: query %d, %s: %w", j.File.Name, r.Query.Number, r.Query, answer.Err))
		}
	}
	return r.Status() < infer.Unsupported
}

// where names a query's line, or its file if it came from the command line.
func (j job) where(q lab.Query) string {
	if q.At.File != j.File {
		return j.File.Name
	}
	line, _ := q.At.LineColumn()
	return j.File.Name + ":" + strconv.Itoa(line)
}
