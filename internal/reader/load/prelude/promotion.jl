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
@inline function promote_type(::Type{A}, ::Type{B}) where {A, B}
    forward = promote_rule(A, B)
    backward = promote_rule(B, A)
    forward === Union{} && backward === Union{} ? typejoin(A, B) : reconcile(forward, backward)
end
@inline promote_type(A, B, C) = promote_type(promote_type(A, B), C)
@inline promote_type(A, B, C, more...) = afoldl(promote_type, promote_type(A, B, C), more...)

# Two rules that disagree are promoted in turn. The detour keeps the limiter from taking that for recursion.
@inline reconcile(::Type{X}, ::Type{Y}) where {X, Y} = promote_type(X, Y)

promote_typeof(a) = typeof(a)
@inline promote_typeof(a, b) = promote_type(typeof(a), typeof(b))
@inline promote_typeof(a, b, c) = promote_type(typeof(a), typeof(b), typeof(c))
@inline promote_typeof(a, b, c, more...) = afoldl(promote_with_value, promote_typeof(a, b, c), more...)
promote_with_value(::Type{T}, x) where {T} = promote_type(T, typeof(x))

promote() = ()
promote(a) = (a,)
promote(a::T, b::T, more::T...) where {T} = (a, b, more...)

# A static parameter is known less well than typeof's result, and an abstract pair then meets more rules.
@inline pair_type(::A, ::B) where {A, B} = promote_type(A, B)

@inline function promote(a, b)
    T = pair_type(a, b)
    retyped((a, b), (convert(T, a), convert(T, b)))
end

@inline function promote(a, b, c)
    T = promote_typeof(a, b, c)
    retyped((a, b, c), (convert(T, a), convert(T, b), convert(T, c)))
end

function promote(a, b, c, more...)
    T = promote_typeof(a, b, c, more...)
    retyped((a, b, c, more...), (convert(T, a), convert(T, b), convert(Tuple{Vararg{T}}, (c, more...))...))
end

# Operators promote and then call themselves, so values that come back with the types they had must stop them.
@inline retyped(old, new) = typeof(old) === typeof(new) ? stuck(old) : new
@noinline stuck(values) = error("no common type for ", typeof(values))

# Like typejoin, but Nothing and Missing stay apart as members of a union.
promote_typejoin(@nospecialize(A), @nospecialize(B)) = Union{A, B, typejoin(present_part(A), present_part(B))}::Type
present_part(@nospecialize(T)) = T === Any ? T : typesplit(T, Union{Nothing, Missing})
