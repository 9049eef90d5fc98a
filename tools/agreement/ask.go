package main

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/inferlab/inferlab/internal/julia"
	"github.com/inferlab/inferlab/internal/outfile"
	"github.com/inferlab/inferlab/internal/reader/syntax"
	"github.com/inferlab/inferlab/lab"
)

//go:embed run.jl
var runScript string

type reply struct {
	julia.Reply
	// Values has an entry for each call.
	Values []string
}

// ask returns Julia's replies, from the output folder if this batch has been asked before.
func (s *survey) ask(batch []program) (replies []reply, err error) {
	digest := sha256.New()
	programs := make([]julia.Program, len(batch))
	for i, p := range batch {
		programs[i].File = p.file
		if loaded, err := lab.Load(p.file); err == nil { // the failure is reported with the differences
			programs[i].Queries = loaded.Queries
		}
		fmt.Fprintln(digest, p.file.Text, p.calls)
	}
	kept := filepath.Join(s.out, "replies", fmt.Sprintf("%s-%.8x.json", s.julia.Version, digest.Sum(nil)))
	if data, err := os.ReadFile(kept); err == nil {
		err = json.Unmarshal(data, &replies)
		return replies, err
	}
	answers, err := s.julia.Ask(context.Background(), julia.Options{Timeout: timeout}, programs...)
	if err != nil {
		return nil, err
	}
	values, err := s.run(batch)
	if err != nil {
		return nil, err
	}
	for i, p := range batch {
		replies, values = append(replies, reply{answers[i], values[:len(p.calls)]}), values[len(p.calls):]
	}
	data, err := json.Marshal(replies)
	if err != nil {
		return nil, err
	}
	return replies, outfile.Write(kept, data)
}

// run returns the values of all the batch's calls. It uses Julia's interpreter, since the question
// is what a program means, and that must not rest on the inference under study.
func (s *survey) run(batch []program) ([]string, error) {
	folder, err := os.MkdirTemp("", "agreement")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	args, calls := []string{"--startup-file=no", "--compile=min", "-e", runScript}, 0
	for _, p := range batch {
		if len(p.calls) == 0 {
			continue
		}
		definitions, _, _ := strings.Cut(p.file.Text, "code_typed(")
		path := filepath.Join(folder, p.file.Name)
		if err := outfile.Write(path, []byte(definitions+syntax.New(syntax.Tuple, p.calls...).String())); err != nil {
			return nil, err
		}
		args, calls = append(args, path), calls+len(p.calls)
	}
	cmd := exec.Command(s.julia.Path, args...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	values := strings.Split(string(output), "\n")
	if err != nil || len(values) != calls+1 {
		return nil, fmt.Errorf("julia gave %d values for %d calls: %v", len(values)-1, calls, err)
	}
	return values, nil
}
