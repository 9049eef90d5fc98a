//go:build unix

// Bench times the inferlab binary beside a real Julia, and prints the tables of docs/performance.md.
package main

import (
	"flag"
	"fmt"
	"os"
)

// bench is one run.
type bench struct {
	inferlab, julia            string
	size, programs, signatures int
	// realGrowth adds a sample of ten times as many signatures.
	realGrowth bool
	// limit is the CPU seconds after which a process is stopped.
	limit int
	// only, unless empty, is the one workload or other table to time.
	only string
	// commands matches the rows of the growth table to measure.
	commands string
	// folder holds the programs.
	folder string
}

func main() {
	var b bench
	flag.StringVar(&b.inferlab, "inferlab", "bin/inferlab", "the `binary` to time")
	flag.StringVar(&b.julia, "julia", "", "a Julia `executable`, 1.12, to time beside it")
	flag.IntVar(&b.size, "size", 10_000, "the size of each workload; growth is measured from a tenth of it")
	flag.IntVar(&b.programs, "programs", 4000, "how many generated programs to time")
	flag.IntVar(&b.signatures, "signatures", 1000, "how many signatures of Base to time")
	flag.BoolVar(&b.realGrowth, "real-growth", false, "also time ten times as many signatures")
	flag.IntVar(&b.limit, "limit", 90, "the CPU `seconds` after which Julia is stopped on one workload, or a command in the growth table")
	flag.StringVar(&b.only, "only", "", "time one `workload`, or real, cold, fuzzing or growth, and nothing else")
	flag.StringVar(&b.commands, "commands", "", "for growth: only the rows whose \"COMMAND on INPUT\" matches this `regexp`")
	snapshot := flag.String("capture", "", "only store the signatures in this `file`; the benchmark passes this to itself")
	flag.Parse()
	run := b.run
	if *snapshot != "" {
		run = func() error { return b.capture(*snapshot) }
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run() (err error) {
	if b.folder, err = os.MkdirTemp("", "inferlab-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	switch b.only {
	case "":
	case "real":
		return b.realCode()
	case "cold":
		return b.coldStart()
	case "fuzzing":
		return b.fuzzing()
	case "growth":
		return b.growth()
	default:
		return b.workloads()
	}
	for _, table := range []func() error{b.realCode, b.coldStart, b.fuzzing, b.workloads} {
		if err := table(); err != nil {
			return err
		}
		fmt.Println()
	}
	return nil
}
