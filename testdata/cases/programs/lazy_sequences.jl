# Iterators that wrap other iterators.
struct Naturals end
Base.iterate(::Naturals, n = 1) = (n, n + 1)
struct Take{I}
    source::I
    n::Int
end
function Base.iterate(t::Take, state = (t.n,))
    left, rest = state[1], Base.tail(state)
    left <= 0 && return nothing
    r = iterate(t.source, rest...)
    r === nothing ? nothing : (r[1], (left - 1, r[2]))
end
struct Pairs{A, B}
    a::A
    b::B
end
function Base.iterate(p::Pairs, state = ((), ()))
    x, y = iterate(p.a, state[1]...), iterate(p.b, state[2]...)
    (x === nothing || y === nothing) && return nothing
    ((x[1], y[1]), ((x[2],), (y[2],)))
end
struct Unfold{F, S}
    f::F
    seed::S
end
Base.iterate(u::Unfold, s = u.seed) = (s, u.f(s))
function final(itr)
    last = nothing
    for x in itr
        last = x
    end
    last
end
nth(itr, n) = final(Take(itr, n))
fifth() = nth(Naturals(), 5)
taken_twice(n) = final(Take(Take(Naturals(), n), 2))
numbered(v) = final(Pairs(Naturals(), v))
triples(v) = first(Pairs(v, Pairs(Naturals(), v)))
halving(x) = nth(Unfold(v -> v / 2, x), 4)
nesting(x) = nth(Unfold(v -> (v,), x), 4)
first_two() = ((a, b) = Naturals(); (a, b))
everything() = (Naturals()...,)
some(n) = (Take(Naturals(), n)...,)

code_typed(fifth, ())
code_typed(taken_twice, (Int,))
code_typed(numbered, (Vector{Char},))
code_typed(numbered, (Tuple{Int, Float64},))
code_typed(triples, (Vector{Float32},))
code_typed(halving, (Int,))
code_typed(nesting, (Int,))
code_typed(first_two, ())
code_typed(everything, ())
code_typed(some, (Int,))
code_typed(final, (Naturals,))
code_typed(nth, (Vector{Union{Nothing, Int}}, Int))
code_typed(final, (Take,))
