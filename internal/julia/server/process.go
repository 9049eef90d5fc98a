// Package server runs a real Julia as a front end. Julia loads the program, which runs the user's
// code, and then stays to expand generated functions and to evaluate what the interpreter cannot.
package server

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/julia/facts"
)

// The kinds of message that Julia sends.
const (
	sayHello byte = iota + 1
	sayProgress
	sayStatement
	sayRecords
	sayReply
	sayFailure
)

type message struct {
	kind    byte
	payload []byte
}

// process is a running Julia. It is for one goroutine at a time.
type process struct {
	Options
	folder   string
	ctx      context.Context
	stop     context.CancelCauseFunc
	requests *os.File
	messages chan message
	// ended is closed once Julia has exited, and exit then says how.
	ended  chan struct{}
	exit   error
	output *output
	build  build
}

// build tells one build of Julia from another.
type build struct{ version, commit, systemImage, share string }

// start runs Julia on the script in a folder that [install] has filled.
func start(parent context.Context, o Options, folder string) (*process, error) {
	p := &process{Options: o, folder: folder, messages: make(chan message), ended: make(chan struct{})}
	p.ctx, p.stop = context.WithCancelCause(parent)
	p.output = &output{to: o.Output, overflow: p.stop}
	args := []string{"--startup-file=no", "--history-file=no", "--color=no", "--depwarn=no", "-O0", "-g0"}
	if o.Project != "" {
		args = append(args, "--project="+o.Project)
	}
	command := julia.Command(p.ctx, o.Path, append(args, "-e", bootstrap, folder)...)
	command.Stdout, command.Stderr = p.output, p.output
	replies, err := p.launch(command)
	if err != nil {
		p.stop(nil)
		return nil, err
	}
	go p.listen(replies)
	if err := p.greet(); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *process) launch(command *exec.Cmd) (replies *os.File, err error) {
	input, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer input.Close()
	replies, output, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, requests.Close())
	}
	defer output.Close()
	command.ExtraFiles, p.requests = []*os.File{input, output}, requests
	if err := command.Start(); err != nil {
		requests.Close()
		replies.Close()
		return nil, fmt.Errorf("cannot start %s: %w", p.Path, err)
	}
	go func() {
		p.exit = command.Wait()
		_ = command.Cancel() // ends what Julia started, if there is anything
		close(p.ended)
	}()
	return replies, nil
}

// listen passes on Julia's messages until there are no more.
func (p *process) listen(replies *os.File) {
	defer close(p.messages)
	defer context.AfterFunc(p.ctx, func() { replies.Close() })()
	defer replies.Close()
	for r := bufio.NewReader(replies); ; {
		var head [5]byte
		if _, err := io.ReadFull(r, head[:]); err != nil {
			return
		}
		size := binary.LittleEndian.Uint32(head[1:])
		if size > facts.MaxSize {
			p.stop(fmt.Errorf("the program's facts are over the limit of %d MB", facts.MaxSize>>20))
			return
		}
		m := message{head[0], make([]byte, size)}
		if _, err := io.ReadFull(r, m.payload); err != nil {
			return
		}
		select {
		case p.messages <- m:
		case <-p.ctx.Done():
			return
		}
	}
}

// send does not wait, as a Julia that hangs would not read. What goes wrong shows when the reply does not come.
func (p *process) send(data []byte) { go p.requests.Write(data) }

// errSlow is the end of a Julia that took too long.
var errSlow = errors.New("did not finish")

// receive waits for the next message. After an error Julia is gone.
func (p *process) receive(patience time.Duration) (message, error) {
	timer := time.AfterFunc(patience, func() {
		p.stop(fmt.Errorf("julia %w within %v; --timeout allows more", errSlow, patience))
	})
	defer timer.Stop()
	if m, open := <-p.messages; open {
		return m, nil
	}
	<-p.ended
	if cause := context.Cause(p.ctx); cause != nil {
		return message{}, cause
	} else if p.exit == nil {
		return message{}, fmt.Errorf("julia exited early%s", p.output.lastWords())
	}
	return message{}, fmt.Errorf("julia crashed (%v)%s", p.exit, p.output.lastWords())
}

// startFactor allows for compiling the script, the first time.
const startFactor = 5

func (p *process) greet() (err error) {
	defer facts.Catch(&err)
	m, err := p.receive(max(p.Timeout, DefaultTimeout) * startFactor)
	if err != nil {
		return fmt.Errorf("%s did not start as Julia does: %w", p.Path, err)
	}
	r := facts.NewReader(m.payload)
	p.build = build{r.Text(), r.Text(), r.Text(), r.Text()}
	return nil
}

// watcher follows the messages that come before a reply. It returns how long the next may take.
type watcher func(kind byte, r facts.Reader) time.Duration

// failure is something that Julia could not do, at a line of the program unless that is 0.
type failure struct {
	line    int
	message string
}

func (f *failure) Error() string { return f.message }

func (p *process) request(kind facts.Request, payload []byte, watch watcher) (records []byte, answer facts.ID, err error) {
	defer facts.Catch(&err)
	p.send(append(binary.LittleEndian.AppendUint32([]byte{byte(kind)}, uint32(len(payload))), payload...))
	for patience := p.Timeout; ; {
		m, err := p.receive(patience)
		if err != nil {
			return nil, 0, err
		}
		switch r := facts.NewReader(m.payload); {
		case m.kind == sayRecords:
			records = m.payload
		case m.kind == sayReply:
			return records, r.ID(), nil
		case m.kind == sayFailure:
			return nil, 0, &failure{r.Int(), r.Text()}
		case watch != nil:
			patience = watch(m.kind, r)
		}
	}
}

// Ask implements facts.Oracle.
func (p *process) Ask(kind facts.Request, question []byte) ([]byte, facts.ID, error) {
	return p.request(kind, question, nil)
}

// close ends Julia and all that it started, and waits for that.
func (p *process) close() {
	p.stop(errors.New("julia has been closed"))
	p.requests.Close()
	<-p.ended
}
