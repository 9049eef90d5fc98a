# Rounding to a whole number.

struct RoundingMode{T} end
const RoundNearest = RoundingMode{:Nearest}()
const RoundToZero = RoundingMode{:ToZero}()
const RoundDown = RoundingMode{:Down}()
const RoundUp = RoundingMode{:Up}()

round(x) = round(x, RoundNearest)
round(x::Real) = round(x, RoundNearest)
trunc(x) = round(x, RoundToZero)
floor(x) = round(x, RoundDown)
ceil(x) = round(x, RoundUp)
round(::Type{T}, x) where {T} = round(T, x, RoundNearest)
trunc(::Type{T}, x) where {T} = round(T, x, RoundToZero)
floor(::Type{T}, x) where {T} = round(T, x, RoundDown)
ceil(::Type{T}, x) where {T} = round(T, x, RoundUp)

round(x::Integer, mode::RoundingMode) = x
round(x::IEEEFloat, ::RoundingMode{:Nearest}) = rint_llvm(x)
round(x::IEEEFloat, ::RoundingMode{:ToZero}) = trunc_llvm(x)
round(x::IEEEFloat, ::RoundingMode{:Down}) = floor_llvm(x)
round(x::IEEEFloat, ::RoundingMode{:Up}) = ceil_llvm(x)

function round(::Type{T}, x, mode::RoundingMode) where {T}
    whole = round(x, mode)
    T <: AbstractFloat ? _round_convert(T, whole, x, mode) : convert(T, whole)
end
round(::Union{Type{Integer}, Type{Signed}}, x::IEEEFloat, mode::RoundingMode) = round(Int, x, mode)
round(::Type{Unsigned}, x::IEEEFloat, mode::RoundingMode) = round(UInt, x, mode)

function round(T::TypeUpTo64, x::F, ::RoundingMode{:ToZero}) where {F <: MachineFloat}
    lowest = F(typemin(T))
    # Where the floats are too sparse to hold lowest - 1, nothing lies between the two.
    above = lowest - F(1) == lowest ? lowest <= x : lowest - F(1) < x
    above && x < F(typemax(T)) + F(1) && return unsafe_trunc(T, x)
    throw(InexactError(:round, T, x, RoundToZero))
end
