struct Nil end
struct Cons{T, R}; head::T; tail::R; end
len(::Nil) = 0
len(c::Cons) = 1 + len(c.tail)
build() = Nil()
build(x, xs...) = Cons(x, build(xs...))
rev(l, acc = Nil()) = l isa Nil ? acc : rev(l.tail, Cons(l.head, acc))
mutable struct Node{T}; value::T; left::Union{Nothing, Node{T}}; right::Union{Nothing, Node{T}}; end
Node(x) = Node(x, nothing, nothing)
height(::Nothing) = 0
height(n::Node) = 1 + max(height(n.left), height(n.right))
function put(n, x)
    n === nothing && return Node(x)
    x < n.value ? (n.left = put(n.left, x)) : (n.right = put(n.right, x))
    n
end
function leftmost(n)
    while n.left !== nothing; n = n.left; end
    n.value
end
flat(x) = (x,)
flat(t::Tuple{}) = ()
flat(t::Tuple) = (flat(first(t))..., flat(Base.tail(t))...)
depth(x) = 0
depth(v::Vector) = 1 + maximum(depth, v)
double(x::Number) = 2x
double(t) = map(double, t)
upto(n) = n == 0 ? Nil() : Cons(n, upto(n - 1))
code_typed(len, (Cons{Int, Cons{Char, Nil}},))
code_typed(len, (Cons,))
code_typed(build, (Int, Float64, Char))
code_typed(build, Tuple{Vararg{Int}})
code_typed(rev, (Cons{Int, Cons{Char, Nil}},))
code_typed(rev, (Any,))
code_typed(height, (Node{Int},))
code_typed(height, (Any,))
code_typed(put, (Node{Int}, Int))
code_typed(put, (Union{Nothing, Node{Float64}}, Real))
code_typed(leftmost, (Node{String},))
code_typed(leftmost, (Node,))
code_typed(flat, (Tuple{Int, Tuple{Char, Tuple{Float64}}},))
code_typed(flat, (Tuple,))
code_typed(depth, (Vector{Vector{Int}},))
code_typed(depth, (Vector{Any},))
code_typed(double, (Vector{Vector{Int}},))
code_typed(double, (Tuple{Int, Tuple{Float64, Bool}},))
code_typed(upto, (Int,))
code_typed(upto, (Integer,))
