//go:build !linux

package julia

import "os/exec"

// tether does nothing: only Linux ends a child with its parent.
func tether(*exec.Cmd) {}
