# Floating-point arithmetic and comparison.

const Inf = bitcast(Float64, 0x7ff0000000000000)
const NaN = bitcast(Float64, 0x7ff8000000000000)
const Inf32 = bitcast(Float32, 0x7f800000)
const NaN32 = bitcast(Float32, 0x7fc00000)
const Inf64 = Inf
const NaN64 = NaN

signed_bits(x::Float32) = bitcast(Int32, x)
signed_bits(x::Float64) = bitcast(Int64, x)

(-)(x::IEEEFloat) = neg_float(x)
(+)(a::T, b::T) where {T <: IEEEFloat} = add_float(a, b)
(-)(a::T, b::T) where {T <: IEEEFloat} = sub_float(a, b)
(*)(a::T, b::T) where {T <: IEEEFloat} = mul_float(a, b)
(/)(a::T, b::T) where {T <: IEEEFloat} = div_float(a, b)
muladd(a::T, b::T, c::T) where {T <: IEEEFloat} = muladd_float(a, b, c)
fma(a::T, b::T, c::T) where {T <: IEEEFloat} = fma_float(a, b, c)
min(a::T, b::T) where {T <: IEEEFloat} = Core._follows(:float_minmax_calls_isnan) ? nan_or(min_float(a, b), a, b) : min_float(a, b)
max(a::T, b::T) where {T <: IEEEFloat} = Core._follows(:float_minmax_calls_isnan) ? nan_or(max_float(a, b), a, b) : max_float(a, b)
nan_or(extreme, a, b) = ifelse(isnan(a) | isnan(b), a - b, extreme)
minmax(a::T, b::T) where {T <: AbstractFloat} = (min(a, b), max(a, b))

abs(x::IEEEFloat) = abs_float(x)
signbit(x::Float32) = signed_bits(x) < 0
signbit(x::Float64) = signed_bits(x) < 0
copysign(x::Float32, from::Float32) = copysign_float(x, from)
copysign(x::Float64, from::Float64) = copysign_float(x, from)
copysign(x::Float32, from::Real) = copysign(x, Float32(from))
copysign(x::Float64, from::Real) = copysign(x, Float64(from))
flipsign(x::Float32, by::Float32) = ifelse(signbit(by), -x, x)
flipsign(x::Float32, by::Real) = ifelse(signbit(by), -x, x)
flipsign(x::Float64, by::Float64) = ifelse(signbit(by), -x, x)
flipsign(x::Float64, by::Real) = ifelse(signbit(by), -x, x)

isnan(x::AbstractFloat) = (x != x)::Bool
isfinite(x::AbstractFloat) = !(isnan(x - x)::Bool)
isinf(x::IEEEFloat) = abs(x) === oftype(x, Inf)
isinteger(x::AbstractFloat) = iszero(x - trunc(x))
isodd(x::AbstractFloat) = isinteger(x) && abs(x) <= maxintfloat(x) && isodd(Integer(x))
iseven(x::AbstractFloat) = isinteger(x) && (abs(x) > maxintfloat(x) || iseven(Integer(x)))

(==)(a::T, b::T) where {T <: IEEEFloat} = eq_float(a, b)
(!=)(a::T, b::T) where {T <: IEEEFloat} = ne_float(a, b)
(<)(a::T, b::T) where {T <: IEEEFloat} = lt_float(a, b)
(<=)(a::T, b::T) where {T <: IEEEFloat} = le_float(a, b)

# A Float64 holds every 32-bit integer.
(==)(x::Union{Float16, Float32}, n::Union{Int32, UInt32}) = Float64(x) == Float64(n)
(==)(n::Union{Int32, UInt32}, x::Union{Float16, Float32}) = Float64(n) == Float64(x)
(<)(x::Union{Float16, Float32}, n::Union{Int32, UInt32}) = Float64(x) < Float64(n)
(<)(n::Union{Int32, UInt32}, x::Union{Float16, Float32}) = Float64(n) < Float64(x)
(<=)(x::Union{Float16, Float32}, n::Union{Int32, UInt32}) = Float64(x) <= Float64(n)
(<=)(n::Union{Int32, UInt32}, x::Union{Float16, Float32}) = Float64(n) <= Float64(x)

# No float holds every 64-bit integer, so n is rounded to the float's type. That keeps their order unless it makes them equal.
# The rounded number then decides as an integer, or is too large to be one.
@inline beyond(near::F, ::N) where {F, N} = near == F(typemax(N))
@inline whole(near, ::N) where {N} = unsafe_trunc(N, near)
@inline ordered(low, high, on_tie) = (low < high) | (low == high) & on_tie

(==)(x::F, n::N) where {F <: MachineFloat, N <: Word} = (near = F(n); (near == x) & !beyond(near, n) & (n == whole(near, n)))
(==)(n::Word, x::MachineFloat) = x == n
(<)(n::N, x::F) where {N <: Word, F <: MachineFloat} = (near = F(n); ordered(near, x, beyond(near, n) | (n < whole(near, n))))
(<=)(n::N, x::F) where {N <: Word, F <: MachineFloat} = (near = F(n); ordered(near, x, beyond(near, n) | (n <= whole(near, n))))
(<)(x::F, n::N) where {F <: MachineFloat, N <: Word} = (near = F(n); ordered(x, near, !beyond(near, n) & (whole(near, n) < n)))
(<=)(x::F, n::N) where {F <: MachineFloat, N <: Word} = (near = F(n); ordered(x, near, !beyond(near, n) & (whole(near, n) <= n)))

# The total order: -0.0 comes before 0.0, and NaN comes last and equals itself.
isequal(a::T, b::T) where {T <: IEEEFloat} = fpiseq(a, b)
isequal(a::AbstractFloat, b::AbstractFloat) = totally_equal(a, b)
isequal(a::Real, b::AbstractFloat) = totally_equal(a, b)
isequal(a::AbstractFloat, b::Real) = totally_equal(a, b)
isless(a::AbstractFloat, b::AbstractFloat) = totally_less(a, b)
isless(a::Real, b::AbstractFloat) = totally_less(a, b)
isless(a::AbstractFloat, b::Real) = totally_less(a, b)
@inline function isless(a::T, b::T) where {T <: IEEEFloat}
    isnan(a) && return false
    isnan(b) || order_key(a) < order_key(b)
end

@inline totally_equal(a, b) = isnan(a) & isnan(b) | (signbit(a)::Bool == signbit(b)::Bool) & (a == b)::Bool
@inline totally_less(a, b) = (a < b) | !isnan(a) & (isnan(b) | signbit(a)::Bool & !(signbit(b)::Bool))

@inline function order_key(x)
    bits = signed_bits(x)
    ifelse(bits < 0, xor(bits, typemax(bits)), bits)
end

eps() = eps(Float64)
eps(::Type{Float32}) = 1.1920929f-7
eps(::Type{Float64}) = 2.220446049250313e-16
eps(x::T) where {T <: IEEEFloat} = abs(x - bitcast(T, xor(signed_bits(x), true)))
floatmin() = floatmin(Float64)
floatmin(x::T) where {T <: AbstractFloat} = floatmin(T)
floatmin(::Type{Float32}) = 1.1754944f-38
floatmin(::Type{Float64}) = 2.2250738585072014e-308
floatmax() = floatmax(Float64)
floatmax(x::T) where {T <: AbstractFloat} = floatmax(T)
floatmax(::Type{Float32}) = 3.4028235f38
floatmax(::Type{Float64}) = 1.7976931348623157e308
maxintfloat(x::T) where {T <: AbstractFloat} = maxintfloat(T)
maxintfloat(::Type{Float32}) = 16777216.0f0
maxintfloat(::Type{Float64}) = 9007199254740992.0

function isapprox(a::Number, b::Number)
    x, y = promote(a, b)
    a == b || isfinite(a) && isfinite(b) && abs(a - b) <= max(tolerance(a), tolerance(b)) * max(abs(x), abs(y))
end
const ≈ = isapprox
tolerance(x::AbstractFloat) = sqrt(eps(typeof(x)))
tolerance(x::Real) = 0
