# What any one-dimensional array gets from its size and getindex.

abstract type IndexStyle end
struct IndexLinear <: IndexStyle end
struct IndexCartesian <: IndexStyle end
IndexStyle(a::AbstractArray) = IndexStyle(typeof(a))
IndexStyle(::Type{<:AbstractArray}) = IndexCartesian()
IndexStyle(::Type{<:Array}) = IndexLinear()
IndexStyle(::Type{<:AbstractRange}) = IndexLinear()

eltype(::Type{<:AbstractArray{E}}) where {E} = @isdefined(E) ? E : Any
ndims(::AbstractArray{T, N}) where {T, N} = N::Int
ndims(::Type{<:AbstractArray{<:Any, N}}) where {N} = N::Int
@inline length(a::AbstractArray) = prod(size(a))
size(a::AbstractArray{T, N}, d) where {T, N} = d::Integer <= N ? size(a)[d] : 1
isempty(a::AbstractArray) = length(a) == 0

@inline axes(a) = map(axis, size(a))
@inline axes(a::AbstractArray{T, N}, d) where {T, N} = d::Integer <= N ? axes(a)[d] : OneTo(1)
@inline eachindex(v::AbstractVector) = axes(v)[1]
@inline firstindex(a::AbstractArray) = first(eachindex(a))
@inline lastindex(a::AbstractArray) = last(eachindex(a))
@propagate_inbounds first(a::AbstractArray) = a[first(eachindex(a))]

@inline checkbounds(::Type{Bool}, v::AbstractVector, i::Union{BitInteger64, UnitRange}) = within(eachindex(v), i)
@inline function checkbounds(a::AbstractArray, indices...)
    checkbounds(Bool, a, indices...) || throw_boundserror(a, indices)
    nothing
end
within(valid, i::Integer) = (first(valid) <= i) & (i <= last(valid))
within(valid, r::UnitRange) = isempty(r) | within(valid, first(r)) & within(valid, last(r))

# The state holds the indices and, after the first step, their own state.
iterate(a::AbstractArray, state = (eachindex(a),)) = at_index(a, state[1], iterate(state...))
at_index(a, indices, ::Nothing) = nothing
@propagate_inbounds at_index(a, indices, next) = (a[next[1]], (indices, next[2]))

similar(a::AbstractArray{T}) where {T} = similar(a, T)
similar(a::AbstractArray, ::Type{T}) where {T} = similar(a, T, size(a))
similar(a::AbstractArray, ::Type{T}, dims::Dims{N}) where {T, N} = Array{T, N}(undef, dims)
empty(v::AbstractVector{T}, ::Type{S} = T) where {T, S} = similar(v, S, (0,))

function filter(keep, a::AbstractArray)
    kept = empty(a)
    for x in a
        keep(x)::Bool && push!(kept, x)
    end
    kept
end

rest(r::AbstractRange{T}, state...) where {T} = collect(T, Iterators.rest(r, state...))

copyto!(dest::AbstractArray, itr) = copy_items!(dest, itr)
copyto!(dest::AbstractArray, a::AbstractArray) = copy_items!(dest, a)

function copy_items!(dest, itr)
    i = firstindex(dest)
    for x in itr
        i <= lastindex(dest) || throw(ArgumentError("the destination is too short"))
        dest[i] = x
        i += 1
    end
    dest
end

const IntegerVector = Union{Vector{Int8}, Vector{Int16}, Vector{Int32}, Vector{Int64}, Vector{Int128},
    Vector{UInt8}, Vector{UInt16}, Vector{UInt32}, Vector{UInt64}, Vector{UInt128}}
@noinline (==)(a::AbstractArray, b::AbstractArray) = equal_vectors(a, b)
(==)(a::V, b::V) where {V <: IntegerVector} = @noinline equal_vectors(a, b)

function equal_vectors(a, b)
    size(a) == size(b) || return false
    result = true
    for i in 1:length(a)
        same = a[i] == b[i]
        same === missing ? (result = missing) : same || return false
    end
    result
end

@noinline function isequal(a::Vector, b::Vector)
    left = length(a)
    same = left == length(b)
    while same && left > 0
        same = isequal(a[left], b[left]) ? true : false
        left -= 1
    end
    same
end
