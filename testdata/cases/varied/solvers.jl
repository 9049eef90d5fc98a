function rk2(f, y, t, h, n)
    for i in 1:n
        k = f(t, y)
        y += h * f(t + h / 2, y + h / 2 * k)
        t += h
    end
    y
end
decay(y, h) = rk2((t, y) -> -y, y, 0, h, 10)
function simpson(f, a, b; n = 100)
    h = (b - a) / n
    h / 3 * (f(a) + f(b) + sum(i -> (isodd(i) ? 4 : 2) * f(a + i * h), 1:n - 1))
end
area(a, b) = simpson(sin, a, b; n = 10)
function bisect(f, lo, hi)
    hi - lo < 1e-9 && return lo
    mid = (lo + hi) / 2
    sign(f(mid)) == sign(f(lo)) ? bisect(f, mid, hi) : bisect(f, lo, mid)
end
zero_of(a, b) = bisect(cos, a, b)
horner(x, cs) = foldr((c, acc) -> muladd(x, acc, c), cs)
grid(a, b, n) = range(a, b; length = n)
steps(h) = sum(0:h:1)
fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)
fib10() = fib(10)
function kahan(xs)
    s = c = zero(first(xs))
    for x in xs
        y = x - c; t = s + y
        c = (t - s) - y; s = t
    end
    s
end
nth(f, n) = n == 0 ? identity : f ∘ nth(f, n - 1)
apply_n(x, n) = nth(sqrt, n)(x)
softmax(xs) = (m = maximum(xs); es = map(x -> exp(x - m), xs); map(e -> e / sum(es), es))
code_typed(decay, (Int, Float64))
code_typed(decay, (Float32, Int))
code_typed(decay, (Number, Float64))
code_typed(area, (Int, Int))
code_typed(area, (Float32, typeof(pi)))
code_typed(zero_of, (Int, Int))
code_typed(zero_of, (Float32, Real))
code_typed(horner, (Float64, NTuple{4, Int}))
code_typed(horner, (Int, Vector{Float32}))
code_typed(horner, (Int, Tuple{Vararg{Int}}))
code_typed(grid, (Int, Int, Int))
code_typed(steps, (Float64,))
code_typed(fib, (UInt8,))
code_typed(fib10, ())
code_typed(kahan, (Vector{Float32},))
code_typed(kahan, (Tuple{Int, Float64},))
code_typed(kahan, (Base.Generator{UnitRange{Int}, typeof(sqrt)},))
code_typed(apply_n, (Float64, Int))
code_typed(softmax, (Vector{Int},))
code_typed(softmax, (NTuple{3, Float32},))
