package syntax

import (
	"slices"
	"strings"
)

const fence = "```"

// isMarkdown reports whether the text is prose with fenced code, as an issue is. In a Julia file, the
// first fence would follow the start of a docstring or a comment, or open a command in the middle of a line.
func isMarkdown(text string) bool {
	before, after, found := strings.Cut(text, fence)
	if !found || strings.Contains(before, tripleQuote) || strings.Contains(before, "#=") {
		return false
	}
	label, _, _ := strings.Cut(strings.TrimLeft(after, "`"), "\n")
	return startsLine(text, len(before)) && !strings.Contains(label, "`")
}

// withoutProse puts spaces in place of all of a Markdown text but its blocks of Julia, so that positions
// stay as they are. Any other text is returned as it is. A block that names no language counts as Julia.
func withoutProse(text string) string {
	if !isMarkdown(text) {
		return text
	}
	blanked := []byte(text)
	var opener string // the backticks of the block that is open
	isJulia, offset := false, 0
	for line := range strings.Lines(text) {
		trimmed := strings.TrimSpace(line)
		label := strings.TrimLeft(trimmed, "`")
		switch backticks := strings.TrimSuffix(trimmed, label); {
		case opener == "" && len(backticks) >= len(fence) && !strings.Contains(label, "`"):
			opener, isJulia = backticks, namesJulia(label)
			blank(blanked[offset : offset+len(line)])
		case opener != "" && label == "" && len(backticks) >= len(opener):
			opener, isJulia = "", false
			fallthrough
		case !isJulia:
			blank(blanked[offset : offset+len(line)])
		}
		offset += len(line)
	}
	return string(blanked)
}

func namesJulia(label string) bool {
	words := strings.Fields(strings.ToLower(label))
	return len(words) == 0 || slices.Contains([]string{"julia", "jl", "julia-repl", "jldoctest"}, words[0])
}

// blank turns all but line breaks into spaces.
func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}
