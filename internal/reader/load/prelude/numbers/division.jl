# Quotients and remainders under each rounding mode.

div(a, b) = div(a, b, RoundToZero)
fld(a, b) = div(a, b, RoundDown)
cld(a, b) = div(a, b, RoundUp)
rem(a::Real, b::Real) = rem(promote(a, b)...)
mod(a::Real, b::Real) = mod(promote(a, b)...)
rem(a::T, b::T) where {T <: Real} = not_defined("rem", T)
mod(a::T, b::T) where {T <: Real} = not_defined("mod", T)

const (÷) = div
const (%) = rem

fld(a::Real, b::Real) = div(promote(a, b)..., RoundDown)
cld(a::Real, b::Real) = div(promote(a, b)..., RoundUp)
fld(a::T, b::T) where {T <: Union{Integer, AbstractFloat}} = div(a, b, RoundDown)
cld(a::T, b::T) where {T <: Union{Integer, AbstractFloat}} = div(a, b, RoundUp)

function div(a::Real, b::Real, mode::RoundingMode)
    typeof(a) === typeof(b) && throw(MethodError(div, (a, b, mode)))
    mode === RoundToZero ? div(promote(a, b)...) : div(promote(a, b)..., mode)
end

div(a::T, b::T) where {T <: BitSigned64} = checked_sdiv_int(a, b)
rem(a::T, b::T) where {T <: BitSigned64} = checked_srem_int(a, b)
div(a::T, b::T) where {T <: BitUnsigned64} = checked_udiv_int(a, b)
rem(a::T, b::T) where {T <: BitUnsigned64} = checked_urem_int(a, b)
div(a::T, b::T, ::RoundingMode{:ToZero}) where {T <: Union{BitSigned, BitUnsigned64}} = div(a, b)
div(a::T, b::T, ::RoundingMode{:Down}) where {T <: Unsigned} = div(a, b)
mod(a::T, b::T) where {T <: Unsigned} = rem(a, b)
mod(a::T, b::T) where {T <: Integer} = b == -1 ? T(0) : a - fld(a, b) * b

# An inexact quotient was rounded toward zero, which is up if it is negative and down if it is positive.
function div(a::T, b::T, ::RoundingMode{:Down}) where {T <: Integer}
    q = div(a, b, RoundToZero)
    q - ((q * b != a) & signbit(xor(a, b)))
end

function div(a::T, b::T, ::RoundingMode{:Up}) where {T <: Integer}
    q = div(a, b, RoundToZero)
    q + ((q * b != a) & ((a > 0) == (b > 0)))
end

function div(a::T, b::T, ::RoundingMode{:Up}) where {T <: Unsigned}
    q = div(a, b, RoundToZero)
    q + (q * b != a)
end

div(a::Bool, b::Bool) = b ? a : throw(DivideError())
rem(a::Bool, b::Bool) = b ? false : throw(DivideError())
mod(a::Bool, b::Bool) = rem(a, b)
div(a::Bool, b::Bool, ::RoundingMode{:ToZero}) = div(a, b)
div(a::Bool, b::Bool, ::RoundingMode{:Down}) = div(a, b)
div(a::Bool, b::Bool, ::RoundingMode{:Up}) = div(a, b)

# With mixed signedness the magnitudes are divided. div and rem follow the dividend's signedness, mod the divisor's.
magnitude(x) = unsigned(abs(x))
div(s::BitSigned, u::Unsigned) = flipsign(signed(div(magnitude(s), u)), s)
rem(s::BitSigned, u::Unsigned) = flipsign(signed(rem(magnitude(s), u)), s)
div(u::Unsigned, s::BitSigned) = unsigned(flipsign(signed(div(u, magnitude(s))), s))
rem(u::Unsigned, s::BitSigned) = rem(u, magnitude(s))
fld(s::Signed, u::Unsigned) = div(s, u) - (signbit(s) & (rem(s, u) != 0))
fld(u::Unsigned, s::Signed) = div(u, s) - (signbit(s) & (rem(u, s) != 0))
cld(s::Signed, u::Unsigned) = div(s, u) + (!signbit(s) & (rem(s, u) != 0))
cld(u::Unsigned, s::Signed) = div(u, s) + (!signbit(s) & (rem(u, s) != 0))
divrem(s::BitSigned, u::Unsigned) = (div(s, u), rem(s, u))
divrem(u::Unsigned, s::BitSigned) = (div(u, s), rem(u, s))

function mod(s::BitSigned, u::Unsigned)
    r = rem(s, u)
    unsigned(r + u * (r < zero(r)))
end

function mod(u::Unsigned, s::Signed)
    r = signed(rem(u, s))
    r + s * (!iszero(r) && s < zero(s))
end

function rem(a::T, b::T) where {T <: IEEEFloat}
    isfinite(a) && !iszero(a) && isfinite(b) && !iszero(b) && return copysign(Core._floatrem(abs(a), abs(b)), a)
    isinf(a) || isnan(b) || iszero(b) ? T(NaN) : a
end

function mod(a::T, b::T) where {T <: AbstractFloat}
    r = rem(a, b)
    r == 0 && return copysign(r, b)
    xor(r > 0, b > 0) ? r + b : r
end

rem(a, b, ::RoundingMode{:ToZero}) = rem(a, b)
rem(a, b, ::RoundingMode{:Down}) = mod(a, b)
rem(a, b, ::RoundingMode{:Up}) = mod(a, -b)
div(a::T, b::T, mode::RoundingMode) where {T <: AbstractFloat} = convert(T, round((a - rem(a, b, mode)) / b))
div(a::Float32, b::Float32, mode::RoundingMode) = Float32(round(Float64(a) / Float64(b), mode))

divrem(a, b) = quotient_and_rest(a, b)
fldmod(a, b) = (fld(a, b), mod(a, b))
quotient_and_rest(a, b) = (div(a, b), rem(a, b))
function quotient_and_rest(a::Integer, b::Integer)
    q = div(a, b)
    (q, a - q * b)
end

mod1(a::Real, b::Real) = mod1(promote(a, b)...)
function mod1(a::T, b::T) where {T <: Real}
    r = mod(a, b)
    ifelse(r == 0, b, r)
end

gcd(a::Real, b::Real) = gcd(promote(a, b)...)
lcm(a::Real, b::Real) = lcm(promote(a, b)...)
gcd(u::Unsigned, s::Signed) = gcd(promote(u, abs(s))...)
gcd(s::Signed, u::Unsigned) = gcd(u, s)
gcd(a::T, b::T) where {T <: Real} = throw(MethodError(gcd, (a, b)))
@assume_effects :terminates_locally function gcd(a::T, b::T) where {T <: BitInteger}
    while b != 0
        a, b = b, rem(a, b)
    end
    checked_magnitude(a)
end
gcd(a::Bool, b::Bool) = a | b
lcm(a::T, b::T) where {T <: Integer} = a == 0 || b == 0 ? zero(a) : checked_magnitude(checked_mul(a, div(b, gcd(a, b))))
checked_magnitude(x) = signbit(abs(x)) ? throw_overflow(:abs) : abs(x)
