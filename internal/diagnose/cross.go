package diagnose

import (
	"slices"

	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/internal/setup"
)

// Release is a program as one Julia loaded it, with the settings of that Julia's compiler.
type Release struct {
	*Program
	Config setup.Config
}

// Side says which part of Julia changed an answer between two releases.
type Side string

// Either means that each part changes the answer alone, and Both that it takes the two together.
const (
	Compiler Side = "compiler"
	Base     Side = "base"
	Either   Side = "either"
	Both     Side = "both"
)

// Crossing is a query that two releases answer differently.
type Crossing struct {
	// Good and Bad are each release's own results. The other two put one's facts under the other's settings.
	Good, Bad, BadSettings, BadFacts Spelled
	Side                             Side
	// Changes are as in Bisection. There are none if Side is Base.
	Changes  []setup.Change
	CutShort bool
	// Methods are the deepest calls that the two releases' facts answer differently. There are none if Side is Compiler.
	Methods []MethodChange
}

// Spelled is a result with its text, by which alone those of two programs can be compared.
type Spelled struct {
	ask.Result
	Records []record.Record
}

func (s Spelled) String() string { return record.Describe(s.Records) }

func (s Spelled) agrees(other Spelled) bool { return record.Agree(s.Records, other.Records) }

func (p *Program) spelled(c setup.Config) (results []Spelled) {
	l := p.Lattice(c.Settings)
	for r := range p.Infer(c) {
		results = append(results, Spelled{r, record.All(l, "", r.Query.Number, r.Answers)})
	}
	return results
}

// Cross runs each release's facts under each one's settings. The two programs must have as many queries.
// It returns a crossing for every query; its Side is empty if the releases agree.
func Cross(good, bad Release) []Crossing {
	own, badSettings := good.spelled(good.Config), good.spelled(bad.Config)
	badFacts, target := bad.spelled(good.Config), bad.spelled(bad.Config)
	crossings := make([]Crossing, len(own))
	// The settings are searched on the facts where changing them ends in the bad answer.
	searched := map[*Program][]int{}
	for i := range crossings {
		c := &crossings[i]
		*c = Crossing{Good: own[i], Bad: target[i], BadSettings: badSettings[i], BadFacts: badFacts[i]}
		c.Side = c.blame()
		switch c.Side {
		case Compiler, Either:
			searched[good.Program] = append(searched[good.Program], i)
		case Both:
			searched[bad.Program] = append(searched[bad.Program], i)
		}
		if c.Side != "" && c.Side != Compiler {
			under := good.Config
			if c.Good.agrees(c.BadFacts) {
				under = bad.Config
			}
			c.Methods = changedMethods(good.callGraph(under, c.Good.Query), bad.callGraph(under, c.Bad.Query))
		}
	}
	for _, p := range []*Program{good.Program, bad.Program} {
		if searched[p] != nil {
			_, found := p.Bisect(good.Config, bad.Config.Settings)
			for _, b := range found {
				if i := b.Good.Query.Number - 1; slices.Contains(searched[p], i) {
					crossings[i].Changes, crossings[i].CutShort = b.Changes, b.CutShort
				}
			}
		}
	}
	return crossings
}

func (c *Crossing) blame() Side {
	switch bySettings, byFacts := c.BadSettings.agrees(c.Bad), c.BadFacts.agrees(c.Bad); {
	case c.Good.agrees(c.Bad):
		return ""
	case bySettings && byFacts:
		return Either
	case bySettings:
		return Compiler
	case byFacts:
		return Base
	}
	return Both
}
