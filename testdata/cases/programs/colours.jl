# Colour channels of several element types.
struct RGB{T}
    r::T
    g::T
    b::T
end
struct Gray{T}
    v::T
end
struct Alpha{C, T}
    colour::C
    alpha::T
end
channels(c::RGB) = (c.r, c.g, c.b)
channels(c::Gray) = (c.v,)
channels(c::Alpha) = (channels(c.colour)..., c.alpha)
mapc(f, c::RGB) = RGB(map(f, channels(c))...)
mapc(f, c::Gray) = Gray(f(c.v))
mapc(f, c::Alpha) = Alpha(mapc(f, c.colour), f(c.alpha))
full(::Type{T}) where {T<:AbstractFloat} = one(T)
full(::Type{T}) where {T<:Unsigned} = typemax(T)
rescale(::Type{T}, x::S) where {T, S} = T <: Integer ? round(T, x / full(S) * full(T)) : T(x / full(S))
to(T, c) = mapc(x -> rescale(T, x), c)
to_typed(::Type{T}, c) where {T} = mapc(x -> rescale(T, x), c)
to_bytes(c) = to(UInt8, c)
to_floats(c) = to_typed(Float32, c)
luma(c::RGB) = Gray(0.3f0 * c.r + 0.59f0 * c.g + 0.11f0 * c.b)
opaque(c) = Alpha(c, full(typeof(first(channels(c)))))
invert(c) = mapc(x -> full(typeof(x)) - x, c)
clamp01(c) = mapc(x -> clamp(x, 0, 1), c)
white() = invert(RGB(0x00, 0x00, 0x00))
channel_count(c) = Val(length(channels(c)))

code_typed(channels, (Alpha{RGB{UInt8}, Float32},))
code_typed(to_bytes, (RGB{Float64},))
code_typed(to_floats, (Alpha{Gray{UInt8}, UInt16},))
code_typed(to, (DataType, Gray{UInt8}))
code_typed(luma, (RGB{UInt8},))
code_typed(opaque, (RGB{Float32},))
code_typed(opaque, (Gray{Int},))
code_typed(invert, (Alpha{Alpha{Gray{UInt8}, UInt8}, Float64},))
code_typed(clamp01, (RGB{Float32},))
code_typed(white, ())
code_typed(channel_count, (Alpha{RGB{Int}, Int},))
code_typed(channel_count, (Union{RGB{Int}, Gray{Int}},))
code_typed(channels, (Alpha,))
