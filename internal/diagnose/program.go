// Package diagnose says why a program's answers are what they are: it explains, compares, bisects
// and traces them. It works from the engine's events and code, so it does not know which front end read the program.
package diagnose

import (
	"iter"

	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/remedy"
	"github.com/inferlab/inferlab/source"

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
	File    *source.File
	Queries []ask.Query
	// Names lists the globals that the user's code can read.
	Names func() []string
	// Reload loads an edited copy of File, with the same queries. It is nil where that cannot be done, as for a snapshot.
	Reload func(*source.File) (*Program, error)
	// Close ends the Julia of a program that Reload gave.
	Close func()
	// StandIn is set for a snapshot. It gives File to the built-in reader, on whose copy edits can be tried.
	StandIn func() (*Program, error)
	// Interpreter returns what executes expressions in a new copy of File.
	Interpreter func() func(expression string) (types.Value, error)

	// Shows, if set, picks the queries to explain. The others are still asked, for the cache's sake.
	Shows func(ask.Query) bool
	// AllFrames makes Explain keep every frame, for Page.
	AllFrames bool
	// SearchSteps, if set, replaces the usual bound on the steps of a search through the settings.
	SearchSteps int64
	// Progress, if set, is told the steps that a search has taken, and the most that it may take.
	Progress func(spent, allowed int64)

	// source is File's syntax, read on first use.
	source *remedy.Source
}

func (p *Program) syntax() *remedy.Source {
	if p.source == nil {
		p.source = remedy.Read(p.File)
	}
	return p.source
}
