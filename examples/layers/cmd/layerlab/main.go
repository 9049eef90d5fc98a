// Command layerlab is the whole inferlab command line, with two more layers in the lattice.
package main

import (
	"example.com/layers"

	"github.com/inferlab/inferlab/lab/cli"
)

func main() { cli.Main(layers.Both) }
