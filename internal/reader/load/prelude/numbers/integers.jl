# Integer arithmetic and comparison.

(-)(x::BitInteger) = neg_int(x)
(+)(a::T, b::T) where {T <: BitInteger} = add_int(a, b)
(-)(a::T, b::T) where {T <: BitInteger} = sub_int(a, b)
(*)(a::T, b::T) where {T <: BitInteger} = mul_int(a, b)
(/)(a::T, b::T) where {T <: Integer} = float(a) / float(b)
(/)(a::BitInteger, b::BitInteger) = float(a) / float(b)
inv(x::Integer) = float(one(x)) / float(x)
fma(a::Integer, b::Integer, c::Integer) = a * b + c

# Mixed integers wrap into their common type, where promote would throw.
(+)(a::Integer, b::Integer) = +(wrap_alike(a, b)...)
(-)(a::Integer, b::Integer) = -(wrap_alike(a, b)...)
(*)(a::Integer, b::Integer) = *(wrap_alike(a, b)...)

@inline function wrap_alike(a, b)
    T = promote_typeof(a, b)
    retyped((a, b), (a % T, b % T))
end

(<)(a::T, b::T) where {T <: BitSigned} = slt_int(a, b)
(<)(a::T, b::T) where {T <: BitUnsigned} = ult_int(a, b)
(<=)(a::T, b::T) where {T <: BitSigned} = sle_int(a, b)
(<=)(a::T, b::T) where {T <: BitUnsigned} = ule_int(a, b)

# A negative number lies below every unsigned one. Any other has the same bits when unsigned.
(==)(s::BitSigned, u::BitUnsigned) = (0 <= s) & (unsigned(s) == u)
(==)(u::BitUnsigned, s::BitSigned) = (0 <= s) & (unsigned(s) == u)
(<)(s::BitSigned, u::BitUnsigned) = (s < 0) | (unsigned(s) < u)
(<)(u::BitUnsigned, s::BitSigned) = (0 <= s) & (u < unsigned(s))
(<=)(s::BitSigned, u::BitUnsigned) = (s < 0) | (unsigned(s) <= u)
(<=)(u::BitUnsigned, s::BitSigned) = (0 <= s) & (u <= unsigned(s))
cmp(a::Integer, b::Integer) = ifelse(isless(a, b), -1, ifelse(isless(b, a), 1, 0))

isinteger(x::Integer) = true
isfinite(x::Integer) = true
ispow2(x::Integer) = x > 0 && count_ones(x) == 1

signbit(x::Integer) = x < 0
signbit(x::Unsigned) = false
sign(x::Unsigned) = ifelse(x > zero(x), one(x), zero(x))
abs(x::Signed) = flipsign(x, x)
abs(x::Unsigned) = x

flipsign(x::T, by::T) where {T <: BitSigned} = flipsign_int(x, by)
flipsign(x::T, by::T) where {T <: Signed} = not_defined("flipsign", T)
flipsign(x::BitSigned, by::BitSigned) = flipsign_int(promote(x, by)...) % typeof(x)
flipsign(x::Signed, by::MachineFloat) = flipsign(x, signed_bits(by))
flipsign(x::Signed, by::Real) = flipsign(x, -oftype(x, signbit(by)))
copysign(x::Signed, from::Signed) = flipsign(x, xor(x, from))
copysign(x::Signed, from::MachineFloat) = copysign(x, signed_bits(from))
copysign(x::Signed, from::Real) = copysign(x, -oftype(x, signbit(from)))

checked_add(a::Integer, b::Integer) = checked_add(promote(a, b)...)
checked_sub(a::Integer, b::Integer) = checked_sub(promote(a, b)...)
checked_mul(a::Integer, b::Integer) = checked_mul(promote(a, b)...)
@inline checked_add(a::T, b::T) where {T <: BitInteger} =
    unless_overflow(:+, T <: Signed ? checked_sadd_int(a, b) : checked_uadd_int(a, b))
@inline checked_sub(a::T, b::T) where {T <: BitInteger} =
    unless_overflow(:-, T <: Signed ? checked_ssub_int(a, b) : checked_usub_int(a, b))
@inline checked_mul(a::T, b::T) where {T <: BitInteger} =
    unless_overflow(:*, T <: Signed ? checked_smul_int(a, b) : checked_umul_int(a, b))
@inline unless_overflow(op, outcome) = getfield(outcome, 2) ? throw_overflow(op) : getfield(outcome, 1)
