//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/workload"
)

// memoryCap is in KiB, as ulimit takes it.
const memoryCap = 2 << 20

// job is a command at some size.
type job struct {
	args  []string
	stdin string
}

// trial is a row of the table: one command on one kind of input.
type trial struct {
	command, input string
	prepare        func(size int) (job, error)
}

// growth runs every command at a tenth of the size and at the whole, under a cap on time and memory.
func (b *bench) growth() error {
	chosen, err := regexp.Compile(b.commands)
	if err != nil {
		return err
	}
	header("Command", "Input", "Status", "CPU", "Memory", "Time growth", "Memory growth", "Last words")
	for _, t := range slices.Concat(b.onWorkloads(), b.onOtherInput()) {
		if !chosen.MatchString(t.command + " on " + t.input) {
			continue
		}
		var used [2]usage
		var status int
		var complaint string
		for i, size := range []int{b.size / 10, b.size} {
			j, err := t.prepare(size)
			if err != nil {
				return err
			}
			used[i], status, complaint = b.capped(j)
		}
		row("`"+t.command+"`", t.input, strconv.Itoa(status), figure("%.2f s", used[1].cpu), figure("%.0f MB", used[1].memory),
			figure("%.1f×", used[1].cpu/used[0].cpu), figure("%.1f×", used[1].memory/used[0].memory), complaint)
	}
	return nil
}

// capped gives status -1 for a process that the cap on time stopped, and what it said last unless it did its work.
func (b *bench) capped(j job) (used usage, status int, complaint string) {
	caps := fmt.Sprintf(`ulimit -t %d && ulimit -d %d && exec "$@"`, b.limit, memoryCap)
	command := exec.Command("sh", append([]string{"-c", caps, "sh", b.inferlab}, j.args...)...)
	command.Stdin = strings.NewReader(j.stdin)
	used, err := measure(command)
	if status = command.ProcessState.ExitCode(); status != 0 && status != 1 {
		said := strings.Split(strings.TrimSpace(err.Error()), "\n")
		complaint = fmt.Sprintf("%.150s", said[len(said)-1])
	}
	return used, status, complaint
}

func (b *bench) onWorkloads() (trials []trial) {
	commands := []string{
		"infer --code", "compare", "compare --against 1.6", "explain", "bisect --good 1.6 --bad 1.12", "trace", "trace --format chrome",
		"ir --verify", "reduce",
	}
	if b.julia != "" {
		for _, command := range commands[:len(commands)-1] {
			commands = append(commands, command+" --julia")
		}
		commands = append(commands, "check --julia", "capture --out "+filepath.Join(b.folder, "growth.snapshot")+" --julia")
	}
	for _, command := range commands {
		for _, w := range workload.All() {
			trials = append(trials, trial{strings.ReplaceAll(command, b.folder+"/", ""), w.Name, func(size int) (job, error) {
				path, err := b.write(w.Name, w.Text(size))
				args := strings.Fields(command)
				if slices.Contains(args, "--julia") {
					args = append(args, b.julia)
				}
				return job{args: append(args, path)}, err
			}})
		}
	}
	return trials
}

func (b *bench) onOtherInput() []trial {
	const small = "function total(n)\n    s = 0\n    for i in 1:n\n        s += i\n    end\n    s\nend\ncode_typed(total, (Int,))\n"
	out := func(size int) string { return filepath.Join(b.folder, fmt.Sprint("out", size)) }
	trials := []trial{
		{"infer", "files", func(size int) (job, error) {
			path, err := b.write("small", small)
			return job{args: append([]string{"infer"}, slices.Repeat([]string{path}, size)...)}, err
		}},
		{"run", "rounds × 100", func(size int) (job, error) {
			return job{[]string{"run", "-", "--call", fmt.Sprintf("total(%d)", 100*size)}, small}, nil
		}},
		{"lattice tmerge", "lines × 100", func(size int) (job, error) {
			var lines strings.Builder
			for i := range 100 * size {
				fmt.Fprintf(&lines, "Tuple{Val{%d}, Int}\tTuple{Char, Float64}\n", i)
			}
			return job{[]string{"lattice", "tmerge"}, lines.String()}, nil
		}},
		{"fuzz --out", "programs", func(size int) (job, error) {
			return job{args: []string{"fuzz", "--runs", strconv.Itoa(size), "--out", out(size) + "fuzz"}}, nil
		}},
		{"merge --out", "shards", func(size int) (job, error) {
			shards, err := b.shards(size)
			return job{args: append([]string{"merge", "--out", out(size) + "merged"}, shards...)}, err
		}},
		{"experiment", "programs", func(size int) (job, error) {
			path := filepath.Join(b.folder, "growth.toml")
			text := fmt.Sprintf(`format = 1
				profiles = ["1.12", "1.6"]
				generate = [{ seed = 1, count = %d }]
				plot = [{ kind = "pareto" }, { kind = "heatmap" }, { kind = "answers" }]`, size)
			return job{args: []string{"experiment", path, "--out", out(size)}}, os.WriteFile(path, []byte(text), 0o600)
		}},
	}
	if b.julia == "" {
		return trials
	}
	return append(trials,
		trial{"sample --julia", "signatures", func(size int) (job, error) {
			return job{args: []string{"sample", "Base", "--count", strconv.Itoa(size), "--julia", b.julia, "--out", out(size) + ".snapshot"}}, nil
		}},
		trial{"experiment --julia", "signatures", func(size int) (job, error) {
			path := filepath.Join(b.folder, "sampled.toml")
			text := fmt.Sprintf(`format = 1
				profiles = ["1.12", "tuned"]
				sample = [{ modules = ["Base"], count = %d }]
				plot = [{ kind = "pareto" }, { kind = "cost" }]`, size)
			return job{args: []string{"experiment", path, "--julia", b.julia, "--out", out(size) + "sampled"}}, os.WriteFile(path, []byte(text), 0o600)
		}})
}

// shards copies one real report under each shard's number, since running them all would be the larger job.
func (b *bench) shards(n int) (folders []string, err error) {
	const name = "precision.report.json"
	first := filepath.Join(b.folder, "shard")
	_ = exec.Command(b.inferlab, "fuzz", "--property", "precision", "--profile", "1.9-dev", "--runs", "200", "--out", first).Run() // it has findings
	data, err := os.ReadFile(filepath.Join(first, name))
	if err != nil {
		return nil, err
	}
	var report map[string]json.RawMessage
	if err := json.Unmarshal(data, &report); err != nil {
		return nil, err
	}
	for i := range n {
		folder := fmt.Sprint(first, n, "-", i)
		report["parts"] = fmt.Appendf(nil, `[{"seed":1,"shard":%d,"shards":%d}]`, i, n)
		if data, err = json.Marshal(report); err == nil {
			err = outfile.Write(filepath.Join(folder, name), data)
		}
		if err != nil {
			return nil, err
		}
		folders = append(folders, folder)
	}
	return folders, nil
}
