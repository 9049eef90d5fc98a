# Finding a common type for several values.

promote_rule(::Type, ::Type) = Union{}
promote_rule(::Type{Union{}}, more...) = Union{}
promote_rule(::Type{Union{}}, ::Type{Union{}}, more...) = Union{}
promote_rule(::Type{Union{}}, ::Type{T}, more...) where {T} = T
promote_rule(::Type{T}, ::Type{Union{}}, more...) where {T} = T

promote_type() = Union{}
promote_type(T) = T
promote_type(::Type{T}, ::Type{T}) where {T} = T
promote_type(::Type{Union{}}, ::Type{Union{}}) = Union{}
promote_type(::Type{T}, ::Type{Union{}}) where {T} = T
promote_type(::Type{Union{}}, ::Type{T}) where {T} = T
@inline promote_type(::Type{A}, ::Type{B}) where {A, B} = settle_rules(A, B, promote_rule(A, B), promote_rule(B, A))
@inline promote_type(A, B, C) = promote_type(promote_type(A, B), C)
@inline promote_type(A, B, C, more...) = afoldl(promote_type, promote_type(A, B, C), more...)

# A rule may be given in either order. With none, the common supertype serves.
@inline settle_rules(::Type, ::Type, ::Type{AB}, ::Type{BA}) where {AB, BA} = promote_type(AB, BA)
@inline settle_rules(::Type{A}, ::Type{B}, ::Type{Union{}}, ::Type{Union{}}) where {A, B} = typejoin(A, B)

promote_typeof(a) = typeof(a)
@inline promote_typeof(a, b) = promote_type(typeof(a), typeof(b))
@inline promote_typeof(a, b, c) = promote_type(typeof(a), typeof(b), typeof(c))
@inline promote_typeof(a, b, c, more...) = afoldl(promote_with_value, promote_typeof(a, b, c), more...)
promote_with_value(::Type{T}, x) where {T} = promote_type(T, typeof(x))

promote() = ()
promote(a) = (a,)
promote(a::T, b::T, more::T...) where {T} = (a, b, more...)

@inline function promote(a, b)
    x, y = convert_alike(a, b)
    require_progress((a, b), (x, y))
    (x, y)
end

@inline function promote(a, b, c)
    x, y, z = convert_alike(a, b, c)
    require_progress((a, b, c), (x, y, z))
    (x, y, z)
end

function promote(a, b, c, more...)
    converted = convert_alike(a, b, c, more...)
    require_progress((a, b, c, more...), converted)
    converted
end

@inline function convert_alike(a::A, b::B) where {A, B}
    T = promote_type(A, B)
    (convert(T, a), convert(T, b))
end

@inline function convert_alike(a, b, c)
    T = promote_typeof(a, b, c)
    (convert(T, a), convert(T, b), convert(T, c))
end

@inline function convert_alike(a, b, more...)
    T = promote_typeof(a, b, more...)
    (convert(T, a), convert(T, b), convert(Tuple{Vararg{T}}, more)...)
end

# An operator that promotes and calls itself would never end if promotion changed nothing.
require_progress(before, after) = nothing
require_progress(before::T, after::T) where {T} = promotion_failed(before)
@noinline promotion_failed(values) = error("promotion of ", typeof(values), " failed to change any arguments")

# Like typejoin, but Nothing and Missing stay apart as members of a union.
promote_typejoin(@nospecialize(A), @nospecialize(B)) = Union{A, B, typejoin(present_part(A), present_part(B))}::Type
present_part(@nospecialize(T)) = T === Any ? T : typesplit(T, Union{Nothing, Missing})
