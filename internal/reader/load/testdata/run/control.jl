const log = Symbol[]
note(s, value = nothing) = (push!(log, s); value)
function logged(f)
    while !isempty(log)
        pop!(log)
    end
    result = try f() catch e; typeof(e) end
    (result, log)
end

#> logged(() -> note(:a, 1) < note(:b, 2) <= note(:c, 1) < note(:d, 5)) ==> (false, [:b, :a, :c])
#> logged(() -> note(:a, false) || note(:b, true) && note(:c, 3)) ==> (3, [:a, :b, :c])
#> logged(() -> 1 && note(:a)) ==> (TypeError, Symbol[])
#> logged(() -> (note(:a, true) || note(:b, true)) && (note(:c, false) || note(:d, false)) ? 1 : 2) ==> (2, [:a, :c, :d])
sign_of(x) = if x < 0; -1 elseif x == 0; 0 elseif x < 10; 1 end
#> map(sign_of, (-5, 0, 5, 50)) ==> (-1, 0, 1, nothing)
function skipping()
    total = 0
    for i in 1:4, j in 1:4
        j > i && continue
        i == 4 && break
        total += 10i + j
    end
    total
end
#> skipping() ==> 150
function counting(n)
    while (n -= 1) > 0 && n != 3
    end
    n
end
#> (counting(10), counting(2)) ==> (3, 0)
order() = (x = 1; (x, begin x = 2 end, x, (x += 1; x)))
#> order() ==> (1, 2, 2, 3)
g = 1
bump() = (global g += 1)
global_order() = (g, bump(), g)
#> global_order() ==> (1, 2, 2)
undefined_first() = (local v; (v, note(:late)))
#> logged(undefined_first) ==> (UndefVarError, Symbol[])

function through_finally(how)
    for i in 1:2
        try
            try
                how == :break && break
                how == :continue && continue
                how == :return && return i
                how == :throw && error("x")
                note(:body)
            finally
                note(:inner)
            end
        finally
            note(:outer)
        end
        note(:after)
    end
    0
end
#> logged(() -> through_finally(:break)) ==> (0, [:inner, :outer])
#> logged(() -> through_finally(:continue)) ==> (0, [:inner, :outer, :inner, :outer])
#> logged(() -> through_finally(:return)) ==> (1, [:inner, :outer])
#> logged(() -> through_finally(:throw)) ==> (ErrorException, [:inner, :outer])
#> logged(() -> through_finally(:none)) ==> (0, [:body, :inner, :outer, :after, :body, :inner, :outer, :after])
function all_parts(fail, fail_else)
    try
        fail && throw(1)
        :body
    catch e
        note(:catch, e)
    else
        fail_else && throw(2.0)
        note(:else, 3)
    finally
        note(:finally, 4)
    end
end
#> logged(() -> all_parts(true, false)) ==> (1, [:catch, :finally])
#> logged(() -> all_parts(false, false)) ==> (3, [:else, :finally])
#> logged(() -> all_parts(false, true)) ==> (Float64, [:finally])
function kept_value()
    x = 1
    try
        return x
    finally
        x = 2
    end
end
#> kept_value() ==> 1
overridden() = try return 1 finally return 2 end
#> overridden() ==> 2
swallowed() = (for i in 1:2; try error("x") finally break end; end; :done)
#> swallowed() ==> :done
function nested_handlers()
    try
        try
            throw(1)
        catch
            try throw(2) catch end
            rethrow()
        end
    catch e
        e
    end
end
#> nested_handlers() ==> 1
function leave_handler()
    for i in 1:3
        try
            throw(i)
        catch e
            e == 1 && continue
            try
                return e
            finally
                note(:finally)
            end
        end
    end
end
#> logged(leave_handler) ==> (2, [:finally])
function converts_outside()::Int
    try
        return 1.5
    catch
        return 0
    end
end
#> converts_outside() ==> throws InexactError
checked(x) = (@assert x > 0; @assert x > 1 "small"; x)
#> checked(2) ==> 2
#> try checked(0) catch e; e.msg end ==> "x > 0"
#> try checked(1) catch e; e.msg end ==> "small"
