# Folding with the algebra given as a type.
struct Tropical{T}
    x::T
end
struct Counting end
struct Shortest end
struct Reach end
plus(::Counting, a, b) = a + b
plus(::Shortest, a, b) = min(a, b)
plus(::Reach, a, b) = a | b
times(::Counting, a, b) = a * b
times(::Shortest, a, b) = a + b
times(::Reach, a, b) = a & b
nil(::Counting) = 0
nil(::Shortest) = Inf
nil(::Reach) = false
function inner(s, xs, ys)
    acc = nil(s)
    for i in 1:length(xs)
        acc = plus(s, acc, times(s, xs[i], ys[i]))
    end
    acc
end
by_name(name) = name === :count ? Counting() : name === :short ? Shortest() : Reach()
inner_by(name, xs) = inner(by_name(name), xs, xs)
inner_short(xs) = inner_by(:short, xs)
tree_fold(s, x) = x
tree_fold(s, t::Tuple{Any, Any}) = plus(s, tree_fold(s, t[1]), tree_fold(s, t[2]))
known_fold() = tree_fold(Shortest(), ((4, 2.5), (7, (1, 9))))
all_nils() = map(nil, (Counting(), Shortest(), Reach()))
nil_by(name) = nil(by_name(name))
sparse_times(s, a, b) = a === nil(s) || b === nil(s) ? nil(s) : times(s, a, b)

code_typed(inner, (Counting, Vector{Float32}, Vector{Int}))
code_typed(inner, (Shortest, Vector{Int}, Vector{Int}))
code_typed(inner, (Reach, Vector{Bool}, Vector{Bool}))
code_typed(inner, (Reach, Tuple{Bool, Bool}, Vector{UInt8}))
code_typed(inner_by, (Symbol, Vector{Int}))
code_typed(inner_short, (Vector{Float32},))
code_typed(tree_fold, (Counting, Tuple{Tuple{Int, Int8}, Tuple{Float32, Tuple{Bool, Int}}}))
code_typed(known_fold, ())
code_typed(all_nils, ())
code_typed(nil_by, (Symbol,))
code_typed(sparse_times, (Counting, Float64, Float64))
code_typed(sparse_times, (Reach, Bool, Bool))
code_typed(tree_fold, (Counting, Tuple{Any, Int}))
