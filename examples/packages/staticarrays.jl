# Everyday use of StaticArrays.jl.
using LinearAlgebra, StaticArrays

function exercise(::Type{T}, ::Val{N})::Nothing where {T,N}
    v = SVector{N,T}(ntuple(identity, N))
    m = v * v' + SMatrix{N,N,T}(I)
    norm(v), dot(v, v), sum(m; dims = 1), maximum(v), det(m), inv(m), m \ v, tr(m * m)
    v .* 2 .+ v, map(abs, m), vcat(v, v), hcat(v, v), push(v, one(T)), setindex(v, zero(T), 1), m[:, 1], sort(v)
    mutable = MVector(v)
    mutable .= reverse(v)
    sum([v, v])
    nothing
end

for T in (Float64, Float32, Int), N in (2, 3)
    exercise(T, Val(N))
end
