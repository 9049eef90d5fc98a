counter = 0
bump() = (global counter += 1)
for i in 1:3; bump(); end
const SEEN = counter
seen() = SEEN
const weights = [1.0, 2.0]
weights .*= 2
const W1 = weights[1]
w1() = W1
weighted(x) = weights[2] * x
const SCALE = let s = 0; for k in 1:4; s += k / 2; end; s; end
scale() = SCALE
const NAME = "run_" * string(3)
name() = NAME
const PICK = SEEN > 2 ? Float32 : Float64
pick(x) = PICK(x)
mutable struct Cell; v; end
const cell = Cell(1)
cell.v = 2.5
const KIND = typeof(cell.v)
kind() = KIND
twice = x -> 2x
call_twice(x) = twice(x)
const thrice = x -> 3x
call_thrice(x) = thrice(x)
redefined(x) = 1
user(x) = redefined(x)
redefined(x::Integer) = 'i'
function shadow(length)
    sum = length + 1
    sum
end
function late()
    f = () -> y
    y = 1
    f()
end
function looped(n)
    fs = []
    for i in 1:n; push!(fs, () -> i); end
    fs[1]()
end
function letted(x)
    x = abs(x)
    (let x = x; () -> x; end)()
end
function inner_rec(n)
    go(k) = k == 0 ? 0 : go(k - 1)
    go(n)
end
defaults(a, b = a + 1, c = (a, b)) = c
undefined_name(x) = x > 0 ? nowhere(x) : x
code_typed(bump, ())
code_typed(seen, ())
code_typed(w1, ())
code_typed(weighted, (Int,))
code_typed(scale, ())
code_typed(name, ())
code_typed(pick, (Int,))
code_typed(pick, (Any,))
code_typed(kind, ())
code_typed(call_twice, (Int,))
code_typed(call_thrice, (Float32,))
code_typed(user, (Real,))
code_typed(user, (Union{Int, String},))
code_typed(shadow, (UInt8,))
code_typed(late, ())
code_typed(looped, (Int,))
code_typed(letted, (Int,))
code_typed(inner_rec, (Int,))
code_typed(defaults, (Float32,))
code_typed(undefined_name, (Int,))
