package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// interruption is the cause with which a signal ends a command's context.
type interruption struct{ signal syscall.Signal }

func (i interruption) Error() string { return fmt.Sprintf("interrupted by signal %d", int(i.signal)) }

func (i interruption) status() int { return 128 + int(i.signal) }

const (
	// briefGrace lets any command stop its Julia. It also passes over the echo of a signal that was sent
	// both to the process and to its group, as timeout(1) does.
	briefGrace = 300 * time.Millisecond
	// savingGrace is for a command that has results to save, unless a second signal comes.
	savingGrace = 10 * time.Second
)

// watchSignals returns a context that the first signal ends. The process exits soon after, whatever the command does.
func (a *app) watchSignals() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		first := interruption{(<-signals).(syscall.Signal)}
		cancel(first)
		time.Sleep(briefGrace)
		if a.saves.Load() {
			if len(signals) > 0 {
				<-signals
			}
			select {
			case <-signals:
			case <-time.After(savingGrace):
			}
		}
		os.Exit(first.status())
	}()
	return ctx
}
