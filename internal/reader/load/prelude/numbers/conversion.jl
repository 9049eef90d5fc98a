# Conversion between numbers. The tests on widths and signedness fold, leaving only the intrinsics that a pair needs.

convert(::Type{T}, x::T) where {T <: Number} = x
convert(::Type{T}, x::Number) where {T <: Number} = Core._follows(:convert_trusts_constructor) ? T(x) : T(x)::T
(::Type{T})(x::T) where {T <: Number} = x

Int8(x::MachineInteger) = checked_resize(Int8, x)::Int8
Int16(x::MachineInteger) = checked_resize(Int16, x)::Int16
Int32(x::MachineInteger) = checked_resize(Int32, x)::Int32
Int64(x::MachineInteger) = checked_resize(Int64, x)::Int64
UInt8(x::MachineInteger) = checked_resize(UInt8, x)::UInt8
UInt16(x::MachineInteger) = checked_resize(UInt16, x)::UInt16
UInt32(x::MachineInteger) = checked_resize(UInt32, x)::UInt32
UInt64(x::MachineInteger) = checked_resize(UInt64, x)::UInt64
Bool(x::Real) = x == 0 ? false : x == 1 ? true : throw(InexactError(:Bool, Bool, x))

# x as a T, or an InexactError.
@inline function checked_resize(::Type{T}, x::S) where {T, S}
    T === S && return x
    S === Bool && return and_int(resize(T, x), resize(T, 1))
    if slt_int(Core.sizeof(T), Core.sizeof(S))
        if T <: Signed
            S <: Unsigned && require_top_bit_clear(T, x)
            back = sext_int(S, trunc_int(T, x))
        else
            back = zext_int(S, trunc_int(T, x))
        end
        eq_int(x, back) || throw_inexact(:trunc, T, x)
    elseif S <: Signed ? T <: Unsigned : Core.sizeof(T) === Core.sizeof(S)
        require_top_bit_clear(T, x)
    end
    resize(T, x)
end

@inline function require_top_bit_clear(::Type{T}, x) where {T}
    slt_int(x, sub_int(x, x)) && throw_inexact(:convert, T, x)
    nothing
end

# The low bits of x as a T, extended by x's own signedness.
@inline function resize(::Type{T}, x::S) where {T, S}
    Core.sizeof(T) === Core.sizeof(S) && return bitcast(T, x)
    slt_int(Core.sizeof(T), Core.sizeof(S)) && return trunc_int(T, x)
    S <: Signed ? sext_int(T, x) : zext_int(T, x)
end

rem(x::T, ::Type{T}) where {T <: Integer} = x
rem(x::Integer, T::Type{<:Integer}) = convert(T, x)
rem(x::Integer, ::Type{Bool}) = x & 1 != 0
rem(x::Union{Bool, Int16, Int32, Int64, BitUnsigned64}, ::Type{Int8}) = resize(Int8, x)
rem(x::Union{Bool, Int8, Int32, Int64, BitUnsigned64}, ::Type{Int16}) = resize(Int16, x)
rem(x::Union{Bool, Int8, Int16, Int64, BitUnsigned64}, ::Type{Int32}) = resize(Int32, x)
rem(x::BitSignedSmall, ::Type{Int64}) = resize(Int64, x)
rem(x::BitUnsignedSmall, ::Type{Int64}) = resize(Int64, x)
rem(x::UInt64, ::Type{Int64}) = resize(Int64, x)
rem(x::Bool, ::Type{Int64}) = resize(Int64, x)
rem(x::Union{Bool, UInt16, UInt32, UInt64, BitSigned64}, ::Type{UInt8}) = resize(UInt8, x)
rem(x::Union{Bool, UInt8, UInt32, UInt64, BitSigned64}, ::Type{UInt16}) = resize(UInt16, x)
rem(x::Union{Bool, UInt8, UInt16, UInt64, BitSigned64}, ::Type{UInt32}) = resize(UInt32, x)
rem(x::BitSignedSmall, ::Type{UInt64}) = resize(UInt64, x)
rem(x::BitUnsignedSmall, ::Type{UInt64}) = resize(UInt64, x)
rem(x::Int64, ::Type{UInt64}) = resize(UInt64, x)
rem(x::Bool, ::Type{UInt64}) = resize(UInt64, x)
mod(x::Integer, ::Type{T}) where {T <: Integer} = rem(x, T)

signed(::Type{T}) where {T <: Signed} = T
signed(::Type{Bool}) = Int
signed(::Type{UInt8}) = Int8
signed(::Type{UInt16}) = Int16
signed(::Type{UInt32}) = Int32
signed(::Type{UInt64}) = Int64
unsigned(::Type{T}) where {T <: Unsigned} = T
unsigned(::Type{Bool}) = UInt
unsigned(::Type{Int8}) = UInt8
unsigned(::Type{Int16}) = UInt16
unsigned(::Type{Int32}) = UInt32
unsigned(::Type{Int64}) = UInt64

signed(x) = x % typeof(convert(Signed, zero(x)))
signed(x::BitUnsigned) = bitcast(signed(typeof(x)), x)
signed(x::UInt) = bitcast(Int, x)
unsigned(x) = x % typeof(convert(Unsigned, zero(x)))
unsigned(x::BitSigned) = bitcast(unsigned(typeof(x)), x)
unsigned(x::Int) = bitcast(UInt, x)

Signed(x::BitUnsigned64) = signed(typeof(x))(x)
Signed(x::Union{IEEEFloat, Bool}) = Int(x)
Unsigned(x::BitSigned64) = unsigned(typeof(x))(x)
Unsigned(x::Union{IEEEFloat, Bool}) = UInt(x)
Integer(x::Integer) = x
Integer(x::IEEEFloat) = Int(x)

# One method a type, as in Base: an abstract argument must match as many.
Float32(x::Int8) = sitofp(Float32, x)
Float32(x::Int16) = sitofp(Float32, x)
Float32(x::Int32) = sitofp(Float32, x)
Float32(x::Int64) = sitofp(Float32, x)
Float32(x::UInt8) = uitofp(Float32, x)
Float32(x::UInt16) = uitofp(Float32, x)
Float32(x::UInt32) = uitofp(Float32, x)
Float32(x::UInt64) = uitofp(Float32, x)
Float32(x::Bool) = uitofp(Float32, x)
Float64(x::Int8) = sitofp(Float64, x)
Float64(x::Int16) = sitofp(Float64, x)
Float64(x::Int32) = sitofp(Float64, x)
Float64(x::Int64) = sitofp(Float64, x)
Float64(x::UInt8) = uitofp(Float64, x)
Float64(x::UInt16) = uitofp(Float64, x)
Float64(x::UInt32) = uitofp(Float64, x)
Float64(x::UInt64) = uitofp(Float64, x)
Float64(x::Bool) = uitofp(Float64, x)
Float32(x::Float64) = fptrunc(Float32, x)
Float64(x::Float32) = fpext(Float64, x)
AbstractFloat(x::Int8) = Float64(x)
AbstractFloat(x::Int16) = Float64(x)
AbstractFloat(x::Int32) = Float64(x)
AbstractFloat(x::Int64) = Float64(x)
AbstractFloat(x::UInt8) = Float64(x)
AbstractFloat(x::UInt16) = Float64(x)
AbstractFloat(x::UInt32) = Float64(x)
AbstractFloat(x::UInt64) = Float64(x)
AbstractFloat(x::Bool) = Float64(x)

float(x) = AbstractFloat(x)
float(::Type{T}) where {T <: Number} = typeof(float(zero(T)))
float(::Type{T}) where {T <: AbstractFloat} = T

Int8(x::Float32) = exact_integer(Int8, x)
Int8(x::Float64) = exact_integer(Int8, x)
Int16(x::Float32) = exact_integer(Int16, x)
Int16(x::Float64) = exact_integer(Int16, x)
Int32(x::Float32) = exact_integer(Int32, x)
Int32(x::Float64) = exact_integer(Int32, x)
Int64(x::Float32) = exact_integer(Int64, x)
Int64(x::Float64) = exact_integer(Int64, x)
UInt8(x::Float32) = exact_integer(UInt8, x)
UInt8(x::Float64) = exact_integer(UInt8, x)
UInt16(x::Float32) = exact_integer(UInt16, x)
UInt16(x::Float64) = exact_integer(UInt16, x)
UInt32(x::Float32) = exact_integer(UInt32, x)
UInt32(x::Float64) = exact_integer(UInt32, x)
UInt64(x::Float32) = exact_integer(UInt64, x)
UInt64(x::Float64) = exact_integer(UInt64, x)

@inline function exact_integer(::Type{T}, x::F) where {T, F}
    F(typemin(T)) <= x < F(typemax(T)) + F(1) && isinteger(x) && return unsafe_trunc(T, x)
    throw(InexactError(Core._nameof(T), T, x))
end

unsafe_trunc(T::TypeUpTo64, x::IEEEFloat) = T <: Signed ? fptosi(T, x) : fptoui(T, x)
