// Package cases embeds the recorded programs that the built-in experiments run.
package cases

import "embed"

// Programs holds the programs, without Julia's answers.
//
//go:embed regressions/*.jl reports/*.jl inference/*.jl faults/*.jl
var Programs embed.FS
