# Roots, exponentials and trigonometry. Base's kernels are too large to inline, so ours say @noinline.

@inline function sqrt(x::MachineFloat)
    x < zero(x) && throw_domain(x, "sqrt of a negative number is complex")
    sqrt_llvm(x)
end

const √ = sqrt

@noinline cbrt(x::MachineFloat) = Core._floatmath(:cbrt, x)
@noinline exp(x::MachineFloat) = Core._floatmath(:exp, x)
@noinline log(x::MachineFloat) = Core._floatmath(:log, require_nonnegative(x))
@noinline log2(x::MachineFloat) = Core._floatmath(:log2, require_nonnegative(x))
@noinline log10(x::MachineFloat) = Core._floatmath(:log10, require_nonnegative(x))
@noinline sin(x::T) where {T <: MachineFloat} = Core._floatmath(:sin, require_bounded(x))
@noinline cos(x::T) where {T <: MachineFloat} = Core._floatmath(:cos, require_bounded(x))
@noinline tan(x::T) where {T <: MachineFloat} = Core._floatmath(:tan, require_bounded(x))
@noinline atan(x::T) where {T <: MachineFloat} = Core._floatmath(:atan, x)
@noinline tanh(x::T) where {T <: MachineFloat} = Core._floatmath(:tanh, x)

require_nonnegative(x) = x < zero(x) ? throw_domain(x, "the logarithm of a negative number is complex") : x
require_bounded(x) = isinf(x) ? throw_domain(x, "the angle must be finite") : x

sqrt(x::Real) = sqrt(other_float(sqrt, x))
cbrt(x::Real) = cbrt(other_float(cbrt, x))
exp(x::Real) = exp(other_float(exp, x))
log(x::Real) = log(other_float(log, x))
log2(x::Real) = log2(other_float(log2, x))
log10(x::Real) = log10(other_float(log10, x))
sin(x::Real) = sin(other_float(sin, x))
cos(x::Real) = cos(other_float(cos, x))
tan(x::Real) = tan(other_float(tan, x))
atan(x::Real) = atan(other_float(atan, x))
tanh(x::Real) = tanh(other_float(tanh, x))

# A float type that lacks its own method of f must not come back to the fallback.
@inline function other_float(f, x)
    y = float(x)
    y isa typeof(x) && throw(MethodError(f, (x,)))
    y
end

abstract type AbstractIrrational <: Real end
struct Irrational{sym} <: AbstractIrrational end
const π = Irrational{:π}()
const pi = π

Float64(::Irrational{:π}) = 3.141592653589793
Float32(::Irrational{:π}) = 3.1415927f0
AbstractFloat(x::AbstractIrrational) = Float64(x)::Float64
promote_rule(::Type{<:AbstractIrrational}, ::Type{Float32}) = Float32
promote_rule(::Type{<:AbstractIrrational}, ::Type{<:AbstractIrrational}) = Float64
promote_rule(::Type{<:AbstractIrrational}, ::Type{T}) where {T <: Real} = promote_type(Float64, T)
(-)(x::AbstractIrrational) = -Float64(x)
(+)(a::AbstractIrrational, b::AbstractIrrational) = Float64(a) + Float64(b)
(*)(a::AbstractIrrational, b::AbstractIrrational) = Float64(a) * Float64(b)
(/)(a::AbstractIrrational, b::AbstractIrrational) = Float64(a) / Float64(b)
zero(::AbstractIrrational) = false
one(::AbstractIrrational) = true
zero(::Type{<:AbstractIrrational}) = false
one(::Type{<:AbstractIrrational}) = true
