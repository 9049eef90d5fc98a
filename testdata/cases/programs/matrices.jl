# Two-by-two matrices and their powers.
struct M2{T}
    a::T
    b::T
    c::T
    d::T
end
M2(a, b, c, d) = M2(promote(a, b, c, d)...)
Base.:*(x::M2, y::M2) = M2(x.a * y.a + x.b * y.c, x.a * y.b + x.b * y.d, x.c * y.a + x.d * y.c, x.c * y.b + x.d * y.d)
Base.one(::M2{T}) where {T} = M2(one(T), zero(T), zero(T), one(T))
det(m) = m.a * m.d - m.b * m.c
trace(m) = m.a + m.d
inverse(m) = (k = det(m); iszero(k) ? nothing : M2(m.d / k, -m.b / k, -m.c / k, m.a / k))
function fast_power(m, n)
    n == 0 && return one(m)
    half = fast_power(m, n >> 1)
    isodd(n) ? half * half * m : half * half
end
signed_power(m, n) = n >= 0 ? fast_power(m, n) : fast_power(something(inverse(m)), -n)
fibonacci(n) = fast_power(M2(1, 1, 1, 0), n).b
diagonal(x) = M2(x, 0, 0, x)
shear(k) = M2(1, k, 0, 1)
shear_trace(k) = trace(shear(k))
entries(m) = (m.a, m.b, m.c, m.d)
entry(m, i) = getfield(m, i)
largest(m) = max(entries(m)...)
function eigenvalues(m)
    t, disc = trace(m), trace(m)^2 - 4det(m)
    disc < 0 ? () : disc == 0 ? (t / 2,) : ((t - sqrt(disc)) / 2, (t + sqrt(disc)) / 2)
end

code_typed(diagonal, (Float32,))
code_typed(shear, (Int,))
code_typed(shear, (Float64,))
code_typed(shear_trace, (Int,))
code_typed(det, (M2{Bool},))
code_typed(inverse, (M2{Int},))
code_typed(fast_power, (M2{Float32}, Int))
code_typed(signed_power, (M2{Int}, Int))
code_typed(fibonacci, (Int,))
code_typed(entry, (M2{Int8}, Int))
code_typed(largest, (M2{UInt8},))
code_typed(eigenvalues, (M2{Int},))
code_typed(entries, (M2{<:Real},))
code_typed(det, (M2,))
