package facts

import (
	"bytes"
	"slices"
	"strings"
)

// Private is what a snapshot must not give away.
type Private struct {
	// Home is the user's folder, which is written as ~.
	Home string
	// Secrets are the values of environment variables.
	Secrets []string
}

// shortestSecret keeps values such as "1" and "true" from hiding the program's own text.
const shortestSecret = 8

// PrivateIn returns what is private in an environment of NAME=VALUE entries. A value
// that the program itself spells out is no secret, as the snapshot holds the program.
func PrivateIn(home string, environment []string, program string) Private {
	p := Private{Home: strings.TrimRight(home, `/\`)}
	for _, entry := range environment {
		if _, value, _ := strings.Cut(entry, "="); len(value) >= shortestSecret && !strings.Contains(program, value) {
			p.Secrets = append(p.Secrets, value)
		}
	}
	return p
}

func (p Private) shorten(text string) string {
	if p.Home == "" {
		return text
	}
	return strings.ReplaceAll(text, p.Home, "~")
}

func (p Private) isIn(text []byte) bool {
	holds := func(part string) bool { return part != "" && bytes.Contains(text, []byte(part)) }
	return holds(p.Home) || slices.ContainsFunc(p.Secrets, holds)
}

// hide is for text that people read, and that no answer depends on.
func (p Private) hide(text string) string {
	text = p.shorten(text)
	for _, secret := range p.Secrets {
		text = strings.ReplaceAll(text, secret, "…")
	}
	return text
}

// scrub rewrites the records that hold something private. A value is withheld and not
// changed, so that a query which needs it is refused and not answered wrongly.
func (p Private) scrub(t *Table) []byte {
	out := make(Writer, 0, len(t.data))
	for _, start := range t.starts {
		whole := Reader{t.data[start:]}
		record := whole.Bytes()
		if r := (Reader{record}); p.isIn(record) {
			var w Writer
			switch tag := Tag(r.Int()); tag {
			case Symbol, String:
				w.Int(int(Withheld), int(tag))
			case Path:
				w.Int(int(Path))
				w.Text(p.shorten(r.Text()))
			case Facts:
				w = p.scrubFacts(ReadFacts(r))
			default:
				w = record
			}
			record = w
		}
		out.Bytes(record)
	}
	return out
}

func (p Private) scrubFacts(c Contents) Writer {
	for i := range c.Queries {
		c.Queries[i].Text, c.Queries[i].Fault = p.hide(c.Queries[i].Text), p.hide(c.Queries[i].Fault)
	}
	for _, notes := range [][]Note{c.Warnings, c.Sources} {
		for i := range notes {
			notes[i].Text = p.hide(notes[i].Text)
		}
	}
	return c.record()
}
