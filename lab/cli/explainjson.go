package cli

import (
	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/diagnose"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/lab"
	"github.com/inferlab/inferlab/lattice"
	"github.com/inferlab/inferlab/source"
)

type explanationJSON struct {
	File    string          `json:"file"`
	Query   int             `json:"query"`
	Answers []record.Record `json:"answers"`
	// Origin is the first of Origins.
	Origin       *originJSON    `json:"origin,omitempty"`
	Origins      []originJSON   `json:"origins,omitempty"`
	DynamicCalls *int           `json:"dynamic_calls,omitempty"`
	Dispatches   []dispatchJSON `json:"dispatches,omitempty"`
	Edits        []editJSON     `json:"edits,omitempty"`
	CutShort     bool           `json:"cut_short,omitempty"`
	Chain        []linkJSON     `json:"chain,omitempty"`
	Decision     *decisionJSON  `json:"decision,omitempty"`
	Cures        []cureJSON     `json:"cures"`
}

type originJSON struct {
	Kind    diagnose.Kind `json:"kind"`
	Name    string        `json:"name"`
	Line    int           `json:"line"`
	File    string        `json:"file,omitempty"`
	Via     string        `json:"via,omitempty"`
	Says    string        `json:"says"`
	Nearest string        `json:"nearest,omitempty"`
	Way     []hopJSON     `json:"way,omitempty"`
}

type hopJSON struct {
	At   string `json:"at"`
	In   string `json:"in"`
	Type string `json:"type"`
}

type dispatchJSON struct {
	Call   string      `json:"call"`
	At     string      `json:"at"`
	Via    string      `json:"via,omitempty"`
	Origin *originJSON `json:"origin,omitempty"`
}

type editJSON struct {
	Steps      []string `json:"steps"`
	Assumes    []string `json:"assumes,omitempty"`
	Diff       string   `json:"diff"`
	Answer     string   `json:"answer"`
	Dispatches int      `json:"dispatches"`
	Compared   int      `json:"samples_compared"`
	ByStandIn  bool     `json:"by_built_in_reader,omitempty"`
}

type linkJSON struct {
	Call string `json:"call"`
	How  string `json:"how"`
	At   string `json:"at"`
}

type decisionJSON struct {
	Heuristic string         `json:"heuristic"`
	Reason    string         `json:"reason"`
	Detail    string         `json:"detail,omitempty"`
	At        string         `json:"at"`
	Call      string         `json:"call,omitempty"`
	Got       record.Element `json:"got"`
	Restored  record.Element `json:"restored,omitzero"`
}

type cureJSON struct {
	Settings []string        `json:"settings"`
	Answers  []record.Record `json:"answers"`
}

func explanationLine(j job, l *lattice.Lattice, x lab.Explanation) explanationJSON {
	file, number := j.File.Name, x.Result.Query.Number
	line := explanationJSON{File: file, Query: number, Answers: record.All(l, file, number, x.Result.Answers), Cures: []cureJSON{}}
	for _, o := range x.Origins {
		line.Origins = append(line.Origins, originOf(o))
	}
	if line.CutShort = x.CutShort; len(line.Origins) > 0 {
		line.Origin = &line.Origins[0]
	}
	if x.Result.Status() == infer.OK {
		line.DynamicCalls = &x.DynamicCalls
	}
	for _, d := range x.Dispatches {
		at, via := d.Place()
		entry := dispatchJSON{Call: d.Call.String(), At: at.String(), Via: placeOrNothing(via)}
		if len(d.Origins) > 0 {
			entry.Origin = new(originOf(d.Origins[0]))
		}
		line.Dispatches = append(line.Dispatches, entry)
	}
	for _, e := range x.Edits {
		line.Edits = append(line.Edits, editJSON{e.Steps, e.Assumes, e.Diff, e.Answer, e.Dispatches, e.Compared, e.ByStandIn})
	}
	for _, c := range x.Cures {
		line.Cures = append(line.Cures, cureJSON{spellChanges(c.Changes), record.All(l, file, number, c.Result.Answers)})
	}
	for _, link := range x.Path.Links {
		line.Chain = append(line.Chain, linkJSON{link.Call.String(), link.How.String(), link.At.String()})
	}
	if d := x.Path.Decision; line.Chain != nil {
		line.Decision = &decisionJSON{Heuristic: string(d.Heuristic), Reason: string(d.Reason), Detail: d.Detail, At: d.At.String(), Got: record.Spell(l, d.Got)}
		if d.Call != nil {
			line.Decision.Call = d.Call.String()
		}
		if d.Restored != nil {
			line.Decision.Restored = record.Spell(l, d.Restored)
		}
	}
	return line
}

func originOf(o diagnose.Origin) originJSON {
	origin := originJSON{Kind: o.Kind, Name: o.Name, Via: placeOrNothing(o.Via), Says: o.Says, Nearest: o.Nearest}
	if o.At.File != nil {
		origin.File = o.At.File.Name
		origin.Line, _ = o.At.LineColumn()
	}
	for _, hop := range o.Way {
		origin.Way = append(origin.Way, hopJSON{hop.At.String(), hop.In, hop.Element.String()})
	}
	return origin
}

func placeOrNothing(at source.Location) string {
	if at.File == nil {
		return ""
	}
	return at.String()
}

func spellChanges(changes []lab.Change) []string {
	spelled := make([]string, len(changes))
	for i, c := range changes {
		spelled[i] = c.String()
	}
	return spelled
}
