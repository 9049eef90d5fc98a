# Folds and reductions.
#
# A fold is a step, called as step(acc, x), and a source. Generators, filters and flattening around the source
# become part of the step, so that only the innermost iterator is iterated.

# The accumulator before the first element, when no init was given.
struct NoValue end

struct Combine{Op}
    op::Op
end
@inline (c::Combine)(::NoValue, x) = lone_result(c.op, x)
@inline (c::Combine)(acc, x) = c.op(acc, x)

struct MapStep{F, S}
    f::F
    next::S
end
@inline (s::MapStep)(acc, x) = s.next(acc, s.f(x))

struct FilterStep{F, S}
    keep::F
    next::S
end
@inline (s::FilterStep)(acc, x) = s.keep(x) ? s.next(acc, x) : acc

struct FlattenStep{S}
    next::S
end
@inline (s::FlattenStep)(acc, inner) = fold(fuse(layers(inner), s.next), acc, source(inner))

# The wrappers around an iterator's source, innermost first. iterators/wrappers.jl adds Filter and Flatten.
source(itr) = itr
source(g::Generator) = source(g.iter)
layers(itr) = ()
layers(g::Generator) = (layers(g.iter)..., g)

fuse(::Tuple{}, step) = step
@inline fuse(wrappers::Tuple, step) = step_through(wrappers[1], fuse(tail(wrappers), step))
step_through(g::Generator, next) = g.f === identity ? next : MapStep(as_singleton(g.f), next)

function fold(step::S, init, itr) where {S}
    next = iterate(itr)
    next === nothing && return init
    # The first step is apart from the loop, so that the loop's accumulator is never a NoValue.
    acc = step(init, next[1])
    next = iterate(itr, next[2])
    while next !== nothing
        acc = step(acc, next[1])
        next = iterate(itr, next[2])
    end
    acc
end
fold(step, init, t::Tuple) = length(t) <= 32 ? afoldl(step, init, t...) : invoke(fold, Tuple{Any, Any, Any}, step, init, t)

function fold_left(f::F, op::Op, init, itr) where {F, Op}
    mapped = Generator(f, itr)
    step, items = fuse(layers(mapped), Combine(op)), source(mapped)
    result = fold(step, init, items)
    result isa NoValue ? empty_fold(step, items, IteratorEltype(items)) : result
end

struct Flipped{Op}
    op::Op
end
@inline (f::Flipped)(a, b) = f.op(b, a)

fold_right(f::F, op::Op, init, itr) where {F, Op} = fold_left(f, Flipped(op), init, from_the_end(itr))
from_the_end(itr) = Iterators.reverse(itr)
from_the_end(t::Tuple) = reverse(t)

# sum and prod accumulate small integers in a full word.
add_sum(a, b) = a + b
add_sum(a::Real, b::Real)::Real = a + b
add_sum(a::BitSignedSmall, b::BitSignedSmall) = Int(a) + Int(b)
add_sum(a::BitUnsignedSmall, b::BitUnsignedSmall) = UInt(a) + UInt(b)
mul_prod(a, b) = a * b
mul_prod(a::Real, b::Real)::Real = a * b
mul_prod(a::BitSignedSmall, b::BitSignedSmall) = Int(a) * Int(b)
mul_prod(a::BitUnsignedSmall, b::BitUnsignedSmall) = UInt(a) * UInt(b)

# A range knows its sum and its ends without a loop.
fold(step::Combine{typeof(add_sum)}, init, r::AbstractRange) = isempty(r) ? init : step(init, sum(r))
fold(step::Combine{typeof(max)}, init, r::AbstractRange) = isempty(r) ? init : step(init, maximum(r))
fold(step::Combine{typeof(min)}, init, r::AbstractRange) = isempty(r) ? init : step(init, minimum(r))

# The reduction of one element (Julia's reduce_first).
lone_result(op, x) = x
lone_result(::typeof(+), x::Bool) = Int(x)
lone_result(::typeof(*), c::AbstractChar) = string(c)
lone_result(::typeof(add_sum), x) = x isa Bool ? Int(x) : in_a_word(x)
lone_result(::typeof(mul_prod), x) = x isa AbstractChar ? string(x) : in_a_word(x)

in_a_word(x) = x
in_a_word(x::BitSignedSmall) = Int(x)
in_a_word(x::BitUnsignedSmall) = UInt(x)

# The reduction of no element of type T (Julia's reduce_empty).
@inline empty_fold(step, itr, ::HasEltype) = eltype(itr) === Union{} ? no_neutral() : neutral(step, eltype(itr))
empty_fold(step, itr, ::EltypeUnknown) = no_neutral()
no_neutral() = throw(ArgumentError("there is no element to reduce, and no init"))

neutral(op, T) = no_neutral()
neutral(op::Union{typeof(+), typeof(add_sum)}, ::Type{T}) where {T} = lone_result(op, zero(T))
neutral(op::Union{typeof(*), typeof(mul_prod)}, ::Type{T}) where {T} = lone_result(op, one(T))
neutral(::Union{typeof(*), typeof(mul_prod)}, ::Type{Char}) = ""
neutral(::typeof(&), ::Type{Bool}) = true
neutral(::typeof(|), ::Type{Bool}) = false
neutral(step::Union{Combine, Flipped}, ::Type{T}) where {T} = neutral(step.op, T)
neutral(step::FilterStep, ::Type{T}) where {T} = neutral(step.next, T)
neutral(step::MapStep{<:Union{typeof(abs), typeof(abs2)}}, ::Type{T}) where {T} = step.f(neutral(step.next, T))

# An indexable array with no init is reduced by index, starting from its first two elements.
reduce_array(f, op, init, a, style) = fold_left(f, op, init, a)
@noinline function reduce_array(f, op, ::NoValue, a, ::IndexLinear)
    n = length(a)
    n == 0 && return empty_fold(step_through(Generator(f, a), op), a, HasEltype())
    n == 1 && return lone_result(op, f(@inbounds(a[1])))
    reduce_run(f, op, a, 0, n)
end

# The n elements after the first `skipped`. A long run is halved, which keeps the rounding error of a float sum small.
@noinline function reduce_run(f, op, a, skipped, n)
    shorter = n >> 1
    n > 1024 && return op(reduce_run(f, op, a, skipped, n - shorter), reduce_run(f, op, a, skipped + n - shorter, shorter))
    acc = op(f(a[skipped + 1]), f(a[skipped + 2]))
    for k in 3:n
        acc = op(acc, f(a[skipped + k]))
    end
    acc
end

mapfoldl(f, op, itr) = fold_left(f, op, NoValue(), itr)
mapfoldr(f::F, op::Op, itr) where {F, Op} = fold_right(f, op, NoValue(), itr)
foldl(op, itr) = fold_left(identity, op, NoValue(), itr)
foldr(op::Op, itr) where {Op} = fold_right(identity, op, NoValue(), itr)

mapreduce(f, op, itr) = fold_left(f, op, NoValue(), itr)
mapreduce(f, op, a::AbstractArray) = reduce_array(f, op, NoValue(), a, IndexStyle(a))
mapreduce(f, op, x::Number) = lone_result(op, f(x))
reduce(op, itr) = mapreduce(identity, op, itr)
reduce(op, a::AbstractArray) = mapreduce(identity, op, a)
reduce(op, x::Number) = x

sum(itr) = sum(identity, itr)
sum(a::AbstractArray) = mapreduce(identity, add_sum, a)
sum(a::AbstractArray{Bool}) = count(a)
sum(f, itr) = mapreduce(f, add_sum, itr)
sum(f, a::AbstractArray) = mapreduce(f, add_sum, a)
prod(itr) = mapreduce(identity, mul_prod, itr)
prod(a::AbstractArray) = mapreduce(identity, mul_prod, a)
prod(::Tuple{}) = 1
prod(t::Tuple{Int, Vararg{Int}}) = *(t...)
prod(f, itr) = mapreduce(f, mul_prod, itr)
prod(f, a::AbstractArray) = mapreduce(f, mul_prod, a)
maximum(itr) = mapreduce(identity, max, itr)
maximum(a::AbstractArray) = mapreduce(identity, max, a)
maximum(f, itr) = mapreduce(f, max, itr)
maximum(f, a::AbstractArray) = mapreduce(f, max, a)
minimum(itr) = mapreduce(identity, min, itr)
minimum(a::AbstractArray) = mapreduce(identity, min, a)
minimum(f, itr) = mapreduce(f, min, itr)
minimum(f, a::AbstractArray) = mapreduce(f, min, a)

extrema(itr) = mapreduce(both_ends, spanning, itr)
extrema(a::AbstractArray) = mapreduce(both_ends, spanning, a)
both_ends(x) = (x, x)
@inline spanning(a, b) = (min(a[1], b[1]), max(a[2], b[2]))

count(itr) = count(identity, itr)
count(a::AbstractArray) = count(identity, a)
count(test, itr) = fold_left(Verdict(test), add_sum, 0, itr)
count(test, a::AbstractArray) = fold_left(Verdict(test), add_sum, 0, a)

struct Verdict{F} <: Function
    test::F
end
(v::Verdict)(x) = v.test(x)::Bool
