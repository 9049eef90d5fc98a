package syntax

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// precedence orders Julia's operators from loosest to tightest.
type precedence uint8

const (
	precNone precedence = iota // not an infix operator
	precAssign
	precPair
	precTernary
	precArrow
	precOr
	precAnd
	precCompare
	precPipeLeft
	precPipeRight
	precRange
	precPlus
	precTimes
	precRational
	precShift
	precWhere
	precUnary
	precPower
	precDecl
	precAtom
)

func (p precedence) rightAssociative() bool {
	return p <= precArrow || p == precPipeLeft || p == precPower
}

// operator describes one spelling. Values in the tables are shared and never changed.
type operator struct {
	name   string
	prec   precedence
	kind   Kind // the node its infix use builds
	unary  bool
	dotted bool
}

// isValue reports whether the operator can stand alone as the name of a function.
func (o *operator) isValue() bool {
	return o.kind == Call || o.kind == Subtype || o.kind == Supertype
}

// chains reports whether a run of the operator is one node.
func (o *operator) chains() bool {
	return !o.dotted && (o.kind == And || o.kind == Or || o.name == "+" || o.name == "*" || o.name == "++")
}

// operatorClasses lists ASCII operators separated by spaces, and the others one to a character.
var operatorClasses = []struct {
	prec           precedence
	kind           Kind
	ascii, unicode string
}{
	{precNone, Call, "!", "¬√∛∜"},
	{precNone, Unquote, "$", ""},
	{precAssign, Assign, "=", ""},
	{precAssign, Update, `+= -= *= /= //= \= ^= %= <<= >>= >>>= |= &= $= ÷= ⊻=`, ""},
	{precAssign, Call, "~", "≔≕⩴"},
	{precPair, Call, "=>", ""},
	{precTernary, If, "?", ""},
	{precArrow, Call, "--> <-- <-->", "←→↔↚↛↜↝↞↠↢↣↤↦↩↪↫↬↮↶↷↺↻↼↽⇀⇁⇄⇆⇇⇉⇋⇌⇍⇎⇏⇐⇒⇔⇚⇛⇜⇝⇠⇢⇴⇶⇷⇸⇹⇺⇻⇼⇽⇾⇿⟵⟶⟷⟹⟺⟻⟼⟽⟾⟿⤀⤁⤂⤃⤄" +
		"⤅⤆⤇⤌⤍⤎⤏⤐⤑⤔⤕⤖⤗⤘⤝⤞⤟⤠⥄⥅⥆⥇⥈⥊⥋⥎⥐⥒⥓⥖⥗⥚⥛⥞⥟⥢⥤⥦⥧⥨⥩⥪⥫⥬⥭⥰⥷⥺⧴⬰⬱⬲⬳⬴⬵⬶⬷⬸⬹⬺⬻⬼⬽⬾⬿⭀⭁⭂⭃⭄" +
		"⭇⭈⭉⭊⭋⭌￩￫"},
	{precOr, Or, "||", ""},
	{precAnd, And, "&&", ""},
	{precCompare, Subtype, "<:", ""},
	{precCompare, Supertype, ">:", ""},
	{precCompare, Call, "< > <= >= == === != !==", "∈∉∊∋∌∍∝∥∦∷∺∻∽∾≁≂≃≄≅≆≇≈≉≊≋≌≍≎≐≑≒≓≖≗≘≙≚≛≜≝≞≟≠≡≢≣≤≥≦≧≨≩≪≫≬≭≮≯≰≱≲≳≴≵≶≷≸≹≺≻" +
		"≼≽≾≿⊀⊁⊂⊃⊄⊅⊆⊇⊈⊉⊊⊋⊏⊐⊑⊒⊜⊢⊣⊩⊬⊮⊰⊱⊲⊳⊴⊵⊶⊷⋍⋐⋑⋕⋖⋗⋘⋙⋚⋛⋜⋝⋞⋟⋠⋡⋢⋣⋤⋥⋦⋧⋨⋩⋪⋫⋬⋭⋲⋳⋴⋵⋶⋷⋸⋹" +
		"⋺⋻⋼⋽⋾⋿⟂⟈⟉⟒⦷⧀⧁⧡⧣⧤⧥⩦⩧⩪⩫⩬⩭⩮⩯⩰⩱⩲⩳⩵⩶⩷⩸⩹⩺⩻⩼⩽⩾⩿⪀⪁⪂⪃⪄⪅⪆⪇⪈⪉⪊⪋⪌⪍⪎⪏⪐⪑⪒⪓⪔⪕⪖⪗⪘⪙⪚⪛⪜⪝" +
		"⪞⪟⪠⪡⪢⪣⪤⪥⪦⪧⪨⪩⪪⪫⪬⪭⪮⪯⪰⪱⪲⪳⪴⪵⪶⪷⪸⪹⪺⪻⪼⪽⪾⪿⫀⫁⫂⫃⫄⫅⫆⫇⫈⫉⫊⫋⫌⫍⫎⫏⫐⫑⫒⫓⫔⫕⫖⫗⫘⫙⫪⫫⫷⫸⫹⫺"},
	{precPipeLeft, Call, "<|", ""},
	{precPipeRight, Call, "|>", ""},
	{precRange, Splat, "...", ""},
	{precRange, Call, ": ..", "…⁝⋮⋯⋰⋱"},
	{precPlus, Call, "+ - | ++", "¦±∓∔∨∪∸≏⊎⊔⊕⊖⊞⊟⊻⊽⋎⋓⟇⧺⧻⨈⨢⨣⨤⨥⨦⨧⨨⨩⨪⨫⨬⨭⨮⨹⨺⩁⩂⩅⩊⩌⩏⩐⩒⩔⩖⩗⩛⩝⩡⩢⩣"},
	{precTimes, Call, `* / % & \`, "×÷⅋∗∘∙∤∧∩≀⊍⊓⊗⊘⊙⊚⊛⊠⊡⊼⋄⋅⋆⋇⋉⋊⋋⋌⋏⋒⌿▷⟑⟕⟖⟗⦸⦼⦾⦿⧶⧷⨇⨝⨟⨰⨱⨲⨳⨴⨵⨶⨷⨸⨻⨼⨽⩀⩃⩄⩋⩍⩎⩑⩓⩕⩘⩚⩜⩞" +
		"⩟⩠⫛"},
	{precRational, Call, "//", ""},
	{precShift, Call, "<< >> >>>", ""},
	{precPower, Call, "^", "↑↓⇵⟰⟱⤈⤉⤊⤋⤒⤓⥉⥌⥍⥏⥑⥔⥕⥘⥙⥜⥝⥠⥡⥣⥥⥮⥯￪￬"},
	{precDecl, Decl, "::", ""},
	{precDecl, Lambda, "->", ""},
}

var (
	opIn  = &operator{name: "in", prec: precCompare, kind: Call}
	opIsa = &operator{name: "isa", prec: precCompare, kind: Call}

	// operatorsByByte holds the operators that start with each byte, longest first.
	operatorsByByte = indexOperators()
)

func indexOperators() *[256][]*operator {
	unary := strings.Fields("+ - ! ~ ¬ √ ∛ ∜ ⋆ ± ∓")
	var index [256][]*operator
	for _, class := range operatorClasses {
		for _, name := range append(strings.Fields(class.ascii), strings.Split(class.unicode, "")...) {
			op := &operator{name: name, prec: class.prec, kind: class.kind, unary: slices.Contains(unary, name)}
			index[name[0]] = append(index[name[0]], op)
		}
	}
	for _, ops := range index {
		slices.SortFunc(ops, func(a, b *operator) int { return cmp.Compare(len(b.name), len(a.name)) })
	}
	return &index
}

// matchOperator returns the operator that text starts with, or nil, and its length in text.
func matchOperator(text string) (*operator, int) {
	if text == "" {
		return nil, 0
	}
	if text[0] >= utf8.RuneSelf {
		if r, size := utf8.DecodeRuneInString(text); foldConfusable(r) != r {
			folded := string(foldConfusable(r))
			op, length := matchOperator(folded + text[size:min(size+1, len(text))])
			return op, length - len(folded) + size
		}
	}
	for _, op := range operatorsByByte[text[0]] {
		if strings.HasPrefix(text, op.name) {
			return withSuffix(op, text)
		}
	}
	return nil, 0
}

// withSuffix extends op by primes, combining marks, subscripts and superscripts, as in +′.
func withSuffix(op *operator, text string) (*operator, int) {
	end := len(op.name)
	if end == len(text) || text[end] < utf8.RuneSelf || op.kind != Call || op.prec == precNone {
		return op, end
	}
	end = len(text) - len(strings.TrimLeftFunc(text[end:], isOperatorSuffix))
	if end == len(op.name) {
		return op, end
	}
	name := normalise(text[:end])
	if composed, length := matchComposed(name, op); length > 0 {
		return composed, end
	}
	return &operator{name: name, prec: op.prec, kind: Call}, end
}

// matchComposed finds the operator that base and a combining mark compose to, as ∈ does to ∉.
func matchComposed(name string, base *operator) (*operator, int) {
	if strings.HasPrefix(name, base.name) {
		return nil, 0
	}
	return matchOperator(name)
}

func isOperatorSuffix(r rune) bool {
	return unicode.Is(unicode.M, r) || isPrime(r) || strings.ContainsRune("²³¹ʰʲʳʷʸˡˢˣⱼⱽꜛꜜꜝ", r) ||
		'ᴬ' <= r && r <= 'ᵪ' || 'ᶜ' <= r && r <= 'ᶿ' || '⁰' <= r && r <= 'ₜ'
}

// operatorNamed returns the operator spelled exactly name, or nil.
func operatorNamed(name string) *operator {
	switch name {
	case "in":
		return opIn
	case "isa":
		return opIsa
	}
	if op, length := matchOperator(name); op != nil && length == len(name) {
		return op
	}
	return nil
}
