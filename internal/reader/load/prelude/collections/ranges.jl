# Ranges of integers and other discrete values.

abstract type AbstractRange{T} <: AbstractArray{T, 1} end
abstract type OrdinalRange{T, S} <: AbstractRange{T} end
abstract type AbstractUnitRange{T} <: OrdinalRange{T, T} end

# The stored stop is the last element, or one step short of the start in an empty range.
struct UnitRange{T <: Real} <: AbstractUnitRange{T}
    start::T
    stop::T
    UnitRange{T}(start::T, stop::T) where {T <: Real} = new(start, unit_stop(start, stop))
end
UnitRange{T}(start, stop) where {T <: Real} = UnitRange{T}(convert(T, start), convert(T, stop))
UnitRange{T}(r::UnitRange) where {T <: Real} = UnitRange{T}(r.start, r.stop)
UnitRange(start::T, stop::T) where {T <: Real} = UnitRange{T}(start, stop)

unit_stop(start::Integer, stop::Integer) = start <= stop ? stop : just_before(start, stop)
unit_stop(start, stop) = start <= stop ? convert(typeof(stop), start + floor(stop - start)) : just_before(start, stop)
just_before(start, stop) = convert(typeof(stop), start - oneunit(start - stop))

struct StepRange{T, S} <: OrdinalRange{T, S}
    start::T
    step::S
    stop::T
    function StepRange{T, S}(start, step, stop) where {T, S}
        from, by = convert(T, start), convert(S, step)
        new(from, by, stepped_stop(from, by, convert(T, stop)))
    end
end
StepRange(start::T, step::S, stop::T) where {T, S} = StepRange{T, S}(start, step, stop)

@noinline function stepped_stop(start, step, stop)::typeof(stop)
    start isa AbstractFloat || step isa AbstractFloat ? throw_argument("a StepRange cannot hold floats") :
    step == zero(step) ? throw_argument("a range must move at each step") :
    start == stop ? stop :
    step > zero(step) ? last_upwards(start, step, stop) : last_downwards(start, step, stop)
end

# Only an empty range of integers moves its stop next to its start.
last_upwards(start, step, stop) = stop > start ? stop - overshoot(stop - start, step) : start isa Integer ? start - oneunit(step) : stop
last_downwards(start, step, stop) = stop > start ? (start isa Integer ? start + oneunit(step) : stop) : stop + overshoot(start - stop, -step)

# The distance is never negative, though it may have wrapped around.
overshoot(distance, stride) = oftype(distance, unsigned(distance) % stride)

struct OneTo{T <: Integer} <: AbstractUnitRange{T}
    stop::T
    OneTo{T}(stop) where {T <: Integer} = T === Bool ? throw_argument("OneTo cannot hold Bool") : new(max(zero(T), stop))
end
OneTo(stop::T) where {T <: Integer} = OneTo{T}(stop)
axis(length::Integer) = Core.new(OneTo{typeof(length)}, length)

(::Colon)(start::Real, stop::Real) = (:)(promote(start, stop)...)
(::Colon)(start::T, stop::T) where {T <: Real} = UnitRange{T}(start, stop)
(::Colon)(start::T, stop::T) where {T} = start:oftype(stop >= start ? stop - start : start - stop, 1):stop
(::Colon)(start::T, step::T, stop::T) where {T <: Real} = StepRange(start, step, stop)
(::Colon)(start::T, step, stop::T) where {T} = mixed_step_range(start, step, stop)
(::Colon)(start::T, step, stop::T) where {T <: Real} = mixed_step_range(start, step, stop)
function (::Colon)(start::A, step, stop::B) where {A <: Real, B <: Real}
    T = promote_type(A, B)
    convert(T, start):step:convert(T, stop)
end

function mixed_step_range(start, step, stop)
    T = typeof(start + zero(step))
    StepRange(convert(T, start), step, convert(T, stop))
end

range(start::Integer, stop::Integer) = start:stop

convert(::Type{T}, r::AbstractRange) where {T <: AbstractRange} = r isa T ? r : Core._follows(:convert_trusts_constructor) ? T(r) : T(r)::T
promote_rule(::Type{UnitRange{A}}, ::Type{UnitRange{B}}) where {A, B} = UnitRange{promote_type(A, B)}
copy(r::AbstractRange) = r

first(r::OrdinalRange{T}) where {T} = convert(T, r.start)
first(r::OneTo{T}) where {T} = oneunit(T)
last(r::OrdinalRange{T}) where {T} = convert(T, r.stop)
step(r::StepRange) = r.step
step(r::AbstractUnitRange{T}) where {T} = oneunit(T) - zero(T)
step(r::AbstractUnitRange{Bool}) = true

isempty(r::AbstractUnitRange) = first(r) > last(r)
function isempty(r::StepRange)
    rising, ends_above = zero(r.step) < r.step, r.start < r.stop
    (rising != ends_above) & (r.stop != r.start)
end

iterate(r::OrdinalRange) = isempty(r) ? nothing : (first(r), first(r))
@inline function iterate(r::OrdinalRange{T}, current) where {T}
    current == last(r) ? nothing : item_and_state(convert(T, current + step(r)))
end
@inline item_and_state(item) = (item, item)

# The length is an Int unless the elements are 64-bit words, whose own type it has.
size(r::AbstractRange) = (length(r),)
length(r::OneTo{T}) where {T <: Union{Word, Int128, UInt128}} = r.stop
length(r::OneTo{<:BitIntegerSmall}) = Int(r.stop)
@inline length(r::AbstractUnitRange{T}) where {T} = unit_count(countable(first(r)), countable(last(r)))
length(r::AbstractUnitRange{<:BitIntegerSmall}) = Int(last(r)) - Int(first(r)) + 1
length(r::OrdinalRange{T}) where {T} = stepped_count(r)
length(r::StepRange{<:BitInteger64}) = stepped_count(r)
@inline length(r::UnitRange{<:Word}) = unit_count(first(r), last(r))

countable(x) = x
countable(x::BitIntegerSmall) = Int(x)

@inline function unit_count(start, stop)
    unit = oneunit(zero(stop) - zero(start))
    Integer(unit isa Signed || start <= stop ? unit + (stop - start) : zero(unit))
end

@inline function stepped_count(r)
    distance = countable(last(r)) - countable(first(r))
    isempty(r) && return Integer(zero(distance))
    steps = step(r) < zero(step(r)) ? div(unsigned(-distance), -step(r)) : div(unsigned(distance), step(r))
    steps % typeof(distance) + oneunit(distance)
end

@propagate_inbounds function getindex(r::AbstractRange, i::Integer)
    i isa Bool && throw(ArgumentError("a Bool is not an index"))
    element_at(r, i)
end

@propagate_inbounds function element_at(r::UnitRange{T}, i) where {T <: BitInteger}
    x = r.start + (i - oneunit(i))
    @boundscheck i > 0 && r.start <= x <= r.stop || throw_boundserror(r, i)
    x % T
end

@propagate_inbounds function element_at(r::AbstractRange{T}, i) where {T}
    @boundscheck 1 <= i <= (@noinline length(r)) || throw_boundserror(r, i)
    convert(T, first(r) + (i - oneunit(i)) * step(r))
end

@inline function getindex(r::UnitRange{T}, part::UnitRange{Int}) where {T <: BitInteger}
    @boundscheck checkbounds(r, part)
    ((first(r) + first(part) - 1) % T):((first(r) + last(part) - 1) % T)
end

in(x::Integer, r::AbstractUnitRange{<:Integer}) = (first(r) <= x) & (x <= last(r))
in(x::Real, r::AbstractRange{T}) where {T <: Integer} = isinteger(x) && on_grid(x, r)
in(c::AbstractChar, r::AbstractRange{<:AbstractChar}) = on_grid(c, r)
on_grid(x, r) = !isempty(r) && minimum(r) <= x <= maximum(r) && iszero(rem(x - first(r), step(r)))

# Empty ranges are equal wherever they lie, and a range of one element whatever its step.
same_ends(a, b) = (first(a) == first(b)) & (last(a) == last(b))
(==)(a::AbstractUnitRange, b::AbstractUnitRange) = same_ends(a, b) | isempty(a) & isempty(b)
function (==)(a::OrdinalRange, b::OrdinalRange)
    isempty(a) | isempty(b) && return isempty(a) & isempty(b)
    same_ends(a, b) & ((step(a) == step(b)) | (last(a) == first(a)))
end
(==)(a::StepRange{T}, b::StepRange{T}) where {T} = invoke(==, Tuple{OrdinalRange, OrdinalRange}, a, b)
(==)(a::OneTo, b::OneTo) = last(a) == last(b)

reverse(r::OrdinalRange) = last(r):-signed(step(r)):first(r)

minimum(r::AbstractUnitRange) = first(nonempty(r))
maximum(r::AbstractUnitRange) = last(nonempty(r))
minimum(r::AbstractRange) = min(first(nonempty(r)), last(r))
maximum(r::AbstractRange) = max(first(nonempty(r)), last(r))
extrema(r::AbstractRange) = (minimum(r), maximum(r))

# The steps add up to a triangular number. Its even factor is halved first, so that nothing overflows sooner than the sum.
function sum(r::AbstractRange{<:Real})
    n = length(r)
    even, odd = iseven(n) ? (n, n - 1) : (n - 1, n)
    first(r) * n + step(r) * odd * (even >> 1)
end
