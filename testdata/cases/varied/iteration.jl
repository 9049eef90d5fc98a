struct Fibs; n::Int; end
Base.iterate(f::Fibs, s = (0, 1, 0)) = s[3] >= f.n ? nothing : (s[1], (s[2], s[1] + s[2], s[3] + 1))
Base.length(f::Fibs) = f.n
Base.eltype(::Type{Fibs}) = Int
struct Ring{T} <: AbstractVector{T}; data::Vector{T}; end
Base.size(r::Ring) = size(r.data)
Base.getindex(r::Ring, i::Int) = r.data[mod1(i, length(r.data))]
gather(x) = collect(x)
evens(x) = [y for y in x if iseven(y)]
indexed(x) = [(i, y) for (i, y) in enumerate(x)]
head2(x) = ((a, b) = x; (a, b))
prefix(x) = collect(Iterators.take(x, 3))
table(n) = [i * j for i in 1:n, j in 1:n]
triangle(n) = [i / j for i in 1:n for j in 1:i]
product(x) = foldl(*, x; init = 1.0)
ends(x) = (first(x), last(x))
positive(x) = all(y -> y > 0, x)
has(x, y) = y in x
backwards(x) = reverse(x)
spill(x) = tuple(x...)
code_typed(gather, (Fibs,))
code_typed(gather, (Ring{Char},))
code_typed(evens, (Fibs,))
code_typed(evens, (Vector{Integer},))
code_typed(indexed, (Vector{String},))
code_typed(indexed, (Any,))
code_typed(head2, (Fibs,))
code_typed(head2, (Union{Tuple{Int, Char}, Pair{Symbol, Float64}},))
code_typed(prefix, (Fibs,))
code_typed(table, (Int,))
code_typed(triangle, (Int,))
code_typed(product, (Ring{Int},))
code_typed(product, (Tuple{Vararg{Real}},))
code_typed(ends, (Ring{Float64},))
code_typed(ends, (AbstractRange{Int},))
code_typed(positive, (Vector{Union{Missing, Int}},))
code_typed(has, (Tuple{Symbol, Symbol}, Any))
code_typed(has, (Fibs, Float64))
code_typed(backwards, (Tuple{Int, Vararg{Char}},))
code_typed(spill, (Ring{Int},))
