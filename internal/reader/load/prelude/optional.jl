# Absent values: nothing, Some and missing.

struct Some{T}
    value::T
end
Some(::Type{T}) where {T} = Some{Type{T}}(T)

isnothing(x) = x === nothing
ismissing(x) = x === missing

something() = throw(ArgumentError("every argument is nothing"))
something(::Nothing, more...) = something(more...)
something(x::Some, more...) = x.value
something(x, more...) = x

coalesce() = missing
coalesce(::Missing, more...) = coalesce(more...)
coalesce(x, more...) = x

(==)(a::Some, b::Some) = a.value == b.value
isequal(a::Some, b::Some)::Bool = isequal(a.value, b.value)
convert(::Type{Some{T}}, x::Some{T}) where {T} = x
convert(::Type{Some{T}}, x::Some) where {T} = Some{T}(convert(T, x.value))::Some{T}
promote_rule(::Type{Some{T}}, ::Type{Some{S}}) where {T, S <: T} = Some{T}

nonnothingtype(@nospecialize(T::Type)) = typesplit(T, Nothing)
nonmissingtype(@nospecialize(T::Type)) = typesplit(T, Missing)

# Converting to an optional type converts to the rest of it.
convert(::Type{T}, x::T) where {T >: Nothing} = x
convert(::Type{T}, x::T) where {T >: Missing} = x
convert(::Type{T}, x::T) where {T >: Union{Nothing, Missing}} = x
convert(::Type{T}, x) where {T >: Nothing} = convert(remaining_type(T, Nothing), x)
convert(::Type{T}, x) where {T >: Missing} = convert(remaining_type(T, Missing), x)
convert(::Type{T}, x) where {T >: Union{Nothing, Missing}} = convert(remaining_type(T, Union{Nothing, Missing}), x)

function remaining_type(T::Type, Absent::Type)
    Present = typesplit(T, Absent)
    Present !== Union{} && !(T <: Present) ? Present : error("cannot convert a value to a type that only marks absence")
end

promote_rule(::Type{Nothing}, S::Type) = Union{S, Nothing}
promote_rule(::Type{Missing}, S::Type) = Union{S, Missing}
promote_rule(::Type{Union{Nothing, Missing}}, S::Type) = Union{S, Nothing, Missing}
promote_rule(T::Type{>:Nothing}, S::Type) = promote_optional(T, S, Nothing)
promote_rule(T::Type{>:Missing}, S::Type) = promote_optional(T, S, Missing)
promote_rule(T::Type{>:Union{Nothing, Missing}}, S::Type) = promote_optional(T, S, Union{Nothing, Missing})

@inline function promote_optional(T, S, Absent)
    R = typesplit(T, Absent)
    T <: R ? Any : Union{promote_type(R, S), Absent}
end

# missing spreads through comparison and arithmetic, and sorts last.
(==)(::Missing, ::Missing) = missing
(==)(::Missing, ::Any) = missing
(==)(::Any, ::Missing) = missing
(<)(::Missing, ::Missing) = missing
(<)(::Missing, ::Any) = missing
(<)(::Any, ::Missing) = missing
min(::Missing, ::Missing) = missing
min(::Missing, ::Any) = missing
min(::Any, ::Missing) = missing
max(::Missing, ::Missing) = missing
max(::Missing, ::Any) = missing
max(::Any, ::Missing) = missing
isequal(::Missing, ::Missing) = true
isequal(::Missing, ::Any) = false
isequal(::Any, ::Missing) = false
isless(::Missing, ::Missing) = false
isless(::Missing, ::Any) = false
isless(::Any, ::Missing) = true
clamp(::Missing, lo, hi) = missing

(+)(::Missing, ::Missing) = missing
(+)(::Missing, ::Number) = missing
(+)(::Number, ::Missing) = missing
(-)(::Missing, ::Missing) = missing
(-)(::Missing, ::Number) = missing
(-)(::Number, ::Missing) = missing
(*)(::Missing, ::Missing) = missing
(*)(::Missing, ::Number) = missing
(*)(::Number, ::Missing) = missing
(/)(::Missing, ::Missing) = missing
(/)(::Missing, ::Number) = missing
(/)(::Number, ::Missing) = missing
(^)(::Missing, ::Missing) = missing
(^)(::Missing, ::Number) = missing
(^)(::Number, ::Missing) = missing
rem(::Missing, ::Missing) = missing
rem(::Missing, ::Number) = missing
rem(::Number, ::Missing) = missing
mod(::Missing, ::Missing) = missing
mod(::Missing, ::Number) = missing
mod(::Number, ::Missing) = missing
(^)(::Missing, ::Integer) = missing
div(::Missing, ::Missing, ::RoundingMode) = missing
div(::Missing, ::Number, ::RoundingMode) = missing
div(::Number, ::Missing, ::RoundingMode) = missing
round(::Missing, ::RoundingMode = RoundNearest) = missing
round(::Type{T}, ::Missing, ::RoundingMode = RoundNearest) where {T} = throw(MissingException("cannot convert missing"))
round(::Type{>:Missing}, ::Missing, ::RoundingMode = RoundNearest) = missing

(!)(::Missing) = missing
(~)(::Missing) = missing
(+)(::Missing) = missing
(-)(::Missing) = missing
abs(::Missing) = missing
abs2(::Missing) = missing
sign(::Missing) = missing
inv(::Missing) = missing
float(::Missing) = missing
sqrt(::Missing) = missing
exp(::Missing) = missing
log(::Missing) = missing
sin(::Missing) = missing
cos(::Missing) = missing
iszero(::Missing) = missing
isnan(::Missing) = missing
isfinite(::Missing) = missing
isinf(::Missing) = missing
isodd(::Missing) = missing
iseven(::Missing) = missing
zero(::Missing) = missing
one(::Missing) = missing
zero(::Type{Missing}) = missing
one(::Type{Missing}) = missing
zero(::Type{Union{T, Missing}}) where {T} = T === Any ? throw(MethodError(zero, (Any,))) : zero(T)
one(::Type{Union{T, Missing}}) where {T} = T === Any ? throw(MethodError(one, (Any,))) : one(T)

# Three-valued logic: an operand that decides the result hides a missing one.
(&)(::Missing, ::Missing) = missing
(&)(::Missing, flag::Bool) = ifelse(flag, missing, false)
(&)(flag::Bool, ::Missing) = ifelse(flag, missing, false)
(&)(::Missing, ::Integer) = missing
(&)(::Integer, ::Missing) = missing
(|)(::Missing, ::Missing) = missing
(|)(::Missing, flag::Bool) = ifelse(flag, true, missing)
(|)(flag::Bool, ::Missing) = ifelse(flag, true, missing)
(|)(::Missing, ::Integer) = missing
(|)(::Integer, ::Missing) = missing
xor(::Missing, ::Missing) = missing
xor(::Missing, ::Bool) = missing
xor(::Bool, ::Missing) = missing
xor(::Missing, ::Integer) = missing
xor(::Integer, ::Missing) = missing
