package cli

import (
	"strconv"
	"strings"
	"testing"
	"text/template"

	"github.com/rogpeppe/go-internal/txtar"
)

// expand writes out a program, in which {{repeat N TEXT}} stands for N copies of TEXT.
// In each copy, $i counts from 0 and $j from 1.
func expand(t *testing.T, program string) string {
	repeat := func(n int, text string) string {
		if !strings.Contains(text, "$") {
			return strings.Repeat(text, n)
		}
		var all strings.Builder
		for i := range n {
			all.WriteString(strings.ReplaceAll(strings.ReplaceAll(text, "$i", strconv.Itoa(i)), "$j", strconv.Itoa(i+1)))
		}
		return all.String()
	}
	var text strings.Builder
	if err := template.Must(template.New("").Funcs(template.FuncMap{"repeat": repeat}).Parse(program)).Execute(&text, nil); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/limits.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			program, checks, found := strings.Cut("\n"+string(file.Data), "\n$ ")
			if !found {
				t.Fatal("no command")
			}
			program = expand(t, strings.TrimPrefix(program, "\n"))
			for check := range strings.SplitSeq(strings.TrimSpace(checks), "\n$ ") {
				command, outcome, _ := strings.Cut(check, "\n")
				wantStatus, want, _ := strings.Cut(outcome, " ")
				var output strings.Builder
				status := Run(strings.Fields(command), strings.NewReader(program), &output, &output)
				if got := output.String(); strconv.Itoa(status) != wantStatus || !strings.Contains(got, want) || strings.Contains(got, "internal error") {
					t.Errorf("%s: got %d %.400s\nwant %s", command, status, got, outcome)
				}
			}
		})
	}
}
