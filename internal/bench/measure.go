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

// median runs a command several times, and returns the run of median CPU time.
func median(times int, path string, args ...string) (usage, error) {
	runs := make([]usage, times)
	for i := range runs {
		var err error
		if runs[i], err = measure(exec.Command(path, args...)); err != nil {
			return usage{}, err
		}
	}
	slices.SortFunc(runs, func(a, b usage) int { return cmp.Compare(a.cpu, b.cpu) })
	return runs[times/2], nil
}

// peerTimes is Julia's own account of its CPU time.
type peerTimes struct {
	Load, Infer float64
	memory      float64
	// stoppedAt is the CPU time of a process that met the limit, and otherwise 0.
	stoppedAt float64
}

// peer times Julia on some files. Without a Julia, or if it had to be stopped, the figures are NaN.
func (b *bench) peer(paths ...string) (peerTimes, error) {
	times := peerTimes{Load: math.NaN(), Infer: math.NaN(), memory: math.NaN()}
	if b.julia == "" {
		return times, nil
	}
	var output bytes.Buffer
	command := exec.Command(b.julia, append([]string{"--startup-file=no", "-e", peerScript, strconv.Itoa(b.limit)}, paths...)...)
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
