package syntax

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func spellLeaf(n *Node) string {
	switch n.Kind {
	case Name:
		return spellName(n.Text)
	case Number:
		return spellNumber(n)
	case BigNumber, StringMacro:
		if strings.HasPrefix(n.Text, "```") {
			return "(" + n.Text + ")" // or at the start of a line it would read as a Markdown fence
		}
		return n.Text
	case Bool:
		return strconv.FormatBool(n.Bits == 1)
	case Char:
		encoded := string(binary.BigEndian.AppendUint32(nil, uint32(n.Bits)))
		return "'" + escaped(encoded[:1]+strings.TrimRight(encoded[1:], "\x00"), '\'') + "'"
	case String:
		return `"` + escaped(n.Text, '"') + `"`
	case Symbol:
		if isWord(n.Text) && n.Text != "true" && n.Text != "false" {
			return ":" + n.Text
		}
		return ":(" + spellQuoted(n.Text) + ")"
	}
	return n.Kind.String()
}

// isWord reports whether text scans back as the same name or keyword.
func isWord(text string) bool {
	length, ascii := nameLength(text)
	return startsName(text) && length == len(text) && (ascii || normalise(text) == text)
}

func isOperatorText(text string) bool {
	op := operatorNamed(text)
	return op != nil && op.name == text
}

func spellName(text string) string {
	if isWord(text) && !isReserved(text) || isOperatorText(text) && operatorNamed(text).isValue() {
		return text
	}
	pieces := strings.Split(text, `"`)
	for i, piece := range pieces {
		pieces[i] += piece[len(strings.TrimRight(piece, `\`)):]
	}
	return `var"` + strings.Join(pieces, `\"`) + `"`
}

// spellQuoted spells a name inside :( ), where every operator may stand alone.
func spellQuoted(text string) string {
	if isOperatorText(text) {
		return text
	}
	return spellName(text)
}

func spellField(text string) string {
	if isOperatorText(text) && !isWord(text) {
		return ":(" + text + ")"
	}
	return spellName(text)
}

func isNegative(n *Node) bool {
	switch n.Number {
	case Int64, Float64:
		return int64(n.Bits) < 0 || strings.HasPrefix(n.Text, "-")
	case Float32:
		return int32(n.Bits) < 0
	}
	return false
}

func spellNumber(n *Node) string {
	switch n.Number {
	case Int64:
		return strconv.FormatInt(int64(n.Bits), 10)
	case Float64:
		mantissa, exponent := floatParts(math.Float64frombits(n.Bits), 64)
		if exponent == 0 {
			return mantissa
		}
		return mantissa + "e" + strconv.Itoa(exponent)
	case Float32:
		mantissa, exponent := floatParts(float64(math.Float32frombits(uint32(n.Bits))), 32)
		return mantissa + "f" + strconv.Itoa(exponent)
	}
	return fmt.Sprintf("0x%0*x", 2<<(n.Number-UInt8), n.Bits)
}

func floatParts(value float64, size int) (mantissa string, exponent int) {
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(value, 'g', -1, size), "e")
	if !strings.Contains(mantissa, ".") {
		mantissa += ".0"
	}
	exponent, _ = strconv.Atoi(power) // no exponent reads as 0
	return mantissa, exponent
}

// escaped spells the content of a literal delimited by quote.
func escaped(text string, quote rune) string {
	var out strings.Builder
	for i, size := 0, 0; i < len(text); i += size {
		var r rune
		r, size = utf8.DecodeRuneInString(text[i:])
		switch k := strings.IndexRune(escapeBytes, r); {
		case k >= 0 && (r < ' ' || r == quote || r == '\\' || r == '$' && quote == '"'):
			out.WriteString(`\` + escapeLetters[k:k+1])
		case unicode.IsPrint(r) && (r != utf8.RuneError || size > 1):
			out.WriteRune(r)
		default:
			for _, b := range []byte(text[i : i+size]) {
				fmt.Fprintf(&out, `\x%02x`, b)
			}
		}
	}
	return out.String()
}
