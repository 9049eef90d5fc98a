# Collecting an iterator into a Vector.

collect(::Type{T}, itr) where {T} = collect_as(T, itr, IteratorSize(itr))
collect(itr) = collect_by_traits(itr, IteratorEltype(itr), IteratorSize(itr))
collect(v::AbstractVector) = copyto!(Vector{eltype(v)}(undef, length(v)), v)
collect(g::Generator) = collect_widening(nothing, g, IteratorSize(g.iter))

map(f, itr) = collect(Generator(f, itr))
map(f, a::AbstractArray) = collect_widening(a, Generator(f, a), IteratorSize(a))
map(f, itr, more...) = collect(Generator(Splat(f), zip(itr, more...)))
map(f, v::AbstractVector, w::AbstractVector) = collect(Generator(Splat(f), zip(v, w)))

collect_by_traits(itr, ::HasEltype, size) = collect_as(eltype(itr), itr, size)
collect_by_traits(itr, ::EltypeUnknown, size) = collect_widening(nothing, itr, size)

collect_as(::Type{T}, itr, size::Union{HasLength, HasShape}) where {T} = copyto!(allocate(nothing, T, extent(itr, size)), itr)
function collect_as(::Type{T}, itr, ::SizeUnknown) where {T}
    result = Vector{T}()
    for x in itr
        push!(result, x)
    end
    result
end

extent(itr, ::HasLength) = (Int(length(itr)::Integer),)
extent(itr, ::HasShape) = map(Int, size(itr))
extent(itr, ::HasShape{1}) = (Int(size(itr)[1])::Int,)

# A result like the array `like`, or a plain one if that is nothing. Only vectors exist here, and an unknown
# number of dimensions gives Any, as Base's many constructors do.
allocate(::Nothing, ::Type{T}, dims::Dims{1}) where {T} = Vector{T}(undef, dims)
allocate(like::AbstractArray, ::Type{T}, dims::Dims{1}) where {T} = similar(like, T, dims)
allocate(like, ::Type{T}, dims::Dims{0}) where {T} = Array{T, 0}(undef, dims)
allocate(like, ::Type{T}, dims::Dims{2}) where {T} = Array{T, 2}(undef, dims)
allocate(like, ::Type{T}, dims::Dims{3}) where {T} = Array{T, 3}(undef, dims)
allocate(like, ::Type{T}, dims::Dims{N}) where {T, N} = Array{T, N}(undef, dims)

# The vector that T[f(x) for x in itr] fills.
_array_for(::Type{T}, itr, ::SizeUnknown) where {T} = Vector{T}()
_array_for(::Type{T}, itr, size) where {T} = allocate(nothing, T, extent(itr, size))

# With no declared element type, the result starts with the first element's type and is widened as others come.
# Inference's own answer is used only if there is no element.
function collect_widening(like, itr, size::Union{HasLength, HasShape})
    Expected = expected_eltype(itr)
    dims = extent(itr, size)
    next = iterate(itr)
    next === nothing && return allocate(like, Expected, dims)
    x, state = next
    result = allocate(like, typeof(x), dims)
    result[1] = x
    Bound = Expected <: Type ? Type : Expected
    Result = result isa AbstractArray ? AbstractArray{<:Bound, ndims(result)} : Any
    fill_widening!(result, itr, 2, state)::Result
end

function fill_widening!(result::AbstractVector{T}, itr, start, state) where {T}
    i = start
    while true
        next = iterate(itr, state)
        next === nothing && return result
        x, state = next
        x isa T || return fill_widening!(widened(result, x, i), itr, i + 1, state)
        @inbounds result[i] = x
        i += 1
    end
end

# A copy of the first i - 1 elements followed by x, of a type that holds them all.
@inline function widened(v::AbstractVector{T}, x, i) where {T}
    wider = similar(v, promote_typejoin(T, typeof(x)), size(v))
    for k in 1:(i - 1)
        wider[k] = v[k]
    end
    wider[i] = x
    wider
end

function collect_widening(like, itr, ::SizeUnknown)
    none = Vector{expected_eltype(itr)}()
    next = iterate(itr)
    next === nothing && return none
    result = Vector{typeof(next[1])}()
    push!(result, next[1])
    push_widening!(result, itr, next[2])
end

function push_widening!(result, itr, state)
    T = eltype(result)
    next = iterate(itr, state)
    while next !== nothing
        x, state = next
        if !(x isa T)
            wider = Vector{promote_typejoin(T, typeof(x))}()
            append!(wider, result)
            push!(wider, x)
            return push_widening!(wider, itr, state)
        end
        push!(result, x)
        next = iterate(itr, state)
    end
    result
end

@inline function expected_eltype(itr)
    itr isa Generator && itr.f isa Type && return without_unions(itr.f)
    without_unions(Core.return_type(any_element, Tuple{typeof(itr)}))
end

# Never run: its inferred type covers every element. The barrier keeps each turn of the loop reachable.
function any_element(itr)
    next = iterate(itr)
    while next !== nothing
        inferencebarrier(nothing) && return getfield(next, 1)
        next = iterate(itr, getfield(next, 2))
    end
    throw(nothing)
end

# The element type that widening would reach for values of type T (Julia's promote_typejoin_union).
function without_unions(::Type{T}) where {T}
    T === Union{} && return T
    T isa UnionAll && return Any
    T isa Union && return promote_typejoin(without_unions(getfield(T, :a)), without_unions(getfield(T, :b)))
    T <: Tuple && !isconcretetype(T) ? tuple_without_unions(T) : T
end

@noinline @assume_effects :foldable function tuple_without_unions(@nospecialize(T))
    fields = Any[]
    for F in Core._typeparameters(T)
        F isa UnionAll && return Any
        push!(fields, F isa Union ? typejoin(getfield(F, :a), getfield(F, :b)) : F isa Type ? without_unions(F) : F)
    end
    Tuple{fields...}
end
