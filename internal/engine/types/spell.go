package types

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// spellFloat gives the shortest digits that read back as b. A Float32 is marked as such unless
// its type is implied.
func spellFloat(b *Bits, implied bool) string {
	x, size := math.Float64frombits(b.Bits), 64
	if b.Type == Float32 {
		x, size = float64(math.Float32frombits(uint32(b.Bits))), 32
	}
	marked := size == 32 && !implied
	if math.IsNaN(x) || math.IsInf(x, 0) {
		text := strings.TrimPrefix(strconv.FormatFloat(x, 'g', -1, size), "+")
		if marked {
			text += "32"
		}
		return text
	}
	digits, exponentText, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, size), "e")
	exponent, _ := strconv.Atoi(exponentText)
	suffix := "e" + strconv.Itoa(exponent)
	if size == 32 {
		suffix = "f" + suffix[1:]
	}
	if -5 < exponent && exponent < 6 {
		digits, suffix = strconv.FormatFloat(x, 'f', -1, size), ""
		if marked {
			suffix = "f0"
		}
	}
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	return digits + suffix
}

func quoteChar(bits uint32) string {
	encoded := []byte{byte(bits >> 24)}
	for bits <<= 8; bits != 0; bits <<= 8 {
		encoded = append(encoded, byte(bits>>24))
	}
	return quote(string(encoded), '\'')
}

// quote writes s between two marks, with Julia's escapes.
func quote(s string, mark rune) string {
	var out strings.Builder
	out.WriteRune(mark)
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		beforeDigit := len(s) > size && strings.IndexByte("0123456789abcdefABCDEF", s[size]) >= 0
		switch named := strings.IndexRune("\a\b\t\n\v\f\r\x1b", r); {
		case r == mark || r == '\\' || r == '$' && mark == '"':
			out.WriteString(`\` + string(r))
		case named >= 0:
			out.WriteString(`\` + "abtnvfre"[named:named+1])
		case r == 0 && !(beforeDigit && s[size] <= '7'):
			out.WriteString(`\0`)
		case size == 1 && (r < ' ' || r > '~'):
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case unicode.IsGraphic(r):
			out.WriteRune(r)
		case r > 0xffff:
			fmt.Fprintf(&out, `\U%0*x`, padding(beforeDigit, 8), r)
		default:
			fmt.Fprintf(&out, `\u%0*x`, padding(beforeDigit, 4), r)
		}
		s = s[size:]
	}
	out.WriteRune(mark)
	return out.String()
}

// padding returns the digits that an escape needs so as not to swallow the next character.
func padding(beforeDigit bool, full int) int {
	if beforeDigit {
		return full
	}
	return 0
}

func quoteSymbol(name string) string {
	switch {
	case name == "true" || name == "false":
	case isIdentifier(name):
		return ":" + name
	case name == "=" || name == "==" || name == "===" || name == ":" || name == "!=" || name == "!==" || name == "=>" || name == "<=" || name == ">=":
		return ":(" + name + ")"
	case isOperator(name):
		return ":" + name
	}
	return "Symbol(" + quote(name, '"') + ")"
}

// identifier spells a name so that Julia would read it as one.
func identifier(name string) string {
	if isIdentifier(name) {
		return name
	}
	return `var"` + name + `"`
}

func isIdentifier(name string) bool {
	for i, r := range name {
		starts := r == '_' || unicode.IsLetter(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.So, unicode.Sc, unicode.Nl)
		if !starts && (i == 0 || r != '!' && r != '′' && !unicode.In(r, unicode.N, unicode.M)) {
			return false
		}
	}
	return name != ""
}

func isOperator(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return !strings.ContainsRune(`+-*/\^%<>=!&|~:`, r) && !unicode.Is(unicode.Sm, r)
	})
}
