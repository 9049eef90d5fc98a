# What holds for every number: mixed operands are promoted, and a number acts as a collection of one.

(+)(a::Number, b::Number) = +(promote(a, b)...)
(-)(a::Number, b::Number) = -(promote(a, b)...)
(*)(a::Number, b::Number) = *(promote(a, b)...)
(/)(a::Number, b::Number) = /(promote(a, b)...)
(==)(a::Number, b::Number) = ==(promote(a, b)...)
(<)(a::Real, b::Real) = <(promote(a, b)...)
(<=)(a::Real, b::Real) = <=(promote(a, b)...)
max(a::Real, b::Real) = max(promote(a, b)...)
min(a::Real, b::Real) = min(promote(a, b)...)
minmax(a::Real, b::Real) = minmax(promote(a, b)...)
muladd(a::Number, b::Number, c::Number) = muladd(promote(a, b, c)...)
fma(a::Number, b::Number, c::Number) = fma(promote(a, b, c)...)

(+)(a::T, b::T) where {T <: Number} = not_defined("+", T)
(-)(a::T, b::T) where {T <: Number} = not_defined("-", T)
(*)(a::T, b::T) where {T <: Number} = not_defined("*", T)
(/)(a::T, b::T) where {T <: Number} = not_defined("/", T)
(==)(a::T, b::T) where {T <: Number} = a === b
(<)(a::T, b::T) where {T <: Real} = not_defined("<", T)
(<=)(a::T, b::T) where {T <: Real} = (a == b) | (a < b)
max(a::T, b::T) where {T <: Real} = ifelse(b < a, a, b)
min(a::T, b::T) where {T <: Real} = ifelse(b < a, b, a)
minmax(a::T, b::T) where {T <: Real} = b < a ? (b, a) : (a, b)
muladd(a::T, b::T, c::T) where {T <: Number} = a * b + c
muladd(a, b, c) = a * b + c

(+)(x::Number) = x
(*)(x::Number) = x
min(x::Real) = x
max(x::Real) = x
isless(a::Real, b::Real) = a < b

zero(x::Number) = oftype(x, 0)
zero(::Type{T}) where {T <: Number} = convert(T, 0)
zero(::Type{Union{}}, more...) = throw(ArgumentError("Union{} has no zero"))
one(x::T) where {T <: Number} = one(T)
one(::Type{T}) where {T <: Number} = convert(T, 1)
one(::Type{Union{}}, more...) = throw(ArgumentError("Union{} has no one"))
oneunit(x::T) where {T} = T(one(x))
oneunit(::Type{T}) where {T} = T(one(T))
iszero(x) = x == zero(x)
isone(x) = x == one(x)

signbit(x::Real) = x < 0
function sign(x::Real)
    unit, origin = one(x), zero(x)
    unless_positive = ifelse(x < origin, oftype(unit, -1), typeof(unit)(x))
    ifelse(origin < x, unit, unless_positive)
end
abs(x::Real) = ifelse(signbit(x), -x, x)
abs2(x::Number) = abs(x)^2
abs2(x::Real) = x * x
flipsign(x::Real, by::Real) = ifelse(signbit(by), -x, +x)
copysign(x::Real, from::Real) = ifelse(signbit(x) != signbit(from), -x, +x)
inv(x::Number) = one(x) / x

isnan(x::Number) = false
isfinite(x::Number) = iszero(x - x)
isinf(x::Real) = !isnan(x) & !isfinite(x)
isodd(x::Real) = isinteger(x) && !iszero(rem(Integer(x), 2))
iseven(x::Real) = isinteger(x) && iszero(rem(Integer(x), 2))

real(x::Real) = x
real(T::Type) = typeof(real(zero(T)))
real(::Type{T}) where {T <: Real} = T
imag(x::Real) = zero(x)
conj(x::Real) = x
isreal(x::Real) = true
adjoint(x::Number) = conj(x)

iterate(x::Number) = (x, nothing)
iterate(x::Number, state) = nothing
eltype(::Type{T}) where {T <: Number} = T
length(x::Number) = 1
size(x::Number) = ()
axes(x::Number) = ()
ndims(x::Number) = 0
isempty(x::Number) = false
first(x::Number) = x
last(x::Number) = x
firstindex(x::Number) = 1
lastindex(x::Number) = 1
copy(x::Number) = x
in(x::Number, y::Number) = x == y
map(f, x::Number, ys::Number...) = f(x, ys...)
getindex(x::Number) = x
@inline function getindex(x::Number, i::Integer)
    @boundscheck i == 1 || throw(BoundsError(x, i))
    x
end
