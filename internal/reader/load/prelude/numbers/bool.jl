# Bool: logic, and arithmetic as 0 and 1.

(!)(x::Bool) = not_int(x)
(~)(x::Bool) = not_int(x)
(&)(a::Bool, b::Bool) = and_int(a, b)
(|)(a::Bool, b::Bool) = or_int(a, b)
xor(a::Bool, b::Bool) = a != b
(<)(a::Bool, b::Bool) = and_int(not_int(a), b)
(<=)(a::Bool, b::Bool) = or_int(not_int(a), b)

(+)(x::Bool) = Int(x)
(-)(x::Bool) = -Int(x)
(+)(a::Bool, b::Bool) = Int(a) + Int(b)
(-)(a::Bool, b::Bool) = Int(a) - Int(b)
(*)(a::Bool, b::Bool) = and_int(a, b)

# false is a strong zero: it keeps the sign of a float zero and wipes out NaN.
(+)(flag::Bool, x::T) where {T <: AbstractFloat} = ifelse(flag, oneunit(x) + x, x)::T
(*)(flag::Bool, x::T) where {T <: AbstractFloat} = ifelse(flag, x, copysign(zero(x), x))::T
(+)(x::AbstractFloat, flag::Bool) = flag + x
(*)(x::AbstractFloat, flag::Bool) = flag * x

signbit(x::Bool) = false
sign(x::Bool) = x
abs(x::Bool) = x
abs2(x::Bool) = x
iszero(x::Bool) = !x
isone(x::Bool) = x
