# Callbacks, counters and captured variables.
struct Handler{F}
    topic::Symbol
    action::F
end
dispatch(::Tuple{}, topic, x) = nothing
dispatch(hs::Tuple, topic, x) = hs[1].topic === topic ? hs[1].action(x) : dispatch(Base.tail(hs), topic, x)
const HANDLERS = (Handler(:double, x -> 2x), Handler(:wrap, x -> (x,)), Handler(:test, iszero))
send(topic, x) = dispatch(HANDLERS, topic, x)
send_double(x) = send(:double, x)
send_test(x) = send(:test, x)
send_unknown(x) = send(:other, x)
function counter()
    n = 0
    () -> n += 1
end
function typed_counter()
    n = Ref(0)
    () -> n[] += 1
end
tick() = counter()()
typed_tick() = typed_counter()()
function once(f)
    done = Ref(false)
    function (x)
        done[] && return nothing
        done[] = true
        f(x)
    end
end
first_call(x) = once(abs)(x)
repeat_call(f, ::Val{0}) = identity
repeat_call(f, ::Val{N}) where {N} = f ∘ repeat_call(f, Val(N - 1))
wrapped_thrice(x) = repeat_call(Some, Val(3))(x)
function broadcast_all(listeners, x)
    handled = 0
    for l in listeners
        l(x) === true && (handled += 1)
    end
    handled
end
function memo(f, x)
    cache::Union{Nothing, Float64} = nothing
    get() = cache === nothing ? (cache = f(x)) : cache
    get()
    get()
end
memo_root(x) = memo(sqrt, x)

code_typed(send, (Symbol, Int))
code_typed(send_double, (Float32,))
code_typed(send_test, (Int,))
code_typed(send_unknown, (Int,))
code_typed(tick, ())
code_typed(typed_tick, ())
code_typed(first_call, (Int8,))
code_typed(wrapped_thrice, (Int,))
code_typed(broadcast_all, (Vector{Function}, Int))
code_typed(broadcast_all, (Tuple{typeof(iseven), typeof(abs)}, Int))
code_typed(memo_root, (Float64,))
code_typed(typed_counter, ())
code_typed(once, (typeof(abs),))
