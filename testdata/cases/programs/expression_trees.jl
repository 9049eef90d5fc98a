# Evaluating and simplifying arithmetic expressions.
abstract type Term end
struct Num <: Term
    n::Int
end
struct Var <: Term
    name::Symbol
end
struct Add <: Term
    left::Term
    right::Term
end
struct Mul{A, B} <: Term
    left::A
    right::B
end
value(t::Num, x) = t.n
value(::Var, x) = x
value(t::Add, x) = value(t.left, x) + value(t.right, x)
value(t::Mul, x) = value(t.left, x) * value(t.right, x)
function walk(t, x)
    t isa Num && return t.n
    t isa Var && return x
    t isa Add && return walk(t.left, x) + walk(t.right, x)
    error("unknown term")
end
size_of(t)::Int = t isa Add ? 1 + size_of(t.left) + size_of(t.right) : 1
diff(::Num) = Num(0)
diff(::Var) = Num(1)
diff(t::Mul) = Add(Mul(diff(t.left), t.right), Mul(t.left, diff(t.right)))
simplify(t) = t
simplify(t::Add) = t.left isa Num && t.right isa Num ? Num(t.left.n + t.right.n) : t
square() = Mul(Var(:x), Var(:x))
at(x) = value(Mul(Num(3), square()), x)
at_two() = at(2)
slope() = diff(square())
sum_node(t) = Add(t, Num(1))

code_typed(at, (Float64,))
code_typed(at_two, ())
code_typed(slope, ())
code_typed(value, (Add, Int))
code_typed(walk, (Term, Int))
code_typed(walk, (Add, Float64))
code_typed(size_of, (Term,))
code_typed(simplify, (Add,))
code_typed(simplify, (Num,))
code_typed(sum_node, (Var,))
code_typed(sum_node, (Term,))
code_typed(diff, (Mul{Num, Var},))
code_typed(value, (Mul{Num, Term}, Int))
code_typed(diff, (Mul{Mul{Var, Var}, Var},))
