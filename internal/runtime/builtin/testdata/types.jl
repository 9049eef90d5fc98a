abstract type Shape end
struct Point{T<:Real} <: Shape
    x::T
    y::T
end
struct Holder
    x::Any
    y::Union{Int64, Nothing}
end
struct Wrap{T}
    x::T
end
struct Unit end
mutable struct Cell
    x::Int64
    const y::Any
end
mutable struct Lazy
    x::Any
    y::Int64
    Lazy() = new()
end
