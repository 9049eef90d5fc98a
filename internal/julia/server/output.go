package server

import (
	"context"
	"fmt"
	"io"
	"strings"
)

// The limits on what a program prints while it loads.
const (
	// shownOutput is how much is passed on.
	shownOutput = 64 << 10
	// maxOutput is where printing is taken to have no end.
	maxOutput = 64 << 20
)

// output takes what Julia prints, which is never part of an answer.
type output struct {
	to       io.Writer
	overflow context.CancelCauseFunc
	total    int
	// start is kept to explain a crash, if nobody has been shown it.
	start []byte
}

func (o *output) Write(text []byte) (int, error) {
	const kept = 300
	if o.to == nil {
		o.start = append(o.start, text[:min(len(text), kept-len(o.start))]...)
	} else if room := shownOutput - o.total; room >= len(text) {
		o.to.Write(text)
	} else if room >= 0 {
		fmt.Fprintf(o.to, "%s\n(the rest of what the program prints is left out)\n", text[:room])
	}
	if o.total += len(text); o.total > maxOutput {
		o.overflow(fmt.Errorf("the program printed more than the limit of %d MB", maxOutput>>20))
	}
	return len(text), nil
}

// lastWords may be called once Julia has exited.
func (o *output) lastWords() string {
	if line, _, _ := strings.Cut(strings.TrimSpace(string(o.start)), "\n"); line != "" {
		return ": " + line
	}
	return ""
}
