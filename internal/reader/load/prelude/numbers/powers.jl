# Powers.

(^)(x::Number, p::Number) = ^(promote(x, p)...)
(^)(x::T, p::T) where {T <: Number} = not_defined("^", T)
(^)(x::Number, p::Integer) = repeated_product(x, p)
(^)(x::T, p::T) where {T <: Integer} = repeated_product(x, p)
(^)(x::Integer, p::Bool) = ifelse(p, x, one(x))
(^)(x::Bool, p::Bool) = x | !p

# The sign is tested apart from the loop, so that a constant p shows that nothing is thrown.
@inline function repeated_product(base, p::Integer)
    x = convert(promote_type(typeof(base), typeof(base * base)), base)
    p < 0 ? (@noinline negative_power(x, p)) : square_and_multiply(x, p)
end

function negative_power(x, p)
    isone(x) || isone(-x) || throw_domain(p, "cannot raise an integer to a negative power")
    iseven(p) ? one(x) : x
end

@noinline @assume_effects :terminates_locally function square_and_multiply(x, p)
    p == 0 && return one(x)
    while iseven(p)
        x *= x
        p >>= 1
    end
    result = x
    while p > 1
        x *= x
        p >>= 1
        isodd(p) && (result *= x)
    end
    result
end

@constprop :aggressive @inline (^)(x::Float64, p::Integer) = p == 0 ? 1.0 : float_power(x, Float64(p))
(^)(x::Float32, p::Integer) = p == 3 ? x * x * x : float_power(x, Float32(p))

@constprop :aggressive @noinline (^)(x::Float32, p::Float32) = real_power(x, p)
@constprop :aggressive @noinline (^)(x::Float64, p::Float64) = real_power(x, p)

@inline function real_power(x, p)
    x == 1 && return one(x)
    x < 0 && isfinite(p) && !isinteger(p) && throw_domain(x, "the power is complex")
    float_power(x, p)
end

@noinline float_power(x, p) = Core._floatpow(x, p)

# x^p with a literal p is lowered to a call of literal_pow.
@inline literal_pow(f, x, ::Val{p}) where {p} = f(x, p)
@inline literal_pow(::typeof(^), x::MachineReal, ::Val{0}) = one(x)
@inline literal_pow(::typeof(^), x::MachineReal, ::Val{1}) = x
@inline literal_pow(::typeof(^), x::MachineReal, ::Val{2}) = x * x
@inline literal_pow(::typeof(^), x::MachineReal, ::Val{3}) = x * x * x
@inline literal_pow(::typeof(^), x::MachineReal, ::Val{-1}) = inv(x)
@inline literal_pow(::typeof(^), x::MachineReal, ::Val{-2}) = abs2(inv(x))
@inline literal_pow(::typeof(^), x::AbstractFloat, ::Val{p}) where {p} = x^p
@inline literal_pow(::typeof(^), x::AbstractFloat, ::Val{-1}) = inv(x)
@inline function literal_pow(f::typeof(^), x, ::Val{p}) where {p}
    p < 0 || return f(x, p)
    x isa BitInteger64 ? f(Float64(x), p) : f(inv(x), -p)
end

evalpoly(x, coefficients::Tuple) = afoldl(HornerStep(x), reverse(coefficients)...)

struct HornerStep{X}
    x::X
end
@inline (step::HornerStep)(acc, coefficient) = muladd(step.x, acc, coefficient)

@assume_effects :terminates_locally function factorial(n::Word)
    n < 0 && throw_domain(n, "the factorial of a negative number is not defined")
    n > 20 && throw_overflow(:factorial)
    result = one(n)
    for k in 2:n
        result *= k
    end
    result
end

# The float root can be one too large, and never by more.
function isqrt(n::Int)
    root = trunc(Int, sqrt(n))
    root > 0 && root > div(n, root) ? root - 1 : root
end
