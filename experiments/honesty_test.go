package experiments

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func runText(t *testing.T, text string) *Report {
	t.Helper()
	e, err := loadText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	report, err := e.Run(nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func plotData(t *testing.T, r *Report, i int) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(string(r.pictures[i].files["csv"]))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

func TestWhatWasNotMeasuredIsNotDrawn(t *testing.T) {
	r := runText(t, `format = 1
		budget = 100_000
		programs = ["cases:regressions/flatten_mutual.jl"]
		profiles = ["1.11-dev"]
		plot = [{ kind = "size", rounds = 30 }, { kind = "scaling" }]`)
	rounds := plotData(t, r, 0)
	if last := rounds[len(rounds)-1]; last[2] == "0" || last[2] == "" || !strings.Contains(last[0], "out of budget in round") {
		t.Errorf("the last point is %q", last)
	}
	if points := plotData(t, r, 1); len(points) > 0 {
		t.Errorf("a hang has the cost %q", points)
	}
}

func TestDivergingVariantIsMarkedAndOffTheFront(t *testing.T) {
	r := runText(t, `format = 1
		budget = 50_000
		programs = ["cases:regressions/wrappers_mutual.jl", "cases:inference/shrinking.jl"]
		variant = [{ name = "stock" }, { name = "none", set = { limiter = "none" } }]
		plot = [{ kind = "pareto" }, { kind = "cost" }]`)
	if point := plotData(t, r, 0)[1]; point[4] != "false" || !strings.HasPrefix(point[5], "diverges on") {
		t.Errorf("its point is %q", point)
	}
	if bar := plotData(t, r, 1)[1]; !strings.Contains(bar[0], "diverges on") {
		t.Errorf("its bar is %q", bar)
	}
}

const gainful = `format = 1
	variant = [{ name = "one", set = { max_methods = 1 } }, { name = "three" }]
	expect = [{ answers = { one = "wider", three = "exact" } }, { query = 3, answers = { one = "narrowest" } }]
	plot = [{ kind = "gains" }, { kind = "heatmap" }, { kind = "concentration" }]
	[[program]]
	name = "a.jl"
	text = """
	g(::Int) = 1
	g(::Char) = 2
	f(x) = g(x) + 1
	h(x) = (g(x), x)
	code_typed(f, (Any,))
	code_typed(h, (Any,))
	code_typed(identity, (Any,))
	code_typed(f, (Union{Int, Char},))
	"""`

func TestGainsAreCountedAgainstTheFirstVariant(t *testing.T) {
	r := runText(t, gainful)
	if failures := r.Failures(); failures != nil {
		t.Error(failures)
	}
	for s, want := range map[shift][]int{narrower: {0, 1}, wider: nil, madeConcrete: {0}, madeAbstract: nil, betterEffects: {0, 1}, fewerDispatches: {0, 1}, moreDispatches: nil} {
		if got := r.gains[1].rows[s]; !slices.Equal(got, want) {
			t.Errorf("%s: rows %v, want %v", s, got, want)
		}
	}
}

func TestPageLeadsToQueriesAndSaysWhatItMeans(t *testing.T) {
	folder := t.TempDir()
	if err := Write(folder, runText(t, gainful)); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(folder, indexFile))
	if err != nil {
		t.Fatal(err)
	}
	page := string(data)
	links := regexp.MustCompile(`href="#([^"]+)"`).FindAllStringSubmatch(page, -1)
	for _, link := range links {
		if strings.Count(page, `id="`+link[1]+`"`) != 1 {
			t.Errorf("the link to %s leads nowhere, or to two places", link[1])
		}
	}
	concrete := regexp.MustCompile(`(?s)three: become concrete</h3>.*?</table>`).FindString(page)
	if len(links) < 5 || !strings.Contains(concrete, "f(::Any)") || strings.Contains(concrete, "h(::Any)") {
		t.Errorf("%d links, and the queries that become concrete are %s", len(links), concrete)
	}
	if !strings.Contains(page, "do not predict Julia's") {
		t.Error("the page does not warn of small programs")
	}
}

func TestIntervals(t *testing.T) {
	// Wilson's interval for 0 of 1,000 ends at 0.383%, and for 50 of 100 runs from 40.4% to 59.6%.
	if none, half := countEstimate(0, 1000), countEstimate(50, 100); math.Abs(none.high-3.83) > 0.01 || none.low > 1e-9 || math.Abs(half.low-40.38) > 0.01 {
		t.Errorf("got %v and %v", none, half)
	}
	even := slices.Repeat([]pair{{own: 2, theirs: 1}}, 100)
	skewed := append([]pair{{own: 101, theirs: 1}}, slices.Repeat([]pair{{own: 1, theirs: 1}}, 99)...)
	if got := ratioEstimate(even); got != (estimate{2, 2, 2}) || shareOf(even, fewQueries) != 10 {
		t.Errorf("an even cost gives %v", got)
	}
	if got := ratioEstimate(skewed); got.value != 2 || got.low != 1 || got.high < 3 || shareOf(skewed, 1) != 100 || ratioOf(withoutFew(skewed)) != 1 {
		t.Errorf("one costly query gives %v", got)
	}
}

func TestOnlySamplesAreCutIntoBatches(t *testing.T) {
	p := &program{queries: make([]string, 2*batchSize+1)}
	if got := p.batches(); len(got) != 1 {
		t.Errorf("a program has the batches %v", got)
	}
	p.sampled = true
	if got := (Shard{Index: 1, Count: 2}).share(1, p); !slices.Equal(got, []batch{{p, 0, batchSize}, {p, 2 * batchSize, 2*batchSize + 1}}) {
		t.Errorf("the shard has %v", got)
	}
}

func TestGapsHaveACauseInEitherDirection(t *testing.T) {
	r := runText(t, `format = 1
		programs = ["cases:regressions/semi_loop.jl", "cases:regressions/semi_narrower.jl"]
		plot = [{ kind = "gaps" }]`)
	got := fmt.Sprint(plotData(t, r, 0))
	if !strings.Contains(got, "feeds itself semi-concrete evaluation is wider") || !strings.Contains(got, "is narrower") || strings.Contains(got, "no single decision") {
		t.Errorf("the causes are %s", got)
	}
}

// Only the last query is in dispute, and on a cold cache both variants give it another answer.
func TestAnswerThatNeedsAWarmCacheIsRanked(t *testing.T) {
	r := runText(t, `format = 1
		variant = [{ name = "stock" }, { name = "one", set = { max_methods = 1 } }]
		[[program]]
		name = "a.jl"
		text = """
		struct Line{S<:Tuple}; stages::S; end
		struct Box{T}; item::T; end
		wrap(x) = Box(x)
		feed(line::Line{Tuple{}}, x) = x
		feed(line::Line, x) = feed(Line(Base.tail(line.stages)), line.stages[1](x))
		g(::Int) = 1
		g(::Char) = 2
		one(x) = feed(Line((wrap,)), Box(Box(x)))
		two(x) = feed(Line((wrap, wrap)), Box(x))
		three(x, y) = (feed(Line((wrap, wrap, wrap)), x), g(y))
		code_typed(one, (Int,))
		code_typed(two, (Int,))
		code_typed(three, (Int, Any))
		"""`)
	if o := r.rows[2].outcomes[1]; o.Change != "wider" || o.Answer != "Tuple{Box{Box{Box{Int64}}}, Any}" {
		t.Errorf("got %+v", o)
	}
}
