//go:build unix

package main

import (
	"bytes"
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

	"github.com/inferlab/inferlab/internal/julia/facts"
)

//go:embed cold.jl
var coldScript string

// replay is inferlab's run over one sample of Base.
type replay struct {
	usage
	snapshot        string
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
	theirs, err := b.coldPeer(ours.snapshot)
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

func (b *bench) replay(signatures int) (r replay, err error) {
	r.snapshot = filepath.Join(b.folder, fmt.Sprintf("base-%d.snapshot", signatures))
	if _, err := measure(exec.Command(b.inferlab, "sample", "Base", "--julia", b.julia, "--count", strconv.Itoa(signatures), "--out", r.snapshot)); err != nil {
		return r, err
	}
	infer := []string{b.inferlab, "infer", "--json", r.snapshot}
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

// coldPeer times Julia on the queries of a snapshot.
func (b *bench) coldPeer(snapshot string) (times peerTimes, err error) {
	text, err := programOf(snapshot)
	if err != nil {
		return times, err
	}
	path, err := b.write("sample", text)
	if err != nil {
		return times, err
	}
	var output bytes.Buffer
	command := exec.Command(b.julia, "--startup-file=no", "-e", coldScript, path)
	command.Stdout = &output
	used, err := measure(command)
	if err != nil {
		return times, err
	}
	times.memory = used.memory
	return times, json.Unmarshal(output.Bytes(), &times)
}

func programOf(snapshot string) (string, error) {
	file, err := os.Open(snapshot)
	if err != nil {
		return "", err
	}
	defer file.Close()
	stored, err := facts.ReadSnapshot(file)
	if err != nil {
		return "", err
	}
	return stored.File.Text, nil
}
