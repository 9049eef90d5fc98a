//go:build unix

package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/gen"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/internal/workload"
)

// Our runs are short, and so are repeated. Julia's long ones are not.
const repeats, coldRepeats = 3, 21

func header(cells ...string) {
	row(cells...)
	fmt.Println(strings.Repeat("| --- ", len(cells)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// figure prints a dash for what was not measured.
func figure(format string, x float64) string {
	if math.IsNaN(x) {
		return "-"
	}
	return fmt.Sprintf(format, x)
}

func seconds(x float64) string      { return figure("%.2f s", x) }
func milliseconds(x float64) string { return figure("%.0f ms", 1000*x) }
func megabytes(x float64) string    { return figure("%.0f MB", x) }
func ratio(x float64) string        { return figure("%.1f×", x) }

func (b *bench) coldStart() error {
	path, err := b.write("small", "half(x) = x / 2\ncode_typed(half, (Int,))\n")
	if err != nil {
		return err
	}
	commands := [][]string{{b.inferlab, "infer", path}}
	if b.julia != "" {
		through := []string{b.inferlab, "infer", path, "--julia", b.julia}
		if _, err := medians(1, through); err != nil { // makes the image of Base
			return err
		}
		commands = append(commands, []string{b.julia, "--startup-file=no", path}, through)
	}
	used, err := medians(coldRepeats, commands...)
	if err != nil {
		return err
	}
	unmeasured := usage{math.NaN(), math.NaN(), math.NaN()}
	used = append(used, unmeasured, unmeasured)
	ours, theirs, through := used[0], used[1], used[2]
	header("Cold process", "inferlab", "Julia", "Faster")
	row("One small query", milliseconds(ours.cpu), milliseconds(theirs.cpu), ratio(theirs.cpu/ours.cpu))
	row("The same through `--julia`", milliseconds(through.cpu), milliseconds(theirs.cpu), ratio(theirs.cpu/through.cpu))
	row("The same, by the clock", milliseconds(through.wall), milliseconds(theirs.wall), ratio(theirs.wall/through.wall))
	return nil
}

func (b *bench) fuzzing() error {
	const seed = 1
	paths := make([]string, b.programs)
	for i := range paths {
		var err error
		if paths[i], err = b.write(strconv.Itoa(i), syntax.Format(gen.Variant(seed, int64(i)))); err != nil {
			return err
		}
	}
	campaign := func(property, jobs string) []string {
		return []string{b.inferlab, "fuzz", "--property", property, "--jobs", jobs,
			"--seed", strconv.Itoa(seed), "--runs", strconv.Itoa(b.programs)}
	}
	ours, err1 := medians(repeats, campaign("termination", "1"), campaign("soundness", "1"), campaign("soundness", "2"))
	theirs, err2 := b.peer(b.limit+b.programs, paths...)
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	inferring, running, paired := ours[0], ours[1], ours[2]
	rate := func(cpu float64) string { return figure("%.0f", float64(b.programs)/cpu) }
	total := theirs.Load + theirs.Infer
	header(fmt.Sprintf("Fuzzing, %d programs", b.programs), "inferlab", "Julia", "Faster")
	row("Programs per CPU second, inferred", rate(inferring.cpu), rate(total), ratio(total/inferring.cpu))
	row("Programs per CPU second, inferred and run", rate(running.cpu), "-", "-")
	row("Two workers against one, by the clock", ratio(running.wall/paired.wall), "-", "-")
	row("Cores that the two workers got", figure("%.1f", paired.cpu/paired.wall), "-", "-")
	return nil
}

func (b *bench) workloads() error {
	header(fmt.Sprintf("Size %d", b.size), "Whole", "Julia", "Faster", "Inference", "Julia", "Faster",
		"Memory", "Julia", "Share", "Time growth", "Memory growth")
	logSum, compared := 0.0, 0.0
	for _, w := range workload.All() {
		if b.only != "" && w.Name != b.only {
			continue
		}
		faster, err := b.workload(w)
		if err != nil {
			return err
		}
		if !math.IsNaN(faster) {
			logSum, compared = logSum+math.Log(faster), compared+1
		}
	}
	if compared > 0 {
		fmt.Printf("\nGeometric mean over the %.0f workloads that Julia finished: %s faster.\n", compared, ratio(math.Exp(logSum/compared)))
	}
	return nil
}

// workload prints one row, and returns how many times faster than Julia the whole process is.
func (b *bench) workload(w workload.Workload) (faster float64, err error) {
	large, err1 := b.write(w.Name, w.Text(b.size))
	small, err2 := b.write(w.Name+"-small", w.Text(b.size/10))
	// A query on the command line replaces the file's own, which leaves the cost of loading it.
	ours, err3 := medians(repeats, []string{b.inferlab, "infer", large},
		[]string{b.inferlab, "infer", large, "--query", "identity(::Int)"}, []string{b.inferlab, "infer", small})
	theirs, err4 := b.peer(b.limit, large)
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return 0, err
	}
	whole, loading, tenth := ours[0], ours[1], ours[2]
	inference, total := whole.cpu-loading.cpu, theirs.Load+theirs.Infer
	theirWhole := seconds(total)
	if theirs.stoppedAt > 0 {
		theirWhole = fmt.Sprintf("stopped at %.0f s", theirs.stoppedAt)
	}
	row(w.Name, seconds(whole.cpu), theirWhole, ratio(total/whole.cpu),
		seconds(inference), seconds(theirs.Infer), ratio(theirs.Infer/inference),
		megabytes(whole.memory), megabytes(theirs.memory), figure("%.0f%%", 100*whole.memory/theirs.memory),
		ratio(whole.cpu/tenth.cpu), ratio(whole.memory/tenth.memory))
	return total / whole.cpu, nil
}
