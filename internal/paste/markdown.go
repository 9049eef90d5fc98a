package paste

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/inferlab/inferlab/source"
)

// maxNesting bounds the marks of quotes and lists on one line, as the Markdown parser is quadratic in them.
const maxNesting = 100

var (
	fence      = regexp.MustCompile("^(?:[ \t>]|[-*+] |\\d+[.)] )*(?:```+[^`]*|~~~+[\\w\\s-]*)$")
	containers = regexp.MustCompile(`^(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t])*`)
)

// isMarkdown goes by the file's name, or else looks for what no Julia file has: a fence outside any string or
// comment, or an opening sentence with an indented block below it.
func isMarkdown(f *source.File) bool {
	if extension := strings.ToLower(filepath.Ext(f.Name)); extension == ".md" || extension == ".markdown" {
		return true
	}
	var s scanner
	fenced := strings.Contains(f.Text, "```") || strings.Contains(f.Text, "~~~")
	for line := range strings.Lines(f.Text) {
		switch {
		case s.inText():
		case fence.MatchString(line):
			return true
		case juliaPrompt.MatchString(line) && !s.prose:
			return false
		}
		first := !s.started
		s.scan(line)
		if first && s.prose && (fenced || strings.Contains(f.Text, "\n\n    ") || strings.Contains(f.Text, "\n\n\t")) {
			return true
		}
		if s.started && !fenced {
			break
		}
	}
	return false
}

func (r *reader) markdown() error {
	plain, pos := withoutColours(r.file.Text), 0
	for line := range strings.Lines(plain) {
		if marks := containers.FindString(line); len(strings.Join(strings.Fields(marks), "")) > maxNesting {
			return source.Errorf(source.Location{File: r.file, Pos: source.Pos(pos)}, "Markdown is nested more deeply than the limit of %d levels", maxNesting)
		}
		pos += len(line)
	}
	type block struct {
		pos, end int
		from     origin
	}
	var blocks []block
	input, kept := []byte(r.file.Text), blanked(plain)
	// With no inline parsers, emphasis and links cost nothing.
	document := goldmark.New(goldmark.WithParser(parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)))).Parser().Parse(text.NewReader(input))
	err := ast.Walk(document, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		from, isRead := originOf(n, input)
		if !entering || !isRead || n.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		lines := n.Lines().Sliced(0, n.Lines().Len())
		for _, line := range lines {
			copy(kept[line.Start:line.Stop], plain[line.Start:])
		}
		blocks = append(blocks, block{strings.LastIndexByte(plain[:lines[0].Start], '\n') + 1, lines[len(lines)-1].Stop, from})
		return ast.WalkSkipChildren, nil
	})
	r.text = string(kept)
	for _, b := range blocks {
		r.block(b.pos, b.end, b.from)
	}
	if err == nil && len(r.code.Entries) == 0 {
		return source.Errorf(source.Location{File: r.file}, "this Markdown has no block of Julia code: put the code between ```julia and ```")
	}
	return err
}

func originOf(n ast.Node, input []byte) (from origin, isRead bool) {
	switch n := n.(type) {
	case *ast.CodeBlock:
		return unlabelled, true
	case *ast.Paragraph, *ast.TextBlock, *ast.HTMLBlock:
		return prompted, true
	case *ast.FencedCodeBlock:
		label := strings.Trim(strings.ToLower(string(n.Language(input))), "{.};")
		switch {
		case label == "":
			return unlabelled, true
		case strings.HasPrefix(label, "julia") || slices.Contains([]string{"jl", "jldoctest", "jlcon", "@example", "@repl"}, label):
			return labelled, true
		}
		return prompted, label != "text"
	}
	return 0, false
}
