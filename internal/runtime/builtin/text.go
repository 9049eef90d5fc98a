package builtin

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/inferlab/inferlab/internal/engine/ir"
	"github.com/inferlab/inferlab/internal/engine/types"
	"github.com/inferlab/inferlab/lattice"
)

// Strings and symbols are primitive here, with the effects that Julia infers for Base's functions.

func isText(t *types.Type) bool { return t == types.StringType || t == types.SymbolType }

// textOf returns the bytes of a String or a Symbol.
func textOf(v types.Value) (string, bool) {
	switch v := v.(type) {
	case types.String:
		return string(v), true
	case types.Symbol:
		return string(v), true
	}
	return "", false
}

// printed spells v as Julia's print does, which unlike show leaves out what only marks the type.
func printed(v types.Value) string {
	if text, ok := textOf(v); ok {
		return text
	}
	if name, ok := functionName(v); ok {
		return name
	}
	b, ok := v.(*types.Bits)
	if !ok {
		return shown(v)
	}
	switch b.Type {
	case types.Char:
		bytes := []byte{byte(b.Bits >> 24), byte(b.Bits >> 16), byte(b.Bits >> 8), byte(b.Bits)}
		return string(bytes[:max(1, 4-bits.TrailingZeros32(uint32(b.Bits))/8)])
	case types.Int8, types.Int16, types.Int32, types.Int64:
		return strconv.FormatInt(b.Signed(), 10)
	case types.UInt8, types.UInt16, types.UInt32, types.UInt64:
		return strconv.FormatUint(b.Bits, 10)
	case types.Float32:
		return float32Marks.Replace(types.Repr(v))
	}
	return types.Repr(v)
}

// shown is repr. Text that was cut short would be a wrong value, so that passes a limit.
func shown(v types.Value) string {
	text, exceeded := types.WholeRepr(v)
	if exceeded != nil {
		panic(exceeded)
	}
	return text
}

var float32Marks = strings.NewReplacer("Inf32", "Inf", "NaN32", "NaN", "f0", "", "f", "e")

// text counts s as allocated.
func (h *Host) text(s string) types.Value {
	h.allocate(int64(len(s)), 1)
	return types.String(s)
}

// scan charges for one quick pass over s.
func (h *Host) scan(s string) {
	const bytesPerStep = 256
	h.types.Meter().Spend(len(s) / bytesPerStep)
}

func evalString(h *Host, args []types.Value) (_, _ types.Value) {
	var whole strings.Builder
	for _, a := range args {
		part := printed(a)
		h.allocate(int64(len(part)), 1)
		whole.WriteString(part)
	}
	return types.String(whole.String()), nil
}

func evalRepr(h *Host, args []types.Value) (_, _ types.Value) {
	return h.text(shown(args[0])), nil
}

// onText is the result of an operation on strings that Base promises to be foldable.
func (c rules) onText(returns *types.Type, effects ir.Effects, safe bool) Result {
	if !c.s.FoldStrings {
		return outcome(returns, ir.Unknown, false)
	}
	return outcome(returns, effects, safe)
}

func (c rules) concatenation(args []lattice.Element) Result {
	for _, a := range args {
		if rest, ok := a.(*types.Type); ok {
			a = rest.Elem()
		}
		switch t := c.l.Widen(a); {
		case len(args) == 1 && (isText(t) || t == types.Bool):
			return outcome(types.StringType, ir.Total, true)
		case !c.allMembers(t, func(m *types.Type) bool { return isText(m) || m == types.Char }):
			return outcome(types.StringType, ir.Unknown, false)
		}
	}
	return c.onText(types.StringType, ir.GlobalMemory, true)
}

func evalSymbol(h *Host, args []types.Value) (_, _ types.Value) {
	text, ok := textOf(args[0])
	switch h.scan(text); {
	case !ok:
		return nil, typeError("Symbol", types.StringType, args[0])
	case strings.Contains(text, "\x00"):
		return nil, argumentError(`Symbol name may not contain \0`)
	default:
		return types.Symbol(text), nil
	}
}

func evalStringCmp(h *Host, args []types.Value) (_, _ types.Value) {
	var texts [2]string
	for i, a := range args {
		var ok bool
		if texts[i], ok = textOf(a); !ok {
			return nil, typeError("cmp", types.StringType, a)
		}
	}
	h.scan(texts[0])
	return types.Int(int64(strings.Compare(texts[0], texts[1]))), nil
}

func (c rules) stringCmp(args []lattice.Element) Result {
	return c.onText(types.Int64, ir.Total, isText(c.l.Widen(args[0])) && isText(c.l.Widen(args[1])))
}

// byteAt checks a string and the position of one of its bytes, and returns that counted from zero.
func byteAt(text, index types.Value) (s string, at int, thrown types.Value) {
	str, ok := text.(types.String)
	if !ok {
		return "", 0, typeError("getindex", types.StringType, text)
	}
	switch i, ok := types.AsInt(index); {
	case !ok:
		return "", 0, typeError("getindex", types.Int64, index)
	case i < 1 || i > int64(len(str)):
		return "", 0, boundsError(text, index)
	default:
		return string(str), int(i - 1), nil
	}
}

func evalCodeUnit(_ *Host, args []types.Value) (_, _ types.Value) {
	s, at, thrown := byteAt(args[0], args[1])
	if thrown != nil {
		return nil, thrown
	}
	return primitive(types.UInt8, uint64(s[at])), nil
}

// charBytes measures the first character of s. As in Julia, malformed UTF-8 makes characters too.
func charBytes(s string) int {
	announced := bits.LeadingZeros8(^s[0])
	if announced > 4 {
		return 1
	}
	n := 1
	for n < announced && n < len(s) && s[n]&0xc0 == 0x80 {
		n++
	}
	return n
}

func evalStringChar(_ *Host, args []types.Value) (_, _ types.Value) {
	s, at, thrown := byteAt(args[0], args[1])
	if thrown != nil {
		return nil, thrown
	}
	for start := max(at-3, 0); start < at; start++ {
		if s[start] >= 0xc0 && start+charBytes(s[start:]) > at {
			return nil, &Refusal{What: "the StringIndexError of an index inside a character"}
		}
	}
	var char uint64
	for i := range charBytes(s[at:]) {
		char |= uint64(s[at+i]) << (24 - 8*i)
	}
	return primitive(types.Char, char), nil
}

func evalStringLength(h *Host, args []types.Value) (_, _ types.Value) {
	s, ok := args[0].(types.String)
	if !ok {
		return nil, typeError("length", types.StringType, args[0])
	}
	h.types.Meter().Spend(len(s) / slotBytes)
	var n int64
	for ; s != ""; s = s[charBytes(string(s)):] {
		n++
	}
	return types.Int(n), nil
}

func (c rules) stringLength(args []lattice.Element) Result {
	return c.onText(types.Int64, ir.GlobalMemory, c.is(args[0], types.StringType))
}

func evalSubstring(h *Host, args []types.Value) (_, _ types.Value) {
	first, okFirst := types.AsInt(args[1])
	if last, okLast := types.AsInt(args[2]); okFirst && okLast && last < first {
		return types.String(""), nil
	}
	s, from, thrown := byteAt(args[0], args[1])
	if thrown != nil {
		return nil, thrown
	}
	_, to, thrown := byteAt(args[0], args[2])
	if thrown != nil {
		return nil, thrown
	}
	return h.text(s[from : to+1]), nil
}
