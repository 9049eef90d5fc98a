package cli_test

import (
	"fmt"
	"html"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/inferlab/inferlab/lab/cli"
)

// inBrowser writes the program's page, runs a script after the page's own in Chromium, and returns the script's value.
func inBrowser(t *testing.T, program, script string) string {
	t.Helper()
	browser, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on the path")
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "page.html")
	cli.Run([]string{"explain", "-", "--html", path}, strings.NewReader(program), io.Discard, os.Stderr)
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page = fmt.Appendf(page, `<script>
		const press = key => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
		const text = selector => document.querySelector(selector).textContent;
		const count = selector => document.querySelectorAll(selector).length;
		document.body.replaceChildren(Object.assign(document.createElement("output"), {textContent: (() => { %s })()}));
		</script>`, script)
	if err := os.WriteFile(path, page, 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=" + filepath.Join(folder, "profile"), "--dump-dom", "file://" + path,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium has no sandbox for root
	}
	dom, err := exec.Command(browser, args...).Output()
	found := regexp.MustCompile(`(?s)<output>(.*)</output>`).FindSubmatch(dom)
	if found == nil {
		t.Fatalf("the script did not finish: %v", err)
	}
	return html.UnescapeString(string(found[1]))
}

func TestPageIsWalkedByKeyboard(t *testing.T) {
	const markup = `</script><b id=made>"&amp;`
	got := inBrowser(t, "rate = 0.5\n@inline inner(x, k) = k > 1 ? x * rate : x # "+markup+"\nouter(x) = inner(x, 2) + 1\ncode_typed(outer, (Int,))", `
		const seen = [text("[aria-selected]"), text(".line.way"), count("#made")];
		seen.push([...document.querySelectorAll(".notes div")].some(e => e.textContent === "x * rate :: Any"));
		press("n"); seen.push(text(".here"));
		press("ArrowLeft"); seen.push(count("[role=treeitem]"));
		press("ArrowRight"); press("ArrowDown"); seen.push(text("[aria-selected]"));
		return seen.join("|");`)
	want := "inner(::Int64, Const(2)) → Any by const-prop|2@inline inner(x, k) = k > 1 ? x * rate : x # " + markup +
		"|0|true|3outer(x) = inner(x, 2) + 1|1|inner(::Int64, ::Int64) → Any"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPageMakesOnlyTheRowsThatAreUnfolded(t *testing.T) {
	var program strings.Builder
	program.WriteString("f0(x) = x\n")
	for i := 1; i <= 3000; i++ {
		fmt.Fprintf(&program, "@noinline f%d(x) = f%d(x)\n", i, i-1)
	}
	got := inBrowser(t, program.String()+"code_typed(f3000, (Int,))", `
		const rows = count("[role=treeitem]");
		choose(reveal(page.frames.length - 1));
		return [page.frames.length, rows, text("[aria-selected]")].join("|");`)
	if want := "3001|2|f0(::Int64) → Int64"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
