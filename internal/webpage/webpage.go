// Package webpage writes an explanation as one self-contained HTML page. It is handed plain text, and knows nothing of inference.
package webpage

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io"
	"os"

	"github.com/inferlab/inferlab/internal/outfile"
)

//go:embed page.html page.css page.js
var files embed.FS

// Page is all that the page shows.
type Page struct {
	Title   string  `json:"-"`
	Queries []Query `json:"queries"`
	Frames  []Frame `json:"frames"`
	// Sources holds, for each file, the lines that some frame shows.
	Sources map[string]map[int]string `json:"sources"`
}

// Query is one question and its explanation.
type Query struct {
	Heading string `json:"heading"`
	// Text is the explanation as the terminal shows it.
	Text    string   `json:"text"`
	Origins []Origin `json:"origins"`
	Roots   []Call   `json:"roots"`
}

// Origin is a cause, and the way from it.
type Origin struct {
	Says string  `json:"says"`
	Way  []Place `json:"way"`
}

// Place is a line of a frame.
type Place struct {
	Frame int `json:"frame"`
	Line  int `json:"line"`
}

// Call is a node of the call tree.
type Call struct {
	// Frame indexes the page's frames. It is NoFrame for a call that has none, and then Text says what became of it.
	Frame int    `json:"frame"`
	Text  string `json:"text,omitempty"`
}

// NoFrame is the Frame of a call that was run, or given up.
const NoFrame = -1

// Frame is one body as it was inferred.
type Frame struct {
	Call   string `json:"call"`
	How    string `json:"how"`
	Result string `json:"result"`
	Wide   bool   `json:"wide,omitempty"`
	// File is a key of the page's Sources, and First and Last are the lines to show.
	File  string `json:"file"`
	First int    `json:"first"`
	Last  int    `json:"last"`

	Expressions []Expression `json:"expressions"`
	Decisions   []Decision   `json:"decisions"`
	Calls       []Call       `json:"calls"`
}

// Expression is a piece of code and what is known of its value.
type Expression struct {
	Line int    `json:"line"`
	Code string `json:"code"`
	Type string `json:"type"`
	Wide bool   `json:"wide,omitempty"`
}

// Decision is what a heuristic decided, with its reason.
type Decision struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// mark is in the head of every page, and tells one from a file of the user's.
const mark = `<meta name="generator" content="inferlab explain">`

// CheckPlace refuses a path that holds anything but an earlier page.
func CheckPlace(path string) error {
	const head = 512
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil // writing will report any other fault
	} else if info.Mode().IsRegular() {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		if start, _ := io.ReadAll(io.LimitReader(f, head)); bytes.Contains(start, []byte(mark)) {
			return nil
		}
	}
	return fmt.Errorf("%s is not a page that inferlab wrote: name another file", path)
}

// Write puts the page at path. The program's text reaches it only as JSON, which the script puts into text nodes.
func Write(path string, p Page) error {
	style, _ := files.ReadFile("page.css") // embedded, so they are there
	script, _ := files.ReadFile("page.js")
	var out bytes.Buffer
	err := template.Must(template.ParseFS(files, "page.html")).Execute(&out, struct {
		Page   Page
		Style  template.CSS
		Script template.JS
	}{p, template.CSS(style), template.JS(script)})
	if err != nil {
		return err
	}
	return outfile.Write(path, out.Bytes())
}
