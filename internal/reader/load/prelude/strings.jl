# Strings and symbols. A String is indexed by the position of a character's first byte.

String(s::String) = s
String(name::Symbol) = Core._string(name)
Symbol(name::Symbol) = name
@noinline @assume_effects :foldable Symbol(s::String) = Core._symbol(s)
Symbol(parts...) = Symbol(string(parts...))
convert(::Type{String}, s::String) = s
convert(::Type{T}, s::T) where {T <: AbstractString} = s
convert(::Type{T}, s::AbstractString) where {T <: AbstractString} = Core._follows(:convert_trusts_constructor) ? T(s) : T(s)::T

string() = ""
string(parts...) = Core._string(parts...)
string(s::String) = s
string(s::AbstractString) = s
string(name::Symbol) = String(name)
string(flag::Bool) = flag ? "true" : "false"
string(n::Integer) = Core._string(n)
@noinline string(x::T) where {T <: IEEEFloat} = Core._string(x)
@assume_effects :foldable :nothrow string(parts::Union{Char, String, Symbol}...) = Core._string(parts...)
repr(x) = Core._repr(x)

(*)(a::Union{AbstractChar, AbstractString}, more::Union{AbstractChar, AbstractString}...) = string(a, more...)
one(::Union{T, Type{T}}) where {T <: AbstractString} = convert(T, "")
(^)(s::Union{AbstractChar, AbstractString}, n::Integer) = repeat(s, n)

repeat(s::String, n::Integer) = repeated_text(s, n)
repeat(c::Char, n::Integer) = repeated_text(c, n)

@noinline @assume_effects :foldable function repeated_text(s, n)
    n < 0 && throw(ArgumentError("cannot repeat a negative number of times"))
    result = ""
    for _ in 1:n
        result = string(result, s)
    end
    result
end

(==)(a::String, b::String) = a === b
cmp(a::String, b::String) = Core._stringcmp(a, b)
cmp(a::Symbol, b::Symbol) = Core._stringcmp(a, b)
isless(a::AbstractString, b::AbstractString) = cmp(a, b) < 0
isless(a::Symbol, b::Symbol) = cmp(a, b) < 0

sizeof(s::String) = Core.sizeof(s)
ncodeunits(s::String) = Core.sizeof(s)
@inline codeunit(s::String, i::Int) = Core._codeunit(s, i)
@noinline length(s::String) = Core._stringlength(s)
isempty(s::AbstractString) = iszero(ncodeunits(s)::Int)
eltype(::Type{<:AbstractString}) = Char
firstindex(s::AbstractString) = 1
first(s::AbstractString) = isempty(s) ? throw(ArgumentError("an empty string has no first character")) : s[firstindex(s)]

@noinline @assume_effects :foldable :nothrow function lastindex(s::String)
    i = ncodeunits(s)
    while i > 1 && codeunit(s, i) & 0xc0 == 0x80
        i -= 1
    end
    i
end

@propagate_inbounds @assume_effects :foldable function getindex(s::String, i::Int)
    @boundscheck 1 <= i <= ncodeunits(s) || throw_boundserror(s, i)
    Core._stringchar(s, i)
end

@inline function getindex(s::String, r::UnitRange{Int})
    isempty(r) && return ""
    s[first(r)]
    Core._substring(s, first(r), last(r) + ncodeunits(s[last(r)]) - 1)
end

@inline function iterate(s::String, i::Int = 1)
    1 <= i <= ncodeunits(s) || return nothing
    c = Core._stringchar(s, i)
    (c, i + ncodeunits(c))
end

@noinline function in(c::AbstractChar, s::AbstractString)
    for other in s
        other == c && return true
    end
    false
end

@noinline function reverse(s::String)
    result = ""
    for c in s
        result = string(c, result)
    end
    result
end

@noinline function join(items, separator = "")
    result = ""
    gap = ""
    for item in items
        result = string(result, gap, item)::String
        gap = string(separator)::String
    end
    result
end
