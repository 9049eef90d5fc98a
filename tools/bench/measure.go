//go:build unix

package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"time"
)

//go:embed peer.jl
var peerScript string

// usage is what a process took, in seconds and megabytes. What was not measured is NaN.
type usage struct{ cpu, wall, memory float64 }

// measure runs a command to its end. A process that fails has a usage too.
func measure(command *exec.Cmd) (usage, error) {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	start := time.Now()
	err := command.Run()
	state := command.ProcessState
	if state == nil {
		return usage{}, err
	} else if err != nil {
		err = fmt.Errorf("%s: %w\n%s", command.Path, err, &complaints)
	}
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" {
		peak /= 1024 // it counts bytes, not kilobytes
	}
	return usage{(state.UserTime() + state.SystemTime()).Seconds(), time.Since(start).Seconds(), peak}, err
}

// medians runs some commands several times, and returns each one's run of median CPU time.
// They take turns, so that a slow spell of the machine falls on all of them.
func medians(times int, commands ...[]string) ([]usage, error) {
	runs := make([][]usage, len(commands))
	for range times {
		for i, command := range commands {
			used, err := measure(exec.Command(command[0], command[1:]...))
			if err != nil {
				return nil, err
			}
			runs[i] = append(runs[i], used)
		}
	}
	middle := make([]usage, len(commands))
	for i := range runs {
		slices.SortFunc(runs[i], func(a, b usage) int { return cmp.Compare(a.cpu, b.cpu) })
		middle[i] = runs[i][times/2]
	}
	return middle, nil
}

// peerTimes is Julia's own account of its CPU time.
type peerTimes struct {
	Load, Infer float64
	memory      float64
	// stoppedAt is the CPU time of a process that met the limit, and otherwise 0.
	stoppedAt float64
}

// peer times Julia on some files. Without a Julia, or if it had to be stopped, the figures are NaN.
func (b *bench) peer(limit int, paths ...string) (peerTimes, error) {
	times := peerTimes{Load: math.NaN(), Infer: math.NaN(), memory: math.NaN()}
	if b.julia == "" {
		return times, nil
	}
	var output bytes.Buffer
	command := exec.Command(b.julia, append([]string{"--startup-file=no", "-e", peerScript, strconv.Itoa(limit)}, paths...)...)
	command.Stdout = &output
	used, err := measure(command)
	if err != nil {
		if state := command.ProcessState; state != nil && state.Sys().(syscall.WaitStatus).Signal() == syscall.SIGXCPU {
			times.stoppedAt, err = used.cpu, nil
		}
		return times, err
	}
	times.memory = used.memory
	err = json.Unmarshal(output.Bytes(), &times)
	return times, err
}

func (b *bench) write(name, text string) (path string, err error) {
	path = filepath.Join(b.folder, name+".jl")
	return path, os.WriteFile(path, []byte(text), 0o600)
}
