struct Point{T}
    x::T
    y::T
end
struct Ray
    origin::Point
    length::Float64
end
start(r) = r.origin
reach(r) = start(r).x + r.length
code_typed(reach, (Ray,))
