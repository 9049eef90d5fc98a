# Keyword arguments, named tuples, interpolation and comprehensions.

scale(x; by = 2, plus = by + 1) = x * by + plus
choose(x; wide = false) = wide ? Float64(x) : x
required(; k) = k
typed(; k::Int = 1) = k
others(; a = 0, kw...) = values(kw)
forward(args...; kw...) = scale(args...; kw...)
static(; T::Type{S} = Int) where {S} = zero(S)

with_default(x) = scale(x)
with_keyword(x) = scale(x; by = 0.5)
with_unknown(x) = scale(x; times = 2)
with_constant() = scale(1; plus = 0)
chosen(x) = choose(x; wide = true)
chosen_default(x) = choose(x)
chosen_by(x, w) = choose(x; wide = w)
missing_keyword() = required()
wrong_type() = typed(k = 1.0)
any_typed(k) = typed(; k = k)
gathered(x) = others(b = x, a = 1)
forwarded(x) = forward(x; by = 1f0)
forwarded_none(x) = forward(x)
by_type() = static(T = Float32)
local_keyword(x) = (f(; k = 1) = k + x; (f(), f(k = 2.0)))
named(x) = (a = x, b = 2)
named_field(x) = (a = x, b = 2).b
merged(t) = (; t..., c = 'c')
text(x) = "x = $x"
doubled(v) = [2x for x in v]
halved(n) = [i / 2 for i in 1:n]
evens(v) = [x for x in v if iseven(x)]
mixed(v) = [x > 0 ? x : nothing for x in v]
as_floats(v) = Float64[x for x in v]
as_floats_filtered(v) = Float64[x for x in v if x > 0]
function accumulated(v)
    s = 0
    Int[s += x for x in v]
    s
end
function accumulated_boxed(v)
    s = 0
    [s += x for x in v]
    s
end

code_typed(with_default, (Int,))
code_typed(with_keyword, (Int,))
code_typed(with_keyword, (Any,))
code_typed(with_unknown, (Int,))
code_typed(with_constant, ())
code_typed(chosen, (Int,))
code_typed(chosen_default, (Int,))
code_typed(chosen_by, (Int, Bool))
code_typed(missing_keyword, ())
code_typed(wrong_type, ())
code_typed(any_typed, (Any,))
code_typed(gathered, (Char,))
code_typed(forwarded, (Int,))
code_typed(forwarded_none, (Int,))
code_typed(by_type, ())
code_typed(local_keyword, (Int,))
code_typed(named, (Char,))
code_typed(named, (Any,))
code_typed(named_field, (Any,))
code_typed(merged, (NamedTuple{(:a, :b),Tuple{Int,Bool}},))
code_typed(text, (Int,))
code_typed(text, (Any,))
code_typed(doubled, (Vector{Int},))
code_typed(halved, (Int,))
code_typed(evens, (Vector{Int},))
code_typed(mixed, (Vector{Int},))
code_typed(as_floats, (Vector{Int},))
code_typed(as_floats, (Tuple{Int,Int},))
code_typed(as_floats_filtered, (Vector{Int},))
code_typed(accumulated, (Vector{Int},))
code_typed(accumulated_boxed, (Vector{Int},))
