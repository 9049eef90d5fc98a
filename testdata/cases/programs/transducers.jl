# Reducing functions that wrap one another.
struct Mapping{F, R}
    f::F
    inner::R
end
struct Keeping{P, R}
    p::P
    inner::R
end
struct Reduced{T}
    value::T
end
struct Until{P, R}
    p::P
    inner::R
end
(m::Mapping)(acc, x) = m.inner(acc, m.f(x))
(k::Keeping)(acc, x) = k.p(x) ? k.inner(acc, x) : acc
(u::Until)(acc, x) = u.p(x) ? Reduced(acc) : u.inner(acc, x)
function transduce(step, acc, xs)
    for x in xs
        acc = step(acc, x)
        acc isa Reduced && return acc.value
    end
    acc
end
sum_squares(xs) = transduce(Mapping(x -> x * x, +), 0, xs)
sum_even_halves(xs) = transduce(Keeping(iseven, Mapping(x -> x / 2, +)), 0, xs)
twice_mapped(xs) = transduce(Mapping(abs, Mapping(sqrt, max)), 0.0, xs)
thrice_mapped(xs) = transduce(Mapping(x -> (x,), Mapping(x -> (x,), Mapping(x -> (x,), (a, x) -> x))), nothing, xs)
until_negative(xs) = transduce(Until(x -> x < 0, +), 0, xs)
gathered(xs) = transduce(Keeping(isodd, push!), Int[], xs)
as_tuple(xs) = transduce((acc, x) -> (acc..., x), (), xs)
scaled(xs, k) = transduce(Mapping(Base.Fix2(*, k), +), zero(k), xs)
composed(x) = (sqrt ∘ abs ∘ first)(x)
lazy(xs) = transduce(+, 0, (2x for x in xs if x > 0))
nested(xss) = transduce(+, 0, Iterators.flatten(xss))

code_typed(sum_squares, (Vector{Int},))
code_typed(sum_squares, (Vector{Float32},))
code_typed(sum_even_halves, (UnitRange{Int},))
code_typed(twice_mapped, (Vector{Int},))
code_typed(thrice_mapped, (Vector{Char},))
code_typed(until_negative, (Vector{Float64},))
code_typed(gathered, (UnitRange{Int},))
code_typed(as_tuple, (Vector{Int},))
code_typed(as_tuple, (Tuple{Int, Char},))
code_typed(scaled, (Vector{Int}, Float32))
code_typed(composed, (Tuple{Int, Char},))
code_typed(lazy, (Vector{Float64},))
code_typed(nested, (Vector{Vector{Int8}},))
code_typed(nested, (Tuple{UnitRange{Int}, Vector{Float64}},))
