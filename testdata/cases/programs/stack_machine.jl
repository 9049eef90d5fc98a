# A stack machine whose stack is a tuple.
struct Push{T}
    x::T
end
struct Apply{F}
    f::F
end
struct Dup end
struct Swap end
struct Drop end
step(stack, op::Push) = (op.x, stack...)
step(stack, op::Apply) = (op.f(stack[2], stack[1]), Base.tail(Base.tail(stack))...)
step(stack, ::Dup) = (stack[1], stack...)
step(stack, ::Swap) = (stack[2], stack[1], Base.tail(Base.tail(stack))...)
step(stack, ::Drop) = Base.tail(stack)
execute(stack) = stack
execute(stack, op, ops...) = execute(step(stack, op), ops...)
execute_tuple(stack, ::Tuple{}) = stack
execute_tuple(stack, ops::Tuple) = execute_tuple(step(stack, ops[1]), Base.tail(ops))
function execute_loop(stack, ops)
    for op in ops
        stack = step(stack, op)
    end
    stack
end
squared(x) = execute((x,), Dup(), Apply(*))
affine(x) = execute((), Push(x), Push(2), Apply(*), Push(0.5), Apply(+))
answer() = execute((), Push(6), Push(7), Apply(*))
underflow(x) = execute((x,), Drop(), Drop())
swapped(x) = execute_tuple((x, :a), (Swap(), Dup()))
grown(x) = execute_tuple((x,), (Dup(), Dup(), Dup()))
folded(x) = foldl(step, ((x,), Dup(), Push('c'), Swap()))

code_typed(squared, (Int8,))
code_typed(affine, (Int,))
code_typed(answer, ())
code_typed(underflow, (Int,))
code_typed(swapped, (Float64,))
code_typed(grown, (Char,))
code_typed(folded, (Int,))
code_typed(execute_loop, (Tuple{Int}, Vector{Dup}))
code_typed(execute_loop, (Tuple{Int, Char}, Vector{Swap}))
code_typed(execute_loop, (Tuple{Int, Int}, Vector{Union{Dup, Drop}}))
code_typed(step, (Tuple{Vararg{Int}}, Swap))
code_typed(step, (Tuple{Int, Vararg{Char}}, Drop))
code_typed(execute_loop, (Tuple{}, Tuple{Push{Int}, Push{Char}}))
