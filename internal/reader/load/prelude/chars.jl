# Characters. A Char holds its UTF-8 bytes, first byte highest.

struct InvalidCharError{T <: AbstractChar} <: Exception
    char::T
end

struct CodePointError{T <: Integer} <: Exception
    code::T
end

@noinline throw_bad_char(c) = throw(InvalidCharError(c))
@noinline throw_bad_code(code) = throw(CodePointError(code))

@constprop :aggressive function UInt32(c::Char)
    bytes = bitcast(UInt32, c)
    bytes < 0x80000000 && return bytes >> 0x18
    count = leading_ones(bytes)
    unused = 32 - 8 * count
    payload = (bytes & (0xffffffff >> count)) >> unused
    code = payload & 0x0000007f | (payload & 0x00007f00) >> 0x02 | (payload & 0x007f0000) >> 0x04 | (payload & 0x7f000000) >> 0x06
    # Each later byte starts with the bits 10, nothing follows the last, and no shorter encoding would do.
    continued = xor(bytes & 0x00c0c0c0, 0x00808080) >> unused == 0x00000000
    ended = bytes << (8 * count) == 0x00000000
    shortest = code >= ifelse(count == 2, 0x00000080, ifelse(count == 3, 0x00000800, 0x00010000))
    (2 <= count) & (count <= 4) & continued & ended & shortest ? code : throw_bad_char(c)
end

# Each byte after the first is the bits 10 and then six bits of the code.
@inline continuation(code::UInt32, skipped::UInt8) = (code >> skipped) & 0x3f | 0x80

@constprop :aggressive function Char(code::UInt32)
    if code <= 0x7f
        bytes = code << 0x18
    elseif code <= 0x7ff
        bytes = (code >> 0x06 | 0xc0) << 0x18 | continuation(code, 0x00) << 0x10
    elseif code <= 0xffff
        bytes = (code >> 0x0c | 0xe0) << 0x18 | continuation(code, 0x06) << 0x10 | continuation(code, 0x00) << 0x08
    else
        code <= 0x1fffff || throw_bad_code(code)
        bytes = (code >> 0x12 | 0xf0) << 0x18 | continuation(code, 0x0c) << 0x10 | continuation(code, 0x06) << 0x08 | continuation(code, 0x00)
    end
    bitcast(Char, bytes)
end

@constprop :aggressive codepoint(c::Char) = UInt32(c)
@constprop :aggressive (::Type{T})(x::Number) where {T <: AbstractChar} = T(UInt32(x))
@constprop :aggressive (::Type{T})(c::AbstractChar) where {T <: Union{Number, AbstractChar}} = T(codepoint(c))
@constprop :aggressive (::Type{T})(c::AbstractChar) where {T <: Union{Int32, Int64}} = codepoint(c) % T
@constprop :aggressive (T::TypeUpTo8)(c::Char) = T(codepoint(c))
@constprop :aggressive Char(byte::Union{Int8, UInt8}) = Char(UInt32(byte))
(::Type{T})(c::T) where {T <: AbstractChar} = c

convert(::Type{T}, x::Number) where {T <: AbstractChar} = Core._follows(:convert_trusts_constructor) ? T(x) : T(x)::T
convert(::Type{T}, c::AbstractChar) where {T <: Number} = Core._follows(:convert_trusts_constructor) ? T(c) : T(c)::T
convert(::Type{T}, c::AbstractChar) where {T <: AbstractChar} = Core._follows(:convert_trusts_constructor) ? T(c) : T(c)::T
convert(::Type{T}, c::T) where {T <: AbstractChar} = c
rem(c::AbstractChar, ::Type{T}) where {T <: Number} = rem(codepoint(c), T)

(==)(a::Char, b::Char) = bitcast(UInt32, a) == bitcast(UInt32, b)
isless(a::Char, b::Char) = bitcast(UInt32, a) < bitcast(UInt32, b)
(==)(a::AbstractChar, b::AbstractChar) = Char(a) == Char(b)
isless(a::AbstractChar, b::AbstractChar) = isless(Char(a), Char(b))

@inline (-)(a::AbstractChar, b::AbstractChar) = Int(a) - Int(b)
@inline (-)(c::T, n::Integer) where {T <: AbstractChar} = T(Int32(c) - Int32(n))
@inline (+)(c::T, n::Integer) where {T <: AbstractChar} = T(Int32(c) + Int32(n))
@inline (+)(n::Integer, c::AbstractChar) = c + n

isdigit(c::AbstractChar) = ('0' <= c) & (c <= '9')
isascii(c::Char) = bitcast(UInt32, c) < 0x80000000
ncodeunits(c::Char) = max(1, 4 - trailing_zeros(bitcast(UInt32, c)) >> 3)

iterate(c::AbstractChar, done = false) = done ? nothing : (c, true)
eltype(::Type{T}) where {T <: AbstractChar} = T
IteratorSize(::Type{Char}) = HasShape{0}()
size(c::AbstractChar) = ()
length(c::AbstractChar) = 1
isempty(c::AbstractChar) = false
first(c::AbstractChar) = c
last(c::AbstractChar) = c
in(c::AbstractChar, other::AbstractChar) = c == other
getindex(c::AbstractChar, i::Integer) = i == 1 ? c : throw(BoundsError())
