# Fixed-size vectors on tuples.
struct SVec{N, T}
    data::NTuple{N, T}
end
svec(xs...) = SVec(promote(xs...))
Base.length(::SVec{N}) where {N} = N
Base.getindex(v::SVec, i) = v.data[i]
Base.:+(a::SVec{N}, b::SVec{N}) where {N} = SVec(map(+, a.data, b.data))
Base.:*(k::Number, v::SVec) = SVec(map(x -> k * x, v.data))
dot(a::SVec{N}, b::SVec{N}) where {N} = sum(map(*, a.data, b.data))
norm(v) = sqrt(dot(v, v))
normalise(v) = (1 / norm(v)) * v
cross(a::SVec{3}, b::SVec{3}) = svec(a[2] * b[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1])
basis(::Val{N}, k) where {N} = SVec(ntuple(i -> i == k ? 1 : 0, Val(N)))
filled(x, n) = ntuple(_ -> x, n)
appended(v::SVec, x) = svec(v.data..., x)
popped(v::SVec) = (SVec(Base.front(v.data)), last(v.data))
up() = cross(basis(Val(3), 1), basis(Val(3), 2))
lifted(x) = svec(x, 1)
triple(x) = filled(x, 3)
size_tag(v) = Val(length(v))

code_typed(svec, (Int, Float32))
code_typed(dot, (SVec{3, Int}, SVec{3, Float32}))
code_typed(norm, (SVec{2, Int},))
code_typed(normalise, (SVec{4, Float32},))
code_typed(cross, (SVec{3, Int8}, SVec{3, Float64}))
code_typed(basis, (Val{2}, Int))
code_typed(filled, (Char, Int))
code_typed(triple, (Float64,))
code_typed(appended, (SVec{2, Int}, Float64))
code_typed(popped, (SVec{3, Bool},))
code_typed(up, ())
code_typed(lifted, (Float64,))
code_typed(size_tag, (SVec{5, Int},))
code_typed(dot, (SVec{2, Int}, SVec{3, Int}))
code_typed(size_tag, (SVec,))
