// Package syntax reads Julia source into trees and prints trees as Julia source.
//
// A tree is made of one uniform [Node], shaped like Julia's Expr. The parser accepts more
// than the rest of the program supports, so that one unsupported definition does not stop a
// file from being read; lowering decides what is supported.
//
// Parentheses, comments and docstrings leave no node. No parsed tree is deeper than
// [MaxDepth], so consumers may recurse plainly.
package syntax

import "github.com/inferlab/inferlab/source"

// Node is an expression or a statement. No element of Args is nil: an optional child is
// either left off the end or is a node of kind Absent.
type Node struct {
	Kind Kind
	// Number is the type of a Number literal.
	Number NumberType
	// Parenthesised records that the source had parentheses directly around the node.
	Parenthesised bool
	depth         int32
	// Pos and End delimit the node's text, without its own parentheses.
	Pos, End source.Pos
	// Text is a name (in NFC), an operator, or a literal's content: see Kind.
	Text string
	// Bits is the payload of a Number, Bool or Char.
	Bits uint64
	Args []*Node
}

// Kind says what a node is. Each constant's comment gives a source form, then Text and Args.
type Kind uint8

// Leaves.
const (
	Absent     Kind = iota // an optional child that is not there
	Name                   // x, +, var"a b": Text
	Number                 // 1, -1, 0xff, 1f0: Number, Bits (two's complement or IEEE bits, zero-extended from the type's width)
	BigNumber              // an Int128, UInt128 or BigInt literal: Text as written
	Bool                   // true: Bits is 1 or 0
	Char                   // 'a': Bits as Julia stores it, UTF-8 bytes from the top of 32 bits
	String                 // "a\n": Text, escapes and triple-quote indentation resolved
	Symbol                 // :a, :+, :(==): Text
	IndexEnd               // end, anywhere inside the brackets of a Ref
	IndexBegin             // begin, likewise
	Break                  // break
	Continue               // continue

	// Call is f(a, b): [f, a, b]. Operators are calls of a Name: -a, a+b+c (one call, as for
	// * and ++), a<b, a isa T, a in b, a=>b, a===b, !a, a:b and a:b:c (Name ":"), 2k (Name "*"),
	// a^2, a' (Name "'"). Arguments may be Splat or Keyword; a Parameters node, if any, is last.
	// f(a) do x; body; end is f(x -> body, a): the Lambda is the first argument.
	Call
	Keyword    // k = v in a call or signature (so also a default argument): [k, v]
	Parameters // what follows ; in a call, signature, tuple or braces: [items...]
	Splat      // x...: [x]
	Comparison // a < b <= c, two or more operators: [a, Name <, b, Name <=, c]
	Subtype    // A <: B: [A, B]; <:B: [B]
	Supertype  // A >: B: [A, B]; >:B: [B]
	Decl       // x::T: [x, T]; ::T: [T]
	Curly      // A{B, C}: [A, B, C]
	Where      // X where T, X where {T, S<:B}: [X, T, ...]; a variable is a Name, Subtype, Supertype or Comparison
	Dot        // x.f, Base.:+, Base.:(==): [x], Text is the field
	Ref        // a[i, j], T[a, b], T[]: [a, i, j]
	Tuple      // (a, b), (a,), (): [a, b]; a named tuple has Keyword items or a last Parameters
	Vect       // [a, b]: [a, b]
	And        // a && b && c: [a, b, c], two or more
	Or         // a || b || c: [a, b, c], two or more
	Assign     // l = r: [l, r]; a short method definition if l is a Call under any Where and Decl
	Update     // l += r: [l, r], Text is the operator without = ("+")
	Lambda     // x -> b, (x, y) -> b, function (x) b end: [Tuple of parameters under any Where and Decl, b]

	// Generator is (e for a in A, b in B if c for d in D): [e, clause, clause, ...], outermost
	// first. A clause is an Iteration (one per `for`) or a Filter of the Iteration before it.
	Generator
	Iteration     // a in A, b = B: [In, In, ...]
	In            // a in A, a = A, a ∈ A: [a, A]; Text is "outer" for `outer a in A`
	Filter        // if c: [c]
	Comprehension // [e for ...]: [Generator]; T[e for ...]: [Generator, T]
	Interpolation // "a$b": [String "a", b]

	// If is a whole if/elseif ladder or a ternary: [cond, then, cond, then, ..., else], the
	// else being optional. The branches of the keyword form are Blocks.
	If
	Block  // begin a; b end, (a; b), a body, or the whole file: [statements...]
	While  // [cond, Block]
	For    // for a in A, b in B: [Iteration, Block]
	Let    // let a = 1, b; ... end: [Block of bindings, Block]
	Try    // [Block, catch variable or Absent, catch Block or Absent, else Block or Absent, finally Block or Absent]
	Return // return x: [x]; return: []
	Local  // local a, b::T: [a, Decl]; local a = 1: [Assign]; local a, b = x: [Assign of Tuple]
	Global // as Local
	Const  // const a = 1: [Assign]; a const field: [Name or Decl]

	Function // function sig; body; end: [sig, Block], sig as on the left of a short definition; function f end: [f]
	Struct   // struct H; ...; end: [H, Block]; H is a Name or Curly, or a Subtype of one; Text is "mutable" or ""
	Abstract // abstract type H end: [H]

	// Macro is @m a b, @m(a, b), Base.@m a or @Base.m a: [name, a, b]. The name is a Name or
	// Dot whose Text keeps the @ ("@inline"). An argument k = v is an Assign in both forms.
	Macro

	// The remaining kinds are outside the subset; Kind.String names each for a message.

	Primitive   // primitive type H 8 end: [H, bits]
	Broadcast   // f.(a): [f, a]; a .+ b, a .= b, a .&& b: [Name ".+", a, b]
	MacroDef    // macro m(x) ... end: as Function
	Quote       // :(a + b), quote ... end: [x]
	Unquote     // $x: [x]
	Module      // module M ... end: [M, Block]; Text is "module" or "baremodule"
	Import      // using A, B.C; import A: f, g as h; export a: Text is the keyword; [ImportPath...]; Bits counts the parts before the colon
	ImportPath  // one item of an Import: [Name parts...]; `import A: f, g` is given as A.f and A.g; Text is the `as` name or ""; a leading dot is a Name "."
	Matrix      // [a b; c d], T[a; b]: Text as written, from the opening bracket; [] or [T]
	Braces      // {a, b}: [a, b]
	StringMacro // r"a"i, `cmd`: Text as written

	numKinds
)

// NumberType is the Julia type of a numeric literal.
type NumberType uint8

// Decimal integers are Int64; the digits of a hex, octal or binary literal decide its width.
const (
	Int64 NumberType = iota
	UInt8
	UInt16
	UInt32
	UInt64
	Float32
	Float64
)

var kindNames = [numKinds]string{
	Absent: "nothing", Name: "name", Number: "number", BigNumber: "128-bit or BigInt literal", Bool: "Bool literal",
	Char: "character", String: "string", Symbol: "symbol", IndexEnd: "end", IndexBegin: "begin", Break: "break",
	Continue: "continue", Call: "call", Keyword: "keyword argument", Parameters: "keyword parameters", Splat: "splat",
	Comparison: "comparison", Subtype: "<:", Supertype: ">:", Decl: "::", Curly: "type application", Where: "where",
	Dot: "field access", Ref: "indexing", Tuple: "tuple", Vect: "vector", And: "&&", Or: "||", Assign: "assignment",
	Update: "updating assignment", Lambda: "anonymous function", Generator: "generator", Iteration: "iteration",
	In: "in", Filter: "filter", Comprehension: "comprehension", Interpolation: "string interpolation", If: "if",
	Block: "block", While: "while", For: "for", Let: "let", Try: "try", Return: "return", Local: "local",
	Global: "global", Const: "const", Function: "function", Struct: "struct", Abstract: "abstract type",
	Macro: "macro call", Primitive: "primitive type", Broadcast: "broadcasting", MacroDef: "macro definition",
	Quote: "quoted expression", Unquote: "$ interpolation", Module: "module", Import: "import",
	ImportPath: "import path", Matrix: "array concatenation", Braces: "braces", StringMacro: "string macro or command literal",
}

// String names the construct as a message to the user would.
func (k Kind) String() string { return kindNames[k] }

// New makes a node without a position.
func New(kind Kind, args ...*Node) *Node { return &Node{Kind: kind, Args: args} }

// NewName makes a Name without a position.
func NewName(text string) *Node { return &Node{Kind: Name, Text: text} }

// IsName reports whether n is the given name.
func (n *Node) IsName(text string) bool { return n.Kind == Name && n.Text == text }

// Signature returns the Call under a method signature's Where and return-type Decl, or nil if
// n is no signature. An Assign defines a method exactly if its left side has one.
func (n *Node) Signature() *Node {
	for n.Kind == Where || n.Kind == Decl && len(n.Args) == 2 {
		n = n.Args[0]
	}
	if n.Kind == Call {
		return n
	}
	return nil
}

// SplitKeywords parts the arguments of a call into the positional ones and the keywords, on either side of a semicolon.
func SplitKeywords(args []*Node) (positional, keywords []*Node) {
	for _, arg := range args {
		switch arg.Kind {
		case Keyword:
			keywords = append(keywords, arg)
		case Parameters:
			keywords = append(keywords, arg.Args...)
		default:
			positional = append(positional, arg)
		}
	}
	return positional, keywords
}
