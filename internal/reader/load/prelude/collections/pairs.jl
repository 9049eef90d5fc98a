# Pair, which also acts as a collection of two.

const (=>) = Pair

first(p::Pair) = p.first
last(p::Pair) = p.second
length(p::Pair) = 2
firstindex(p::Pair) = 1
lastindex(p::Pair) = 2
getindex(p::Pair, i::Int) = getfield(p, i)
eltype(::Type{Pair{A, B}}) where {A, B} = Union{A, B}
iterate(p::Pair, i = 1) = i > 2 ? nothing : (getfield(p, i), i + 1)
indexed_iterate(p::Pair, i::Int, state = 1) = (getfield(p, i), i + 1)
reverse(p::Pair{A, B}) where {A, B} = Pair{B, A}(p.second, p.first)

(==)(p::Pair, q::Pair) = (p.first == q.first) & (p.second == q.second)
isequal(p::Pair, q::Pair) = isequal(p.first, q.first)::Bool & isequal(p.second, q.second)::Bool
function isless(p::Pair, q::Pair)
    by_first, by_second = isless(p.first, q.first), isless(p.second, q.second)
    ifelse(isequal(p.first, q.first), by_second, by_first)
end

convert(::Type{Pair{A, B}}, p::Pair{A, B}) where {A, B} = p
convert(::Type{Pair{A, B}}, p::Pair) where {A, B} = Pair{A, B}(p.first, p.second)::Pair{A, B}
promote_rule(::Type{Pair{A, B}}, ::Type{Pair{C, D}}) where {A, B, C, D} = Pair{promote_type(A, C), promote_type(B, D)}
