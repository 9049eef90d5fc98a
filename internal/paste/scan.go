package paste

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner follows just enough of Julia's lexical structure, line by line, to tell whether a statement goes on.
type scanner struct {
	// open holds the brackets and quotes that are not yet closed, innermost last.
	open     []delimiter
	comments int // open #= comments
	blocks   int // keywords outside brackets that wait for their end
	// last is the kind of the last token, and word its text if it is a word.
	last token
	word string
	// spaced says that the statement has a macro or a keyword, after which operands may stand side by side.
	spaced bool
	run    int // operands side by side so far

	started bool
	// docstring says that the only token so far is a triple-quoted string.
	docstring bool
	// foreign says that something was seen that Julia code does not have, and prose that it was a row of words.
	foreign, prose bool
}

type delimiter struct {
	closer      string
	quote       bool
	interpolate bool
}

type token uint8

const (
	other   token = iota
	operand       // a name, a literal or a closing bracket
	infix         // what needs an operand after it
)

var (
	blockWords = []string{"baremodule", "begin", "do", "for", "function", "if", "let", "macro", "module", "quote", "struct", "try", "while"}
	infixWords = []string{"in", "isa", "where"}
	otherWords = []string{
		"abstract", "catch", "const", "else", "elseif", "end", "export", "finally", "global", "import", "local", "mutable", "primitive", "public", "return", "using",
	}
	character = regexp.MustCompile(`^'(?:\\.[^']{0,8}|[^\\])'`)
)

// inText reports whether the next line starts inside a string or a comment.
func (s *scanner) inText() bool {
	return s.comments > 0 || len(s.open) > 0 && s.open[len(s.open)-1].quote
}

func (s *scanner) incomplete() bool {
	return s.comments > 0 || len(s.open) > 0 || s.blocks > 0 || s.last == infix
}

func (s *scanner) scan(line string) {
	if !s.incomplete() {
		s.spaced = false
	}
	if s.last == operand {
		s.last = other
	}
	for i := 0; i < len(line); {
		switch {
		case s.comments > 0 || !s.inText() && strings.HasPrefix(line[i:], "#="):
			i += s.comment(line[i:])
		case s.inText():
			i += s.quoted(line[i:])
		case line[i] == '#':
			return
		default:
			before, _ := utf8.DecodeLastRuneInString(line[:i])
			i += s.token(line[i:], before)
		}
	}
}

// comment, quoted and token each read the start of text, and return how many bytes that was.
func (s *scanner) comment(text string) int {
	switch {
	case strings.HasPrefix(text, "#="):
		s.comments++
	case strings.HasPrefix(text, "=#"):
		s.comments--
	default:
		return 1
	}
	return 2
}

func (s *scanner) quoted(text string) int {
	switch quote := s.open[len(s.open)-1]; {
	case text[0] == '\\':
		return 2
	case quote.interpolate && strings.HasPrefix(text, "$("):
		s.open, s.last = append(s.open, delimiter{closer: ")"}), other
		return 2
	case strings.HasPrefix(text, quote.closer):
		s.open, s.last = s.open[:len(s.open)-1], operand
		return len(quote.closer)
	}
	return 1
}

func (s *scanner) token(text string, before rune) int {
	c, size := utf8.DecodeRuneInString(text)
	if unicode.IsSpace(c) {
		return size
	}
	s.docstring = !s.started && strings.HasPrefix(text, `"""`) || s.docstring && len(s.open) > 0
	s.started = true
	previous := s.word
	s.word = ""
	switch {
	case c == '"' || c == '`':
		if triple := strings.Repeat(string(c), 3); strings.HasPrefix(text, triple) {
			size = len(triple)
		}
		s.open = append(s.open, delimiter{closer: text[:size], quote: true, interpolate: !isWordPart(before)})
	case c == '\'':
		if s.last != operand || unicode.IsSpace(before) {
			size = max(size, len(character.FindString(text)))
		}
		s.last = operand
	case strings.ContainsRune("([{", c):
		s.open, s.last = append(s.open, delimiter{closer: string(")]}"[strings.IndexRune("([{", c)])}), other
	case strings.ContainsRune(")]}", c):
		s.foreign = s.foreign || len(s.open) == 0
		s.open, s.last = s.open[:max(len(s.open)-1, 0)], operand
	case c == ',':
		s.last = infix
	case c == '@':
		s.spaced, s.last = true, other
	case '─' <= c && c <= '╿':
		s.foreign, s.last = true, other
	case isOperator(c):
		size = len(text) - len(strings.TrimLeftFunc(text, isOperator))
		// After a dot or another operator, as in `import Base: +`, an operator is only a name.
		if s.last == operand && (c != '.' || unicode.IsSpace(before)) && text[:size] != "..." {
			s.last = infix
		} else {
			s.last = other
		}
	case isWordPart(c):
		size = len(text) - len(strings.TrimLeftFunc(text, isWordPart))
		s.name(text[:size], previous, before)
	default:
		s.last = other
	}
	return size
}

func (s *scanner) name(word, previous string, before rune) {
	opens := slices.Contains(blockWords, word) || word == "type" && (previous == "abstract" || previous == "primitive")
	follows := s.last == operand && unicode.IsSpace(before)
	s.word = word
	switch {
	case before == '.' || before == ':' || before == '@':
		s.last = operand
	case slices.Contains(infixWords, word) && s.last == operand:
		s.last = infix
	case opens || slices.Contains(otherWords, word):
		if len(s.open) == 0 && opens {
			s.blocks++
		} else if len(s.open) == 0 && word == "end" && s.blocks > 0 {
			s.blocks--
		}
		s.spaced, s.last = true, other
	case follows && !s.spaced && len(s.open) == 0:
		s.run++
		s.foreign, s.prose = true, s.prose || s.run >= 2
	default:
		s.run, s.last = 0, operand
	}
}

func isOperator(c rune) bool {
	return strings.ContainsRune(`+-*/\^%&|<>=~?:.$`, c) || c >= utf8.RuneSelf && unicode.Is(unicode.Sm, c) && !strings.ContainsRune("∂∅∆∇∞∑∏∫⊤⊥", c)
}

func isWordPart(c rune) bool {
	return c == '_' || c == '!' || unicode.IsLetter(c) || unicode.IsDigit(c) || c >= utf8.RuneSelf && c != utf8.RuneError && !unicode.IsSpace(c) && !isOperator(c)
}
