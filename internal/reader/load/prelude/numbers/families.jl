# Unions of the machine number types, and the rules that promote among them.

const BitSignedSmall = Union{Int8, Int16, Int32}
const BitUnsignedSmall = Union{UInt8, UInt16, UInt32}
const BitIntegerSmall = Union{BitSignedSmall, BitUnsignedSmall}
const BitSigned64 = Union{BitSignedSmall, Int64}
const BitUnsigned64 = Union{BitUnsignedSmall, UInt64}
const BitInteger64 = Union{BitSigned64, BitUnsigned64}
const BitSigned = Union{BitSigned64, Int128}
const BitUnsigned = Union{BitUnsigned64, UInt128}
const BitInteger = Union{BitSigned, BitUnsigned}
const IEEEFloat = Union{Float16, Float32, Float64}

const MachineInteger = Union{BitInteger, Bool}
const MachineFloat = Union{Float32, Float64}
const MachineReal = Union{BitInteger64, IEEEFloat}
const Word = Union{Int64, UInt64}

const Cint = Int32
const Cuint = UInt32
const Clong = Int64
const Csize_t = UInt64
const Cfloat = Float32
const Cdouble = Float64

const TypeUpTo8 = Union{Type{Int8}, Type{UInt8}}
const TypeUpTo16 = Union{TypeUpTo8, Type{Int16}, Type{UInt16}}
const TypeUpTo32 = Union{TypeUpTo16, Type{Int32}, Type{UInt32}}
const TypeUpTo64 = Union{TypeUpTo32, Type{Int64}, Type{UInt64}}

# The wider type wins. At equal width the unsigned one does, and any float beats any integer.
promote_rule(::Type{Bool}, ::Type{T}) where {T <: Number} = T
promote_rule(::Type{Int16}, ::TypeUpTo8) = Int16
promote_rule(::Type{Int32}, ::TypeUpTo16) = Int32
promote_rule(::Type{Int64}, ::TypeUpTo32) = Int64
promote_rule(::Type{UInt8}, ::Type{Int8}) = UInt8
promote_rule(::Type{UInt16}, ::Union{TypeUpTo8, Type{Int16}}) = UInt16
promote_rule(::Type{UInt32}, ::Union{TypeUpTo16, Type{Int32}}) = UInt32
promote_rule(::Type{UInt64}, ::Union{TypeUpTo32, Type{Int64}}) = UInt64
promote_rule(::Type{Float32}, ::Union{TypeUpTo64, Type{Bool}}) = Float32
promote_rule(::Type{Float64}, ::Union{TypeUpTo64, Type{Bool}, Type{Float32}}) = Float64

typemin(x::T) where {T <: Real} = typemin(T)
typemax(x::T) where {T <: Real} = typemax(T)
typemin(::Type{Bool}) = false
typemax(::Type{Bool}) = true
typemin(::Type{Int8}) = bitcast(Int8, 0x80)
typemax(::Type{Int8}) = bitcast(Int8, 0x7f)
typemin(::Type{Int16}) = bitcast(Int16, 0x8000)
typemax(::Type{Int16}) = bitcast(Int16, 0x7fff)
typemin(::Type{Int32}) = bitcast(Int32, 0x80000000)
typemax(::Type{Int32}) = bitcast(Int32, 0x7fffffff)
typemin(::Type{Int64}) = bitcast(Int64, 0x8000000000000000)
typemax(::Type{Int64}) = 9223372036854775807
typemin(::Type{UInt8}) = 0x00
typemax(::Type{UInt8}) = 0xff
typemin(::Type{UInt16}) = 0x0000
typemax(::Type{UInt16}) = 0xffff
typemin(::Type{UInt32}) = 0x00000000
typemax(::Type{UInt32}) = 0xffffffff
typemin(::Type{UInt64}) = 0x0000000000000000
typemax(::Type{UInt64}) = 0xffffffffffffffff
typemin(::Type{Float32}) = neg_float(Inf32)
typemax(::Type{Float32}) = Inf32
typemin(::Type{Float64}) = neg_float(Inf)
typemax(::Type{Float64}) = Inf

widen(x::T) where {T} = convert(widen(T), x)
widen(::Type{T}) where {T} = throw(MethodError(widen, (T,)))
widen(::Type{Int8}) = Int16
widen(::Type{Int16}) = Int32
widen(::Type{Int32}) = Int64
widen(::Type{UInt8}) = UInt16
widen(::Type{UInt16}) = UInt32
widen(::Type{UInt32}) = UInt64
widen(::Type{Float32}) = Float64
