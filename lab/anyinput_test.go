package lab

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/stop"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/internal/operation"
	"github.com/inferlab/inferlab/internal/record"
	"github.com/inferlab/inferlab/source"
)

// fuzzSteps keeps one input quick, and is enough for nearly all of the recorded queries.
const fuzzSteps = 200_000

func caseText(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../testdata/cases", path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func allProfiles(t testing.TB) (configs []Config) {
	for _, name := range Profiles() {
		profile, err := LoadProfile(name)
		if err != nil {
			t.Fatal(err)
		}
		configs = append(configs, Config{Settings: profile.Settings, Budget: fuzzSteps})
	}
	return configs
}

// checkBlamesInput fails if err is a fault of the product.
func checkBlamesInput(t *testing.T, err error, input string) {
	t.Helper()
	if fault, ok := errors.AsType[*stop.Fault](err); ok {
		t.Fatalf("%v\n%s\non:\n%s", fault, fault.Trace, input)
	}
	if placed, ok := errors.AsType[*source.Error](err); ok {
		placed.Render()
	} else if err != nil && strings.HasPrefix(err.Error(), "internal error") {
		t.Fatalf("%v\non:\n%s", err, input)
	}
}

// checkQueries infers, optimises, verifies and prints.
func checkQueries(t *testing.T, p *Program, c Config, input string) {
	t.Helper()
	l := p.Lattice(c.Settings)
	for o := range p.Optimise(c, Inspection{}) {
		for i, a := range o.Answers {
			checkBlamesInput(t, a.Err, input)
			if r := record.Of(l, "", 1, a); r.Type == "" && r.Message == "" && a.Status != infer.NoMethod {
				t.Fatalf("%v has neither a type nor a message, on:\n%s", o.Query, input)
			}
			if i < len(o.Code) && o.Code[i] != nil {
				ir.Printer{Lattice: l}.Func(o.Code[i])
			}
		}
	}
}

func checkRun(t *testing.T, p *Program, call, input string) {
	t.Helper()
	value, err := p.Run(call)
	checkBlamesInput(t, err, input)
	if err == nil && (value == nil || types.Repr(value) == "") {
		t.Fatalf("%s gives neither a value nor an error, on:\n%s", call, input)
	}
}

var (
	word = regexp.MustCompile(`[\pL_][\pL\d_!]*|\d+(\.\d+)?`)
	// oddWords are operands that few programs would think of.
	oddWords = strings.Fields(`Any Union{} Tuple Tuple{} Type Vararg Union UnionAll DataType Val Vector NTuple NamedTuple Function Ptr
		Int128 nothing missing () [] "" :a 'a' -1 0 NaN typemax(Int) Type{Int} Tuple{Vararg{Int}} Union{Int,Nothing} TypeVar(:T)
		getfield setfield! fieldtype nfields isa typeof tuple invoke applicable throw isdefined Core.apply_type Core.ifelse Core.Box`)
)

// reword replaces one word of text for each four bytes of edits, by another of its words or an odd one.
// Unlike a change of bytes, this nearly always leaves text that parses.
func reword(text string, edits []byte) string {
	const mostEdits = 8
	for edit := range slices.Chunk(edits[:min(len(edits)/4, mostEdits)*4], 4) {
		words := word.FindAllStringIndex(text, -1)
		if len(words) == 0 {
			break
		}
		old, other := words[(int(edit[0])<<8|int(edit[1]))%len(words)], words[(int(edit[2])<<8|int(edit[3]))%len(words)]
		replacement := text[other[0]:other[1]]
		if edit[2]%2 == 1 {
			replacement = oddWords[int(edit[3])%len(oddWords)]
		}
		text = text[:old[0]] + replacement + text[old[1]:]
	}
	return text
}

// FuzzElement gives any two texts to every lattice operation.
func FuzzElement(f *testing.F) {
	const seedsPerTable = 12
	for _, op := range operation.All() {
		for i, row := range strings.Split(caseText(f, "lattice/"+op.Name+".tsv"), "\n")[:seedsPerTable] {
			operands := strings.Split(row, "\t")
			f.Add(operands[0]+"\t"+operands[1], []byte{0, 0, 0, 0}, uint8(i))
		}
	}
	definitions, configs := &source.File{Text: caseText(f, "lattice/types.jl")}, allProfiles(f)
	f.Fuzz(func(t *testing.T, line string, edits []byte, profile uint8) {
		p, err := loadWithin(wholePrelude, definitions, fuzzSteps)
		if err != nil {
			t.Fatal(err)
		}
		line = reword(line, edits)
		a, b, _ := strings.Cut(line, "\t")
		for _, op := range operation.All() {
			answer, err := op.Apply(p, configs[int(profile)%len(configs)], a, b)
			checkBlamesInput(t, err, op.Name+" "+line)
			if err == nil && answer == "" {
				t.Fatalf("%s %s gives neither an answer nor an error", op.Name, line)
			}
		}
	})
}

// FuzzPipeline loads any text, infers and optimises its queries under one of the profiles, and runs a call.
func FuzzPipeline(f *testing.F) {
	calls := map[string]string{}
	for row := range strings.Lines(caseText(f, "inference/runs.tsv")) {
		columns := strings.Split(row, "\t")
		calls[columns[0]] = columns[1]
	}
	for _, folder := range []string{"inference", "lowering", "regressions", "reports"} {
		paths, _ := filepath.Glob("../testdata/cases/" + folder + "/*.jl") // the pattern is valid
		for i, path := range paths {
			name := filepath.Base(path)
			f.Add(caseText(f, folder+"/"+name), calls[name], []byte{0, 0, 0, 0}, uint8(i))
		}
	}
	configs := allProfiles(f)
	f.Fuzz(func(t *testing.T, text, call string, edits []byte, profile uint8) {
		text = reword(text, edits)
		p, err := loadWithin(wholePrelude, &source.File{Name: "input.jl", Text: text}, fuzzSteps)
		if checkBlamesInput(t, err, text); err != nil {
			return
		}
		const mostQueries = 40
		p.Queries = append(p.Queries[:min(len(p.Queries), mostQueries)], p.Query(call))
		checkQueries(t, p, configs[int(profile)%len(configs)], text)
		checkRun(t, p, call, text)
	})
}
