# Documents built from boxes.
abstract type Doc end
struct Text <: Doc
    s::String
end
struct Beside{A<:Doc, B<:Doc} <: Doc
    a::A
    b::B
end
struct Indent{D<:Doc} <: Doc
    n::Int
    doc::D
end
width(t::Text) = length(t.s)
width(b::Beside) = width(b.a) + width(b.b)
width(i::Indent) = i.n + width(i.doc)
render(t::Text) = t.s
render(b::Beside) = render(b.a) * render(b.b)
render(i::Indent) = string(" "^i.n, render(i.doc))
doc(x) = Text(string(x))
doc(d::Doc) = d
doc(x, y, rest...) = Beside(doc(x), doc(y, rest...))
bracket(x) = doc("(", x, ")")
indent(d, n) = Indent(n, d)
indent(d::Indent, n) = Indent(n + d.n, d.doc)
fit(d, limit) = width(d) <= limit ? d : Text("...")
staircase(d, n) = n == 0 ? d : staircase(Beside(d, Text("/")), n - 1)
twice_indented(d) = indent(indent(d, 2), 2)
greeting() = render(Beside(Text("a"), Text("b")))
initial(t) = isempty(t.s) ? nothing : first(t.s)
symbol_of(t) = Symbol(t.s)

code_typed(doc, (Int,))
code_typed(doc, (Char, Text, Symbol))
code_typed(bracket, (Text,))
code_typed(width, (Beside{Text, Indent{Text}},))
code_typed(width, (Doc,))
code_typed(render, (Indent{Beside{Text, Text}},))
code_typed(fit, (Indent{Text}, Int))
code_typed(staircase, (Text, Int))
code_typed(twice_indented, (Text,))
code_typed(greeting, ())
code_typed(initial, (Text,))
code_typed(symbol_of, (Text,))
code_typed(indent, (Doc, Int))
code_typed(bracket, (Any,))
