package julia

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

// lifetime is how many programs a process takes. Julia never frees compiled code.
const lifetime = 2000

// Pool keeps Julia processes warm between programs, each of which runs in a module of its own.
// It starts one only when all the others are busy. It is safe for concurrent use.
type Pool struct {
	*Julia
	ctx     context.Context
	options Options
	folder  string
	turns   chan struct{}

	mutex sync.Mutex
	idle  []*warm
}

type warm struct {
	*process
	programs int
}

// NewPool returns a pool of at most size processes, which end with ctx or at Close.
func (j *Julia) NewPool(ctx context.Context, o Options, size int) (*Pool, error) {
	folder, err := os.MkdirTemp("", "inferlab")
	if err != nil {
		return nil, err
	}
	p := &Pool{Julia: j, ctx: ctx, options: o, folder: folder, turns: make(chan struct{}, size)}
	if err := os.WriteFile(p.script(), askScript, 0o600); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Pool) script() string { return filepath.Join(p.folder, "ask.jl") }

// Ask returns the reply to one program. A process that hangs or dies is replaced.
// The error says that Julia never got as far as the program.
func (p *Pool) Ask(program Program) (Reply, error) {
	text, err := program.marked()
	if err != nil {
		return Reply{}, err
	}
	p.turns <- struct{}{}
	defer func() { <-p.turns }()
	w, err := p.take()
	if err != nil {
		return Reply{}, err
	}
	go fmt.Fprintf(w.input, "%d\n%s", len(text), text) // a Julia that does not read it gives no reply
	t := transcript{stage: starting}
	late := t.follow(w.reports, p.options, 1)
	if w.programs++; len(t.replies) == 1 {
		p.putBack(w)
		return t.replies[0], nil
	}
	w.end()
	reply := t.unfinished(w.process, p.options, late)
	if p.ctx.Err() == nil && (t.stage == starting || t.stage == preparing) {
		return reply, fmt.Errorf("could not start Julia %s: %s", p.Version, reply.Failure)
	}
	return reply, p.ctx.Err()
}

func (p *Pool) take() (*warm, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		w := p.idle[last]
		p.idle = p.idle[:last]
		return w, nil
	}
	started, err := p.start(p.ctx, p.options, p.script(), nil)
	return &warm{process: started}, err
}

func (p *Pool) putBack(w *warm) {
	if w.programs >= lifetime {
		w.end()
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, w)
}

// Cool ends the idle processes, so that the next program meets a Julia that has seen no other.
func (p *Pool) Cool() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, w := range p.idle {
		w.end()
	}
	p.idle = nil
}

// Close ends the processes. No Ask may be in progress.
func (p *Pool) Close() {
	p.Cool()
	os.RemoveAll(p.folder)
}
