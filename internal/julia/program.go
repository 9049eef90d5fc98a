package julia

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inferlab/inferlab/internal/ask"
	"github.com/inferlab/inferlab/internal/paste"
	"github.com/inferlab/inferlab/source"
)

// Program is a file, with the queries that were read from it.
type Program struct {
	File    *source.File
	Queries []ask.Query
	// Calls are run, in order, after the whole file. Each adds one record to the reply: Returned, Outside or Threw.
	Calls []Call
}

// Call is a call that fits a query. Parts are Julia expressions for the function and each argument.
type Call struct {
	Query int
	Parts []string
}

func (c Call) String() string { return c.Parts[0] + "(" + strings.Join(c.Parts[1:], ", ") + ")" }

// The statuses of a call's record.
const (
	Returned = "returned"
	// Outside is Returned with a value that Julia's own answer to the query rules out.
	Outside = "outside"
	Threw   = "threw"
)

// marked spells the program for ask.jl. Each query is wrapped with its numbers, one for each time that it runs,
// so the two sides cannot count differently. Each entry follows a NUL and a letter that tells a prompt from a script.
func (p Program) marked() (string, error) {
	code, err := paste.Read(p.File)
	if err != nil {
		return "", err
	}
	at := map[source.Pos][]ask.Query{}
	for _, q := range p.Queries {
		at[q.At.Pos] = append(at[q.At.Pos], q)
	}
	places := slices.Sorted(maps.Keys(at))
	var text strings.Builder
	for _, e := range code.Entries {
		kind, from := 'S', e.Pos
		if e.REPL {
			kind = 'R'
		}
		fmt.Fprintf(&text, "\x00%c", kind)
		for ; len(places) > 0 && places[0] < e.End; places = places[1:] {
			pos, numbers := places[0], ""
			end := pos + source.Pos(len(at[pos][0].Text))
			if pos < from || end > e.End {
				continue // it will be missed among the answers
			}
			for _, q := range at[pos] {
				numbers += fmt.Sprint(q.Number, ",")
			}
			fmt.Fprintf(&text, `%svar"#query"([%s], (%s))`, code.Text[from:pos], numbers, code.Text[pos:end])
			from = end
		}
		text.WriteString(code.Text[from:e.End])
	}
	for _, c := range p.Calls {
		fmt.Fprintf(&text, "\x00C%d (%s,)", c.Query, strings.Join(c.Parts, ", "))
	}
	return text.String(), nil
}
