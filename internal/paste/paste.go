// Package paste finds the Julia code in a file as people save or paste it: a script, a REPL
// transcript, or the Markdown of an issue. It parses no Julia, so any front end can run what it finds.
package paste

import (
	"strings"

	"github.com/inferlab/inferlab/source"
)

// Code is what a file asks Julia to run.
type Code struct {
	// Text is the file's text with spaces in place of all but the entries, so offsets and lines are the file's.
	Text string
	// Entries are to be parsed and run one at a time, in order. A plain script is one entry.
	Entries []Entry
	// Warnings name the places where the file could be read in another way.
	Warnings []*source.Error
}

// Entry is Text[Pos:End], which holds any number of statements.
type Entry struct {
	Pos, End source.Pos
	// REPL marks input typed at a prompt. It has the REPL's soft scope and sets `ans`. It may hold a typo, and
	// neither that nor an exception ends the session.
	REPL bool
}

// Read finds the code of f. The error is a *source.Error.
func Read(f *source.File) (Code, error) {
	r := reader{file: f, text: f.Text}
	switch {
	case isMarkdown(f):
		if err := r.markdown(); err != nil {
			return Code{}, err
		}
	case hasPrompt(f.Text):
		r.text = withoutColours(f.Text)
		r.block(0, len(f.Text), labelled)
	default:
		return Code{Text: f.Text, Entries: []Entry{{End: source.Pos(len(f.Text))}}}, nil
	}
	kept := blanked(f.Text)
	for _, e := range r.code.Entries {
		copy(kept[e.Pos:e.End], r.text[e.Pos:])
	}
	r.code.Text = string(kept)
	return r.code, nil
}

type reader struct {
	file *source.File
	// text is the file's, without colours and without the marks of Markdown's quotes and lists.
	text string
	code Code
	// ended says that the session of the entries so far is over.
	ended bool
}

func (r *reader) add(pos, end int, repl bool) {
	if strings.TrimSpace(r.text[pos:end]) == "" {
		return
	}
	if r.ended {
		r.warn(pos, "a new Julia session starts here, but what was defined above stays defined")
	}
	r.ended = false
	r.code.Entries = append(r.code.Entries, Entry{source.Pos(pos), source.Pos(end), repl})
}

func (r *reader) warn(pos int, message string) {
	pos += indentation(r.text[pos:])
	r.code.Warnings = append(r.code.Warnings, source.Errorf(source.Location{File: r.file, Pos: source.Pos(pos)}, "%s", message))
}

// lineAt returns the text from pos to the end of its line, with the line break.
func lineAt(text string, pos int) string {
	if i := strings.IndexByte(text[pos:], '\n'); i >= 0 {
		return text[pos : pos+i+1]
	}
	return text[pos:]
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// blanked returns text with all but its line breaks turned into spaces.
func blanked(text string) []byte {
	spaces := []byte(text)
	for i, c := range spaces {
		if c != '\n' {
			spaces[i] = ' '
		}
	}
	return spaces
}
