package cli

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestASignalGivesItsNumber(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		dialogue := exec.Command("inferlab", "lattice", "subtype")
		questions, _ := dialogue.StdinPipe()
		answers, _ := dialogue.StdoutPipe()
		if err := dialogue.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = questions.Write([]byte("Int\tAny\n"))
		_, _ = bufio.NewReader(answers).ReadString('\n')
		_ = dialogue.Process.Signal(signal)
		if err := dialogue.Wait(); dialogue.ProcessState.ExitCode() != 128+int(signal) {
			t.Errorf("%v: %v", signal, err)
		}
	}
}

func TestMemoryLimit(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		command, input, want string
		mebibytes, status    int
	}{
		{"infer -", program, "g(::Int64) => Int64", 128, 0},
		{"run - --call 'f(1)'", "f(n) = f(n + 1) + 1\n", "more than the 300 MiB that ulimit -d allows\n", 300, 2},
		{"fuzz --property soundness --runs 300 --jobs 2", "", "0 findings", 200, 0},
		{"infer -", expand(t, `{{repeat 200000 "f$i(x) = x + $i\n"}}`) + program, "more than the 300 MiB that ulimit -d allows\n", 300, 2},
	} {
		// A test binary may be linked with cgo, whose threads each take a whole stack out of the limit.
		limited := exec.Command("sh", "-c", fmt.Sprintf("ulimit -s 256 && ulimit -d %d && exec inferlab %s", c.mebibytes<<10, c.command))
		limited.Stdin = strings.NewReader(c.input)
		if out, _ := limited.CombinedOutput(); limited.ProcessState.ExitCode() != c.status || !strings.Contains(string(out), c.want) {
			t.Errorf("%s: %v\n%.500s", c.command, limited.ProcessState, out)
		}
	}
}

// stopAtFirstFinding runs a campaign into folder, and sends it a signal once it has found something.
func stopAtFirstFinding(t *testing.T, signal syscall.Signal, folder, command string) (status int) {
	t.Helper()
	campaign := exec.Command("inferlab", append(strings.Fields(command), "--out", folder)...)
	if err := campaign.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); len(findingsIn(folder)) == 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	_ = campaign.Process.Signal(signal)
	_ = campaign.Wait() // the status tells
	return campaign.ProcessState.ExitCode()
}

func findingsIn(folder string) map[string]string {
	texts := map[string]string{}
	paths, _ := filepath.Glob(filepath.Join(folder, "*.jl"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

func TestAnInterruptedCampaignIsPartial(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	status := stopAtFirstFinding(t, syscall.SIGTERM, folder, "fuzz --property precision,order --profile 1.9-dev --runs 1000000 --jobs 1")
	if status != 128+int(syscall.SIGTERM) || len(findingsIn(folder)) == 0 {
		t.Errorf("status %d, with %d findings", status, len(findingsIn(folder)))
	}
	var output strings.Builder
	status = Run([]string{"merge", folder}, nil, &output, &output)
	if status != 2 || strings.Count(output.String(), ".report.json is partial") != 2 || !strings.Contains(output.String(), "a wider call") {
		t.Errorf("merge gives status %d and:\n%s", status, &output)
	}
}

func TestAKilledCampaignResumes(t *testing.T) {
	t.Parallel()
	const command = "fuzz --property precision --profile 1.9-dev --runs 400 --jobs 1"
	broken, unbroken := t.TempDir(), t.TempDir()
	stopAtFirstFinding(t, syscall.SIGKILL, broken, command)
	_ = exec.Command("inferlab", append(strings.Fields(command), "--out", unbroken)...).Run() // its findings tell
	output, _ := exec.Command("inferlab", "fuzz", "--resume", broken).CombinedOutput()
	if got, want := findingsIn(broken), findingsIn(unbroken); len(want) == 0 || !maps.Equal(got, want) || !strings.Contains(string(output), "in 400 programs") {
		t.Errorf("got %v\nwant %v\n%s", got, want, output)
	}
}
