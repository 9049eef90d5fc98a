// Package diagnose says why a program's answers are what they are: it explains, compares, bisects
// and traces them. It works from the engine's events and code, so it does not know which front end read the program.
package diagnose

import (
	"iter"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/setup"
	"github.com/inferlab/inferlab/lattice"
)

// Loaded is what diagnosis needs of a loaded program.
type Loaded interface {
	// Engine returns an engine with an empty code cache.
	Engine(setup.Config) *infer.Engine
	Lattice(setup.Settings) *lattice.Lattice
	// Infer answers the queries in order.
	Infer(setup.Config) iter.Seq[ask.Result]
	// Steps returns what the query in progress has cost so far.
	Steps() int64
}

// Program is a program under diagnosis.
type Program struct {
	Loaded
	Queries []ask.Query
}

// Of returns the diagnosis of a program with the given queries.
func Of(p Loaded, queries []ask.Query) *Program { return &Program{Loaded: p, Queries: queries} }
