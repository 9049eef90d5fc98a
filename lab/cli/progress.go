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

// startProgress shows a bar for a campaign that has already run for some time. It returns nil unless standard error is a terminal.
func (a *app) startProgress(c fuzz.Campaign, before time.Duration) *progress {
	if !isTerminal(a.stderr) {
		return nil
	}
	p := &progress{display: mpb.New(mpb.WithOutput(a.stderr)), campaign: c, start: time.Now().Add(-before)}
	counts := decor.Any(func(decor.Statistics) string {
		return fmt.Sprintf("%d programs, %d found", p.runs.Load(), p.findings.Load())
	})
	p.bar = p.display.AddBar(progressScale, mpb.BarRemoveOnComplete(), mpb.PrependDecorators(decor.Name(c.Property.Name)), mpb.AppendDecorators(counts))
	return p
}

func (p *progress) update(runs int64, newFindings int) {
	const interval = 50 * time.Millisecond
	if p == nil {
		return
	}
	p.findings.Add(int64(newFindings))
	if time.Since(p.drawn) < interval {
		return
	}
	p.drawn = time.Now()
	p.runs.Store(runs)
	done := float64(runs*p.campaign.Shards) / float64(p.campaign.Runs)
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
