# What a closure captures, and whether in a box, decides what is known of it.

once(x) = (y = x; (() -> y)())
twice(x) = (y = x; y = x; (() -> y)())
twice_outside(x) = (y = x; y = x; () -> y; y)
typed_box(x) = (y::Int = x; y += 1; (() -> y)())
argument(x) = (x = x + 1; (() -> x)())
branches(c) = (if c; y = 1; else; y = 2; end; (() -> y)())
rebound(x) = (x += 1; x += 1; let x = x; (() -> x)(); end)
constant() = (y = 1; (() -> y + 1)())
type_captured(T) = (() -> T)()
static(::T) where {T} = (() -> T)()
made(x) = () -> x
made_two(x, y) = (z = 1f0; () -> (z, y, x))
made_static(x::T) where {T} = y -> (T, x)
function recursive(n)
    f(k) = k <= 0 ? 0 : f(k - 1)
    f(n)
end
function overloaded(x)
    f(a::Int) = 1
    f(a::Float64) = x
    (f(1), f(1.0))
end
function defaulted(x)
    f(a = 1) = a + x
    f()
end
function helper_captured(x)
    f(a) = a + x
    (() -> f(1))()
end
function narrowed(x)
    x isa Int || return nothing
    (() -> x)()
end
function in_loop(n)
    s = 0
    for i in 1:n
        s += (() -> i)()
    end
    s
end
with_do(t, k) = map(t) do x
    x * k
end
generated(v) = (x for x in v)
filtered(v, k) = (x + k for x in v if x > k)
flattened(v) = (x + y for x in v for y in 1:x)
first_generated(v) = first(2.0x for x in v)

code_typed(once, (Int,))
code_typed(once, (Real,))
code_typed(twice, (Int,))
code_typed(twice_outside, (Int,))
code_typed(typed_box, (Int,))
code_typed(argument, (Int,))
code_typed(branches, (Bool,))
code_typed(rebound, (Int,))
code_typed(constant, ())
code_typed(type_captured, (Type{Int},))
code_typed(type_captured, (DataType,))
code_typed(static, (Int,))
code_typed(static, (Real,))
code_typed(made, (Any,))
code_typed(made, (Real,))
code_typed(made, (Union{Int,Nothing},))
code_typed(made_two, (Int, Char))
code_typed(made_static, (Int,))
code_typed(recursive, (Int,))
code_typed(overloaded, (Char,))
code_typed(defaulted, (Float64,))
code_typed(helper_captured, (Float64,))
code_typed(narrowed, (Any,))
code_typed(in_loop, (Int,))
code_typed(with_do, (Tuple{Int,Float32}, Int))
code_typed(generated, (Vector{Int},))
code_typed(filtered, (Vector{Int}, Int))
code_typed(flattened, (Vector{Int},))
code_typed(first_generated, (Vector{Int},))
