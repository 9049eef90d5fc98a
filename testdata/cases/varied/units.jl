abstract type Unit end
struct Metre <: Unit end
struct Foot <: Unit end
struct Measure{U<:Unit, T}; x::T; end
Measure{U}(x::T) where {U, T} = Measure{U, T}(x)
factor(::Type{Metre}) = 1
factor(::Type{Foot}) = 0.3048
si(m::Measure{U}) where {U} = m.x * factor(U)
Base.convert(::Type{Measure{U, T}}, m::Measure) where {U, T} = Measure{U, T}(si(m) / factor(U))
Base.promote_rule(::Type{Measure{U, S}}, ::Type{Measure{V, T}}) where {U, V, S, T} = Measure{Metre, float(promote_type(S, T))}
both(a, b) = promote(a, b)
listed(a, b) = [a, b]
total(ms) = sum(si, ms)
mutable struct Stats{T}; n::Int; mean::T; lo::T; end
Stats(x) = Stats(1, float(x), float(x))
function fit!(s, x)
    s.n += 1
    s.mean += (x - s.mean) / s.n
    s.lo = min(s.lo, x)
    s
end
fitted(xs) = foldl(fit!, Iterators.drop(xs, 1); init = Stats(first(xs)))
function timed(f, args...; repeat::Int = 1, kw...)
    r = nothing
    for _ in 1:repeat; r = f(args...; kw...); end
    r
end
timed_max(a, b) = timed(max, a, b; repeat = 3)
memo(f) = (last = Ref{Any}(nothing); x -> (last[] = f(x))::typeof(f(x)))
memo_abs(x) = memo(abs)(x)
curry(f, a) = (b...) -> f(a, b...)
plus3(a, b, c) = curry(curry(+, a), b)(c)
function ensure(T, x)
    x isa T || throw(TypeError(:ensure, T, x))
    x
end
limits(T) = (typemin(T), typemax(T))
narrowest(x) = x <= typemax(Int8) ? Int8(x) : x <= typemax(Int16) ? Int16(x) : x
const F = Measure{Foot, Int}; const M = Measure{Metre, Float32}
code_typed(si, (F,))
code_typed(si, (M,))
code_typed(si, (Measure{Foot},))
code_typed(si, (Measure,))
code_typed(si, (Measure{<:Unit, Int},))
code_typed(both, (F, M,))
code_typed(both, (F, F,))
code_typed(both, (Measure, M,))
code_typed(both, (Int, Missing,))
code_typed(listed, (F, M,))
code_typed(listed, (F, Measure{Foot},))
code_typed(listed, (Char, Int,))
code_typed(listed, (Vector{Int}, Vector{Float64},))
code_typed(total, (Vector{F},))
code_typed(total, (Vector{Measure},))
code_typed(total, (Tuple{F, M},))
code_typed(total, (Vector{Union{F, M}},))
code_typed(Stats, (Int8,))
code_typed(Stats, (Real,))
code_typed(Stats, (Missing,))
code_typed(fit!, (Stats{Float32}, Int,))
code_typed(fit!, (Stats, Float64,))
code_typed(fit!, (Stats{Float64}, Any,))
code_typed(fitted, (Vector{Int},))
code_typed(fitted, (UnitRange{Int},))
code_typed(fitted, (Tuple{Int, Float32},))
code_typed(fitted, (Any,))
code_typed(timed_max, (Int, Float32,))
code_typed(timed_max, (Real, Int,))
code_typed(timed_max, (String, String,))
code_typed(memo_abs, (Int,))
code_typed(memo_abs, (Real,))
code_typed(memo_abs, (Union{Int, Float64},))
code_typed(plus3, (Int, Float32, Bool,))
code_typed(plus3, (Char, Int, Int,))
code_typed(plus3, (Real, Int, Int,))
code_typed(ensure, (Type{Int}, Any,))
code_typed(ensure, (Type{<:Real}, Any,))
code_typed(ensure, (Type{Union{Int, Nothing}}, Real,))
code_typed(ensure, (DataType, Int,))
code_typed(limits, (Type{Int8},))
code_typed(limits, (Type{Float32},))
code_typed(limits, (Type{<:Signed},))
code_typed(limits, (Union{Type{Bool}, Type{UInt8}},))
code_typed(narrowest, (Int,))
code_typed(narrowest, (UInt8,))
code_typed(narrowest, (Float64,))
code_typed(narrowest, (Integer,))
