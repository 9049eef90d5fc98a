// Package julia asks a real Julia the queries of a program. Asking executes the program.
package julia

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

const (
	oldestMinor = 6
	// pipeGrace is how long a child of a dead Julia may keep its output open.
	pipeGrace = time.Second
	// leastPatience is the time that Julia gets to start or to run a statement, however short a query's timeout is.
	leastPatience = 20 * time.Second
)

// Julia is an installed release.
type Julia struct {
	Path string
	// Version is "1.12.5", and Release its first two numbers, which name the matching profile.
	Version, Release string
}

// Find runs the executable to learn its version.
func Find(ctx context.Context, path string, timeout time.Duration) (*Julia, error) {
	timeout = max(timeout, leastPatience)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	out, err := Command(ctx, path, "--version").Output()
	switch {
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("no Julia found at %q: install one and pass --julia PATH", path)
	case errors.Is(ctx.Err(), context.Canceled):
		return nil, ctx.Err()
	case ctx.Err() != nil:
		return nil, fmt.Errorf("%s --version did not finish within %v", path, timeout)
	case err != nil:
		return nil, fmt.Errorf("%s --version failed: %w", path, err)
	}
	version := strings.TrimSpace(strings.TrimPrefix(string(out), "julia version "))
	var minor int
	if _, err := fmt.Sscanf(version, "1.%d", &minor); err != nil {
		return nil, fmt.Errorf("%s is not Julia: its version is %.60q", path, version)
	}
	if minor < oldestMinor {
		return nil, fmt.Errorf("%s is Julia %s, and 1.%d is the oldest that can be asked", path, version, oldestMinor)
	}
	return &Julia{Path: path, Version: version, Release: "1." + strconv.Itoa(minor)}, nil
}

// Command prepares to run a Julia that ends with ctx. Where the system allows, it also ends with
// this process, and takes its own children along, since a hung Julia would otherwise run for ever.
func Command(ctx context.Context, path string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, path, args...)
	command.WaitDelay = pipeGrace
	tether(command)
	return command
}
