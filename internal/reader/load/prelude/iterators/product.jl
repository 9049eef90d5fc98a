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
    others === nothing && return nothing
    Core._follows(:product_state_holds_tuples) ? (head, others...) : (stored(Base.expected_eltype(itr), head), others...)
end

# An element is stored under the type that all of its iterator's have, which is all that inference then knows of it.
@inline stored(T, result) = Pair{T, typeof(result[2])}(result[1], result[2])

# Advances the first iterator. When it ends, it starts again and the others advance.
@inline carry(::Tuple{}, ::Tuple{}) = nothing
@inline function carry(itrs::Tuple, latest::Tuple)
    if Core._follows(:product_state_holds_tuples)
        own, others = latest[1], tail(latest)
    else
        own, others... = latest
    end
    head = iterate(itrs[1], own[2])
    if head === nothing
        (others = carry(tail(itrs), others)) === nothing && return nothing
        (head = iterate(itrs[1])) === nothing && return nothing
    end
    Core._follows(:product_state_holds_tuples) ? (head, others...) : (stored(fieldtype(typeof(own), 1), head), others...)
end

size(p::ProductIterator) = Base.map(length, p.iterators)
length(p::ProductIterator) = prod(size(p))
eltype(::Type{ProductIterator{T}}) where {T} = tuple_type(Base.map(eltype, fieldtypes(T))...)
IteratorEltype(::Type{ProductIterator{T}}) where {T <: Tuple} = IteratorEltype(Zip{T})
IteratorSize(::Type{ProductIterator{T}}) where {T <: Tuple} = IteratorSize(Zip{T}) isa SizeUnknown ? SizeUnknown() : HasShape{fieldcount(T)}()
