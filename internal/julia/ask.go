package julia

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/source"
)

//go:embed ask.jl
var askScript []byte

const reportMark = "@inferlab "

// Options say how Julia is asked.
type Options struct {
	// NoSemiConcrete turns semi-concrete evaluation off, and Overlay uses the program's method table.
	NoSemiConcrete, Overlay bool
	// Timeout is the time allowed for each query, from when Julia begins to infer it.
	Timeout time.Duration
	// Skipped numbers the queries that are not to be asked.
	Skipped []int

	// patience replaces leastPatience, unless it is 0.
	patience time.Duration
}

// Reply is what Julia said of one program before it finished or was stopped.
type Reply struct {
	Records []record.Record
	// Hung is the query that ran out of time, or 0. Its record has the status record.Timeout.
	Hung int
	// Failure says why Julia stopped early, if that was for any other cause. It is no answer to any query.
	Failure string
	// Crashed reports that the Failure is the death of the process, once it had begun on the program.
	Crashed bool
}

// Ask returns a reply for each program. A single program runs in Main, and so does one that names Main.
// Others share a process, each in a module of its own, until one stops it.
func (j *Julia) Ask(ctx context.Context, o Options, programs ...Program) ([]Reply, error) {
	folder, err := os.MkdirTemp("", "inferlab")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	script := filepath.Join(folder, "ask.jl")
	if err := os.WriteFile(script, askScript, 0o600); err != nil {
		return nil, err
	}
	copies := make([]string, len(programs))
	for i, p := range programs {
		copies[i] = filepath.Join(folder, fmt.Sprintf("program%d.jl", i+1))
		text, err := p.marked()
		if err == nil {
			err = os.WriteFile(copies[i], []byte(text), 0o600)
		}
		if err != nil {
			return nil, err
		}
	}
	var replies []Reply
	for len(replies) < len(programs) {
		next := len(replies)
		some, err := j.session(ctx, o, script, copies[next:next+sharing(programs[next:])])
		if err != nil {
			return nil, err
		}
		replies = append(replies, some...)
	}
	return replies, nil
}

// sharing counts the programs, from the first, that can go into one process.
func sharing(programs []Program) int {
	const most = 200 // keeps the command line short enough for Windows
	programs = programs[:min(len(programs), most)]
	if i := slices.IndexFunc(programs, func(p Program) bool { return strings.Contains(p.File.Text, "Main") }); i >= 0 {
		return max(i, 1)
	}
	return len(programs)
}

// stage is what Julia is doing. The script reports each but the first as the status of a record.
type stage string

const (
	starting  stage = "starting"
	preparing stage = "preparing"
	loading   stage = "loading"
	inferring stage = "inferring"
	running   stage = "running"
	ended     stage = "end"
)

// allowance is the time that a stage may take. Only those of inferring and running say anything of a query.
func (o Options) allowance(s stage) time.Duration {
	const preparation = 10 * time.Minute // the script compiles a whole interpreter, and runs none of the program
	switch s {
	case inferring, running:
		return o.Timeout
	case preparing:
		return max(o.Timeout, preparation)
	}
	return max(o.Timeout, cmp.Or(o.patience, leastPatience))
}

// process is a Julia that runs the script.
type process struct {
	stop    context.CancelFunc
	input   io.WriteCloser
	reports chan record.Record
	// exit and stderr may be read once reports is closed.
	exit   error
	stderr firstWords
}

// start runs the script on the files, or on what is written to its input if there are none.
func (j *Julia) start(parent context.Context, o Options, script string, paths []string) (p *process, err error) {
	ctx, stop := context.WithCancel(parent)
	p = &process{stop: stop, reports: make(chan record.Record)}
	skipped := make([]string, len(o.Skipped))
	for i, n := range o.Skipped {
		skipped[i] = strconv.Itoa(n)
	}
	command := Command(ctx, j.Path, append([]string{
		"--startup-file=no", "--color=no", "-O0", "-e", "Base.include(Module(:Ask), popfirst!(ARGS))", script,
		strconv.FormatBool(!o.NoSemiConcrete), strconv.FormatBool(o.Overlay), strconv.FormatBool(len(paths) == 1), strings.Join(skipped, ","),
	}, paths...)...)
	output, stdout := io.Pipe()
	command.Stdout, command.Stderr = stdout, &p.stderr
	if len(paths) == 0 {
		p.input, err = command.StdinPipe()
	}
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		stop()
		return nil, err
	}
	go func() {
		p.exit = command.Wait()
		stdout.Close()
	}()
	go readReports(output, p.reports)
	return p, nil
}

// end returns once the process is gone.
func (p *process) end() {
	p.stop()
	for range p.reports {
	}
}

// session runs one process, and returns at least one reply unless it fails.
func (j *Julia) session(ctx context.Context, o Options, script string, paths []string) ([]Reply, error) {
	p, err := j.start(ctx, o, script, paths)
	if err != nil {
		return nil, err
	}
	t := transcript{stage: starting}
	late := t.follow(p.reports, o, len(paths))
	switch p.end(); {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case len(t.replies) == len(paths):
		return t.replies, nil
	}
	return append(t.replies, t.unfinished(p, o, late)), nil
}

// unfinished is the reply to the program on which a process, now ended, stopped.
func (t *transcript) unfinished(p *process, o Options, late bool) Reply {
	r := t.current
	switch {
	case late && (t.stage == inferring || t.stage == running):
		r.Hung, r.Records = t.query, append(r.Records, record.Record{Query: t.query, Status: record.Timeout})
	case late:
		r.Failure = fmt.Sprintf("it was still %s after %v", t.stage, o.allowance(t.stage))
	case p.exit == nil:
		r.Failure = "it exited early"
	default:
		r.Failure = "it crashed: " + strings.TrimSuffix(p.exit.Error()+": "+p.stderr.line(), ": ")
		r.Crashed = t.stage != starting && t.stage != preparing
	}
	return r
}

// transcript is what one process has said.
type transcript struct {
	replies []Reply
	current Reply
	stage   stage
	query   int
}

// follow reads until there are enough replies or no more reports, or a stage is late.
func (t *transcript) follow(reports <-chan record.Record, o Options, wanted int) (late bool) {
	clock := time.NewTimer(o.allowance(t.stage))
	defer clock.Stop()
	for len(t.replies) < wanted {
		select {
		case <-clock.C:
			return true
		case r, open := <-reports:
			if !open {
				return false
			}
			switch s := stage(r.Status); s {
			case preparing, loading, inferring, running:
				t.stage, t.query = s, r.Query
				clock.Reset(o.allowance(s))
			case ended:
				t.replies, t.current = append(t.replies, t.current), Reply{}
			default:
				t.current.Records = append(t.current.Records, r)
			}
		}
	}
	return false
}

// readReports passes over what the program itself prints, however long its lines are.
func readReports(output io.Reader, reports chan<- record.Record) {
	defer close(reports)
	lines := bufio.NewReaderSize(output, source.MaxSize)
	for {
		line, _, err := lines.ReadLine()
		if err != nil {
			return
		}
		var r record.Record
		if text, marked := bytes.CutPrefix(line, []byte(reportMark)); marked && json.Unmarshal(text, &r) == nil {
			reports <- r
		}
	}
}

// firstWords keeps the start of what is written to it.
type firstWords struct{ text []byte }

func (w *firstWords) Write(p []byte) (int, error) {
	const limit = 300
	w.text = append(w.text, p[:min(len(p), limit-len(w.text))]...)
	return len(p), nil
}

func (w *firstWords) line() string {
	line, _, _ := strings.Cut(strings.TrimSpace(string(w.text)), "\n")
	return line
}
