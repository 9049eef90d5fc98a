# Forward-mode differentiation with dual numbers.
struct Dual{T<:Real} <: Real
    value::T
    slope::T
end
Dual(v::Real, s::Real) = Dual(promote(v, s)...)
Base.:+(a::Dual, b::Dual) = Dual(a.value + b.value, a.slope + b.slope)
Base.:-(a::Dual, b::Dual) = Dual(a.value - b.value, a.slope - b.slope)
Base.:*(a::Dual, b::Dual) = Dual(a.value * b.value, a.value * b.slope + a.slope * b.value)
Base.:/(a::Dual, b::Dual) = Dual(a.value / b.value, (a.slope * b.value - a.value * b.slope) / (b.value * b.value))
Base.convert(::Type{Dual{T}}, x::Dual) where {T} = Dual{T}(x.value, x.slope)
Base.convert(::Type{Dual{T}}, x::Real) where {T} = Dual{T}(x, zero(T))
Base.promote_rule(::Type{Dual{T}}, ::Type{S}) where {T, S<:Real} = Dual{promote_type(T, S)}
Base.promote_rule(::Type{Dual{T}}, ::Type{Dual{S}}) where {T, S} = Dual{promote_type(T, S)}
Base.one(::Type{Dual{T}}) where {T} = Dual(one(T), zero(T))
derivative(f, x) = f(Dual(x, one(x))).slope
cubic(x) = x * x * x + 2 * x
ratio(x) = (x + 1) / (x - 1)
slope_at(x) = derivative(cubic, x)
slope_at_two() = derivative(cubic, 2)
ratio_slope(x) = derivative(ratio, x)
seed(x) = Dual(x, 1)
mixed(x, y) = Dual(x, 0) + Dual(y, 1)
function newton(f, x, n)
    for _ in 1:n
        x = x - f(x) / derivative(f, x)
    end
    x
end
root(x) = newton(cubic, x, 5)

code_typed(slope_at, (Float64,))
code_typed(slope_at, (Int,))
code_typed(slope_at_two, ())
code_typed(ratio_slope, (Int,))
code_typed(ratio_slope, (Float32,))
code_typed(seed, (Float64,))
code_typed(seed, (Int,))
code_typed(seed, (String,))
code_typed(mixed, (Int, Float32))
code_typed(root, (Int,))
code_typed(root, (Float64,))
code_typed(cubic, (Dual{Float32},))
code_typed(slope_at, (Union{Int, Float64},))
code_typed(one, (Type{Dual{Int}},))
