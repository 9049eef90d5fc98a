package paste

import (
	"regexp"
	"strings"
)

var (
	// juliaPrompt also covers a prompt that names its release or module, and the numbered one of notebooks.
	juliaPrompt = regexp.MustCompile(`^\s*(?:(?:\([\w.]+\) )?julia(?:-?\d[\w.]*)?>|In ?\[[\d ]*\]:)`)
	// modePrompt is that of another mode of the REPL, whose input is not Julia.
	modePrompt = regexp.MustCompile(`^\s*(?:(?:\(.*\) )?(?:\[offline\] )?pkg|shell|help\?|\d+\|(?:debug|julia)|infil)>(?:\s|$)`)
	// shellPrompt is a shell's usual prompt, or any line that ends one and starts Julia.
	shellPrompt = regexp.MustCompile(`^\s*(?:[$%❯➜] |(?:\(\w+\) )?\[?[\w-]+@[\w.-]+[: ]\S* ?[$%#] |(?:PS )?[A-Z]:\\.*>|(?:[^#="]*[$%]|\S*[~/]\S*>|>) (?:\S*/)?julia(?: +[-+].*)?\s*$)`)
	// logo is a line of the start-up banner.
	logo = regexp.MustCompile("^[ |()\\\\/'`]*_[ _|()\\\\/'`]*(?:\\|  .*)?\\s*$")
	// report is how the output of the REPL and of the usual tools starts.
	report = regexp.MustCompile(`^\s*(?:ERROR: |WARNING: |[┌\[] (?:Warning|Info|Error): |Stacktrace:|Internal error: |\^C|Out ?\[\d+\]:|` +
		`\d+-element |\d+(?:×\d+)+ |CodeInfo\(\s*$|MethodInstance for |Body::|Variables\s*$|Julia Version |═════|No errors detected|` +
		`Test (?:Passed|Failed|Summary)|BenchmarkTools\.Trial: |[\d.]+ (?:seconds|[nμm]?s) \(|\S+ \(generic function with |\([+!?]c,[+!?]e,)`)
	exit   = regexp.MustCompile(`^\s*exit\(\d*\)\s*$`)
	colour = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

func hasPrompt(text string) bool {
	if !strings.Contains(text, "julia") && !strings.Contains(text, "]:") {
		return false
	}
	var s scanner
	inScript := true
	for line := range strings.Lines(withoutColours(text)) {
		if !s.inText() && juliaPrompt.MatchString(line) {
			return true
		}
		// A quote in a banner or in a shell's output starts no string.
		if inScript = inScript && (s.incomplete() || !startsOtherText(line)); inScript {
			s.scan(line)
		}
	}
	return false
}

func withoutColours(text string) string {
	return colour.ReplaceAllStringFunc(text, func(code string) string { return string(blanked(code)) })
}

func startsOtherText(line string) bool { return modePrompt.MatchString(line) || startsSession(line) }

func startsSession(line string) bool {
	return shellPrompt.MatchString(line) || logo.MatchString(line) && (strings.Contains(line, "|") || indentation(line) > 8)
}

// origin says how sure it is that a block holds Julia.
type origin uint8

const (
	labelled   origin = iota // a whole file, or a block marked as Julia
	unlabelled               // a block that may as well be output
	prompted                 // a block in which only what follows a prompt is Julia
)

// block reads a script, a transcript, or one and then the other.
func (r *reader) block(pos, end int, from origin) {
	text := r.text[:end]
	if from != prompted {
		pos = r.script(text, pos, from)
	}
	for pos < end {
		line := lineAt(text, pos)
		if prompt := juliaPrompt.FindString(line); prompt != "" {
			pos = r.entry(text, pos, len(prompt))
			continue
		}
		if strings.Contains(line, "Documentation: https://docs.julialang.org") {
			r.endSession()
		}
		pos += len(line)
	}
}

func (r *reader) endSession() {
	entries := r.code.Entries
	r.ended = len(entries) > 0 && entries[len(entries)-1].REPL
}

// script reads the code that comes before any prompt or output, and returns where it ends.
func (r *reader) script(text string, start int, from origin) int {
	var s scanner
	pos, first := start, true
	for pos < len(text) {
		line := lineAt(text, pos)
		if !s.inText() && juliaPrompt.MatchString(line) || !s.incomplete() && startsOtherText(line) {
			break
		}
		if !s.incomplete() && (report.MatchString(line) || strings.TrimSpace(line) == "# output") {
			if !first && line[0] != '#' {
				r.warn(pos, "this looks like output, so it is skipped up to the next prompt or the end of its block")
			}
			break
		}
		s.scan(line)
		if first && s.foreign && (from == unlabelled || s.prose) {
			r.warn(pos, "this does not look like Julia, so it is skipped up to the next prompt or the end of its block")
			return pos
		}
		first = first && (s.incomplete() || !s.started)
		pos += len(line)
	}
	r.add(start, pos, false)
	return pos
}

// entry reads the input after the prompt of the line at start, and returns where it ends.
func (r *reader) entry(text string, start, prompt int) int {
	var s scanner
	first := lineAt(text, start+prompt)
	s.scan(first)
	pos := start + prompt + len(first)
	for pos < len(text) {
		line := lineAt(text, pos)
		// The REPL indents the later lines of an entry past the prompt, but that is often lost.
		indented := indentation(line) > prompt && strings.TrimSpace(line) != ""
		if !indented && (juliaPrompt.MatchString(line) || modePrompt.MatchString(line) || !s.inText() && isFailure(line)) {
			break
		}
		documents := s.docstring && strings.TrimSpace(line) != "" && !strings.HasPrefix(strings.TrimSpace(line), `"`)
		if !s.incomplete() && !documents && (!indented || isOutput(line)) {
			break
		}
		s.scan(line)
		pos += len(line)
	}
	if exit.MatchString(text[start+prompt : pos]) {
		r.endSession()
	} else {
		r.add(start+prompt, pos, true)
	}
	return pos
}

func isFailure(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "ERROR: ") || line == "^C"
}

func isOutput(line string) bool {
	var s scanner
	s.scan(line)
	return s.foreign || report.MatchString(line) || logo.MatchString(line)
}
