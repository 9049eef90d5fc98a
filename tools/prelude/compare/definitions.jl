struct Thing; x::Int; end
abstract type Shape end
struct Crate{T} <: Shape end
struct Money <: Real; x::Int; end
struct Scaled{T<:Real} <: Number; x::T; end
Base.promote_rule(::Type{Scaled{T}}, ::Type{S}) where {T, S<:Real} = Scaled{promote_type(T, S)}
Base.convert(::Type{Scaled{T}}, x::Real) where {T} = Scaled{T}(x)
Base.:+(a::Scaled, b::Scaled) = Scaled(a.x + b.x)
struct Squares <: AbstractVector{Int}; n::Int; end
Base.size(s::Squares) = (s.n,)
Base.getindex(s::Squares, i::Int) = i * i
struct Countdown; n::Int; end
Base.iterate(c::Countdown, n = c.n) = n > 0 ? (n, n - 1) : nothing
Base.length(c::Countdown) = c.n

twice(x) = x + x
large(x) = x > 1
unstable(x) = x > 1 ? 1 : 0.5
is_float(x) = x isa AbstractFloat
count_keywords(nt) = (((; kw...) -> length(kw))(; nt...))
const cell = Ref{Any}(1)
unknown(x...) = cell[]

function final(itr)
    item = nothing
    for x in itr
        item = x
    end
    item
end

nested_map(_, x) = through_map(x)
through_map(x::Number) = x
through_map(x) = map(through_map, x)
nested_sum(_, x) = through_sum(x)
through_sum(x::Number) = x
through_sum(x) = sum(through_sum, x)
nested_prod(_, x) = through_prod(x)
through_prod(x::Number) = x
through_prod(x) = prod(through_prod, x)
nested_maximum(_, x) = through_maximum(x)
through_maximum(x::Number) = x
through_maximum(x) = maximum(through_maximum, x)
nested_minimum(_, x) = through_minimum(x)
through_minimum(x::Number) = x
through_minimum(x) = minimum(through_minimum, x)
nested_double_sum(_, v) = sum(x -> sum(y -> x * y, v), v)
nested_depth_sum(_, x) = depth_sum(x)
depth_sum(x) = 0
depth_sum(v::Vector) = 1 + sum(depth_sum, v)
nested_depth_maximum(_, x) = depth_maximum(x)
depth_maximum(x) = 0
depth_maximum(v::Vector) = 1 + maximum(depth_maximum, v)
