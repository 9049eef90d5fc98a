# Tuples: access, slicing, construction and conversion.

# From this length on, Base loops over a tuple and no longer recurses.
const LongTuple{N} = Tuple{
    Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any,
    Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Vararg{Any, N}}

length(@nospecialize(t::Tuple)) = nfields(t)
firstindex(@nospecialize(t::Tuple)) = 1
lastindex(@nospecialize(t::Tuple)) = length(t)
keys(@nospecialize(t::Tuple)) = OneTo(length(t))
axes(@nospecialize(t::Tuple)) = (OneTo(length(t)),)
isempty(::Tuple{}) = true
isempty(@nospecialize(t::Tuple)) = false
empty(@nospecialize(t::Tuple)) = ()

getindex(@nospecialize(t::Tuple), i::Int) = getfield(t, i)
getindex(@nospecialize(t::Tuple), i::Integer) = getfield(t, convert(Int, i))
getindex(t::Tuple, ::Colon) = t
get(t::Tuple, i::Integer, default) = i in 1:length(t) ? t[i] : default

@inline function getindex(@nospecialize(t::Tuple), r::AbstractUnitRange)
    Core._follows(:tuple_slices_by_loop) || length(r) > 10 || return ntuple(Shifted(t, first(r) - 1), length(r))
    before, after = first(r) - 1, length(t) - last(r)
    before == 0 && after == 0 && return t
    before == 1 && after == 0 && return tail(t)
    before == 2 && after == 0 && return tail(tail(t))
    before == 0 && after == 1 && return front(t)
    before == 0 && after == 2 && return front(front(t))
    picked = eltype(t)[]
    for i in r
        push!(picked, t[i])
    end
    (picked...,)
end

struct Shifted{T, O} <: Function
    items::T
    offset::O
end
(s::Shifted)(i) = s.items[i + s.offset]

@inline @assume_effects :nothrow iterate(@nospecialize(t::Tuple), i::Int = 1) = 1 <= i <= length(t) ? (t[i], i + 1) : nothing
@inline indexed_iterate(t::Tuple, i::Int, state = 1) = (getfield(t, i), add_int(i, 1))
rest(t::Tuple) = t
rest(t::Tuple, i::Int) = ntuple(Shifted(t, i - 1), length(t) - i + 1)
@constprop :aggressive function split_rest(t::Tuple, n::Int, i = 1)
    cut = length(t) - n
    (t[i:cut], t[(cut + 1):length(t)])
end

first(::Tuple{}) = throw(ArgumentError("() has no first element"))
first(t::Tuple) = t[1]
only(t::Tuple{Any}) = t[1]
only(t::Tuple) = throw(ArgumentError(string("the tuple has ", length(t), " elements, not one")))

tail(::Tuple{}) = throw(ArgumentError("() has no first element to drop"))
tail(t::Tuple) = without_first(t...)
without_first(x, more...) = more

@inline front(t::Tuple) = without_last(t...)
without_last() = throw(ArgumentError("() has no last element to drop"))
without_last(x) = ()
@inline without_last(x, more...) = (x, without_last(more...)...)

reverse(t::Tuple) = backwards(t...)
reverse(t::NTuple{N}) where {N} = ntuple(Mirrored(t), Val{N}())
backwards() = ()
backwards(x, more...) = (backwards(more...)..., x)

struct Mirrored{T} <: Function
    items::T
end
(m::Mirrored)(i) = m.items[length(m.items) + 1 - i]

@inline function setindex(t::Tuple, x, i::Integer)
    @boundscheck 1 <= i <= length(t) || throw(BoundsError(t, i))
    ntuple(Replaced(t, i, x), Val{nfields(t)}())
end

struct Replaced{T, I, X} <: Function
    items::T
    at::I
    item::X
end
(r::Replaced)(i) = ifelse(i == r.at, r.item, r.items[i])

eltype(::Type{Tuple{}}) = Union{}
eltype(T::Type{<:Tuple{Vararg{E}}}) where {E} = @isdefined(E) ? (E isa Type ? E : Union{}) : joined_fields(T)
eltype(T::Type{<:Tuple}) = joined_fields(T)

@noinline @assume_effects :total function joined_fields(@nospecialize(T))
    T isa Union && return promote_typejoin(joined_fields(getfield(T, :a)), joined_fields(getfield(T, :b)))
    joined = Union{}
    for i in 1:nfields(Core._typeparameters(T))
        joined = promote_typejoin(joined, fieldtype(T, i))
    end
    inferencebarrier(joined)
end

convert(::Type{T}, t::T) where {T <: Tuple} = t
function convert(::Type{T}, t::NTuple{N, Any}) where {N, T <: Tuple}
    typeintersect(NTuple{N, Any}, T) === Union{} && throw(MethodError(convert, (T, t)))
    ntuple(Core.new(FieldConverter{T, typeof(t)}, t), Val(N))::NTuple{N, Any}
end

struct FieldConverter{T, S} <: Function
    items::S
end
@inline function (c::FieldConverter{T})(i) where {T}
    F = fieldtype(T, i)
    x = getfield(c.items, i)
    x isa F ? x : convert(F, x)
end

Tuple{}() = ()
(::Type{T})(t::Tuple) where {T <: Tuple} = t isa T ? t : convert(T, t)
(::Type{T})(itr) where {T <: Tuple} = T === Tuple ? spread(itr) : isconcretetype(T) ? leading_fields(T, itr) : _totuple(T, itr)
spread(itr) = (collect(itr)...,)
spread(itr::Union{Array, Pair, Number}) = (itr...,)

# The first elements of itr, converted to the fields of T.
@inline function leading_fields(::Type{T}, itr) where {T}
    items = collect(Iterators.take(itr, fieldcount(T)))
    (itr isa Number ? 1 : length(items)) >= fieldcount(T) || throw(ArgumentError("too few elements for the tuple type"))
    convert(T, ntuple(Shifted(items, 0), Val(fieldcount(T))))::T
end
