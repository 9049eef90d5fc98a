# A call that is not inlined is also inferred for the signature that it is compiled for, which takes a
# closure as a Function. That instance is then in the cache when const-prop enters the recursion again.
enclose(n, x) = n <= 0 ? x : hand_back(() -> x)
type_of(z::T) where {T} = T
hand_back(u) = enclose(0, type_of(u))
encloses() = enclose(1, 0)
code_typed(encloses, ())

# Varargs are compiled as a Vararg.
gather(n, xs...) = n <= 0 ? xs : (regather(0, xs),)
regather(zs...) = gather(0, (0, zs))
gathers() = gather(1)
code_typed(gathers, ())

# The compiled signature joins the cycle that is in progress.
delay(n, x) = n <= 0 ? x : (rewrap(1, () -> x),)
rewrap(n, u) = n <= 0 ? 0 : delay(0, (u,))
delays() = delay(1, 0)
code_typed(delays, ())

# Before 1.12 it is inferred only for a call of one method, and before 1.8 not at all.
lift(n, xs...) = n <= 0 ? xs : relift(0, xs...)
relift(zs...) = lift(0, 0, zs)
lifts() = lift(1, ())
code_typed(lifts, ())
