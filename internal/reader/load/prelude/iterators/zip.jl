# Several iterators in step. The state is the tuple of their states.

struct Zip{Is <: Tuple}
    is::Is
end
zip(itrs...) = Zip(itrs)

Base.@propagate_inbounds iterate(z::Zip) = advance_all(z.is, Base.map(Returns(()), z.is))
Base.@propagate_inbounds iterate(z::Zip, states) = advance_all(z.is, Base.map(tuple, states))

# Each state comes in a tuple, which is empty before the first step.
advance_all(::Tuple{}, ::Tuple{}) = ((), ())
Base.@propagate_inbounds function advance_all(itrs::Tuple, states::Tuple)
    head = iterate(itrs[1], states[1]...)
    head === nothing && return nothing
    others = advance_all(tail(itrs), tail(states))
    others === nothing && return nothing
    ((head[1], others[1]...), (head[2], others[2]...))
end

length(z::Zip) = finite(shortest(z.is...))
size(z::Zip) = (length(z),)

shortest() = IsInfinite()
shortest(itr, more...) = IteratorSize(itr) isa IsInfinite ? shortest(more...) : at_most(length(itr), shortest(more...))
at_most(n, ::IsInfinite) = n
at_most(n, bound) = min(n, bound)
finite(n) = n
finite(::IsInfinite) = throw(ArgumentError("the iterator has no end"))

eltype(::Type{Zip{Is}}) where {Is <: Tuple} = tuple_type(Base.map(eltype, fieldtypes(Is))...)
Base.@assume_effects :foldable IteratorSize(::Type{Zip{Is}}) where {Is <: Tuple} =
    Base.afoldl(joint_size, IsInfinite(), Base.map(IteratorSize, fieldtypes(Is))...)
Base.@assume_effects :foldable IteratorEltype(::Type{Zip{Is}}) where {Is <: Tuple} =
    Base.afoldl(joint_eltype, HasEltype(), Base.map(IteratorEltype, fieldtypes(Is))...)

function joint_size(a, b)
    a === b && return a
    a isa SizeUnknown || b isa SizeUnknown ? SizeUnknown() : HasLength()
end
joint_eltype(a, b) = a === b ? a : EltypeUnknown()
