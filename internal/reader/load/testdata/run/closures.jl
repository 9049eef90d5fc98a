boxed(f) = fieldtype(typeof(f), 1) === Core.Box

argument(x) = () -> x
assigned_once(x) = (y = x; () -> y)
assigned_twice(x) = (y = x; y = x; () -> y)
assigned_after(x) = (f = () -> y; y = x; f)
assigned_inside(x) = (local y; () -> (y = x; y))
argument_assigned(x) = (x = 1; () -> x)
argument_maybe(x) = (x && (x = 1); () -> x)
in_branch(x) = (if x; y = 1; end; () -> y)
in_both_branches(x) = (if x; y = 1; else; y = 2; end; () -> y)
within_branch(x) = if x; y = 1; () -> y; end
before_branch(x) = (y = 1; x || return; () -> y)
in_condition(x) = if (y = x); () -> y; end
used_before(x) = (x || y; y = 1; () -> y)
tested_before(x) = (@isdefined(y); y = 1; () -> y)
in_loop(x) = for i in 1:2; y = i; return () -> y; end
loop_variable(x) = for i in 1:2; x && return () -> i; end
outside_loop(x) = (local y, f; while x; y = 1; f = () -> y; x = false; end; f)
in_try(x) = try y = 1; () -> y; catch; end
after_try(x) = (local y; try y = 1; finally; end; () -> y)
in_let(x) = (y = 1; y = 2; let y = y; () -> y; end)
destructured(x) = ((y, z) = (x, x); () -> y)
typed(x) = (y::Int = x; () -> y)
function recursive(x)
    f(n) = n == 0 ? 0 : f(n - 1)
end
function one_method(x)
    g(a) = a
    () -> g
end
function two_methods(x)
    g(a) = a
    g(a, b) = b
    () -> g
end
function with_default(x)
    g(a = 1) = a
    () -> g
end
function with_keyword(x)
    g(; a = 1) = a
    () -> g
end
function later_method(x)
    g(a) = a
    y = 1
    g(a, b) = y
    g
end
#> map(f -> boxed(f(true)), (argument, assigned_once, assigned_twice, assigned_after, argument_assigned, argument_maybe)) ==> (false, false, true, true, false, true)
#> map(f -> boxed(f(true)), (in_branch, in_both_branches, within_branch, before_branch, in_condition, used_before, tested_before)) ==> (true, true, false, false, true, true, false)
#> map(f -> boxed(f(true)), (in_loop, loop_variable, outside_loop, in_try, after_try, in_let, destructured, typed)) ==> (false, false, true, false, true, false, false, false)
#> map(f -> boxed(f(true)), (recursive, one_method, two_methods, later_method)) ==> (true, false, true, true)
#> boxed(with_default(true)) ==> true
#> boxed(with_keyword(true)) ==> true
#> (assigned_inside(3)(), assigned_after(4)(), recursive(0)(3)) ==> (3, 4, 0)
#> in_branch(false)() ==> throws UndefVarError

function layout(a, b)
    c = 'c'
    d = :d
    let e = 1f0
        () -> (e, d, c, b, a)
    end
end
#> fieldnames(typeof(layout(1, 2.0))) ==> (:a, :b, :d, :c, :e)
#> fieldtype(typeof(argument(Int)), 1) ==> Type{Int64}
function counter()
    n::Int8 = 0
    (() -> n += 1, () -> n)
end
#> ((step, read) = counter(); step(); step(); read()) ==> 2
function each_pass()
    fs = Any[]
    for i in 1:2
        j = 10i
        push!(fs, () -> (j += i))
    end
    (fs[1](), fs[2](), fs[1]())
end
#> each_pass() ==> (11, 22, 12)
deep(a) = b -> c -> (a += 1; (a, b, c))
#> (f = deep(1)(2); f(0); f(3)) ==> (3, 2, 3)
function statics(x::T) where {T}
    same(y::T) = true
    same(y::S) where {S} = (S, T)
    (same(x), same("a"), (() -> () -> T)()())
end
#> statics(1) ==> (true, (String, Int64), Int64)
function computed_signature(x)
    f(::Val{1 + 1}) = x
    f(::Val{(n -> 3n)(1)}) = -x
    (f(Val(2)), f(Val(3)))
end
#> computed_signature(1) ==> (1, -1)
function typed_capture(T)
    v::T = 1
    (() -> v = 2)()
    v
end
#> typed_capture(Float32) ==> 2.0f0
function mutual(n)
    even(k) = k == 0 || odd(k - 1)
    odd(k) = k != 0 && even(k - 1)
    even(n)
end
#> (mutual(4), mutual(5)) ==> (true, false)
with_do(t) = map(t) do (a, b)
    a > b && return a
    b
end
#> with_do(((1, 2), (4, 3))) ==> (2, 4)
#> (function (a, b...); (b, a) end)(1, 2, 3) ==> ((2, 3), 1)
#> collect(Int, 10i + j for i in 1:3 if i != 2 for j in 1:i if j < 3) ==> [11, 31, 32]
#> collect(Int, i + j + k for i in 1:2 for j in 1:i for k in 1:j) ==> [3, 4, 5, 6]
#> collect(Int, a * b for (a, b) in ((1, 2), (3, 4))) ==> [2, 12]
#> (x for x in 1:2).f ==> identity
#> typeof(Iterators.flatten(x for x in (1:2,))) ==> Base.Iterators.Flatten{Base.Generator{Tuple{UnitRange{Int64}}, typeof(identity)}}
#> Base.Fix2(-, 1) ==> Base.Fix2{typeof(-), Int64}(-, 1)
