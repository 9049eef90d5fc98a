package cli

import (
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/inferlab/inferlab/internal/diagnose"
)

// search returns the job's diagnosis. On a terminal, a search that takes long shows how much of its limit it has used, until done is called.
func (a *app) search(j job) (d *diagnose.Program, done func()) {
	const patience = 500 * time.Millisecond
	d = j.Diagnosis()
	d.Shows = j.shows
	var display *mpb.Progress
	var bar *mpb.Bar
	if start := time.Now(); isTerminal(a.stderr) {
		d.Progress = func(spent, allowed int64) {
			if bar == nil && time.Since(start) > patience {
				display = mpb.New(mpb.WithOutput(a.stderr))
				bar = display.AddBar(allowed, mpb.PrependDecorators(decor.Name("trying settings")), mpb.AppendDecorators(decor.NewPercentage("%d of the limit")))
			}
			if bar != nil {
				bar.SetCurrent(min(spent, allowed-1))
			}
		}
	}
	return d, func() {
		if bar != nil {
			bar.Abort(true)
			display.Wait()
		}
	}
}
