package syntax

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// signedNumber reads a sign and the digits directly after it as one literal, or returns nil:
// -2^2 negates a power, and -0x01 negates an unsigned value.
func (p *parser) signedNumber() *Node {
	sign, digits := p.tok, p.tok.end
	if sign.text != "-" && sign.text != "+" || !isDigit(p.byteAt(digits)) && (p.byteAt(digits) != '.' || !isDigit(p.byteAt(digits+1))) {
		return nil
	}
	lastEnd := p.lastEnd
	n := p.number(sign.pos, digits)
	unsigned := p.radixAt(digits) != 10 && n.Number != Float64
	if p.tok.op != nil && p.tok.op.prec == precPower || !p.tok.spaced && (p.tok.kind == '[' || p.tok.kind == '{') || unsigned && sign.text == "-" {
		p.tok, p.lastEnd = sign, lastEnd
		return nil
	}
	return n
}

func (p *parser) radixAt(i int) int {
	if p.byteAt(i) == '0' {
		switch p.byteAt(i + 1) {
		case 'x':
			return 16
		case 'o':
			return 8
		case 'b':
			return 2
		}
	}
	return 10
}

// number reads the literal whose digits begin at digits; a sign may stand between start and there.
func (p *parser) number(start, digits int) *Node {
	radix := p.radixAt(digits)
	end, isFloat := p.numberEnd(digits, radix)
	text := strings.ReplaceAll(p.text[digits:end], "_", "")
	if start < digits && p.text[start] != '+' && (radix == 10 || isFloat) {
		text = "-" + text
	}
	p.resume(end)
	n := p.node(Number, start)
	switch {
	case isFloat:
		p.floatValue(n, text, radix)
	case radix == 10:
		value, err := strconv.ParseInt(text, 10, 64)
		if n.Bits = uint64(value); err != nil {
			n.Kind, n.Bits, n.Text = BigNumber, 0, text
		}
	default:
		unsignedValue(n, text, radix)
	}
	return n
}

func digitValue(c byte) int {
	switch {
	case isDigit(c):
		return int(c - '0')
	case 'a' <= c|0x20 && c|0x20 <= 'f':
		return int(c|0x20-'a') + 10
	}
	return math.MaxInt
}

// skipDigits passes digits, and underscores that stand between two of them.
func (p *parser) skipDigits(i, radix int) int {
	for digitValue(p.byteAt(i)) < radix {
		if i++; p.byteAt(i) == '_' && digitValue(p.byteAt(i+1)) < radix {
			i++
		}
	}
	return i
}

func (p *parser) numberEnd(start, radix int) (end int, isFloat bool) {
	first, exponents := start, "eEf"
	if radix != 10 {
		first, exponents = start+2, "pP"
	}
	end = p.skipDigits(first, radix)
	if radix >= 10 && p.byteAt(end) == '.' && p.byteAt(end+1) != '.' {
		end, isFloat = p.skipDigits(end+1, radix), true
	}
	if radix >= 10 && strings.IndexByte(exponents, p.byteAt(end)) >= 0 {
		power := end + 1
		if c := p.byteAt(power); c == '+' || c == '-' {
			power++
		}
		if isDigit(p.byteAt(power)) {
			end, isFloat = p.skipDigits(power, 10), true
		}
	}
	if p.text[end-1] == '.' {
		if op, _ := matchOperator(p.text[end:]); startsName(p.text[end:]) || p.byteAt(end) == '(' || op != nil && op.isValue() && op.name != ":" {
			panic(p.errorAt(start, "a number that ends in `.` is ambiguous here: add a zero or a space"))
		}
	}
	following := p.byteAt(end)
	if end == first || isDigit(following) || radix != 10 && isASCIILetter(following) || following == '.' && isDigit(p.byteAt(end+1)) {
		panic(p.errorAt(start, "malformed number"))
	}
	return end, isFloat
}

func (p *parser) floatValue(n *Node, text string, radix int) {
	size := 64
	if radix == 10 && strings.Contains(text, "f") {
		size, text = 32, strings.Replace(text, "f", "e", 1)
	}
	value, err := strconv.ParseFloat(text, size)
	switch {
	case math.IsInf(value, 0):
		panic(p.errorAt(int(n.Pos), "this number is too large for a Float%d", size))
	case err != nil:
		panic(p.errorAt(int(n.Pos), "malformed number"))
	case size == 32:
		n.Number, n.Bits = Float32, uint64(math.Float32bits(float32(value)))
	default:
		n.Number, n.Bits = Float64, math.Float64bits(value)
	}
}

// unsignedValue gives a literal the narrowest type that holds all its digits, zeros included.
func unsignedValue(n *Node, text string, radix int) {
	digits := text[2:]
	perDigit := bits.TrailingZeros(uint(radix))
	width := (len(digits)-1)*perDigit + max(1, bits.Len(uint(digitValue(digits[0]))))
	if width > 64 {
		n.Kind, n.Text = BigNumber, text
		return
	}
	n.Number = UInt8 + NumberType(bits.Len(uint(width-1)/8))
	for i := range len(digits) {
		n.Bits = n.Bits<<perDigit | uint64(digitValue(digits[i]))
	}
}
