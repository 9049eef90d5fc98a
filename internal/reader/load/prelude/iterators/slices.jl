# Parts of an iterator, and iterators without an end.

struct Rest{I, S}
    itr::I
    st::S
end
rest(itr) = itr
rest(itr, state) = Rest(itr, state)
rest(r::Rest, state) = Rest(r.itr, state)

function peel(itr)
    next = iterate(itr)
    next === nothing ? nothing : (next[1], rest(itr, next[2]))
end

Base.@propagate_inbounds iterate(r::Rest, state = r.st) = iterate(r.itr, state)
eltype(::Type{<:Rest{I}}) where {I} = eltype(I)
IteratorEltype(::Type{<:Rest{I}}) where {I} = IteratorEltype(I)
IteratorSize(::Type{<:Rest{I}}) where {I} = IteratorSize(I) isa IsInfinite ? IsInfinite() : SizeUnknown()

checked_count(n) = n < 0 ? throw(ArgumentError("the count must not be negative")) : n

struct Take{I}
    xs::I
    n::Int
    Take(xs::I, n::Integer) where {I} = new{I}(xs, checked_count(n))
end
take(itr, n::Integer) = Take(itr, Int(n))
take(t::Take, n::Integer) = Take(t.xs, min(Int(n), t.n))

# The state holds how many may still be taken and, after the first step, the iterator's own state.
Base.@propagate_inbounds function iterate(t::Take, state = (t.n,))
    state[1] <= 0 && return nothing
    next = iterate(t.xs, tail(state)...)
    next === nothing ? nothing : (next[1], (state[1] - 1, next[2]))
end

length(t::Take) = IteratorSize(t.xs) isa IsInfinite ? t.n : min(length(t.xs), t.n)
isdone(t::Take) = isdone(t.xs)
eltype(::Type{Take{I}}) where {I} = eltype(I)
IteratorEltype(::Type{Take{I}}) where {I} = IteratorEltype(I)
IteratorSize(::Type{Take{I}}) where {I} = IteratorSize(I) isa SizeUnknown ? SizeUnknown() : HasLength()

struct Drop{I}
    xs::I
    n::Int
    Drop(xs::I, n::Integer) where {I} = new{I}(xs, checked_count(n))
end
drop(itr, n::Integer) = Drop(itr, Int(n))
drop(d::Drop, n::Integer) = Drop(d.xs, d.n + Int(n))
drop(t::Take, n::Integer) = Take(drop(t.xs, n), max(t.n - Int(n), 0))

iterate(d::Drop, state) = iterate(d.xs, state)

# The count is tested after the step, so that inference sees no loop when it is a constant 1.
function iterate(d::Drop)
    next, unwanted = iterate(d.xs), d.n
    unwanted > 0 || return next
    while next !== nothing
        next, unwanted = iterate(d.xs, next[2]), unwanted - 1
        unwanted == 0 && break
    end
    next
end

length(d::Drop) = max(length(d.xs) - d.n, 0)
eltype(::Type{Drop{I}}) where {I} = eltype(I)
IteratorEltype(::Type{Drop{I}}) where {I} = IteratorEltype(I)
IteratorSize(::Type{Drop{I}}) where {I} = IteratorSize(I) isa HasShape ? HasLength() : IteratorSize(I)

struct TakeWhile{I, P <: Function}
    pred::P
    xs::I
end
takewhile(test, itr) = TakeWhile(test, itr)

function iterate(t::TakeWhile, state...)
    next = iterate(t.xs, state...)
    next !== nothing && t.pred(next[1]) ? next : nothing
end

eltype(::Type{TakeWhile{I, P}} where {P}) where {I} = eltype(I)
IteratorEltype(::Type{TakeWhile{I, P}} where {P}) where {I} = IteratorEltype(I)
IteratorSize(::Type{<:TakeWhile}) = SizeUnknown()

struct Count{T, S}
    start::T
    step::S
end
countfrom() = Count(1, 1)
countfrom(start) = Count(start, oneunit(start))
countfrom(start::Number, step::Number) = Count(promote(start, step)...)

iterate(c::Count, state = c.start) = (state, state + c.step)
eltype(::Type{<:Count{T}}) where {T} = T
IteratorSize(::Type{<:Count}) = IsInfinite()

struct Repeated{O}
    x::O
end
repeated(x) = Repeated(x)
repeated(x, n::Integer) = take(Repeated(x), n)

iterate(r::Repeated, state...) = (r.x, nothing)
eltype(::Type{Repeated{O}}) where {O} = O
IteratorEltype(::Type{<:Repeated}) = HasEltype()
IteratorSize(::Type{<:Repeated}) = IsInfinite()
