# Fractions and modular integers.
struct Frac{T<:Integer}
    num::T
    den::T
    Frac{T}(n, d) where {T} = d == 0 ? throw(DivideError()) : new{T}(n, d)
end
euclid(a, b) = iszero(b) ? abs(a) : euclid(b, a % b)
function frac(n, d)
    n, d = promote(n, d)
    g = euclid(n, d)
    Frac{typeof(g)}(n ÷ g, d ÷ g)
end
Base.:+(a::Frac, b::Frac) = frac(a.num * b.den + b.num * a.den, a.den * b.den)
approx(f) = f.num / f.den
whole(f) = f.den == 1 ? f.num : f
half() = Frac{Int}(1, 2)
reduced_half() = frac(2, 4)
infinite() = Frac{Int}(1, 0)
function harmonic(n)
    s = Frac{Int8}(0, 1)
    for k in 1:n
        s += frac(1, k)
    end
    s
end
struct Mod{M}
    v::Int
    Mod{M}(v) where {M} = new{M}(mod(v, M))
end
Base.:*(a::Mod{M}, b::Mod{M}) where {M} = Mod{M}(a.v * b.v)
combine(a::Mod{M}, b::Mod{N}) where {M, N} = Mod{M * N}(a.v * N + b.v * M)
product() = Mod{7}(3) * Mod{7}(5)
residue(x, m) = Mod{m}(x)
residue7(x) = residue(x, 7)

code_typed(frac, (Int8, Int16))
code_typed(frac, (Int, Float64))
code_typed(approx, (Frac{Int32},))
code_typed(whole, (Frac{Int},))
code_typed(half, ())
code_typed(reduced_half, ())
code_typed(infinite, ())
code_typed(harmonic, (Int,))
code_typed(combine, (Mod{3}, Mod{5}))
code_typed(product, ())
code_typed(residue, (Int, Int))
code_typed(residue7, (Int8,))
code_typed(euclid, (UInt8, Int))
code_typed(whole, (Frac,))
