//go:build unix

package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/julia/sample"
	"github.com/inferlab/inferlab/internal/julia/server"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
)

//go:embed cold.jl
var coldScript string

// replay is inferlab's run over one sample of Base.
type replay struct {
	usage
	// program is the file of the queries.
	program         string
	queries, frames int
}

// realCode times a sample of Base's signatures from a snapshot, and one ten times as large if -real-growth asks.
func (b *bench) realCode() error {
	if b.julia == "" {
		fmt.Println("Real code is timed only with a Julia.")
		return nil
	}
	ours, err := b.replay(b.signatures)
	if err != nil {
		return err
	}
	theirs, err := b.coldPeer(ours.program)
	if err != nil {
		return err
	}
	header("Signatures of Base", "Frames", "Whole", "Julia's inference", "Faster", "Memory", "Julia")
	ours.print(theirs)
	if b.realGrowth {
		larger, err := b.replay(10 * b.signatures)
		if err != nil {
			return err
		}
		larger.print(peerTimes{Infer: math.NaN(), memory: math.NaN()})
	}
	return nil
}

func (r replay) print(theirs peerTimes) {
	row(strconv.Itoa(r.queries), strconv.Itoa(r.frames), seconds(r.cpu), seconds(theirs.Infer), ratio(theirs.Infer/r.cpu), megabytes(r.memory), megabytes(theirs.memory))
}

// capture stores a sample with only what 1.12 asks for, which is much quicker than the sample command.
// It runs in a process of its own: a child's peak memory is never reported as less than its parent's.
func (b *bench) capture(path string) error {
	ctx, julia := context.Background(), lab.Julia{Path: b.julia, Timeout: server.DefaultTimeout}
	file, err := sample.Program(ctx, julia, sample.Request{Modules: []string{"Base"}, Seed: 1, Count: b.signatures})
	if err != nil {
		return err
	}
	captured, err := lab.Capture(ctx, julia, file)
	if err != nil {
		return err
	}
	defer captured.Close()
	p, err := captured.Program()
	if err != nil {
		return err
	}
	for r := range p.Infer(lab.Config{Settings: lab.Defaults()}) {
		record.All(p.Lattice(lab.Defaults()), "", 0, r.Answers)
	}
	snapshot, err := captured.Snapshot()
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(path, snapshot, 0o600), os.WriteFile(path+".jl", []byte(file.Text), 0o600))
}

func (b *bench) replay(signatures int) (r replay, err error) {
	snapshot := filepath.Join(b.folder, fmt.Sprintf("base-%d.snapshot", signatures))
	self, err := os.Executable()
	if err != nil {
		return r, err
	}
	if _, err := measure(exec.Command(self, "-julia", b.julia, "-signatures", strconv.Itoa(signatures), "-capture", snapshot)); err != nil {
		return r, err
	}
	r.program = snapshot + ".jl"
	infer := []string{b.inferlab, "infer", "--json", snapshot}
	// A query that is refused would make the run look fast, so the status must be 0.
	lines, err := exec.Command(infer[0], infer[1:]...).Output()
	if err != nil {
		return r, fmt.Errorf("%s: %w", strings.Join(infer, " "), err)
	}
	for line := range bytes.Lines(lines) {
		var answer struct{ Frames int }
		err = errors.Join(err, json.Unmarshal(line, &answer))
		r.queries, r.frames = r.queries+1, r.frames+answer.Frames
	}
	used, failure := medians(repeats, infer)
	if err = errors.Join(err, failure); err == nil {
		r.usage = used[0]
	}
	return r, err
}

// coldPeer times Julia on the queries of a sample.
func (b *bench) coldPeer(program string) (times peerTimes, err error) {
	var output bytes.Buffer
	command := exec.Command(b.julia, "--startup-file=no", "-e", coldScript, program)
	command.Stdout = &output
	used, err := measure(command)
	if err != nil {
		return times, err
	}
	times.memory = used.memory
	return times, json.Unmarshal(output.Bytes(), &times)
}
