mutable struct Heap{T}; items::Vector{T}; end
Heap{T}() where {T} = Heap{T}(T[])
function Base.push!(h::Heap, x)
    push!(h.items, x)
    i = length(h.items)
    while i > 1 && h.items[i] < h.items[i >> 1]
        h.items[i], h.items[i >> 1] = h.items[i >> 1], h.items[i]
        i >>= 1
    end
    h
end
top(h) = isempty(h.items) ? nothing : first(h.items)
heap_of(xs) = foldl(push!, xs; init = Heap{eltype(xs)}())
function bsearch(v, x)
    lo, hi = firstindex(v), lastindex(v)
    while lo <= hi
        mid = (lo + hi) >>> 1
        v[mid] == x && return mid
        v[mid] < x ? (lo = mid + 1) : (hi = mid - 1)
    end
    -lo
end
function qsort(v)
    length(v) <= 1 && return v
    p = v[1]
    vcat(qsort(filter(<(p), v)), filter(==(p), v), qsort(filter(>(p), v)))
end
rotate!(v) = push!(v, popfirst!(v))
chunks(v, n) = [v[i:min(i + n - 1, end)] for i in 1:n:length(v)]
pairs_of(v) = [v[i] => v[i + 1] for i in 1:length(v) - 1]
uniq(v) = (seen = empty(v); for x in v; x in seen || push!(seen, x); end; seen)
floats(v) = Float64[x for x in v]
code_typed(push!, (Heap{Float64}, Int))
code_typed(push!, (Heap, Any))
code_typed(top, (Heap{String},))
code_typed(top, (Heap{<:Real},))
code_typed(heap_of, (Vector{Int},))
code_typed(heap_of, (Tuple{Int, Float64},))
code_typed(bsearch, (Vector{Int}, Float64))
code_typed(bsearch, (AbstractVector{Int}, Int))
code_typed(bsearch, (StepRange{Int, Int}, Int))
code_typed(qsort, (Vector{Int},))
code_typed(qsort, (Vector{Any},))
code_typed(rotate!, (Vector{Union{Nothing, Int}},))
code_typed(rotate!, (Vector,))
code_typed(chunks, (Vector{Char}, Int))
code_typed(chunks, (String, Int))
code_typed(pairs_of, (Vector{Int},))
code_typed(pairs_of, (Vector{Real},))
code_typed(uniq, (Vector{Symbol},))
code_typed(floats, (UnitRange{Int},))
code_typed(floats, (Any,))
