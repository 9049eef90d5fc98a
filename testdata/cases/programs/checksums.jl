# Byte buffers and conversions.
mutable struct Reader
    bytes::Vector{UInt8}
    at::Int
end
function byte!(r)
    b = r.bytes[r.at]
    r.at += 1
    b
end
read!(r, ::Type{UInt8}) = byte!(r)
read!(r, ::Type{Bool}) = byte!(r) != 0
read!(r, ::Type{UInt16}) = UInt16(byte!(r)) << 8 | byte!(r)
read!(r, ::Type{UInt32}) = UInt32(read!(r, UInt16)) << 16 | read!(r, UInt16)
read!(r, ::Type{Float32}) = reinterpret(Float32, read!(r, UInt32))
read!(r, ::Type{Some{T}}) where {T} = read!(r, Bool) ? Some(read!(r, T)) : nothing
read_all!(r) = ()
read_all!(r, T, Ts...) = (read!(r, T), read_all!(r, Ts...)...)
header!(r) = read_all!(r, UInt8, UInt16, Float32)
mapped_header!(r) = map(T -> read!(r, T), (UInt8, Float32))
const KINDS = (UInt8, UInt16, Float32)
tagged!(r) = read!(r, KINDS[byte!(r)])
branching!(r) = read!(r, byte!(r) == 0 ? UInt8 : Float32)
struct_of!(r, ::Type{T}) where {T} = T(read!(r, fieldtype(T, 1)), read!(r, fieldtype(T, 2)))
function varint!(r)
    n, shift = 0, 0
    while true
        b = byte!(r)
        n |= (b & 0x7f) << shift
        b < 0x80 && return n
        shift += 7
    end
end
function fletcher(bytes)
    a = b = 0x00
    for x in bytes
        a = (a + x) % 255
        b += a
    end
    (a, b)
end
width(Ts...) = sum(map(sizeof, Ts))
header_width() = Val(width(UInt8, UInt16, Float32))

code_typed(byte!, (Reader,))
code_typed(read!, (Reader, Type{UInt32}))
code_typed(read!, (Reader, Type{Some{Float32}}))
code_typed(header!, (Reader,))
code_typed(mapped_header!, (Reader,))
code_typed(tagged!, (Reader,))
code_typed(branching!, (Reader,))
code_typed(struct_of!, (Reader, Type{Pair{UInt8, Bool}}))
code_typed(varint!, (Reader,))
code_typed(fletcher, (Vector{UInt8},))
code_typed(header_width, ())
code_typed(read_all!, (Reader, Type{Bool}, Type{UInt8}))
