// Command mylab is the whole inferlab command line, with a limiter of its own.
package main

import (
	"example.com/heuristics"

	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lab/cli"
)

func main() { cli.Main(lab.WithLimiter(heuristics.MaxRounds{N: 3})) }
