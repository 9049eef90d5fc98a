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
# Inference's own answer is used only if there is no element, and otherwise bounds the result.
function collect_widening(like, itr, size::Union{HasLength, HasShape})
    Expected, dims = expected_eltype(itr), extent(itr, size)
    head = iterate(itr)
    head === nothing && return allocate(like, Expected, dims)
    started = allocate(like, typeof(head[1]), dims)
    started[1] = head[1]
    fill_widening!(started, itr, head[2], 1)::result_bound(started, Expected)
end

result_bound(started, Expected) = Any
@inline result_bound(started::AbstractArray, Expected) = AbstractArray{<:(Expected <: Type ? Type : Expected), ndims(started)}

# The first `done` elements of v are in place. Here and in push_widening! a wider vector takes a call of its own:
# the answer depends on the states that reach each call, and on where the limiter cuts the chain.
function fill_widening!(v::AbstractArray{T}, itr, state, done) where {T}
    while (next = iterate(itr, state); next !== nothing)
        done += 1
        x, state = next
        if x isa T
            @inbounds v[done] = x
        else
            return fill_widening!(widened(v, x, done), itr, state, done)
        end
    end
    v
end

# A copy of the first i - 1 elements followed by x, of a type that holds them all.
# The limiter can forget that v is a vector, and nothing is known of a copy with any number of dimensions.
@inline function widened(v::AbstractArray{T}, x, i) where {T}
    v isa AbstractVector || return recorded(Any)
    wider = similar(v, promote_typejoin(T, typeof(x)), size(v))
    for k in 1:(i - 1)
        wider[k] = v[k]
    end
    wider[i] = x
    wider
end

function collect_widening(like, itr, ::SizeUnknown)
    head = iterate(itr)
    head === nothing ? Vector{expected_eltype(itr)}() : push_widening!(push!(Vector{typeof(head[1])}(), head[1]), itr, head[2])
end

function push_widening!(v, itr, state)
    while (next = iterate(itr, state); next !== nothing)
        x, state = next
        x isa eltype(v) || return push_widening!(with_misfit(v, x), itr, state)
        push!(v, x)
    end
    v
end

@inline function with_misfit(v, x)
    wider = Vector{promote_typejoin(eltype(v), typeof(x))}()
    append!(wider, v)
    push!(wider, x)
    wider
end

@inline function expected_eltype(itr)
    itr isa Generator && itr.f isa Type && return without_unions(itr.f)
    without_unions(Core.return_type(any_element, Tuple{typeof(itr)}))
end

# Never run: its inferred type covers every element.
function any_element(itr)
    local latest
    for x in itr
        latest = x
    end
    latest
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
