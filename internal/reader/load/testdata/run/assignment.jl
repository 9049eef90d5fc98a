mutable struct Cell
    value::Float64
    const tag::Symbol
end

swap(a, b) = ((a, b) = (b, a + b); (a, b))
#> swap(1, 2) ==> (2, 3)
nested(t) = ((a, (b, _), c) = t; (c, b, a))
#> nested((1, (2, 3), 4, 5)) ==> (4, 2, 1)
#> nested((1, (2, 3))) ==> throws BoundsError
slurp(t) = ((a, b...) = t; (a, b))
#> slurp((1, 2, 3)) ==> (1, (2, 3))
#> slurp([1, 2, 3]) ==> (1, [2, 3])
middle(t) = ((a, b..., c) = t; (a, b, c))
#> middle((1, 2, 3, 4)) ==> (1, (2, 3), 4)
pairwise(t) = ((a, b...) = (1, 2, t...); (c, d, e) = (0, t...); (a, b, c, d, e))
#> pairwise((3, 4)) ==> (1, (2, 3, 4), 0, 3, 4)
itself(x) = ((x, y) = x; (x, y))
#> itself((1, 2)) ==> (1, 2)
whole() = (w = (a, b) = (1, 2); v = (c, d) = 3:9; (w, v))
#> whole() ==> ((1, 2), 3:9)
by_name(c) = ((; value, tag) = c; (tag, value))
#> by_name(Cell(1, :a)) ==> (:a, 1.0)
parameters((a, b), (c, d)::Pair = 3 => 4) = a + b + c + d
#> parameters((1, 2)) ==> 10
function places()
    v, c = [1, 2, 3], Cell(1, :a)
    v[1], v[end] = v[end], v[begin]
    c.value, v[2] = 5, 6
    r = (c.value += 1)
    v[end-1] ^= 2
    w = c.value = 7
    (v, c.value, r, w)
end
#> places() ==> ([3, 36, 1], 7.0, 6.0, 7)
function once()
    calls = 0
    v = [1, 2]
    index() = (calls += 1)
    v[index()] += 10
    (v, calls)
end
#> once() ==> ([11, 2], 1)
#> Cell(1, :a).tag = :b ==> throws ErrorException
inner_end(v, w) = v[w[end] + 0 * end]
#> inner_end([10, 20, 30], (3, 2)) ==> 20
power(x) = (x^2, x^-1, 2x^3)
#> power(2.0) ==> (4.0, 0.5, 16.0)
splats(t) = (t..., 0, t..., [t...], Tuple{typeof(t[1]), map(typeof, t)...})
#> splats((1, 2)) ==> (1, 2, 0, 1, 2, [1, 2], Tuple{Int64, Int64, Int64})
bounded(T) = (Vector{<:T} == (Vector{S} where {S<:T}), Pair{A,B} where {A<:T,B>:A}, Ref{>:T} isa UnionAll)
#> bounded(Real) ==> (true, Pair{A, B} where {A<:Real, B>:A}, true)

struct Point{T<:Real}
    x::T
    y::T
end
#> Point(1, 2) ==> Point{Int64}(1, 2)
#> Point(1, 2.0) ==> throws MethodError
#> Point{Float32}(1, 2) ==> Point{Float32}(1.0f0, 2.0f0)
struct Phantom{T,N}
    x::T
end
#> Phantom(1) ==> throws MethodError
#> Phantom{Int,2}(1.0) ==> Phantom{Int64, 2}(1)
mutable struct Node{T}
    value::T
    next::Node{T}
    Node{T}(v) where {T} = (n = new(v); n.next = n)
    Node(v::T) where {T} = new{T}(v)
    Node(a, b, rest...) = new{Int}(rest...)
    global twice(v) = new{Float64}(2v)
end
#> Node{Float64}(1).next.value ==> 1.0
#> Node(1).next ==> throws UndefRefError
#> Node(0, 0, 1.0, Node(2)).value ==> 1
#> Node(0, 0, 1) ==> throws ArgumentError
#> twice(2).value ==> 4.0
struct Overfull
    a
    Overfull() = new(1, 2)
end
#> Overfull() ==> throws ArgumentError
struct Adder
    n::Int
end
(a::Adder)(x, y = x + a.n, z = 2y) = (x, y, z)
#> (Adder(1)(1), Adder(1)(1, 5)) ==> ((1, 2, 4), (1, 5, 10))
defaults(a = 1, b::T = 2.0, rest...) where {T} = (a, T, rest)
#> (defaults(), defaults(0, 'c', 3)) ==> ((1, Float64, ()), (0, Char, (3,)))
