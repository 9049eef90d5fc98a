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

# Types that differ are promoted. A type that gets here with itself has no division.
function div(a::Real, b::Real, mode::RoundingMode)
    if typeof(a) !== typeof(b)
        x, y = promote(a, b)
        return mode isa RoundingMode{:ToZero} ? div(x, y) : div(x, y, mode)
    end
    throw(MethodError(div, (a, b, mode)))
end

div(a::T, b::T) where {T <: BitSigned64} = checked_sdiv_int(a, b)
rem(a::T, b::T) where {T <: BitSigned64} = checked_srem_int(a, b)
div(a::T, b::T) where {T <: BitUnsigned64} = checked_udiv_int(a, b)
rem(a::T, b::T) where {T <: BitUnsigned64} = checked_urem_int(a, b)
div(a::T, b::T, ::RoundingMode{:ToZero}) where {T <: Union{BitSigned, BitUnsigned64}} = div(a, b)
div(a::T, b::T, ::RoundingMode{:Down}) where {T <: Unsigned} = div(a, b)
mod(a::T, b::T) where {T <: Unsigned} = rem(a, b)
mod(a::T, b::T) where {T <: Integer} = b == -1 ? T(0) : a - fld(a, b) * b

# Truncation has already rounded the right way, unless it lost something and the true quotient lies on the other side.
@inline is_inexact(q, a, b) = a != b * q
function div(a::T, b::T, ::RoundingMode{:Down}) where {T <: Integer}
    truncated = div(a, b, RoundToZero)
    negative = signbit(xor(a, b))
    truncated - (negative & is_inexact(truncated, a, b))
end

function div(a::T, b::T, ::RoundingMode{:Up}) where {T <: Integer}
    truncated = div(a, b, RoundToZero)
    positive = (0 < a) == (0 < b)
    truncated + (positive & is_inexact(truncated, a, b))
end

function div(a::T, b::T, ::RoundingMode{:Up}) where {T <: Unsigned}
    truncated = div(a, b, RoundToZero)
    truncated + is_inexact(truncated, a, b)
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

# A remainder on the wrong side of zero is one divisor away from the modulus.
@inline moved_if(wrong_side, remainder, divisor) = remainder + divisor * wrong_side
mod(s::BitSigned, u::Unsigned) = (left = rem(s, u); unsigned(moved_if(signbit(left), left, u)))
mod(u::Unsigned, s::Signed) = (left = signed(rem(u, s)); moved_if(signbit(s) && !iszero(left), left, s))

function rem(a::T, b::T) where {T <: IEEEFloat}
    if isinf(a) || iszero(b) || isnan(b)
        T(NaN)
    elseif isfinite(b) && !iszero(a) && !isnan(a)
        copysign(Core._floatrem(abs(a), abs(b)), a)
    else
        a
    end
end

function mod(a::T, b::T) where {T <: AbstractFloat}
    left = rem(a, b)
    if left != 0
        return (0 < left) == (0 < b) ? left : left + b
    end
    copysign(left, b)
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
function lcm(a::T, b::T) where {T <: Integer}
    iszero(a) | iszero(b) && return zero(a)
    missing_factor = div(b, gcd(a, b))
    checked_magnitude(checked_mul(missing_factor, a))
end
checked_magnitude(x) = signbit(abs(x)) ? throw_overflow(:abs) : abs(x)
