package source_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/source"
)

func ExampleError_Render() {
	f := &source.File{Name: "a.jl", Text: "x = 1\ny = x .+ 1\n"}
	fmt.Println(source.Unsupportedf(source.Location{File: f, Pos: 12}, "broadcasting").Render())
	// Output:
	// a.jl:2:7: unsupported: broadcasting
	//     y = x .+ 1
	//           ^
}

func TestDecode(t *testing.T) {
	for name, saved := range map[string]string{
		"plain":    "α\nb",
		"BOM":      "\ufeffα\r\nb",
		"CR":       "α\rb",
		"UTF-16LE": "\xff\xfe\xb1\x03\r\x00\n\x00b\x00",
		"UTF-16BE": "\xfe\xff\x03\xb1\x00\n\x00b",
	} {
		if f, err := source.Decode(name, strings.NewReader(saved)); err != nil || f.Text != "α\nb" {
			t.Errorf("%s: got %v, %v", name, f, err)
		}
	}
}

func TestRender(t *testing.T) {
	long := strings.Repeat("a", 80)
	for _, c := range []struct{ before, after, place, line, padding string }{
		{"", "", "1:1", "", ""},
		{"a\n", "", "2:1", "", ""},
		{"a", "\r\nb", "1:2", "a", " "},
		{"x\n\t漢e\u0301", "!", "2:5", "\t漢e\u0301!", "\t   "},
		{"\x1b[0m", "!", "1:5", "\ufffd[0m!", "    "},
		{long + long, long + long, "1:161", "..." + long + long + "...", strings.Repeat(" ", 83)},
	} {
		at := source.Location{File: &source.File{Name: "f", Text: c.before + c.after}, Pos: source.Pos(len(c.before))}
		want := "f:" + c.place + ": bad\n    " + c.line + "\n    " + c.padding + "^"
		if got := source.Errorf(at, "bad").Render(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
