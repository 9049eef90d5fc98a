# Declared types convert, and constructors do too.

struct Plain
    a::Int
    b
end
struct Boxed{T}
    x::T
end
struct Inner{T}
    x::T
    Inner{T}(x) where {T} = new{T}(x)
    Inner(x::T) where {T} = new{T}(x)
end
struct Loose
    x::Real
end
counter::Int = 0

typed_local(x) = (y::Float64 = x; y)
typed_abstract(x) = (y::Real = x; y)
typed_union(x) = (y::Union{Nothing,Int} = x; y)
typed_value(x) = (y::Float64 = x)
typed_constant() = (y::Any = 1; y)
typed_by(T, x) = (y::T = x; y)
returns(x)::Int = x
returns_abstract(x)::Real = x
returns_tuple(x)::Tuple{Float64,Any} = (1, x)
returns_nothing(x)::Nothing = x
returns_bool(x)::Bool = x isa Int
through_bool(x) = returns_bool(x) ? x : 0
returns_static(x::T) where {T} = (y::T = 1; y)
plain(x) = Plain(x, 2)
plain_constant(x) = Plain(1.0, x).a
boxed(x) = Boxed(x)
boxed_as(x) = Boxed{Float64}(x)
boxed_any() = Boxed{Any}(1)
inner(x) = Inner(x)
inner_as(T, x) = Inner{T}(x)
loose(x) = Loose(x).x
set_counter(x) = (global counter = x; counter)
square(x) = x^2
inverse(x) = x^-1
bounded(T) = Vector{<:T}
bounded_constant() = Vector{<:Real}
quantified() = Pair{A,B} where {A<:Real,B<:A}
is_bounded(x) = x isa Vector{<:Real} ? x : nothing
is_static(x, ::Type{T}) where {T} = x isa Boxed{<:T} ? x : nothing
foreign(x) = ccall(:f, Float64, (Int,), x)

code_typed(typed_local, (Any,))
code_typed(typed_local, (String,))
code_typed(typed_abstract, (Any,))
code_typed(typed_abstract, (Union{Int,Nothing},))
code_typed(typed_union, (Float64,))
code_typed(typed_value, (Int,))
code_typed(typed_constant, ())
code_typed(typed_by, (Type{Float32}, Int))
code_typed(typed_by, (DataType, Int))
code_typed(returns, (Any,))
code_typed(returns_abstract, (Union{Int,Float64},))
code_typed(returns_tuple, (Char,))
code_typed(returns_nothing, (Int,))
code_typed(through_bool, (Any,))
code_typed(returns_static, (Float32,))
code_typed(returns_static, (Real,))
code_typed(plain, (Any,))
code_typed(plain, (Float64,))
code_typed(plain_constant, (Any,))
code_typed(boxed, (Any,))
code_typed(boxed, (Real,))
code_typed(boxed, (Union{Int,Nothing},))
code_typed(boxed_as, (Any,))
code_typed(boxed_any, ())
code_typed(inner, (Real,))
code_typed(inner_as, (Type{<:Real}, Int))
code_typed(loose, (Int,))
code_typed(loose, (Any,))
code_typed(set_counter, (Float64,))
code_typed(square, (Float32,))
code_typed(square, (Any,))
code_typed(inverse, (Int,))
code_typed(bounded, (Type{Real},))
code_typed(bounded, (DataType,))
code_typed(bounded_constant, ())
code_typed(quantified, ())
code_typed(is_bounded, (Any,))
code_typed(is_static, (Any, Type{Real}))
code_typed(foreign, (Int32,))
code_typed(returns, (Unsigned,))
code_typed(returns, (Integer,))
