package cli

import (
	"bufio"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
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
