abstract type Op end
struct Lit <: Op; v::Union{Int, Float64}; end
struct Add <: Op; a::Op; b::Op; end
struct Neg{A<:Op} <: Op; a::A; end
run(l::Lit) = l.v
run(x::Add) = run(x.a) + run(x.b)
run(x::Neg) = -run(x.a)
simplify(x::Op) = x
simplify(x::Neg{<:Neg}) = simplify(x.a.a)
function step(state, event)
    state === :idle && event == 1 && return :busy
    state === :busy && return event > 0 ? :busy : :idle
    state
end
start() = step(:idle, 1)
kind(x) = x isa Integer ? 1 : x isa AbstractString ? "s" : x isa Tuple ? () : nothing
or_else(x, y) = isnothing(x) ? y : x
fill_in(x) = coalesce(x, 0)
apply(f, args) = f(args...)
pipeline(x) = x |> abs |> float |> sqrt
literal(a, b) = [a, b]
nested(a) = [[a], [a, a]]
lookup(ps, k) = (for (a, b) in ps; a == k && return b; end; missing)
clip(t) = t[2:end]
checked(x) = (@assert x > 0 "positive"; x)
code_typed(run, (Neg{Lit},))
code_typed(run, (Op,))
code_typed(simplify, (Neg{Neg{Lit}},))
code_typed(simplify, (Neg,))
code_typed(start, ())
code_typed(step, (Any, Int))
code_typed(kind, (Union{Int, String, Float64},))
code_typed(kind, (Any,))
code_typed(or_else, (Union{Nothing, Int}, Float64))
code_typed(fill_in, (Union{Missing, Float64},))
code_typed(apply, (typeof(+), Vector{Int}))
code_typed(apply, (typeof(max), Tuple{Int, Vararg{Float64}}))
code_typed(pipeline, (Union{Int, Float32},))
code_typed(literal, (Int, Nothing))
code_typed(literal, (Real, Int))
code_typed(nested, (Float32,))
code_typed(lookup, (Vector{Pair{Symbol, Int}}, Symbol))
code_typed(lookup, (Vector{Pair}, Symbol))
code_typed(clip, (Tuple{Int, Vararg{Float64}},))
code_typed(checked, (Real,))
