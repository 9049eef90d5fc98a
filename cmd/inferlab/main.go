// Inferlab is a laboratory for Julia's type-inference heuristics. Run inferlab --help for its commands.
package main

import "github.com/inferlab/inferlab/lab/cli"

func main() { cli.Main() }
