# Continuation-passing style, trampolines and curried functions.
fact_k(n, k) = n == 0 ? k(1) : fact_k(n - 1, r -> k(n * r))
add_k(a, b, k) = k(a + b)
square_k(a, k) = k(a * a)
hypot_k(a, b, k) = square_k(a, x -> square_k(b, y -> add_k(x, y, s -> k(sqrt(s)))))
struct Bounce{F}
    thunk::F
end
countdown(n) = n == 0 ? :done : Bounce(() -> countdown(n - 1))
function trampoline(x)
    while x isa Bounce
        x = x.thunk()
    end
    x
end
curry(f, x) = (ys...) -> f(x, ys...)
flip(f) = (a, b) -> f(b, a)
twice(f) = x -> f(f(x))
pipe(x) = x
pipe(x, f, fs...) = pipe(f(x), fs...)
factorial_of(n) = fact_k(n, identity)
hypotenuse(a, b) = hypot_k(a, b, identity)
five() = hypotenuse(3, 4)
landed(n) = trampoline(countdown(n))
curried(x) = curry(curry(curry(tuple, 1), x), :c)()
flipped(x) = flip(flip(=>))(x, 1)
four_times(x) = twice(twice(Some))(x)
four_halves(x) = twice(twice(v -> v / 2))(x)
piped(x) = pipe(x, abs, sqrt, curry(*, 2), isnan)
boxed(x) = pipe(x, Some, Some, Ref)

code_typed(factorial_of, (Int,))
code_typed(hypotenuse, (Int, Float32))
code_typed(five, ())
code_typed(landed, (Int,))
code_typed(curried, (Float64,))
code_typed(flipped, (Char,))
code_typed(four_times, (Int,))
code_typed(four_halves, (Int,))
code_typed(piped, (Int,))
code_typed(boxed, (Int,))
code_typed(countdown, (Int,))
code_typed(trampoline, (Int,))
