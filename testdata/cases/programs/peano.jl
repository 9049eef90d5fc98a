# Numbers and booleans encoded in types.
struct Z end
struct S{N} end
succ(::N) where {N} = S{N}()
pred(::S{N}) where {N} = N()
to_int(::Z) = 0
to_int(n::S) = 1 + to_int(pred(n))
plus(::Z, b) = b
plus(a::S, b) = succ(plus(pred(a), b))
plus_tail(::Z, b) = b
plus_tail(a::S, b) = plus_tail(pred(a), succ(b))
times(::Z, b) = Z()
times(a::S, b) = plus(b, times(pred(a), b))
from_val(::Val{0}) = Z()
from_val(::Val{K}) where {K} = succ(from_val(Val(K - 1)))
from_int(k) = k == 0 ? Z() : succ(from_int(k - 1))
even(::Z) = true
even(n::S) = odd(pred(n))
odd(::Z) = false
odd(n::S) = even(pred(n))
fib(::Val{0}) = 0
fib(::Val{1}) = 1
fib(::Val{K}) where {K} = fib(Val(K - 1)) + fib(Val(K - 2))
collatz(::Val{1}) = 0
collatz(::Val{K}) where {K} = 1 + collatz(Val(iseven(K) ? K >> 1 : 3K + 1))
three() = from_val(Val(3))
three_dynamic() = from_int(3)
six() = to_int(times(three(), succ(succ(Z()))))

code_typed(three, ())
code_typed(three_dynamic, ())
code_typed(six, ())
code_typed(plus, (S{S{Z}}, S{Z}))
code_typed(plus_tail, (S{S{Z}}, Z))
code_typed(plus_tail, (S{S{S{Z}}}, S{Z}))
code_typed(even, (S{S{S{S{Z}}}},))
code_typed(odd, (S{S{S{Z}}},))
code_typed(fib, (Val{10},))
code_typed(collatz, (Val{8},))
code_typed(collatz, (Val{6},))
code_typed(from_int, (Int,))
code_typed(to_int, (S,))
code_typed(times, (S{S{Z}}, S{S{Z}}))
