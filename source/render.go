package source

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// excerptReach is how many characters of a line are shown on each side of the caret.
const excerptReach = 80

// Render spells the error, followed by its source line and a caret under the place.
func (e *Error) Render() string {
	if e.File == nil || e.File.library != nil && e.Line() == "" {
		return e.Error()
	}
	at := e.inText()
	_, start := at.File.lineAt(at.Pos)
	line := e.Line()
	split := min(int(at.Pos-start), len(line))
	before, after := []rune(line[:split]), []rune(line[split:])
	if len(before) > excerptReach {
		before = append([]rune("..."), before[len(before)-excerptReach:]...)
	}
	if len(after) > excerptReach {
		after = append(after[:excerptReach], []rune("...")...)
	}
	var padding strings.Builder
	for _, r := range before {
		padding.WriteString(blank(visible(r)))
	}
	return e.Error() + "\n    " + strings.Map(visible, string(before)+string(after)) + "\n    " + padding.String() + "^"
}

// visible keeps control characters in the input from acting on the terminal.
func visible(r rune) rune {
	if r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
		return unicode.ReplacementChar
	}
	return r
}

// blank returns white space that a terminal draws as wide as r.
func blank(r rune) string {
	switch kind := width.LookupRune(r).Kind(); {
	case r == '\t':
		return "\t"
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return ""
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return "  "
	}
	return " "
}
