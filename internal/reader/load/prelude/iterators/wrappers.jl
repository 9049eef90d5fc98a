# Iterators that visit all of another: Filter, Flatten, Enumerate and Reverse.

map(f, itr) = Generator(f, itr)

struct Filter{F, I}
    flt::F
    itr::I
end
filter(keep, itr) = Filter(keep, itr)

function iterate(f::Filter, state...)
    candidate = iterate(f.itr, state...)
    while true
        candidate === nothing && return nothing
        x, after = candidate
        if f.flt(x)
            # A fresh tuple keeps what the test taught inference about x.
            candidate isa Tuple{Any, Any} && !Core._follows(:filter_forgets_test) || return candidate
            return (x, after)
        end
        candidate = iterate(f.itr, after)
    end
end

eltype(::Type{Filter{F, I}}) where {F, I} = eltype(I)
IteratorEltype(::Type{Filter{F, I}}) where {F, I} = IteratorEltype(I)
IteratorSize(::Type{<:Filter}) = SizeUnknown()

struct Flatten{I}
    it::I
end
flatten(itr) = Flatten(itr)
flatmap(f, itr) = Flatten(Generator(f, itr))

# The state is () at first, and then (outer state, inner iterator, inner state).
Base.@propagate_inbounds function iterate(f::Flatten, state = ())
    if state === ()
        group = iterate(f.it)
    else
        position, items = state
        resumed = iterate(tail(state)...)
        resumed !== nothing && return (resumed[1], (position, items, resumed[2]))
        group = iterate(f.it, position)
    end
    group === nothing && return nothing
    # This group is opened outside the loop, where inference still knows its constants.
    opened = iterate(group[1])
    while true
        opened === nothing || return (opened[1], (group[2], group[1], opened[2]))
        (group = iterate(f.it, group[2])) === nothing && return nothing
        opened = iterate(group[1])
    end
end

eltype(::Type{Flatten{I}}) where {I} = I <: Tuple ? Base.afoldl(with_eltype, Union{}, fieldtypes(I)...) : eltype(eltype(I))
with_eltype(T, I) = Base.promote_typejoin(T, eltype(I))
IteratorEltype(::Type{Flatten{I}}) where {I} = IteratorEltype(I) isa HasEltype ? IteratorEltype(eltype(I)) : EltypeUnknown()
IteratorSize(::Type{Flatten{I}}) where {I} = SizeUnknown()

Base.source(f::Filter) = Base.source(f.itr)
Base.source(f::Flatten) = Base.source(f.it)
Base.layers(f::Filter) = (Base.layers(f.itr)..., f)
Base.layers(f::Flatten) = (Base.layers(f.it)..., f)
Base.step_through(f::Filter, next) = Base.FilterStep(f.flt, next)
Base.step_through(f::Flatten, next) = Base.FlattenStep(next)

struct Enumerate{I}
    itr::I
end
enumerate(itr) = Enumerate(itr)

# The state holds the next number and, after the first step, the iterator's own state.
Base.@propagate_inbounds function iterate(e::Enumerate, state = (1,))
    next = iterate(e.itr, tail(state)...)
    next === nothing && return nothing
    ((state[1], next[1]), (state[1] + 1, next[2]))
end

length(e::Enumerate) = length(e.itr)
size(e::Enumerate) = size(e.itr)
eltype(::Type{Enumerate{I}}) where {I} = tuple_type(Int, eltype(I))
IteratorSize(::Type{Enumerate{I}}) where {I} = IteratorSize(I)
IteratorEltype(::Type{Enumerate{I}}) where {I} = IteratorEltype(I)

struct Reverse{T}
    itr::T
end
reverse(itr) = Reverse(itr)
reverse(r::AbstractRange) = Base.reverse(r)
reverse(r::Reverse) = r.itr
reverse(g::Generator) = Generator(g.f, reverse(g.iter))
reverse(f::Filter) = Filter(f.flt, reverse(f.itr))

iterate(r::Reverse{<:Tuple}, i::Int = length(r.itr)) = i < 1 ? nothing : (r.itr[i], i - 1)
Base.@propagate_inbounds iterate(r::Reverse{<:AbstractArray}, state = (reverse(eachindex(r.itr)),)) =
    Base.at_index(r.itr, state[1], iterate(state...))

length(r::Reverse) = length(r.itr)
size(r::Reverse) = size(r.itr)
eltype(::Type{Reverse{T}}) where {T} = eltype(T)
IteratorSize(::Type{Reverse{T}}) where {T} = IteratorSize(T)
IteratorEltype(::Type{Reverse{T}}) where {T} = IteratorEltype(T)
