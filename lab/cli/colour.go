package cli

import (
	"io"
	"os"

	"golang.org/x/term"

	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

func isTerminal(stream io.Writer) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// colour reports whether results may be coloured.
func (a *app) colour() bool {
	return isTerminal(a.stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// painter returns a function that spells an element. On a terminal it is coloured as by code_warntype:
// cyan if concrete, yellow for a union of concrete types, and red otherwise.
func (a *app) painter(l *lattice.Lattice) func(lattice.Element) string {
	if !a.colour() {
		return lattice.Element.String
	}
	const cyan, yellow, red, reset = "\x1b[36m", "\x1b[33;1m", "\x1b[31;1m", "\x1b[0m"
	return func(e lattice.Element) string {
		colour := cyan
		if diagnose.IsAbstract(l, e) {
			colour = red
		} else if l.Widen(e).Kind() == types.KindUnion {
			colour = yellow
		}
		return colour + e.String() + reset
	}
}
