function newton(f, df, x)
    for _ in 1:20; x -= f(x) / df(x); end
    x
end
root(a) = newton(x -> x^2 - a, x -> 2x, a)
function collatz(n)
    k = 0
    while n != 1
        n = iseven(n) ? n ÷ 2 : 3n + 1
        k += 1
    end
    (k, n)
end
lerp(a, b, t) = a + (b - a) * t
relu(x) = max(x, 0)
sigmoid(x) = 1 / (1 + exp(-x))
bucket(x, w) = floor(Int, x / w)
wrap(i, n) = mod1(i, n)
mix(h, x) = xor(h << 5, x) + 0x9e
norm2(x, y) = sqrt(abs2(x) + abs2(y))
near(a, b) = abs(a - b) <= eps(typeof(a))
common(a, b) = promote_type(typeof(a), typeof(b))
safe_div(a, b) = b == 0 ? nothing : a // b
half_turn() = cos(pi)
code_typed(root, (Int,))
code_typed(root, (Float32,))
code_typed(root, (AbstractFloat,))
code_typed(collatz, (Int32,))
code_typed(collatz, (Signed,))
code_typed(lerp, (Int, Int, Float32))
code_typed(lerp, (UInt8, Int8, Bool))
code_typed(relu, (Union{Float32, Int},))
code_typed(relu, (Real,))
code_typed(sigmoid, (Int,))
code_typed(sigmoid, (Union{Float64, Missing},))
code_typed(bucket, (Float32, Int))
code_typed(bucket, (Real, Float64))
code_typed(wrap, (UInt, Int))
code_typed(mix, (UInt32, Int8))
code_typed(norm2, (Integer, Float64))
code_typed(near, (Float32, Float64))
code_typed(common, (Int8, Union{Float32, UInt8}))
code_typed(safe_div, (Int, Int))
code_typed(half_turn, ())
