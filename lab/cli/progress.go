package cli

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/inferlab/inferlab/internal/fuzz"
)

// progress is a campaign's bar. The nil progress shows nothing.
type progress struct {
	display        *mpb.Progress
	bar            *mpb.Bar
	campaign       fuzz.Campaign
	start, drawn   time.Time
	runs, findings atomic.Int64
}

// progressScale is the bar's total, as a campaign may end by count or by time.
const progressScale = 1000

// startProgress makes campaigns that run together report to one bar. It returns nil unless standard error is a terminal.
func (a *app) startProgress(campaigns []fuzz.Campaign) *progress {
	if !isTerminal(a.stderr) {
		return nil
	}
	c := campaigns[0]
	p := &progress{display: mpb.New(mpb.WithOutput(a.stderr)), campaign: c, start: time.Now()}
	counts := decor.Any(func(decor.Statistics) string {
		return fmt.Sprintf("%d programs, %d found", p.runs.Load(), p.findings.Load())
	})
	p.bar = p.display.AddBar(progressScale, mpb.BarRemoveOnComplete(), mpb.PrependDecorators(decor.Name(c.Property.Name)), mpb.AppendDecorators(counts))
	for i := range campaigns {
		counted := 0
		campaigns[i].Checked = func(r *fuzz.Report) {
			p.findings.Add(int64(len(r.Findings) - counted))
			counted = len(r.Findings)
			p.update(r)
		}
	}
	return p
}

func (p *progress) update(r *fuzz.Report) {
	const interval = 50 * time.Millisecond
	if time.Since(p.drawn) < interval {
		return
	}
	p.drawn = time.Now()
	p.runs.Store(r.Runs)
	done := float64(r.Runs*p.campaign.Shards) / float64(p.campaign.Runs)
	if p.campaign.Time > 0 {
		done = max(done, float64(time.Since(p.start))/float64(p.campaign.Time))
	}
	p.bar.SetCurrent(min(int64(done*progressScale), progressScale-1))
}

func (p *progress) finish() {
	if p != nil {
		p.bar.SetCurrent(progressScale)
		p.display.Wait()
	}
}
