# Vector: construction, indexing and copying.

Array{T, 1}(::UndefInitializer, n::Int) where {T} = Core._arraynew(Array{T, 1}, n)
Array{T, 1}(::UndefInitializer, n::Integer) where {T} = Array{T, 1}(undef, Int(n))
Array{T, 1}(::UndefInitializer, dims::Tuple{Int}) where {T} = Array{T, 1}(undef, dims[1])
Array{T}(::UndefInitializer, n::Int) where {T} = Array{T, 1}(undef, n)
Array{T, 1}() where {T} = Core._arrayof(Array{T, 1})
Array{T, 1}(v::Union{Vector, AbstractRange}) where {T} = copyto!(Array{T, 1}(undef, length(v)), v)
(::Type{Vector})() = Vector{Any}()
(::Type{Vector})(v::AbstractVector{T}) where {T} = Vector{T}(v)
convert(::Type{T}, a::AbstractArray) where {T <: Array} = a isa T ? a : Core._follows(:convert_trusts_constructor) ? T(a) : T(a)::T

# The rule finds a vector type only if one of the two already has the promoted element type.
function promote_rule(::Type{Vector{A}}, ::Type{Vector{B}}) where {A, B}
    T = promote_type(A, B)
    T === A || T === B ? Vector{T} : Vector
end

# [a, b] and T[a, b]. Literals are filled by a loop, which decides whether their callers can be inlined.
vect() = Vector{Any}()
@assume_effects :terminates_locally vect(items::T...) where {T} = @inline stored(Vector{T}(undef, length(items)), items)
function vect(items...)
    T = promote_typeof(items...)
    T[items...]
end

getindex(::Type{Any}) = Vector{Any}()
@assume_effects :effect_free :terminates_locally getindex(::Type{Any}, @nospecialize(items...)) =
    @inline stored(Vector{Any}(undef, length(items)), items)
@inline @assume_effects :effect_free :terminates_locally function getindex(::Type{T}, items...) where {T}
    v = Vector{T}(undef, length(items))
    items isa NTuple ? stored(v, items) : afoldl(StoreNext(v), 1, items...)
    v
end

@inline @assume_effects :terminates_locally function stored(v::Vector{T}, items) where {T}
    for i in 1:length(items)
        x = item_at(items, i)
        store!(v, x isa T ? x : convert(T, x)::T, i)
    end
    v
end

@assume_effects :nothrow :noub item_at(@nospecialize(t::Tuple), i::Int) = getfield(t, i, false)
@inline @assume_effects :nothrow :noub store!(v::Vector, @nospecialize(x), i::Int) = Core.arrayset(false, v, x, i)

struct StoreNext{V} <: Function
    vector::V
end
function (s::StoreNext)(i, x)
    @inbounds s.vector[i] = x
    i + 1
end

length(v::Vector{T}) where {T} = Core.arraylen(v)
size(v::Vector) = (Core.arraylen(v),)
size(v::Vector, d::Int) = d < 1 ? error("the dimension must be positive") : d == 1 ? length(v) : 1
isassigned(v::Vector, i::Int) = checkbounds(Bool, v, i) && Core._arrayisassigned(v, i)

# An unchecked read may be undefined, though the interpreter checks every one.
@inline @assume_effects :noub_if_noinbounds getindex(a::Array, i::Int) = Core.arrayref(false, a, i)
@inline setindex!(a::Array{Any}, @nospecialize(x), i::Int) = Core.arrayset(true, a, x, i)
@propagate_inbounds setindex!(a::Array{T}, x, i::Int) where {T} = Core.arrayset(true, a, x isa T ? x : convert(T, x)::T, i)
@propagate_inbounds getindex(v::Vector, i::Union{BitIntegerSmall, UInt64}) = v[Int(i)]
@propagate_inbounds setindex!(v::Vector, x, i::Union{BitIntegerSmall, UInt64}) = setindex!(v, x, Int(i))
@inline iterate(a::Array, i = 1) = (i - 1) % UInt < length(a) % UInt ? (@inbounds(a[i]), i + 1) : nothing
@inline indexed_iterate(a::Array, i::Int, state = 1) = (a[i], i + 1)
rest(a::Array, i::Int = 1) = a[i:end]

getindex(a::Array, ::Colon) = copy(a)
@inline getindex(v::Array, r::AbstractUnitRange{<:Integer}) = picked(v, r)
getindex(v::Array{T}, r::AbstractRange{Int}) where {T} = picked(v, r)
getindex(v::Vector, indices::Vector{Int}) = picked(v, indices)

@noinline function picked(v::Vector{T}, indices) where {T}
    result = Vector{T}(undef, length(indices))
    n = 0
    for i in indices
        result[n += 1] = v[i]
    end
    result
end

similar(v::Vector{T}) where {T} = Vector{T}(undef, length(v))
similar(v::Vector{T}, S::Type) where {T} = Vector{S}(undef, length(v))
similar(a::Array{T}, n::Int) where {T} = Vector{T}(undef, n)
similar(v::Vector, ::Type{T}, n::Int) where {T} = Vector{T}(undef, n)
similar(a::Array, T::Type, dims::Dims{N}) where {N} = Array{T, N}(undef, dims)
copyto!(dest::Vector, v::Vector) = copy_items!(dest, v)

@noinline @assume_effects :nothrow :terminates_globally function copy(v::Vector)
    result = similar(v)
    for i in 1:length(v)
        isassigned(v, i) && store!(result, v[i], i)
    end
    result
end

@inline fill!(v::Vector, x) = fill_with!(v, x)
fill!(v::Union{Vector{Int8}, Vector{UInt8}}, x::Integer) = fill_with!(v, x)
@inline function fill_with!(v::Vector{T}, x) where {T}
    item = x isa T ? x : convert(T, x)::T
    for i in eachindex(v)
        @inbounds v[i] = item
    end
    v
end

fill(x, n::Integer) = fill!(Vector{typeof(x)}(undef, n), x)
zeros(n::Integer) = zeros(Float64, n)
ones(n::Integer) = ones(Float64, n)
zeros(::Type{T}, n::Integer) where {T} = fill!(Vector{T}(undef, n), zero(T))
ones(::Type{T}, n::Integer) where {T} = fill!(Vector{T}(undef, n), one(T))

@noinline reverse(v::Vector) = reverse!(copy(v))
@noinline function reverse!(v::Vector)
    n = length(v)
    for i in 1:(n >> 1)
        v[i], v[n + 1 - i] = v[n + 1 - i], v[i]
    end
    v
end

@noinline function vcat(parts::Vector{T}...) where {T}
    result = Vector{T}()
    for part in parts
        append!(result, part)
    end
    result
end

@noinline function filter(keep, v::Array{T, N}) where {T, N}
    result = Vector{T}()
    for x in v
        keep(x)::Bool && push!(result, x)
    end
    result
end
