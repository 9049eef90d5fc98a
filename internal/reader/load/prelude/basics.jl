# Aliases, properties, conversion and the small types that everything else uses.

const Bottom = Union{}
const Callable = Union{Function, Type}
const Vector{T} = Array{T, 1}
const Matrix{T} = Array{T, 2}
const AbstractVector{T} = AbstractArray{T, 1}
const AbstractMatrix{T} = AbstractArray{T, 2}
const DenseVector{T} = DenseArray{T, 1}
const Dims{N} = NTuple{N, Int}

abstract type AbstractDict{K, V} end

struct Colon <: Function end
const (:) = Colon()

struct Missing end
const missing = Missing()

struct Val{x} end
Val(x) = Val{x}()

@inline getproperty(x, name::Symbol) = getfield(x, name)
@inline getproperty(x::Type, name::Symbol) = getfield(x, name)
@inline getproperty(x::Tuple, i::Int) = getfield(x, i)

function setproperty!(x, name::Symbol, value)
    T = fieldtype(typeof(x), name)
    setfield!(x, name, value isa T ? value : convert(T, value))
end
setproperty!(x::Type, name::Symbol, value) = error("the fields of a type cannot be set")
setproperty!(x::Array, name::Symbol, value) = error("the fields of an array cannot be set")

convert(::Type{Any}, @nospecialize(x)) = x
convert(::Type{T}, x::T) where {T} = x
convert(::Type{Union{}}, x...) = throw(ArgumentError("no value converts to Union{}"))
convert(::Type{Type}, x::Type) = x

oftype(x, y) = y isa typeof(x) ? y : convert(typeof(x), y)::typeof(x)

cconvert(::Type{T}, x) where {T} = x isa T ? x : convert(T, x)
cconvert(::Type{<:Ptr}, x) = x
unsafe_convert(::Type{T}, x::T) where {T} = x
unsafe_convert(::Type{T}, x::T) where {T <: Ptr} = x
unsafe_convert(::Type{P}, x::Ptr) where {P <: Ptr} = convert(P, x)

@inline function reinterpret(::Type{T}, x) where {T}
    Core._isprimitivetype(T) && Core._isprimitivetype(typeof(x)) && return bitcast(T, x)
    _reinterpret(T, x)
end

identity(@nospecialize(x)) = x
ifelse(condition::Bool, yes, no) = Core.ifelse(condition, yes, no)
sizeof(x) = Core.sizeof(x)
inferencebarrier(@nospecialize(x)) = Core.compilerbarrier(:type, x)

const compilerbarrier = Core.compilerbarrier
const donotdelete = Core.donotdelete

# The functions for which Julia 1.12 changes how many matching methods are inferred.
@max_methods 2 function error end
@max_methods 4 function eltype end
@max_methods 4 function merge end
@max_methods 5 function ntuple end
