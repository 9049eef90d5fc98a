# Every combination of several iterators' elements, the first varying fastest.
# The state holds each iterator's latest result: its element and its own state.

struct ProductIterator{T <: Tuple}
    iterators::T
end
product(itrs...) = ProductIterator(itrs)

@inline iterate(p::ProductIterator) = combination(start_each(p.iterators...))
@inline iterate(p::ProductIterator, latest) = combination(carry(p.iterators, latest))
@inline combination(latest) = latest === nothing ? nothing : (Base.map(first, latest), latest)

@inline start_each() = ()
@inline function start_each(itr, more...)
    head = iterate(itr)
    head === nothing && return nothing
    others = start_each(more...)
    others === nothing ? nothing : (stored(Base.expected_eltype(itr), head), others...)
end

# An element is stored under the type that all of its iterator's have, which is all that inference then knows of it.
@inline stored(T, result) = Core._follows(:product_state_holds_tuples) ? result : Pair{T, typeof(result[2])}(result[1], result[2])
@inline stored_like(earlier, result) = stored(fieldtype(typeof(earlier), 1), result)

# Advances the first iterator. When it ends, it starts again and the others advance.
@inline carry(::Tuple{}, ::Tuple{}) = nothing
@inline function carry(itrs::Tuple, latest::Tuple)
    head = iterate(itrs[1], latest[1][2])
    head === nothing || return (stored_like(latest[1], head), tail(latest)...)
    others = carry(tail(itrs), tail(latest))
    others === nothing && return nothing
    head = iterate(itrs[1])
    head === nothing ? nothing : (stored_like(latest[1], head), others...)
end

size(p::ProductIterator) = Base.map(length, p.iterators)
length(p::ProductIterator) = prod(size(p))
eltype(::Type{ProductIterator{T}}) where {T} = tuple_type(Base.map(eltype, fieldtypes(T))...)
IteratorEltype(::Type{ProductIterator{T}}) where {T <: Tuple} = IteratorEltype(Zip{T})
IteratorSize(::Type{ProductIterator{T}}) where {T <: Tuple} = IteratorSize(Zip{T}) isa SizeUnknown ? SizeUnknown() : HasShape{fieldcount(T)}()
