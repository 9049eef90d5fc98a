# Ref and Ptr.

mutable struct RefValue{T} <: Ref{T}
    x::T
    RefValue{T}() where {T} = new()
    RefValue{T}(x) where {T} = new(x)
end
RefValue(x::T) where {T} = RefValue{T}(x)

Ref(x) = RefValue(x)
Ref{T}() where {T} = RefValue{T}()
Ref{T}(x) where {T} = RefValue{T}(x)
convert(::Type{Ref{T}}, x::Ref{T}) where {T} = x
convert(::Type{Ref{T}}, x) where {T} = RefValue{T}(x)::RefValue{T}

getindex(r::RefValue) = r.x
function setindex!(r::RefValue, x)
    r.x = x
    r
end
isassigned(r::RefValue) = isdefined(r, :x)

eltype(::Type{<:Ref{T}}) where {T} = @isdefined(T) ? T : Any
length(r::Ref) = 1
isempty(r::Ref) = false
iterate(r::Ref) = (r[], nothing)
iterate(r::Ref, state) = nothing

Ptr{T}() where {T} = bitcast(Ptr{T}, 0)
Ptr{T}(address::Union{Int, UInt, Ptr}) where {T} = bitcast(Ptr{T}, address)
Int64(p::Ptr) = bitcast(Int, p)
UInt64(p::Ptr) = bitcast(UInt, p)
const C_NULL = bitcast(Ptr{Nothing}, 0)

convert(::Type{T}, p::Ptr) where {T <: Integer} = Core._follows(:convert_trusts_constructor) ? T(UInt(p)) : T(UInt(p))::T
convert(::Type{Ptr{T}}, address::Union{Int, UInt}) where {T} = Ptr{T}(address)
convert(::Type{Ptr{T}}, p::Ptr{T}) where {T} = p
convert(::Type{Ptr{T}}, p::Ptr) where {T} = bitcast(Ptr{T}, p)::Ptr{T}

unsafe_load(p::Ptr, i::Integer = 1) = pointerref(p, Int(i), 1)
unsafe_store!(p::Ptr{T}, x, i::Integer = 1) where {T} = pointerset(p, convert(T, x), Int(i), 1)

(==)(a::Ptr, b::Ptr) = UInt(a) == UInt(b)
(<)(a::Ptr, b::Ptr) = UInt(a) < UInt(b)
(-)(a::Ptr, b::Ptr) = UInt(a) - UInt(b)
(+)(p::Ptr, offset::Integer) = add_ptr(p, offset % UInt)
(-)(p::Ptr, offset::Integer) = sub_ptr(p, offset % UInt)
(+)(offset::Integer, p::Ptr) = p + offset

# None is made when a program runs, but every `x == y` with an unknown operand matches these methods.
mutable struct WeakRef
    value
    WeakRef(@nospecialize(value)) = recorded(WeakRef)
end
(==)(a::WeakRef, b::WeakRef) = isequal(a.value, b.value)
(==)(w::WeakRef, x) = isequal(w.value, x)
(==)(x, w::WeakRef) = isequal(x, w.value)
(==)(::Missing, ::WeakRef) = missing
(==)(::WeakRef, ::Missing) = missing
