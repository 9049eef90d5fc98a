package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// mathLetters are the symbols that Julia lets start a name although they are not letters.
const mathLetters = "⁺⁻⁼⁽⁾₊₋₌₍₎℘⅀⅁⅂⅃⅄∀∂∃∄∅∆∇∎∏∐∑∞∟∠∡∢∫∬∭∮∯∰∱∲∳∿⊤⊥⊾⊿⋀⋁⋂⋃◸◹◺◻◼◽◾◿♯⟀⟁⟘⟙⦛⦜⦝⦞⦟⦠⦡" +
	"⦢⦣⦤⦥⦦⦧⦨⦩⦪⦫⦬⦭⦮⦯⦰⦱⦲⦳⦴⨀⨁⨂⨃⨄⨅⨆⨉⨊⨋⨌⨍⨎⨏⨐⨑⨒⨓⨔⨕⨖⨛⨜゛゜𝛁𝛛𝛻𝜕𝜵𝝏𝝯𝞉𝞩𝟃"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isASCIILetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

func isPrime(r rune) bool { return '′' <= r && r <= '‷' || r == '⁗' }

func isNameStart(r rune) bool {
	if r < utf8.RuneSelf {
		return isASCIILetter(byte(r))
	}
	if unicode.Is(unicode.So, r) {
		op, _ := matchOperator(string(r))
		isArrow := '←' <= r && r <= '⇿'
		return op == nil && !isArrow && r != utf8.RuneError && r != '\ufffc'
	}
	isBoldDigit := '𝟎' <= r && r <= '𝟡'
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Sc) || isBoldDigit || strings.ContainsRune(mathLetters, r)
}

func isNamePart(r rune) bool {
	return isNameStart(r) || isPrime(r) || unicode.In(r, unicode.M, unicode.Nd, unicode.No, unicode.Pc, unicode.Sk)
}

// nameLength measures the name that text starts with, and says whether it is all ASCII.
func nameLength(text string) (length int, ascii bool) {
	ascii = true
	for length < len(text) {
		c := text[length]
		switch {
		case isASCIILetter(c) || isDigit(c):
			length++
		case c == '!' && !strings.HasPrefix(text[length:], "!="):
			length++
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(text[length:])
			if !isNamePart(r) {
				return length, ascii
			}
			length, ascii = length+size, false
		default:
			return length, ascii
		}
	}
	return length, ascii
}

// startsName reports whether text begins with a name or keyword.
func startsName(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isNameStart(r)
}

// foldConfusable maps the look-alike characters that Julia treats as one.
func foldConfusable(r rune) rune {
	switch r {
	case '\u025b':
		return '\u03b5' // epsilon
	case '\u00b5':
		return '\u03bc' // mu
	case '\u00b7', '\u0387':
		return '\u22c5' // dot operator
	case '\u2212':
		return '-'
	case '\u210f':
		return '\u0127' // h-bar
	}
	return r
}

func normalise(name string) string { return norm.NFC.String(strings.Map(foldConfusable, name)) }

// isReserved reports whether word can never be a plain name.
func isReserved(word string) bool {
	switch word {
	case "baremodule", "begin", "break", "catch", "const", "continue", "do", "else", "elseif", "end", "export",
		"false", "finally", "for", "function", "global", "if", "import", "let", "local", "macro", "module",
		"quote", "return", "struct", "true", "try", "using", "while":
		return true
	}
	return false
}
