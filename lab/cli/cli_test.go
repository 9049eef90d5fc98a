package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/inferlab/inferlab/infer"
	"github.com/inferlab/inferlab/lab"
)

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"inferlab": func() { Main() }, "fakejulia": fakeJulia})
}

// fakeJulia stands in for Julia: after the time $JULIA_FIRST it prints $JULIA_SAYS, and then ends as $JULIA_THEN says.
func fakeJulia() {
	if os.Args[1] == "--version" {
		fmt.Println("julia version", os.Getenv("JULIA_VERSION"))
		return
	}
	if delay, err := time.ParseDuration(os.Getenv("JULIA_FIRST")); err == nil {
		time.Sleep(delay)
	}
	for report := range strings.SplitSeq(os.Getenv("JULIA_SAYS"), ";") {
		fmt.Println("@inferlab", report)
	}
	switch os.Getenv("JULIA_THEN") {
	case "hang":
		time.Sleep(time.Hour)
	case "crash":
		fmt.Fprintln(os.Stderr, "signal 11: Segmentation fault")
		os.Exit(139)
	}
	fmt.Println(`@inferlab {"status":"end"}`)
}

func TestScripts(t *testing.T) {
	cases, err := filepath.Abs("../../testdata/cases")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("CASES", cases)
			env.Setenv("FORMAT1", filepath.Join(cases, "../../lab/cli/testdata/format1"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs inferlab with the rest of the arguments, and requires the exit status that the first gives.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec("inferlab", args[1:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, cmd := range new(app).rootCommand().Commands() {
		if !strings.Contains(cmd.Example, "inferlab "+cmd.Name()) {
			t.Errorf("%s has no example", cmd.Name())
		}
	}
}

const program = "f(x) = x + 1\ng(x) = f(x)\ncode_typed(g, (Int,))\ncode_typed(identity, (Char,))\n"

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left on device") }

func TestFailedOutputIsOneLine(t *testing.T) {
	for _, command := range []string{"infer -", "infer - --json", "trace -", "explain -", "compare -", "run - --call f(1)", "profiles 1.12", "lattice leq", "--help"} {
		var stderr strings.Builder
		status := Run(strings.Fields(command), strings.NewReader(program), fullDisk{}, &stderr)
		if want := "inferlab: cannot write standard output: no space left on device\n"; status != 2 || stderr.String() != want {
			t.Errorf("%s: status %d and %q", command, status, stderr.String())
		}
	}
}

type brokenGate struct{}

func (brokenGate) Admit(*infer.Call, infer.Result) (bool, infer.Reason) { panic("out of order") }

func TestPanicNamesTheQueryAndSparesTheRest(t *testing.T) {
	var stdout, stderr strings.Builder
	status := Run([]string{"infer", "-"}, strings.NewReader(program), &stdout, &stderr, lab.WithGate(brokenGate{}))
	message := stderr.String()
	if status != 2 || !strings.Contains(message, "query 1, g(::Int64): internal error") || strings.Count(message, "\n") != 1 {
		t.Errorf("status %d and %q", status, message)
	}
	if !strings.Contains(stdout.String(), "identity(::Char) => Char") {
		t.Errorf("the second answer is lost: %q", stdout.String())
	}
}

type closedGate struct{}

func (closedGate) Admit(*infer.Call, infer.Result) (bool, infer.Reason) { return false, "closed" }

func TestCompareAgainstAProfileWithoutPlugins(t *testing.T) {
	const text = "pick(t, i) = t[i]\nf(t) = pick(t, 1)\ncode_typed(f, (Tuple{Int, Char},))"
	var stdout strings.Builder
	status := Run([]string{"compare", "-", "--against", "1.12"}, strings.NewReader(text), &stdout, io.Discard, lab.WithGate(closedGate{}))
	if status != 1 || !strings.Contains(stdout.String(), "is wider under 1.12, changed") {
		t.Errorf("status %d and %q", status, stdout.String())
	}
}

func ExampleRun() {
	Run([]string{"infer", "-", "--query", "half(::Int)"}, strings.NewReader("half(x) = x / 2"), os.Stdout, io.Discard)
	// Output: -: half(::Int64) => Float64
}
